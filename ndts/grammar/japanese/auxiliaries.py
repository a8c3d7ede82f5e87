"""Read the auxiliaries after a predicate, and the link after them."""

from ndts.grammar.analysis import Token
from ndts.grammar.japanese import morphology as tags
from ndts.grammar.japanese.cursor import END, Cursor
from ndts.grammar.japanese.expressions import Match, Position
from ndts.grammar.japanese.particles import GENITIVE, fold
from ndts.grammar.japanese.phrases import MARKERS, OF_A_NOUN, SUBJECT_LINKS, Phrase, Word, silent

_MANNER, _PURPOSE = "＃様態", "〜ために"
_ON_DAYS = "〜日は"
OUTCOME, _CONJECTURE = "＃結果", "〜だろう"
_ATTEMPT, _PROHIBITION, _RULING = "〜ようとする", "〜てはならない", "〜ものだ"


def read_auxiliaries(cursor: Cursor, phrase: Phrase) -> None:
    last = cursor.previous  # the last morpheme that inflects
    while cursor.token is not END:
        if tags.is_comma(cursor.token) and _is_quoted(cursor):
            fold(phrase, cursor.take())
        match = _choose(cursor, last, cursor.match(Position.PREDICATE))
        if _is_adverbial_ending(cursor, phrase, last, match):
            is_purpose = phrase.kind == "verb" and not phrase.suffixes
            template, name = ("purpose", _PURPOSE) if is_purpose else ("manner", _MANNER)
            phrase.link = Word(template, name, cursor.take(), template)
            break
        if not match:
            if not tags.is_auxiliary(cursor.token):
                break
            match = Match("attitude", cursor.token.lemma, "", cursor.position + 1)
        if match.name != _ATTEMPT:
            _add_mood(cursor, phrase, last)
        word = cursor.take_word(match)
        before, last = last, cursor.previous
        if match.template not in cursor.expressions.inflecting:
            _link(phrase, word)
            break
        _add_suffix(cursor, phrase, word, before)
    if not phrase.link:
        _add_mood(cursor, phrase, last)
        _link_by_form(cursor, phrase, last)
    if phrase.link and phrase.link.template != "relative":
        _read_piled(cursor, phrase, phrase.link)


def _is_quoted(cursor: Cursor) -> bool:
    """Whether the particle of quotation follows this comma."""
    match = cursor.match(Position.PREDICATE, cursor.position + 1)
    is_particle = tags.is_case_particle(cursor.at(cursor.position + 1))
    return is_particle and match is not None and match.template in ("quotation", "content")


def _choose(cursor: Cursor, last: Token, match: Match | None) -> Match | None:
    """What the expression is here: some have two templates, and some are other words instead."""
    if not match:
        return None
    token, following = cursor.token, cursor.at(match.end)
    if match.name == _ATTEMPT and not tags.has_form(last, "意志推量形"):
        return cursor.match_one_token(Position.PREDICATE)
    if (
        match.template == "even-if"
        and cursor.particle_at(cursor.position) == "with"
        and tags.has_form(last, "終止形")
    ):
        return cursor.match_one_token(Position.PREDICATE)  # the particle of quotation, and `also`
    is_finite = tags.has_form(last, "終止形") or tags.has_form(last, "連体形")
    if (
        match.template == "but"
        and cursor.particle_at(cursor.position) == "also"
        and not (is_finite and tags.is_comma(following))
    ):
        return None
    is_said = cursor.is_a(match.expression, "naming or hearsay") and not _is_hearsay(cursor, match)
    if is_said and (not match.under("content") or cursor.ends_sentence(match.end)):
        return cursor.match_one_token(Position.PREDICATE)
    if match.name == _ON_DAYS and not (tags.is_verb(last) or tags.is_past(last)):
        return None
    if match.name == _RULING and following.lemma in cursor.lexicon.words["passive"]:
        return None  # `is held to be one that`
    if content := match.under("content"):
        is_before_noun = not cursor.ends_sentence(match.end) and not following.inflection
        if is_before_noun and following.tag not in ("助詞-接続助詞", "助詞-終助詞"):
            return content
        return match.under("attitude") or cursor.match_one_token(Position.PREDICATE)
    if cursor.is_a(match.expression, "after a stem"):
        return match.under("modal" if tags.is_stem_form(last) else "attitude")
    if match.under("attitude") and match.others and cursor.ends_sentence(match.end):
        return match.under("attitude")
    if match.template == "attitude" and match.others:
        match = Match(*match.others[0], match.end)
    if match.template in cursor.expressions.inflecting:
        return match if _is_auxiliary(cursor, last, match) else None
    if tags.is_nominaliser(token) and match.template in ("subordinator", "but"):
        is_particle = (
            cursor.particle_at(match.end - 1) == "dative" and match.end == cursor.position + 2
        )
        # Before a predicate of its own this is a nominaliser and a case.
        is_open = tags.is_verb(last) and not tags.is_punctuation(following) and following is not END
        is_taken = tags.is_verb(last) or cursor.is_a(following.lemma, "factive verb")
        is_taken &= bool(following.inflection)
        if is_particle and (is_open or is_taken or tags.is_particle(following)):
            return None
    if token.tag.startswith(("名詞", "接尾辞")):
        if cursor.particle_at(match.end - 1) == "genitive" and tags.is_nominal(following):
            return None
        if cursor.match(Position.COPULA, match.end - 1) and following.inflection:
            return None  # the noun has a copula
        is_argument = tags.is_case_particle(following) or tags.is_auxiliary(following)
        is_compound = tags.is_nominal(following) and tags.has_relation(token, "compound")
        if is_argument or tags.is_suffix(following) or is_compound:
            return None
    return match


