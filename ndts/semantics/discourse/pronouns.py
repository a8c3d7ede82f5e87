"""Pronouns whose antecedent is no one individual at hand. The prover resolves all others."""

from collections.abc import Iterator
from typing import NamedTuple

from ndts.semantics import gender
from ndts.semantics.discourse.antecedents import main_clauses, predications
from ndts.semantics.discourse.persons import gender_of, is_person, pronoun_of
from ndts.semantics.discourse.readings import either
from ndts.semantics.drs import (
    DRS,
    IF,
    IS,
    Condition,
    Referent,
    connected,
    copied,
    free_variables,
    mentions,
)
from ndts.semantics.nouns.groups import MEMBER, is_collective, members
from ndts.semantics.number import PLURAL
from ndts.semantics.quantities.counts import bare_count
from ndts.semantics.scope import arguments, walk
from ndts.semantics.sentence import Rewrite, Sentence


class _Use(NamedTuple):
    """A pronoun, the clause that has it, and the text just before that."""

    sentence: Sentence
    pronoun: Referent
    clause: DRS
    text: DRS

    @classmethod
    def of(cls, sentence: Sentence, pronoun: Referent) -> "_Use":
        root, own = sentence.root, set[Condition]()
        for use in [each for each in root.conditions if pronoun in mentions([each])]:
            own.update(connected(root.conditions, use.subject) if use.subject.is_event else [use])
        for each in mentions(own):
            own.update(root.about(each) if each.is_indefinite else ())
        said = [each for each in root.conditions if each in own]
        local = mentions(said) - mentions(each for each in root.conditions if each not in own)
        text = root.before(said[0]) if said else DRS()
        if not predications(sentence, text, None):
            text = sentence.context[-1] if sentence.context else DRS()
        return cls(sentence, pronoun, DRS([x for x in root.referents if x in local], said), text)

    def about(self, antecedent: Referent) -> DRS:
        """The clause with this antecedent. Another sentence's indefinite is named by its noun."""
        if antecedent.is_indefinite and antecedent not in self.sentence.root.referents:
            texts = [self.text, *self.sentence.context]
            nouns = [word for text in texts for word in text.words(antecedent)]
            antecedent = Referent(features=antecedent.features)
            antecedent.description = DRS([], [Condition(each, antecedent) for each in nouns[:1]])
        return copied(self.clause, {self.pronoun: antecedent})

    def resolve(self, readings: dict[str, DRS]) -> bool:
        if readings:
            root, new = self.sentence.root, either(self.sentence, readings)
            root.referents = [each for each in root.referents if each not in self.clause.referents]
            root.referents += new.referents
            root.replace(self.clause.conditions, *new.conditions)
        return bool(readings)

    def plurals(self) -> list[Referent]:
        """Those of the text so far, the latest last."""
        is_a, texts = self.sentence.is_a, [*self.sentence.context, self.text]
        conditions = [each for text in texts for each in text.conditions]
        counted = {each.subject for each in conditions if is_a(each.name, "count relation")}
        return [
            each
            for each in arguments(conditions)
            if PLURAL in each.features
            or each in counted
            or is_a(pronoun_of(each), "plural pronoun")
        ]

    def has_two_roles(self) -> bool:
        """Whether the pronoun fills two roles of one event, as in `they saw them`."""
        events = [event for _, event, bearer in self.clause.links() if bearer is self.pronoun]
        return len(set(events)) < len(events)


def _split(sentence: Sentence, own: DRS, word: Condition) -> bool:
    """Resolve a plural pronoun to several antecedents:

    After `Kim and Lee came`, `they sang` is that each of them did.
    """
    if own is not word.subject.description or "captions" in sentence.conventions:
        return False
    use = _Use.of(sentence, word.subject)
    said = use.clause.conditions
    if not said or any(each.name == IF for each in said):
        return False
    if not use.text.conditions:
        sentence.looks_back_for.add("")
    listed = _coordinated(sentence, use.text) or _participants(use)
    if word.name in gender.listed("inanimate") and any(
        is_person(sentence, each, use.text) for each in listed
    ):
        listed = _coordinated(sentence, use.text, of_things=True)
    # In `Kim saw them`, Kim is none of them.
    names = {each.name for each in arguments(said)} - {""}
    if len(listed) < 2 or any(each.name in names for each in listed):
        return False
    if use.has_two_roles():
        subjects = sentence.links(use.clause, "subject role")
        if use.plurals() or all(x is not use.pronoun for _, _, x in subjects):
            return False
        use = _with_other_object(use)
    if is_collective(sentence, use.clause):
        group = Referent(features=frozenset([PLURAL]))
        link = Condition(MEMBER, use.pronoun, group)
        each_one, whole = use._replace(clause=DRS([], [link])), DRS([group])
    else:
        each_one, whole = use, DRS()
    for member in listed:
        whole.conjoin(each_one.about(member))
    if each_one is not use:
        whole.conjoin(copied(use.clause, {use.pronoun: whole.referents[0]}))
    readings = {"about-them-all": whole}
    if rivals := [each for each in use.plurals() if each not in listed]:
        readings["about-the-plural"] = use.about(rivals[-1])
    return use.resolve(readings)


