"""Verb phrases that are left out, or that a verb such as そうする stands for."""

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


def _gapping(sentence: Sentence, drs: DRS, remnant: Condition) -> bool:
    """In 太郎はパリに、花子はローマに行った, 太郎 went too. Adjuncts may not be shared."""
    event, roles = remnant.subject, sentence.vocabulary.table("remnant role")
    remnants = [each for each in drs.about(event) if each.name in roles]
    about = [each for each in drs.about(event) if each not in remnants]
    replaced = {roles[each.name] for each in remnants}
    is_parallel = len(replaced) == len(remnants) and replaced <= {each.name for each in about}
    if drs is not sentence.root or not is_parallel:
        return False
    arguments = [
        c for c in about if sentence.is_a(c.name, "argument role") and c.name not in replaced
    ]
    own = [Condition(roles[each.name], *each.arguments) for each in remnants]
    drs.replace(remnants)
    drs.conjoin(copied(DRS([event], [about[0], *arguments, *own])))
    return True


GAPPING = Rewrite("gapping", ("remnant role",), _gapping)
PRO_VERB = "pro-verb word"
DO_SO = Rewrite("do-so", (PRO_VERB,), _do_so)
