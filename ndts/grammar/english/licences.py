"""Where a listed word may have a template that its category alone would allow too freely."""

from collections.abc import Sequence
from itertools import pairwise, takewhile

from ndts.grammar.english.words import Word, is_designation
from ndts.grammar.lexicon import Lexicon

_NOMINAL = ("NN", "JJ")
# `a` and `at` open `a few` and `at least`.
_CLAUSE_OPENERS = (",", "and", "or", "but", "that", "if", "while", "when", "because", "a", "at")


def is_licensed(
    template: str, before: Sequence[Word], after: Sequence[Word], lexicon: Lexicon
) -> bool:
    """`before` and `after` are the rest of the sentence."""
    previous = before[-1] if before else None
    match template:
        case "be-not" | "do-not" | "copula-not":
            return not (_has_strong_subject(before, lexicon) or _joins_names(before))
        case "comma" | "comma-or" if lexicon.has_template("comma-or"):
            return _lists_alternatives(after) == (template == "comma-or")
        case "either" | "neither-nor":
            return _next_coordinator(after) in ("or", "nor")
        case "correlative":
            starts_phrase = bool(after) and after[0].tag in ("NNP", "DT", "PRP")
            coordinator = _next_coordinator(after)
            return coordinator == "or" or (coordinator == "and" and starts_phrase)
        case "either-noun":
            return len(before) > 1 and before[-2].key in ("every", "each")
        case "partitive":
            return previous is not None and (
                previous.tag == "CD" or previous.key in lexicon.classes["plural"]
            )
        case "the-name":
            return bool(after) and is_designation(after[0])
        case "than-verb" | "as-verb":
            return not after or after[0].key == ","
        case "floated-all":
            return previous is not None and bool(after) and after[0].tag in ("VBD", "VBP", "MD")
        case "generic-copula":
            return _is_bare_plural(before, lexicon) and _is_bare_plural(after, lexicon)
        case "there-is-none-doing":
            return bool(after) and after[0].key != "one"
        case "opener":
            return not before
        case "then":
            return any(word.key == "if" for word in before)
    return True


def _has_strong_subject(before: Sequence[Word], lexicon: Lexicon) -> bool:
    """`Some men are not running` is about some men, so the negation must stay below them."""
    return any(
        word.key in lexicon.classes["above negation"]
        and (not index or before[index - 1].key in _CLAUSE_OPENERS)
        for index, word in enumerate(before)
    )


def _joins_names(before: Sequence[Word]) -> bool:
    """`Kim and Lee did not sing` denies it of each."""
    return len(before) > 2 and before[-2].key == "and" and before[-1].tag == "NNP"


def _next_coordinator(words: Sequence[Word]) -> str | None:
    return next((word.key for word in words if word.key in ("and", "or", "nor", "but")), None)


def _lists_alternatives(after: Sequence[Word]) -> bool:
    """The comma is `or` in `Kim, Lee or Sam`, and not in `Kim sings, Lee hums or sleeps`."""
    rest = list(takewhile(lambda word: word.key not in ("or", "nor"), after))
    has_clause = any(
        word.tag in ("VBZ", "VBP", "VBD") and previous.key != ","
        for previous, word in pairwise(rest)
    )
    return _next_coordinator(after) in ("or", "nor") and not has_clause


def _is_bare_plural(words: Sequence[Word], lexicon: Lexicon) -> bool:
    counts = lexicon.classes["plural"] | lexicon.classes["above negation"]
    is_bare = all(word.tag.startswith(_NOMINAL) and word.key not in counts for word in words)
    return bool(words) and is_bare and words[-1].tag in ("NNS", "NNPS")
