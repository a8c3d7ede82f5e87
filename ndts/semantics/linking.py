"""Links between clauses. Those of one kind meet as synonyms; see `synonyms.py`."""

from ndts.semantics.drs import DRS, Condition
from ndts.semantics.sentence import Rewrite, Sentence


def _addition(sentence: Sentence, drs: DRS, link: Condition) -> bool:
    """`Not only A but B` says no more than that both hold, which its template has said already."""
    if len(link.clauses()) != 2 or len(drs.conditions) == 1:
        return False
    drs.replace([link])
    return True


ADDITION = Rewrite("additive-link", ("additive link",), _addition)
