"""A language's YAML lexicon: λ-templates, tables of function words, and word classes."""

from collections.abc import Iterator, Mapping
from functools import lru_cache
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

import yaml

from ndts.dts import Term, read, show
from ndts.dts.normalise import convertible, evaluate
from ndts.dts.terms import BOTTOM, App, Const, Pi, Var, subterms
from ndts.dts.typecheck import infer_signature
from ndts.errors import InputError
from ndts.grammar.ccg.category import read_category, replace_in_features, semantic_type
from ndts.grammar.ccg.entry import Entry

FORMAT = 1
PLACEHOLDER = "WORD"

Listed = TypeVar("Listed")


class FunctionWord(NamedTuple):
    kind: str
    name: str


class _Template:
    def __init__(self, fields: Mapping[str, str]) -> None:
        self.category = read_category(fields["category"])
        self.cost = float(fields.get("cost", 0))
        closed = read(fields["meaning"])
        types = infer_signature(closed, semantic_type(self.category))
        self.types = {name: evaluate(type_) for name, type_ in types.items()}
        self.meaning = read(fields["meaning"], [PLACEHOLDER])
        functions = [part for part, _ in subterms(closed) if isinstance(part, Pi)]
        self.negations = sum(function.body is BOTTOM for function in functions)
        self.universals = min(1, len(functions) - self.negations)
        self.copies = _most_calls(closed)

    def fill(self, word: str) -> Entry:
        return Entry(
            replace_in_features(self.category, PLACEHOLDER, word),
            evaluate(self.meaning, (Const(word),)),
            tuple((word if name == PLACEHOLDER else name, t) for name, t in self.types.items()),
            self.negations,
            self.universals,
            self.copies,
        )


def _most_calls(term: Term) -> int:
    called = [
        depth - part.function.index
        for part, depth in subterms(term)
        if isinstance(part, App) and isinstance(part.function, Var)
    ]
    return max(map(called.count, called), default=1)


class _Section(dict[str, Listed]):
    """Only the adapter knows which tables it needs, so a missing one shows when it is used."""

    def __init__(self, place: str, tables: Mapping[str, Listed]) -> None:
        super().__init__(tables)
        self.place = place

    def __missing__(self, name: str) -> Listed:
        raise InputError(f"{self.place}: '{name}' is missing")


class Lexicon:
    """Each template is type-checked against its category as the file is read.

    `axioms` are the meaning postulates of the templates' constants, which inference may use.
    """

    axioms: dict[str, Term]

    def __init__(self, path: Path) -> None:
        self.path = path
        place = ""
        try:
            # The base loader keeps every word as text: `no`, `on` and `1` too.
            content = yaml.load(path.read_bytes(), Loader=yaml.CBaseLoader)
            if content["format"] != str(FORMAT):
                raise ValueError(f"format {content['format']} is not known; {FORMAT} is")
            self._templates = {}
            for name, fields in content["templates"].items():
                place = f", template '{name}'"
                self._templates[name] = _Template(fields)
            place = ", words"
            tables = {table: _table(kinds) for table, kinds in content["words"].items()}
            self.words = _Section(f"{path}{place}", tables)
            place = ", classes"
            lists = {name: _expressions(text) for name, text in content["classes"].items()}
            self.classes = _Section(f"{path}{place}", lists)
            place = ", formula"
            self.formula = {name: read(text) for name, text in content.get("formula", {}).items()}
            place = ", definitions"
            definitions = content.get("definitions") or {}
            self.definitions = {name: read(text) for name, text in definitions.items()}
            place, self.axioms = ", axioms", {}
            for name, text in (content.get("axioms") or {}).items():
                place = f", axiom '{name}'"
                self.axioms[name] = self._axiom(text)
        except OSError as error:
            raise InputError(f"{path}: {error.strerror}") from error
        except KeyError as error:
            raise InputError(f"{path}{place}: {error} is missing") from error
        except (TypeError, AttributeError) as error:
            raise InputError(f"{path}{place}: not laid out as a lexicon ({error})") from error
        except (yaml.YAMLError, ValueError) as error:
            raise InputError(f"{path}{place}: {error}") from error
        self.entry = lru_cache(maxsize=50_000)(self._entry)
        self.pairs = lru_cache(self._pairs)

    def _axiom(self, text: str) -> Term:
        """An axiom that gave a constant another type than the templates do would never apply."""
        axiom = read(text)
        for name, type_ in infer_signature(axiom).items():
            uses = [each.types[name] for each in self._templates.values() if name in each.types]
            if uses and not any(convertible(use, evaluate(type_)) for use in uses):
                raise ValueError(f"no template gives {name} the type {show(type_)}")
        return axiom

    def word_class(self, name: str) -> frozenset[str]:
        """A class that a user's lexicon may lack."""
        return self.classes.get(name, frozenset())

    def _pairs(self, name: str) -> list[tuple[str, str]]:
        """The members of a class that is written `tall/short fast/slow`."""
        return [member.partition("/")[::2] for member in sorted(self.word_class(name))]

    def has_template(self, name: str) -> bool:
        return name in self._templates

    def cost(self, template: str) -> float:
        return self._template(template).cost

    def _entry(self, template: str, word: str = "") -> Entry:
        return self._template(template).fill(word)

    def _template(self, name: str) -> _Template:
        if name not in self._templates:
            raise InputError(f"{self.path}, templates: '{name}' is missing")
        return self._templates[name]


def _expressions(text: str) -> frozenset[str]:
    return frozenset(text.split())


def _table(kinds: Mapping[str, Any]) -> dict[str, FunctionWord]:
    table: dict[str, FunctionWord] = {}
    for kind, listed in kinds.items():
        for name, expression in _named_expressions(listed):
            if expression in table:
                raise ValueError(f"{expression} is both {table[expression].kind} and {kind}")
            table[expression] = FunctionWord(kind, name)
    return table


def _named_expressions(listed: str | Mapping[str, str]) -> Iterator[tuple[str, str]]:
    """Expressions name themselves, unless they are listed under the name that they share."""
    if isinstance(listed, str):
        return ((expression, expression) for expression in _expressions(listed))
    return ((name, word) for name, text in listed.items() for word in _expressions(text))


@lru_cache
def old_lexicon() -> Lexicon:
    return Lexicon(Path(__file__).with_name("old_lexicon.yml"))
