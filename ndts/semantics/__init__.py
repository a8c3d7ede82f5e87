"""One theory of meaning for every language. It sees classes of words, and never a spelling."""

from ndts.semantics.theory import pose

__all__ = ["pose"]
