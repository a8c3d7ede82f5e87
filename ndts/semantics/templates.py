"""The λ-terms that the templates of every language are built from."""

from collections.abc import Callable
from functools import cache
from pathlib import Path

import yaml

from ndts.dts import Term, normalise, read
from ndts.dts.terms import Const, Lam, Pi, Sigma, Var, constants, parts, with_parts

PLACEHOLDER = "WORD"
PATH = Path(__file__).with_name("templates.yaml")


def read_meaning(text: str) -> Term:
    """The term with each shared name written out.

    >>> read_meaning("λV.λx.NEGATION(V(x))") == read("λV.λx.λk.¬V(x)(k)")
    True
    """
    term, shared = read(text), _shared()
    if shared.keys().isdisjoint(constants(term)):
        return term
    try:
        return normalise(_replace(term, lambda each, _: shared.get(each.name, each)))
    except RecursionError:
        raise ValueError("the meaning has no normal form") from None


def with_word_as_variable(meaning: Term) -> Term:
    """The term with `WORD` as its one free variable."""
    return _replace(meaning, lambda each, depth: Var(depth) if each.name == PLACEHOLDER else each)


@cache
def _shared() -> dict[str, Term]:
    content = yaml.load(PATH.read_bytes(), Loader=yaml.CBaseLoader)
    return {name: read(text) for name, text in content.items()}


def _replace(term: Term, replace: Callable[[Const, int], Term], depth: int = 0) -> Term:
    if isinstance(term, Const):
        return replace(term, depth)
    inner = parts(term)
    binds = isinstance(term, Sigma | Pi | Lam)
    depths = [depth + (binds and at == len(inner) - 1) for at in range(len(inner))]
    return with_parts(
        term, [_replace(part, replace, at) for part, at in zip(inner, depths, strict=True)]
    )
