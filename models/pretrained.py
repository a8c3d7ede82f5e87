"""A transformers model as plain data, so that a checkpoint needs neither the hub nor a folder."""

import json
import os
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from torch import nn

from ndts.errors import InputError


class Pretrained:
    """A model on the hub or in a folder. `kind` names its auto class, `key` its config option."""

    def __init__(self, name: str, kind: str, key: str, **changes: Any) -> None:
        self.name = str(Path(name).expanduser()) if name.startswith("~") else name
        self.kind = kind
        self.key = key
        self.changes = changes

    def describe(self) -> dict[str, Any]:
        """All but the weights."""
        model = self.load()
        with TemporaryDirectory() as folder:
            self.tokenizer().save_pretrained(folder)
            files = {path.name: path.read_bytes() for path in Path(folder).iterdir()}
        head = model.get_output_embeddings()
        return {
            "config": json.loads(model.config.to_json_string(use_diff=False)),
            "own_head": head is not None and head.weight is not model.get_input_embeddings().weight,
            "tokenizer": files,
        }

    def build(self, description: Mapping[str, Any]) -> Any:
        """The model with random weights. Only classes that transformers ships can be named."""
        import transformers

        # An `…_implementation` may name code on the hub.
        settings = {k: v for k, v in description["config"].items() if "_implementation" not in k}
        config = transformers.AutoConfig.for_model(**settings)
        model = getattr(transformers, self.kind).from_config(
            config, trust_remote_code=False, dtype="float32", attn_implementation=None
        )
        if description["own_head"]:
            # A T5 config always asks for tied embeddings, though ByT5's and Flan's are not.
            head = model.get_output_embeddings()
            head.weight = nn.Parameter(head.weight.detach().clone())
        return model

    def fill(self, model: nn.Module) -> None:
        model.load_state_dict(self.load().state_dict())

    def tokenizer(self) -> Any:
        with self._loading() as transformers:
            return transformers.AutoTokenizer.from_pretrained(self.name, trust_remote_code=False)

    def load(self) -> Any:
        with self._loading() as transformers:
            return getattr(transformers, self.kind).from_pretrained(
                self.name, trust_remote_code=False, dtype="float32", **self.changes
            )

    def file(self, name: str) -> Path | None:
        """One of the model's files, if it has that. This does not import transformers."""
        if (folder := Path(self.name)).is_dir():
            return folder / name if (folder / name).is_file() else None
        from huggingface_hub import hf_hub_download
        from huggingface_hub.errors import EntryNotFoundError

        with self._explaining(), suppress(EntryNotFoundError):
            return Path(hf_hub_download(self.name, name))
        return None

    @contextmanager
    def _loading(self) -> Iterator[Any]:
        import transformers

        # Else a model with only .bin weights is sent to a conversion service, and fetched again.
        os.environ.setdefault("DISABLE_SAFETENSORS_CONVERSION", "1")
        transformers.logging.set_verbosity_error()
        transformers.logging.disable_progress_bar()
        with self._explaining():
            yield transformers

    @contextmanager
    def _explaining(self) -> Iterator[None]:
        try:
            yield
        except (OSError, TypeError, ValueError) as error:
            raise self.unloadable(error) from error

    def unloadable(self, error: Exception) -> InputError:
        cause = str(error).strip().split("\n")[0]
        return InputError(
            f"{self.key}={self.name}: can't load it ({cause}). "
            "Name a model on the Hugging Face hub, or a folder that holds one"
        )


def load_tokenizer(description: Mapping[str, Any]) -> Any:
    import transformers

    with TemporaryDirectory() as folder:
        for name, content in description["tokenizer"].items():
            Path(folder, Path(name).name).write_bytes(content)
        return transformers.AutoTokenizer.from_pretrained(folder, trust_remote_code=False)
