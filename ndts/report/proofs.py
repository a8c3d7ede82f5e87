"""The steps of a proof as a tree."""

import re
from collections import Counter
from collections.abc import Mapping, Sequence
from html import escape
from typing import Any

from markupsafe import Markup

from ndts.inference.explanation.individuals import FEATURES
from ndts.inference.explanation.steps import SUPPOSITION
from ndts.inference.oracle import NETWORKS
from ndts.inference.proof import PREMISE
from ndts.report.trees import Node, branch, citation, draw_tree, leaf

Step = Mapping[str, Any]
Assumption = Mapping[str, Any]

_FEATURES = re.compile(rf"(?: [×→] (?:{'|'.join(FEATURES)})\([^()\s]*\))+")


def type_html(statement: str) -> Markup:
    """With its tense, aspect and number dimmed."""
    return Markup(_FEATURES.sub(r'<span class="dim">\g<0></span>', escape(statement)))


def assumption_style(assumption: Assumption | None) -> str:
    if not assumption:
        return ""
    return "neural" if assumption["source"] in NETWORKS else "assumed"


def proof_tree(steps: Sequence[Step], assumptions: Mapping[str, Assumption]) -> Markup:
    """A derived step that is used twice is drawn once, and cited by its number."""
    uses = Counter(number for step in steps for number in step["from"])
    nodes: dict[int, Node] = {}
    for step in steps:
        number, statement, rule = step["number"], step["statement"], step["rule"]
        reasons = [steps[each - 1] for each in step["from"]]
        if rule == "ΠI" and reasons and reasons[0]["rule"] == SUPPOSITION:
            # A supposition is a leaf where it is used, and not where it is discharged.
            rule, reasons = f"{rule}, {reasons[0]['number']}", reasons[-1:]
        if not reasons:
            assumption = assumptions.get(step.get("name", ""))
            node = leaf(statement, _label(step, assumption), style=assumption_style(assumption))
        elif rule == "ΣE" and reasons[0]["rule"] in (PREMISE, SUPPOSITION):
            # Drawn in full, a sentence's type would stand over each of its parts.
            node = leaf(statement, _label(reasons[0], None), rule)
        else:
            children = [nodes[each["number"]] for each in reasons]
            node = branch(statement, rule, children, f"step {number}")
        nodes[number] = citation(node) if uses[number] > 1 and node.children else node
    return draw_tree(nodes[len(steps)], "proof", type_html)


def _label(step: Step, assumption: Assumption | None) -> str:
    if step["rule"] == SUPPOSITION:
        return f"{SUPPOSITION} {step['number']}"
    if assumption:
        return f"{step['reason']} · {assumption['score']:.2f}"
    return str(step["reason"])
