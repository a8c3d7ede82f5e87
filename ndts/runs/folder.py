"""A run's folder: its layout, its format's version, and which run it holds."""

import json
import shutil
from collections.abc import Iterable, Mapping
from contextlib import ExitStack, suppress
from pathlib import Path
from typing import Any, Self

import yaml

from ndts.errors import InputError
from ndts.files import check_format, owning, write_text
from ndts.runs.identity import config_difference, file_checksums

FORMAT = 1
RECORD = "run.json"
_CONFIG = "config.yaml"
_METRICS = "metrics.json"
_ERROR = "error.txt"
_CONTENTS = (RECORD, _METRICS, "draws.jsonl", "predictions.jsonl", _ERROR, "checkpoints", "resume")


class RunFolder:
    """To write, use it in `with`, which records a failure and removes the folder if it is empty."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.logs = path / "logs"
        # What only an unfinished run needs.
        self.resume = path / "resume"
        self._claimed = False
        self._held = ExitStack()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, kind: object, error: BaseException | None, traceback: object) -> None:
        with self._held, suppress(OSError, InputError):
            if self._claimed and isinstance(error, Exception):
                name = "" if isinstance(error, InputError) else f"{type(error).__name__}: "
                write_text(self.path / _ERROR, f"{name}{error}\n")
            self.path.rmdir()

    def finished(self, config: Mapping[str, Any]) -> dict[str, float] | None:
        """The metrics, if the run of this config has finished here. Another run's is refused."""
        if not (self.path / _CONFIG).exists():
            for name in _CONTENTS:
                if (self.path / name).exists():
                    raise self._taken(f"already holds {name}")
            return None
        if difference := config_difference(self._read(_CONFIG), config):
            raise self._taken(f"holds a run with {difference}")
        if (self.path / RECORD).exists():
            before = self.record().get("files", {})
            for key, checksum in file_checksums(config).items():
                if checksum is None or checksum != before.get(key):
                    raise self._taken(f"holds a run that read other content from {key}")
        if not (self.path / _METRICS).exists():
            return None
        shutil.rmtree(self.resume, ignore_errors=True)
        return self._read(_METRICS)

    def claim(self, record: Mapping[str, Any], config: Mapping[str, Any]) -> bool:
        """Be the folder's only process, and say whether its run had been started before."""
        refusal = f"another process is running in {self.path}"
        self._held.enter_context(owning(self.path, ".lock", refusal))
        resumed = (self.path / RECORD).exists()
        if (self.path / _CONFIG).exists():
            if self.finished(config) is not None:
                raise InputError(f"another process has just finished the run in {self.path}")
        else:
            write_text(
                self.path / _CONFIG, yaml.safe_dump(config, allow_unicode=True, sort_keys=False)
            )
        if not resumed:
            whole = {"format": FORMAT, **record, "files": file_checksums(config)}
            write_text(self.path / RECORD, json_line(whole, indent=2))
        # A later release may record more.
        elif not self.record()["data"].items() <= json.loads(json_line(record["data"])).items():
            raise self._taken("holds a run on other data")
        self._claimed = True
        (self.path / _ERROR).unlink(missing_ok=True)
        return resumed

    def _taken(self, what: str) -> InputError:
        return InputError(
            f"{self.path} {what}, and a run never overwrites another; choose another folder"
        )

    def finish(
        self, metrics: Mapping[str, float], draws: Iterable[Mapping[str, float]], predictions: str
    ) -> None:
        """`metrics.json` comes last, so a folder that has it holds a finished run."""
        write_text(self.path / "draws.jsonl", "".join(map(json_line, draws)))
        write_text(self.path / "predictions.jsonl", predictions)
        write_text(self.path / _METRICS, json_line(metrics, indent=2))
        shutil.rmtree(self.resume, ignore_errors=True)

    def record(self) -> dict[str, Any]:
        if not (self.path / RECORD).exists():
            raise InputError(f"{self.path} is not a run's folder: it has no {RECORD}")
        record = self._read(RECORD)
        check_format(self.path / RECORD, record.get("format"), FORMAT)
        return record

    def checkpoint(self, draw: int) -> Path:
        return self.path / "checkpoints" / f"draw_{draw}.ckpt"

    def curves(self, draw: int) -> Path:
        return self.logs / f"draw_{draw}" / "metrics.csv"

    def _read(self, name: str) -> dict[str, Any]:
        path = self.path / name
        try:
            content = (yaml.safe_load if name == _CONFIG else json.loads)(path.read_bytes())
        except (OSError, ValueError, yaml.YAMLError) as error:
            raise InputError(f"{path} is damaged: {str(error).splitlines()[0]}") from error
        if not isinstance(content, dict):
            raise InputError(f"{path} is damaged: it holds no keys")
        return content


def json_line(value: object, indent: int | None = None) -> str:
    return json.dumps(value, ensure_ascii=False, indent=indent) + "\n"
