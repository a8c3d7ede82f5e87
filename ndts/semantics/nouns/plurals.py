"""Parts and wholes: `three of the goats`, `a herd of goats`, `a slice of bread`."""

from ndts.semantics.axioms import axiom
from ndts.semantics.drs import DRS, IF, IS, Condition, Referent, connected, copied, mentions
from ndts.semantics.number import PARTIAL, PLURAL
from ndts.semantics.quantities.counts import AT_LEAST, bare_count, quantity
from ndts.semantics.sentence import Axioms, Problem, Rewrite, Sentence
from ndts.semantics.translation import to_type
from ndts.semantics.vocabulary import NUMERAL

_CONTAINERS = ("collective noun", "portion noun")
# What is said of a whole, and not of its parts.
_WHOLE_ONLY = frozenset(["adjective word", "collective verb", "measure verb"])


def genitive(drs: DRS, link: Condition) -> tuple[Referent, Referent] | None:
    """The head and the modifier, if the modifier is a noun phrase of this DRS."""
    head, modifier = link.subject, link.arguments[-1]
    if isinstance(modifier, Referent) and modifier in drs.referents and head is not modifier:
        return None if head.is_event or modifier.is_event else (head, modifier)
    return None


def _partitive(sentence: Sentence, drs: DRS, link: Condition) -> bool:
    """Read `three of the goats` as three goats."""
    if not (pair := genitive(drs, link)):
        return False
    (part, whole), before, is_a = pair, drs.before(link), sentence.is_a
    counts = [each for each in before.about(part) if bare_count(sentence, each)]
    nouns = [each for each in before.about(part) if len(each.arguments) == 1 and each not in counts]
    noun, word = nouns[0].name if nouns else "", sentence.noun(whole)
    if not word or is_a(word, NUMERAL) or is_a(word, "pronoun word"):
        return False
    if amount := sentence.vocabulary.table("amount noun").get(noun):
        if drs is part.description:  # the lot of a policeman
            return False
        counts.append(Condition(amount, part))
    elif is_a(word, "unit noun"):  # 四分の一
        return False
    elif is_a(noun, "person word"):
        if not is_a(word, "human noun"):
            return False
    elif not is_a(noun, "share word") and (noun or not counts):
        return False
    said = [copied(whole.description, {whole: part})] if whole.description else []
    for each in said:
        drs.referents += each.referents
    # Three of five goats are not five.
    inner = [c for each in said for c in each.conditions] + before.about(whole)
    own = [c for c in inner if c.subject in pair and bare_count(sentence, c)] if counts else []
    stated = [c for each in said for c in each.conditions if c not in own]
    if counts and not amount and PLURAL in whole.features:
        with_whole(sentence, drs, whole, whole.description or before)
    # The count comes last, so that it follows all that it counts.
    drs.replace([*nouns[:1], *counts, *own, link], *stated, *counts)
    sentence.merge(whole, part)
    if all(sentence.vocabulary.value(bare_count(sentence, each)) != 1 for each in counts):
        part.features |= whole.features
    part.features |= {PARTIAL} if counts and not amount else set()
    return True


def _part(sentence: Sentence, drs: DRS, marker: Condition) -> bool:
    """Mark `some of the goats` or `most goats` as part of a whole, and introduce that whole."""
    part = marker.subject
    if marker.name != PARTIAL and PLURAL not in part.features:
        return False
    with_whole(sentence, drs, part, drs.before(marker))
    part.features |= {PARTIAL}
    drs.conditions = [each for each in drs.conditions if each is not marker or each.name != PARTIAL]
    return True


def _one_of_several(sentence: Sentence, drs: DRS, rank: Condition) -> bool:
    """Mark `my best friend` as one of several, so that `my friend` does not refer to it."""
    bearer = rank.subject
    if not rank.inner() or not sentence.role(drs, bearer, "possession role"):
        return False
    drs.replace([rank], rank, Condition(PARTIAL, bearer))
    return True


def _among(sentence: Sentence, drs: DRS, noun: Condition) -> bool:
    """Read 十人の学生のうち三人 as the partitive 十人の学生の三人."""
    inside = noun.subject
    whole = sentence.role(drs, inside, "genitive role")
    uses = [each for each in sentence.uses(inside) if each.subject is not inside]
    if not whole or whole not in drs.referents or len(uses) != 1 or uses[0] not in drs.conditions:
        return False
    bearers = [x for _, e, x in drs.links() if e is uses[0].subject and x is not inside]
    for part in bearers if uses[0].subject.is_event else [uses[0].subject]:
        counts = [each for each in drs.about(part) if bare_count(sentence, each)]
        if counts and all(sentence.is_a(each, "person word") for each in drs.words(part)):
            link = Condition(drs.about(inside)[1].name, part, whole)
            drs.replace([*drs.about(inside), *uses])
            drs.replace(counts, *counts, link)
            return True
    return False


def with_whole(sentence: Sentence, drs: DRS, noun: Referent, said: DRS) -> None:
    """Introduce the whole of a partitive, which a later `the goats` refers to."""
    if drs is sentence.root and sentence.is_premise and "captions" not in sentence.conventions:
        own = connected(said.conditions, noun)
        whole = Referent(features=frozenset([PLURAL]))
        referents = [each for each in said.referents if each in mentions(own) and each is not noun]
        clause = copied(DRS(referents, own), {noun: whole})
        drs.referents[:0] = [whole, *clause.referents]
        drs.conditions[:0] = clause.conditions


