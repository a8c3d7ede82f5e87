"""Counts: which are lower bounds, which upper, and which depend on what is counted."""

from ndts.grammar.japanese.boxes import IF, IS, NOT, Box, Condition, Individual
from ndts.grammar.japanese.sentence import COUNT, Sentence, copied, described

_MEASURE = "＃値"
_THAN = ("より", "よりも", "〜より")
PROPORTIONAL = ("多数", "少数", "大半")


def construe_counts(sentence: Sentence) -> None:
    lexicon = sentence.lexicon
    is_exact = _is_exact(sentence)
    for box in sentence.boxes_with(lexicon.word_class("lower bound")):
        for condition in list(box.conditions):
            if sentence.is_a(condition.name, "lower bound") and _counts(box, condition):
                box.replace([condition])
    for box in sentence.boxes_with(lexicon.word_class("upper bound")):
        _upper_bound(sentence, box)
    amounts = dict(lexicon.pairs("amounts"))
    for box in sentence.boxes_with([COUNT, *amounts]):
        for condition, counted, number in box.links(COUNT):
            condition.arguments[1] = sentence.name(amounts.get(number.name, number.name))
            if _is_measure(sentence, box, counted):
                condition.name = _MEASURE
            elif is_exact and number.name.isdecimal():
                box.replace([condition], condition, Condition(_MEASURE, counted, number))
    for box in sentence.boxes_with(_THAN):
        for event in box.events():
            _outnumber(sentence, box, event)
    for box in sentence.boxes_with([COUNT, *amounts]):
        _proportions(sentence, box)


def _is_exact(sentence: Sentence) -> bool:
    """ちょうど三人, 三人だけ and 子供は三人だ do not imply the same with 二人."""
    if COUNT not in sentence.spelt:
        return False
    root = sentence.root
    is_predicate = [each.name for each in root.conditions[-1:]] == [COUNT]
    is_only = any(
        IS in [c.name for c in each.boxes()[1].conditions]
        for each in root.conditions
        if each.name == IF
    )
    return is_predicate or is_only or any(sentence.is_a(word, "exactly") for word in sentence.spelt)


def _is_measure(sentence: Sentence, box: Box, counted: Individual) -> bool:
    """A noun with no classifier after its number is a unit. Only durations and the like add up."""
    noun = (box.words(counted) or [""])[0 if counted in box.variables else -1]
    if sentence.ends_as(noun, "limit"):
        return True
    if noun in ("", "人") or any(amount is counted for _, _, amount in box.links("＃量")):
        return False
    before = sentence.text.partition(noun)[0]
    is_unit = before != sentence.text and before[-1:].isnumeric()
    return is_unit or sentence.is_a(noun, "unit")


def _counts(box: Box, adverb: Condition) -> list[tuple[Condition, Individual, Individual]]:
    """The counts that an adverb may be about: its noun's, or those of its event's participants."""
    holder = adverb.arguments[0]
    near = [holder, *[other for _, first, other in box.links() if first is holder]]
    return [link for link in box.links(COUNT) if link[1] in near]


def _upper_bound(sentence: Sentence, box: Box) -> None:
    """せいぜい十人が来た denies that eleven did, and says no more."""
    adverbs = [each for each in box.conditions if sentence.is_a(each.name, "upper bound")]
    counts = _counts(box, adverbs[0]) if len(adverbs) == 1 else []
    if box is sentence.root and len(counts) == 1 and counts[0][2].name.isdecimal():
        count, _, number = counts[0]
        count.arguments[1] = sentence.name(str(int(number.name) + 1))
        box.replace(adverbs)
        sentence.enclose(box, list(box.conditions), NOT)


def _outnumber(sentence: Sentence, box: Box, event: Individual) -> None:
    """AはBより多くの本を読んだ: A's books outnumber any that B read."""
    things = box.role(event, "を")
    counts = [c for c, counted, n in box.links(COUNT) if counted is things and n.name == "多数"]
    standards = [c for c in box.about(event) if c.name in _THAN and len(c.arguments) == 2]
    if not things or things not in box.variables or len(counts) != 1 or len(standards) != 1:
        return
    rival, subject = standards[0].arguments[1], box.role(event, "が")
    if isinstance(rival, Box) and rival.events():
        deed = Box(
            rival.variables, [*rival.conditions, Condition("を", rival.events()[-1], things)]
        )
    elif isinstance(rival, Individual) and subject and _is_rival(sentence, rival):
        own = [each for each in box.about(event) if each not in standards]
        deed = copied(Box([event], own), {subject: rival})
    else:
        return
    box.replace([*standards, *counts])
    noun = described([c for c in box.conditions if c.arguments[0] is not event], things, [subject])
    mentioned = Condition("", Box([], noun)).mentions() - {subject}
    variables = [each for each in box.variables if each in mentioned]
    others: dict[Individual, Individual] = {}
    given = copied(Box([*variables, *deed.variables], [*noun, *deed.conditions]), others)
    more = Box([], [Condition("outnumber", things, others[things])])
    box.conditions += [Condition(COUNT, things, sentence.name("複数")), Condition(IF, given, more)]


def _is_rival(sentence: Sentence, standard: Individual) -> bool:
    """Whether it stands for another subject, unlike 昨年 in 昨年より多くの本を読んだ."""
    return bool(standard.name) or sentence.is_agent(sentence.noun(standard))


def _proportions(sentence: Sentence, box: Box) -> None:
    """Most new students need not be most students, so the count names what it is a share of."""
    for condition, counted, number in box.links(COUNT):
        if number.name in PROPORTIONAL:
            noun = described(box.conditions[: box.conditions.index(condition)], counted)
            words = [a.name for c in noun for a in c.arguments if isinstance(a, Individual)]
            words += [each.name for each in noun if len(each.arguments) == 1]
            whole = sentence.name("・".join(sorted(set(words) - {""})) + "全体")
            box.conditions.insert(
                box.conditions.index(condition), Condition("＃母集団", counted, whole)
            )
