"""The readings of verbs: the frames of a lemma that the words after it could fill."""

from collections.abc import Iterator
from functools import lru_cache

from ndts.grammar.english.offers import Offer
from ndts.grammar.english.reports import reports
from ndts.grammar.english.sentence import COORDINATORS, FINITE, Sentence
from ndts.grammar.english.template_guards import is_allowed
from ndts.grammar.lexicon import Lexicon

_FORMS = {"VB": "b", "VBP": "dcl", "VBZ": "dcl", "VBD": "dcl", "VBG": "ng", "VBN": "pt"}
_TAKE_INFINITIVES = ("subject-control", "implicative", "negative-implicative")
_HAVE = ("has", "have", "had", "having", "'ve", "'s", "'d")
_PARTICLE_BONUS = 1.5
_UNLIKELY_COST = 3.0


def verb_offers(s: Sentence, at: int, tag: str, lemma: str, cost: float) -> Iterator[Offer]:
    if not _is_possible(s, at, tag):
        return
    suffix = _particle(s, at, lemma)
    if tag == "VBN":
        for template, name, _ in _frames(s.lexicon, lemma, "passive frames"):
            if is_allowed(template, s, at, at + 1):
                yield Offer(at, at + 1, template, name + suffix * (name == lemma), cost)
        if not s.precedes(_HAVE, at):
            return
    if tag == "VBP" and s.tags[at] == "VB" and s.tags[at - 1] in ("NN", "NNP"):
        cost += _UNLIKELY_COST  # saw Ada sign
    offers = []
    for template, name, particle in _frames(s.lexicon, lemma, "verb frames"):
        end = at + 1 + bool(particle)
        if (not particle or s.keys[at + 1] == particle) and is_allowed(template, s, at, end):
            extra = -_PARTICLE_BONUS * bool(particle)
            if s.keys[end] in COORDINATORS and lemma in s.word_class("seldom transitive"):
                extra += _UNLIKELY_COST * (template == "transitive")
            name += suffix * (name == lemma)
            offers.append(Offer(at, end, template, name, cost + extra, form=_FORMS[tag]))
    # An object that need not exist has no other reading.
    opaque = [each for each in offers if each.template in s.word_class("opaque objects")]
    if opaque:
        ordinary = "transitive" if opaque[0].end == at + 1 else "intransitive"
        offers = [each for each in offers if each.template != ordinary]
    yield from offers
    if tag in FINITE and any(report == (at, at) for report in reports(s)):
        yield Offer(at, at + 1, "inverted-report", lemma, cost)


def _particle(s: Sentence, at: int, lemma: str) -> str:
    """The particle, which is part of the verb's name: to turn down is not to turn."""
    if s.is_caption or "prt" not in s.dependents[at] or lemma in s.word_class("posture"):
        return ""
    return "_" + next(w.key for w in s.words if w.head == at and w.dependency == "prt")


def _is_possible(s: Sentence, at: int, tag: str) -> bool:
    is_owned = s.tags[at - 1] == "PRP$" and s.keys[at - 1] != "her"
    if is_owned or s.keys[at - 1] in ("a", "an", "the", "every"):
        return s.words[at - 1].is_capitalised and s.tags[at] == "VBZ"  # A likes B
    if tag == "VB":
        return s.tags[at] == "VB" or s.starts_sentence(at) or _may_be_bare(s, at)
    return at > 0 or tag not in FINITE


def _may_be_bare(s: Sentence, at: int) -> bool:
    return any(
        s.keys[each] in ("to", "do", "does", "did", "please")
        or s.has(each, "modals")
        or s.has_lemma(each, "small-clause", "VB")
        for each in range(at)
    )


@lru_cache(maxsize=20_000)
def _frames(lexicon: Lexicon, lemma: str, kind: str) -> list[tuple[str, str, str]]:
    """Each template with its constant, and the particle that it needs."""
    frames = []
    signature = lexicon.vocabulary.signatures.get(lemma)
    for template in sorted(lexicon.word_class(kind)):
        if template in lexicon.words:
            for expression, name in lexicon.words[template].items():
                verb, _, particle = expression.partition("_")
                if verb == lemma:
                    frames.append((template, name, particle))
        elif template not in lexicon.classes or lemma in lexicon.classes[template]:
            # `forget that` presupposes its clause and `forget to` does not, so they are two words.
            is_factive = signature is not None and signature.argument == "presupposed"
            suffix = "_to" if is_factive and template in _TAKE_INFINITIVES else ""
            frames.append((template, lemma + suffix, ""))
    return frames
