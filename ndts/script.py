"""Whether a sentence is Japanese or English."""

import re
from collections.abc import Sequence
from typing import Literal

Language = Literal["en", "ja"]
NAMES = {"en": "English", "ja": "Japanese"}

# Kana of either width, and kanji.
JAPANESE = re.compile("[\u3040-\u30ff\u3400-\u9fff\uff66-\uff9f]")
_ENGLISH_WORD = re.compile(r"(?<= )[a-z']+(?=[ ,.!?]|$)")
_JAPANESE_GRAMMAR = re.compile(r'([A-Za-z0-9)"] ?|[」』])([はがをにのとでもへだ]|から)|。$')


def has_japanese(text: str) -> bool:
    return bool(JAPANESE.search(text))


def is_japanese(sentence: str) -> bool:
    """Either language may quote the other, so the function words decide."""
    if not has_japanese(sentence):
        return False
    return bool(_JAPANESE_GRAMMAR.search(sentence)) or not _ENGLISH_WORD.search(sentence)


def main_language(sentences: Sequence[str]) -> Language:
    """That of most of the sentences. Japanese wins a tie."""
    return "ja" if 2 * sum(map(is_japanese, sentences)) >= len(sentences) else "en"
