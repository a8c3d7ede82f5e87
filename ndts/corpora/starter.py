"""Small data sets that ship with ndts. They are model-written."""

from importlib.resources import files


def japanese_sentences() -> list[str]:
    """Everyday sentences in which the same kinds of noun keep meeting the same predicates."""
    return files("ndts.corpora").joinpath("starter_ja.txt").read_text(encoding="utf-8").splitlines()


def formula_table() -> str:
    """English sentences with formulas in ccg2lambda's style, filled into a dozen templates."""
    return files("ndts.corpora").joinpath("starter_formulas.txt").read_text(encoding="utf-8")


def sentence_table() -> str:
    """Caption-like English sentences, with the formulas that the English grammar gave them."""
    return files("ndts.corpora").joinpath("starter_sentences.txt").read_text(encoding="utf-8")
