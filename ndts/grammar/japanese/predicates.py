"""What a verb implies: that something exists, that a clause holds, or that it just fails to."""

from collections.abc import Iterator, Sequence

from ndts.grammar.japanese.boxes import NOT, Box, Condition, Individual
from ndts.grammar.japanese.sentence import COUNT, Sentence, conjoin, copied, described, is_adjective

_U_ROW = dict(zip("いきぎしちにびみり", "うくぐすつぬぶむる", strict=True))


def drop_bare_existence(sentences: Sequence[Sentence]) -> None:
    """With no place and no modifier, いる says only that there is such a thing.

    お金がない, though, is about what somebody has, so such a noun keeps its ある everywhere.
    """
    existential = sentences[0].lexicon.classes["existential"] | {"だ"}
    bare = [
        (sentence, box, about, subject)
        for sentence in sentences
        for box in sentence.boxes_with(existential)
        for event in box.events()
        if len(about := box.about(event)) == 2 and about[0].name in existential
        if (subject := box.role(event, "が")) and len(sentence.uses(event)) == 2
    ]
    lacking = {
        box.head(subject)
        for sentence, box, about, subject in bare
        if box is not sentence.root and about[0].name == "ある" and len(box.conditions) == 3
    }
    for _, box, about, subject in bare:
        # 太郎がいない says that he is away, and not that there is no such person.
        is_kind = subject in box.variables and box.head(subject) not in lacking
        if is_kind or about[0].name == "だ":
            box.replace(about)


def dictionary_forms(stem: str) -> list[str]:
    """The verbs of which this may be the form that starts a compound, likeliest first."""
    forms = [stem[:-1] + _U_ROW[stem[-1]]] if stem[-1] in _U_ROW else []
    return [*forms, stem + "る", *[stem[:-1] + "する"] * stem.endswith("し")]


def construe_failures(sentence: Sentence, words: set[str]) -> None:
    """乗り損ねる and ほぼ乾く deny their verbs. `words` are those of the problem."""
    endings = tuple(sentence.lexicon.word_class("failing"))
    failures = {word for word in sentence.spelt if word.endswith(endings) and word not in endings}
    for box in sentence.boxes_with(failures | sentence.lexicon.word_class("almost")):
        for event in box.events():
            about = box.about(event)
            if not about or len(sentence.uses(event)) != len(about):
                continue
            if (verb := about[0].name) in failures and box is sentence.root:
                stem = next(verb.removesuffix(end) for end in endings if verb.endswith(end))
                if plain := next((form for form in dictionary_forms(stem) if form in words), ""):
                    denied = copied(Box([event], about))
                    denied.conditions[0].name = plain
                    box.conditions.append(Condition(NOT, denied))
            elif len(about) == 3 and sentence.is_a(about[2].name, "almost"):
                subject = box.role(event, "が")
                box.replace(about[2:])
                state = sentence.enclose(box, about[:2], f"〜{about[2].name}")
                # In ほぼ全員 and ほぼ十人 it belongs to the quantifier, and denies no verb.
                if box is sentence.root and subject and not box.role(subject, COUNT):
                    box.conditions.append(Condition(NOT, copied(state)))


def construe_complements(sentence: Sentence) -> None:
    root, is_a = sentence.root, sentence.is_a
    is_real = sentence.spelt.isdisjoint(sentence.lexicon.word_class("unreal"))
    for box in sentence.boxes_with(["〜という", "〜と"]) if is_real else ():
        is_denied = any(box in each.boxes() for each in root.conditions if each.name == NOT)
        for content, word, form, subject in list(_complements(box)):
            claim, is_quoted = copied(content), form == "〜と"
            lacking = [event for event in claim.events()[-1:] if not claim.role(event, "が")]
            is_factive = not is_quoted and (is_a(word, "knowing") or is_a(word, "factive"))
            if lacking:  # 窓を閉めるのを忘れた is about what was to be done
                if is_a(word, "implicative") and subject:
                    claim.conditions.append(Condition("が", lacking[0], subject))
                    conjoin(box, claim)
            elif box is not root:
                is_closed = Condition("", claim).mentions().isdisjoint(box.variables)
                if is_factive and is_denied and is_closed:
                    conjoin(root, claim)
            elif is_factive or is_a(word, _holding(form, subject)):
                conjoin(root, claim)
            elif is_a(word, "mistaken" if is_quoted else "false"):
                root.conditions.append(Condition(NOT, claim))
    _favours(sentence)


