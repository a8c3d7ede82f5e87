"""Which of the individuals at hand a pronoun stands for."""

from collections.abc import Container, Iterator, Sequence
from typing import NamedTuple, TypeAlias

from ndts.dts.terms import ENTITY, EVENT, App, Const, Term, parts
from ndts.inference.search.facts import Facts
from ndts.inference.words import is_word, kind, lemma
from ndts.logic.database import Node
from ndts.semantics import gender
from ndts.semantics.number import FEATURES, PARTIAL, PLURAL

# A predicate, and its arguments as far as they are known.
Atom: TypeAlias = tuple[str, Sequence[Node | None]]

_ROLE = "entity → event → type"
# How many sentences back a pronoun looks.
_REACH = 20


class Mention(NamedTuple):
    """An individual that a sentence speaks of."""

    name: str
    is_bound: bool = False  # by the sentence that is being read
    is_quantified: bool = False  # by a Π


def names_in(term: Term) -> list[str]:
    """In the order of their first use, and without those that are only labels."""
    names: dict[str, None] = {}
    waiting = [term]
    while waiting:
        each = waiting.pop()
        if type(each) is Const:
            if kind(each.name) == "entity" and is_word(each.name):
                names[each.name] = None
        elif type(each) is not App:
            waiting += parts(each)[::-1]
        elif not _is_labelling(each):
            waiting += each.argument, each.function
    return list(names)


def _is_labelling(term: App) -> bool:
    """Whether it applies a labelling role to a name, which is its last written argument."""
    if type(term.function) is not Const or type(term.argument) is not Const:
        return False
    name = term.function.name
    return (lemma(name) or name) in gender.listed("labels")


def _class_of(name: str) -> str | None:
    return (gender.of_name if kind(name) == "entity" else gender.of_noun)(lemma(name))


def pronoun_class(predicate: str) -> str | None:
    return gender.of_pronoun(lemma(predicate))


def is_named(node: Node) -> bool:
    return any(kind(word) == "entity" for word in _descriptions(node))


def has_feature(node: Node, feature: str) -> bool:
    return any(lemma(word) == feature for word in _descriptions(node))


def _facts_about(node: Node) -> Iterator[tuple[str, Sequence[Node]]]:
    for symbol, facts in node.index.items():
        if isinstance(symbol, str) and is_word(symbol):
            yield from ((symbol, fact.row) for fact in facts if fact.is_current)


def _descriptions(node: Node) -> list[str]:
    """The words that name an individual or are said of it alone."""
    names = [each.symbol for each in (node, *[other for other, _, _ in node.links])]
    words = [each for each in names if isinstance(each, str) and is_word(each)]
    index = node.root().index
    return words + [
        symbol
        for symbol, facts in index.items()
        if isinstance(symbol, str) and is_word(symbol) and len(facts[0].row) == 1
    ]


def describe(node: Node) -> str:
    """Its name, or else its first noun."""
    words = (lemma(each) for each in _descriptions(node))
    return next((each for each in words if each not in FEATURES), "something")


def co_arguments(
    atom: Atom, later: Sequence[Atom], pronouns: Container[Node] = ()
) -> tuple[set[Node], set[Node]]:
    """What an anaphor in `atom` can't stand for, and which of those are its clause's subjects.

    They are the other arguments of its predicate and of its event. A subject also stands for
    nothing inside those, as in *He sees a friend of a man*, unless by one of the `pronouns`.
    """
    predicate, arguments = atom
    others = {each for each in arguments if each}
    events = {each for each in others if each.sort is EVENT}
    roles: list[Atom] = [fact for event in events for fact in _facts_about(event)]
    roles += [(name, row) for name, row in later if row and row[0] in events]
    subjects = {row[-1] for name, row in roles if is_subject(name) and row[-1]}
    others |= {each for _, row in roles for each in row if each and each.sort is ENTITY}
    if not events and arguments and arguments[0]:
        subjects = {arguments[0]}
    if is_subject(predicate) or (arguments and arguments[0] is None and predicate):
        queue = list(others - events)
        for node in queue:
            for name, row in _facts_about(node):
                inside = row[1:] if row[0] is node else row[:1] if is_subject(name) else ()
                inside = [each for each in inside if each not in pronouns]
                queue += [each for each in inside if each not in others]
                others.update(inside)
    return others, subjects


