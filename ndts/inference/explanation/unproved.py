"""What was left of a goal, in the sentence's own words, and an axiom that would supply it."""

import re
from collections.abc import Iterator, Mapping, Sequence
from itertools import takewhile
from typing import Any, NamedTuple

from ndts.dts import Term, show
from ndts.dts.normalise import evaluate
from ndts.dts.terms import BOTTOM, NUMBER, TOP, App, Const, Pi, Sigma, constants, predicate
from ndts.inference.explanation.individuals import Individuals, conjunction, simplified
from ndts.inference.knowledge.alignment import (
    Edge,
    Miss,
    individuals,
    is_mark,
    nearest_miss,
    pieces,
)
from ndts.inference.knowledge.candidates import Candidate, candidates, numbered
from ndts.inference.knowledge.pieces import OBJECTS, SUBJECTS
from ndts.inference.names import close, is_placeholder, placeholder, rename, substitute
from ndts.inference.notation import guess_notations, read_formal
from ndts.inference.oracle import AXIOM
from ndts.inference.proof import Given
from ndts.inference.prover import Goal
from ndts.inference.search.context import Context
from ndts.inference.words import Survey, in_words, is_word, kind, lemma, spelling
from ndts.width import fold_width

# Of the denials that could have refuted a supposition, how many are compared with the facts.
_MAX_DENIALS = 20
# Candidates for an axiom are made of pairs of spare facts, so only this many are looked at.
_MAX_SPARE = 60
# A phrase may have this many characters between the words that are missing, for each of them.
_GAP = 8
_NUMERAL = re.compile(r"[0-9]+(?:[.,][0-9]+)*")


class Shortfall(NamedTuple):
    miss: Miss
    others: list[Term]  # the parts of the goal that are no atoms


def shortfall(context: Context) -> Shortfall | None:
    """How near an open branch has come to its outermost goal, or, if that is ⊥, to a denial."""
    first = context.goals[0]
    rules = [rule for rule in context.rules if rule.goal is first]
    if first.type.term is BOTTOM:
        rules = [r for r in context.rules if r.type and r.type.conclusion.term is BOTTOM]
        rules = [rule for rule in rules if not rule.is_postulate]
        rules = [rule for rule in rules if not rule.pattern.others or rule.pattern.only_compares]
    found = [
        Shortfall(
            _with_names(_without_idle_values(miss)),
            [type_ for _, type_ in rule.pattern.block.others],
        )
        for rule in rules[:_MAX_DENIALS]
        if (miss := nearest_miss(context, rule.pattern.block, rule.binding))
    ]
    return min(found, key=lambda each: len(each.miss.needed) + len(each.others), default=None)


def _without_idle_values(miss: Miss) -> Miss:
    """A variable is no individual at hand if taking it for one proves nothing about it."""

    def placed(values: Mapping[str, str]) -> list[Edge]:
        return [tuple([values.get(name, name) for name in edge]) for edge in miss.goal]

    facts = set(miss.facts)
    edges = zip(miss.goal, placed(miss.values), strict=True)
    matched = {name for edge, instance in edges if instance in facts for name in edge}
    values = {name: value for name, value in miss.values.items() if name in matched}
    return miss._replace(values=values, needed=[e for e in placed(values) if e not in facts])


def _with_names(miss: Miss) -> Miss:
    """Where the premises fill a role with a name, a variable in that role is that name."""
    fillers = {edge[:2]: edge[2] for edge in miss.facts if len(edge) == 3 and is_word(edge[2])}
    values = {
        edge[2]: fillers[edge[:2]]
        for edge in miss.needed
        if len(edge) == 3 and edge[:2] in fillers
        if is_placeholder(edge[2]) and edge[2] not in miss.shared
    }
    placed = [tuple([values.get(name, name) for name in edge]) for edge in miss.needed]
    return miss._replace(needed=[edge for edge in placed if edge not in miss.facts] or miss.needed)


def unproved(
    goal: Goal,
    missed: Shortfall | None,
    sentence: str,
    known: Individuals,
    names: Mapping[str, str],
) -> dict[str, Any]:
    """`axiom` is a line for `--axioms` with which the hypothesis is proved, or None.

    `names` has those of the individuals at hand. Any other gets a new one, after its first word.
    """
    called, heads = dict(names), _heads(missed.miss) if missed else {}

    def name(constant: Const) -> Const:
        if is_placeholder(key := constant.name) and key not in called:
            called[key] = known.new_name(lemma(heads.get(key, "")))
        return Const(called.get(key) or spelling(key))

    def part(words: Sequence[str], type_: Term) -> dict[str, str]:
        return _part(words, known.show(rename(type_, name)), sentence)

    missing = pieces(missed.miss.needed, missed.miss.shared) if missed else []
    parts, tries = [], []
    if missed and missing:
        # The tense of a verb that is missing anyway is not worth a line.
        worded = [piece for piece in missing if not all(is_mark(edge[0]) for edge in piece)]
        parts = [part(_words(piece, heads), _atoms(piece)) for piece in worded or missing]
        if not missed.others:
            rules = [_rule(piece, missed.miss).type() for piece in missing]
            tries.append(conjunction(rules))
    if not parts:
        values = {key: Const(each) for key, each in missed.miss.values.items()} if missed else {}
        others = [substitute(each, values) for each in missed.others] if missed else []
        wholes = others or [goal.type.term]
        parts = [part(list(Survey(each).words), each) for each in wholes]
    whole = _generalised(goal)
    tries += dict.fromkeys([simplified(evaluate(whole)), whole])
    parts.sort(key=lambda each: sentence.find(each["words"].partition(" … ")[0]))
    return {"parts": parts, "axiom": next(_closing(goal, tries), None)}


