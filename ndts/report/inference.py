"""Inference problems with their meanings, and their proofs or what they lack."""

import zlib
from collections.abc import Mapping, Sequence
from itertools import zip_longest
from typing import Any

from markupsafe import Markup

from ndts.corpora.problems import agrees
from ndts.inference.explanation.text import model_lines, resolution, theory
from ndts.report.derivations import derivation_html
from ndts.report.pages import Card, browser, fragment, page, render
from ndts.report.proofs import assumption_style, proof_tree, type_html

Item = Mapping[str, Any]
Derivations = Sequence[str | None]  # printed, for each premise and the hypothesis

STATUSES = {
    "proved": "the kernel has checked a proof from premises and postulates alone",
    "assumed": "the kernel has checked a proof that also needs assumptions",
    "exhausted": "the search had nothing left to try, for the hypothesis or against it",
    "out_of_budget": "the search was stopped; a larger --budget may find a proof",
    "inconsistent": "the premises contradict each other",
    "parse_failed": "a text has no meaning, so nothing was searched for",
    "rejected": "the kernel refused what the search found, or ndts met a fault of its own",
}
_PROOF_OF = {
    "entailment": "Proof of the hypothesis",
    "contradiction": "Proof that the hypothesis is false",
    "neutral": "Proof of a contradiction from the premises",
}
_FILTERS = ("section", "label", "gold", "status")


def inference_page(result: Item, derivations: Sequence[Derivations] = ()) -> str:
    """`result` is the object of `ndts infer --json`, and `derivations` has those of each item."""
    items = result["items"]
    cards = [
        Card(answer_html(item, own or (), number), _facets(item), str(item.get("id") or ""))
        for number, (item, own) in enumerate(zip_longest(items, derivations), 1)
    ]
    is_corpus = len(items) > 1
    figures = {k: v for k, v in result.items() if is_corpus and isinstance(v, int | float)}
    overview = render("overview", result=result, is_corpus=is_corpus, statuses=STATUSES)
    return page("Proofs", figures, overview, key_html(), browser(cards))


def inference_fragment(item: Item, derivations: Derivations = ()) -> str:
    return fragment(answer_html(item, derivations) + key_html())


def key_html() -> Markup:
    return render("key", statuses=STATUSES)


def answer_html(item: Item, derivations: Derivations = (), number: int = 0) -> Markup:
    """One problem. Those on one page each need their own `number`."""
    texts = [*item["premises"], item["hypothesis"]]
    assumptions = {each["name"]: each for each in item["assumptions"]}
    sentences = zip_longest(texts, item["meanings"], derivations, item.get("chosen_readings", ()))
    return render(
        "problem",
        item=item,
        sentences=list(sentences),
        assumptions=assumptions,
        status=STATUSES[item["status"]],
        is_right=agrees(item["gold"], item["label"]) if item.get("gold") else None,
        heading=_PROOF_OF[item["label"]],
        tree=proof_tree(item["steps"], assumptions) if item.get("steps") else None,
        # The cells of a notebook share one document, and each switch needs a name of its own.
        switch=f"view-{number or zlib.crc32(ascii(texts).encode())}",
        theory=theory(item),
        model=list(model_lines(item["countermodel"])) if "countermodel" in item else [],
        derivation_html=derivation_html,
        type_html=type_html,
        resolution=resolution,
        style=assumption_style,
    )


def _facets(item: Item) -> dict[str, list[str]]:
    facets = {name: [str(item[name])] for name in _FILTERS if item.get(name)}
    if item.get("gold"):
        facets["answer"] = ["right" if agrees(item["gold"], item["label"]) else "wrong"]
    return facets | {"assumption": [each["source"] for each in item["assumptions"]]}
