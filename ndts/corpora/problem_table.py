"""An inference problem, and tables of them: the user's own, SICK's and JSICK's."""

import unicodedata
from collections.abc import Iterable
from typing import NamedTuple

from ndts.corpora.table import Columns, parse_table
from ndts.errors import InputError

# In the order of the numbers that SNLI's tables give them.
LABELS = ("entailment", "neutral", "contradiction")
_NO_ANSWER = ("", "-", "-1", "undef", "unacceptable", "weakacceptable", "infelicitous")
_LABEL_OF: dict[str, str | None] = {
    **{label: label for label in LABELS},
    **dict(zip(("yes", "unknown", "no"), LABELS, strict=True)),
    **dict.fromkeys(_NO_ANSWER),
}
_NUMBERED = {str(number): label for number, label in enumerate(LABELS)}

_MORE_PREMISES = [f"premise{number}" for number in range(2, 100)]
_OPTIONAL: Columns = {
    "id": ["pair_ID"],
    "label": ["gold_label", "entailment_judgment", "entailment_label", "entailment_label_Ja"],
    "section": [],
    **{name: [] for name in _MORE_PREMISES},
}
_COLUMNS: Columns = {
    "premise": ["premises", "premise1", "sentence_A", "sentence_A_Ja", "sentence1"],
    "hypothesis": ["sentence_B", "sentence_B_Ja", "sentence2"],
}


class Problem(NamedTuple):
    id: str
    premises: tuple[str, ...]
    hypothesis: str
    label: str | None = None  # one of `LABELS`, or `None` without a usable gold answer
    section: str | None = None


def single_spaced(text: str) -> str:
    return " ".join(text.split())


def read_label(text: str, place: str) -> str | None:
    if (key := unicodedata.normalize("NFKC", text).strip(" .").casefold()) not in _LABEL_OF:
        raise InputError(
            f"{place}: the label is {text!r}; write {', '.join(LABELS)}, or - for none"
        )
    return _LABEL_OF[key]


def parse_problem_table(text: str, source: str) -> list[Problem]:
    """A problem without an `id` is numbered by its place, from 1."""
    rows = parse_table(text, source, _COLUMNS, _OPTIONAL)
    # With only 0 and 1, a 1 could as well mean "follows" as SNLI's "neutral".
    is_numbered = any(row.cells.get("label") == "2" for row in rows)
    problems: list[Problem] = []
    for line, cells in rows:
        premises = [cells[name] for name in ("premise", *_MORE_PREMISES) if cells.get(name)]
        label = cells.get("label", "")
        if not (premises or cells["hypothesis"] or label):  # a total, or a numbered empty row
            continue
        label = _NUMBERED.get(label, label) if is_numbered else label
        problems.append(
            Problem(
                cells.get("id") or str(len(problems) + 1),
                tuple(map(single_spaced, premises)),
                single_spaced(cells["hypothesis"]),
                read_label(label, f"{source}, line {line}"),
                cells.get("section") or None,
            )
        )
    return problems


def distinct_sentences(problems: Iterable[Problem]) -> list[str]:
    """In order of first use."""
    every = (text for problem in problems for text in (*problem.premises, problem.hypothesis))
    return list(dict.fromkeys(filter(None, every)))