def antecedents(
    pronoun: str,
    sentences: Sequence[Sequence[Mention]],
    facts: Facts,
    excluded: set[Node],
    own_subjects: set[Node],
) -> list[str]:
    """The best candidate that agrees, in the nearest sentence that has one, and then its rivals.

    A rival is as good in all but its place in the sentence.
    `sentences` holds the candidates of each, in order, and last those of the pronoun's own.
    """
    wanted = pronoun_class(pronoun) or "any"

    def rank(mention: Mention, place: int, definite: set[Node]) -> tuple[int, ...] | None:
        root = (node := facts.constant(mention.name)).root()
        roles = [
            symbol
            for symbol, found in root.index.items()
            if isinstance(symbol, str) and len(found[0].row) > 1 and found[0].row[-1] is root
        ]
        if node.sort is not ENTITY or (roles and {*map(lemma, roles)} <= gender.listed("labels")):
            return None
        if wanted == "reflexive":
            return root in own_subjects, any(map(is_subject, roles)), -place
        words = _descriptions(node)
        # A first name or a title may stand before the noun.
        labels = [
            row[-1] for name, row in _facts_about(root) if lemma(name) in gender.listed("labels")
        ]
        before = [each.symbol for each in labels if isinstance(each.symbol, str)]
        classes = set(map(_class_of, words))
        classes |= set() if any(classes) else set(map(_class_of, before)) & {wanted}
        if root in excluded or classes & gender.CLASHES.get(wanted, set()):
            return None
        is_plural = PLURAL in map(lemma, words)
        if is_plural and lemma(pronoun) in gender.listed("singular"):
            return None
        is_name = bool(words) and kind(words[0]) == "entity"
        # In *If something chases the rabbit, it runs*, the pronoun is the variable.
        is_variable = mention.is_quantified and root not in definite and not is_name
        if wanted == "thing":
            is_open = is_variable and not words
            return is_variable or "thing" in classes, not is_name, is_open, place
        # A name that only says where is hardly a person's.
        is_place = bool(roles) and {*map(lemma, roles)} <= gender.listed("places")
        is_person = (is_name and not is_place) or bool(classes & gender.CLASHES["thing"])
        if wanted == "any":
            is_one = is_name and not classes.isdisjoint(("male", "female"))
            if is_one and lemma(pronoun) in gender.listed("plural"):
                return None
            if lemma(pronoun) in gender.listed("inanimate") and not classes.isdisjoint(
                gender.PERSONS
            ):
                return None
            is_part = PARTIAL in map(lemma, words)
            is_likely = is_variable or wanted in classes or is_plural
            return is_likely, is_variable or is_person, is_variable, is_part, -place
        return wanted in classes, is_person, is_variable, not is_place, -place

    fallback: list[str] = []
    # `This` points at something outside its sentence.
    texts = sentences[:-1] if lemma(pronoun) in gender.listed("demonstratives") else sentences
    for mentions in reversed(texts[-_REACH:]):
        definite = {facts.constant(each.name).root() for each in mentions if not each.is_bound}
        ranked = [(key, m.name) for at, m in enumerate(mentions) if (key := rank(m, at, definite))]
        ranked.sort(reverse=True)
        tied: dict[Node, str] = {}
        for key, name in ranked:
            if key[:-1] == ranked[0][0][:-1]:
                tied.setdefault(facts.constant(name).root(), name)
        if ranked and any(ranked[0][0][:2]):
            return list(tied.values())
        fallback = fallback or list(tied.values())
    return fallback


def is_subject(predicate: str) -> bool:
    return lemma(predicate) in gender.listed("subjects") and kind(predicate) == _ROLE
