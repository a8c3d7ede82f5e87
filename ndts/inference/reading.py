"""Premises and hypotheses as types, from sentences, formulas or types."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from heapq import nlargest
from typing import Any, NamedTuple

from ndts.dts import Term, read
from ndts.dts.terms import ENTITY, TOP, constants
from ndts.grammar import Meaning, Parser, parse_corpus
from ndts.grammar.errors import GrammarError
from ndts.grammar.joint import parse_together
from ndts.grammar.parser import MAX_READINGS
from ndts.inference.notation import Notation, guess_notations, read_formal
from ndts.inference.words import in_words
from ndts.semantics.problem import TypedProblem
from ndts.width import fold_width

# A trained parser's `predict`: for each sentence an item with a formula as `result`, or an `error`.
NeuralParser = Callable[[Sequence[str]], Sequence[dict[str, Any]]]
# Of the axioms that are sentences, how many the theory is shown beside one problem.
_MAX_AXIOMS = 30
# A chosen reading is sought among so many first, which is much quicker than among all.
USUAL_READINGS = 10
NO_SUCH_READING = "no such reading"


class Text(NamedTuple):
    text: str
    meaning: Term | str  # or why it has none
    notation: Notation = "fol"  # a neural parser's sentence is a formula
    conventions: tuple[str, ...] = ()
    derivation: str | None = None  # as it is printed


@dataclass
class Reader:
    """Without a `notation`, that of each input is guessed."""

    lang: str
    lexicon: str | None = None
    parser: NeuralParser | None = None
    notation: Notation | None = None
    conventions: Sequence[str] = ()

    def read(self, problems: Sequence[Sequence[str]]) -> Iterator[TypedProblem | str]:
        """For each row of premises and a hypothesis its types, or else why it has none.

        The constants of the types are words: see `words.in_words`.
        """
        return map(self.typed, self.parse(problems))

    def parse(self, problems: Sequence[Sequence[str]]) -> list[list[Text]]:
        """The meaning of each text, before the theory has seen its problem."""
        rows = self._with_notations(problems)
        sentences = [[text for text, notation in row if notation == "text"] for row in rows]
        return [
            [
                parsed[text]
                if notation == "text"
                else Text(text, read_formal(text, notation), notation)
                for text, notation in row
            ]
            for row, parsed in zip(rows, self._parse(sentences), strict=True)
        ]

    def readings(self, text: Text, count: int = USUAL_READINGS) -> list[Meaning]:
        """The grammar's best readings of a sentence. A formula or a type has none."""
        if text.derivation is None:
            return []
        [best] = parse_corpus([text.text], self.lang, self.lexicon, self.conventions, count)
        return [best, *best.others] if best.type else []

    def chosen(self, text: Text, choice: int | str | None) -> Text:
        """With the reading of this rank, from 1, or of this type; or else with no meaning."""
        if choice is None or isinstance(text.meaning, str):
            return text
        for count in USUAL_READINGS, MAX_READINGS:
            for rank, each in enumerate(self.readings(text, count), 1):
                if each.type and choice in (rank, each.type):
                    return _sentence(text.text, read(each.type), each)
        return Text(text.text, f"{NO_SUCH_READING}: {choice}", text.notation)

    def version(self, problems: Sequence[Sequence[str]]) -> object:
        """A JSON value that changes whenever the problems would be read differently."""
        rows = self._with_notations(problems)
        sentences = [text for row in rows for text, notation in row if notation == "text"]
        if not sentences:
            return None
        if self.parser:
            return [item.get("result") for item in self.parser(list(dict.fromkeys(sentences)))]
        return self._grammar.version

    def _with_notations(
        self, problems: Sequence[Sequence[str]]
    ) -> list[list[tuple[str, Notation]]]:
        rows = []
        for problem in problems:
            texts = list(map(fold_width, problem))
            notations = [self.notation] * len(texts) if self.notation else guess_notations(texts)
            rows.append(list(zip(texts, notations, strict=True)))
        return rows

    def typed(self, texts: list[Text], axioms: Sequence[Term] = ()) -> TypedProblem | str:
        """`axioms` are the meanings of the user's, whose words may call for postulates too."""
        types = []
        for number, (_, meaning, *_) in enumerate(texts, 1):
            if isinstance(meaning, str):
                return f"{'hypothesis' if number == len(texts) else f'premise {number}'}: {meaning}"
            types.append(meaning)
        places = [at for at, each in enumerate(texts) if each.notation == "text"]
        problem = TypedProblem([], TOP, enabled=frozenset(self.conventions))
        try:
            if places:
                problem = self._posed(texts, [types[at] for at in places], axioms)
        except GrammarError as error:
            return f"problem: {error}"
        return problem if len(places) == len(texts) else _with_formal(problem, texts, types)

    def _posed(self, texts: list[Text], types: list[Term], axioms: Sequence[Term]) -> TypedProblem:
        """The theory sees the sentences alone, with ⊤ for a hypothesis that is none."""
        *premises, hypothesis = types if texts[-1].notation == "text" else [*types, TOP]
        sentences = [each.text for each in texts] if len(types) == len(texts) else []
        posed = self._grammar.pose(premises, hypothesis, sentences)
        if axioms:
            words = set[str]().union(*map(constants, types))
            related = nlargest(_MAX_AXIOMS, axioms, key=lambda each: len(words & _constants(each)))
            posed = posed._replace(
                axioms=self._grammar.pose([*related, *premises], hypothesis).axioms
            )
        return _problem_in_words(posed, [name for each in texts for name in each.conventions])

    @cached_property
    def _grammar(self) -> Parser:
        return Parser(self.lang, self.lexicon, self.conventions)

    def _parse(self, problems: list[list[str]]) -> Sequence[Mapping[str, Text]]:
        if not self.parser:
            return [
                {text: _sentence(text, one.type, one.meaning) for text, one in readings.items()}
                for readings in parse_together(problems, self.lang, self.lexicon, self.conventions)
            ]
        sentences = list(dict.fromkeys(text for problem in problems for text in problem))
        parsed = {
            text: Text(text, item.get("error") or read_formal(item["result"], "fol"))
            for text, item in zip(
                sentences, self.parser(sentences) if sentences else (), strict=True
            )
        }
        return [parsed] * len(problems)


