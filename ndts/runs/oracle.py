"""Networks as the prover's sources of knowledge: what `--oracle` names."""

import re
from collections.abc import Sequence
from contextlib import AbstractContextManager, nullcontext
from pathlib import Path

from ndts.encoding.classification.facts import IS_A, Atom
from ndts.errors import InputError
from ndts.inference.knowledge.encoder import Encoder
from ndts.models.classification.predictor import FactPredictor
from ndts.models.inference.chat_encoder import ChatEncoder
from ndts.models.inference.pretrained_encoder import PretrainedEncoder
from ndts.runs.loading import load_predictor

_HUB_NAME = re.compile(r"\w[\w.-]*/[\w.-]+")
_LLM = "llm:"


class Classifier:
    """Probabilities, or None for what this run can't judge. They hold from `threshold` up."""

    def __init__(self, predictor: FactPredictor) -> None:
        self._predictor = predictor
        self.lang = predictor.lang
        self.of_events = not predictor.knows_only_nouns
        self.threshold = float(predictor.model.probability(predictor.model.threshold))

    def knowing(self, members: Sequence[tuple[str, str]]) -> AbstractContextManager[None]:
        """Within this, a run that weighs evidence also takes it that each noun is in its class."""
        evidence = getattr(self._predictor.model.embeddings, "evidence", None)
        return evidence.knowing(members) if evidence and members else nullcontext()

    def implies(self, pairs: Sequence[tuple[str, str]]) -> list[float | None]:
        """That whatever is the first is the second. It takes a run that has `is_a` facts."""
        if IS_A not in self._predictor.encoder.predicates:
            return [None] * len(pairs)
        return self.holds([(IS_A, *pair) for pair in pairs])

    def holds(self, atoms: Sequence[Atom]) -> list[float | None]:
        """That facts hold, each a predicate and the names of its arguments: ("を", "飲む", "水").

        To a run of WordNet's classes, 麺類(蕎麦) is is_a(蕎麦,麺類).
        """
        predictor = self._predictor
        if predictor.protocol == "classes":
            atoms = [(IS_A, atom[1], atom[0]) if len(atom) == 2 else atom for atom in atoms]
        asked = list(dict.fromkeys(tuple(atom) for atom in atoms if predictor.takes(atom)))
        scores = dict(zip(asked, predictor.judge(asked), strict=True))
        return [scores.get(tuple(atom), {}).get("probability") for atom in atoms]


def load_classifier(run: str | Path, device: str | None = None) -> Classifier:
    """Load a checkpoint or, given a run's folder, that of its first draw."""
    predictor = load_predictor(run, device)
    if not isinstance(predictor, FactPredictor):
        raise InputError(
            f"{run} is not a classifier; train one with experiment=oracle_en or oracle_ja"
        )
    return Classifier(predictor)


def load_oracle(name: str | Path = "pretrained", device: str | None = None) -> Classifier | Encoder:
    """`pretrained`, `llm:MODEL`, a run or a checkpoint, or an NLI model's folder or hub name."""
    path, name = Path(name).expanduser(), str(name)
    if name.lower() == "pretrained":
        return PretrainedEncoder(device=device)
    if name.startswith(_LLM):
        return ChatEncoder(name.removeprefix(_LLM))
    # A mistyped run, such as outputs/orcale, has a folder above it, which a hub name has not.
    is_on_hub = _HUB_NAME.fullmatch(name) and not (path.parent.exists() or path.suffix == ".ckpt")
    if is_on_hub or (path / "config.json").exists():
        return PretrainedEncoder(name, device)
    predictor = load_predictor(path, device)
    if isinstance(predictor, FactPredictor):
        return Classifier(predictor)
    if isinstance(predictor, Encoder):
        return predictor
    raise InputError(
        f"{name} is not a classifier or an encoder; use --oracle pretrained, or train one with "
        "experiment=oracle_en or oracle_ja"
    )
