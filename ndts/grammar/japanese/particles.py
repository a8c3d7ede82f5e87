"""Read the particles after a noun."""

from ndts.grammar.errors import GrammarError
from ndts.grammar.japanese import morphology as tags
from ndts.grammar.japanese.cursor import END, Cursor
from ndts.grammar.japanese.expressions import Match, Position, is_suffix
from ndts.grammar.japanese.phrases import (
    MARKERS,
    OF_A_NOUN,
    OPERATOR_MARK,
    SUBJECT_LINKS,
    Phrase,
    Word,
    silent,
)

GENITIVE = "の"  # the relation of one noun to another
_UNKNOWN_RELATION = "〜状況"
_UPPER_BOUND = "＃上限"


def fold(phrase: Phrase, text: str) -> None:
    """Add text that has no meaning of its own to the phrase's last word."""
    phrase.words()[-1].text += text


def read_particles(cursor: Cursor, phrase: Phrase) -> None:
    """Read particles up to the link, or up to a copula, which becomes the first suffix."""
    while True:
        _fold_inner_punctuation(cursor, phrase)
        if (
            phrase.kind == "numeral"
            and (both := cursor.member_at(cursor.position, "all of a count"))[0]
        ):
            phrase.marker = "all"
            fold(phrase, cursor.take(both[1]))
        match = _particle(cursor, phrase)
        if _is_copula(cursor, match):
            add_copula(phrase)
            return
        if not match:
            break
        category = cursor.lexicon.templates[match.template].category
        if match.template == "noun-or" and _is_indefinite(cursor, phrase, match):
            phrase.marker = "some"
            fold(phrase, cursor.take(match.end))
        elif is_suffix(category, "QP", "N"):
            _add_particle(cursor, phrase, match)
        else:
            phrase.link = cursor.take_word(match)
            if cursor.particle_at(cursor.position - 1) == "also" and _follows_which(cursor):
                phrase.marker = "also"
            phrase.marker = match.template if match.template in MARKERS else phrase.marker
            _read_piled(cursor, phrase)
            if phrase.link:
                _settle_link(cursor, phrase, phrase.link)
            return
    token = cursor.token
    if tags.is_auxiliary(token) or token.tag == "助詞-終助詞" or token.text == "?":
        add_copula(phrase)
    elif tags.is_particle(token) and not tags.is_nominaliser(token):
        phrase.link = Word("unknown-postposition", token.text, cursor.take())
        _read_piled(cursor, phrase)


def add_copula(phrase: Phrase, cost: float = 0.0) -> None:
    phrase.suffixes.append(silent("copula", cost=cost))
    if phrase.stem.feature == "none":
        # That they are at most three doesn't say that there are any.
        phrase.stem.feature, phrase.stem.rules[-1] = "", ("counted", phrase.measure)
        if phrase.kind == "numeral":
            _leave_only_count(phrase.stem)
        phrase.suffixes.append(silent("attitude", _UPPER_BOUND))


def link_bare_noun(cursor: Cursor, phrase: Phrase) -> None:
    """With no particle, a noun may be an adverbial, an argument, a modifier or a conjunct."""
    phrase.is_bare = True
    if phrase.particles or phrase.marker or phrase.stem.feature == "every":
        phrase.link = silent("also")
        _settle_link(cursor, phrase, phrase.link)
        return
    is_counted = any(rule.startswith("counted") for rule, _ in phrase.stem.rules)
    if is_counted and (phrase.kind == "numeral" or not phrase.is_agent):
        link = silent("amount")
    elif phrase.is_time:
        link = silent("circumstance")
    else:
        is_adverbial = tags.is_adverbial_noun(phrase.token)
        link = silent("unknown-postposition", _UNKNOWN_RELATION, 1.0 if is_adverbial else 3.0)
    phrase.link, doubt = link, 1.5 * (link.cost < 3.0)
    link.cost += 1.0 * (not doubt and not phrase.has_comma)
    # 八年間 and 毎月 need の to modify a noun.
    is_apart = is_counted and cursor.ends_as(phrase.name, "duration ending")
    is_apart |= phrase.has_comma or cursor.is_a(phrase.name, "adverbial time")
    genitive = silent("genitive", GENITIVE, 3.0 if is_apart else 1.0)
    genitive.has_variants = False
    link.rivals = [silent("also", cost=2.0 + doubt), genitive]
    if phrase.has_comma:
        link.rivals.append(silent("noun-and", cost=doubt))
        if not doubt and any(each.linked_by == "topic" for each in cursor.phrases):
            phrase.copula_cost = 2.0