def _each_of_the(sentence: Sentence, drs: DRS, rule: Condition) -> bool:
    """Read `the goats all sing` as `every goat sings`."""
    given = rule.clauses()[0]
    match given.referents, given.links([IS]):
        case [member, whole], [(equation, one, other)] if {one, other} == {member, whole}:
            own = whole.description
            if own and member.is_indefinite and len(sentence.uses(member)) > 1:
                if sentence.is_a(own.head(whole), "pronoun word") or given.conditions[1:]:
                    return False
                given.splice(equation, own)
                sentence.merge(whole, member)
                return True
    return False


def _universal_fragment(sentence: Sentence, drs: DRS, rule: Condition) -> bool:
    """Give a quantifier with no predicate one, or `both wearing white` would always be true."""
    given, then = rule.clauses()
    if then.conditions or not given.referents:
        return False
    then.conditions.append(Condition("＃mentioned", given.referents[0]))
    return True


def _members(sentence: Sentence, drs: DRS, link: Condition) -> bool:
    """Give the role of a group or a portion to its content, as in `ate a slice of bread`."""
    if not (pair := genitive(drs, link)):
        return False
    (container, content), is_a = pair, sentence.is_a
    noun = sentence.noun(container)
    is_group, is_vessel = is_a(noun, "collective noun"), is_a(noun, "vessel noun")
    is_stuff = is_a(sentence.noun(content), "mass noun")
    if container not in drs.referents or not (
        is_group or (is_stuff and (is_vessel or is_a(noun, "portion noun")))
    ):
        return False
    # Only in this DRS: under a negation, that the members did not would say too little.
    roles = [
        role
        for role, event, bearer in drs.links()
        if bearer is container and event.is_event
        if _WHOLE_ONLY.isdisjoint(kinds := sentence.vocabulary.classes_of(drs.head(event)))
        if not is_vessel or "consuming verb" in kinds
    ]
    for role in roles:
        drs.replace([role], role, Condition(role.name, role.subject, content))
    if is_group and roles:
        drs.replace([link], link, quantity(AT_LEAST, content, 2))
    return bool(roles)


def _loose_portion(sentence: Sentence, drs: DRS, link: Condition) -> bool:
    """Identify a group or a piece with what it consists of."""
    if not (pair := genitive(drs, link)) or pair[1].description:
        return False
    before = drs.before(link)
    for container, content in pair, pair[::-1]:
        noun = before.head(container)
        if not sentence.is_a(noun, *_CONTAINERS):
            continue
        is_counted = any(bare_count(sentence, each) for each in before.about(container))
        is_measure = is_counted or sentence.is_a(before.head(content), "plain noun")
        # The container comes second in 一切れのパン, but グループの代表者 is no group.
        if container is pair[0] or (is_measure and sentence.is_a(link.name, "prenominal role")):
            # The content is the head, as it is where the container is left out.
            own = before.about(container)[:1]
            drs.replace([*own, link], *own)
            sentence.merge(pair[1], pair[0])
            return True
    return False


def postulates(problem: Problem) -> Axioms:
    """That two or more are plural, so that 三人の学生 are 学生たち."""
    hypothesis = problem.hypothesis
    if not hypothesis.vocabulary.word_class("count relation"):
        return
    for each, noun in hypothesis.heads.items():
        if PLURAL in each.features and any(noun in premise.index for premise in problem.premises):
            counted = Referent()
            given = DRS([counted], [Condition(noun, counted), quantity(AT_LEAST, counted, 2)])
            rule = Condition(IF, given, DRS([], [Condition(PLURAL, counted)]))
            yield f"two-of-{noun}-are-plural", to_type(DRS([], [rule]))


def portions(problem: Problem) -> Axioms:
    """That any goats are a group, any bread is a piece, and a group is two or more."""
    for container in [word for kind in _CONTAINERS for word in problem.words_of(kind)]:
        for sentence, condition in problem.index[container]:
            noun = sentence.heads.get(condition.subject, container)
            if noun == container or condition.subject.is_event:
                continue
            if not sentence.is_premise or condition not in sentence.root.conditions:
                yield f"{container}-of-{noun}", axiom("(x:entity) → {}(x) → {}(x)", noun, container)
            elif sentence.is_a(container, "collective noun") and AT_LEAST in problem.index:
                text = "(x:entity) → {}(x) → #2 ≤ count_of(x)"
                yield f"{container}-is-at-least-2", axiom(text, container)


PARTITIVE = Rewrite("partitive", ("genitive role",), _partitive)
EACH_OF_THE = Rewrite("all-of-a-definite", (IF,), _each_of_the)
UNIVERSAL_FRAGMENT = Rewrite("universal-fragment", (IF,), _universal_fragment)
MEMBERS = Rewrite("group-acts-through-members", ("genitive role",), _members)
LOOSE_PORTION = Rewrite("loose-portion", ("genitive role",), _loose_portion, "loose_portions")
PART = Rewrite("part-of-a-plural", (PARTIAL, "proportion determiner"), _part)
AMONG = Rewrite("some-among-many", ("among noun",), _among)
ONE_OF_SEVERAL = Rewrite(
    "one-of-several", ("superlative", "superlative word", "ordinal word"), _one_of_several
)
