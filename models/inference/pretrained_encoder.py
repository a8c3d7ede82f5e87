"""A sequence classifier that was trained on natural language inference, used as it is."""

from collections.abc import Sequence

from ndts.inference.knowledge.doubts import Query
from ndts.inference.knowledge.encoder import Judgement
from ndts.models.devices import choose_device
from ndts.models.inference.nli_network import NliNetwork, load_network

USUAL_ENCODERS = {
    "en": "cross-encoder/nli-deberta-v3-xsmall",
    "ja": "MoritzLaurer/mDeBERTa-v3-base-xnli-multilingual-nli-2mil7",
}
# Chosen on samples of SICK's training pairs and of SNLI's development pairs.
THRESHOLD = 0.9


class PretrainedEncoder:
    """With no `name`, each language has its usual encoder. Each is loaded on first use."""

    lang, threshold, knows_scenes = None, THRESHOLD, False

    def __init__(self, name: str | None = None, device: str | None = None) -> None:
        self.name, self.device = name, choose_device(device)
        self._loaded: dict[str, NliNetwork] = {}
        if name:
            self._load(name)

    def judge(self, queries: Sequence[Query], lang: str) -> list[Judgement]:
        return self._load(self.name or USUAL_ENCODERS[lang]).judge(queries)

    def _load(self, name: str) -> NliNetwork:
        if name not in self._loaded:
            self._loaded[name] = load_network(name).to(self.device)
        return self._loaded[name]
