"""Read the `.sem.xml` files of ccg2lambda."""

from typing import NamedTuple
from xml.etree import ElementTree

from ndts.logic.formula import FormulaError


class Analysis(NamedTuple):
    """A sentence, and the text of its formula, or `None` where ccg2lambda found none."""

    sentence: str
    formula: str | None


def read_sem_xml(text: str) -> list[Analysis]:
    """Each sentence in order, with the first of its analyses that succeeded."""
    if not text.strip():
        return []
    try:
        root = ElementTree.fromstring(text.lstrip())
    except ElementTree.ParseError as error:
        raise FormulaError(f"not XML: {error}") from error
    # ccg2lambda leaves a file with no sentence where its parser failed.
    is_empty = root.tag == "root" and root.find(".//token") is None
    if root.find(".//semantics") is None and not is_empty:
        raise FormulaError("no <semantics> element; give the output of ccg2lambda's semparse.py")
    return [_analysis(sentence) for sentence in root.iter("sentence")]


def _analysis(sentence: ElementTree.Element) -> Analysis:
    words = " ".join(token.get("surf", "") for token in sentence.iter("token"))
    for semantics in sentence.iterfind("semantics[@status='success']"):
        for span in semantics.iter("span"):
            if span.get("id") == semantics.get("root") and span.get("sem"):
                return Analysis(words, span.get("sem"))
    return Analysis(words, None)
