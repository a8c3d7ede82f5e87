"""What a corpus takes for granted, where its conventions are on."""

from collections.abc import Iterator

from ndts.inference.oracle import CONVENTION, Assumption, Gap


class ConventionOracle:
    source = CONVENTION

    def offer(self, gap: Gap) -> Iterator[Assumption]:
        for name, types in gap.problem.convention_axioms.items():
            yield from (Assumption(type_, CONVENTION, 1.0, name) for type_ in types)
