"""A lexicon's YAML files, and how each one changes what the ones before it say."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import Any

import yaml

from ndts.errors import InputError
from ndts.semantics.conventions import CONVENTIONS
from ndts.semantics.vocabulary import Signature, read_signature

FORMAT = 2
TERM_SECTIONS = ("definitions", "axioms", "paraphrases", "formula")
_SECTIONS = ("templates", "words", "classes", "signatures", *TERM_SECTIONS)


class LexiconError(InputError):
    """A fault in a lexicon. `keys` are its section and its entry's name, as far as known."""

    def __init__(self, source: str, keys: Sequence[str], cause: str, line: int = 0) -> None:
        super().__init__(source, keys, cause, line)
        self.source, self.keys, self.cause, self.line = source, keys, cause, line

    def __str__(self) -> str:
        line = f", line {self.line}" if self.line else ""
        entry = f", {self.keys[0]} '{self.keys[1]}'" if self.keys[1:] else ""
        return f"{self.source}{line}{entry}: {self.cause}"


@contextmanager
def reading(source: str, *keys: str) -> Iterator[None]:
    """Turns a fault in a lexicon into a message that says where it is."""
    try:
        yield
    except InputError:
        raise
    except KeyError as error:
        raise LexiconError(source, keys, f"{error} is missing") from error
    except (TypeError, AttributeError) as error:
        raise LexiconError(source, keys, f"not laid out as a lexicon ({error})") from error
    except yaml.MarkedYAMLError as error:
        # An unclosed bracket or quotation mark is noticed lines after its cause.
        start, end = error.context_mark, error.problem_mark
        context = f", {error.context} from line {start.line + 1}" if start else ""
        cause = f"not YAML: {error.problem}{context}"
        raise LexiconError(source, keys, cause, end.line + 1 if end else 0) from error
    except (yaml.YAMLError, ValueError) as error:
        raise LexiconError(source, keys, str(error)) from error


@contextmanager
def locating(source: str, text: str) -> Iterator[None]:
    """Adds its line to a fault in an entry of this file, at the top or else under a convention."""
    try:
        yield
    except LexiconError as error:
        if error.source == source and error.keys and not error.line:
            root = yaml.compose(text, Loader=yaml.CBaseLoader)
            layers = [root, *[it for _, it in _entries(_entry(root, ["conventions"])[1])]]
            error.line = next(filter(None, (_entry(it, error.keys)[0] for it in layers)), 0)
        raise


def _entry(node: Any, keys: Sequence[str]) -> tuple[int, Any]:
    """The line of the last key, and its value; or 0 and None."""
    line = 0
    for wanted in keys:
        found = {key.value: (key.start_mark.line + 1, value) for key, value in _entries(node)}
        line, node = found.get(wanted, (0, None))
    return line, node


def _entries(node: Any) -> list[tuple[Any, Any]]:
    return node.value if isinstance(node, yaml.MappingNode) else []


def load(source: str, text: str) -> dict[str, Any]:
    with reading(source):
        # The base loader keeps every word as text: `no`, `on` and `1` too.
        content: dict[str, Any] = yaml.load(text, Loader=yaml.CBaseLoader) or {}
        if content.get("format", str(FORMAT)) not in ("1", str(FORMAT)):
            raise ValueError(f"format {content['format']} is not known; 1 and {FORMAT} are")
    return content


@dataclass
class Layers:
    """The sum of the layers so far. Terms are still text."""

    templates: dict[str, dict[str, str]] = field(default_factory=dict)
    words: dict[str, dict[str, str]] = field(default_factory=dict)  # expression to constant
    classes: dict[str, set[str]] = field(default_factory=dict)
    signatures: dict[str, Signature] = field(default_factory=dict)
    terms: dict[str, dict[str, str]] = field(default_factory=lambda: {s: {} for s in TERM_SECTIONS})
    # The file that last changed each entry, by its section and name.
    sources: dict[tuple[str, str], str] = field(default_factory=dict)
    # The convention that gave a template its meaning, or a template one of its expressions.
    conventions: dict[tuple[str, str], str] = field(default_factory=dict)
    # The convention, if any, that gave each term, by its section and name.
    term_conventions: dict[tuple[str, str], str] = field(default_factory=dict)

    def add(self, source: str, content: Mapping[str, Any], convention: str = "") -> None:
        with reading(source, "remove"):
            for section, entries in (content.get("remove") or {}).items():
                self._remove(section, entries)
        for section, entries in content.items():
            if section in ("format", "remove"):
                continue
            with reading(source, section):
                if section == "conventions":
                    if unknown := [name for name in entries if name not in CONVENTIONS]:
                        raise ValueError(f"there is no convention '{unknown[0]}'")
                    continue
                for name, value in ((_known(section) and entries) or {}).items():
                    self.sources[section, name] = source
                    with reading(source, section, name):
                        self._add(section, name, value, convention)

    def _add(self, section: str, name: str, value: Any, convention: str) -> None:
        if section == "templates":
            self.templates.setdefault(name, {}).update(value.items())
            if convention and "meaning" in value:
                self.conventions[name, ""] = convention
        elif section == "words":
            table = self.words.setdefault(name, {})
            for expression, constant in named_expressions(value).items():
                if convention and table.get(expression) != constant:
                    self.conventions[name, expression] = convention
                table[expression] = constant
        elif section == "classes":
            self.classes.setdefault(name, set()).update(value.split())
        elif section == "signatures":
            self.signatures.update(dict.fromkeys(value.split(), read_signature(name)))
        else:
            self.terms[section][name] = value
            self.term_conventions[section, name] = convention

    def _remove(self, section: str, entries: Any) -> None:
        """Remove entries, passing over any that a later release has dropped already."""
        _known(section)
        if section == "words":
            for name, listed in entries.items():
                for expression in listed.split():
                    self.words.get(name, {}).pop(expression, None)
        elif section == "classes":
            for name, listed in entries.items():
                self.classes.get(name, set()).difference_update(listed.split())
        elif section == "signatures":
            for word in entries.split():
                self.signatures.pop(word, None)
        elif section in TERM_SECTIONS:
            for name in entries.split():
                self.terms[section].pop(name, None)
        else:
            raise ValueError("a template can't be removed; remove its words, or raise its cost")


def _known(section: str) -> bool:
    if section not in _SECTIONS:
        raise ValueError(
            f"there is no section '{section}'; there are {', '.join(_SECTIONS)}, "
            "conventions and remove"
        )
    return True


def named_expressions(listed: str | Mapping[str, str]) -> dict[str, str]:
    """Expressions name themselves, unless they are listed under the constant that they share."""
    if isinstance(listed, str):
        return {expression: expression for expression in listed.split()}
    table: dict[str, str] = {}
    for constant, text in listed.items():
        for expression in text.split():
            if table.setdefault(expression, constant) != constant:
                raise ValueError(f"{expression} is both {table[expression]} and {constant}")
    return table
