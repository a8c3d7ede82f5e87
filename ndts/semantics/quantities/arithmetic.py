"""What is known of a problem's units, vague amounts and scales. The kernel computes the rest."""

from collections.abc import Iterator

from ndts.dts.terms import NUMBER, Term
from ndts.semantics.axioms import axiom
from ndts.semantics.drs import (
    DRS,
    OR,
    Condition,
    Defined,
    Property,
    Referent,
    copied,
    denial,
    is_closed,
    mentions,
    property_of,
)
from ndts.semantics.quantities.counts import AT_LEAST, EXACTLY
from ndts.semantics.quantities.magnitudes import (
    COUNT,
    DEGREE,
    MARGIN,
    UNIT,
    equated,
    measured,
    mentions_function,
    ordered,
)
from ndts.semantics.quantities.scales import (
    FOR_A,
    adjective_of,
    applied,
    degree,
    renamed,
    scale_of,
    state_property,
)
from ndts.semantics.quantities.units import scales_of
from ndts.semantics.sentence import Axioms, Problem, Sentence
from ndts.semantics.temporal.features import CONTINUOUS, PRESENT
from ndts.semantics.translation import rule_type, to_type


def postulates(problem: Problem) -> Axioms:
    names = [name for name in problem.index if isinstance(name, Defined)]
    conditions = [each for name in names for each in problem.conditions(name)]
    numbers = {
        each.name: each
        for condition in conditions
        for each in condition.arguments
        if isinstance(each, Referent) and each.sort is NUMBER and each.name
    }
    units = [name for name, each in numbers.items() if UNIT in each.features]
    for name in units:
        yield f"{name}-is-positive", axiom("#0 < {}", name)
    if any(mentions_function(each, MARGIN) for each in conditions):
        text = "#0.02 ⊗ {0} ≤ margin_of({0}) × margin_of({0}) < #0.2 ⊗ {0}"
        yield "margin-of-about", axiom(text.format("#1"))
        yield from ((f"margin-of-about-in-{name}", axiom(text, name)) for name in units)
    yield from _vague_amounts(problem, list(numbers))
    sizes = [
        name.count(f"{COUNT}(") + (MARGIN in name)
        for name in names
        if COUNT in name and name != EXACTLY
    ]
    if max(sizes, default=0) > 1:
        yield "a-group-has-members", axiom("(x:entity) → #1 ≤ count_of(x)")
        for name in [each for each in numbers if each.isdecimal() and int(each) > 1]:
            text = f"(x:entity) → count_of(x) ≤ #{int(name) - 1} + #{name} ≤ count_of(x)"
            yield f"counts-are-whole-at-{name}", axiom(text)
    scales = [a for c in conditions if mentions_function(c, DEGREE) for a in c.arguments]
    yield from _complementaries(problem)
    yield from _scales(problem, [each for each in scales if isinstance(each, Property)])


def _vague_amounts(problem: Problem, names: list[str]) -> Axioms:
    """Bounds on vague amounts. Many are at least two, but no number is surely many."""
    table = problem.vocabulary.table
    for name in names:
        word, _, whole = name.partition(":")
        if least := table("vague amount").get(word) or table("large share").get(word):
            yield f"{name}-is-at-least-{least}", axiom(f"#{least} ≤ {{}}", name)
        if enough := table("small amount").get(name):
            yield f"{enough}-is-{name}", axiom(f"{{}} ≤ #{enough}", name)
        lesser = table("greater amount").get(word, "").split("/")
        for other in names:
            other_word, _, other_whole = other.partition(":")
            if other_word in lesser and other_whole in ("", whole):
                yield f"{name}-is-{other}", axiom("{} ≤ {}", other, name)


def cardinal_readings(problem: Problem) -> Axioms:
    """That `many` is one number whatever it counts, so that few cats are few black cats.

    This is not offered for a subject that is said to do something, which is read as a share of its
    noun (Milsark 1977): if many black cats sleep, it need not be that many cats do.
    """
    hypothesis = problem.hypothesis
    roles = problem.vocabulary.word_class("subject role")
    subjects = {x for _, e, x in hypothesis.root.links(roles) if hypothesis.root.head(e)}
    given = [name for premise in problem.premises for _, name in _shares(premise)]
    for group, name in _shares(hypothesis):
        if group not in subjects or "captions" in hypothesis.conventions:
            for other in given:
                if other != name and other.partition(":")[0] == name.partition(":")[0]:
                    yield f"{name}-is-{other}", axiom("{0} ≤ {1} × {1} ≤ {0}", name, other)


