"""Derivations and proofs as nested rules. No template does this, as pages hold 100,000 nodes."""

from collections.abc import Sequence
from html import escape
from typing import NamedTuple

from markupsafe import Markup


class Node(NamedTuple):
    """A line with the `children` or a `leaf` above it, a `conclusion` below and a `rule` beside."""

    conclusion: str
    rule: str = ""
    children: Sequence["Node"] = ()
    leaf: str = ""
    style: str = ""


def draw_tree(root: Node, kind: str) -> Markup:
    return Markup(f'<div class="tree {escape(kind)}">{_draw(root)}</div>')


def _draw(node: Node) -> str:
    style = f' class="{escape(node.style)}"' if node.style else ""
    above = "".join(map(_draw, node.children)) or f"<b>{escape(node.leaf)}</b>"
    rule = f"<i>{escape(node.rule)}</i>" if node.rule else ""
    return f"<div{style}><div>{above}</div><p>{escape(node.conclusion)}</p>{rule}</div>"
