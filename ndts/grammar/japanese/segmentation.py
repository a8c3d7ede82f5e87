"""Cut a sentence into phrases, and note which one GiNZA makes each depend on."""

from collections.abc import Sequence

from ndts.grammar.analysis import Token
from ndts.grammar.errors import GrammarError
from ndts.grammar.japanese import morphology as tags
from ndts.grammar.japanese.auxiliaries import read_auxiliaries
from ndts.grammar.japanese.cursor import END, Cursor
from ndts.grammar.japanese.expressions import Position
from ndts.grammar.japanese.particles import (
    GENITIVE,
    add_copula,
    fold,
    link_bare_noun,
    read_particles,
)
from ndts.grammar.japanese.phrases import COORDINATING, OPERATOR_MARK, QUOTED, Phrase, Word, silent
from ndts.grammar.japanese.stems import read_stem
from ndts.grammar.lexicon import Lexicon

# At the end of a sentence these links add nothing, and any other leaves its clause open.
_TRAILING = (*COORDINATING, "relative", "manner")
_SHORT_NOTE = 5  # characters; a longer one is taken for a remark of its own


def read_phrases(tokens: Sequence[Token], lexicon: Lexicon) -> list[Phrase]:
    cursor = Cursor(tokens, lexicon)
    sentence, opening = 0, ""
    while cursor.token is not END:
        if tags.is_punctuation(cursor.token):
            opening += cursor.take()
            continue
        phrase = _read_phrase(cursor)
        phrase.stem.text, opening = opening + phrase.stem.text, ""
        phrase.sentence = sentence
        sentence += phrase.ends_sentence and not phrase.outside
        cursor.phrases.append(phrase)
    if not cursor.phrases:
        raise GrammarError("no words: there is only punctuation")
    _find_heads(cursor)
    return cursor.phrases


def _read_phrase(cursor: Cursor) -> Phrase:
    start = cursor.position
    phrase = read_stem(cursor)
    phrase.quotation = cursor.brackets.quotations[cursor.position - 1]
    if phrase.is_nominal:
        read_particles(cursor, phrase)
    elif phrase.kind == "adverb":
        _read_adverb_particles(cursor, phrase)
    if phrase.is_predicate and not phrase.link:
        read_auxiliaries(cursor, phrase)
    _read_punctuation(cursor, phrase)
    phrase.tokens = range(start, cursor.position)
    phrase.outside = cursor.brackets.outside[cursor.position - 1]
    if phrase.ends_sentence:
        _close(cursor, phrase)
    elif phrase.is_nominal and not phrase.link:
        link_bare_noun(cursor, phrase)
    if phrase.is_predicate and phrase.link:
        _read_disjunction(cursor, phrase, phrase.link)
    if note := "".join(cursor.brackets.notes[start : cursor.position]):
        _add_note(cursor, phrase, note)
    return phrase


def _read_adverb_particles(cursor: Cursor, phrase: Phrase) -> None:
    while not tags.is_content(cursor.token) and cursor.is_a(cursor.token.text, "adverb particle"):
        fold(phrase, cursor.take())
    if cursor.particle_at(cursor.position) in ("nothing-but", "focus", "only", "approximation"):
        phrase.stem.become("opaque-adverb", phrase.name + cursor.token.text)
        fold(phrase, cursor.take())


def _read_punctuation(cursor: Cursor, phrase: Phrase) -> None:
    while tags.is_punctuation(token := cursor.token):
        phrase.has_comma |= tags.is_comma(token)
        # A colon or a dash after a particle leaves the clause unfinished.
        is_open = (
            phrase.link is not None and not phrase.is_predicate and token.tag != "補助記号-句点"
        )
        phrase.ends_sentence |= token.text in tags.SENTENCE_ENDS and not is_open
        fold(phrase, cursor.take())
    phrase.has_comma |= cursor.is_between_brackets()
    phrase.ends_sentence |= cursor.token is END