def _shares(sentence: Sentence) -> list[tuple[Referent, str]]:
    """Each group whose count is relative to its noun, and the name of that count."""
    links = DRS([], sentence.index.get(AT_LEAST, [])).links()
    return [(group, count.name) for _, group, count in links if ":" in count.name]


def _rule(referents: list[Referent], given: list[DRS | Condition], then: DRS) -> Term:
    conditions = DRS(referents)
    for each in given:
        conditions.conjoin(each if isinstance(each, DRS) else DRS([], [each]))
    return rule_type(conditions, then)


def _complementaries(problem: Problem) -> Axioms:
    """That a thing of the problem's noun is in just one of two states, such as open and closed.

    It is limited to that noun because other things, such as roads, need be in neither.
    """
    for pair in problem.vocabulary.table("complementary states").items():
        found = [_state(problem, word) for word in pair if word in problem.index]
        if len(states := [each for each in found if each]) == 2:
            x, (one, noun), (other, _) = Referent(), *states
            sides = applied(one, x), applied(other, x)
            yield (
                "-or-".join(pair),
                _rule([x], [Condition(noun, x)], DRS([], [Condition(OR, *sides)])),
            )
            denied = DRS([], [denial(applied(other, x))])
            yield "-is-not-".join(pair), _rule([x], [applied(one, x)], denied)


def _state(problem: Problem, word: str) -> tuple[Property, str] | None:
    """The word as the problem says it of something now, and that thing's noun."""
    sentence, first = problem.index[word][0]
    bearer, said = first.subject, [first]
    if bearer.is_event:
        said = sentence.uses(bearer)
        roles = [each for each in said if len(each.arguments) > 1]
        if len(roles) != 1 or not {PRESENT, CONTINUOUS} <= {each.name for each in said}:
            return None
        bearer = next(a for a in roles[0].arguments[1:] if isinstance(a, Referent))
    if len(first.arguments) > 1 or not (noun := sentence.heads.get(bearer)) or noun == word:
        return None
    body = copied(DRS([first.subject] * first.subject.is_event, said), {bearer: (x := Referent())})
    return Property(x, body), noun


def _scales(problem: Problem, compared: list[Property]) -> Axioms:
    vocabulary = problem.vocabulary
    ranked = [each.arguments for each in problem.conditions(FOR_A)]
    names = {adjective_of(vocabulary, each): None for each in compared}
    words = [word for word in problem.index if scales_of(vocabulary, word) or word in names]
    if not (compared or ranked or words[1:]):
        return
    for word in dict.fromkeys([*words, *names]) if compared else ():
        yield from _one_scale(
            problem, word, [*names, *[scale_of(vocabulary, w).name for w in words]]
        )
    for word, positive in _positives(problem, words):
        if not names.keys().isdisjoint(
            [word, *[each.name for each in scales_of(vocabulary, word)]]
        ):
            yield f"as-{word}-is-{word}", _inherited(problem, positive, property_of(word))
        for other, opposite in _positives(problem, _opposites(problem, word, words)):
            # Where nothing is compared, a light box may be heavy. WordNet then weighs the senses.
            is_plain = len(scales_of(vocabulary, word)) == 1
            is_meant = compared or ranked or (is_plain and positive.body.referents)
            if is_meant and bool(opposite.body.referents) == bool(positive.body.referents):
                x = Referent()
                denied = DRS([], [denial(applied(opposite, x))])
                yield f"{word}-is-not-{other}", _rule([x], [applied(positive, x)], denied)
    for number, positive in enumerate(_phrases(problem, compared), 1):
        yield f"as-much-inherits-{number}", _inherited(problem, positive, positive)
    yield from _classes(problem, ranked, bool(compared))


def _one_scale(problem: Problem, word: str, present: list[str]) -> Axioms:
    """That a word with several scales, such as `short`, is about the one that the problem has."""
    scales = scales_of(problem.vocabulary, word)
    meant = [each for each in scales if each.name in present and each.name != word]
    if len(scales) > 1 and len(meant) == 1:
        x, sign = Referent(), scale_of(problem.vocabulary, word).sign * meant[0].sign
        other = [
            each._replace(factor=sign) for each in measured(DEGREE, x, property_of(meant[0].name))
        ]
        same = DRS([], equated(measured(DEGREE, x, property_of(word)), other))
        yield f"{word}-is-about-{meant[0].name}", _rule([x], [], same)


