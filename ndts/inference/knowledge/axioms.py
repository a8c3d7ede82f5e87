"""The user's own axioms."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from pathlib import Path

from ndts.corpora.text import read_lines
from ndts.dts import Term
from ndts.dts.terms import ENTITY, Const, predication
from ndts.errors import InputError
from ndts.inference.blocks import open_implication
from ndts.inference.knowledge.table import FactTable, Row, fact
from ndts.inference.notation import guess_language
from ndts.inference.oracle import AXIOM, Assumption, Gap
from ndts.inference.reading import Reader, Text
from ndts.inference.situation import Situation
from ndts.inference.words import Survey, is_word, type_of, word
from ndts.semantics.problem import TypedProblem

_ALWAYS = ""  # stands for the needs of an axiom that has none
# More facts than this are looked up by argument, and not offered all at once.
_MAX_OFFERED_FACTS = 300
# A line that any notation reads alike, and which is much quicker to split than to parse.
_NAME = r"(?!True|False|(?:all|exists|forall|not|and|or|iota)\b)[A-Za-z][A-Za-z0-9_]*"
_PLAIN_FACT = re.compile(rf"({_NAME})\(({_NAME}(?:, ?{_NAME})*)\)")


class AxiomOracle:
    """Offers the axioms that the problem's words could apply, directly or through one another."""

    source = AXIOM

    def __init__(
        self,
        axioms: Sequence[Term],
        rows: Sequence[Row] = (),
        sentences: Mapping[str, Sequence[Term]] | None = None,
    ) -> None:
        """`sentences` has by language the grammar's meanings of those that were sentences."""
        self.sentences = sentences or {}
        self.table = FactTable(rows) if len(rows) > _MAX_OFFERED_FACTS else None
        self._by_need: dict[str, list[tuple[Assumption, list[str], list[str]]]] = {}
        for axiom in axioms if self.table else [*map(fact, rows), *axioms]:
            atoms = open_implication(axiom).conditions.atoms
            needs = [atom.predicate for atom in atoms if is_word(atom.predicate)]
            entry = Assumption(axiom, AXIOM, 1.0), needs, list(Survey(axiom).words)
            for each in dict.fromkeys(needs or [_ALWAYS]):
                self._by_need.setdefault(each, []).append(entry)

    def offer(self, gap: Gap) -> Iterator[Assumption]:
        tabled = self.table.predicates if self.table else ()
        reached = [_ALWAYS, *dict.fromkeys([*gap.words, *gap.known, *tabled])]
        seen = set(reached)
        for each in reached:
            for axiom, needs, words in self._by_need.get(each, ()):
                if seen.issuperset(needs):
                    yield axiom
                    reached += [other for other in words if other not in seen]
                    seen.update(words)
        for type_ in self.table.about(gap.words, seen) if self.table else ():
            yield Assumption(type_, AXIOM, 1.0)


def read_axioms(
    path: str | Path, reader: Reader, encoding: str | None = None, lang: str | None = None
) -> AxiomOracle:
    """One sentence, formula or type a line. Empty lines and those that start with # are skipped.

    Without `lang`, each line's own text tells its language.
    """
    rows, lines = list[Row](), dict[int, str]()
    for number, line in enumerate(read_lines(path, encoding), 1):
        if plain := _PLAIN_FACT.fullmatch(text := line.strip()):
            names = plain[2].replace(" ", "").split(",")
            if plain[1] not in names:
                kind = "entity → " * len(names) + "type"
                rows.append((word(plain[1], kind), *[word(name, "entity") for name in names]))
                continue
        if text and not text.startswith("#"):
            lines[number] = text
    if not lines and not rows:
        raise InputError(f"{path}: there is no axiom in it")
    axioms, sentences = [], dict[str, list[Term]]()
    for number, language, meaning, typed in _typed(lines, reader, lang):
        if meaning.notation == "text" and not isinstance(meaning.meaning, str):
            sentences.setdefault(language, []).append(meaning.meaning)
        if isinstance(typed, str):
            raise InputError(f"{path}, line {number}: {typed.partition(': ')[2]}")
        axiom = _resolved(typed, f"{path}, line {number}")
        head, arguments = predication(axiom)
        row = tuple([each.name for each in (head, *arguments) if isinstance(each, Const)])
        if len(row) == len(arguments) + 1 > 1 and all(type_of(each) is ENTITY for each in row[1:]):
            rows.append(row)
        else:
            axioms.append(axiom)
    return AxiomOracle(axioms, rows, sentences)


def _typed(
    lines: dict[int, str], reader: Reader, lang: str | None
) -> list[tuple[int, str, Text, TypedProblem | str]]:
    by_language: dict[str, list[int]] = {}
    for number, text in lines.items():
        by_language.setdefault(lang or guess_language([text]), []).append(number)
    found = []
    for language, numbers in by_language.items():
        own = replace(reader, lang=language)
        for number, texts in zip(numbers, own.parse([[lines[n]] for n in numbers]), strict=True):
            found.append((number, language, texts[0], own.typed(texts)))
    return sorted(found, key=lambda each: each[0])


def _resolved(typed: TypedProblem, where: str) -> Term:
    """An axiom has no context, so each of its pronouns needs an antecedent in it."""
    if not Survey(typed.hypothesis).is_underspecified:
        return typed.hypothesis
    sentence = Situation(TypedProblem([], typed.hypothesis), 20_000, True).sentences[-1]
    for anaphor in sentence.anaphors:
        if anaphor.is_pronoun and anaphor.referent is None:
            raise InputError(
                f"{where}: the pronoun '{anaphor.words}' has no antecedent in the axiom"
            )
    return sentence.type
