"""What parsers and generators share: a network that reads raw examples, and how it is trained."""

from collections.abc import Mapping, Sequence
from typing import Annotated, Any, ClassVar, TypeVar

from pydantic import Field
from torch import Tensor

from ndts.models.base import TaskModel
from ndts.models.building import build
from ndts.models.parts import network_preset
from ndts.models.schedule import linear_warmup_decay
from ndts.options import checked_options

Warmup = Annotated[float, Field(ge=0, lt=1)]
Example = TypeVar("Example")
_SANITY_EXAMPLES = 8


class TextModel(TaskModel):
    """The learning rate rises over the share `warmup` of all steps, then falls in a line to 0."""

    network: Any
    default_network: ClassVar[str]

    def __init__(self, **given: Any) -> None:
        """An option that is None takes its value from the network's file in `conf/model/`."""
        preset = network_preset(given.pop("network"), self.default_network)
        options: dict[str, Any] = {
            key: preset.get(key) if value is None else value for key, value in given.items()
        }
        options |= checked_options(type(self), options, "model") | {"network": preset["network"]}
        super().__init__(options["optimizer"], options["lr"], options["weight_decay"])
        self.keep_options(options)

    def build(self, encoding: Mapping[str, Any]) -> None:
        self.network = build(self.hparams["network"], "model.network", {"encoding": encoding})

    def start(self) -> None:
        self.network.start()

    def parameter_groups(self) -> list[dict[str, Any]]:
        groups: list[dict[str, Any]] = self.network.parameter_groups()
        return groups

    def configure_optimizers(self) -> Any:
        steps = self.trainer.estimated_stepping_batches
        return linear_warmup_decay(super().configure_optimizers(), steps, self.hparams["warmup"])

    def training_step(self, batch: Sequence[Any]) -> Tensor:
        loss: Tensor = self.network.loss(batch)
        self.losses.append(loss.detach())
        return loss

    def to_validate(self, split: list[Example]) -> list[Example]:
        """A whole split is one batch, which is far more than Lightning's sanity check wants."""
        if self.losses:
            self.require_finite(self.losses[-1])
        return split[:_SANITY_EXAMPLES] if self.trainer.sanity_checking else split
