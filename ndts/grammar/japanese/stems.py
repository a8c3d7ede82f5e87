"""Read the content word that starts a phrase, which may be several morphemes."""

import re

from ndts.grammar.analysis import Token
from ndts.grammar.errors import GrammarError
from ndts.grammar.japanese import morphology as tags
from ndts.grammar.japanese.cursor import END, Cursor
from ndts.grammar.japanese.phrases import Phrase, Word, is_agent_noun

_TWO_KANJI = re.compile("(?![一二三])[\u4e00-\u9fff]{2}")
# Only before a number are these adverbs, and not `even if there are many`.
_ALSO_CLAUSES = ("多くても", "多くとも", "少なくても", "最大でも", "最高でも", "最低でも")
_WHOLE_BODY = re.compile("全(..?[員民])|(..+)全員")  # one morpheme to Sudachi


def read_stem(cursor: Cursor) -> Phrase:
    start, token = cursor.position, cursor.token
    match = cursor.match("at start")
    if match and not tags.is_suffix(cursor.at(match.end)):
        is_noun = cursor.at(match.end).text == "の" or _is_modified(cursor, start)
        after = cursor.at(match.end)
        if match.name in _ALSO_CLAUSES:
            is_noun = not (tags.is_numeral(after) or tags.split_counted(after))
        if match.kind != "adverb" or not is_noun:
            return Phrase(Word(match.kind, match.name, cursor.take(match.end)), token)
    if token.text == "ある" and _is_determiner(cursor):
        return Phrase(Word("some", "", cursor.take()), token)
    if token.tag == "助詞-準体助詞":
        return Phrase(Word("noun", "の", cursor.take()), token)
    if token.tag == "接続詞":
        return Phrase(Word("absorbed", "", cursor.take()), token)
    if token.tag.startswith(("助詞", "助動詞")):
        raise GrammarError(f"unknown function word: {token.text}")
    cursor.position = max(start + 1, cursor.after_number(start))
    while cursor.token is not END and _continues_stem(cursor):
        cursor.position += 1
    phrase = _classify(cursor, start)
    phrase.is_predicate = phrase.stem.kind in ("verb", "adjective")
    return phrase


def _is_determiner(cursor: Cursor) -> bool:
    """ある before a noun is `a certain`, unless it has an argument."""
    before_noun = cursor.at(cursor.position + 1).tag.startswith("名詞-普通名詞")
    before = cursor.previous.text
    # The verb for people and animals would be いる.
    after_agent = before == "が" and is_agent_noun(
        cursor.at(cursor.position - 2).text, cursor.lexicon
    )
    # In 皿がある人に洗われた the passive needs that subject.
    rest = cursor.tokens[cursor.position :]
    is_passive_agent = (
        cursor.at(cursor.position + 2).text == "に"
        and any(token.lemma in ("れる", "られる") for token in rest)
        and sum(token.text in ("が", "は") for token in cursor.tokens) == 1
    )
    is_alone = (
        after_agent or (before == "が" and is_passive_agent) or before in ("", "は", "を", "、")
    )
    return cursor.token.tag == "連体詞" or (before_noun and is_alone)


def _is_modified(cursor: Cursor, index: int) -> bool:
    """A modified word is a noun, even if it looks like an adverb: その時に."""
    return tags.is_nominal(cursor.at(index)) and any(
        token.head == index and tags.has_relation(token, "nmod", "acl", "det")
        for token in cursor.tokens[:index]
    )


def _continues_stem(cursor: Cursor) -> bool:
    last, token = cursor.previous, cursor.token
    if tags.is_prefix(last) or tags.is_punctuation(last):
        return tags.is_content(token)
    if tags.is_verb(last) or tags.is_adjective(last):
        return _continues_predicate(cursor)
    if last.text in cursor.lexicon.classes["universal"]:
        return False
    if token.lemma in ("する", "ずる", "す") and tags.is_verb(token):
        return not (last.tag.endswith("副詞可能") or last.tag in ("代名詞", "連体詞"))
    return _continues_noun(cursor) if tags.is_nominal(last) else tags.is_suffix(token)


def _continues_predicate(cursor: Cursor) -> bool:
    last, token = cursor.previous, cursor.token
    if cursor.match("after predicate") and token.lemma != "なる":
        return token.text == "さ" and tags.is_suffix(token)
    if tags.has_form(last, "語幹"):
        return tags.is_content(token)
    if not (tags.is_verb(last) and tags.has_form(last, "連用形-一般")):
        return False
    if tags.is_verb(token):
        return last.head <= cursor.position
    has_no_argument = cursor.at(cursor.position - 2).text in ("", "の")
    is_compound = has_no_argument or tags.has_relation(last, "compound")
    return tags.is_suffix(token) or (tags.is_nominal(token) and is_compound)


