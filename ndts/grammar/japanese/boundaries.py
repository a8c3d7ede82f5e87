"""Where an open-class word ends: Sudachi cuts compounds into morphemes."""

import re

from ndts.grammar.japanese import morphology as tags
from ndts.grammar.japanese.cursor import END, Cursor
from ndts.grammar.japanese.expressions import Match, Position
from ndts.grammar.japanese.numerals import after_bound, count_at, ends_measure
from ndts.grammar.japanese.phrases import SUBJECT_LINKS

_VERB_STEM = re.compile("[\u4e00-\u9fff][いきぎしちびみりけげせてべめれ]")
_JOINERS = ("・", "-", "‐", "=", "/", "&", "〜", "~", "%")


def pass_stem(cursor: Cursor) -> None:
    """Move the cursor past the word that starts here."""
    count = count_at(cursor, after_bound(cursor, cursor.position))
    cursor.position = count.end if count else cursor.position + 1
    if not (count and count.classifier and _floats(cursor)):
        while cursor.token is not END and _continues(cursor):
            cursor.position += 1


def _floats(cursor: Cursor) -> bool:
    """Whether a count belongs to the noun before it, and makes no compound with the next."""
    before, token = cursor.phrases[-1] if cursor.phrases else None, cursor.token
    if not before or before.linked_by not in (*SUBJECT_LINKS, "object"):
        return False
    is_own_word = len(token.text) > 1 and not "ぁ" <= token.text[-1] <= "ん"
    return (is_own_word or tags.is_numeral(token)) and not tags.is_adverbial_noun(token)


def _continues(cursor: Cursor) -> bool:
    last, token = cursor.previous, cursor.token
    if tags.is_prefix(last) or tags.is_punctuation(last):
        return tags.is_content(token)
    if tags.is_verb(last) or tags.is_adjective(last):
        return _continues_predicate(cursor)
    if _ends_length_of_time(cursor):
        return False
    if tags.is_verbal_noun(last) and token.lemma in cursor.lexicon.vocabulary.table(
        "phase of a light verb"
    ):
        return True
    if ends_measure(cursor):
        return False
    if cursor.is_a(last.text, "all of them") or cursor.is_a(token.text, "all of a count"):
        return False
    if cursor.is_a(last.text, "vague count") and _floats(cursor):
        return False
    if cursor.is_a(token.text, "compounding adverb") and last.tag.startswith("名詞-普通名詞"):
        return not tags.is_adverbial_noun(last)
    if tags.is_light_verb(token):
        is_adverbial = tags.is_adverbial_noun(last) and last.text[:2] != last.text[2:]
        return not (is_adverbial or last.tag in ("代名詞", "連体詞"))
    return _continues_noun(cursor) if tags.is_nominal(last) else tags.is_suffix(token)


def _ends_length_of_time(cursor: Cursor) -> bool:
    """Whether a length of time ends here, so that 三年間 makes no compound with 中国."""
    position, token = cursor.position, cursor.token
    if not cursor.ends_as(cursor.previous.text, "duration ending") or tags.is_suffix(token):
        return False
    is_counted = any(tags.is_numeral(cursor.at(position - back)) for back in (2, 3))
    return is_counted and not (tags.is_numeral(token) or cursor.is_a(token.text, "after a length"))


def _continues_predicate(cursor: Cursor) -> bool:
    last, token = cursor.previous, cursor.token
    if cursor.match(Position.PREDICATE) and not cursor.is_a(token.lemma, "becoming"):
        return token.tag == "接尾辞-名詞的-一般" and tags.has_form(last, "語幹")
    if tags.has_form(last, "語幹"):
        return tags.is_content(token)
    if not (tags.is_verb(last) and tags.has_form(last, "連用形-一般")):
        return False
    if tags.is_verb(token):
        return last.head <= cursor.position or cursor.is_a(token.lemma, "directed verb ending")
    before = cursor.position - 2
    has_no_argument = before < 0 or cursor.particle_at(before) == "genitive"
    is_compound = has_no_argument or tags.has_relation(last, "compound")
    return tags.is_suffix(token) or (tags.is_nominal(token) and is_compound)


