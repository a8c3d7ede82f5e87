"""What the page gets: an answer with its downloads, and the readings of a sentence."""

import json
import shlex
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from jinja2 import PackageLoader
from markupsafe import Markup

from ndts.corpora.problems import Problem
from ndts.dts import read
from ndts.errors import InputError
from ndts.grammar.dependencies import dependencies
from ndts.grammar.parser import MAX_READINGS
from ndts.inference import Reasoner, coq_source, summarise
from ndts.inference.reasoner import listed
from ndts.report.derivations import derivation_html
from ndts.report.inference import answer_html, inference_page
from ndts.report.pages import TEMPLATES

OWN_TEMPLATES = TEMPLATES.overlay(loader=PackageLoader("ndts.workbench"))
PROBLEM_FILE = "problem.json"


def answer_with_downloads(
    reasoner: Reasoner, problem: Problem, options: Mapping[str, Any], notes: Sequence[str]
) -> dict[str, Any]:
    """The downloads come with the answer, so that they are of it though a file changes later."""
    [result] = reasoner.infer_all([problem], explained=True)
    # Another lexicon or convention may take a chosen reading away.
    pairs = zip(problem.readings, result.derivations, strict=False)
    if (kept := tuple([choice if tree else None for choice, tree in pairs])) != problem.readings:
        note = (
            "A reading that you chose is no longer one of the grammar's, so the choice is dropped."
        )
        problem = problem._replace(readings=kept if any(kept) else ())
        return answer_with_downloads(reasoner, problem, options, [*notes, note])
    item, command = result.item(), shlex.join(_command(options))
    summary = {**reasoner.in_use([problem]), **summarise([result]), "items": [item]}
    keys = "premises", "hypothesis", "added_axioms", "chosen_readings"
    stored = {key: item[key] for key in keys if key in item} | {"command": command}
    return {
        "result": summary,
        "html": str(answer_html(item | {"id": None}, result.derivations)),
        "parsed": [each is not None for each in result.derivations],
        "notes": notes,
        "command": command,
        "downloads": {
            PROBLEM_FILE: json.dumps(stored, ensure_ascii=False, indent=2) + "\n",
            "proof.html": inference_page(summary, [result.derivations]),
            "proof.v": coq_source([result]) if result.proof else None,
        },
    }


def _command(options: Mapping[str, Any]) -> Iterator[str]:
    """The words that give the same answer from the problem's file."""
    yield from ("ndts", "infer", PROBLEM_FILE)
    for name, value in options.items():
        flag = "--from" if name == "notation" else f"--{name.replace('_', '-')}"
        if value == getattr(Reasoner, name, None):
            continue
        if name == "classical":
            yield "--no-classical"
        elif name == "knowledge" or (name == "conventions" and value):
            yield from (flag, ",".join(value) or "none")
        else:
            for each in [value] if isinstance(value, int | float) else listed(value):
                yield from (flag, str(each))


def readings_html(reasoner: Reasoner, problem: Problem, sentence: int, count: int) -> Markup:
    """Each with the relations between words by which it differs from the usual one."""
    reader = reasoner.reader(reasoner.setting(problem))
    [texts] = reader.parse([(*problem.premises, problem.hypothesis)])
    if sentence >= len(texts) or isinstance(usual := texts[sentence].meaning, str):
        raise InputError("that sentence has no reading")
    readings, rows = reader.readings(texts[sentence], count), []
    for each in readings:
        type_ = read(str(each.type))
        rows.append(
            {
                "reading": each,
                "is_usual": type_ == usual,
                "gained": sorted(dependencies(type_) - dependencies(usual)),
                "lost": sorted(dependencies(usual) - dependencies(type_)),
                "tree": derivation_html(str(each.derivation)),
            }
        )
    return Markup(
        OWN_TEMPLATES.get_template("readings.html").render(
            rows=rows,
            sentence=sentence,
            chosen=problem.readings[sentence] if problem.readings else None,
            more=MAX_READINGS if len(readings) == count < MAX_READINGS else None,
        )
    )