def _close(cursor: Cursor, phrase: Phrase) -> None:
    """Make a sentence of a phrase that ends one, and link it to any that follows."""
    link = phrase.link
    if not phrase.is_nominal and not phrase.is_predicate:
        phrase.kind = "adjective"
        phrase.stem.become("predicate")
    elif not phrase.is_predicate:
        if link:
            link.become("related", link.name + GENITIVE)
            phrase.particles.append(link)
            phrase.link = phrase.copula_cost = None
        has_topic = any(each.linked_by == "topic" for each in cursor.phrases)
        add_copula(phrase, cost=0.5 if has_topic else 2.5)
        phrase.suffixes[0].rivals.append(silent("fragment"))
    elif link and link.template in _TRAILING:
        phrase.absorb(link)
        if link.template == "without":
            phrase.suffixes.append(silent("modal", OPERATOR_MARK + link.name))
    elif link:
        link.become("attitude", f"{link.name or link.template}…")
        phrase.suffixes.append(link)
        phrase.link = None
    if phrase.quotation != phrase.outside and phrase.kind in ("verb", "adjective"):
        phrase.suffixes.append(silent("attitude", QUOTED))
    if cursor.token is not END:
        phrase.link = silent("and-then")


def _read_disjunction(cursor: Cursor, phrase: Phrase, link: Word) -> None:
    """`Or` may stand after a comma or a full stop, and after the particle of a question."""
    match = cursor.match(Position.PREDICATE)
    is_asked = bool(phrase.suffixes) and phrase.suffixes[-1].template == "question"
    is_open = is_asked or link.template in ("and", "and-then", "but", "relative")
    if match and match.template == "or" and is_open and not cursor.ends_sentence(match.end):
        if is_asked and not phrase.ends_sentence:
            phrase.absorb(phrase.suffixes[-1])
        link.become("or")
        link.text += cursor.take(match.end)
        while tags.is_comma(cursor.token):
            link.text += cursor.take()
        phrase.tokens = range(phrase.tokens.start, cursor.position)


def _add_note(cursor: Cursor, phrase: Phrase, note: str) -> None:
    """A parenthesis may qualify anything, so unless it is on a noun or is a mere aside,
    it leaves its clause open."""
    if phrase.is_nominal:
        is_name = phrase.stem.template in ("name", "pronoun")
        phrase.stem.rules.append(("noted-name" if is_name else "noted", note))
    elif phrase.is_predicate and _is_aside(cursor, note):
        phrase.stem.rules.append(("noted-event", note))
    elif phrase.is_predicate:
        phrase.suffixes.append(silent("attitude", f"{OPERATOR_MARK}({note})"))
    else:
        template = "opaque-adverb" if phrase.kind == "adverb" else "nonsubsective"
        phrase.stem.become(template, f"{phrase.name}({note})")


def _is_aside(cursor: Cursor, note: str) -> bool:
    if any(word in note for word in cursor.lexicon.classes["qualifying"]):
        return False
    is_reference = note[0].isdigit() or cursor.ends_as(note, "reference ending")
    return is_reference or len(note) > _SHORT_NOTE


def _find_heads(cursor: Cursor) -> None:
    owners = {index: phrase for phrase in cursor.phrases for index in phrase.tokens}
    for phrase, following in zip(cursor.phrases, cursor.phrases[1:], strict=False):
        own = cursor.tokens[phrase.tokens.start : phrase.tokens.stop]
        heads = [
            owners[token.head]
            for token in own
            if token.head >= phrase.tokens.stop
            and token.head in owners
            and not tags.is_punctuation(token)
        ]
        phrase.head = heads[-1] if heads else _default_head(phrase, following, cursor.phrases)


def _default_head(phrase: Phrase, following: Phrase, phrases: Sequence[Phrase]) -> Phrase:
    """Where GiNZA takes the phrase for the root, or for part of the one before."""
    is_wide = phrase.marker == "topic" or phrase.has_comma or phrase.ends_sentence
    return phrases[-1] if is_wide else following
