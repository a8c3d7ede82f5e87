"""What a run of nouns is: a name, a pronoun, or a head noun with what modifies it."""

import re
from collections.abc import Sequence
from itertools import takewhile

from ndts.grammar.analysis import Token
from ndts.grammar.japanese import morphology as tags
from ndts.grammar.japanese.brackets import TITLE
from ndts.grammar.japanese.cursor import Cursor
from ndts.grammar.japanese.expressions import Position
from ndts.grammar.japanese.numerals import BOUNDS
from ndts.grammar.japanese.phrases import OPERATOR_MARK, PERSON, Phrase, Word

ADJECTIVE_ENDING = "な"  # keeps the name of an adjectival noun apart from the noun's
_TWO_KANJI = re.compile("[\u4e00-\u9fff]{2}")
_ACRONYM = re.compile("[A-Z][A-Z0-9-]{3,}")  # shorter ones are often common nouns: CD, SUV
_FUSED_PREFIX = re.compile("(.)[ァ-ー]")  # one morpheme to Sudachi, with a loan word
_RULER = re.compile("[ァ-ー・=]{2,}[0-9]+世")
_NAME_JOINERS = "・="


def read_noun(cursor: Cursor, start: int) -> Phrase:
    end, last = cursor.position, cursor.previous
    text, spelt = cursor.text(start, end), cursor.spelling(start, end)
    if cursor.is_a(text, "all of them"):
        is_people = cursor.is_a(text, "all people")
        stem = Word("noun", PERSON, spelt) if is_people else Word("anything", "", spelt, text)
        stem.feature, stem.expression = "every", text
        return Phrase("noun", stem, last, is_agent=is_people)
    phrase = _name(cursor, start) or _common_noun(cursor, start)
    phrase.stem.text = spelt
    phrase.is_time = phrase.kind == "noun" and _is_time(cursor, text, last)
    phrase.is_rank = _is_rank(cursor, start)
    return phrase


def is_agent_noun(cursor: Cursor, name: str) -> bool:
    return cursor.ends_as(name, "agent ending") and not cursor.is_a(name, "not an agent")


def _name(cursor: Cursor, start: int) -> Phrase | None:
    end, last = cursor.position, cursor.previous
    text, tokens = cursor.text(start, end), cursor.tokens[start:end]
    proper = list(map(tags.is_proper, tokens))
    if kind := _kind_before(cursor, tokens):
        stem = Word("name", text.removeprefix(kind), rules=[("title", kind)])
        return Phrase("name", stem, last, is_agent=is_agent_noun(cursor, kind))
    if cursor.is_a(text, "indexical") or _is_name(tokens, text):
        is_person = any("人名" in each.tag for each in tokens) and "地名" not in last.tag
        is_agent = "地名" not in last.tag and last.tag not in ("名詞-固有名詞-一般", TITLE)
        return Phrase(
            "name", Word("name", text), last, is_agent=is_agent or is_person or text.isascii()
        )
    if cursor.is_a(text, "anaphor") or tags.is_pronoun(tokens[0]):
        is_agent = not cursor.is_a(tokens[0].text, "pronoun of things")
        return Phrase("pronoun", Word("pronoun", text), last, is_agent=is_agent)
    if len(tokens) < 2:
        return None
    if all(proper[:-1]) and cursor.is_a(last.text, "name ending"):
        stem = Word("name", text, rules=[("title", last.text)])
        return Phrase("name", stem, last, is_agent=cursor.is_a(last.text, "company ending"))
    # What stands in brackets after a noun is that thing's name.
    quotations = cursor.brackets.quotations[start:end]
    first = start + quotations.index(quotations[-1]) if quotations[-1] else start
    if last.tag == TITLE or first > start:
        first = end - 1 if last.tag == TITLE else first
        stem = Word("name", cursor.text(first, end), rules=[("title", cursor.text(start, first))])
        return Phrase("name", stem, last)
    if cursor.is_a(last.text, "title") and all(
        "人名" in each.tag or (tags.is_proper(each) and "地名" not in each.tag)
        for each in tokens[:-1]
    ):
        name, title = cursor.text(start, end - 1), last.text
    elif proper[-1] and is_agent_noun(
        cursor, title := cursor.text(start, start + proper.index(True))
    ):
        name = text.removeprefix(title)
    else:
        return None
    return Phrase("name", Word("name", name, rules=[("title", title)]), last, is_agent=True)


