"""One spelling for characters that differ only in how they are stored or how wide they are."""

import re
import unicodedata

_WIDTH_VARIANTS = re.compile("[\u3000\uff01-\uffee]+")


def fold_width(text: str) -> str:
    """Compose characters, and give each its usual width. Unlike NFKC, this keeps `10²` and `½`.

    >>> fold_width("ﾊﾟﾝとＣＤ、10²")
    'パンとCD、10²'
    """
    folded = _WIDTH_VARIANTS.sub(lambda run: unicodedata.normalize("NFKC", run[0]), text)
    return unicodedata.normalize("NFC", folded)
