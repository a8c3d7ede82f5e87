"""The scope of events, and verbs that add little to their arguments."""

from ndts.semantics.axioms import axiom
from ndts.semantics.drs import DRS, IF, NOT, Condition, Defined, Referent, connected, copied
from ndts.semantics.scope import with_descriptions
from ndts.semantics.sentence import Axioms, Problem, Rewrite, Sentence
from ndts.semantics.temporal.features import PAST


def _quantified_roles(condition: Condition, bound: set[Referent]) -> list[Condition]:
    """The roles in a quantifier's scope whose bearer it binds."""
    if condition.name not in (NOT, IF):
        return []
    clauses = condition.clauses()
    bound = bound | {each for drs in clauses for each in drs.referents if each.is_indefinite}
    scope = clauses[-1]
    roles = [role for role, _, bearer in scope.links() if bearer in bound and not bearer.is_event]
    return roles + [role for each in scope.conditions for role in _quantified_roles(each, bound)]


def _is_circumstance(sentence: Sentence, role: Condition) -> bool:
    bearer = role.arguments[-1]
    noun = sentence.noun(bearer) if isinstance(bearer, Referent) else ""
    return sentence.is_a(f"{role.name}_{noun}", "circumstance phrase")


def _scope_over_event(sentence: Sentence, drs: DRS, quantifier: Condition) -> bool:
    """Move an event under the quantifier of its argument.

    `Kim talks to nobody` denies every talking to somebody, and not just one. Whoever leaves with no
    coat, or for no reason, leaves though.
    """
    events = [
        role.subject
        for role in _quantified_roles(quantifier, set())
        if role.subject.is_event and role.subject in drs.referents
        if not sentence.is_a(role.name, "accompaniment role")
        if quantifier.name == IF or not _is_circumstance(sentence, role)
    ]
    if not events:
        return False
    outside = drs.referents[: drs.referents.index(events[0])]
    others = [each for each in drs.conditions if each is not quantifier]
    said = sentence.extract(drs, connected(others, events[0], outside))
    drs.referents.remove(events[0])
    scope = quantifier.clauses()[-1]
    first = next((i for i, c in enumerate(scope.conditions) if c.subject is events[0]), 0)
    scope.referents += [events[0], *said.referents]
    scope.conditions[first:first] = said.conditions
    for inner in list(scope.conditions):
        if inner in scope.conditions:
            _scope_over_event(sentence, scope, inner)
    return True


def _bare_existence(sentence: Sentence, drs: DRS, verb: Condition) -> bool:
    """Drop a verb of existence, such as いる, that has no place and no modifier."""
    about = drs.about(verb.subject)
    subject = sentence.role(drs, verb.subject, "subject role")
    if not subject or len(about) != 2 or len(sentence.uses(verb.subject)) != 2:
        return False
    if not sentence.is_a(verb.name, "copula verb"):
        # 太郎がいない says that he is away, and お金がない that somebody has none.
        if subject not in drs.referents or subject.description:
            return False
        is_asserted = sentence.is_premise and drs is sentence.root
        if sentence.is_a(verb.name, "possession verb") and (
            is_asserted or len(drs.conditions) == 3
        ):
            return False
    drs.replace(about)
    if PAST in verb.subject.features and drs.introduces(subject):
        outside = drs.referents[: drs.referents.index(subject)]
        was = sentence.extract(drs, connected(drs.conditions, subject, outside))
        drs.conditions += [Condition("PastState", was)] if was.conditions else []
    return True


def _manner(sentence: Sentence, drs: DRS, adjective: Condition) -> bool:
    """Make an adjective on an event its manner, since `Kim jumps high` is not `Kim is high`."""
    event = adjective.subject
    if (
        len(adjective.arguments) != 1
        or not event.is_event
        or sentence.noun(event) == adjective.name
    ):
        return False
    drs.replace([adjective], Condition("manner", event, Referent(name=adjective.name)))
    return True


def _ranked(sentence: Sentence, drs: DRS, adverb: Condition) -> bool:
    """Give a ranking adverb its clause: `first won in Paris` ranks only the wins in Paris."""
    event, about = adverb.subject, drs.about(adverb.subject)
    if "captions" in sentence.conventions:
        return False
    if not event.is_event or len(adverb.arguments) > 1 or about[0] is adverb:
        return False
    core = [each for each in about if each is not adverb and not isinstance(each.name, Defined)]
    nouns = DRS(drs.referents, [each for each in drs.conditions if each not in about])
    said = with_descriptions(nouns, core, [event, sentence.role(drs, event, "subject role")])
    own = [each for each in said.referents if each.is_indefinite]
    clause = copied(DRS([*own, event], said.conditions))
    clause.referents[-1].features = frozenset()
    drs.replace([adverb], adverb, Condition(f"{adverb.name}_among", event, clause))
    return True


def compound_verbs(problem: Problem) -> Axioms:
    """That a compound such as 走り回る gives its first verb. Some are idioms, so it is assumed."""
    vocabulary = problem.vocabulary
    for verb in problem.words_of("directed verb"):
        for ending in vocabulary.word_class("directed verb ending"):
            stem = verb.removesuffix(ending)
            for form, plain in vocabulary.pairs("verb stems") if stem != verb and stem[1:] else ():
                simple = stem.removesuffix(form) + plain
                if stem.endswith(form) and problem.has(simple, of_events=True):
                    yield f"{verb}-is-{simple}", axiom("(e:event) → {}(e) → {}(e)", verb, simple)


SCOPE = Rewrite("quantifier-over-event", (NOT, IF), _scope_over_event)
BARE_EXISTENCE = Rewrite("bare-existence", ("existential verb", "copula verb"), _bare_existence)
MANNER = Rewrite("adjective-as-adverb", ("adjective word",), _manner)
RANKED = Rewrite("ranking-adverb", ("ranking adverb",), _ranked)