def _is_hearsay(cursor: Cursor, match: Match) -> bool:
    """Whether という is hearsay. It is a plain verb if it is inflected or has a speaker."""
    subjects = [each for each in cursor.phrases if each.linked_by in SUBJECT_LINKS]
    has_speaker = len(subjects) > 1 and subjects[0].is_agent and subjects[0].linked_by == "topic"
    return cursor.text(cursor.position, match.end) == match.expression and not has_speaker


def _is_auxiliary(cursor: Cursor, last: Token, match: Match) -> bool:
    """Whether it is the auxiliary here, and not the full verb that is spelt alike."""
    token = cursor.token
    if not tags.is_verb(token) or match.end > cursor.position + 1:
        return True
    if cursor.is_a(token.lemma, "becoming"):
        return False
    form = "語幹" if tags.is_adjective(last) else "連用形-一般"
    return not last.inflection or tags.has_form(last, form)


def _is_adverbial_ending(cursor: Cursor, phrase: Phrase, last: Token, match: Match | None) -> bool:
    """The particle that makes an adverb of an adjectival noun, or a purpose of a verb's stem."""
    token = cursor.token
    if phrase.has("question"):
        return False
    if match and match.end > cursor.position + 1 and match.template != "purpose":
        return False
    if tags.has_form(token, "連用形-ニ"):
        return True
    particle = cursor.lexicon.listed.get(token.text, ()) if tags.is_particle(token) else ()
    templates = [template for template, _ in particle]
    if "with" in templates:
        return phrase.kind == "adjective" and not last.inflection
    return "dative" in templates and (not last.inflection or tags.has_form(last, "連用形"))


def _add_suffix(cursor: Cursor, phrase: Phrase, word: Word, before: Token) -> None:
    if (
        word.template == "tense-or-politeness"
        and tags.is_verb(before)
        and tags.has_form(before, "未然形")
    ):
        word.become("attitude")  # only a negation or the like follows that form
    if word.template == "tense-or-politeness":
        is_full_verb = tags.is_verb(before) and not tags.is_stem_form(before)
        if not (cursor.is_a(word.expression, "prohibitive") and is_full_verb):
            if tags.is_past(cursor.previous):
                _settle_outcome(cursor, phrase)
            phrase.is_past |= tags.is_past(cursor.previous)
            phrase.is_ongoing |= cursor.is_a(word.expression, "progressive")
            fold(phrase, word.text)
            return
        word.become("modal", _PROHIBITION)
    is_full = bool(before.inflection) and not tags.has_form(before, "連用形")
    if cursor.is_a(word.expression, "tag question") and is_full:
        word.become("attitude")
    if word.template == "passive" and phrase.voice == "causative":
        # One who is made to act is simply the one who acts.
        phrase.voice = "made to"
        fold(phrase, word.text)
        phrase.absorb(next(each for each in phrase.suffixes if each.template == "causative"))
        return
    if word.template in ("passive", "causative"):
        phrase.voice = phrase.voice or word.template
    if word.template == "question" and phrase.has("question"):
        fold(phrase, word.text)  # a question mark after the particle
        return
    phrase.is_past &= not cursor.is_a(word.name, "after a formal past")
    is_after_noun = phrase.is_nominal and len(phrase.suffixes) == 1 and not phrase.is_past
    if is_after_noun and cursor.is_a(word.name, "likeness or evidence"):
        word.name += OF_A_NOUN
    phrase.suffixes.append(word)
    is_guess = tags.is_copula(cursor.previous) and tags.has_form(cursor.previous, "意志推量形")
    if is_guess and word.name != _CONJECTURE:
        phrase.suffixes.append(silent("attitude", _CONJECTURE))


