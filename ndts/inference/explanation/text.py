"""An item of `ndts infer --json` as lines for a person."""

from collections.abc import Iterator, Mapping
from typing import Any

# Deeper suppositions are indented no further.
_MAX_INDENT = 10


def answer_lines(item: Mapping[str, Any]) -> Iterator[str]:
    yield f"{item['label']} ({item['status']})"
    if "error" in item:
        yield item["error"]
    for each in item["assumptions"]:
        yield f"{each['name']} : {each['statement']}   score {each['score']:.2f}"
        if each["words"]:
            yield f"  that is, {each['words']}"
    if steps := item.get("steps"):
        yield "steps:"
        for each in steps:
            label = f"{each['number']:>{len(str(len(steps))) + 2}}"
            indent = "│ " * min(each["depth"], _MAX_INDENT)
            yield f"{label}. {indent}{each['statement']}   [{each['reason']}]"
    if unproved := item.get("unproved"):
        yield "unproved:"
        yield from (f"  “{each['words']}”: {each['statement']}" for each in unproved["parts"])
        if unproved["axiom"]:
            yield from ("an axiom that would prove it:", f"  {unproved['axiom']}")
    if model := item.get("countermodel"):
        yield "countermodel, in which nothing else holds:"
        yield from (f"  {line}" for line in model_lines(model) if line)
    if meanings := item.get("meanings"):
        yield "meanings:"
        for number, each in enumerate(meanings, 1):
            name = "hypothesis" if number == len(meanings) else f"premise{number}"
            yield f"  {name} : {each['statement'] or 'none'}"
            yield from (f"    {resolution(anaphor)}" for anaphor in each["resolved"])
    for heading, names in theory(item).items():
        yield f"{heading}: {', '.join(names)}"
    if item["proof"]:
        yield f"proof : {item['proof']}"


def theory(item: Mapping[str, Any]) -> dict[str, list[str]]:
    """The postulates and the rewrites, which the item's `postulates` has together."""
    rewrites = item["rewrites"]
    postulates = [each for each in item["postulates"] if each not in rewrites]
    found = {"postulates": postulates, "rewrites": rewrites}
    return {heading: names for heading, names in found.items() if names}


def resolution(anaphor: Mapping[str, Any]) -> str:
    if anaphor["referent"] is None:
        return f"“{anaphor['expression']}” has no antecedent, and is accommodated"
    where = f"premise{anaphor['premise']}" if anaphor["premise"] else "the same text"
    return f"“{anaphor['expression']}” is “{anaphor['referent']}” of {where}"


def model_lines(model: Mapping[str, Any]) -> Iterator[str]:
    """Some are empty."""
    for sort, individuals in model["domain"].items():
        yield f"{sort}: {' '.join(individuals)}"
    yield " ".join(f"{name}={value}" for name, value in model["names"].items() if name != value)
    yield " ".join(
        f"{name}({','.join(row)})" if row else name
        for name, rows in model["predicates"].items()
        for row in rows
    )
    for name, rows in model["functions"].items():
        yield " ".join(f"{name}({','.join(row[:-1])})={row[-1]}" for row in rows)
    yield " ".join(f"{term}={value}" for term, value in model.get("numbers", {}).items())