def _opposites(problem: Problem, word: str, words: list[str]) -> list[str]:
    own = {each.name for each in scales_of(problem.vocabulary, word) if each.sign > 0}
    return [
        other
        for other in words
        if any(each.name in own and each.sign < 0 for each in scales_of(problem.vocabulary, other))
    ]


def _positives(problem: Problem, words: list[str]) -> Iterator[tuple[str, Property]]:
    """The adjectives that the problem says of something, and does not only compare by."""
    for word in words:
        if not problem.vocabulary.classes_of(word).isdisjoint(("scale noun", "scale verb")):
            continue
        said = {each.subject.is_event for each in _outside_scales(problem, word)}
        for of_events in sorted(said):
            positive = state_property(word, problem.vocabulary) if of_events else property_of(word)
            # Degrees are those of the present.
            for state in positive.body.events() if PRESENT in problem.index else ():
                positive.body.conditions.append(Condition(PRESENT, state))
            yield word, positive


def _outside_scales(problem: Problem, word: str) -> list[Condition]:
    inside = [
        condition
        for name in problem.index
        if isinstance(name, Defined) or name == FOR_A
        for each in problem.conditions(name)
        for body in each.inner()
        for condition in body.conditions
    ]
    return [c for c in problem.conditions(word) if len(c.arguments) == 1 and c not in inside]


def _phrases(problem: Problem, compared: list[Property]) -> Iterator[Property]:
    """For a scale such as running fast, each way in which the problem could say so."""
    vocabulary, seen = problem.vocabulary, set[Term]()
    for scale in compared:
        whole = DRS([scale.referent], [Condition("", scale)])
        is_plain = not any(each.description for each in mentions(scale.body.conditions))
        if adjective_of(vocabulary, scale) or not is_closed(whole) or not is_plain:
            continue
        names = [each.name for each in scale.body.conditions if len(each.arguments) == 1]
        for word in [each for each in problem.index if _outside_scales(problem, each)]:
            name = scale_of(vocabulary, word).name
            if name in names and (word in names[1:] or name != word):
                positive = renamed(scale, name, word)
                if (key := to_type(DRS([], [Condition("", positive)]))) not in seen:
                    seen.add(key)
                    yield positive


def _inherited(problem: Problem, positive: Property, scale: Property) -> Term:
    """The rule that what is at least as tall as something tall is tall."""
    x, y = Referent(), Referent()
    order = ordered(degree(problem.vocabulary, y, scale), degree(problem.vocabulary, x, scale))
    return _rule([y, x], [applied(positive, y), order], applied(positive, x))


def _classes(
    problem: Problem, ranked: list[list[Referent | DRS | Property]], is_compared: bool
) -> Axioms:
    """The order within a class:

    A small elephant is smaller than a large one, and a smaller elephant is small too.
    """
    vocabulary = problem.vocabulary
    kinds = {
        (adjective_of(vocabulary, adjective), adjective_of(vocabulary, noun)): (adjective, noun)
        for _, adjective, noun in [each for each in ranked if len(each) == 3]
        if isinstance(adjective, Property) and isinstance(noun, Property)
    }
    x, y = Referent(), Referent()
    for (word, name), (adjective, noun) in kinds.items():
        lesser, greater = (degree(vocabulary, each, adjective) for each in (y, x))
        if is_compared:
            given: list[DRS | Condition] = [
                Condition(FOR_A, y, adjective, noun),
                applied(noun, x),
                ordered(lesser, greater),
            ]
            then = DRS([], [Condition(FOR_A, x, adjective, noun)])
            yield f"as-{word}-a-{name}-is-{word}", _rule([y, x], given, then)
        for other in _opposites(problem, word, [each for each, kind in kinds if kind == name]):
            both = [Condition(FOR_A, x, adjective, noun), Condition(FOR_A, y, *kinds[other, name])]
            then = DRS([], [ordered(lesser, greater, True)])
            yield f"{word}-{name}-exceeds-{other}-{name}", _rule([x, y], list(both), then)
