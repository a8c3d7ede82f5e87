"""JSICK (Yanaka and Mineshima 2022): Japanese sentence pairs with entailment labels."""

from ndts.corpora.files import GITHUB, CorpusFile
from ndts.corpora.problem_table import Problem, distinct_sentences, parse_problem_table
from ndts.errors import InputError

_SOURCE = f"{GITHUB}/verypluming/JSICK/b3034994192fae2f41b5937bcf69544e4282fc39"
FILES = {
    split: CorpusFile(f"jsick/{split}.tsv", sha256, f"{_SOURCE}/jsick/{split}.tsv")
    for split, sha256 in {
        "train": "5aee77c7cb5e598c35cadc99f54eb53f980cf554219f497871fbdcc5a25b71be",
        "test": "173a6d34939d02d82ff655dbea8e21286048afb13fcd92513e9f7dd38c621bdc",
    }.items()
}


def pairs(split: str) -> list[Problem]:
    """The pairs of `train` or `test`, in file order."""
    if split not in FILES:
        raise InputError(f"JSICK has no split {split}; choose {' or '.join(FILES)}")
    return parse_problem_table(FILES[split].text(), FILES[split].name)


def sentences(split: str) -> list[str]:
    """The distinct Japanese sentences of a split, in file order."""
    return distinct_sentences(pairs(split))
