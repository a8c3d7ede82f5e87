"""Which writing system a text is in."""

import re

# Kana of either width, and the common kanji.
JAPANESE = re.compile("[\u3040-\u30ff\u4e00-\u9fff\uff66-\uff9f]")
