"""Derivations and proofs as nested rules. No template does this, as pages hold 100,000 nodes.

A tree is folded as it is built: a branch that would make it too wide or too tall is drawn apart,
under the tree that cites it. So a page fits with no script, and its conclusions come first.
"""

from collections.abc import Callable, Sequence
from functools import lru_cache
from html import escape
from math import sqrt
from typing import NamedTuple

from markupsafe import Markup

# Widths are in characters.
_WIDEST = 138  # this fills a page of 1280 px
_LARGE = 95  # a wider tree is set smaller in a narrower box, such as a notebook's cell
_TALLEST = 20
_GAP = 3
_LONGEST_WORD = 45  # a longer one may be broken anywhere


class Node(NamedTuple):
    """A line with the `children` or a `leaf` above it, a `conclusion` below and a `rule` beside.

    `title` stands for it where it is cited, and the citation has it as its `whole`.
    """

    conclusion: str
    rule: str
    children: Sequence["Node"]
    leaf: str
    style: str
    title: str
    width: float
    height: int = 1
    whole: "Node | None" = None


def leaf(conclusion: str, label: str, rule: str = "", style: str = "") -> Node:
    width = max(_width(conclusion), _width(label)) + len(rule)
    return Node(conclusion, rule, (), label, style, label, width)


def citation(node: Node) -> Node:
    return leaf(node.conclusion, node.title, style="cited")._replace(whole=node)


def branch(conclusion: str, rule: str, children: Sequence[Node], title: str) -> Node:
    """The widest children are cited until the rest fit. If they never do, they fill rows."""
    children = [citation(each) if each.height >= _TALLEST else each for each in children]
    width = sum(each.width + _GAP for each in children) - _GAP + len(rule)
    if width > _WIDEST:
        for at, child in sorted(enumerate(children), key=lambda each: -each[1].width):
            if (
                width > _WIDEST
                and child.children
                and (cited := citation(child)).width < child.width
            ):
                children[at], width = cited, width + cited.width - child.width
    style = "rows" if width > _WIDEST and sum(map(_least_width, children)) > _WIDEST else ""
    width = max(min(width, _WIDEST), _width(conclusion) + len(rule))
    height = 1 + max(each.height for each in children)
    return Node(conclusion, rule, children, "", style, title, width, height)


def draw_tree(root: Node, kind: str, show: Callable[[str], str] = escape) -> Markup:
    """The tree, then each branch that it cites, once. `show` turns a conclusion into markup."""

    def draw(node: Node) -> str:
        if node.whole:
            cited.append(node.whole)
        is_long = max(_longest_word(node.conclusion), _longest_word(node.leaf)) > _LONGEST_WORD
        style = f"{node.style} breaks".strip() if is_long else node.style
        above = "".join(map(draw, node.children)) or f"<b>{escape(node.leaf)}</b>"
        rule = f"<i>{escape(node.rule)}</i>" if node.rule else ""
        start = f'<div class="{escape(style)}">' if style else "<div>"
        return f"{start}<div>{above}</div><p>{show(node.conclusion)}</p>{rule}</div>"

    drawn: dict[int, str] = {}
    waiting = [root]
    while waiting:
        if id(node := waiting.pop()) not in drawn:
            cited: list[Node] = []
            title = "" if node is root else f"<h5>{escape(node.title)}</h5>"
            style = f"tree {escape(kind)}{' large' if node.width > _LARGE else ''}"
            drawn[id(node)] = f'{title}<div class="{style}">{draw(node)}</div>'
            waiting += reversed(cited)
    return Markup("".join(drawn.values()))


def _least_width(node: Node) -> float:
    """With a leaf's text wrapped as tightly as it can still be read."""
    tight = max(_longest_word(node.conclusion), _longest_word(node.leaf), _WIDEST / 5)
    return _GAP + (node.width if node.children else min(node.width, tight + len(node.rule)))


@lru_cache(10_000)
def _width(text: str) -> float:
    """A long text wraps at its spaces, into lines that are longer the longer it is."""
    longest = min(_longest_word(text), _LONGEST_WORD)
    return min(_columns(text), max(longest, sqrt(10 * len(text))), _WIDEST / 2)


@lru_cache(10_000)
def _longest_word(text: str) -> float:
    return max(map(_columns, text.split()), default=0)


def _columns(text: str) -> float:
    """A Japanese character takes two, and in UTF-8 three bytes."""
    return (len(text) + len(text.encode(errors="replace"))) / 2
