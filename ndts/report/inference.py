"""Inference problems with their proof trees. A classifier's assumptions stand out."""

from collections import Counter
from collections.abc import Mapping
from itertools import count
from typing import Any

from markupsafe import Markup

from ndts.report.pages import Card, browser, fragment, page, render
from ndts.report.trees import Node, draw_tree

NEURAL = "classifier"
_PROJECTION = "ΣE"
_FILTERS = ("section", "label", "gold", "status")


def inference_page(result: Mapping[str, Any]) -> str:
    """`result` is the object of `ndts infer --json`."""
    cards = [
        Card(_problem(item, number), _facets(item))
        for number, item in enumerate(result["items"], 1)
    ]
    figures = {name: value for name, value in result.items() if isinstance(value, int | float)}
    return page("Proofs", figures, browser(cards))


def inference_fragment(item: Mapping[str, Any]) -> str:
    return fragment(_problem(item))


def _facets(item: Mapping[str, Any]) -> dict[str, list[str]]:
    facets = {name: [str(item[name])] for name in _FILTERS if item.get(name)}
    if item.get("gold"):
        facets["answer"] = ["right" if item["gold"] == item["label"] else "wrong"]
    return facets | {"assumption": [each["source"] for each in item["assumptions"]]}


def _problem(item: Mapping[str, Any], number: int | None = None) -> Markup:
    assumptions = {each["name"]: each for each in item["assumptions"]}
    parts = _shared_once(_node(item["tree"], assumptions)) if item.get("tree") else []
    tree = Markup().join(draw_tree(part, "proof") for part in parts)
    return render("problem", item=item, number=number, tree=tree, neural=NEURAL)


def _node(step: Mapping[str, Any], assumptions: Mapping[str, Mapping[str, Any]]) -> Node:
    name, rule = step.get("name") or "", step["rule"]
    if children := step.get("children"):
        return Node(step["type"], rule, tuple(_node(child, assumptions) for child in children))
    if rule == "assumption" and name in assumptions:
        source, score = assumptions[name]["source"], assumptions[name].get("score")
        leaf = name if score is None else f"{name} · {score:.2f}"
        return Node(step["type"], leaf=leaf, style="neural" if source == NEURAL else "assumed")
    return Node(step["type"], leaf=name or rule)


def _shared_once(root: Node) -> list[Node]:
    """The proof, after each step from which it takes several parts, and which it then only cites.

    Drawn in full, a sentence's type would stand over every one of its words.
    """
    uses: Counter[Node] = Counter()
    pending = [root]
    while pending:
        node = pending.pop()
        if node.rule == _PROJECTION:
            uses.update(node.children)
        pending += [child for child in node.children if uses[child] < 2]
    names: dict[Node, str] = {}
    shared: list[Node] = []
    numbers = count(1)

    def cited(node: Node) -> Node:
        if node.rule != _PROJECTION or uses[whole := node.children[0]] < 2:
            return node._replace(children=tuple(map(cited, node.children)))
        if whole not in names:
            step = cited(whole)
            # Only a premise or an assumption has a number of its own.
            if any(map(str.isdigit, whole.leaf)):
                names[whole] = whole.leaf
            else:
                names[whole] = f"({next(numbers)})"
                step = step._replace(conclusion=f"{names[whole]} {step.conclusion}")
            shared.append(step)
        return Node(node.conclusion, node.rule, leaf=names[whole], style=whole.style)

    last = cited(root)
    return [*shared, last]
