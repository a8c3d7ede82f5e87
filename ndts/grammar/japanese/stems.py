"""Read the word that starts a phrase, which may be several morphemes."""

from ndts.grammar.ccg.category import Functor, result_of
from ndts.grammar.japanese import morphology as tags
from ndts.grammar.japanese.boundaries import pass_stem
from ndts.grammar.japanese.categories import atom
from ndts.grammar.japanese.compounds import ADJECTIVE_ENDING, is_relational, read_noun
from ndts.grammar.japanese.cursor import Cursor
from ndts.grammar.japanese.expressions import Match, Position
from ndts.grammar.japanese.numerals import after_bound, read_count
from ndts.grammar.japanese.phrases import (
    LIGHT_VERB,
    MARKERS,
    OPERATOR_MARK,
    PERSON,
    SUBJECT_LINKS,
    Phrase,
    Word,
    silent,
)

_EXISTS, _REPORTED = "ある", "こと"
_ARGUMENTS = ("subject", "object", "genitive")
_CASES = (*SUBJECT_LINKS, "postposition", "dative")


def read_stem(cursor: Cursor) -> Phrase:
    start, token = cursor.position, cursor.token
    match = cursor.match(Position.START) if after_bound(cursor, start) == start else None
    if match and match.end > start + 1 and not _is_whole(cursor, match):
        match = cursor.match_one_token(Position.START)
    if match and _is_whole(cursor, match):
        return _listed(cursor, match)
    is_after_clause = bool(cursor.phrases) and cursor.phrases[-1].linked_by == "content"
    if not is_after_clause and _lacks_its_noun(cursor):
        return Phrase("noun", silent("anything"), token)
    if tags.is_nominaliser(token) or (is_after_clause and tags.is_particle(token)):
        # What is `said to be` is no event that could be seen.
        name = _REPORTED if is_after_clause else OPERATOR_MARK + token.norm
        return Phrase("noun", Word("noun", name, cursor.take()), token)
    if not tags.is_content(token) and not tags.is_nominal(token):
        return Phrase("adverb", Word("opaque-adverb", token.text, cursor.take()), token)
    pass_stem(cursor)
    return _classify(cursor, start)


def _lacks_its_noun(cursor: Cursor) -> bool:
    """Whether a particle has no noun before it, as where copied text has lost a link."""
    is_first = (
        not cursor.phrases or cursor.phrases[-1].has_comma or tags.is_particle(cursor.previous)
    )
    return is_first and cursor.particle_at(cursor.position) in (*_CASES, "object", "genitive", "by")


def _is_whole(cursor: Cursor, match: Match) -> bool:
    """Whether a listed word is meant here, and not a longer word or a noun that is spelt alike."""
    start, last, following = cursor.position, cursor.at(match.end - 1), cursor.at(match.end)
    if match.template == "predicate":
        return True
    if tags.is_suffix(following) and not tags.is_particle(last):
        return match.template == "universal"
    if tags.is_pronoun(cursor.token) and match.template == "demonstrative":
        return tags.is_particle(last) or tags.is_nominal(following)
    if match.template == "indefinite" and match.end == start + 1:
        return _is_determiner(cursor)
    before = cursor.phrases[-1] if cursor.phrases else None
    link = before.linked_by if before and not before.has_comma else ""
    if tags.is_verb(cursor.token) and (match.end == start + 1 or link == "object"):
        return link in ("topic", "subject") and cursor.is_a(match.expression, "deverbal adverb")
    if link in ("relative", "content") and cursor.is_a(cursor.token.text, "nominaliser"):
        return False
    if last.tag == "助詞-接続助詞" and cursor.is_a(following.norm, "auxiliary verb"):
        return False
    if match.template == "adverb" and "形状詞" in last.tag and tags.is_auxiliary(following):
        return False
    category = cursor.lexicon.templates[match.template].category
    if atom(result_of(category)) != "S":
        return match.template == "indeterminate" or not cursor.ends_sentence(match.end)
    is_argument = cursor.particle_at(match.end) in (*_ARGUMENTS, "adnominal")
    is_predicate = tags.is_copula(following) and not tags.has_form(following, "連用形-ニ")
    is_predicate |= tags.is_nominal(last) and cursor.is_a(
        cursor.at(match.end + 1).lemma, "becoming"
    )
    if is_argument or is_predicate or _is_modified(cursor, start):
        return False
    if tags.is_adjective(last) or tags.is_auxiliary(last) or tags.is_verb(last):
        # What is spelt like an adverb may go on as a predicate.
        return not (following.inflection and cursor.match(Position.PREDICATE, match.end))
    if tags.is_light_verb(following):
        return not tags.is_verbal_noun(last) and (last.tag, match.template) != ("副詞", "adverb")
    is_compound = tags.has_relation(last, "compound") or link == "genitive"
    is_compound &= tags.is_nominal(following)
    return not (is_compound and last.tag.startswith("名詞") and "形状詞" not in following.tag)


