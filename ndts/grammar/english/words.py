"""From spaCy's tokens to the words that the chart combines."""

from collections.abc import Sequence
from dataclasses import dataclass

from ndts.grammar.analysis import Token
from ndts.grammar.english.dates import date_at, may_have_date
from ndts.grammar.english.numbers import CURRENCIES, spoken_numbers
from ndts.grammar.english.tagging import UNKNOWN, is_uncased
from ndts.grammar.lexicon import Lexicon

COMMA, STOP, QUOTED = ",", ".", '"'
ASIDE, DATE = "ASIDE", "DATE"  # tags

_MARKS = {
    **dict.fromkeys((",", ":", "-", "--", "–", "—", "(", ")", "[", "]", "...", "…"), COMMA),
    **dict.fromkeys((".", ";", "!"), STOP),
}
_SYMBOLS = {"&": "and", "%": "percent", "/": "or", "and/or": "or", "?": "?", "+": "plus"}
_ABBREVIATIONS = ("ca", "no", "vs", "etc", "approx")
_CONTRACTED = {"n't": "not", "nt": "not", "ca": "can", "wo": "will", "sha": "shall", "ai": "is"}
_CLITICS = ("s", "m", "re", "ve", "ll", "d")
# A parenthesis of such words alone can't hedge or deny its sentence.
_ASIDE_TAGS = ("NN", "CD", "JJ", "IN", "DT", "PO", "SY", "$", ",", ":", "FW", "XX", "LS")


@dataclass(slots=True)
class Word:
    """A token, or several that make one unit, with the quotation marks around it."""

    text: str
    key: str
    tag: str
    lemma: str
    readings: Sequence[tuple[str, str, float]]
    tokens: list[int]
    is_known: bool = True  # to the dictionary
    is_capitalised: bool = False  # where that says something
    quotation: int = 0  # the number of the one that it is in
    head: int = -1  # the word that spaCy attaches it to
    dependency: str = ""


def read_words(tokens: Sequence[Token], lexicon: Lexicon) -> list[Word]:
    words = _join_tokens(tokens, lexicon)
    words = _restore_apostrophes(words, lexicon)
    words = _join_numbers(_join_dates(words, lexicon), lexicon)
    words = _settle_marks(_join_asides(words, lexicon))
    if "captions" not in lexicon.conventions:
        words = _mark_quoted_sentences(words)
    owner = {index: number for number, word in enumerate(words) for index in word.tokens}
    for number, word in enumerate(words):
        for index in word.tokens:
            if (head := owner.get(tokens[index].head, number)) != number:
                word.head, word.dependency = head, tokens[index].dependency
                break
    return words


def is_designation(word: Word) -> bool:
    """Whether it is a model's name such as `XR-7`, which names one thing even after `the`."""
    text = word.text.strip(" .,;!?")
    return text.isupper() and len(text) > 2 and not text.isalpha()


def _join_tokens(tokens: Sequence[Token], lexicon: Lexicon) -> list[Word]:
    """Hyphens join their neighbours, and a mark that means nothing goes with the word before."""
    words: list[Word] = []
    is_cased = not is_uncased("".join(token.text for token in tokens))
    opening, is_joined, quotes = "", False, 0
    for index, token in enumerate(tokens):
        key, is_attached = token.norm, bool(words) and not words[-1].text[-1].isspace()
        is_word = any(map(str.isalnum, key)) or token.tag == "POS"
        is_hyphen = token.text == "-" and is_attached and words[-1].key not in _MARKS
        if key == '"' or (key == "'" and _is_quotation_mark(tokens, index, quotes)):
            quotes, is_word = quotes + 1, False
        if key == "." and is_attached and _is_abbreviation(tokens, index):
            words[-1].text += token.text
            words[-1].key += "." * (words[-1].key == "no")
        elif is_hyphen and words[-1].key in lexicon.word_class("scoping prefixes"):  # ex-wife
            words[-1].text += token.text
            words[-1].tag, words[-1].readings, is_hyphen = "JJ", [("JJ", words[-1].key, 0.0)], False
        elif is_hyphen or (is_joined and is_word):
            _hyphenate(words[-1], token, index, lexicon)
        elif is_word or key in _MARKS or key in _SYMBOLS or key in CURRENCIES:
            word = Word(
                opening + token.text,
                _plain(tokens, index, is_attached),
                token.tag,
                token.lemma,
                token.readings,
                [index],
                token.inflection != UNKNOWN,
                is_cased and token.text[0].isupper(),
                quotes if quotes % 2 else 0,
            )
            words.append(word)
            opening = ""
        elif words:
            words[-1].text += token.text
        else:
            opening += token.text
        is_joined = is_hyphen
    return words


