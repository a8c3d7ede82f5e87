"""A piece of a hypothesis as a short sentence, in the forms that its words have there."""

import re
from collections.abc import Sequence
from functools import lru_cache

from ndts.dts.terms import EVENT
from ndts.inference.knowledge.alignment import Edge
from ndts.inference.knowledge.pieces import OBJECTS, SUBJECTS, Piece
from ndts.inference.words import argument_sorts, is_word, lemma

_ARTICLES = ("a", "an", "the")


def say(piece: Piece, hypothesis: str, lang: str) -> str:
    return (_Japanese if lang == "ja" else _English)(piece, hypothesis).sentence()


class _Phrasing:
    """A clause for each event. What no clause mentions is said to be there, or to be so."""

    def __init__(self, piece: Piece, hypothesis: str) -> None:
        self.piece, self.hypothesis = piece, hypothesis
        # A role that the piece fills anew replaces the premise's.
        filled = {edge[:2] for edge in piece.edges if len(edge) == 3}
        context = [edge for edge in piece.context if len(edge) == 2 or edge[:2] not in filled]
        self.edges = [*context, *piece.edges]
        self.said: set[str] = set()

    def clauses(self) -> list[str]:
        events = [edge[1] for edge in self.edges if argument_sorts(edge[0])[0] is EVENT]
        found = list(map(self.clause, dict.fromkeys(events)))
        for edge in self.piece.edges:
            if edge[1] not in self.said and edge[1] not in events:
                is_property = len(edge) == 2 and edge[1] in self.piece.anchors
                found.append(self.ascription(edge) if is_property else self.existence(edge[1]))
        return found

    def words(self, name: str, edges: Sequence[Edge] | None = None) -> list[str]:
        return [
            lemma(edge[0])
            for edge in (self.edges if edges is None else edges)
            if edge[1:] == (name,)
        ]

    def relations(self, name: str) -> list[tuple[str, str]]:
        """An individual's are said once, so that a circle of them ends."""
        found = [(lemma(e[0]), e[2]) for e in self.edges if len(e) == 3 and e[1] == name]
        is_new = name not in self.said
        self.said.add(name)
        return found if is_new else []

    def clause(self, event: str) -> str:
        raise NotImplementedError

    def ascription(self, edge: Edge) -> str:
        raise NotImplementedError

    def existence(self, name: str) -> str:
        raise NotImplementedError


class _English(_Phrasing):
    def sentence(self) -> str:
        self.tokens = re.findall(r"[\w'-]+", self.hypothesis)
        text = " ".join(" and ".join(self.clauses()).split())
        return f"{text[:1].upper()}{text[1:]}."

    def clause(self, event: str) -> str:
        roles, words = self.relations(event), list(map(self.form, self.words(event)))
        subject = next((name for role, name in roles if role in SUBJECTS), "")
        objects = [name for each in ("iobj", "obj") for role, name in roles if role == each]
        is_finite = words and not words[0].split()[0].endswith("ing")
        verb = [*([] if is_finite else [self.be(subject)]), *words[:1]]
        others = [self.phrase(*role) for role in roles if role[0] not in (*SUBJECTS, *OBJECTS)]
        first = self.noun_phrase(subject) if subject else "someone"
        return " ".join([first, *verb, *map(self.noun_phrase, objects), *words[1:], *others])

    def ascription(self, edge: Edge) -> str:
        word, name = lemma(edge[0]), edge[1]
        known = self.words(name, self.piece.context)
        is_noun = self.piece.called or self.place(word.partition("_")[0]) == len(self.tokens) - 1
        article = self.article([word], 2 if self.piece.called else 1) if is_noun else ""
        return f"{self.noun_phrase(name, known)} {self.be(name)} {article} {self.form(word)}"

    def existence(self, name: str) -> str:
        return f"there {self.be(name)} {self.noun_phrase(name)}"

    def noun_phrase(self, name: str, words: Sequence[str] | None = None) -> str:
        if is_word(name) and not (words is None and self.words(name, self.piece.edges)):
            return self.form(lemma(name))
        relations = self.relations(name) if words is None else []
        head, *modifiers = (self.words(name) if words is None else words) or ["one"]
        modifiers += [lemma(other) for role, other in relations if role == "nn" and is_word(other)]
        article = self.article([head, *modifiers]) if name in self.piece.new else "the"
        phrases = [
            self.phrase(r, other) for r, other in relations if r != "nn" or not is_word(other)
        ]
        return " ".join([article, *map(self.form, [*modifiers, head]), *phrases])

    def phrase(self, relation: str, name: str) -> str:
        preposition = "of" if relation in ("nn", "belongs") else relation.replace("_", " ")
        return f"{preposition} {self.noun_phrase(name)}"

    def be(self, name: str) -> str:
        heads = self.words(name)[:1]
        is_plural = heads and (
            self.form(heads[0]).lower() != heads[0].replace("_", " ") or heads[0] == "people"
        )
        return "are" if is_plural else "is"

    def form(self, word: str) -> str:
        parts = [(part, self.place(part)) for part in word.split("_")]
        forms = [
            part if at is None else self.tokens[at] if at else self.tokens[0].lower()
            for part, at in parts
        ]
        return " ".join(forms)

    def place(self, word: str) -> int | None:
        return next((at for at, each in enumerate(self.tokens) if word in _lemmas(each)), None)

    def article(self, words: Sequence[str], reach: int = 2) -> str:
        places = [at for word in words if (at := self.place(word.partition("_")[0]))]
        before = [each.lower() for each in self.tokens[: min(places, default=0)][-reach:]]
        return next((each for each in reversed(before) if each in _ARTICLES), "")


class _Japanese(_Phrasing):
    def sentence(self) -> str:
        return "".join(f"{clause}。" for clause in self.clauses())

    def clause(self, event: str) -> str:
        roles = sorted(self.relations(event), key=lambda role: role[0] not in SUBJECTS)
        verb, *adverbs = self.words(event) or ["ある"]
        phrases = [self.noun_phrase(name) + role for role, name in roles]
        return "".join([*phrases, *adverbs, re.sub("な$", "だ", verb)])

    def ascription(self, edge: Edge) -> str:
        known = self.words(edge[1], self.piece.context)[:1] or [lemma(edge[1]) or "それ"]
        return f"{known[0]}は{lemma(edge[0])}だ"

    def existence(self, name: str) -> str:
        return f"{self.noun_phrase(name)}がある"

    def noun_phrase(self, name: str) -> str:
        if is_word(name):
            return lemma(name)
        owners = [
            self.noun_phrase(other) + role.removesuffix("の")
            for role, other in self.relations(name)
        ]
        return "の".join([*owners, *reversed(self.words(name) or ["もの"])])


@lru_cache(100_000)
def _lemmas(token: str) -> set[str]:
    from lemminflect import getAllLemmas

    if (token := token.lower().removesuffix("'s")) == "people":
        return {token, "person"}
    found = [each for lemmas in getAllLemmas(token).values() for each in lemmas]
    return {token, *(found or [token.removesuffix("s"), token.removesuffix("ing")])}