def _listed(cursor: Cursor, match: Match) -> Phrase:
    word = cursor.take_word(match)
    category = cursor.lexicon.templates[match.template].category
    if isinstance(category, Functor):
        kind = "adverb" if atom(result_of(category)) == "S" else "modifier"
    else:
        kinds = {"N": "noun", "QP": "name", "S": "verb"}
        kind = "indeterminate" if match.template == "indeterminate" else kinds[atom(category)]
    return Phrase(kind, word, cursor.previous, is_agent=word.name == PERSON)


def _is_determiner(cursor: Cursor) -> bool:
    """The verb `exist` before a noun is `a certain`, unless it has an argument."""
    if cursor.token.tag == "連体詞":
        return True
    position, before = cursor.position, cursor.phrases[-1] if cursor.phrases else None
    if not cursor.at(position + 1).tag.startswith("名詞-普通名詞"):
        return False
    if not before or before.has_comma or before.linked_by in ("topic", "object"):
        return True
    # People and animals take another verb, and a passive needs the subject for itself.
    passives = cursor.lexicon.words["passive"]
    is_passive_agent = cursor.particle_at(position + 2) in ("dative", "by") and any(
        token.lemma in passives for token in cursor.tokens[position:]
    )
    subjects = sum(cursor.particle_at(i) in SUBJECT_LINKS for i in range(len(cursor.tokens)))
    return before.linked_by == "subject" and (
        before.is_agent or (is_passive_agent and subjects == 1)
    )


def _is_modified(cursor: Cursor, index: int) -> bool:
    """A modified word is a noun, even if it looks like an adverb."""
    return tags.is_nominal(cursor.at(index)) and any(
        token.head == index and tags.has_relation(token, "nmod", "acl", "det")
        for token in cursor.tokens[:index]
    )


def _classify(cursor: Cursor, start: int) -> Phrase:
    end, last, following = cursor.position, cursor.previous, cursor.token
    text, spelt = cursor.text(start, end), cursor.spelling(start, end)
    is_argument = tags.is_case_particle(following) and cursor.particle_at(end) in _ARGUMENTS

    def predicate(kind: str, name: str) -> Phrase:
        return Phrase(kind, Word("predicate", name, spelt), last)

    if end > start + 1 and last.tag == "副詞" and cursor.is_a(last.text, "compounding adverb"):
        return Phrase("adverb", Word("adverb", text, spelt), last)
    if tags.is_verb(last) or tags.is_adjective(last):
        is_modified = bool(cursor.phrases) and cursor.phrases[-1].linked_by == "genitive"
        is_closed = cursor.ends_sentence(end) or cursor.particle_at(end) in _CASES
        if (is_argument or (is_modified and is_closed)) and tags.is_stem_form(last):
            return Phrase("noun", Word("noun", text, spelt), last)
        if end - start == 1 and cursor.is_a(last.lemma, "absent"):
            phrase = Phrase("verb", Word("predicate", _EXISTS), last)
            phrase.suffixes.append(Word("negation", "", spelt, last.lemma))
            return phrase
        lemma = cursor.text(start, end - 1) + _lemma(cursor)
        return predicate("verb" if tags.is_verb(last) else "adjective", lemma)
    if last.tag == "連体詞":
        if lemma := cursor.lexicon.vocabulary.table("lemmas").get(text, ""):
            return predicate("adjective", lemma)
        return Phrase("modifier", Word("nonsubsective", text, spelt), last)
    if tags.is_nominal(last) or tags.is_punctuation(last):
        if tags.is_verbal_noun(last) and _is_verb_here(cursor):
            return predicate("verb", text + LIGHT_VERB)
        if _is_adjectival(cursor, start):
            return predicate("adjective", text + ADJECTIVE_ENDING)
        return read_count(cursor, start) or read_noun(cursor, start)
    particle = cursor.match(Position.NOUN)
    is_adjunct = particle and (particle.template, particle.end) == ("postposition", end + 1)
    if is_argument or (is_adjunct and not tags.is_mimetic(last)):
        return Phrase("noun", Word("noun", text, spelt), last)
    if tags.is_auxiliary(following) and not tags.has_form(following, "連用形-ニ"):
        return predicate("adjective", text + ADJECTIVE_ENDING)
    template = "adverb" if tags.is_mimetic(last) else "opaque-adverb"
    return Phrase("adverb", Word(template, text, spelt), last)


