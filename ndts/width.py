"""One spelling for the characters that Japanese text has in two widths."""

import re
import unicodedata

_OTHER_WIDTH = re.compile("[０-９Ａ-Ｚａ-ｚ｡-ﾟ]+")


def fold_width(text: str) -> str:
    """Letters and digits in half width, kana in full width, and voicing marks composed.

    Unlike NFKC, it leaves full-width signs, subscripts and the like: `＃` starts the names that
    the grammars and lightblue reserve.

    >>> fold_width("ﾊﾟﾝとＣＤ３枚、＃x₁")
    'パンとCD3枚、＃x₁'
    """
    if text.isascii():
        return text
    folded = _OTHER_WIDTH.sub(lambda found: unicodedata.normalize("NFKC", found[0]), text)
    return unicodedata.normalize("NFC", folded)
