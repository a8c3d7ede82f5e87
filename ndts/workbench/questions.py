"""What a request may say. It chooses among what the server was started with, and names no file."""

import unicodedata
import zlib
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from typing import Annotated, Any, Literal, NamedTuple

from pydantic import AfterValidator, BaseModel, ConfigDict, Field

from ndts.corpora.problem_table import Problem, single_spaced
from ndts.errors import InputError
from ndts.inference.reasoner import KNOWLEDGE, listed
from ndts.semantics.conventions import CONVENTIONS, expand

MAX_PREMISES = 300
FILES = ("lexicon", "axioms", "rules")  # the options that name some

# As the reader of tables has it, so that a downloaded problem is read back the same.
_Line = Annotated[str, AfterValidator(lambda it: single_spaced(unicodedata.normalize("NFC", it)))]


class Switches(NamedTuple):
    """The names of what is on. `files` are some of `FILES`."""

    knowledge: tuple[str, ...]
    files: tuple[str, ...]
    oracles: tuple[str, ...]
    conventions: tuple[str, ...]

    @classmethod
    def at_start(cls, options: Mapping[str, Any]) -> "Switches":
        return cls(
            tuple(options.get("knowledge", KNOWLEDGE)),
            tuple([name for name in FILES if options.get(name)]),
            tuple(dict.fromkeys(map(str, listed(options.get("oracle"))))),
            expand(options.get("conventions") or ()),
        )

    @classmethod
    def offered(cls, options: Mapping[str, Any]) -> "Switches":
        return cls.at_start(options)._replace(knowledge=KNOWLEDGE, conventions=tuple(CONVENTIONS))


class Question(BaseModel):
    """A problem. A switch that is left out is as the server was started."""

    model_config = ConfigDict(extra="forbid", strict=True)

    premises: Annotated[list[_Line], Field(max_length=MAX_PREMISES)] = []
    hypothesis: _Line
    added_axioms: list[_Line] = []
    chosen_readings: list[str | None] = []  # the type for each premise and the hypothesis
    lang: Literal["en", "ja", ""] | None = None  # if empty, the text tells
    knowledge: list[str] | None = None
    files: list[str] | None = None
    oracles: list[str] | None = None
    conventions: list[str] | None = None

    def problem(self) -> Problem:
        if not self.hypothesis:
            raise InputError("type a hypothesis")
        if not all([*self.premises, *self.added_axioms]):
            raise InputError("a premise or an axiom is empty")
        if len(self.chosen_readings) not in (0, len(self.premises) + 1):
            raise InputError("each premise and the hypothesis needs its reading, or null")
        readings = tuple(self.chosen_readings) if any(self.chosen_readings) else ()
        problem = Problem("1", tuple(self.premises), self.hypothesis)
        return problem._replace(axioms=tuple(self.added_axioms), readings=readings)

    def switches(self, options: Mapping[str, Any]) -> Switches:
        switches = Switches.at_start(options)._asdict()
        for kind, offered in Switches.offered(options)._asdict().items():
            wanted = switches[kind] if (given := getattr(self, kind)) is None else given
            if unknown := [name for name in wanted if name not in offered]:
                raise InputError(f"this server has no '{unknown[0]}' among its {kind}")
            switches[kind] = tuple([name for name in offered if name in wanted])
        return Switches(**switches)


def named_files(options: Mapping[str, Any], *names: str) -> list[str]:
    """The paths that these options give."""
    return [str(path) for name in names for path in listed(options.get(name))]


def files_version(options: Mapping[str, Any]) -> str:
    """The content tells an edit within one tick of the clock, and the time one that was undone."""
    versions = []
    for path in [Path(name).expanduser() for name in named_files(options, *FILES)]:
        with suppress(OSError):  # a corpus's name, or a file that an editor is replacing
            versions.append(f"{path.stat().st_mtime_ns}-{zlib.crc32(path.read_bytes())}")
    return " ".join(versions)
