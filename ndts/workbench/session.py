"""The loaded grammars and networks, and a reasoner for each way to set the switches."""

from collections.abc import Callable, Mapping
from contextlib import AbstractContextManager, nullcontext, suppress
from functools import lru_cache
from typing import Any, NamedTuple

from ndts.corpora.problems import Problem
from ndts.errors import InputError
from ndts.grammar import GrammarError, Parser
from ndts.grammar.parser import LANGUAGES
from ndts.inference import Reasoner
from ndts.inference.knowledge.rule_store import training_pairs
from ndts.inference.notation import guess_language
from ndts.reasoning import by_kind, load_networks, load_parser
from ndts.workbench.answers import answer_with_downloads, readings_html
from ndts.workbench.examples import EXAMPLES, LANGUAGE_NAMES
from ndts.workbench.questions import FILES, Question, Switches, files_version

_KEPT_REASONERS = 8


class _Prepared(NamedTuple):
    reasoner: Reasoner
    options: dict[str, Any]  # with which `ndts infer` does the same
    notes: list[str]


class Session:
    """`limited` encloses the work whose length a request decides. Loading has no time limit."""

    def __init__(
        self,
        options: Mapping[str, Any],
        limited: Callable[[], AbstractContextManager[None]] = nullcontext,
    ) -> None:
        self.options, self._limited = options, limited
        self._prepared = lru_cache(_KEPT_REASONERS)(self._prepare)
        self._warm: set[str] = set()
        self._files = ""

    def load(self) -> list[str]:
        """Load all that a first answer would wait for. What can be mended later is a warning."""
        options = dict(self.options)
        device = options.pop("device", None)
        options.pop("oracle", None)
        self._networks = load_networks(Switches.at_start(self.options).oracles, device)
        parser = load_parser(options.pop("parser", None), device)
        self._base = Reasoner(parser=parser, **by_kind(self._networks.values()), **options)
        warnings = []
        for lang in [self._base.lang] if self._base.lang else LANGUAGES:
            try:
                self._warm_up(lang)
            except InputError as error:
                warnings.append(f"Not ready for {LANGUAGE_NAMES[lang]}: {error}")
        return warnings

    def answer(self, question: Question) -> dict[str, Any]:
        problem, (reasoner, options, notes) = self._read(question)
        with self._limited():
            return answer_with_downloads(reasoner, problem, options, notes)

    def readings(self, question: Question, sentence: int, count: int) -> dict[str, Any]:
        """Those of a premise, counted from 0, or of the hypothesis, which follows them."""
        problem, prepared = self._read(question)
        with self._limited():
            return {"html": str(readings_html(prepared.reasoner, problem, sentence, count))}

    def _warm_up(self, lang: str) -> None:
        """Answer the examples, which loads what the language needs."""
        self._warm.add(lang)
        base = self._base
        if not base.parser and base.notation in (None, "text"):
            for example in EXAMPLES[lang]:
                # Past the parse cache, which would spare the pipeline its loading.
                with suppress(GrammarError):
                    Parser(lang).parse(example.premises[0])
        # A chat model's answers cost money.
        oracles = tuple([name for name in self._networks if not name.startswith("llm:")])
        switches = Switches.at_start(self.options)._replace(oracles=oracles)
        # The user's files come last, as a fault in one would leave the rest unloaded.
        for each in dict.fromkeys([switches._replace(files=()), switches]):
            reasoner, options, notes = self._current(each, base.lang and lang, lang)
            for _, premises, hypothesis in EXAMPLES[lang]:
                answer_with_downloads(reasoner, Problem("1", premises, hypothesis), options, notes)

    def _read(self, question: Question) -> tuple[Problem, _Prepared]:
        problem, switches = question.problem(), question.switches(self.options)
        given = self._base.lang if question.lang is None else question.lang or None
        with self._limited():
            lang = given or guess_language([*problem.premises, problem.hypothesis])
        if lang not in self._warm:
            with suppress(InputError):  # the answer reports it, if it needs what is missing
                self._warm_up(lang)
        return problem, self._current(switches, given, lang)

    def _current(self, switches: Switches, given: str | None, lang: str) -> _Prepared:
        """`given` is the language that was asked for, if any, and `lang` the problem's."""
        if (files := files_version(self.options)) != self._files:
            self._files = files
            self._prepared.cache_clear()
        return self._prepared(switches, given, lang)

    def _prepare(self, switches: Switches, given: str | None, lang: str) -> _Prepared:
        """What serves only the other language is left out, where `ndts infer` would refuse it."""
        unsuited = self._unsuited(switches, lang)
        oracles = [name for name in switches.oracles if name not in unsuited]
        files = [name for name in switches.files if name not in unsuited]
        changes = {
            "lang": given,
            "knowledge": switches.knowledge,
            "conventions": switches.conventions,
            "threshold": self._base.threshold if oracles else None,
            **{name: self.options[name] if name in files else None for name in FILES},
        }
        reasoner = self._base.changed(
            **changes, **by_kind(map(self._networks.__getitem__, oracles))
        )
        reasoner.prover(lang)
        return _Prepared(
            reasoner, {**self.options, **changes, "oracle": oracles}, [*unsuited.values()]
        )

    def _unsuited(self, switches: Switches, lang: str) -> dict[str, str]:
        """For each switch that is on and does not serve this language, a note that says so."""
        base, languages = self._base, {name: self._networks[name].lang for name in switches.oracles}
        if base.rules and "rules" in switches.files:
            languages["rules"] = training_pairs(base.rules, base.encoding, base.labels).lang
        notes = {
            name: f"{name}: not used, as it is for {LANGUAGE_NAMES[own]}."
            for name, own in languages.items()
            if own and own != lang
        }
        if "lexicon" in switches.files and (fault := self._lexicon_fault(lang, switches)):
            [other] = LANGUAGES.keys() - {lang}
            if (its_fault := self._lexicon_fault(other, switches)) == fault:
                raise InputError(fault)
            if its_fault:
                raise InputError(f"{fault}\nAs a lexicon for {LANGUAGE_NAMES[other]}: {its_fault}")
            notes["lexicon"] = (
                f"lexicon: not used, as it fits {LANGUAGE_NAMES[other]} only. {fault}"
            )
        return notes

    def _lexicon_fault(self, lang: str, switches: Switches) -> str | None:
        try:
            _ = Parser(lang, self._base.lexicon, switches.conventions).lexicon
        except InputError as error:
            return str(error)
        return None
