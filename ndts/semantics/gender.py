"""The genders of pronouns, nouns and names. A formula has no lexicon, so these are shared."""

import re
from functools import cache
from pathlib import Path
from typing import Any

import yaml

PERSONS = frozenset(["male", "female", "person"])
CLASHES = {"male": {"female", "thing"}, "female": {"male", "thing"}, "thing": set(PERSONS)}
_PARTS = re.compile("[_・]")


@cache
def _content() -> dict[str, Any]:
    text = Path(__file__).with_name("pronouns.yaml").read_bytes()
    return dict(yaml.load(text, yaml.CBaseLoader))


@cache
def _table(name: str) -> dict[str, str]:
    return {word: kind for kind, words in _content()[name].items() for word in words.split()}


@cache
def listed(name: str) -> frozenset[str]:
    return frozenset(_content()[name].split())


def of_pronoun(word: str) -> str | None:
    return _table("pronouns").get(word)


def of_noun(word: str) -> str | None:
    return _table("nouns").get(word) or of_pronoun(word)


def name_parts(name: str) -> list[str]:
    """
    >>> name_parts("ada_okafor"), name_parts("山田太郎")
    (['ada', 'okafor'], ['山田', '太郎'])
    """
    if len(parts := _PARTS.split(name)) > 1 or name.isascii():
        return parts
    cuts = (at for at in range(2, len(name) - 1) if name[at:] in _table("given names"))
    return [name[:at], name[at:]] if (at := next(cuts, 0)) else parts


def of_name(name: str) -> str | None:
    """The gender of a name, by its given name or by a title such as Mrs."""
    first, *rest = name_parts(name)
    given = _table("given names")
    return (
        given.get(first) or of_noun(first) or (None if name.isascii() else given.get("".join(rest)))
    )
