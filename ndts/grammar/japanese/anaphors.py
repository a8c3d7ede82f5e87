"""Readings for number, focus, anaphora and ellipsis. Their templates are in `reference.yaml`."""

from ndts.grammar.japanese.phrases import Phrase
from ndts.grammar.lexicon import Lexicon


def settle_reference(phrases: list[Phrase], lexicon: Lexicon) -> None:
    for phrase in phrases:
        if phrase.stem.template == "noun" and _is_plural(phrase, lexicon):
            phrase.stem.rules.insert(0, ("plural", ""))


def _is_plural(phrase: Phrase, lexicon: Lexicon) -> bool:
    _, noun, rest = phrase.stem.text.rpartition(phrase.name)
    return bool(noun) and rest.startswith(tuple(lexicon.classes["plural suffixes"]))