def _lemma(cursor: Cursor) -> str:
    if tags.is_light_verb(cursor.previous) and len(cursor.previous.lemma) == 1:
        return LIGHT_VERB  # its classical form
    verb, links = cursor.previous, [each.linked_by for each in cursor.phrases[-3:]]
    last = [each for each in cursor.phrases[-2:] if each.linked_by != "amount"][-1:]
    has_goal = (
        any(p.linked_by == "dative" and not p.is_time for p in last) and "object" not in links
    )
    if has_goal and tags.has_form(verb, "連用形-促音便"):
        return cursor.lexicon.vocabulary.table("homographs").get(verb.lemma, verb.lemma)
    if "object" in links and tags.has_form(verb, "連用形-促音便"):
        done = next(each for each in cursor.phrases[::-1] if each.linked_by == "object")
        is_done = done.kind == "pronoun" or tags.is_verbal_noun(done.token)
        spelt_alike = {goes: does for does, goes in cursor.lexicon.vocabulary.pairs("homographs")}
        return spelt_alike.get(verb.lemma, verb.lemma) if is_done else verb.lemma
    return verb.lemma


def _is_verb_here(cursor: Cursor) -> bool:
    """Whether a verbal noun is a verb without する: before できる, or at the end of a clause."""
    if cursor.is_a(cursor.token.norm, "able"):
        return True
    if cursor.is_a(cursor.token.text, "list mark"):
        return tags.is_light_verb(cursor.at(cursor.position + 2))
    link = cursor.phrases[-1].linked_by if cursor.phrases else ""
    is_modified = bool(cursor.phrases) and cursor.phrases[-1].stem.template == "adverb"
    is_event = link in ("subject", "dative") and cursor.is_a(
        cursor.previous.text + LIGHT_VERB, "intransitive"
    )
    if cursor.ends_sentence(cursor.position):
        return is_event or link in ("object", "dative", "postposition", "by")
    is_verb = cursor.previous.pos == "VERB" or tags.has_relation(cursor.previous, "advcl")
    is_tagged = is_verb and link in ("subject", "topic", "dative", "postposition")
    return tags.is_comma(cursor.token) and (
        link == "object" or is_tagged or is_event or is_modified
    )


def _is_adjectival(cursor: Cursor, start: int) -> bool:
    last, following, end = cursor.previous, cursor.token, cursor.position
    is_attributive = tags.is_copula(following) and tags.has_form(following, "連体形")
    if is_attributive and not tags.is_nominaliser(cursor.at(end + 1)):
        return not tags.is_pronoun(last)
    particle, match = cursor.particle_at(end), cursor.match(Position.NOUN)
    if match and match.template == "postposition" and match.end > end + 2:
        return False
    if tags.is_case_particle(following) and particle in ("subject", "object"):
        return False
    if particle in MARKERS and cursor.particle_at(start - 1) == "genitive":
        return False
    if "形状詞可能" not in last.tag:
        return tags.is_adjectival_noun(last) or is_relational(cursor, last)
    is_adjunct = particle in ("postposition", "by") and match is not None and match.end > end + 1
    if "genitive" in (particle, cursor.particle_at(start - 1)) or is_adjunct:
        return False
    before_copula = tags.is_auxiliary(following) and not _is_modified(cursor, end - 1)
    return last.pos == "ADJ" or before_copula