def _continues_noun(cursor: Cursor) -> bool:
    last, token, position = cursor.previous, cursor.token, cursor.position
    if cursor.is_a(token.text, "list mark") and _is_list(cursor):
        return False
    if cursor.is_between_brackets():
        return False
    if token.text in _JOINERS or (token.text in ".:−" and last.text.isascii()):
        return tags.is_nominal(cursor.at(position + 1)) or token.text == "%"
    particle = cursor.match(Position.NOUN)
    if tags.is_suffix(token):
        ending = cursor.match(Position.PREDICATE)
        if ending and ending.template == "attitude" and cursor.ends_sentence(ending.end):
            return False
        return not particle or particle.template != "plural-or-honorific" or tags.is_pronoun(last)
    if tags.is_adjective(token) or tags.is_verb(token):
        is_compound = last.head == position and tags.has_relation(last, "compound")
        is_bound = token.text.startswith(tuple(cursor.lexicon.classes["bound verb"]))
        # Sudachi takes the first verb of some compounds for a noun.
        is_stem = _VERB_STEM.fullmatch(last.text) and not tags.is_numeral(cursor.at(position - 2))
        is_compound |= tags.is_verb(token) and bool(is_stem)
        return is_bound or (is_compound and not cursor.is_a(token.norm, "never compounded"))
    if particle or not (tags.is_nominal(token) or tags.is_prefix(token)):
        return False
    if tags.is_numeral(last):
        return True
    listed = cursor.match(Position.START)
    if token.tag.endswith("助動詞語幹") or (listed and not _may_end_compound(cursor, listed)):
        return False
    is_adverbial = cursor.is_a(last.text, "time") or cursor.is_a(last.text, "degree adverb")
    is_adverbial |= cursor.is_a(last.text, "vague count") or cursor.is_a(last.text, "time ending")
    if tags.is_numeral(token) and cursor.is_a(last.text, "date unit"):
        return True
    is_adverbial |= tags.is_adverbial_noun(last) or last.text.endswith(
        tuple(cursor.lexicon.classes["duration ending"])
    )
    if cursor.is_a(last.text, "adverbial time") and not tags.is_numeral(token):
        return False
    if is_adverbial and tags.is_light_verb(cursor.at(position + 1)):
        return False
    may_be_adjunct = tags.is_adverbial_noun(last) or (
        (last.tag.endswith("助数詞可能") or tags.is_suffix(last))
        and not cursor.is_a(last.text, "name ending")
        and (tags.is_suffix(last) or tags.is_numeral(cursor.at(position - 2)))
    )
    is_of_name = cursor.is_a(last.text, "name ending") and tags.is_foreign(token.text)
    may_be_adjunct &= not (is_of_name and tags.is_nominal(cursor.at(position - 2)))
    may_be_adjunct &= not cursor.is_a(last.text, "attributive adverb")
    if may_be_adjunct and last.head > position and tags.has_relation(last, "obl", "adv", "nsubj"):
        return False
    count = count_at(cursor, after_bound(cursor, position))
    is_count = (count and count.classifier) or cursor.is_a(token.text, "vague count")
    return not (is_count or tags.is_pronoun(last) or tags.is_pronoun(token))


def _is_list(cursor: Cursor) -> bool:
    """The same dot joins the parts of a foreign name, and two modifiers in one compound."""
    earlier, before, _, after, later = (cursor.at(cursor.position + step) for step in range(-2, 3))
    letters = before.text[-1] + after.text[:1]
    is_foreign = tags.is_foreign(letters)
    is_shared = tags.is_nominal(later) and not (tags.is_nominal(earlier) or tags.is_proper(before))
    is_shared &= not cursor.match(Position.NOUN, cursor.position + 2)
    return tags.is_nominal(after) and not (is_foreign or is_shared or tags.is_numeral(before))


def _may_end_compound(cursor: Cursor, listed: Match) -> bool:
    is_noun = listed.end == cursor.position + 1 and not tags.is_adverbial_noun(cursor.token)
    is_frame = listed.template == "hedge" and cursor.is_a(cursor.token.text, "frame noun")
    is_argument = tags.is_nominal(cursor.token) and tags.is_case_particle(cursor.at(listed.end))
    return (
        is_frame
        or (is_argument and listed.end == cursor.position + 1 and listed.template == "hedge")
        or listed.template == "ordinal"
        or (is_noun and cursor.token.tag.startswith("名詞"))
    )
