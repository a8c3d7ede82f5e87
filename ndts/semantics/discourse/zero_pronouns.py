"""Arguments that a language leaves out. A proof may assume who they are."""

from ndts.semantics.discourse.antecedents import main_clauses, predications
from ndts.semantics.discourse.readings import supposing
from ndts.semantics.drs import DRS, Condition, Referent, nested
from ndts.semantics.sentence import Axioms, Problem, Sentence


def _asked(problem: Problem) -> set[tuple[str | None, str]]:
    """Each verb of the hypothesis, with the roles that it has there and that may be left out."""
    hypothesis = problem.hypothesis
    if not problem.texts or "captions" in hypothesis.conventions:
        return set()
    return {
        (hypothesis.heads.get(each.subject), role)
        for role in problem.vocabulary.word_class("dropped role")
        for each in hypothesis.index.get(role, ())
    }


def _active_premises(problem: Problem) -> list[Sentence]:
    """The premises with no passive, since the missing subject of a passive is not the topic."""
    is_passive = problem.vocabulary.pattern("passive pattern").search
    texts = zip(problem.premises, problem.texts, strict=False)
    return [premise for premise, text in texts if not is_passive(text)]


def _is_among(referent: Referent, others: list[Referent]) -> bool:
    return any(each is referent or (each.name and each.name == referent.name) for each in others)


def of_earlier_clauses(problem: Problem) -> Axioms:
    """That a verb has the omitted arguments of an earlier one: 太郎は本を買った。読んだ。"""
    if not (asked := _asked(problem)):
        return
    roles, active = problem.vocabulary.word_class("dropped role"), _active_premises(problem)
    latest: dict[str, tuple[Sentence, Referent]] = {}
    for premise in problem.premises:
        for each in main_clauses(predications(premise, premise.root, None), ()):
            if not each.event or premise.is_a(verb := each.head.name, "adjective word"):
                continue
            own = {role.name: bearer for role, bearer in each.roles()}
            missing = [role for role in latest if role not in own and (verb, role) in asked]
            for role in missing if premise in active and not each.path else ():
                source, bearer = latest[role]
                filled = DRS([], [Condition(role, each.event, bearer)])
                type_ = supposing([*{source: None, premise: None}], filled)
                # In 手を洗って食べた, what is eaten is anything.
                is_apart = source is not premise or premise.is_a(role, "subject role")
                if type_ and is_apart and not _is_among(bearer, list(own.values())):
                    yield f"omitted-{role}-of-{verb}", type_
            latest |= {role: (premise, own[role]) for role in sorted(roles.intersection(own))}


def of_main_clauses(problem: Problem) -> Axioms:
    """That an embedded verb has the main clause's subject: 太郎は鍵をかけたことを忘れた."""
    role, asked = problem.vocabulary.word("subject role"), _asked(problem)
    for premise in _active_premises(problem) if asked else ():
        subjects = [bearer for _, _, bearer in premise.root.links([role])]
        presupposed = [each.description for drs in nested(premise.root) for each in drs.referents]
        for clause in filter(None, presupposed if subjects else ()):
            for event in clause.events():
                verb = clause.head(event)
                if (verb, role) in asked and not clause.role(event, [role]):
                    filled = DRS([], [Condition(role, event, subjects[-1])])
                    if type_ := supposing([premise], filled, [Condition(verb, event)]):
                        yield f"omitted-{role}-of-{verb}", type_
