"""The manual's links resolve, and its Python examples run, with their assertions."""

import re
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
PAGES = [*ROOT.glob("*.md"), *(ROOT / "docs").glob("*.md")]
FOLDERS = ("ndts", "conf", "datamodules", "models", "benchmarks")


def prose(page):
    return re.sub(r"```.*?```", "", page.read_text(encoding="utf-8"), flags=re.DOTALL)


def anchors(page):
    """As GitHub makes them."""
    headings = re.findall(r"^#+ (.*)", prose(page), re.MULTILINE)
    return {re.sub(r"[^\w\- ]", "", each.lower()).replace(" ", "-") for each in headings}


def resolves(link, folder, itself=None):
    name, _, anchor = link.partition("#")
    target = folder / name if name else itself
    return target.exists() and (not anchor or anchor in anchors(target))


def links(page):
    text = re.sub(r"`[^`\n]*`", "", prose(page))
    return re.findall(r'(?:\]\(|src=")(?!https?:)([^)"]+)', text)


def test_links_between_pages_resolve():
    found = [(page, link) for page in PAGES for link in links(page)]
    assert len(found) > 100
    assert not [(page.name, link) for page, link in found if not resolves(link, page.parent, page)]


def test_the_readme_leads_to_every_page():
    linked = {link.partition("#")[0] for link in links(ROOT / "README.md")}
    assert not {f"docs/{page.name}" for page in (ROOT / "docs").glob("*.md")} - linked


def test_pages_that_the_source_names_exist():
    found = [
        (path.name, link)
        for folder in FOLDERS
        for path in (ROOT / folder).rglob("*")
        if path.suffix in {".py", ".yaml", ".html", ".js"}
        for link in re.findall(r"docs/\w+\.md(?:#[\w-]+)?", path.read_text(encoding="utf-8"))
    ]
    assert found
    assert not [(name, link) for name, link in found if not resolves(link, ROOT)]


@pytest.mark.parametrize(
    "page", ["formulas", "grammar", "inference", "judge", "semantics", "types"]
)
def test_python_examples(page):
    text = (ROOT / "docs" / f"{page}.md").read_text(encoding="utf-8")
    examples = re.findall(r"```python\n(.*?)```", text, re.DOTALL)
    assert examples
    for example in examples:
        exec(example, {})
