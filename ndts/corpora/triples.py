"""WN11 and FB13, the triple classification sets of Socher, Chen, Manning and Ng (2013)."""

from ndts.corpora.files import GITHUB, CorpusFile

_SOURCE = f"{GITHUB}/dddoss/tensorflow-socher-ntn/789b131285cc04d0377719900f2b454c71c7f71c/data"
_FOLDERS = {"wn11": "Wordnet", "fb13": "Freebase"}
_CHECKSUMS = {
    ("wn11", "train"): "1a49d78c8bbd2285514f7aaa4d5c9390c1fbb4fdd7151013d8285b01420b4651",
    ("wn11", "dev"): "c98b66ad43717096069551df27b4261f5ddf336d6c742848b52d5f17c3bfaaa0",
    ("wn11", "test"): "ebcf1c6f84d5f27c85e173f399ae7c4755fd582a0d95c7173369f6ca539c9f0f",
    ("fb13", "train"): "a5fbd015907724cea39d1eb8379cdd5b4859515196beda261e302401428035fb",
    ("fb13", "dev"): "431d05a8dd27cf5adbfc9ae5f7f3f40037bcdc9632bfc87eccdb4895e2633c6c",
    ("fb13", "test"): "a85b2e843f64b2020987bf3e99aac0a875ac5d05e900f5a63a37305b7c34741b",
}
FILES = {
    (name, split): CorpusFile(
        f"{name}/{split}.txt", sha256, f"{_SOURCE}/{_FOLDERS[name]}/{split}.txt"
    )
    for (name, split), sha256 in _CHECKSUMS.items()
}


def triples(name: str, split: str) -> tuple[list[tuple[str, ...]], list[tuple[str, ...]]]:
    """The true rows and the false ones, each as (relation, head, tail), repeated rows included."""
    true: list[tuple[str, ...]] = []
    false: list[tuple[str, ...]] = []
    for line in FILES[name, split].text().strip().split("\n"):
        head, relation, tail, *label = line.strip().split("\t")
        (false if label == ["-1"] else true).append((relation, head, tail))
    return true, false
