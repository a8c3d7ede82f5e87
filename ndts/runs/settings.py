"""The part of the config that every task shares, checked before any work is done."""

from typing import Annotated, Any, Literal

from pydantic import BaseModel, Field, PositiveFloat, PositiveInt, TypeAdapter, ValidationError

from ndts.errors import InputError


class Selection(BaseModel, extra="forbid"):
    monitor: str | None
    patience: PositiveInt | None


class TrainerSettings(BaseModel, extra="allow"):
    max_epochs: PositiveInt


class LoggerSettings(BaseModel, extra="forbid", coerce_numbers_to_str=True):
    name: Literal["csv", "wandb"]
    project: str | None = None
    entity: str | None = None
    group: str | None = None
    mode: Literal["online", "offline", "disabled"] | None = None
    checkpoints: bool = False


class Settings(BaseModel, extra="forbid"):
    seed: Annotated[int, Field(ge=0, lt=2**32)]
    draws: PositiveInt
    max_memory_gb: PositiveFloat
    selection: Selection
    trainer: TrainerSettings
    logger: LoggerSettings
    data: dict[str, Any]
    model: dict[str, Any]


def checked(annotation: Any, value: object, *place: str) -> Any:
    """The value as its annotation wants it. `place` is its key in the config, for the message."""
    try:
        return TypeAdapter(annotation).validate_python(value)
    except ValidationError as error:
        first = error.errors()[0]
        key = ".".join(map(str, (*place, *first["loc"])))
        if first["type"] == "extra_forbidden":
            raise InputError(f"there is no option {key}") from error
        cause = first["msg"].removeprefix("Input ")
        raise InputError(f"{key}={first['input']}: {cause}") from error
