"""Counter's mapping of synonymous senses."""

import re
from functools import lru_cache

from ndts.corpora.wordnet import WordNet

_SENSE = re.compile(r'"([nvasr])\.(\d{1,3})"')


@lru_cache(maxsize=1 << 16)
def wordnet_sense(concept: str, sense: str) -> tuple[str, str]:
    """The first word of a sense's synset: `auto "n.01"` is `car "n.01"`. An unknown sense stays."""
    wordnet = WordNet("en")
    if not (match := _SENSE.fullmatch(sense)):
        return concept, sense
    pos, number = match[1].replace("s", "a"), int(match[2])
    senses = wordnet.senses(concept, pos)
    if not 0 < number <= len(senses):
        return concept, sense
    lemma = wordnet.words(synset := senses[number - 1])[0]
    return lemma, f'"{pos}.{wordnet.senses(lemma, pos).index(synset) + 1:02}"'
