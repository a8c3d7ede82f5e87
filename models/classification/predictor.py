"""A trained classifier, applied to facts and to the facts of sentences."""

import re
from collections.abc import Mapping, Sequence
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import torch

from ndts.corpora.fact_files import fact_table, row_fact
from ndts.corpora.table import NoHeaderError, read_table_text
from ndts.corpora.text import split_lines
from ndts.dts import NotationError, read
from ndts.dts.terms import Const, predication
from ndts.encoding.classification.facts import Atom, as_fact, named_atoms
from ndts.errors import InputError
from ndts.models.classification.scorer import FactScorer
from ndts.models.predictor import Item, Predictor
from ndts.width import fold_width

_BATCH = 4096
_PUNCTUATION = str.maketrans("（），、", "(),,")
_FACT = re.compile(r'(?:"[^"]*"|[^\s(]+)\s*\(.*\)')
_TRIPLE = re.compile(r"\(?\s*([^\s,()]+)[\s,]+([^\s,()]+)[\s,]+([^\s,()]+)\s*\)?")


class FactPredictor(Predictor):
    """An input is a fact, as `を(飲む,水)` or as the triple `飲む を 水`, or else a sentence."""

    def __init__(self, model: FactScorer) -> None:
        self.model = model
        self.encoder = model.encoder
        encoding = model.encoding
        assert encoding is not None
        self.roles: bool = encoding["roles"]
        self.protocol: str = encoding["protocol"]
        self.lang: str | None = encoding.get("lang")
        self.lexicon: str | None = encoding.get("lexicon")
        self.reads_sentences = self.roles and self.protocol == "sound" and self.lang != "en"
        self.knows_only_nouns = "classes" in encoding
        self.least_arity: int = encoding.get("least_arity", 1)

    def predict(self, inputs: Sequence[str]) -> list[Item]:
        readings = [self._read(fold_width(text.strip())) for text in inputs]
        sentences = [text for text, found in zip(inputs, readings, strict=True) if found is None]
        parsed = iter(self._parse(sentences))
        return self._items(inputs, [next(parsed) if r is None else r for r in readings])

    def predict_file(self, path: str | Path, encoding: str = "utf-8") -> list[Item]:
        """A file is a table of facts if it has the header of one."""
        text = read_table_text(path, encoding)
        try:
            rows, columns = fact_table(text, str(path))
        except NoHeaderError:
            return self.predict(split_lines(text))
        inputs: list[str] = []
        readings: list[list[Atom] | str] = []
        for row in rows:
            try:
                fact = row_fact(row, columns)
                inputs.append(str(fact))
                readings.append([(fact.predicate, *(str(it.name) for it in fact.arguments))])
            except ValueError as error:
                inputs.append(",".join(row.cells.values()))
                readings.append(f"{row.place}: {error}")
        return self._items(inputs, readings)

    def score(self, atoms: Sequence[Atom]) -> list[dict[str, Any]]:
        """For each fact its `probability` and whether it `holds`, or its `unknown` words."""
        if error := self._arity_error(atoms):
            raise InputError(error)
        scores = zip(atoms, self.judge(atoms), strict=True)
        return [{"fact": str(as_fact(atom))} | score for atom, score in scores]

    def takes(self, atom: Atom) -> bool:
        return self.least_arity <= len(atom) - 1 <= self.encoder.arity

    @torch.no_grad()
    def judge(self, atoms: Sequence[Atom]) -> list[dict[str, Any]]:
        """A number would say nothing where a word has no vector, or a role was never trained."""
        embeddings = self.model.embeddings
        scores: list[dict[str, Any]] = []
        for start in range(0, len(atoms), _BATCH):
            facts = self.encoder.encode(batch := atoms[start : start + _BATCH])
            facts = facts.to(self.model.threshold.device)
            blank = embeddings.unknown(facts.new)
            decisions = self.model.decide(self.model(facts), facts.predicates)
            for atom, score in zip(batch, decisions, strict=True):
                is_word = embeddings.composes_predicates and not (self.roles and len(atom) == 3)
                new = self.encoder.unknown(atom)
                unknown = [w for w in new if w in blank or (w == atom[0] and not is_word)]
                judged = {"probability": None, "holds": None} if unknown else score
                scores.append({**judged, "unknown": unknown})
        return scores

    def _read(self, text: str) -> list[Atom] | str | None:
        """The fact that the text spells, or what is wrong with it; None for a sentence."""
        if not text:
            return "empty line"
        plain = text.translate(_PUNCTUATION)
        triple = _TRIPLE.fullmatch(plain)
        if triple and self.roles and triple[2] in self.encoder.predicates:
            return [(triple[2], triple[1], triple[3])]
        if not _FACT.fullmatch(plain):
            return None if self.reads_sentences else "write a fact, as predicate(argument,…)"
        try:
            head, arguments = predication(read(text if '"' in text else plain))
        except NotationError as error:
            return str(error)
        names = [term.name for term in (head, *arguments) if isinstance(term, Const)]
        return [tuple(names)] if len(names) > len(arguments) else "a fact's arguments are names"

    def _parse(self, sentences: list[str]) -> list[list[Atom] | str]:
        if not sentences:
            return []
        from ndts.grammar import parse_corpus

        with TemporaryDirectory() as folder:
            lexicon = Path(folder, "lexicon.yaml")
            lexicon.write_text(self.lexicon or "", encoding="utf-8")
            meanings = parse_corpus(sentences, "ja", str(lexicon) if self.lexicon else None)
        return [
            meaning.error or named_atoms(meaning.facts, roles=True) or "states no fact to score"
            for meaning in meanings
        ]

    def _items(self, inputs: Sequence[str], readings: Sequence[list[Atom] | str]) -> list[Item]:
        readings = [r if isinstance(r, str) else self._arity_error(r) or r for r in readings]
        scores = iter(self.score([a for r in readings if not isinstance(r, str) for a in r]))
        items: list[Item] = []
        for text, reading in zip(inputs, readings, strict=True):
            if isinstance(reading, str):
                items.append({"input": text, "error": reading})
            else:
                facts = [next(scores) for _ in reading]
                items.append(
                    {"input": text, "result": "; ".join(map(_show, facts)), "facts": facts}
                )
        return items

    def _arity_error(self, atoms: Sequence[Atom]) -> str | None:
        for atom in atoms:
            if not self.takes(atom):
                counts = " to ".join(map(str, sorted({self.least_arity, self.encoder.arity})))
                return f"{as_fact(atom)}: this model takes {counts} arguments"
        return None


def _show(score: Mapping[str, Any]) -> str:
    if score["unknown"]:
        return f"{score['fact']} unknown: {', '.join(score['unknown'])}"
    return f"{score['fact']} {score['probability']:.3f} {'true' if score['holds'] else 'false'}"