def _particle(cursor: Cursor, phrase: Phrase) -> Match | None:
    position = cursor.position
    if tags.is_comma(cursor.token):
        match = cursor.match(Position.NOUN, position + 1)
        is_conjunction = match and match.template in ("noun-and", "noun-or") and len(match.name) > 1
        return match if is_conjunction else None
    match = cursor.match(Position.NOUN)
    if match and match.template == "all" and cursor.particle_at(match.end) == "genitive":
        return cursor.match_one_token(Position.NOUN) if tags.is_particle(cursor.token) else None
    if match and match.template == "adnominal" and match.end == position + 2:
        longer = cursor.match(Position.NOUN, position + 1)
        if longer and longer.end > match.end:
            return cursor.match_one_token(Position.NOUN) or match
    if match and match.under("equative") and match.under("approximation"):
        following = cursor.at(match.end)
        return match.under("equative" if tags.is_content(following) else "approximation")
    is_open = phrase.kind == "indeterminate" or _follows_which(cursor)
    if is_open and cursor.is_a(text := cursor.text(position, position + 2), "free choice"):
        return Match("also", text, text, position + 2)
    if match and match.end > position + 1 and _goes_on_as_verb(cursor, match):
        return cursor.match_one_token(Position.NOUN)
    return match


def _follows_which(cursor: Cursor) -> bool:
    return any(each.stem.template == "which" for each in cursor.phrases[-2:])


def _goes_on_as_verb(cursor: Cursor, match: Match) -> bool:
    """Whether the verb at the end of a postposition is meant in full here."""
    last, following = cursor.at(match.end - 1), cursor.at(match.end)
    if tags.is_verb(last):
        is_final = cursor.ends_sentence(match.end)
        return is_final or tags.is_auxiliary(following) or following.tag == "助詞-接続助詞"
    return last.tag == "助詞-接続助詞" and cursor.is_a(following.norm, "auxiliary verb")


def _is_copula(cursor: Cursor, particle: Match | None) -> bool:
    position, end = cursor.position, particle.end if particle else cursor.position
    if particle and cursor.at(end - 1).inflection and not cursor.at(end - 1).tag.startswith("助"):
        # A postposition that ends in a verb is a predicate before an auxiliary.
        copula = cursor.match(Position.COPULA)
        if copula and copula.end == end:
            return tags.is_auxiliary(cursor.at(end)) or _precedes_nominal_predicate(cursor, end)
    ending = cursor.match(Position.PREDICATE)
    if ending and cursor.is_a(ending.expression, "naming or hearsay"):
        ending = None
    is_mood = ending and (ending.under("question") or ending.under("attitude"))
    if ending and is_mood and cursor.ends_sentence(ending.end):
        return not tags.is_case_particle(cursor.token) or ending.end > position + 1
    if ending and ending.end > end and ending.template in ("attitude", "denial", "question"):
        return not tags.is_content(cursor.token) or not cursor.token.tag.startswith("名詞")
    copula = cursor.match(Position.COPULA)
    return copula is not None and copula.end > max(end, position)


def _precedes_nominal_predicate(cursor: Cursor, index: int) -> bool:
    """Whether `not A but` goes on with a copula rather than with an argument."""
    for position in range(index, len(cursor.tokens)):
        if cursor.match(Position.COPULA, position) and not tags.is_case_particle(
            cursor.at(position)
        ):
            return True
        if cursor.particle_at(position) in ("subject", "object", "dative"):
            return False
    return True


def _is_indefinite(cursor: Cursor, phrase: Phrase, match: Match) -> bool:
    """The particle `or` makes `someone` of `who`, and `some` of `how many`."""
    is_vague = phrase.kind == "numeral" and not phrase.stem.rules[-1][1][0].isdigit()
    is_open = phrase.kind == "indeterminate" or is_vague or cursor.is_a(phrase.name, "whichever")
    return is_open and match.end == cursor.position + 1


def _add_particle(cursor: Cursor, phrase: Phrase, match: Match) -> None:
    word = cursor.take_word(match)
    if word.template == "all" and phrase.kind == "noun":
        phrase.stem.feature = "every"
    elif word.template != "plural-or-honorific":
        phrase.cancels_negation |= word.template == "nothing-but"
        phrase.particles.append(word)
        return
    fold(phrase, word.text)


