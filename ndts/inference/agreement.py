"""Which of the individuals at hand a pronoun stands for."""

from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import Any

import yaml

from ndts.dts.terms import Const, Term
from ndts.inference.context import Context
from ndts.inference.words import is_word, kind, lemma

_ROLE = "entity → event → type"
_CLASHES = {
    "male": {"female"},
    "female": {"male"},
    "thing": {"male", "female", "person"},
}


@cache
def _tables() -> dict[str, Any]:
    content = yaml.load(Path(__file__).with_name("pronouns.yaml").read_bytes(), yaml.CBaseLoader)
    classes = {
        table: {word: name for name, words in content[table].items() for word in words.split()}
        for table in ("pronouns", "nouns")
    }
    return classes | {name: content[name].split() for name in ("subjects", "labels")}


def _class_of(name: str) -> str | None:
    found: str | None = _tables()["nouns"].get(lemma(name)) or pronoun_class(name)
    return found


def pronoun_class(predicate: str) -> str | None:
    found: str | None = _tables()["pronouns"].get(lemma(predicate))
    return found


def antecedent(
    pronoun: str,
    sentences: Sequence[Sequence[Term]],
    context: Context,
    beside: Sequence[Term],
) -> Term | None:
    """The best candidate that agrees, in the nearest sentence that has one.

    `sentences` holds the candidates of each, in order; `beside` has the other arguments of the
    predicate that the pronoun is an argument of.
    """
    wanted = pronoun_class(pronoun) or "any"
    described: dict[Term, set[str | None]] = {}
    subjects, own_subjects, labels = set[Term](), set[Term](), set[Term]()
    for predicate, facts in context.facts.items():
        for fact in facts:
            if len(fact.arguments) == 1:
                described.setdefault(fact.arguments[0], set()).add(_class_of(predicate))
            elif lemma(predicate) in _tables()["labels"]:
                labels.add(fact.arguments[-1])
            elif is_subject(predicate):
                subjects.add(fact.arguments[-1])
                if fact.arguments[0] in beside:
                    own_subjects.add(fact.arguments[-1])

    def rank(candidate: Term, place: int) -> tuple[bool, ...] | tuple[bool, bool, int] | None:
        classes = described.get(candidate, set())
        is_name = isinstance(candidate, Const) and is_word(candidate.name)
        if isinstance(candidate, Const) and is_name:
            classes = classes | {_class_of(candidate.name)}
        if wanted == "reflexive":
            return candidate in own_subjects, candidate in subjects, -place
        if (
            candidate in beside
            or candidate in own_subjects
            or classes & _CLASHES.get(wanted, set())
        ):
            return None
        if wanted == "thing":
            return "thing" in classes, not is_name, place
        is_person = is_name or bool(classes & _CLASHES["thing"])
        return wanted in classes, is_person, -place

    best: tuple[tuple[Any, ...], Term] | None = None
    for candidates in reversed(sentences):
        things = [each for each in candidates if each not in labels]
        ranked = [(key, each) for at, each in enumerate(things) if (key := rank(each, at))]
        if ranked:
            key, candidate = max(ranked, key=lambda pair: pair[0])
            if any(key[:2]):
                return candidate
            best = best or (key, candidate)
    return best and best[1]


def is_subject(predicate: str) -> bool:
    return lemma(predicate) in _tables()["subjects"] and kind(predicate) == _ROLE