def _with_other_object(use: _Use) -> _Use:
    """Give the object of `they greeted them` a new referent, since it is not the subject."""
    other, is_a = Referent(), use.sentence.is_a
    for role, event, bearer in use.clause.links():
        if bearer is use.pronoun and event.is_event and not is_a(role.name, "subject role"):
            role.arguments[-1] = other
    use.sentence.root.referents.append(other)
    return _Use.of(use.sentence, use.pronoun)


def _coordinated(sentence: Sentence, text: DRS, of_things: bool = False) -> list[Referent]:
    """Those who did the same thing, or else those to whom the same was done."""
    if not of_things and (links := text.links([MEMBER])):
        return members(text, links[-1][2])
    bearers: dict[tuple[bool, str, str], dict[str, Referent]] = {}
    for each in main_clauses(predications(sentence, text, None), ()):
        verb = text.head(each.head.arguments[-1]) if each.head.name == IS else each.head.name
        roles = [(role.name, x) for role, x in each.roles()] or [("", each.head.subject)]
        for role, bearer in roles if not each.path else ():
            word = bearer.name or (bearer.description or text).head(bearer)
            is_unfit = of_things and (bearer.name or is_person(sentence, bearer, text))
            if not bearer.is_event and not is_unfit:
                bearers.setdefault((bearer is not each.subject, role, verb), {})[word] = bearer
    lists = (list(bearers[key].values()) for key in sorted(bearers))
    return next((each for each in lists if len(each) > 1), [])


def _participants(use: _Use) -> list[Referent]:
    """The persons of the last clause, if the text has no plural: `Kim met Lee. They sang`."""
    clauses = main_clauses(predications(use.sentence, use.text, None), ())
    if not clauses or clauses[-1].path or use.plurals():
        return []
    return [x for _, x in clauses[-1].roles() if is_person(use.sentence, x, use.text)]


def _telescoped(sentence: Sentence, own: DRS, word: Condition) -> bool:
    """Resolve a pronoun under an earlier quantifier: `Every team has a coach. They pay him`."""
    pronoun = word.subject
    if own is not pronoun.description or pronoun not in arguments(sentence.root.conditions):
        return False
    use = _Use.of(sentence, pronoun)
    if not use.text.conditions:
        sentence.looks_back_for.add(IF)
        return False
    if (rule := use.text.conditions[-1]).name != IF or free_variables(DRS([], [rule])):
        return False
    given, then = rule.clauses()
    variable = next(iter(given.referents), None)
    if not variable or not variable.is_indefinite or not given.head(variable) or then.links([IS]):
        return False
    is_plural = sentence.is_a(word.name, "plural pronoun")
    if use.plurals() if is_plural else _has_individuals(use):
        return False
    dependent = next((x for x in then.referents if x.is_indefinite and not x.is_event), None)
    if dependent and (bridged := _of_an_instance(use, rule, dependent)):
        return use.resolve({"": bridged})
    readings = {}
    for name, clause in _under_quantifier(use, rule, dependent):
        scope = DRS([*then.referents, *clause.referents], [*then.conditions, *clause.conditions])
        readings[name] = copied(DRS([], [Condition(IF, given, scope)]))
    if dependent and not readings and _agrees(use, dependent, then):
        # `The home team pays him` may be about a coach, with no word of whose he is.
        nouns = [Condition(each, dependent) for each in then.words(dependent)]
        readings = {"about-one-such": _about_some(use, dependent, nouns), "": copied(use.clause)}
    return use.resolve(readings)


def _agrees(use: _Use, referent: Referent, drs: DRS) -> bool:
    wanted = gender.of_pronoun(pronoun_of(use.pronoun)) or ""
    kind = gender_of(use.sentence, referent, drs)
    if wanted in gender.PERSONS and not kind:
        return False
    return kind not in gender.CLASHES.get(wanted, ())


def _about_some(use: _Use, referent: Referent, said: list[Condition]) -> DRS:
    """The clause about an indefinite, of which that is said, in place of its pronoun."""
    new = Referent(features=referent.features)
    reading = copied(DRS([], said), {referent: new})
    reading.referents.append(new)
    reading.conjoin(copied(use.clause, {use.pronoun: new}))
    return reading


