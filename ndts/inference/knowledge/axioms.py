"""The user's own axioms."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import cache
from pathlib import Path

from ndts.corpora.fact_files import fact_table, true_fact
from ndts.corpora.table import NoHeaderError, is_table_name, read_table_text
from ndts.corpora.text import UTF_8, split_lines
from ndts.dts import Term
from ndts.dts.terms import ENTITY, Const, predication
from ndts.errors import InputError
from ndts.inference.blocks import open_implication
from ndts.inference.knowledge.rows import RowOracle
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
# A first line that has cells, where a formula would have brackets and a sentence spaces.
_CELLS = re.compile(r"\s*([{\[|]|[^\n(#]*(\t|[,;]\S))")
_HEADERS = "head,relation,tail or predicate,arg1,arg2,…"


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
    paths: Sequence[str | Path], reader: Reader, encoding: str = UTF_8, lang: str | None = None
) -> tuple[AxiomOracle, RowOracle | None]:
    """Each file is a table of facts, or has one sentence, formula or type a line.

    Without `lang`, each line's own text tells its language.
    """
    return parse_axioms(((path, read_table_text(path, encoding)) for path in paths), reader, lang)


def parse_axioms(
    sources: Iterable[tuple[str | Path, str]], reader: Reader, lang: str | None = None
) -> tuple[AxiomOracle, RowOracle | None]:
    """Each source is a name for errors, and a text such as a file of axioms has."""
    axioms, rows, sentences = list[Term](), list[Row](), dict[str, list[Term]]()
    tabled: list[tuple[str, ...]] = []
    for path, text in sources:
        before = len(axioms) + len(rows)
        tabled += (facts := _table(text, path)) or ()
        rows += [_row(*["_".join(cell.split()) for cell in fact]) for fact in facts or ()]
        lines = _unsplit(text, rows) if facts is None else {}
        for number, language, meaning, typed in _typed(lines, reader, lang):
            if meaning.notation == "text" and not isinstance(meaning.meaning, str):
                sentences.setdefault(language, []).append(meaning.meaning)
            if isinstance(typed, str):
                raise InputError(f"{path}, line {number}: {typed.partition(': ')[2]}")
            axiom = _resolved(typed, f"{path}, line {number}")
            if row := _as_row(axiom):
                rows.append(row)
            else:
                axioms.append(axiom)
        if len(axioms) + len(rows) == before:
            raise InputError(f"{path}: there is no axiom in it")
    # A relation means what its words say, whatever a corpus's conventions make of them.
    readers = cache(lambda language: Reader(language, reader.lexicon, notation="text"))
    return AxiomOracle(axioms, rows, sentences), RowOracle(tabled, readers) if tabled else None


def _table(text: str, path: str | Path) -> list[tuple[str, ...]] | None:
    """None if neither a header nor the file's name says that it is a table."""
    try:
        rows, columns = fact_table(text, str(path))
    except NoHeaderError:
        if not (is_table_name(path) and _CELLS.match(text)):
            return None
        raise InputError(f"{path}: a table of axioms needs the header {_HEADERS}") from None
    if columns[0] == "role":
        raise InputError(
            f"{path}: a table of roles says what may happen, and states nothing that a proof could "
            f"use; a table of axioms has the header {_HEADERS}"
        )
    facts = [true_fact(row, columns, str(path)) for row in rows]
    return [(fact.predicate, *[str(each.name) for each in fact.arguments]) for fact in facts]


def _row(predicate: str, *names: str) -> Row:
    kind = "entity → " * len(names) + "type"
    return word(predicate, kind), *[word(name, "entity") for name in names]


def _unsplit(text: str, rows: list[Row]) -> dict[int, str]:
    """The lines that need a parser. Plain facts go to `rows`, and comments nowhere."""
    lines = {}
    for number, line in enumerate(map(str.strip, split_lines(text)), 1):
        plain = _PLAIN_FACT.fullmatch(line)
        if plain and plain[1] not in (names := plain[2].replace(" ", "").split(",")):
            rows.append(_row(plain[1], *names))
        elif line and not line.startswith("#"):
            lines[number] = line
    return lines


def _as_row(axiom: Term) -> Row | None:
    head, arguments = predication(axiom)
    row = tuple([each.name for each in (head, *arguments) if isinstance(each, Const)])
    is_fact = len(row) == len(arguments) + 1 > 1 and all(type_of(it) is ENTITY for it in row[1:])
    return row if is_fact else None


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
