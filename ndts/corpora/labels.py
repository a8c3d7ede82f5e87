"""Gold labels, in the words and numbers that data sets use for them."""

import re
import unicodedata
from collections.abc import Iterable, Mapping

from ndts.errors import InputError

# In the order of the numbers that SNLI's tables give them.
LABELS = ("entailment", "neutral", "contradiction")
NON_ENTAILMENT = "non-entailment"  # of a two-way data set: neutral or contradiction

# What each of a file's own labels means; `None` for no answer.
LabelNames = Mapping[str, str | None]

_WORDS: LabelNames = {
    word: label
    for label, words in {
        "entailment": "entailment entails entailed e yes 含意",
        "neutral": "neutral n unknown uncertain 中立",
        "contradiction": "contradiction contradicts c no 矛盾",
        NON_ENTAILMENT: "nonentailment notentailment noentailment notentailed 非含意",
        None: " - -1 nan na n/a #n/a null undef unacceptable weakacceptable infelicitous",
    }.items()
    for word in words.split(" ")
}
_NUMBERS = {str(number): label for number, label in enumerate(LABELS)}
_TRUTH_VALUES = {"true": "entailment", "false": "contradiction"}
_WHOLE_NUMBER = re.compile(r"(-?\d+)\.0*")


def agrees(gold: str, answer: str) -> bool:
    """Whether an answer, which is one of `LABELS`, is right."""
    return gold == answer or (gold == NON_ENTAILMENT and answer != "entailment")


def label_names(given: str | Mapping[str, str]) -> LabelNames:
    """What users say of their labels: those of 0, 1 and so on, or pairs of a value and a label.

    >>> label_names("non-entailment,entailment") == label_names("1=entailment, 0=not_entailment")
    True
    """
    if isinstance(given, str):
        entries = [entry.rpartition("=") for entry in given.split(",")]
        pairs = [(value or str(number), label) for number, (value, _, label) in enumerate(entries)]
    else:
        pairs = [(str(value), label) for value, label in given.items()]
    names = {_key(value): read_label(label, "--labels") for value, label in pairs}
    if len(names) < len(pairs):
        raise InputError("--labels: a value is named twice")
    return names


def usual_names(values: Iterable[str], corpus: str | None = None) -> LabelNames:
    """What numbers and truth values mean, where the file shows that it has three classes.

    With two, 1 may be "follows" or SNLI's "neutral", and false a contradiction or only no proof.
    """
    keys = set(map(_key, set(values)))
    names: dict[str, str | None] = {}
    if corpus == "snli" or ("2" in keys and corpus is None):
        names |= _NUMBERS
    if corpus == "folio" or keys & {"unknown", "uncertain", "neutral"}:
        names |= _TRUTH_VALUES
    if corpus == "med":
        names["neutral"] = NON_ENTAILMENT
    return names


def read_label(text: str, place: str, names: LabelNames | None = None) -> str | None:
    key = _key(text)
    if names and key in names:
        return names[key]
    if key in _WORDS:
        return _WORDS[key]
    if place == "--labels" or not (key.isdigit() or key in _TRUTH_VALUES):
        raise InputError(
            f"{place}: the label is {text!r}; write {', '.join(LABELS)}, {NON_ENTAILMENT}, "
            "or - for none, or name yours as in --labels good=entailment,bad=contradiction"
        )
    true, false = ("1", "0") if key.isdigit() else ("true", "false")
    raise InputError(
        f"{place}: the label is {text!r}, and data sets differ in what that means; name the "
        f"labels, as in --labels {true}=entailment,{false}={NON_ENTAILMENT}"
    )


def _key(text: str) -> str:
    key = unicodedata.normalize("NFKC", text).strip().casefold().replace("−", "-")
    if number := _WHOLE_NUMBER.fullmatch(key):
        return number[1]
    return key[:1] + re.sub(r"[\s_-]", "", key[1:].rstrip("."))
