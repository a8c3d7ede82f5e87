"""Derivations of noun phrases."""

from collections.abc import Callable, Sequence
from functools import reduce

from ndts.grammar.ccg.compose import derive_entry
from ndts.grammar.ccg.derivation import Derivation, backward, coordinate, forward, leaf
from ndts.grammar.japanese.old_lexicon import Lexicon
from ndts.grammar.japanese.phrases import Phrase, Word

_DETERMINERS = ("every", "any", "definite", "some")  # strongest first
_FOCUS_TEMPLATES = {
    "approximation": "noun suffix",
    "count": "floating count",
    "all": "absorbed after noun",
}


class Nominals:
    def __init__(
        self, lexicon: Lexicon, relative_clause: Callable[[Phrase, Phrase], Derivation]
    ) -> None:
        self.lexicon = lexicon
        self.relative_clause = relative_clause

    def quantifier(
        self, phrase: Phrase, force: str = "some", floating: Sequence[Word] = ()
    ) -> Derivation:
        """A QP. `force` is the template for a bare noun's silent determiner, and for どの."""
        modifiers = [dependent for dependent in phrase.dependents if dependent.is_adnominal]
        conjuncts = [i for i, other in enumerate(modifiers) if _is_conjunct(other)]
        start = conjuncts[-1] + 1 if conjuncts else 0
        if phrase.has("all"):
            force = "every"
        result = self._determined(phrase, modifiers[start:], force)
        for modifier in reversed(modifiers[:start]):
            if _is_conjunct(modifier):
                # In a list, commas mean what its last conjunction means.
                kind = modifiers[start - 1].link.kind
                link = self.leaf(kind, "", modifier.link.text)
                result = forward(coordinate(self.quantifier(modifier, force), link), result)
            else:
                result = self._nonrestrictive(self._modifier(modifier, phrase), result)
        for word in (*floating, *phrase.focus):
            template = _FOCUS_TEMPLATES.get(word.kind, "only")
            if word.kind == "all" and phrase.stem.kind in ("name", "pronoun"):
                template = "noun suffix"
            result = backward(result, self.leaf(template, word.name, word.text))
        return result

    def predicate_noun(self, phrase: Phrase) -> Derivation:
        """The N before a copula."""
        modifiers = [dependent for dependent in phrase.dependents if dependent.is_adnominal]
        is_common = phrase.stem.kind not in ("name", "pronoun") and not phrase.focus
        if is_common and not any(map(_is_conjunct, modifiers)) and not _determiner(modifiers):
            return self._modified(phrase, modifiers)
        return backward(self.quantifier(phrase), self.leaf("identity"))

    def leaf(self, template: str, name: str = "", text: str = "") -> Derivation:
        return leaf(self.lexicon.entry(template, name), text)

    def _determined(self, phrase: Phrase, modifiers: list[Phrase], force: str) -> Derivation:
        stem = phrase.stem
        if stem.kind in ("name", "pronoun"):
            result = self.leaf(stem.kind, stem.name, stem.text)
            for modifier in reversed(modifiers):
                result = self._nonrestrictive(self._modifier(modifier, phrase), result)
            return result
        determiner = _determiner(modifiers)
        if determiner is None:
            if stem.name in self.lexicon.classes["universal"]:
                force = "every"
            return forward(self.leaf(force), self._modified(phrase, modifiers))
        position = modifiers.index(determiner)
        noun = self._modified(phrase, modifiers[position + 1 :])
        kind = determiner.stem.kind
        entry = self.lexicon.entry(force if kind == "any" or force == "every" else kind)
        if position == 0:
            return forward(leaf(entry, determiner.stem.text), noun)
        entry = derive_entry(entry, self.lexicon.entry("determiner after modifier"))
        outer = reduce(forward, [self._modifier(other, phrase) for other in modifiers[:position]])
        return backward(outer, forward(leaf(entry, determiner.stem.text), noun))

    def _modified(self, phrase: Phrase, modifiers: list[Phrase]) -> Derivation:
        stem = phrase.stem
        is_asked_for = stem.kind == "indeterminate" and not phrase.marker
        if is_asked_for:
            noun = self.leaf("noun", {"人": "誰", "場所": "どこ"}.get(stem.name, "何"), stem.text)
        elif stem.name in self.lexicon.classes["universal of people"]:
            noun = self.leaf("noun", "人", stem.text)
        elif stem.name in self.lexicon.classes["universal"] or (
            stem.kind in ("numeral", "indeterminate") and stem.name not in ("人", "場所")
        ):
            noun = self.leaf("anything", "", stem.text)
        else:
            noun = self.leaf("noun", "〜の" if stem.name == "の" else stem.name, stem.text)
        for word in reversed(phrase.compound):
            noun = forward(self._compound_modifier(word), noun)
        for modifier in reversed(modifiers):
            noun = forward(self._modifier(modifier, phrase), noun)
        return noun

    def _compound_modifier(self, word: Word) -> Derivation:
        entry = self.lexicon.entry
        if word.kind == "adjective":
            rules = entry("argument", "が"), entry("relative clause", "が")
            return leaf(derive_entry(entry("predicate", word.name), *rules), word.text)
        modifier = self.leaf(word.kind, word.name, word.text)
        if word.kind == "count":
            return modifier
        if word.kind == "noun":
            modifier = forward(self.leaf("some"), modifier)
        return backward(modifier, self.leaf("genitive", "の"))

    def _modifier(self, modifier: Phrase, head: Phrase) -> Derivation:
        """An N/N."""
        stem, link = modifier.stem, modifier.link
        if modifier.is_predicate:
            return self.relative_clause(modifier, head)
        if not modifier.is_nominal:
            template = {"count": "count", "noun modifier": "noun modifier"}.get(stem.kind)
            word = self.leaf(template or "second determiner", stem.name, stem.text)
            inner = [self._modifier(other, head) for other in modifier.dependents]
            return reduce(forward, [*inner, word])
        if stem.kind == "numeral" and link.name == "の" and not modifier.focus:
            text = modifier.compound[0].text + stem.text + link.text
            inner = [self._modifier(other, head) for other in modifier.dependents]
            if not any(map(_is_conjunct, modifier.dependents)):
                return reduce(
                    forward, [*inner, self.leaf("count", modifier.compound[0].name, text)]
                )
        is_same = link.kind == "apposition" and stem.kind == "name"
        relation = self.leaf("apposition" if is_same else "genitive", link.name, link.text)
        return backward(self.quantifier(modifier), relation)

    def _nonrestrictive(self, modifier: Derivation, quantifier: Derivation) -> Derivation:
        return forward(backward(modifier, self.leaf("nonrestrictive")), quantifier)


def contrast_demonstratives(phrases: Sequence[Phrase]) -> None:
    """In one sentence, この本 and あの本 are two books, so each keeps its demonstrative."""
    pointing = [(each, each.head) for each in phrases if each.stem.kind == "definite" and each.head]
    for phrase, noun in pointing:
        series = {other.stem.name[0] for other, its in pointing if its.stem.name == noun.stem.name}
        if len(series) > 1:
            mark = Phrase(Word("noun modifier", phrase.stem.name), phrase.head_token, head=noun)
            noun.dependents.insert(noun.dependents.index(phrase) + 1, mark)


def _is_conjunct(phrase: Phrase) -> bool:
    return not phrase.is_predicate and phrase.is_conjunct


def _determiner(modifiers: Sequence[Phrase]) -> Phrase | None:
    found = [modifier for modifier in modifiers if modifier.stem.kind in _DETERMINERS]
    return min(found, key=lambda phrase: _DETERMINERS.index(phrase.stem.kind), default=None)
