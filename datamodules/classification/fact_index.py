"""Sets of facts that also know the facts' synonyms."""

from collections.abc import Iterable, Mapping
from typing import Any

from ndts.encoding.classification.facts import Atom


class FactIndex:
    """`atom in index` holds if some fact of the index has, at every place, that word or a synonym.

    `related` gives each word with its synonyms. A role is never a word: が is not 蛾.
    """

    def __init__(
        self, atoms: Iterable[Atom], related: Mapping[str, frozenset[str]], roles: frozenset[str]
    ) -> None:
        self.related = related
        self.roles = roles
        self._tries: dict[int, dict[str, Any]] = {}
        for atom in atoms:
            node = self._tries.setdefault(len(atom), {})
            for word in atom:
                node = node.setdefault(word, {})
        self._completions: dict[Atom, set[str]] = {}

    def __contains__(self, atom: Atom) -> bool:
        return not self.completions(atom[:-1]).isdisjoint(self.related[atom[-1]])

    def lasts(self, context: Atom) -> set[str]:
        """All words that complete `context` to a fact that is in the index."""
        return set().union(*(self.related[word] for word in self.completions(context)))

    def completions(self, context: Atom) -> set[str]:
        """The last arguments of the facts that start with `context` or with synonyms of it."""
        if context not in self._completions:
            nodes = [self._tries.get(len(context) + 1, {})]
            for place, word in enumerate(context):
                is_role = place == 0 and is_role_fact((*context, word), self.roles)
                words = {word} if is_role else self.related[word]
                nodes = [node[found] for node in nodes for found in node.keys() & words]
            self._completions[context] = set().union(*nodes)
        return self._completions[context]


def is_role_fact(atom: Atom, roles: frozenset[str]) -> bool:
    return len(atom) == 3 and atom[0] in roles
