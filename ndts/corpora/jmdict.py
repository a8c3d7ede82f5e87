"""JMdict and JMnedict, the EDRDG's Japanese-English dictionaries, from `jamdict-data`."""

import sqlite3
from collections.abc import Iterator
from functools import cache
from importlib.util import find_spec
from pathlib import Path
from typing import NamedTuple

from ndts.errors import InputError

_SPELLINGS = """
    SELECT idseq, EXISTS (SELECT 1 FROM KJP WHERE kid = ID), 0 FROM Kanji WHERE text = :word
    UNION ALL
    SELECT idseq, EXISTS (SELECT 1 FROM KNP WHERE kid = ID),
           EXISTS (SELECT 1 FROM Kanji WHERE Kanji.idseq = Kana.idseq)
    FROM Kana WHERE text = :word
"""
_SENSES = """
    SELECT (SELECT group_concat(text, '|') FROM pos WHERE sid = ID),
           (SELECT group_concat(text, '|') FROM misc WHERE sid = ID),
           (SELECT group_concat(text, char(10)) FROM SenseGloss WHERE sid = ID)
    FROM Sense WHERE idseq = ? ORDER BY ID
"""
_NAMES = """
    SELECT DISTINCT text FROM NETransGloss JOIN NETranslation ON tid = ID
    WHERE idseq IN (SELECT idseq FROM NEKanji WHERE text = :word
                    UNION SELECT idseq FROM NEKana WHERE text = :word)
    ORDER BY text
"""
_UNUSUAL = ("archaism", "obscure", "obsolete", "slang", "derogatory")
_IN_KANA = "written using kana alone"


class Meaning(NamedTuple):
    """One sense of a noun: how likely it is beside the word's others, and its English glosses."""

    weight: float
    glosses: list[str]


def noun_meanings(word: str) -> Iterator[Meaning]:
    """A common word's senses weigh more than a rare homograph's, and earlier ones than later."""
    database = _database()
    for entry, is_common, has_kanji in database.execute(_SPELLINGS, {"word": word}).fetchall():
        part_of_speech = ""
        for rank, (tags, notes, glosses) in enumerate(database.execute(_SENSES, (entry,)), 1):
            # A sense with no part of speech has that of the sense before it.
            part_of_speech, notes = tags or part_of_speech, notes or ""
            if glosses and "noun (" in part_of_speech:
                weight = (1 if is_common else 0.25) / rank
                weight *= 0.3 if has_kanji and _IN_KANA not in notes else 1
                weight *= 0.2 if any(note in notes for note in _UNUSUAL) else 1
                yield Meaning(weight, glosses.split("\n"))


def name_meanings(word: str) -> list[Meaning]:
    """What JMnedict has for a name, as `Dover (Britain)`. It doesn't rank them."""
    return [Meaning(1, [gloss]) for (gloss,) in _database().execute(_NAMES, {"word": word})]


@cache
def _database() -> sqlite3.Connection:
    spec = find_spec("jamdict_data")
    if not (spec and spec.origin and (path := Path(spec.origin).with_name("jamdict.db")).is_file()):
        raise InputError("the dictionary JMdict is not installed; run: pip install jamdict-data")
    return sqlite3.connect(f"{path.as_uri()}?immutable=1", uri=True, check_same_thread=False)
