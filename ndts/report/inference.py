"""Inference problems with their proof trees. A classifier's assumptions stand out."""

from collections.abc import Mapping
from typing import Any

from markupsafe import Markup

from ndts.report.pages import Card, browser, fragment, page, render
from ndts.report.trees import Node, draw_tree

NEURAL = "classifier"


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
    facets = {name: [str(item[name])] for name in ("label", "gold", "status") if item.get(name)}
    if item.get("gold"):
        facets["answer"] = ["right" if item["gold"] == item["label"] else "wrong"]
    return facets | {"assumption": [each["source"] for each in item["assumptions"]]}


def _problem(item: Mapping[str, Any], number: int | None = None) -> Markup:
    assumptions = {each["name"]: each for each in item["assumptions"]}
    tree = item.get("tree") and draw_tree(_node(item["tree"], assumptions), "proof")
    return render("problem", item=item, number=number, tree=tree, neural=NEURAL)


def _node(step: Mapping[str, Any], assumptions: Mapping[str, Mapping[str, Any]]) -> Node:
    name, rule = step.get("name") or "", step["rule"]
    if children := step.get("children"):
        inner = [_node(child, assumptions) for child in children]
        return Node(step["type"], f"{rule} {name}".strip(), inner)
    if rule == "assumption" and name in assumptions:
        source, score = assumptions[name]["source"], assumptions[name].get("score")
        leaf = f"{name}: {source}" + ("" if score is None else f" {score:.2f}")
        return Node(step["type"], leaf=leaf, style="neural" if source == NEURAL else "assumed")
    return Node(step["type"], leaf=f"{name}: {rule}" if name else rule)