def _continues_noun(cursor: Cursor) -> bool:
    last, token = cursor.previous, cursor.token
    if token.text in ("・", "-", "‐") or (token.text == "." and last.text.isascii()):
        return tags.is_nominal(cursor.at(cursor.position + 1))
    particle = cursor.match("after noun")
    if tags.is_suffix(token):
        return not particle or particle.kind != "silent" or last.tag == "代名詞"
    if tags.is_adjective(token) or tags.is_verb(token):
        is_compound = last.head == cursor.position and tags.has_relation(last, "compound")
        is_light = token.norm in ("無い", "出来る", "有る", "下さる")
        return (is_compound and not is_light) or token.text.startswith(("づ", "付", "込"))
    if particle or not (tags.is_nominal(token) or tags.is_prefix(token)):
        return False
    if tags.is_numeral(last) and token.text in cursor.lexicon.classes["ordinal unit"]:
        return True
    if token.tag.endswith("助動詞語幹") or cursor.match("at start"):
        return False
    if tags.is_numeral(last):
        return True
    before_verb = cursor.at(cursor.position + 1).lemma == "する"
    classes = cursor.lexicon.classes
    if before_verb and (last.text in classes["time"] or last.text in classes["degree adverb"]):
        # 毎日報告する
        return False
    may_be_adjunct = last.tag.endswith(("副詞可能", "助数詞可能")) or tags.is_suffix(last)
    is_adjunct = last.head > cursor.position and tags.has_relation(last, "obl", "adv", "nsubj")
    if may_be_adjunct and is_adjunct:
        return False
    unit = cursor.at(cursor.after_number(cursor.position)).text
    is_count = (
        tags.split_counted(token)
        or token.text == "数人"
        or (tags.is_numeral(token) and unit in classes["classifier"])
    )
    return not (is_count or "代名詞" in (last.tag, token.tag))


def _classify(cursor: Cursor, start: int) -> Phrase:
    end, last, following = cursor.position, cursor.previous, cursor.token
    text = cursor.text(start, end)
    before_case = following.tag == "助詞-格助詞" and following.text in ("が", "を", "の")

    def phrase(kind: str, name: str = text) -> Phrase:
        return Phrase(Word(kind, name, text), last)

    if tags.is_verb(last) or tags.is_adjective(last):
        if before_case and (tags.has_form(last, "連用形-一般") or tags.has_form(last, "語幹")):
            return phrase("noun")
        if last.norm == "無い" and end - start == 1:
            cursor.listed.add(start)
            return Phrase(Word("verb", "ある"), last, suffixes=[Word("negation", "", text)])
        lemma = cursor.text(start, end - 1) + last.lemma
        return phrase("verb" if tags.is_verb(last) else "adjective", lemma)
    if last.tag == "連体詞":
        if text.endswith(("きな", "さな")):  # 大きな is 大きい
            cursor.listed.add(start)
            return phrase("adjective", text[:-1] + "い")
        return phrase("adjective", "同じな") if text == "同じ" else phrase("noun modifier")
    if tags.is_nominal(last):
        if following.norm == "出来る" and "サ変" in last.tag:
            return phrase("verb", text + "する")
        if _is_adjectival(cursor, start):
            return phrase("adjective", text + "な")
        return _number(cursor, start) or _noun(cursor, start)
    if before_case or following.text == "から":
        return phrase("noun")
    if following.tag == "助動詞" and following.text != "に":
        return phrase("adjective", text + "な")
    return phrase("adverb")


def _is_adjectival(cursor: Cursor, start: int) -> bool:
    last, following = cursor.previous, cursor.token
    before_nominaliser = cursor.at(cursor.position + 1).text in ("の", "ん")
    if following.text == "な" and following.tag == "助動詞" and not before_nominaliser:
        return last.tag != "代名詞"
    if following.tag == "助詞-格助詞" and following.text in ("が", "を"):
        return False
    if "形状詞可能" not in last.tag:
        return tags.is_adjectival_noun(last)
    particle = cursor.match("after noun")
    is_argument = particle is not None and particle.kind in ("postposition", "agent")
    if "の" in (following.text, cursor.at(start - 1).text) or (
        is_argument and following.text == "に"
    ):
        return False
    before_copula = following.tag == "助動詞" and not _is_modified(cursor, cursor.position - 1)
    return last.pos == "ADJ" or before_copula


