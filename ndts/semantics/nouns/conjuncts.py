"""Coordinated nouns that the grammar has given one modifier: 地方の歴史や文化."""

from ndts.semantics.discourse.readings import on_reading
from ndts.semantics.drs import DRS, Condition, Referent
from ndts.semantics.sentence import Rewrite, Sentence


def _shared_modifier(sentence: Sentence, drs: DRS, link: Condition) -> bool:
    """The modifier may belong to the first noun alone, so for a later one it is an assumption."""
    if "captions" in sentence.conventions or not (own := DRS([], [link]).links()):
        return False

    def word(referent: Referent) -> str:
        return referent.name or sentence.noun(referent)

    def roles(noun: Referent) -> set[tuple[str, str]]:
        return {(role.name, word(head)) for role, head, bearer in drs.links() if bearer is noun}

    _, noun, modifier = own[0]
    for _, first, other in drs.before(link).links([link.name]):
        is_same = word(other) == word(modifier) and word(first) != word(noun)
        if is_same and not roles(first).isdisjoint(roles(noun)):
            drs.replace([link], on_reading("modifier-is-shared", DRS([], [link])))
            return True
    return False


SHARED_MODIFIER = Rewrite("shared-modifier", ("prenominal role",), _shared_modifier)
