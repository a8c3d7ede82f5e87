"""The features of Japanese categories."""

from ndts.grammar.ccg.category import Category

NOMINATIVE, ACCUSATIVE = "が", "を"
SUBJECT_SLOT, OBJECT_SLOT = f"NP[{NOMINATIVE}]", f"NP[{ACCUSATIVE}]"
# How a relative clause relates to its noun. Any other feature on an N/N is a determiner's.
GAPS = frozenset(["subject", "object", "gapless", "content"])


def atom(category: Category) -> str:
    """An atom's name without its features; empty for a functor."""
    return category.partition("[")[0] if isinstance(category, str) else ""


def features(category: str) -> list[str]:
    return category[:-1].partition("[")[2].split(",") if category.endswith("]") else []


def slots(category: Category) -> list[Category]:
    """The arguments, outermost first."""
    return [] if isinstance(category, str) else [category.argument, *slots(category.result)]
