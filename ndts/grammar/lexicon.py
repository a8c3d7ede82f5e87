"""A language's lexicon: λ-templates, the words that have them, and classes of words."""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import Any, TypeVar

from ndts.dts import Term, read, show
from ndts.dts.normalise import convertible, evaluate
from ndts.dts.typecheck import infer_signature
from ndts.errors import InputError
from ndts.grammar.ccg.entry import Entry, Template
from ndts.grammar.layers import Layers, reading
from ndts.semantics.paraphrases import Schema
from ndts.semantics.templates import PLACEHOLDER
from ndts.semantics.vocabulary import Vocabulary

Listed = TypeVar("Listed")
File = tuple[str, Mapping[str, Any]]  # its name and its content


class _Section(dict[str, Listed]):
    """Only the language knows which entries it needs, so a missing one shows when it is used."""

    def __init__(self, section: str, entries: Mapping[str, Listed]) -> None:
        super().__init__(entries)
        self.section = section

    def __missing__(self, name: str) -> Listed:
        raise InputError(f"the lexicon's {self.section} lack '{name}'")


class Lexicon:
    """The shipped files, then their conventions that are on, then the same for the user's file.

    Each template is type-checked against its category, and each axiom against the templates.
    """

    def __init__(
        self, shipped: Sequence[File], own: Sequence[File] = (), conventions: Sequence[str] = ()
    ) -> None:
        self._layers = layers = Layers()
        for files in shipped, own:
            for source, content in files:
                layers.add(source, content)
            for name in conventions:
                for source, content in files:
                    layers.add(source, (content.get("conventions") or {}).get(name) or {}, name)
        self.conventions = frozenset(conventions)
        self.templates = _Section[Template]("templates", {})
        for name, fields in layers.templates.items():
            with self._reading("templates", name):
                self.templates[name] = Template(fields)
        self._check_names()
        self.words = _Section("words", layers.words)
        self.classes = _Section("classes", {n: frozenset(c) for n, c in layers.classes.items()})
        # For each listed expression, its templates and its constant in each.
        self.listed: dict[str, list[tuple[str, str]]] = {}
        for template, table in self.words.items():
            for expression, constant in table.items():
                self.listed.setdefault(expression, []).append((template, constant))
        self.vocabulary = Vocabulary(
            dict(self.classes),
            layers.signatures,
            self._terms("definitions"),
            self._terms("axioms"),
            self._terms("formula"),
            self._terms("paraphrases"),
            layers.term_conventions,
        )
        self.word_class = self.vocabulary.word_class
        self.entry = lru_cache(maxsize=50_000)(self._entry)

    def cost(self, template: str) -> float:
        return self.templates[template].cost

    def convention_of(self, template: str, expression: str) -> str | None:
        """The convention, if any, to which an expression owes this meaning."""
        found = self._layers.conventions
        return found.get((template, "")) or found.get((template, expression))

    def _entry(self, template: str, word: str = "") -> Entry:
        return self.templates[template].fill(word)

    def _reading(self, section: str, name: str) -> Any:
        return reading(self._layers.sources[section, name], section, name)

    def _check_names(self) -> None:
        for name in self._layers.words:
            with self._reading("words", name):
                if name not in self.templates:
                    raise ValueError("there is no template of that name")
        for name, template in self.templates.items():
            with self._reading("templates", name):
                if template.fallback and template.fallback not in self.templates:
                    raise ValueError(f"there is no template '{template.fallback}' to fall back on")

    def _terms(self, section: str) -> dict[str, Term]:
        terms = {}
        for name, text in self._layers.terms[section].items():
            with self._reading(section, name):
                terms[name] = read(text)
                if section == "axioms":
                    self._check_axiom(terms[name])
                elif section == "paraphrases":
                    Schema(terms[name])
        return terms

    def _check_axiom(self, axiom: Term) -> None:
        """An axiom that gave a constant another type than the templates do would never apply."""
        for name, type_ in infer_signature(axiom).items():
            spelt = [each.types[name] for each in self.templates.values() if name in each.types]
            listed = [
                self.templates[template].types.get(PLACEHOLDER)
                for template, table in self._layers.words.items()
                if spelt and name in table.values()
            ]
            uses = [*spelt, *filter(None, listed)]
            if uses and not any(convertible(use, evaluate(type_)) for use in uses):
                raise ValueError(f"no template gives {name} the type {show(type_)}")