def _holding(form: str, subject: Individual | None) -> str:
    """The class of the words that assert a clause of this form."""
    if form == "〜と":
        return "knowing"
    return "perception" if form == "〜の" and subject else "true"


def _complements(box: Box) -> Iterator[tuple[Box, str, str, Individual | None]]:
    """Each clause with a word that takes it, its complementiser, and whose attitude it is."""
    for condition in box.conditions:
        holder, content = condition.arguments[0], condition.arguments[-1]
        if not isinstance(content, Box):
            continue
        if condition.name == "〜と":
            yield content, box.head(holder), "〜と", box.role(holder, "が")
        elif condition.name == "〜という" and (form := box.head(holder)) in ("こと", "事", "〜の"):
            for noun in box.words(holder)[1:]:
                yield content, noun, form, None
            for link, event, argument in box.links("が", "を", "に"):
                if argument is holder:
                    subject = box.role(event, "が") if link.name != "が" else None
                    words = box.words(event)  # of 嬉しく思う, the second counts
                    for word in words[1:] if words[:1] == ["思う"] else words[:1]:
                        yield content, word, form, subject


def _favours(sentence: Sentence) -> None:
    """In 花子に歌ってもらう, 花子 sings."""
    root = sentence.root
    for favour in [each for each in root.conditions if each.name == "〜てもらう"]:
        deed = copied(favour.boxes()[0])
        for event in deed.events()[-1:]:
            roles = [each for each in deed.links("に", "が") if each[1] is event]
            if sorted(link.name for link, _, _ in roles) == ["が", "に"]:
                (agent, _, doer), (receiver, _, _) = sorted(roles, key=lambda r: r[0].name != "に")
                if doer.name or sentence.is_human(deed.head(doer)):
                    agent.name = "が"
                    deed.replace([receiver])
                    conjoin(root, deed)


def resolve_do_so(sentences: Sequence[Sentence]) -> None:
    """そうする is the last thing that someone did, with another subject."""
    for earlier, sentence in zip([None, *sentences], sentences, strict=False):
        for box in sentence.boxes_with(["そうする"]):
            for event in [each for each in box.events() if box.head(each) == "そうする"]:
                verb = box.about(event)[0]
                root = sentence.root
                place = next(i for i, c in enumerate(root.conditions) if event in c.mentions())
                contexts = [Box(root.variables, root.conditions[:place])]
                contexts += [earlier.root] if earlier else []
                if deed := next(filter(None, (_deed(c, box, event) for c in contexts)), None):
                    box.variables += deed.variables
                    box.replace([verb], *deed.conditions)


def _deed(context: Box, box: Box, event: Individual) -> Box | None:
    """What the context's last event is, less the phrases that `event` has anew."""
    agents = [(first, other) for _, first, other in context.links("が")]
    doer = box.role(event, "が")
    agents = [(deed, who) for deed, who in agents if not is_adjective(context.head(deed))]
    if not agents or not doer or any(each.name == NOT for each in context.conditions):
        return None
    earlier, subject = agents[-1]
    for link, _, owner in context.links("の"):
        if owner.description and owner.description.head(owner) == "自分":
            link.arguments[1] = subject

    def kind(link: Condition, owner: Box) -> tuple[str, bool]:
        return link.name, owner.head(link.arguments[-1]).endswith(("時", "日", "曜", "月", "年"))

    anew = {kind(link, box) for link in box.about(event)[1:]}
    kept = [
        c
        for c in context.conditions
        if c.arguments[0] is not earlier or kind(c, context) not in anew
    ]
    said = described(kept, earlier, [subject])
    mentioned = Condition("", Box([], said)).mentions() - {earlier, subject}
    variables = [each for each in context.variables if each in mentioned]
    return copied(Box(variables, said), {earlier: event, subject: doer})