def _number(cursor: Cursor, start: int) -> Phrase | None:
    """A count with its classifier (三人), or with the thing or unit that it counts (三メートル)."""
    end, classes = cursor.position, cursor.lexicon.classes
    text = cursor.text(start, end)
    if text in classes["quantity"]:
        return Phrase(Word("numeral"), cursor.previous, [Word("count", text, text)])
    rest = start + (cursor.at(start).text in ("約", "およそ"))
    if counted := tags.split_counted(cursor.at(start)):
        (number, classifier), rest = counted, start + 1
    elif tags.is_numeral(cursor.at(rest)):
        rest = min(end, cursor.after_number(rest))
        number, classifier = tags.number(cursor.tokens[start:rest]), ""
        unit = cursor.text(rest, min(rest + 1, end))
        if unit in classes["ordinal unit"] and "間" not in text:
            return None
        if unit in classes["classifier"]:
            classifier, rest = unit, rest + 1
    else:
        return None
    if "目" in text:
        return None
    if classifier:
        # 一匹も…ない is a plain negation, in which the number does not show.
        cursor.listed.update(range(start if number == "1" else rest - 1, rest))
    noun = cursor.text(rest, end)
    stem = Word("noun", noun, noun) if noun else Word("numeral", classifier)
    return Phrase(stem, cursor.previous, [Word("count", number, cursor.text(start, rest))])


def _noun(cursor: Cursor, start: int) -> Phrase:
    """A name, a pronoun, or a head noun with all that precedes it as one modifier."""
    end, classes, last = cursor.position, cursor.lexicon.classes, cursor.previous
    text, tokens = cursor.text(start, end), cursor.tokens[start:end]
    if text in classes["universal"]:
        cursor.listed.update(range(start, end))
        return Phrase(Word("noun", text, text), last)
    if len(tokens) == 1 and (whole := _WHOLE_BODY.fullmatch(text)):
        cursor.listed.add(start)
        return Phrase(Word("noun", whole[1] or whole[2], text), last, focus=[Word("all")])
    if tokens[0].text == "全" and len(text) > 2 and is_agent_noun(text, cursor.lexicon):
        cursor.listed.add(start)
        phrase = _noun(cursor, start + 1)
        phrase.words()[0].text = "全" + phrase.words()[0].text
        phrase.focus.append(Word("all"))
        return phrase
    proper = list(map(tags.is_proper, tokens))
    # In some contexts Sudachi takes a short given name for a common noun, and GiNZA does not.
    is_given_name = last.pos == "PROPN" and _TWO_KANJI.fullmatch(text) and len(tokens) == 1
    if (
        text in classes["indexical"]
        or is_given_name
        or all(proper)
        or (any(proper) and "・" in text)
    ):
        return Phrase(Word("name", text, text), last)
    if text in classes["anaphor"] or tokens[0].tag == "代名詞":
        return Phrase(Word("pronoun", text, text), last)
    head = end - 1
    while head > start and _is_one_word(cursor.at(head - 1), cursor.at(head)):
        head -= 1
    spelt = name = cursor.text(head, end)
    if len(name) > 2 and name.endswith("たち") and last.norm.endswith("達"):
        cursor.listed.add(end - 1)
        name = name.removesuffix("たち")
    phrase = Phrase(Word("noun", name, spelt), last)
    if modifier := cursor.text(start, head):
        if tags.is_adjectival_noun(cursor.at(head - 1)):
            phrase.compound = [Word("adjective", modifier + "な", modifier)]
        else:
            kind = "name" if all(proper[: head - start]) else "noun"
            phrase.compound = [Word(kind, modifier, modifier)]
    return phrase


def _is_one_word(left: Token, right: Token) -> bool:
    """Whether two morphemes make one word, rather than a modifier and its head."""
    if tags.is_suffix(right) or len(right.text) == 1 or tags.is_proper(right):
        return True
    if not (tags.is_nominal(left) and tags.is_nominal(right)) or tags.is_numeral(left):
        return True
    if len(left.text) == 1 and not tags.is_suffix(left):
        return True
    return all(
        "゠" <= letter <= "ヿ" or letter.isascii() for letter in left.text[-1] + right.text[0]
    )
