"""An inference problem, and tables of them: users' own, and data sets' as they are published."""

import ast
import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from typing import Any, NamedTuple

from ndts.corpora.labels import LabelNames, read_label, usual_names
from ndts.corpora.table import Columns, Table, column_key, find_table, has_columns
from ndts.errors import InputError

_PREMISE = re.compile(r"premise(\d{0,9})|premises|sentence(?:a|aja|1)")
_STRING = re.compile("|".join(rf"{mark}(?:[^{mark}\\]|\\.)*{mark}" for mark in "'\""))
_RANK = re.compile("[0-9]{1,9}")
_HYPOTHESIS: Columns = {"hypothesis": ["conclusion", "sentence_B", "sentence_B_Ja", "sentence2"]}
_LABEL = ["gold_label", "entailment_judgment", "entailment_label", "entailment_label_Ja", "gold"]
# Data sets often have several columns of these kinds, so the first listed one is taken.
_IDS = ("id", "pair_ID", "sentence_pair_id", "uid", "example_id")
_SECTIONS = ("section", "category", "heuristics", "heuristic", "genre")
# Columns that, together, only one corpus has.
_COLUMNS_OF = {
    "jsick": ("sentence_A_Ja", "relatedness_score_Ja"),
    "janli": ("sentence_A_Ja", "heuristics"),
    "sick": ("sentence_A", "relatedness_score"),
    "snli": ("sentence1", "captionID"),
    "jnli": ("sentence1", "yjcaptions_id"),
    "breaking_nli": ("sentence1", "annotator_labels", "category", "pairID"),
    "jamp": ("template_num", "time_format"),
    "folio": ("premises-FOL",),
}
# MED has MultiNLI's columns, and only its genres tell it.
_MED_GENRE = re.compile(r"(?:crowd|paper):.*?(upward|downward|non)_monotone")


class Problem(NamedTuple):
    id: str
    premises: tuple[str, ...]
    hypothesis: str
    label: str | None = None  # one of `LABELS`, `NON_ENTAILMENT`, or `None` without a gold answer
    section: str | None = None
    corpus: str | None = None  # the public corpus that was named, or known by its columns
    axioms: tuple[str, ...] = ()  # lines as `--axioms` has them, for this problem alone
    # For each premise and then the hypothesis: a reading's rank from 1, its type, or None.
    readings: tuple[int | str | None, ...] = ()


def single_spaced(text: str) -> str:
    return " ".join(text.split())


def parse_problem_table(
    text: str,
    source: str,
    labels: LabelNames | None = None,
    formulas: bool = False,
    corpus: str | None = None,
) -> list[Problem]:
    """A problem without an `id` is numbered by its place, from 1.

    With `formulas`, FOLIO's columns of formulas are read in place of its sentences.
    """
    # The tables of SNLI and MultiNLI quote nothing, and some sentences stand in quotation marks.
    quoted = "sentence1_binary_parse" not in text[:4096]
    table = find_table(text, source, _is_header, "premise, hypothesis", quoted)
    corpus = corpus or _recognise(table)
    if formulas and corpus == "folio":
        table = _with_formulas(table)
    columns = {**_HYPOTHESIS, "label": _LABEL}
    # SNLI's problems have the same numbers in each of its layouts, only some of which have ids.
    ids = () if corpus == "snli" else _IDS
    for name, choices in {"id": ids, "section": _SECTIONS}.items():
        if present := [choice for choice in choices if column_key(choice) in table.names]:
            columns[name] = present[:1]
    rows = table.rows(columns)
    names = labels or usual_names((row.cells.get("label", "") for row in rows), corpus)
    meanings: dict[str, str | None] = {}
    problems: list[Problem] = []
    records = zip(rows, _premises(table), _additions(table), strict=True)
    for (place, cells), premises, additions in records:
        label, section = cells.get("label", ""), cells.get("section")
        if not (premises or cells["hypothesis"] or label.strip("-")):  # such as an empty row's id
            continue
        if label not in meanings:
            meanings[label] = read_label(label, f"{source}, {place}", names)
        if corpus == "med" and (genre := _MED_GENRE.match(section or "")):
            section = genre[1]
        number = cells.get("id") or str(len(problems) + 1)
        hypothesis = single_spaced(cells["hypothesis"])
        known = meanings[label], section or None, corpus
        problems.append(Problem(number, premises, hypothesis, *known, *additions))
    return problems


def _is_header(names: list[str]) -> bool:
    return has_columns(_HYPOTHESIS)(names) and any(map(_PREMISE.fullmatch, names))


def _recognise(table: Table) -> str | None:
    for corpus, columns in _COLUMNS_OF.items():
        if all(column_key(column) in table.names for column in columns):
            return corpus
    genre = table.find("genre")
    if genre is not None and any(_MED_GENRE.match(str(row[genre])) for _, row in table.records):
        return "med"
    return None


def _with_formulas(table: Table) -> Table:
    if "conclusionfol" not in table.names:
        raise InputError(f"{table.source}: has formulas of premises, and no column conclusion-FOL")
    renamed = {"premises": "", "conclusion": ""}
    renamed |= {f"{name}fol": name for name in renamed}
    return table._replace(names=[renamed.get(name, name) for name in table.names])


def _premises(table: Table) -> Iterator[tuple[str, ...]]:
    """Those of each record: the unnumbered column first, then the others by their numbers."""
    columns: dict[int, int] = {}
    for index, name in enumerate(table.names):
        if found := _PREMISE.fullmatch(name):
            if (number := int(found[1] or -1)) in columns:
                raise InputError(
                    f"{table.source}, {table.header_place}: two columns stand for "
                    f"premise{found[1] or ''}"
                )
            columns[number] = index
    ordered = [(index, table.names[index] == "premises") for _, index in sorted(columns.items())]
    for place, values in table.records:
        items = (item for index, is_plural in ordered for item in _items(values[index], is_plural))
        texts = (single_spaced(table.text(item, place, "a premise")) for item in items if item)
        yield tuple(filter(None, texts))


def _additions(table: Table) -> Iterator[tuple[tuple[str, ...], tuple[int | str | None, ...]]]:
    """Each record's `added_axioms` and `chosen_readings`, which are lists as `premises` is."""
    of_axioms, of_readings = table.find("added_axioms"), table.find("chosen_readings")

    def texts(place: str, values: list[Any], index: int | None, what: str) -> list[str]:
        items = [] if index is None else _items(values[index], True)
        return [table.text(item, place, what) for item in items]

    for place, values in table.records:
        axioms = texts(place, values, of_axioms, "an axiom")
        chosen = texts(place, values, of_readings, "a reading")
        readings = [int(each) if _RANK.fullmatch(each) else each or None for each in chosen]
        yield tuple(filter(None, axioms)), tuple(readings) if any(chosen) else ()


def _items(value: Any, is_plural: bool) -> list[Any]:
    """A cell of `premises` may be a list, a list as pandas prints it, or a premise a line."""
    if isinstance(value, list):
        return value
    if not (is_plural and isinstance(value, str)):
        return [value]
    if value.startswith(('["', "['")) and not _STRING.sub("", value).strip("[], \n"):
        # An array of NumPy is printed without commas, which Python would read as one string.
        with suppress(SyntaxError, ValueError):
            return [ast.literal_eval(item) for item in _STRING.findall(value)]
    return value.split("\n")


def distinct_sentences(problems: Iterable[Problem]) -> list[str]:
    """In order of first use."""
    every = (text for problem in problems for text in (*problem.premises, problem.hypothesis))
    return list(dict.fromkeys(filter(None, every)))