def _heads(miss: Miss) -> dict[str, str]:
    """The first word for each individual."""
    edges = reversed([*miss.facts, *miss.needed, *miss.goal])
    return {edge[1]: edge[0] for edge in edges if len(edge) == 2 and not is_mark(edge[0])}


def _atoms(piece: Sequence[Edge]) -> Term:
    return conjunction([predicate(*map(Const, edge)) for edge in piece])


def _words(piece: Sequence[Edge], heads: Mapping[str, str]) -> list[str]:
    words = [edge[0] for edge in piece] + [n for edge in piece for n in edge[1:] if is_word(n)]
    # A role or a tense has no word of its own, so it is shown by the words that it relates.
    if not any(len(edge) == 2 and not is_mark(edge[0]) for edge in piece):
        return words + [heads[n] for edge in piece for n in individuals(edge) if n in heads]
    # The particle of an adjective's subject would be found at the sentence's own.
    return [word for word in words if lemma(word) not in SUBJECTS]


def _plain(type_: Term) -> str:
    return show(rename(type_, lambda each: Const(spelling(each.name) or "_")))


def _part(words: Sequence[str], statement: str, sentence: str) -> dict[str, str]:
    measures = [each for each in words if kind(each).endswith(NUMBER.value)]
    lemmas = [lemma(each) for each in words if not is_mark(each) and each not in measures]
    tokens = [token for each in lemmas for token in each.split("_") if token]
    spans = sorted({span for each in tokens if (span := _span(each, sentence))})
    phrases: list[list[int]] = []
    for start, end in spans:
        if phrases and start - phrases[-1][1] <= _GAP:
            phrases[-1][1] = max(end, phrases[-1][1])
        else:
            phrases.append([start, end])
    text = " … ".join(sentence[start:end] for start, end in phrases)
    if guess_notations([sentence]) != ["text"]:
        text = statement
    if not text and measures:
        text = " … ".join(_NUMERAL.findall(sentence)) or sentence  # no word spells `count_of`
    # What a premise's condition lacks may be no part of the hypothesis.
    text = text or " ".join(each for each in lemmas if each not in (*SUBJECTS, *OBJECTS))
    return {"words": text or statement, "statement": statement}


def _span(word: str, sentence: str) -> tuple[int, int] | None:
    """Where the sentence has the form that is most like a lemma."""
    if not word.isascii():
        for stem in word, word.removesuffix("する"), word[:-1]:
            if stem and (found := re.search(f"{re.escape(stem)}", sentence)):
                ending = re.compile("[ぁ-ゖ]*" if stem != word else "").match(sentence, found.end())
                return found.start(), ending.end() if ending else found.end()
        return None
    best, word = (0, 0, 0, 0), word.lower()
    for token in re.finditer(r"[^\W_]\w*", sentence, re.ASCII):
        shared = len(list(takewhile(bool, map(str.__eq__, word, token[0].lower()))))
        if shared >= (len(word) - 1 if len(word) > 3 else len(word)) and (
            shared > 2 or len(token[0]) == shared
        ):
            best = max(best, (shared, -len(token[0]), -token.start(), token.end()))
    return (-best[2], best[3]) if best[0] else None


def _rule(piece: Sequence[Edge], miss: Miss) -> Candidate:
    """The shortest rule that gives the piece, and best one that gives it for a spare word."""
    names = {name for edge in piece for name in individuals(edge)}
    if len(miss.spare) > _MAX_SPARE:
        miss = miss._replace(spare=sorted(miss.spare, key=names.isdisjoint)[:_MAX_SPARE])
    found = candidates(piece, miss)
    has_anchor = not names.isdisjoint(miss.shared)
    worded = [rule for rule in found if has_anchor and any(len(e) == 2 for e in rule.conditions)]
    fallback = numbered([], piece, miss.shared)
    return min(worded, key=lambda rule: (not found[rule], len(rule.conditions)), default=fallback)


def _generalised(goal: Goal) -> Term:
    """The hypothesis itself, of whatever fits the nouns of the premises' individuals in it."""
    type_, facts = goal.type.term, goal.situation.context.facts
    for name in sorted(filter(is_placeholder, constants(type_)), key=lambda n: (len(n), n)):
        with goal.situation.context.branch():
            node = facts.constant(name)
            nouns = [
                w for w, f in node.root().index.items() if isinstance(w, str) and len(f[0].row) == 1
            ]
        for noun in filter(is_word, nouns[:1]):
            type_ = Pi(App(Const(noun), Const(name)), type_)
        type_ = Pi(node.sort or TOP, type_, name)
    return close(type_)


def _closing(goal: Goal, axioms: Sequence[Term]) -> Iterator[str]:
    """The texts of those that read back as themselves, and that give an acceptable proof."""
    for axiom in axioms:
        text = _plain(Sigma(axiom, TOP) if isinstance(axiom, Const) else axiom)
        [notation] = guess_notations([folded := fold_width(text)])
        if notation == "text" or isinstance(type_ := read_formal(folded, notation), str):
            continue
        given = Given(placeholder(), in_words(type_, False, notation == "fol"), AXIOM)
        if goal.is_proved_with(given):
            yield text
