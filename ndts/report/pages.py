"""Templates, as whole pages and as fragments for Jupyter, and the browser of many items."""

import base64
import hashlib
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from functools import cache
from importlib.resources import files
from typing import Any, NamedTuple

from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup

_MAX_CHOICES = 200
_OWN_KEYS = ("search", "page", "item", "view")  # those of the address that are no filter's

TEMPLATES = Environment(
    loader=PackageLoader("ndts.report"),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
    auto_reload=False,
)
TEMPLATES.filters["thousands"] = "{:,}".format


class Card(NamedTuple):
    """One item in a browser, with its values for each filter.

    Its link has its `name`, or its place in the list unless all names differ.
    """

    html: Markup
    facets: Mapping[str, Iterable[str]]
    name: str = ""


def render(template: str, **values: Any) -> Markup:
    return Markup(TEMPLATES.get_template(f"{template}.html").render(values))


def page(title: str, figures: Mapping[str, object], *sections: Markup) -> str:
    """A file that needs no other. Its policy lets only our script run, and nothing be fetched."""
    script = asset("browser.js")
    digest = base64.b64encode(hashlib.sha256(script.encode()).digest()).decode()
    assets = {"style": asset("style.css"), "script": script, "digest": digest}
    return str(render("page", title=title, figures=figures, sections=sections, **assets))


def fragment(body: Markup) -> str:
    return str(
        Markup('<div class="ndts"><style>{}</style>{}</div>').format(asset("style.css"), body)
    )


def browser(cards: Sequence[Card], prefix: str = "") -> Markup:
    """Cards a page at a time, with a search box and each filter that tells some of them apart.

    A page's further browsers each need a `prefix` for their keys in the address.
    """
    tags = [
        dict.fromkeys((name, v) for name, values in card.facets.items() for v in values if v)
        for card in cards
    ]
    counts = Counter(tag for each in tags for tag in each)
    numbers = {tag: number for number, tag in enumerate(counts)}
    choices: dict[str, list[tuple[str, int]]] = {}
    for (name, value), number in numbers.items():
        choices.setdefault(name, []).append((value, number))
    filters = [
        (name, f"{name}_" if name in _OWN_KEYS else name, sorted(own))
        for name, own in choices.items()
        if len(own) <= _MAX_CHOICES and any(counts[name, v] < len(cards) for v, _ in own)
    ]
    names = [card.name for card in cards]
    if not all(names) or len(set(names)) < len(names):
        names = [str(number) for number in range(1, len(cards) + 1)]
    tagged = [
        (card.html, name, " ".join(str(numbers[tag]) for tag in each))
        for card, name, each in zip(cards, names, tags, strict=True)
    ]
    return render("browser", filters=filters, cards=tagged, prefix=prefix)


@cache
def asset(name: str) -> Markup:
    return Markup(files("ndts.report").joinpath("templates", name).read_text(encoding="utf-8"))