def _kind_before(cursor: Cursor, tokens: Sequence[Token]) -> str:
    """The common noun before a foreign name, as in `the capital Oslo`."""
    name = list(takewhile(lambda token: tags.is_foreign(token.text), reversed(tokens)))
    kind = "".join(each.text for each in tokens[: len(tokens) - len(name)])
    is_name = any(tags.is_proper(each) or each.pos == "PROPN" for each in name)
    is_kind = cursor.ends_as(kind, "kind ending") or is_agent_noun(cursor, kind)
    is_native = len(kind) > 1 and not tags.is_proper(tokens[-len(name) - 1])
    return kind if is_name and is_kind and is_native else ""


def _is_name(tokens: Sequence[Token], text: str) -> bool:
    proper = list(map(tags.is_proper, tokens))
    is_joined = any(joiner in text for joiner in _NAME_JOINERS) and any(proper)
    is_foreign = is_joined and (proper[-1] or tags.is_foreign(tokens[-1].text))
    # In some contexts Sudachi takes a short given name for a common noun, and GiNZA does not.
    is_given = len(tokens) == 1 and tokens[0].pos == "PROPN" and _TWO_KANJI.fullmatch(text)
    is_given_name = bool(is_given) and not text[0].isnumeric()
    is_ruler = _RULER.fullmatch(text) is not None
    return (
        is_ruler
        or all(proper)
        or is_foreign
        or is_given_name
        or _ACRONYM.fullmatch(text) is not None
    )


def _common_noun(cursor: Cursor, start: int) -> Phrase:
    end, last = cursor.position, cursor.previous
    stem = Word("noun")
    prefixes = [
        i for i in range(start, end - 1) if cursor.is_a(cursor.at(i).text, "nonsubsective prefix")
    ]
    if prefixes == [start] and end == start + 2 and len(last.text) == 1:
        prefixes = []  # the two are one word
    first = prefixes[-1] + 1 if prefixes else start
    if cursor.is_a(cursor.at(first).text, "whole prefix") and first + 1 < end:
        rest = cursor.text(first + 1, end)
        if len(rest) > 1 and is_agent_noun(cursor, rest):
            stem.feature, first = "every", first + 1
    head = end - 1
    while head > first and _is_one_word(cursor.at(head - 1), cursor.at(head)):
        head -= 1
    is_short = len(cursor.at(head).text) == 1 and not tags.is_prefix(cursor.at(head))
    if is_short and head > first and end - head > 1 and _stands_alone(cursor.at(head + 1)):
        head += 1  # a morpheme of one character ends the word before it
    if head > first and cursor.member_at(head, *BOUNDS)[1] == end:
        head -= 1
    stem.name = cursor.text(head, end)
    _read_number_of(cursor, stem)
    if cursor.is_a(stem.name[:1], "rank prefix") and cursor.is_a(stem.name[1:], "title"):
        stem.rules.append(("prefix", OPERATOR_MARK + stem.name[0]))
        stem.name = stem.name[1:]
    if head > first:
        stem.rules.append(_modifier(cursor, first, head))
    if (
        not prefixes
        and head > first
        and (fused := _FUSED_PREFIX.match(cursor.at(start).text))
        and cursor.is_a(fused[1], "nonsubsective prefix")
    ):
        stem.rules.append(("prefix", OPERATOR_MARK + fused[1]))
    if prefixes:
        stem.rules.append(("prefix", OPERATOR_MARK + cursor.at(prefixes[-1]).text))
        if prefixes[-1] > start:
            stem.rules.append(_modifier(cursor, start, prefixes[-1]))
    is_agent = is_agent_noun(cursor, stem.name) and not tags.is_verbal_noun(last)
    is_agent |= tags.seems_agent(last) and not cursor.is_a(stem.name, "not an agent")
    return Phrase("noun", stem, last, is_agent=is_agent)


