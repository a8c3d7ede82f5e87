"""A lexicon of format 1, which was an edited copy of the shipped one, as changes to today's.

`english.yaml` and `japanese.yaml` hold what the shipped lexicons of format 1 said, so that the
user's entries can be told from ours. A language's `format_1.yaml` says what its lists are called.
"""

import zlib
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any, NamedTuple

from ndts.dts import read, show
from ndts.grammar.ccg.category import read_category, semantic_type
from ndts.grammar.layers import TERM_SECTIONS, Layers, load, named_expressions, reading
from ndts.width import fold_width

RENAMINGS = "format_1.yaml"


class Migrated(NamedTuple):
    content: dict[str, Any]
    lost: list[str]  # the user's entries that have no place now


def migrate(source: str, old: Mapping[str, Any], folder: Path, shipped: Layers) -> Migrated:
    """`folder` is the language's, and `shipped` its lexicon of today."""
    record = _load(Path(__file__).with_name(f"{folder.name}.yaml"))
    migration = _Migration(record, _load(folder / RENAMINGS), shipped)
    with reading(source):
        for name, fields in old["templates"].items():
            with reading(source, "templates", name):
                migration.template(name, fields)
        for place, members in lists(old):
            migration.members(place, members)
        for section in TERM_SECTIONS:
            for name, text in (old.get(section) or {}).items():
                with reading(source, section, name):
                    migration.term(section, name, text)
    return Migrated(migration.content, migration.lost)


def lists(old: Mapping[str, Any]) -> Iterator[tuple[str, dict[str, str]]]:
    """Each list by its place, as in `words/after noun/topic`, with the constant of each member."""
    for table, kinds in old["words"].items():
        for kind, listed in kinds.items():
            yield f"words/{table}/{kind}", named_expressions(listed)
    for name, listed in old["classes"].items():
        yield f"classes/{name}", named_expressions(listed)


def fingerprint(field: str, value: str) -> str:
    spelt = show(read(value)) if field == "meaning" else "".join(value.split())
    return f"{zlib.crc32(f'{field} {spelt}'.encode()):08x}"


def _load(path: Path) -> dict[str, Any]:
    return load(str(path), fold_width(path.read_text("utf-8")))


class _Migration:
    def __init__(
        self, record: Mapping[str, Any], renamings: Mapping[str, Any], shipped: Layers
    ) -> None:
        self.record, self.renamings, self.shipped = record, renamings, shipped
        self.content: dict[str, Any] = {}
        self.lost: list[str] = []
        self.own_templates: set[str] = set()

    def template(self, name: str, fields: Mapping[str, str]) -> None:
        if name not in self.record["templates"]:
            self.own_templates.add(name)
            self._section("templates")[self._own(name)] = dict(fields)
            return
        released = self.record["templates"][name].split()
        changed = {f: value for f, value in fields.items() if fingerprint(f, value) not in released}
        new = self._renamed("templates", name)
        today = self.shipped.templates.get(new or "")
        # A meaning is written for its category.
        if today and (changed.keys() <= {"cost"} or _same_type(today, fields, changed)):
            if changed:
                self._section("templates")[new] = changed
        elif changed:
            self.lost.append(f"the change to the template '{name}'")

    def members(self, place: str, members: Mapping[str, str]) -> None:
        spelt = {w if w == constant else f"{w}={constant}": w for w, constant in members.items()}
        always = set(self.record["always"].get(place, "").split())
        ever = always | set(self.record["once"].get(place, "").split())
        added = [word for entry, word in spelt.items() if entry not in ever]
        dropped = sorted({entry.partition("=")[0] for entry in always} - members.keys())
        section, _, name = place.partition("/")
        targets = self._targets(section, name, is_own=not ever)
        for target in targets:
            if dropped:
                self._section("remove").setdefault(section, {})[target] = " ".join(dropped)
            if added and section == "classes":
                known = self._section(section).get(target, "").split()
                self._section(section)[target] = " ".join([*known, *map(self._own, added)])
            elif added:
                table = self._section(section).setdefault(target, {})
                for word in added:
                    table[members[word]] = f"{table.get(members[word], '')} {word}".strip()
        if not targets:
            self.lost += [f"'{word}' in {place}" for word in added]
            self.lost += [f"the removal of '{word}' from {place}" for word in dropped]

    def term(self, section: str, name: str, text: str) -> None:
        if fingerprint("meaning", text) in self.record[section].get(name, "").split():
            return
        content = self.content
        if section == "formula":  # all formulas followed ccg2lambda then
            content = self._section("conventions").setdefault("ccg2lambda", {})
        content.setdefault(section, {})[name] = text

    def _targets(self, section: str, name: str, is_own: bool) -> list[str]:
        """Today's lists for an old one."""
        if section == "classes":
            if is_own:
                return [self._own(name)]
            known: Mapping[str, object] = self.shipped.classes
        else:
            # English listed words by template, and Japanese by position and kind.
            name = name.removesuffix("/listed")
            if name in self.own_templates:
                return [self._own(name)]
            known = self.shipped.templates
        renamed = self._renamed(section, name) or ""
        return [each for each in map(str.strip, renamed.split(",")) if each in known]

    def _renamed(self, section: str, name: str) -> str | None:
        renamed: str | None = (self.renamings.get(section) or {}).get(name, name)
        return renamed

    def _own(self, name: str) -> str:
        """A user's template keeps clear of one that we have since given the same name."""
        is_taken = name in self.own_templates and name in self.shipped.templates
        return f"own-{name}" if is_taken else name

    def _section(self, name: str) -> dict[Any, Any]:
        section: dict[Any, Any] = self.content.setdefault(name, {})
        return section


def _same_type(
    today: Mapping[str, str], old: Mapping[str, str], changed: Mapping[str, str]
) -> bool:
    types = {semantic_type(read_category(each["category"])) for each in (today, old)}
    return len(types) == 1 and "category" not in changed
