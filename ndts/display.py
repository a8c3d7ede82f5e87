"""The hook by which objects of any layer draw themselves in Jupyter."""

from pkgutil import resolve_name


def draw(fragment: str, *subjects: object) -> str:
    """Call `module:function` of `ndts.report`, which lower layers load only when it is needed."""
    return str(resolve_name(f"ndts.report.{fragment}")(*subjects))
