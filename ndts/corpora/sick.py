"""SICK (Marelli et al. 2014): English sentence pairs with entailment labels."""

from ndts.corpora.files import GITHUB, CorpusFile
from ndts.corpora.problem_table import Problem, parse_problem_table
from ndts.errors import InputError

LANGPRO = f"{GITHUB}/kovvalsky/LangPro/1466ff2db282d6f0ecd4e2c58074b44b4087b251"
_CHECKSUMS = {
    "train": "266cf8047149bd1d68138dd30439f3122bff30069740ac6705bb6197d9f1b48e",
    "trial": "5a88cfb62f8c6bd2a3cce0f2421ba2cb8c2be5ab4a800f6f01e2c64aafb7db56",
    "test_annotated": "2b8aa806658d6fc23c6824c83776c2d4fee7556000817b5ec0f982861413b7d0",
}
FILES = {
    name.removesuffix("_annotated"): CorpusFile(
        f"sick/SICK_{name}.txt", sha256, f"{LANGPRO}/SICK_dataset/SICK_{name}.txt"
    )
    for name, sha256 in _CHECKSUMS.items()
}


def pairs(split: str) -> list[Problem]:
    """The pairs of `train`, `trial` or `test`, in file order."""
    if split not in FILES:
        raise InputError(f"SICK has no split {split}; choose {', '.join(FILES)}")
    return parse_problem_table(FILES[split].text(), FILES[split].name)