def _whole_set(sentence: Sentence, own: DRS, word: Condition) -> bool:
    """Let a pronoun be the whole of a partitive: `Two of ten lamps broke. They were all new`."""
    if own is not word.subject.description:
        return False
    use = _Use.of(sentence, word.subject)
    rules = [c for c in sentence.root.conditions if c.name == IF]
    floated = [c for c in rules if any(use.pronoun in ab for _, *ab in c.clauses()[0].links([IS]))]
    if not floated and "floating universal" not in sentence.classes():
        return False
    if not use.text.conditions:
        sentence.looks_back_for.add("")
    counts = [(c, bare_count(sentence, c)) for c in use.text.conditions]
    sizes = {c.subject: size for c, w in counts if w and (size := sentence.vocabulary.value(w))}
    if len(sizes) != 2:
        return False
    part, whole = sorted(sizes, key=sizes.__getitem__)
    said = [each for each in use.text.about(whole) if mentions([each]) - {whole} <= _named(each)]
    is_part = all(bare_count(sentence, c) for c in use.text.about(part) if not c.arguments[1:])
    if sizes[part] > 2 or sizes[whole] < 3 or not is_part or len(said) < 2:
        return False
    return use.resolve({"about-the-whole": _about_some(use, whole, said), "": copied(use.clause)})


def _named(condition: Condition) -> set[Referent]:
    return {each for each in arguments([condition]) if each.name}


def _long_distance(sentence: Sentence, own: DRS, word: Condition) -> bool:
    """Give a reflexive in a report both readings:

    In 太郎は花子が自分を褒めたと言った, 自分 is either of them.
    """
    reflexive, root = word.subject, sentence.root
    if own is not reflexive.description:
        return False
    uses = [(path, drs, c) for path, drs, c in walk(root) if reflexive in c.arguments]
    if len(uses) != 1 or len(uses[0][0]) != 1:
        return False
    ((_, report),), clause, link = uses[0]
    events = [link.subject, *[e for _, e, x in clause.links() if x is link.subject]]
    near = sentence.role(clause, next((e for e in events if e.is_event), reflexive), "subject role")
    far = sentence.role(root, report.subject, "subject role")
    if not near or not far or near.is_indefinite or far.is_indefinite or reflexive in (near, far):
        return False
    use = _Use.of(sentence, reflexive)
    return use.resolve({"about-the-doer": use.about(near), "about-the-reporter": use.about(far)})


def _has_individuals(use: _Use) -> bool:
    texts = [*use.sentence.context, use.text]
    everywhere = arguments([each for text in texts for _, _, each in walk(text)])
    outermost = arguments([each for text in texts for each in text.conditions])
    return any(not x.is_event and (not x.is_indefinite or x in outermost) for x in everywhere)


def _of_an_instance(use: _Use, rule: Condition, dependent: Referent) -> DRS | None:
    """The clause about one instance of a rule: in `the home team pays him`, that team's coach."""
    given, then = rule.clauses()
    variable = given.referents[0]
    for each in arguments(use.clause.conditions):
        if each.description and each.description.head(each) == given.head(variable):
            said = DRS([x for x in then.referents if x is not dependent], then.conditions)
            bridged = Referent()
            bridged.description = copied(said, {variable: each, dependent: bridged})
            return copied(use.clause, {use.pronoun: bridged})
    return None


def _under_quantifier(
    use: _Use, rule: Condition, dependent: Referent | None
) -> Iterator[tuple[str, DRS]]:
    """The clause with the quantifier's variable, and what depends on that, for its pronouns."""
    sentence, pronoun, (given, then) = use.sentence, use.pronoun, rule.clauses()
    variable, is_plural = given.referents[0], sentence.is_a(pronoun_of(pronoun), "plural pronoun")
    subjects = sentence.links(use.clause, "subject role")
    if dependent and use.has_two_roles():
        both = copied(use.clause, {pronoun: dependent})
        for role, _, bearer in both.links([each.name for each, _, _ in subjects]):
            role.arguments[-1] = variable if bearer is dependent else bearer
        yield "about-each", both
        return
    roles = [bearer for _, event, bearer in use.clause.links() if event.is_event]
    is_passive = roles[:1] == [pronoun] and not sentence.vocabulary.word_class("slot role")
    if not is_plural and not is_passive and any(not pronoun_of(x) for _, _, x in subjects):
        return
    others = [x for x in mentions(use.clause.conditions) if pronoun_of(x) and x is not pronoun]
    wanted = gender.of_pronoun(pronoun_of(pronoun)) or ""
    kinds = {variable: gender_of(sentence, variable, given)}
    if dependent and not (is_plural and others):
        kinds[dependent] = gender_of(sentence, dependent, then)
    agreeing = [each for each, kind in kinds.items() if kind not in gender.CLASHES.get(wanted, ())]
    persons = [each for each in agreeing if wanted in gender.PERSONS and kinds[each]]
    for each in persons or agreeing:
        other = dependent if each is variable and dependent else variable
        name = "about-each" if each is variable else "about-each-one's"
        yield name, copied(use.clause, {pronoun: each, **dict.fromkeys(others, other)})


REWRITES = (
    Rewrite("long-distance-reflexive", ("long-distance reflexive",), _long_distance),
    Rewrite("whole-set-antecedent", ("plural pronoun",), _whole_set),
    Rewrite("split-antecedent", ("plural pronoun",), _split),
    Rewrite("quantified-antecedent", ("plural pronoun", "singular pronoun"), _telescoped),
)