def _settle_outcome(cursor: Cursor, phrase: Phrase) -> None:
    """Mark ことになる as an outcome where its tense shows that it is more than a plan."""
    if phrase.kind != "verb" or not phrase.suffixes or phrase.is_past or phrase.is_ongoing:
        return
    *earlier, word = phrase.suffixes
    is_plain = all(each.template in ("passive", "causative", "aspect") for each in earlier)
    if is_plain and cursor.is_a(word.name, "outcome"):
        word.become("aspect", word.name + OUTCOME)


def _link(phrase: Phrase, word: Word) -> None:
    if word.template == "without":
        phrase.suffixes.append(silent("negation"))
    phrase.link = word


def _add_mood(cursor: Cursor, phrase: Phrase, last: Token) -> None:
    """Add the mood of a volitional or an imperative, which have a form and no auxiliary."""
    if not tags.is_verb(last) or cursor.is_a(last.lemma, "no mood"):
        return
    is_final = (
        cursor.ends_sentence(cursor.position) or cursor.particle_at(cursor.position) == "with"
    )
    for form in ("意志推量形", "命令形") if is_final else ("意志推量形",):
        listed = cursor.expressions.for_form(form) if tags.has_form(last, form) else None
        if listed and not any(word.name == listed.name for word in phrase.suffixes):
            phrase.suffixes.append(Word(listed.template, listed.name, "", listed.expression))


def _link_by_form(cursor: Cursor, phrase: Phrase, last: Token) -> None:
    token, particle = cursor.token, cursor.match(Position.NOUN)
    is_question = bool(phrase.suffixes) and phrase.suffixes[-1].template == "question"
    if is_question and not cursor.ends_sentence(cursor.position):
        phrase.link = silent("quotation", next(iter(cursor.lexicon.words["quotation"].values())))
        if particle and particle.template in ("subject", "object", "dative", "postposition"):
            phrase.link.text = cursor.take(particle.end)
    elif particle and particle.template == "genitive" and not last.inflection:
        phrase.link = Word("relative", "", cursor.take(particle.end), particle.expression)
    elif tags.is_particle(token) and not tags.is_nominaliser(token) and _is_unknown(cursor, last):
        end = particle.end if particle else None
        phrase.link = Word("opaque-link", cursor.text(cursor.position, end or cursor.position + 1))
        phrase.link.text = cursor.take(end)
    elif tags.has_form(last, "連用形") or (phrase.kind == "verb" and not last.inflection):
        is_adverb = tags.is_adjective(last) and not phrase.is_negative and not tags.is_comma(token)
        phrase.link = silent("manner", _MANNER) if is_adverb else _of_form(cursor, "連用形")
    else:
        phrase.link = _of_form(cursor, "仮定形" if tags.has_form(last, "仮定形") else "連体形")


def _is_unknown(cursor: Cursor, last: Token) -> bool:
    """Whether a particle here is a link that the lexicon lacks, rather than one of focus."""
    return not (tags.has_form(last, "連用形") and cursor.particle_at(cursor.position) in MARKERS)


def _of_form(cursor: Cursor, form: str) -> Word:
    listed = cursor.expressions.for_form(form)
    return (
        Word(listed.template, "", "", listed.expression) if listed else silent("opaque-link", form)
    )


def _read_piled(cursor: Cursor, phrase: Phrase, link: Word) -> None:
    """Read the particles after a link."""
    while tags.is_particle(cursor.token) and (match := cursor.match(Position.NOUN)):
        if link.template == "content" and tags.is_particle(cursor.at(cursor.position + 1)):
            return  # a nominaliser
        if link.template == "and" and match.template in ("subject", "object"):
            return  # of a noun that is left out
        if match.template == "genitive":
            link.become("content", link.name + GENITIVE)
        elif match.template == "nothing-but":
            phrase.cancels_negation = True
        elif match.template in ("only", "focus") and link.template == "conditional":
            link.become("only-if")
        elif match.template == "topic" and link.template in ("when", "after"):
            link.become("when")
        elif match.template == "topic" and link.template == "and" and phrase.kind == "adjective":
            link.become("opaque-link", link.name + match.name)  # 高温では is a condition
        elif match.template not in (*MARKERS, "only", "focus", "dative", "plural-or-honorific"):
            # Nothing is known of the two together.
            link.become("opaque-link", link.name + match.name)
        link.text += cursor.take(match.end)
