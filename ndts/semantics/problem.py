"""An inference problem as the theory hands it to the prover."""

from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from ndts.dts import Term


class TypedProblem(NamedTuple):
    """Each type is well-typed alone. A prime only marks a name's second type within one of them."""

    premises: Sequence[Term]
    hypothesis: Term
    axioms: Mapping[str, Term] = {}  # the postulates that its words call for
    paraphrases: Mapping[str, Term] = {}  # these hold on one reading of the sentences, not on all
    rewrites: Sequence[str] = ()  # the theory's rewrites that changed one of its types
    conventions: Sequence[str] = ()  # those that changed one of its types
    # By convention, the axioms that it offers.
    convention_axioms: Mapping[str, Sequence[Term]] = {}
    enabled: frozenset[str] = frozenset()  # all the conventions that are on
    # Makes the same problem without the conventions' rewrites, if any changed a type.
    literal: "Callable[[], TypedProblem] | None" = None
    may_corefer: bool = False  # whether the sentences leave open that they are about one scene
