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
    """One item in a browser, with its values for each filter."""

    html: Markup
    facets: Mapping[str, Iterable[str]]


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


def browser(cards: Sequence[Card]) -> Markup:
    """Cards a page at a time, with a search box and each filter that tells some of them apart."""
    tags = [
        dict.fromkeys((name, value) for name, values in card.facets.items() for value in values)
        for card in cards
    ]
    counts = Counter(tag for each in tags for tag in each)
    numbers = {tag: number for number, tag in enumerate(counts)}
    filters: dict[str, list[tuple[str, int, int]]] = {}
    for (name, value), count in counts.items():
        filters.setdefault(name, []).append((value, numbers[name, value], count))
    useful = {
        name: sorted(choices)
        for name, choices in filters.items()
        if len(choices) <= _MAX_CHOICES and any(count < len(cards) for *_, count in choices)
    }
    tagged = [
        (card.html, " ".join(str(numbers[tag]) for tag in each))
        for card, each in zip(cards, tags, strict=True)
    ]
    return render("browser", filters=useful, cards=tagged)


@cache
def asset(name: str) -> Markup:
    return Markup(files("ndts.report").joinpath("templates", name).read_text(encoding="utf-8"))
