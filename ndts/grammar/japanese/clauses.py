"""Derivations of clauses."""

from functools import lru_cache, partial, reduce

from ndts.grammar.ccg.category import BACKWARD, Functor
from ndts.grammar.ccg.compose import derive_entry
from ndts.grammar.ccg.derivation import (
    Derivation,
    backward,
    coordinate,
    forward,
    leaf,
    raise_type,
    substitute,
)
from ndts.grammar.ccg.entry import Entry
from ndts.grammar.errors import GrammarError
from ndts.grammar.japanese.nominals import Nominals
from ndts.grammar.japanese.old_lexicon import Lexicon
from ndts.grammar.japanese.phrases import Phrase, Word
from ndts.grammar.japanese.roles import Dependent, Roles

_CANONICAL_ORDER = ("が", "に", "を")
_SCOPE_TAKING = ("negation", "denial", "modal", "attitude")
_SUFFIX_TEMPLATES = {"attitude": "modal", "denial": "negation", "made to": "silent"}


class Clauses:
    def __init__(self, lexicon: Lexicon) -> None:
        self.lexicon = lexicon
        self.roles = Roles(lexicon)
        self.nominals = Nominals(lexicon, self._relative_clause)
        self.leaf = self.nominals.leaf

    def text(self, roots: list[Phrase]) -> Derivation:
        """The conjunction of sentences and fragments."""
        *earlier, result = map(self._sentence, roots)
        for sentence in reversed(earlier):
            result = forward(coordinate(sentence, self.leaf("and")), result)
        return result

    def _sentence(self, root: Phrase) -> Derivation:
        if root.link.kind in ("conditional", "complement"):
            raise GrammarError(f"no head: nothing that {root} could modify")
        if root.is_predicate:
            body = self._clause(root)
        elif root.is_nominal:
            closure = "definite fragment" if _has_definite(root) else "fragment"
            body = backward(self.nominals.quantifier(root), self.leaf(closure))
        elif root.stem.kind == "adverb" and not root.dependents:
            body = self.leaf("predicate", root.stem.name, root.stem.text)
        else:
            raise GrammarError(f"no head: the sentence ends in {root}")
        return backward(body, self.leaf("silent", "", root.link.text)) if root.link.text else body

    def _clause(self, phrase: Phrase, gap: str = "", needs_event: bool = False) -> Derivation:
        """An S, or an S\\NP[gap]."""
        pending = self.roles.assign(phrase, gap)
        cases = [c for c in _CANONICAL_ORDER if c == gap or any(d.case == c for d in pending)]
        if phrase.is_nominal:
            result = self._copular(phrase, pending, "が" in cases, needs_event)
        else:
            frame = _frame(phrase, cases)
            result = leaf(_predicate(self.lexicon, phrase.stem.name, frame), phrase.stem.text)
        add = partial(self._add, phrase)
        for suffix in phrase.suffixes:
            if suffix.kind in _SCOPE_TAKING:
                outside = _count_outside(pending, suffix)
                if suffix.kind == "negation":
                    _deny_each(pending[outside:])
                result = reduce(add, reversed(pending[outside:]), result)
                del pending[outside:]
            result = backward(result, self._suffix(suffix, result, "が" in cases))
        return reduce(add, reversed(pending), result)

    def _copular(
        self, phrase: Phrase, dependents: list[Dependent], has_subject: bool, needs_event: bool
    ) -> Derivation:
        is_modified = any(
            d.role or not (d.case or d.is_absorbed or _is_coordinate(d.phrase)) for d in dependents
        )
        has_state = needs_event or is_modified or phrase.has("aspect")
        copula = self.leaf("copula with state" if has_state else "copula")
        result = backward(self.nominals.predicate_noun(phrase), copula)
        return result if has_subject else backward(result, self.leaf("omitted subject"))

    def _suffix(self, suffix: Word, clause: Derivation, has_subject: bool) -> Derivation:
        kind, name = suffix.kind, suffix.name
        if kind in ("passive", "causative") and not has_subject:
            kind = "silent"
        elif kind == "passive":
            name = _innermost_case(clause)
        return self.leaf(_SUFFIX_TEMPLATES.get(kind, kind), name, suffix.text)

    def _add(self, head: Phrase, clause: Derivation, dependent: Dependent) -> Derivation:
        """Combine a clause with the dependent just before it."""
        phrase, link = dependent.phrase, dependent.phrase.link
        if dependent.is_absorbed or phrase.stem.kind == "absorbed":
            return forward(self.leaf("absorbed", "", _spelling(phrase)), clause)
        if phrase.is_predicate:
            return self._subordinate(phrase, head, clause)
        if not phrase.is_nominal:
            return forward(self._adverb(phrase), clause)
        quantifier = self.nominals.quantifier(phrase, dependent.force, dependent.floating)
        if dependent.role:
            adjunct = backward(quantifier, self.leaf("postposition", dependent.role, link.text))
            return forward(adjunct, clause)
        argument = backward(quantifier, self.leaf("case", dependent.case, link.text))
        return forward(raise_type(argument, clause.category, BACKWARD), clause)

    def _adverb(self, phrase: Phrase) -> Derivation:
        stem = phrase.stem
        if stem.kind != "adverb":
            raise GrammarError(f"no head: nothing that {phrase} could modify")
        if stem.name in self.lexicon.classes["modal adverb"]:
            adverb = self.leaf("modal adverb", f"〜{stem.name}", stem.text)
        else:
            adverb = self.leaf("adverb", stem.name, stem.text)
        return reduce(forward, [*map(self._adverb, phrase.dependents), adverb])

    def _subordinate(self, phrase: Phrase, head: Phrase, main: Derivation) -> Derivation:
        link = phrase.link
        kind, name = link.kind, link.name
        is_lone_adjective = phrase.stem.kind == "adjective" and not (
            phrase.dependents or phrase.suffixes
        )
        if kind == "manner" and is_lone_adjective and name != "結果":
            return forward(self.leaf("adverb", phrase.stem.name, str(phrase)), main)
        is_own_result = name == "結果" and head.stem.name in self.lexicon.classes["becoming"]
        is_shared = (
            _innermost_case(main) == "が"
            and not phrase.has_subject
            and (kind != "complement" or name in ("〜ために", "〜ても", "〜まえ"))
            and (
                kind != "manner"
                or is_own_result
                or phrase.stem.kind == "verb"
                or phrase.has("modal")
            )
        )
        gap = "が" if is_shared else ""
        if kind in ("and", "or"):
            clause = self._clause(phrase, gap)
            if _innermost_case(main) == "が" and self._describes_a_part(phrase):
                clause = backward(clause, self.leaf("about the subject"))
            return forward(coordinate(clause, self.leaf(kind, "", link.text)), main)
        if kind == "manner":
            is_purpose = phrase.stem.kind == "verb" and not phrase.suffixes
            kind, name = (
                ("complement", "〜ために")
                if is_purpose
                else ("subordinator", f"＃{name or '様態'}")
            )
        if kind == "subordinator" and self._hides_event(phrase):
            kind, name = "subordinator of a proposition", f"{name}＃命題"
        clause = self._clause(phrase, gap, needs_event=kind == "subordinator")
        modifier = backward(clause, self.leaf(kind, name, link.text))
        return substitute(modifier, main) if is_shared else forward(modifier, main)

    def _describes_a_part(self, clause: Phrase) -> bool:
        """As 髪が長く does in 彼女は髪が長く、背が高い."""
        is_state = clause.stem.kind == "adjective" or clause.stem.name == "ある"
        return is_state and any(
            other.has_case("が") and not other.is_agent(self.lexicon) for other in clause.dependents
        )

    def _hides_event(self, phrase: Phrase) -> bool:
        """Whether what is said of the clause's event would fall under some operator in it."""
        return phrase.has(*_SCOPE_TAKING) or any(map(self._is_operator, phrase.dependents))

    def _is_operator(self, phrase: Phrase) -> bool:
        classes = self.lexicon.classes
        return (
            phrase.link.kind in ("conditional", "or", "topic")
            or phrase.marker == "も"
            or phrase.stem.kind in ("every", "any")
            or phrase.stem.name in classes["universal"]
            or phrase.stem.name in classes["modal adverb"]
            or phrase.has("all", "only", "only with negation")
            or (phrase.link.kind == "and" and phrase.is_predicate)
            or any(self._is_operator(d) for d in phrase.dependents if d.is_adnominal)
        ) and phrase.stem.kind not in ("name", "pronoun")

    def _relative_clause(self, phrase: Phrase, head: Phrase) -> Derivation:
        link = phrase.link
        if link.kind == "content" or self.roles.tells_content(phrase, head):
            name = link.name if link.kind == "content" else "〜という"
            return backward(self._clause(phrase), self.leaf("content clause", name, link.text))
        gap = self.roles.gap(phrase, head)
        linker = self.leaf("relative clause" if gap else "gapless clause", gap, link.text)
        return backward(self._clause(phrase, gap, needs_event=not gap), linker)


