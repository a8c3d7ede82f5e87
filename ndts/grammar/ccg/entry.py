"""Templates, which pair a category with a λ-term, and the entries that words make of them."""

from collections.abc import Mapping
from dataclasses import dataclass

from ndts.dts import Term
from ndts.dts.normalise import Value, evaluate
from ndts.dts.terms import BOTTOM, TYPE, App, Const, Pi, Sum, Var, subterms
from ndts.dts.typecheck import infer_signature
from ndts.grammar.ccg.category import Category, read_category, replace_in_features, semantic_type
from ndts.semantics.templates import PLACEHOLDER, read_meaning, with_word_as_variable

OFF = 50.0  # a template with this cost or more is not used
_FIELDS = ("category", "meaning", "cost", "fallback", "operator")


@dataclass(frozen=True, slots=True, eq=False)
class Entry:
    """A template filled with a word, and what it must contribute to any meaning it is part of."""

    category: Category
    meaning: Value
    signature: tuple[tuple[str, Value], ...]
    negations: int
    universals: int
    copies: int  # how often it repeats the meaning of an argument


class Template:
    """Raises `ValueError` if the meaning doesn't have the type of the category."""

    def __init__(self, fields: Mapping[str, str]) -> None:
        if unknown := [name for name in fields if name not in _FIELDS]:
            raise ValueError(f"there is no field '{unknown[0]}'; there are {', '.join(_FIELDS)}")
        self.category = read_category(fields["category"])
        self.cost = float(fields.get("cost", 0))
        self.fallback = fields.get("fallback")
        closed = read_meaning(fields["meaning"])
        types = infer_signature(closed, semantic_type(self.category))
        self.types = {name: evaluate(type_) for name, type_ in types.items()}
        self.meaning = with_word_as_variable(closed)
        connectives = [part for part, _ in subterms(closed) if isinstance(part, Pi | Sum)]
        functions = [each for each in connectives if isinstance(each, Pi)]
        self.negations = sum(function.body is BOTTOM for function in functions)
        self.universals = min(1, len(functions) - self.negations)
        self.copies = _most_calls(closed)
        embeds = bool(connectives) or any(map(_is_higher_order, types.values()))
        self.is_operator = fields.get("operator", str(embeds)).lower() == "true"

    def fill(self, word: str) -> Entry:
        return Entry(
            replace_in_features(self.category, PLACEHOLDER, word),
            evaluate(self.meaning, (Const(word),)),
            tuple((word if name == PLACEHOLDER else name, t) for name, t in self.types.items()),
            self.negations,
            self.universals,
            self.copies,
        )


def _is_higher_order(type_: Term) -> bool:
    """Whether a constant of this type takes a proposition or a predicate."""
    while isinstance(type_, Pi):
        if type_.domain is TYPE or isinstance(type_.domain, Pi):
            return True
        type_ = type_.body
    return False


def _most_calls(term: Term) -> int:
    called = [
        depth - part.function.index
        for part, depth in subterms(term)
        if isinstance(part, App) and isinstance(part.function, Var)
    ]
    return max(map(called.count, called), default=1)
