"""What the grammar says holds on another reading, such as another attachment of a phrase."""

from collections.abc import Iterator

from ndts.inference.oracle import PARAPHRASE, Assumption, Gap


class ParaphraseOracle:
    source = PARAPHRASE

    def offer(self, gap: Gap) -> Iterator[Assumption]:
        return (Assumption(type_, PARAPHRASE, 1.0) for type_ in gap.problem.paraphrases.values())