def _read_number_of(cursor: Cursor, stem: Word) -> None:
    """Split off a plural or universal affix that Sudachi has left in the morpheme."""
    classes, name = cursor.lexicon.classes, stem.name
    for kind, feature in ("plural ending", ""), ("whole ending", "every"):
        for ending in classes[kind]:
            noun = name.removesuffix(ending)
            if noun != name and (is_agent_noun(cursor, noun) or (feature and len(noun) > 1)):
                stem.name, stem.feature = noun, feature or stem.feature
    is_body = 2 < len(name) < 5 and cursor.ends_as(name, "member ending")
    if is_body and cursor.is_a(name[0], "whole prefix"):
        stem.name, stem.feature = name[1:], "every"


def _modifier(cursor: Cursor, start: int, end: int) -> tuple[str, str]:
    text, last = cursor.text(start, end), cursor.at(end - 1)
    if _is_rank(cursor, start, end):
        return "rank", text
    if tags.is_adjectival_noun(last) or is_relational(cursor, last):
        return "adjective-in-compound", text + ADJECTIVE_ENDING
    is_name = all(map(tags.is_proper, cursor.tokens[start:end]))
    return "name-in-compound" if is_name else "compound", text


def is_relational(cursor: Cursor, token: Token) -> bool:
    is_long = len(token.text) > 2 or tags.is_suffix(token)
    return is_long and cursor.is_a(token.text[-1:], "relational ending")


def _is_one_word(left: Token, right: Token) -> bool:
    """Whether two morphemes make one word, rather than a modifier and its head."""
    if tags.is_suffix(right) or len(right.text) == 1 or tags.is_proper(right):
        return True
    if not (tags.is_nominal(left) and tags.is_nominal(right)) or tags.is_numeral(left):
        return True
    if len(left.text) == 1 and not tags.is_suffix(left):
        return True
    return tags.is_foreign(left.text[-1] + right.text[0])


def _stands_alone(token: Token) -> bool:
    return len(token.text) > 1 and not (tags.is_suffix(token) or tags.is_numeral(token))


def _is_time(cursor: Cursor, text: str, last: Token) -> bool:
    if cursor.is_a(text, "time") or cursor.is_a(text, "future"):
        return True
    if len(last.text) == 1 and not any(map(str.isnumeric, text)):
        return cursor.is_a(last.text, "phase ending")
    if cursor.ends_as(text, "after a deed") and not cursor.is_a(text, "not a time"):
        return True
    if len(last.text) > 2 and tags.is_adverbial_noun(last):
        return cursor.ends_as(last.text, "phase ending") or cursor.ends_as(last.text, "time ending")
    return cursor.is_a(last.text, "time ending") or cursor.is_a(last.text[-2:], "time ending")


def _is_rank(cursor: Cursor, start: int, end: int | None = None) -> bool:
    """An ordinal or a superlative, which is relative to the noun that it modifies."""
    end = end or cursor.position
    last = cursor.at(end - 1)
    if any(map(tags.is_numeral, cursor.tokens[start:end])):
        is_prefixed = cursor.is_a(cursor.at(start).text, "ordinal prefix") and end - start < 4
        return is_prefixed or cursor.ends_as(last.text, "ordinal ending")
    table = cursor.expressions.tables[Position.START]
    listed = (table.get(last.text + each, ()) for each in cursor.lexicon.words["genitive"])
    return any(entry.template == "ordinal" for entries in listed for entry in entries)