def _is_abbreviation(tokens: Sequence[Token], stop: int) -> bool:
    following = tokens[stop + 1].text if stop + 1 < len(tokens) else ""
    word = tokens[stop - 1].norm
    return word in _ABBREVIATIONS and (following[:1].isdigit() or following[:1].islower())


def _is_quotation_mark(tokens: Sequence[Token], index: int, quotes: int) -> bool:
    """Whether a single mark is a quotation mark, and not the apostrophe of `dogs'`."""
    before = tokens[index - 1].text if index else " "
    return before[-1].isspace() or (quotes % 2 == 1 and before[-1] not in "sS")


def _plain(tokens: Sequence[Token], index: int, is_attached: bool) -> str:
    key = tokens[index].norm
    following = tokens[index + 1].norm if index + 1 < len(tokens) else ""
    if key in ("n't", "nt") or (key in _CONTRACTED and following in ("n't", "nt")):
        return _CONTRACTED[key]
    if key in _CLITICS and is_attached and tokens[index - 1].norm.isalpha():
        return "'" + key
    return _SYMBOLS.get(key, key)


def _hyphenate(word: Word, token: Token, index: int, lexicon: Lexicon) -> None:
    is_verb = word.key[:-1] in lexicon.word_class("verb prefixes")
    readings = [
        (tag, word.key + lemma, cost + 2 * (tag[:2] == "VB" and not is_verb))
        for tag, lemma, cost in token.readings
    ]
    word.text, word.key = word.text + token.text, word.key + token.norm
    word.readings = [*readings, ("JJ", word.key, 0.5), ("NN", word.key, 2.0)]
    is_number = token.tag == "CD" and word.key[0].isdigit()
    word.tag = token.tag if token.tag[:2] == "NN" or is_number else "JJ"
    word.lemma, word.is_known = word.key, True
    word.tokens.append(index)


def _restore_apostrophes(words: list[Word], lexicon: Lexicon) -> list[Word]:
    """Restore the apostrophe of `Kims dog`, `the mans hat` and `its raining`."""
    names, irregular = lexicon.word_class("personal name"), lexicon.word_class("no plural in -s")
    restored = []
    for word, following in zip(words, [*words[1:], None], strict=False):
        restored.append(word)
        if not word.key.endswith("s") or not following or not word.text.rstrip()[-1].isalpha():
            continue
        stem = word.key[:-1]
        is_name = stem in names and word.key not in names and word.tag != "VBZ"
        is_owner = stem in irregular or (is_name and (word.is_capitalised or not word.is_known))
        is_contraction = stem == "it" and not any(
            each.tag in ("VBZ", "VBP", "VBD", "MD") for each in words if each is not word
        )
        is_owner &= not word.text.isupper() or following.text.isupper()  # an acronym
        if is_contraction or (is_owner and following.tag.startswith(("NN", "JJ"))):
            cut = len(word.text.rstrip()) - 1
            restored.append(Word(word.text[cut:], "'s", "POS", "'s", (), []))
            word.tag = "PRP" if is_contraction else "NNP" if is_name else "NN"
            word.text, word.key, word.lemma = word.text[:cut], stem, stem
            word.readings = [(word.tag, stem, 0.0)]
    return restored