@lru_cache(maxsize=50_000)
def _predicate(lexicon: Lexicon, name: str, frame: tuple[str, ...]) -> Entry:
    """A verb or adjective that takes the cases of `frame`, the last one first."""
    rules = [lexicon.entry("argument", case) for case in reversed(frame)]
    return derive_entry(lexicon.entry("predicate", name), *rules)


def _frame(phrase: Phrase, cases: list[str]) -> tuple[str, ...]:
    """The stem's own cases, where a passive or causative has changed those that are seen."""
    if "が" not in cases or not phrase.has("passive", "causative"):
        return tuple(cases)
    if phrase.has("causative"):
        return tuple(cases[1:])
    return ("に" if "を" in cases else "を", *cases[1:])


def _innermost_case(clause: Derivation) -> str:
    category, case = clause.category, ""
    while isinstance(category, Functor):
        case = str(category.argument)[3:-1]
        category = category.result
    return case


def _is_coordinate(phrase: Phrase) -> bool:
    return phrase.stem.kind == "absorbed" or (
        phrase.is_predicate and phrase.link.kind in ("and", "or", "conditional")
    )


def _count_outside(pending: list[Dependent], suffix: Word) -> int:
    """How many dependents, from the left, stay outside the scope of a suffix."""
    outside = 0
    for position, dependent in enumerate(pending):
        phrase = dependent.phrase
        if phrase.is_predicate:
            stays_out = phrase.link.kind in ("and", "or", "conditional", "subordinator")
        elif suffix.kind in ("attitude", "denial"):
            stays_out = False
        else:
            stays_out = dependent.case == "が" or dependent.role == "は"
        if dependent.needs_negation and suffix.kind == "negation":
            break
        if stays_out:
            outside = position + 1
    return outside


def _deny_each(negated: list[Dependent]) -> None:
    """肉と魚を食べない means neither, not `not both`."""
    for dependent in negated:
        for other in dependent.phrase.dependents:
            if other.link.kind == "and" and not other.is_predicate:
                other.link.kind = "or"


def _has_definite(phrase: Phrase) -> bool:
    """Names and definites show only as arguments, so a fragment has to give them a predicate."""
    return phrase.stem.kind in ("name", "pronoun", "definite") or any(
        _has_definite(other)
        for other in phrase.dependents
        if other.stem.kind == "definite" or other.link.kind in ("and", "or")
    )


def _spelling(phrase: Phrase) -> str:
    return "".join(map(_spelling, phrase.dependents)) + str(phrase)
