"""The tokens of a formula. Each sign's many spellings become one."""

import re

from ndts.width import fold_width

# Signs that only have another shape. Each is one character, so that columns stay right.
_SHAPES = str.maketrans(
    {
        other: sign
        for sign, others in {
            "-": "−–—‐‑‒﹣",
            "¬": "~∼～￢",
            "∧": "⋀",
            "∨": "⋁",
            "⊕": "⊻⨁",
            "→": "⇒⟶⟹⊃⇨➔➝",
            "↔": "⇔⟷⟺≡",
            ",": "、",
            " ": "\u200b\ufeff",
        }.items()
        for other in others
    }
    | {chr(ord(sign) + 0xFEE0): sign for sign in "()[],.:&|^=!<>-_\\"}
)
_SPELLINGS = {
    spelling: sign
    for sign, spellings in {
        "¬": r"\neg \lnot",
        "∧": r"&& /\ \land \wedge",
        "∨": r"|| \/ \lor \vee",
        "⊕": r"\oplus",
        "→": r"--> ==> \to \rightarrow \Rightarrow \implies",
        "↔": r"<--> <==> \leftrightarrow \Leftrightarrow \iff",
        "≠": r"¬= \neq \ne",
        "∀": r"\forall",
        "∃": r"\exists",
        "⊤": r"\top",
        "⊥": r"\bot",
    }.items()
    for spelling in spellings.split()
}
_QUOTED = r'"(?:[^"\\]|\\.)*"?'  # one that is never closed is a token too, so it is scanned once
# The two ranges are Unicode's arrows and mathematical operators.
_LETTER = r'[^\s()\[\],.&^|=!\\<"¬λ\u2190-\u22ff\u27f0-\u27ff-]'
# No group is possessive: Python 3.11.2 loses its place after a lookahead in one.
_LESS = r"<(?!--?>|==?>)"
_WORD = rf"(?:{_LETTER}|{_LESS}){_LETTER}*+(?:{_LESS}{_LETTER}*+)*"
NAME = re.compile(rf"(?!(?:not|and|or|implies|iff)-){_WORD}(?:-(?!>){_WORD})*")
_COMMANDS = "|".join(re.escape(each) for each in _SPELLINGS if each[1:].isalpha())
_TOKEN = re.compile(
    rf"[(),.]|&&?|/\\|{NAME.pattern}|<?(?:--?|==?)>|[=!¬]=|\|\||\\/|(?:{_COMMANDS})\b"
    rf"|{_QUOTED}|[a-z]+|\S"
)
_QUOTED_OR_NOT = re.compile(rf'({_QUOTED})|[^"]+')
# A wave dash also starts the names of Japanese particles, such as 〜と.
_WAVE_AS_NEGATION = re.compile(r"(?<!\w)〜(?=[A-Za-zＡ-Ｚａ-ｚ(¬∀∃ ])")
_BRACKETED_QUANTIFIER = re.compile(r"\(([∀∃] ?[A-Za-z][0-9₀-₉]*)\)")
_COLON = re.compile(r"([∀∃](?:[ ,]*+[A-Za-z][0-9₀-₉]*+(?![A-Za-z])){1,20} *):")
_HAS_OTHER_SHAPE = re.compile(f"[{''.join(map(chr, _SHAPES))}〜:０-ｚ]|\\([∀∃]")
_HAS_LONG_SIGN = re.compile(r"\\|¬=|&&|\|\||-->|==>")


def tokenise(text: str) -> list[str]:
    """
    >>> tokenise("(∀ｘ)(~ｐ（ｘ） ⇒ q(x) && r)")
    ['∀', 'x', '.', '(', '¬', 'p', '(', 'x', ')', '→', 'q', '(', 'x', ')', '∧', 'r', ')']
    """
    text = _reshaped(text)
    tokens: list[str] = _TOKEN.findall(text)
    if _HAS_LONG_SIGN.search(text):
        tokens = [_SPELLINGS.get(token, token) for token in tokens]
    if fold_width(text) != text:
        tokens = [token if token[0] == '"' else fold_width(token) for token in tokens]
    return tokens


def spans(text: str) -> list[tuple[int, int]]:
    """Where each token starts and ends."""
    return [found.span() for found in _TOKEN.finditer(_reshaped(text))]


def is_one_name(text: str) -> bool:
    """Whether the text is a single name, which tokenising leaves as it is."""
    return NAME.fullmatch(text) is not None and fold_width(_reshaped(text)) == text


def _reshaped(text: str) -> str:
    """A text of the same length, with one shape for each sign outside quoted names."""
    if not _HAS_OTHER_SHAPE.search(text):
        return text
    return _QUOTED_OR_NOT.sub(lambda found: found[1] or _reshaped_part(found[0]), text)


def _reshaped_part(text: str) -> str:
    text = _WAVE_AS_NEGATION.sub("¬", text.translate(_SHAPES))
    if len(narrow := fold_width(text)) == len(text):
        text = narrow
    return _COLON.sub(r"\1,", _BRACKETED_QUANTIFIER.sub(r" \1.", text))