def _join_dates(words: list[Word], lexicon: Lexicon) -> list[Word]:
    """`3 May 2019` and `May 3rd, 2019` are one name."""
    keys = [word.key for word in words]
    if not may_have_date(keys):
        return words
    joined, at = [], 0
    while at < len(words):
        length, name = date_at(keys, at, lexicon) or (1, "")
        parts = words[at : at + length]
        months = [each for each in parts if each.key in lexicon.word_class("months")]
        is_date = name and not any(each.tag.startswith(("MD", "VB")) for each in months)
        joined.append(_joined(parts, name, DATE) if is_date else words[at])
        at += length if is_date else 1
    return joined


def _join_numbers(words: list[Word], lexicon: Lexicon) -> list[Word]:
    """`two hundred` is one numeral, and `$5` is read as it is spoken."""
    keys, tags = [word.key for word in words], [word.tag for word in words]
    for start, end, key, tag in spoken_numbers(keys, tags, lexicon.word_class("unit noun"))[::-1]:
        words[start:end] = [_joined(words[start:end], key, tag)]
    return words


def _join_asides(words: list[Word], lexicon: Lexicon) -> list[Word]:
    """A parenthesis that only glosses its neighbour is one word. Other brackets are commas."""
    joined: list[Word] = []
    opened = None
    for word in words:
        joined.append(word)
        if word.key in ("(", "["):
            opened = len(joined) - 1
        elif word.key in (")", "]") and opened is not None:
            inside = [each for each in joined[opened + 1 : -1] if each.key not in _MARKS]
            if inside and all(_is_gloss(each, lexicon) for each in inside):
                key = "(" + "_".join(each.key for each in inside) + ")"
                joined[opened:] = [_joined(joined[opened:], key, ASIDE)]
            opened = None
    return joined


def _is_gloss(word: Word, lexicon: Lexicon) -> bool:
    if word.key in lexicon.word_class("glossing words"):
        return True
    listed = lexicon.listed.get(word.key, ())
    is_operator = any(lexicon.templates[template].is_operator for template, _ in listed)
    is_doubt = word.key in lexicon.word_class("doubting")
    is_plain = word.key in ("a", "an", "the", "of", "in", "to") or not (is_operator or is_doubt)
    return is_plain and word.tag.startswith((*_ASIDE_TAGS, DATE))


def _settle_marks(words: list[Word]) -> list[Word]:
    """A run of marks is one comma or stop, and those around the sentence mean nothing."""
    settled: list[Word] = []
    opening = ""
    for word in words:
        is_label = word.tag == ASIDE and not settled and word is not words[-1]  # (a), [1]
        if word.key not in _MARKS and not is_label:
            if word.key == "or" and settled and settled[-1].key == STOP:  # It rains. Or it snows.
                settled[-1].key = COMMA
            word.text, opening = opening + word.text, ""
            settled.append(word)
        elif not settled:
            opening += word.text
        elif settled[-1].key in (COMMA, STOP):
            settled[-1].text += word.text
            settled[-1].key = max(settled[-1].key, _MARKS[word.key])
        else:
            word.key, word.tag, word.readings = _MARKS[word.key], ",", ()
            settled.append(word)
    if len(settled) > 1 and settled[-1].key in (COMMA, STOP):
        last = settled.pop()
        settled[-1].text += last.text
    return settled


def _mark_quoted_sentences(words: list[Word]) -> list[Word]:
    """A sentence that is all quotation gets a last, silent word, since someone only said it."""
    marked: list[Word] = []
    first = 0
    for at, word in enumerate(words):
        marked.append(word)
        if word.key == STOP and not (
            at + 1 < len(words) and words[at + 1].quotation == word.quotation > 0
        ):
            first = at + 1
        elif word.quotation == words[first].quotation > 0 and _closes(words, at + 1):
            marked.append(_joined([], QUOTED, "."))
    return marked


def _closes(words: list[Word], stop: int) -> bool:
    if stop == len(words):
        return True
    return words[stop].key == STOP and words[stop + 1].quotation != words[stop - 1].quotation


def _joined(words: Sequence[Word], key: str, tag: str) -> Word:
    text = "".join(word.text for word in words)
    tokens = [index for word in words for index in word.tokens]
    quotation = words[0].quotation if words else 0
    return Word(text, key, tag, key, [(tag, key, 0.0)], tokens, quotation=quotation)
