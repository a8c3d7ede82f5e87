"""A quantifier that stands right after its noun's particle, as in 学生はみな and 学生が三人.

It is read with that noun. Left to GiNZA, it would often join the next noun or a relative clause.
"""

from ndts.grammar.japanese import morphology as tags
from ndts.grammar.japanese.cursor import END, Cursor
from ndts.grammar.japanese.phrases import Phrase, Word


def match_floating(cursor: Cursor, host: Phrase) -> tuple[Word, int] | None:
    """The quantifier that starts here, without its text, and where it ends."""
    is_subject = host.link.kind == "topic" or host.has_case("が")
    is_counted = any(word.kind == "count" for word in host.compound)
    if host.stem.kind != "noun" or not is_subject or host.focus or is_counted:
        return None
    lexicon, start = cursor.lexicon, cursor.position
    word, end = cursor.token.text, start + 1
    is_distributive = host.link.kind == "topic" and word in lexicon.word_class("distributive")
    if is_distributive or word in lexicon.classes["universal"]:
        return (Word("all", word), end) if _is_free(cursor, end) else None
    if word in ("どちら", "どっち", "いずれ") and cursor.at(end).text == "も":
        return (Word("all", word), end + 1) if _is_free(cursor, end + 1) else None
    number, end = _count_of_people(cursor)
    if not number:
        return None
    has_partner = any(token.text == "と" for token in cursor.tokens[:start])  # 犬と猫は二匹とも
    for after in () if has_partner else (end + 1, end + 2):
        if cursor.text(end, after) == "とも":
            return (Word("all", number), after) if _is_free(cursor, after) else None
    if not host.is_agent(lexicon):
        return None
    following = cursor.at(end)
    is_noun = tags.is_nominal(following) and not following.tag.endswith("副詞可能")
    # 二人乗り and 三人組 are compounds.
    is_own_word = len(following.text) > 1 and not "ぁ" <= following.text[-1] <= "ん"
    is_own_word |= tags.is_numeral(following)
    return (
        (Word("count", number), end) if is_noun and is_own_word and _is_free(cursor, end) else None
    )


def _is_free(cursor: Cursor, index: int) -> bool:
    token = cursor.at(index)
    is_bound = token.tag.startswith(("助詞", "助動詞", "接尾辞"))
    return token is not END and not is_bound and not cursor.ends_sentence(index)


def _count_of_people(cursor: Cursor) -> tuple[str, int]:
    start = cursor.position
    if cursor.token.text in cursor.lexicon.classes["quantity"]:
        return cursor.token.text, start + 1
    if counted := tags.split_counted(cursor.token):
        return counted[0] if counted[1] == "人" else "", start + 1
    end = cursor.after_number(start)
    is_count = start < end and cursor.at(end).text in ("人", "名")
    return tags.number(cursor.tokens[start:end]) if is_count else "", end + 1
