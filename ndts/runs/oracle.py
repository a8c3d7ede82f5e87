"""A trained classifier as the prover's source of facts."""

from collections.abc import Sequence
from pathlib import Path

from ndts.encoding.classification.facts import IS_A, Atom
from ndts.errors import InputError
from ndts.models.classification.predictor import FactPredictor
from ndts.runs.loading import load_predictor


class Classifier:
    """Probabilities, or None for what this run can't judge. They hold from `threshold` up."""

    def __init__(self, predictor: FactPredictor) -> None:
        self._predictor = predictor
        self.lang = predictor.lang
        self.threshold = float(predictor.model.probability(predictor.model.threshold))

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
            f"{run} is not a classifier; train one with experiment=classes_en or classes_ja"
        )
    return Classifier(predictor)
