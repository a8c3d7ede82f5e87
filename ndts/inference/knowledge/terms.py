"""The ways in which a problem may speak of a table's terms and relations.

A grammar reads `warfarin` as a name in one sentence and as a noun in the next, and `beta blocker`
as a blocker that is beta. A row holds on each of these readings.
"""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import product
from typing import NamedTuple

from ndts.dts.terms import ENTITY, Const, Pi, Sigma, Term, predicate
from ndts.inference.names import close, placeholder, substitute
from ndts.inference.reading import Reader
from ndts.inference.words import OF_ENTITIES, Survey, is_word, kind, lemma, word
from ndts.script import has_japanese

NAME = "entity"
_COMPOUND = word("nn", "entity → entity → type")
_AUXILIARIES = ("is", "are", "was", "has", "have", "can", "may")
_PREPOSITIONS = re.compile("of|in|on|at|to|for|with|by|from|against|into|under|over|than|as")
_PARTICLES = tuple("をにとでへのか")
# Names that each grammar knows, for the two places of a relation.
_PLACES = {"en": ("Kim", "Lee"), "ja": ("太郎", "花子")}

# What a noun says of an individual: each part is a predicate and its further arguments.
Noun = tuple[tuple[str, ...], ...]


def term_key(text: str) -> str:
    """The same for `Beta blocker`, `beta-blocker` and `beta_blocker`."""
    return "_".join(re.split(r"[\s_-]+", text.strip("_ ").lower()))


class Readings(NamedTuple):
    """Of one term: the name that a problem has for it, if any, and its nouns there."""

    name: str | None
    nouns: list[Noun]


class Mentions:
    """The words of one problem, by their keys."""

    def __init__(self, words: Iterable[str]) -> None:
        self.words: dict[str, dict[str, str]] = {}
        for each in words:
            key = term_key(lemma(each))
            # A table may have the plural of what the grammar reads in the singular.
            for spelt in key, f"{key}s", f"{key}es":
                self.words.setdefault(spelt, {}).setdefault(kind(each), each)

    def readings(self, key: str) -> Readings:
        own = self.words.get(key, {})
        nouns: list[Noun] = [((own[OF_ENTITIES],),)] if OF_ENTITIES in own else []
        *modifiers, last = key.split("_")
        if modifiers and (head := self.words.get(last, {}).get(OF_ENTITIES)):
            for parts in dict.fromkeys([tuple(modifiers), ("_".join(modifiers),)]):
                nouns += [((head,), *rest) for rest in product(*map(self._modifiers, parts))]
        return Readings(own.get(NAME), nouns)

    def _modifiers(self, key: str) -> Iterator[tuple[str, ...]]:
        own = self.words.get(key, {})
        if OF_ENTITIES in own:
            yield (own[OF_ENTITIES],)
        if NAME in own:
            yield _COMPOUND, own[NAME]


def is_one(noun: Noun, individual: Term) -> Term:
    *atoms, type_ = _atoms(noun, individual)
    for atom in reversed(atoms):
        type_ = Sigma(atom, type_)
    return type_


def of_every(noun: Noun, statement: Callable[[Term], Term]) -> Term:
    type_ = statement(individual := placeholder())
    for atom in reversed(_atoms(noun, individual)):
        type_ = Pi(atom, type_)
    return close(Pi(ENTITY, type_, individual.name))


def _atoms(noun: Noun, individual: Term) -> list[Term]:
    return [predicate(Const(name), individual, *map(Const, rest)) for name, *rest in noun]


class Clause(NamedTuple):
    """The grammar's meaning of a relation, between two names that stand for its places."""

    type: Term
    places: Sequence[str]
    words: frozenset[str]

    def between(self, head: Term, tail: Term) -> Term:
        return substitute(self.type, dict(zip(self.places, (head, tail), strict=True)))


def read_relation(relation: str, reader: Callable[[str], Reader]) -> Clause | None:
    """None for a bare noun such as `capital`, which does not say which term is whose."""
    lang = "ja" if has_japanese(relation) else "en"
    names = _PLACES[lang]
    sentence = (_japanese if lang == "ja" else _english)(relation, *names)
    if not sentence or isinstance(typed := next(reader(lang).read([[sentence]])), str):
        return None
    survey = Survey(typed.hypothesis)
    places = [word(name.lower(), NAME) for name in names]
    if survey.is_underspecified or not all(place in survey.words for place in places):
        return None
    return Clause(typed.hypothesis, places, frozenset(filter(is_word, survey.words)) - {*places})


def _english(relation: str, head: str, tail: str) -> str | None:
    from lemminflect import getAllLemmas, getInflection

    words = term_key(re.sub("(?<=[a-z])(?=[A-Z])", "_", relation)).split("_")
    first, text, lemmas = words[0], " ".join(words), getAllLemmas(words[0])
    is_verb = "VERB" in lemmas and first not in lemmas.get("ADJ", ())
    is_base = is_verb and first in lemmas["VERB"]
    if first in _AUXILIARIES:
        # In `has side effect`, the last term is the side effect and not something else that is had.
        if first in ("has", "have") and len(words) > 1:
            return f"{tail} is a {' '.join(words[1:])} of {head}."
        return f"{head} {text} {tail}."
    if words[-1] == "of" and not first.endswith("s") and (is_base or not is_verb):
        return f"{head} is a {text} {tail}."
    if is_verb and first.endswith("s") and not is_base:
        return f"{head} {text} {tail}."
    if is_base and (len(words) == 1 or _PREPOSITIONS.fullmatch(words[1])):
        return f"{head} {' '.join([*getInflection(first, 'VBZ')[:1], *words[1:]])} {tail}."
    return f"{head} is {text} {tail}." if _PREPOSITIONS.fullmatch(words[-1]) else None


def _japanese(relation: str, head: str, tail: str) -> str | None:
    """A verb takes を, unless the relation starts with a particle of its own."""
    if not re.search("[うくぐすつぬぶむるいだ]$", relation):
        return None
    return f"{head}が{tail}{'' if relation.startswith(_PARTICLES) else 'を'}{relation}。"
