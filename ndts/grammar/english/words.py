"""From spaCy's tokens to the words that the chart combines."""

from collections.abc import Sequence
from dataclasses import dataclass

from ndts.grammar.analysis import Token

_SEPARATORS = (",", ";", ":", ".", "!", "-", "--", "/", "–", "—")


@dataclass(slots=True)
class Word:
    """A token, or several that hyphens join, with the quotes and brackets around it."""

    text: str
    key: str
    tag: str
    lemma: str
    readings: Sequence[tuple[str, str, float]]
    tokens: list[int]
    head: int = -1  # the word that spaCy attaches it to


def read_words(tokens: Sequence[Token]) -> list[Word]:
    words: list[Word] = []
    opening, is_joined = "", False
    last = max((i for i, token in enumerate(tokens) if _is_word(token)), default=-1)
    for index, token in enumerate(tokens):
        key = token.text.strip().lower().replace("’", "'")
        is_hyphen = token.text == "-" and bool(words) and not words[-1].text[-1].isspace()
        if is_hyphen or (is_joined and _is_word(token)):
            word = words[-1]
            readings = [(tag, word.key + lemma, cost) for tag, lemma, cost in token.readings]
            word.text, word.key = word.text + token.text, word.key + key
            word.readings = [*readings, ("JJ", word.key, 0.5), ("NN", word.key, 2.0)]
            word.tag = token.tag if token.tag.startswith("NN") else "JJ"
            word.tokens.append(index)
        elif _is_word(token) or (words and key in _SEPARATORS and index < last):
            if key in _SEPARATORS and words[-1].key == ",":
                words[-1].text += token.text
                continue
            key = "," if key in _SEPARATORS else key
            words.append(
                Word(opening + token.text, key, token.tag, token.lemma, token.readings, [index])
            )
            opening = ""
        elif words:
            words[-1].text += token.text
        else:
            opening += token.text
        is_joined = is_hyphen
    owner = {index: number for number, word in enumerate(words) for index in word.tokens}
    for number, word in enumerate(words):
        heads = [owner.get(tokens[index].head, number) for index in word.tokens]
        word.head = next((head for head in heads if head != number), -1)
    return words


def _is_word(token: Token) -> bool:
    text = token.text.strip()
    return any(map(str.isalnum, text)) or text in ("&", "%", "$") or token.tag == "POS"


def is_designation(word: Word) -> bool:
    """A model's name, such as `XR-7`, which names one thing even after `the`."""
    text = word.text.strip(" .,;!?")
    return text.isupper() and sum(map(str.isalpha, text)) > 1 and not text.isalpha()
