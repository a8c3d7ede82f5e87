"""A verb that stands for an earlier verb phrase, as そうする does."""

from ndts.semantics.drs import DRS, NOT, Condition, Referent, connected, copied, mentions
from ndts.semantics.sentence import Rewrite, Sentence


def _do_so(sentence: Sentence, drs: DRS, verb: Condition) -> bool:
    """It is the last thing that someone did, with another subject."""
    event, root = verb.subject, sentence.root
    places = (at for at, each in enumerate(root.conditions) if event in mentions([each]))
    contexts = [DRS(root.referents, root.conditions[: next(places, 0)])]
    contexts += [sentence.earlier.root] if sentence.earlier else []
    for context in contexts:
        if deed := _deed(sentence, context, drs, event):
            drs.referents += deed.referents
            drs.replace([verb], *deed.conditions)
            return True
    return False


def _deed(sentence: Sentence, context: DRS, drs: DRS, event: Referent) -> DRS | None:
    """What the context's last event is, less the phrases that `event` has anew."""
    is_a, doer = sentence.is_a, sentence.role(drs, event, "subject role")
    deeds = [
        (deed, agent)
        for _, deed, agent in context.links(sentence.vocabulary.word_class("subject role"))
        if not is_a(context.head(deed), "adjective word")
    ]
    if not deeds or not doer or any(each.name == NOT for each in context.conditions):
        return None
    earlier, subject = deeds[-1]

    def slot(link: Condition, owner: DRS) -> tuple[str, bool]:
        return link.name, is_a(owner.head(link.arguments[-1]), "time noun")

    anew = {slot(link, drs) for link in drs.about(event)[1:]}
    kept = [
        c for c in context.conditions if c.subject is not earlier or slot(c, context) not in anew
    ]
    said = connected(kept, earlier, [subject])
    mentioned = mentions(said) - {earlier, subject}
    renamed = {earlier: event, subject: doer}
    for each in mentioned:  # one's own book is then the new subject's
        if each.description and is_a(each.description.head(each), "reflexive word"):
            renamed[each] = doer
    return copied(DRS([each for each in context.referents if each in mentioned], said), renamed)


PRO_VERB = "pro-verb word"
DO_SO = Rewrite("do-so", (PRO_VERB,), _do_so)
