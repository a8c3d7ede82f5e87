"""The part of the config that every task shares, checked before any work is done."""

from typing import Annotated, Any, Literal

from pydantic import BaseModel, Field, PositiveFloat, PositiveInt


class Selection(BaseModel, extra="forbid"):
    monitor: str | None
    patience: PositiveInt | None


class TrainerSettings(BaseModel, extra="allow"):
    max_epochs: PositiveInt


class LoggerSettings(BaseModel, extra="forbid", coerce_numbers_to_str=True):
    name: Literal["csv", "tensorboard", "wandb"]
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
    callbacks: dict[str, dict[str, Any] | None] = {}
    data: dict[str, Any]
    model: dict[str, Any]
