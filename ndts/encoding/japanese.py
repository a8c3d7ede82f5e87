"""Japanese text as Sudachi's morphemes."""

import re
from functools import cache
from typing import Any, NamedTuple

# Sudachi takes 49,149 bytes at a time.
_MOST_CHARACTERS = 10_000
_COUNT = re.compile("([一二三四五六七八九何数])([人つ匹個片])")
_PLURAL = re.compile("(.+)(たち|達)")
NUMERAL = "名詞-数詞"
_FUNCTIONAL = ("助詞", "助動詞", "補助記号")


class Morpheme(NamedTuple):
    text: str
    lemma: str
    tag: str  # UniDic's part of speech, such as 名詞-普通名詞-サ変可能
    conjugation: str  # such as 五段-カ行, or empty
    form: str  # such as 連用形-一般, or empty

    @property
    def is_functional(self) -> bool:
        return self.tag.startswith(_FUNCTIONAL)


@cache
def _dictionary() -> Any:
    from sudachipy import Dictionary

    return Dictionary()


@cache
def _tags(fields: tuple[str, ...]) -> tuple[str, str, str]:
    *tag, conjugation, form = (field.strip("*") for field in fields)
    return "-".join(filter(None, tag)), conjugation, form


def morphemes(text: str) -> list[Morpheme]:
    """Those of the text, less its spaces.

    >>> [it.text for it in morphemes("猫が 走った。")]
    ['猫', 'が', '走っ', 'た', '。']
    """
    found = []
    for start in range(0, len(text), _MOST_CHARACTERS):
        # A tokenizer is cheap to make, and can't be shared between threads.
        for each in _dictionary().create().tokenize(text[start : start + _MOST_CHARACTERS]):
            lemma = each.dictionary_form() or each.surface()
            found.append(Morpheme(each.surface(), lemma, *_tags(each.part_of_speech())))
    return [each for each in found if each.text.strip()]


def fine_morphemes(text: str) -> list[Morpheme]:
    """Sudachi leaves some counts and plurals whole, and a formula has a name for one part.

    >>> [it.text for it in fine_morphemes("二人の子供たち")]
    ['二', '人', 'の', '子供', 'たち']
    """
    found = []
    for each in morphemes(text):
        count = _COUNT.fullmatch(each.text)
        if fused := count or _PLURAL.fullmatch(each.text):
            tags = NUMERAL if count else each.tag, "接尾辞-名詞的-一般"
            found += [
                Morpheme(it, it, tag, "", "") for it, tag in zip(fused.groups(), tags, strict=True)
            ]
        else:
            found.append(each)
    return found
