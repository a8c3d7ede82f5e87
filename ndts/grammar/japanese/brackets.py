"""Take brackets out of a sentence's tokens, keeping what they say and where they were."""

import re
from collections.abc import Container, Sequence
from typing import NamedTuple

from ndts.grammar.analysis import Token
from ndts.grammar.japanese import morphology as tags

_CLOSING = dict(zip("(「『“〈《【[〔", ")」』”〉》】]〕", strict=True))
_PARENTHESES, _TITLES = "([〔", "『〈《【"
_READING = re.compile(r"(.+)\(.+\)")  # Sudachi keeps a word's pronunciation in its token
TITLE = "名詞-固有名詞-題名"  # our own tag


class Unbracketed(NamedTuple):
    """For each token that is left: how it is spelt with the brackets beside it, and so on."""

    tokens: list[Token]
    spellings: list[str]
    notes: list[str]  # the parenthesis after it
    quotations: list[int]  # a number for the innermost brackets that it is in
    outside: list[int]  # the same, once the brackets after it are closed


def unbracket(tokens: Sequence[Token], quotatives: Container[str]) -> Unbracketed:
    """`quotatives` are the particles before which a clause in brackets is a quotation."""
    closing = _pair(tokens)
    result = Unbracketed([], [], [], [], [])
    kept: dict[int, int] = {}
    open_ends, before, index = [0], "", 0
    while index < len(tokens):
        token, end = tokens[index], closing.get(index, index)
        whole = "".join(each.text for each in tokens[index : end + 1])
        is_note = token.text in _PARENTHESES and end > index and bool(result.tokens)
        if is_note:
            result.spellings[-1] += before + whole
            result.notes[-1] += whole[1:-1].strip()
            before, index = "", end
        elif end > index and not _is_title(tokens, index, end, quotatives):
            open_ends.append(end)
            before += token.text
        elif result.tokens and (_is_closing(tokens, index, open_ends[-1]) or token.tag == "空白"):
            result.spellings[-1] += before + token.text
            before = ""
            if index == open_ends[-1]:
                open_ends.pop()
                result.outside[-1] = open_ends[-1]
        elif end == index and token.tag in ("補助記号-括弧開", "空白"):
            before += token.text
        else:
            if end > index:
                heads = [t.head for t in tokens[index:end] if not index <= t.head <= end]
                name = whole[1:-1].strip()
                token = Token(name, name, name, "PROPN", TITLE, "", "", max(heads, default=index))
            elif reading := _READING.fullmatch(token.text):
                token = token._replace(text=reading[1])
            kept.update(dict.fromkeys(range(index, end + 1), len(result.tokens)))
            entries = token, before + whole, "", open_ends[-1], open_ends[-1]
            for column, entry in zip(result, entries, strict=True):
                column.append(entry)  # type: ignore[attr-defined]
            before, index = "", end
        index += 1
    if result.spellings:
        result.spellings[-1] += before
    if len(result.tokens) < len(tokens):
        result.tokens[:] = [t._replace(head=_kept_head(t, tokens, kept)) for t in result.tokens]
    return result


def _pair(tokens: Sequence[Token]) -> dict[int, int]:
    """Where each opening bracket is closed, if there is a word in between."""
    closing, pending = {}, []
    for index, token in enumerate(tokens):
        if token.text in _CLOSING:
            pending.append(index)
        elif pending and token.text == _CLOSING[tokens[pending[-1]].text]:
            closing[pending.pop()] = index
    return {
        start: end
        for start, end in closing.items()
        if tokens[start].text in _PARENTHESES or any(map(tags.is_content, tokens[start:end]))
    }


def _is_closing(tokens: Sequence[Token], index: int, end: int) -> bool:
    token = tokens[index]
    is_last_stop = index + 1 == end and token.tag == "補助記号-句点" and token.text != "?"
    return index == end or is_last_stop or token.tag == "補助記号-括弧閉"


def _is_title(tokens: Sequence[Token], start: int, end: int, quotatives: Container[str]) -> bool:
    """Whether the words in brackets are mentioned as a name, rather than used."""
    inner = [each for each in tokens[start + 1 : end] if not tags.is_punctuation(each)]
    if not inner:
        return False
    if tokens[start].text in _TITLES:
        return True
    is_clause = bool(inner[-1].inflection) or tags.is_particle(inner[-1])
    following = tokens[min(end + 1, len(tokens) - 1)]
    return is_clause and tags.is_particle(following) and following.text not in quotatives


def _kept_head(token: Token, tokens: Sequence[Token], kept: dict[int, int]) -> int:
    head = token.head
    while head not in kept and tokens[head].head != head:
        head = tokens[head].head
    return kept.get(head, -1)
