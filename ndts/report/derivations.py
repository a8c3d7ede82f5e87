"""Sentences with their CCG derivations and meanings."""

import json
import re
from collections.abc import Mapping, Sequence
from functools import lru_cache
from itertools import zip_longest
from typing import Any

from markupsafe import Markup

from ndts.dts import show
from ndts.grammar import Meaning, Parse
from ndts.grammar.ccg.derivation import Derivation
from ndts.report.pages import Card, browser, fragment, page, render
from ndts.report.trees import Node, branch, draw_tree, leaf

_SILENT = "∅"
# The cache holds a derivation as it is printed: `{rule category children}` or `{category text}`.
_PART = re.compile(
    r"\{(?P<rule>[<>Φ]\S*) (?P<category>[^{]+) "
    r'|\{(?P<lexical>(?:\[.*?\]|[^ \[])+) (?P<text>"(?:[^"\\]|\\.)*"|[^}]*)\}'
    r"|\}"
)


def read_derivation(printed: str) -> Node:
    open_nodes: list[tuple[str, str, list[Node]]] = [("", "", [])]
    for part in _PART.finditer(printed):
        if part["rule"]:
            open_nodes.append((part["category"], part["rule"], []))
            continue
        if text := part["text"]:
            node = leaf(part["lexical"], json.loads(text) if text[0] == '"' else text)
        else:
            category, rule, children = open_nodes.pop()
            words = " ".join(each.title for each in children if each.title != _SILENT)
            node = branch(category, rule, children, words or _SILENT)
        open_nodes[-1][2].append(node)
    return open_nodes[0][2][0]


def parse_page(meanings: Sequence[Meaning], items: Sequence[Mapping[str, Any]] = ()) -> str:
    """`items`, as `ndts parse --json` has them, add each meaning in another notation."""
    cards = []
    for meaning, item in zip_longest(meanings, items):
        error = item.get("error") if item else meaning.error
        facets = {
            "outcome": ["failed" if meaning.type is None else "parsed"],
            "reason": [(error or "").partition(":")[0]],
        }
        result = item.get("result") if item else None
        cards.append(Card(_sentence(meaning._replace(error=error), result), facets))
    failed = sum(meaning.type is None for meaning in meanings)
    figures = {"sentences": len(meanings), "parsed": len(meanings) - failed, "failed": failed}
    return page("Derivations", figures, browser(cards))


def parse_fragment(parse: Parse | Meaning) -> str:
    if isinstance(parse, Parse):
        parse = Meaning(parse.text, show(parse.type), str(parse.derivation))
    return fragment(_sentence(parse))


def derivation_fragment(derivation: Derivation) -> str:
    return fragment(derivation_html(str(derivation)))


@lru_cache(10_000)  # the problems of a corpus share many sentences
def derivation_html(printed: str) -> Markup:
    return draw_tree(read_derivation(printed), "derivation")


def _sentence(meaning: Meaning, result: str | None = None) -> Markup:
    tree = meaning.derivation and derivation_html(meaning.derivation)
    return render("sentence", meaning=meaning, tree=tree, result=result)
