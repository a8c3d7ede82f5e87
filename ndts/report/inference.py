"""Inference problems with their proof trees. A classifier's assumptions stand out."""

from collections import Counter
from collections.abc import Mapping, Sequence
from itertools import zip_longest
from typing import Any

from markupsafe import Markup

from ndts.corpora.problems import agrees
from ndts.inference.explanation.text import explanation_lines
from ndts.report.derivations import derivation_html
from ndts.report.pages import Card, browser, fragment, page, render
from ndts.report.trees import Node, draw_tree

NEURAL = "classifier"
Step = Mapping[str, Any]
Derivations = Sequence[str | None]  # printed, for each premise and the hypothesis
_TALLEST = 12
_FILTERS = ("section", "label", "gold", "status")


def inference_page(result: Mapping[str, Any], derivations: Sequence[Derivations] = ()) -> str:
    """`result` is the object of `ndts infer --json`."""
    cards = [
        Card(answer_html(item, own or (), number), _facets(item))
        for number, (item, own) in enumerate(zip_longest(result["items"], derivations), 1)
    ]
    figures = {name: value for name, value in result.items() if isinstance(value, int | float)}
    return page("Proofs", figures, key_html(), browser(cards))


def inference_fragment(item: Mapping[str, Any], derivations: Derivations = ()) -> str:
    return fragment(answer_html(item, derivations) + key_html())


def key_html() -> Markup:
    return render("key")


def _facets(item: Mapping[str, Any]) -> dict[str, list[str]]:
    facets = {name: [str(item[name])] for name in _FILTERS if item.get(name)}
    if item.get("gold"):
        facets["answer"] = ["right" if agrees(item["gold"], item["label"]) else "wrong"]
    return facets | {"assumption": [each["source"] for each in item["assumptions"]]}


def answer_html(
    item: Mapping[str, Any], derivations: Derivations = (), number: int | None = None
) -> Markup:
    assumptions = {each["name"]: each for each in item["assumptions"]}
    parts = _trees(item.get("steps") or [], assumptions)
    tree = Markup().join(draw_tree(part, "proof") for part in parts)
    tree += Markup().join(derivation_html(each) for each in derivations if each)
    lines = "\n".join(explanation_lines(item))
    return render(
        "problem", item=item, number=number, tree=tree, lines=lines, neural=NEURAL, agrees=agrees
    )


def _trees(steps: Sequence[Step], assumptions: Mapping[str, Mapping[str, Any]]) -> list[Node]:
    """The proof, after each step that it uses twice or that would make it too tall, and cites.

    Drawn in full, a sentence's type would stand over every one of its words.
    """
    uses = Counter(number for step in steps for number in _children(step))
    opened = {step["from"][0] for step in steps if step["rule"] == "ΣE"}
    trees: list[Node] = []
    nodes: dict[int, tuple[Node, int]] = {}  # with their heights
    for step in steps:
        number, children = step["number"], [nodes[each] for each in _children(step)]
        node = _leaf(step, assumptions)
        if children:
            cited = children[0][0] if step["rule"] == "ΣE" and uses[step["from"][0]] > 1 else None
            above = () if cited else tuple([child for child, _ in children])
            leaf, style = (cited.leaf, cited.style) if cited else ("", "")
            node = Node(step["statement"], step["rule"], above, leaf, style)
        height = 1 + max([height for _, height in children], default=0)
        is_shared = uses[number] > 1 and (number in opened or (children and step["rule"] != "ΣE"))
        if is_shared or (uses[number] and height > _TALLEST):
            name = node.leaf if "name" in step else f"({number})"
            trees.append(node if "name" in step else node._replace(conclusion=f"{name} {node[0]}"))
            node, height = Node(step["statement"], leaf=name, style=node.style), 1
        nodes[number] = node, height
    return [*trees, nodes[len(steps)][0]] if steps else []


def _children(step: Step) -> Sequence[int]:
    """A supposition is a leaf where it is used, and not where it is discharged."""
    reasons: Sequence[int] = step["from"]
    return reasons[-1:] if step["rule"] == "ΠI" else reasons


def _leaf(step: Step, assumptions: Mapping[str, Mapping[str, Any]]) -> Node:
    name, rule = step.get("name") or "", step["rule"]
    if rule == "assumption" and name in assumptions:
        source, score = assumptions[name]["source"], assumptions[name].get("score")
        leaf = name if score is None else f"{name} · {score:.2f}"
        return Node(step["statement"], leaf=leaf, style="neural" if source == NEURAL else "assumed")
    return Node(step["statement"], leaf=name or rule)
