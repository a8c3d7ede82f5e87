"""From text to answers: what `ndts infer` calls."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

from ndts.corpora.problem_table import single_spaced
from ndts.corpora.problems import Problem
from ndts.dts import Term
from ndts.errors import InputError
from ndts.garbage import collecting_rarely
from ndts.grammar import Meaning
from ndts.inference.explanation import explain
from ndts.inference.knowledge.axioms import AxiomOracle, parse_axioms, read_axioms
from ndts.inference.knowledge.classifier import Classifier, ClassifierOracle
from ndts.inference.knowledge.doubts import Query, plan_for
from ndts.inference.knowledge.encoder import Encoder, EncoderOracle
from ndts.inference.knowledge.paraphrases import ParaphraseOracle
from ndts.inference.knowledge.reference import ReferenceOracle
from ndts.inference.knowledge.rows import RowOracle
from ndts.inference.knowledge.rule_store import TrainingPairs, learned_rules, training_pairs
from ndts.inference.knowledge.rules import RuleOracle
from ndts.inference.knowledge.wordnet import WordNetOracle
from ndts.inference.notation import Notation, guess_language
from ndts.inference.oracle import CONVENTION, PARAPHRASE, REFERENCE, WORDNET, Oracle
from ndts.inference.parallel import Result, in_parallel
from ndts.inference.prover import BUDGET, MAX_ASSUMPTIONS, Decision, Prover, Question
from ndts.inference.reading import USUAL_READINGS, NeuralParser, Reader, Text
from ndts.inference.result import Inference
from ndts.inference.rounds import in_rounds
from ndts.progress import track
from ndts.semantics.conventions import OF_CORPUS, expand

KNOWLEDGE = (WORDNET, PARAPHRASE, REFERENCE)
MAX_PREMISES = 5000
MAX_OWN_AXIOMS = 100
_Asked = tuple[Decision, Question | None]
_Answer = tuple[Decision, dict[str, Any] | None]  # with its explanation, if one was asked for


class Setting(NamedTuple):
    """How a problem is read."""

    lang: str
    conventions: tuple[str, ...]


class _Read(NamedTuple):
    """A problem as the prover gets it, with the oracles of the axioms that are its own."""

    setting: Setting
    texts: list[Text]
    axioms: AxiomOracle | None = None
    rows: RowOracle | None = None
    error: str | None = None


@dataclass
class Reasoner:
    """The options are those of `ndts infer`. `oracles` are further sources of your own.

    `axioms`, `classifier` and `encoder` each take one or a list.

    Without `lang`, each problem's own text tells its language. Without `conventions`, a problem of
    a known corpus has that corpus's, and any other has none.
    """

    lang: str | None = None
    knowledge: Sequence[str] = KNOWLEDGE
    axioms: str | Path | Sequence[str | Path] | None = None
    rules: str | Path | None = None
    classifier: Classifier | Sequence[Classifier] | None = None
    threshold: float | None = None
    parser: NeuralParser | None = None
    lexicon: str | None = None
    notation: Notation | None = None
    budget: int = BUDGET
    max_assumptions: int = MAX_ASSUMPTIONS
    classical: bool = True
    oracles: Sequence[Oracle] = field(default_factory=list)
    conventions: Sequence[str] | str | None = None
    encoding: str = "utf-8"  # of the files of axioms and of rules
    labels: str | None = None  # what the labels in the file of rules mean
    encoder: Encoder | Sequence[Encoder] | None = None

    def __post_init__(self) -> None:
        if unknown := [source for source in self.knowledge if source not in KNOWLEDGE]:
            raise InputError(
                f"there is no knowledge '{unknown[0]}'; choose from {', '.join(KNOWLEDGE)}"
            )
        self._classifiers: list[Classifier] = listed(self.classifier)
        self._encoders: list[Encoder] = listed(self.encoder)
        self._has_networks = bool(self._classifiers or self._encoders)
        if self.threshold is not None and not (self._has_networks and 0 <= self.threshold <= 1):
            raise InputError(
                "a threshold needs a classifier or an encoder, and lies between 0 and 1"
            )
        if self.budget < 1 or self.max_assumptions < 0:
            raise InputError(
                "the budget must be positive, and the number of assumptions not negative"
            )
        self._conventions = None if self.conventions is None else expand(self.conventions)
        self._readers: dict[Setting, Reader] = {}
        self._provers: dict[str, Prover] = {}
        self._wordnets: dict[str, WordNetOracle] = {}
        self._pairs: TrainingPairs | None = None
        self._axioms: AxiomOracle | None = None
        self._rows: RowOracle | None = None
        if self.rules:
            self._pairs = training_pairs(self.rules, self.encoding, self.labels)
        if self.lang:
            self._check_languages([self.lang])

    def changed(self, **options: Any) -> "Reasoner":
        """One with other options, which shares this one's networks and WordNet."""
        other = replace(self, **options)
        other._wordnets = self._wordnets
        return other

    def infer(
        self,
        premises: Sequence[str] | str,
        hypothesis: str,
        readings: Sequence[int | str | None] = (),
        axioms: Sequence[str] | str = (),
    ) -> Inference:
        """`axioms` are sentences, formulas or types to assume for this problem alone.

        `readings` has, for each premise and then the hypothesis, None for the usual reading, or
        another's rank from 1 or its type, as the method `readings` gives them.
        """
        problem = Problem("1", _texts(premises), hypothesis)
        return self.infer_all([problem._replace(axioms=_texts(axioms), readings=(*readings,))])[0]

    def readings(self, sentence: str, count: int = USUAL_READINGS) -> list[Meaning]:
        """The best readings, each with its `type`, `derivation` and `cost`. A formula has none."""
        reader = self.reader(self.setting(Problem("1", (), sentence)))
        return reader.readings(reader.parse([[sentence]])[0][0], count)

    @collecting_rarely()
    def infer_all(self, problems: Sequence[Problem], explained: bool = False) -> list[Inference]:
        """One result for each problem, in order.

        A result explains itself when it is asked to. If all will be, say that they are to be
        `explained`, and every core takes part in that too.
        """
        read = self._read(problems)

        def work(at: int) -> _Answer:
            asked = self._ask(read[at])
            return asked[0], explain(read[at].texts, *asked) if explained else None

        def explanation(at: int) -> dict[str, Any]:
            return explain(read[at].texts, *self._ask(read[at]))

        def each(task: Callable[[int], Result], count: int) -> Iterable[Result]:
            # A classifier has threads of its own, and a source of the user's may keep state.
            if self._classifiers or self.oracles:
                return map(task, range(count))
            return in_parallel(task, count)

        answers: Iterable[_Answer]
        if encoders := self._encoder_oracles():
            answers = in_rounds(work, len(problems), encoders, each)
        else:
            answers = track(each(work, len(problems)), "Proving", len(problems))
        return [
            Inference(
                problems[at],
                decision,
                why.copy if why else partial(explanation, at),
                tuple([text.derivation for text in read[at].texts]),
            )
            for at, (decision, why) in enumerate(answers)
        ]

    @collecting_rarely()
    def gaps(self, problems: Sequence[Problem]) -> list[Query | None]:
        """For each problem, what an encoder would be asked first, if anything."""
        read = self._read(problems)

        def work(at: int) -> Query | None:
            decision, question = self._ask(read[at])
            for goal in question.goals if question and not decision.proof else ():
                if plan := plan_for(goal.gap(), read[at].setting.lang):
                    return plan.doubt.in_context
            return None

        return list(track(in_parallel(work, len(problems)), "Finding gaps", len(problems)))

    def _read(self, problems: Sequence[Problem]) -> list[_Read]:
        for problem in problems:
            if len(problem.premises) > MAX_PREMISES:
                raise InputError(f"problem {problem.id} has over {MAX_PREMISES:,} premises")
        settings = list(map(self.setting, problems))
        self.provers(settings)
        texts: dict[int, list[Text]] = {}
        for setting in dict.fromkeys(settings):
            places = [at for at, each in enumerate(settings) if each == setting]
            rows = [(*problems[at].premises, problems[at].hypothesis) for at in places]
            texts.update(zip(places, self.reader(setting).parse(rows), strict=True))
        return [self._with_own(each, settings[at], texts[at]) for at, each in enumerate(problems)]

    def _with_own(self, problem: Problem, setting: Setting, texts: list[Text]) -> _Read:
        """With the readings and the axioms that the problem brings."""
        reader, choices = self.reader(setting), problem.readings
        if choices and len(choices) != len(texts):
            error = f"readings: {len(texts)} are needed, one for each premise and the hypothesis"
            return _Read(setting, texts, error=error)
        if choices:
            texts = list(map(reader.chosen, texts, choices))
        if not problem.axioms:
            return _Read(setting, texts)
        if len(problem.axioms) > MAX_OWN_AXIOMS:
            error = f"added axioms: there are over {MAX_OWN_AXIOMS}; put them in --axioms FILE"
            return _Read(setting, texts, error=error)
        source = "added axioms", "\n".join(map(single_spaced, problem.axioms))
        try:
            own = parse_axioms([source], replace(reader, notation=None), self.lang)
        except InputError as fault:
            return _Read(setting, texts, error=str(fault))
        return _Read(setting, texts, *own)

    def _encoder_oracles(self) -> list[EncoderOracle]:
        oracles = [oracle for prover in self._provers.values() for oracle in prover.oracles]
        return [oracle for oracle in oracles if isinstance(oracle, EncoderOracle)]

    def _ask(self, problem: _Read) -> _Asked:
        """A fault of ours on one odd sentence must not cost a file its other answers."""
        try:
            return self._decide(problem)
        except Exception as error:
            if isinstance(error, InputError) or self.oracles:
                raise
            return Decision("neutral", "rejected", error=f"a fault in ndts: {error!r}"), None

    def _decide(self, problem: _Read) -> _Asked:
        setting, texts, own, rows, error = problem
        axioms: list[Term] = []
        for oracle in filter(None, [self._axioms, own]):
            axioms += oracle.sentences.get(setting.lang, ())
        if isinstance(typed := error or self.reader(setting).typed(texts, axioms), str):
            return Decision("neutral", "parse_failed", error=typed), None
        prover = self.prover(setting.lang)
        if own:
            prover = replace(prover, oracles=[own, *listed(rows), *prover.oracles])
        sentences = [each.text for each in texts if each.notation == "text"]
        return prover.ask(typed, sentences * (len(sentences) == len(texts)))

    def setting(self, problem: Problem) -> Setting:
        lang = self.lang or guess_language([*problem.premises, problem.hypothesis])
        if self._conventions is None:
            return Setting(lang, expand(OF_CORPUS.get(problem.corpus or "", ())))
        return Setting(lang, self._conventions)

    def in_use(self, problems: Sequence[Problem]) -> dict[str, list[str]]:
        """The sources of `knowledge`, which this loads, and the `conventions` for the problems."""
        settings = list(dict.fromkeys(map(self.setting, problems)))
        sources = [oracle.source for prover in self.provers(settings) for oracle in prover.oracles]
        return {
            "knowledge": [each for each in dict.fromkeys(sources) if each != CONVENTION],
            "conventions": list({name: None for each in settings for name in each.conventions}),
        }

    def provers(self, settings: Sequence[Setting]) -> list[Prover]:
        """One for each language of these settings."""
        languages = list(dict.fromkeys(setting.lang for setting in settings))
        self._check_languages(languages)
        return list(map(self.prover, languages))

    def _check_languages(self, languages: Sequence[str]) -> None:
        """Networks and learned rules serve their own language, which some problem must have."""
        trained = [
            *[("the classifier is for", each.lang) for each in self._classifiers],
            *[("the encoder is for", each.lang) for each in self._encoders],
            (f"{self.rules}: its pairs are in", self._pairs and self._pairs.lang),
        ]
        for what, lang in trained:
            if lang and languages and lang not in languages:
                raise InputError(f"{what} '{lang}', not '{languages[0]}'")

    def reader(self, setting: Setting) -> Reader:
        if setting not in self._readers:
            lang, conventions = setting
            reader = Reader(lang, self.lexicon, self.parser, self.notation, conventions)
            self._readers[setting] = reader
        return self._readers[setting]

    def prover(self, lang: str) -> Prover:
        """With its oracles, which the first use loads, and for learned rules trains."""
        if lang in self._provers:
            return self._provers[lang]
        reader = Reader(lang, self.lexicon, self.parser, None, self._conventions or ())
        wordnet = self._wordnet(lang)
        untrained: list[Oracle] = [wordnet] if wordnet else []
        if PARAPHRASE in self.knowledge:
            untrained.append(ParaphraseOracle())
        untrained.append(ReferenceOracle(wordnet, REFERENCE in self.knowledge and lang == "ja"))
        oracles = list(untrained)
        if self.axioms and not self._axioms:
            paths = listed(self.axioms)
            self._axioms, self._rows = read_axioms(paths, reader, self.encoding, self.lang)
        oracles[:0] = filter(None, [self._axioms, self._rows])
        if self._pairs and self._pairs.lang == lang:
            own = expand(OF_CORPUS.get(self._pairs.problems[0].corpus or "", reader.conventions))
            learner = replace(reader, conventions=own)
            oracles.append(RuleOracle(learned_rules(self._pairs, learner, Prover(untrained))))
        oracles += self.oracles
        oracles += [
            ClassifierOracle(each, self.threshold, wordnet.wordnet if wordnet else None, self._rows)
            for each in self._classifiers
            if each.lang in (None, lang)
        ]
        oracles += [
            EncoderOracle(each, lang, self.threshold)
            for each in self._encoders
            if each.lang in (None, lang)
        ]
        table = self._axioms.table if self._axioms else None
        prover = Prover(oracles, self.budget, self.max_assumptions, self.classical, table)
        return self._provers.setdefault(lang, prover)

    def _wordnet(self, lang: str) -> WordNetOracle | None:
        if WORDNET not in self.knowledge:
            return None
        try:
            return self._wordnets.get(lang) or self._wordnets.setdefault(lang, WordNetOracle(lang))
        except InputError as error:
            raise InputError(
                f"{error}. To do without WordNet, add --knowledge {PARAPHRASE},{REFERENCE}"
            ) from error


def listed(given: Any) -> list[Any]:
    """None, one thing, or a list or tuple of them."""
    return list(given) if isinstance(given, list | tuple) else [given] if given else []


def _texts(given: Sequence[str] | str) -> tuple[str, ...]:
    return (given,) if isinstance(given, str) else tuple(given)


def infer(
    premises: Sequence[str] | str,
    hypothesis: str,
    readings: Sequence[int | str | None] = (),
    **options: Any,
) -> Inference:
    """Decide one problem. `readings` are those of `Reasoner.infer`, and the options its class's."""
    return Reasoner(**options).infer(premises, hypothesis, readings)