_in_words = lru_cache(maxsize=20_000)(in_words)
_constants = lru_cache(maxsize=20_000)(constants)


def _sentence(text: str, type_: Term | None, meaning: Meaning) -> Text:
    return Text(text, type_ or str(meaning.error), "text", meaning.conventions, meaning.derivation)


def _with_formal(problem: TypedProblem, texts: list[Text], types: list[Term]) -> TypedProblem:
    """The problem of the sentences, with the formulas and types in their places among them."""
    posed = iter([*problem.premises, problem.hypothesis])
    *premises, hypothesis = [
        next(posed) if text.notation == "text" else _in_words(type_, False, text.notation == "fol")
        for text, type_ in zip(texts, types, strict=True)
    ]
    axioms, literal = dict(problem.axioms), problem.literal
    # First-order logic takes it that there is something; type theory has to be told.
    if any(each.notation == "fol" for each in texts):
        axioms["non-empty-domain"] = ENTITY
    return problem._replace(
        premises=premises,
        hypothesis=hypothesis,
        axioms=axioms,
        literal=(lambda: _with_formal(literal(), texts, types)) if literal else None,
    )


def _problem_in_words(problem: TypedProblem, conventions: Sequence[str]) -> TypedProblem:
    """`conventions` are those that the grammar used."""

    def each(types: Sequence[Term]) -> list[Term]:
        return [_in_words(type_, True) for type_ in types]

    def named(types: Mapping[str, Term]) -> dict[str, Term]:
        return {name: _in_words(type_, True) for name, type_ in types.items()}

    literal = problem.literal
    return problem._replace(
        premises=each(problem.premises),
        hypothesis=_in_words(problem.hypothesis, True),
        axioms=named(problem.axioms),
        paraphrases=named(problem.paraphrases),
        conventions=list(dict.fromkeys([*conventions, *problem.conventions])),
        convention_axioms={name: each(types) for name, types in problem.convention_axioms.items()},
        literal=(lambda: _problem_in_words(literal(), conventions)) if literal else None,
    )
