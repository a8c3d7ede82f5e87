"""Coordinated nouns that share a determiner or a modifier: `her life and career in music`."""

from collections.abc import Iterator

from ndts.grammar.english.sentence import Sentence

_DETERMINERS = {"det", "poss", "nummod", "predet"}
_SHARED = ("the", "this", "these", "those", "a", "an")


def shared_nouns(s: Sentence) -> Iterator[tuple[str, int]]:
    """Each silent word, and where the constituent that it follows starts."""
    for first, *others in _lists(s):
        parts = [at for at in range(first) if s.words[at].head == first]
        determiners = [at for at in parts if s.words[at].dependency in _DETERMINERS]
        is_modified = any(word.head == first for word in s.words[others[-1] + 1 : others[-1] + 2])
        is_modified &= s.tags[others[-1] + 1] in ("IN", "WDT", "WP", "VBN")
        if not determiners and is_modified:
            yield "bare-nouns", min(parts, default=first)
            yield "shared-noun", min(parts, default=first)
        elif determiners and (after := _after_determiner(s, determiners[-1])):
            yield "shared-noun", after
        else:
            continue
        for at in others:
            yield "shared-noun", s.phrase_start(at)
        if is_modified:
            yield "shared-modifier", others[-1] + 1


def _lists(s: Sentence) -> Iterator[list[int]]:
    """Common nouns that the tree coordinates, of which only the first may have a determiner."""
    lists: dict[int, list[int]] = {}
    for at, word in enumerate(s.words):
        is_second = word.dependency == "conj" and 0 <= word.head < at
        is_common = {word.tag, s.tags[word.head]} <= {"NN", "NNS"}
        if is_second and is_common and s.dependents[at].isdisjoint(_DETERMINERS):
            lists[at] = [*lists.pop(word.head, [word.head]), at]
    return iter(lists.values())


def _after_determiner(s: Sentence, at: int) -> int | None:
    if s.tags[at] == "PRP$" or s.keys[at] in _SHARED:
        return at + 1
    return at + 2 if s.tags[at + 1] == "POS" else None
