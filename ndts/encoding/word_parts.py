"""What a name is made of, so that a new name can be understood from known parts."""

import re
from functools import cache
from typing import Any

from ndts.script import has_japanese

MAX_PIECES = 8
_LONGEST = 200
_NUMBERED_SENSE = re.compile(r"__(.+)_\d+")
_WORDS = re.compile(r"[^\W_]+")
_KANJI = re.compile(r"[一-鿿]")
_FUNCTIONAL = ("助詞", "助動詞", "補助記号", "空白")


def phrase(name: str) -> str:
    """A name as text. `ice_cream` and WN11's `__ice_cream_1` are both `ice cream`."""
    numbered = _NUMBERED_SENSE.fullmatch(name)
    return (numbered[1] if numbered else name)[:_LONGEST].replace("_", " ").strip()


def spaced_words(text: str) -> list[str]:
    return _WORDS.findall(text)


def pieces(name: str) -> list[str]:
    """A name's subword features: its endings, which mark its head, and then its words or kanji."""
    text = phrase(name).lower()
    if has_japanese(text):
        stem = text.removesuffix("する").removesuffix("な")
        found = [f"{stem[-1:]}>", f"{text[-2:]}>", *_KANJI.findall(text)[::-1]]
    else:
        words = spaced_words(text) or [text]
        found = [f"{text[-3:]}>", f"{words[-1]}>", f"<{words[0]}", *words[::-1]]
    return list(dict.fromkeys(found))[:MAX_PIECES]


def japanese_units(text: str) -> list[tuple[str, list[str]]]:
    """Sudachi's long units, each with its short ones, normalised. する and な are left out."""
    from sudachipy import SplitMode

    def content(morphemes: Any) -> list[Any]:
        found = [m for m in morphemes if m.part_of_speech()[0] not in _FUNCTIONAL]
        return [m for m in found if m.normalized_form() != "為る"] or found or list(morphemes)

    return [
        (
            unit.normalized_form(),
            [m.normalized_form() for m in content(unit.split(SplitMode.A, add_single=True))],
        )
        for unit in content(_sudachi().tokenize(text, SplitMode.C))
    ]


def spelling_class(name: str) -> str:
    """A key that is equal for spelling variants: りんご and 林檎, or ice_cream and ice-cream."""
    text = phrase(name).lower()
    if has_japanese(text):
        return "".join(form for form, _ in japanese_units(text))
    return "".join(spaced_words(text))


@cache
def _sudachi() -> Any:
    from sudachipy import Dictionary

    return Dictionary().create()