def _read_piled(cursor: Cursor, phrase: Phrase) -> None:
    """More particles after the first, which mark focus, or make it modify a noun."""
    assert phrase.link
    link = phrase.link
    while tags.is_particle(cursor.token) or cursor.match(Position.COPULA):
        match, token = cursor.match(Position.NOUN), cursor.token
        is_adverbial = link.template in ("postposition", "with", "dative", "by")
        if is_adverbial and _is_copula(cursor, match):
            link.become("related", link.name + GENITIVE)
            phrase.particles.append(link)
            phrase.link = None
            add_copula(phrase)
            return
        if not match or _starts_phrase(phrase, link, match):
            return
        category = cursor.lexicon.templates[match.template].category
        if match.template in MARKERS:
            phrase.marker = match.template
        elif match.template == "genitive" and link.template != "genitive":
            _make_adnominal(link)
        elif match.template in ("subject", "object"):
            if link.template in ("subject", "object"):
                raise GrammarError(f"no derivation: {phrase} has a second case, {token.text}")
            link.become(match.template, match.name)
        elif is_suffix(category, "QP") and match.template != "plural-or-honorific":
            phrase.particles.append(Word(match.template, match.name, "", match.expression))
            phrase.cancels_negation |= match.template == "nothing-but"
        elif (
            is_adverbial
            and (end := cursor.member_at(cursor.position, "focus after case")[1]) > cursor.position
        ):
            name = OPERATOR_MARK + cursor.text(cursor.position, end)
            phrase.particles.append(silent("focus", name))
            match = match._replace(end=end)
        elif match.template == "noun-or" and phrase.kind == "indeterminate":
            phrase.marker = "some"
        elif match.template not in ("plural-or-honorific", "with", "dative", "postposition"):
            return
        elif link.template in ("noun-and", "noun-or"):
            link.become(match.template, match.name)
        link.text += cursor.take(match.end)


def _starts_phrase(phrase: Phrase, link: Word, particle: Match) -> bool:
    """Whether a particle can't follow the link, and so belongs to a noun that is left out."""
    if link.template == "genitive":
        return particle.template in (*SUBJECT_LINKS, "object", "dative", "postposition")
    return phrase.marker == "topic" and particle.template in ("subject", "object", "genitive")


def _make_adnominal(link: Word) -> None:
    if link.template in ("also", "topic", "noun-and", "noun-or"):
        link.become("genitive", GENITIVE)
    elif link.template in ("postposition", "with", "dative", "by", "subject", "object"):
        link.become("adnominal", link.name + GENITIVE)
    else:
        link.become("adnominal-of-kind", link.name + GENITIVE)


def _settle_link(cursor: Cursor, phrase: Phrase, link: Word) -> None:
    if link.template == "genitive":
        _settle_genitive(phrase, link)
    elif link.template in MARKERS and phrase.is_time:
        link.rivals = [Word(link.template, link.name, "", link.expression, 1.6)]
        link.template = "circumstance"
    elif link.template == "called" and phrase.kind != "name":
        link.become("adnominal-of-kind", OPERATOR_MARK + link.name + OF_A_NOUN)
    elif link.template == "postposition" and cursor.previous.lemma != cursor.previous.text:
        # Sudachi has it as a form of the copula.
        is_tagged = tags.is_copula(cursor.previous)
        if is_tagged and len(link.name) == 1:
            is_sure = tags.has_relation(cursor.previous, "cop", "aux")
            link.cost, phrase.copula_cost = (1.5, 0.0) if is_sure else (0.0, 1.2)
    elif cursor.is_a(cursor.previous.text, "copula spelt alike") and tags.is_comma(cursor.token):
        phrase.copula_cost = 1.2


def _settle_genitive(phrase: Phrase, link: Word) -> None:
    stem = phrase.stem
    if phrase.has("other-than"):
        link.become("as-modifier")
    elif phrase.kind == "numeral" and not phrase.particles:
        _leave_only_count(stem)
        link.become("as-modifier")
        link.feature, stem.feature = stem.feature, ""
    elif phrase.is_rank and not phrase.particles:
        name = "".join([*(name for _, name in reversed(stem.rules)), stem.name, link.name])
        phrase.kind, phrase.link = "modifier", None
        phrase.stem = Word("ordinal", name, stem.text + link.text)


def _leave_only_count(stem: Word) -> None:
    stem.template, stem.name, stem.expression = "anything", "", stem.text


def _fold_inner_punctuation(cursor: Cursor, phrase: Phrase) -> None:
    """Punctuation that a particle still follows."""
    end = cursor.position
    while tags.is_punctuation(cursor.at(end)) and cursor.at(end).text != "?":
        end += 1
    following = cursor.at(end)
    if end > cursor.position and following is not END and tags.is_particle(following):
        fold(phrase, cursor.take(end))
