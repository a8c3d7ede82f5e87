"""A quantifier in a noun's modifier that takes scope over the noun: `a key for every door`."""

from ndts.semantics.drs import DRS, IF, Condition, connected, copied, mentions
from ndts.semantics.sentence import Rewrite, Sentence


def _for_every(sentence: Sentence, drs: DRS, rule: Condition) -> bool:
    """Give `every` wide scope in `has a key for every door`, so that the keys may differ."""
    given, then = rule.clauses()
    links = sentence.links(then, "allotment role")
    if len(links) != 1 or then.conditions[1:] or links[0][2] not in given.referents:
        return False
    state = links[0][1]
    thing = sentence.role(drs, state, "subject role")
    if not thing or not thing.is_indefinite or drs.head(state) or thing not in drs.referents:
        return False
    verbs = [e for _, e, x in drs.links() if x is thing and e.is_event and e is not state]
    subject = sentence.role(drs, verbs[0], "subject role") if len(verbs) == 1 else None
    if not subject or subject is thing:
        return False
    # The variables of a condition are universal already.
    if any(each.name == IF and each.clauses()[0] is drs for each in sentence.conditions()):
        return False
    said = [each for each in connected(drs.conditions, thing, [subject]) if each is not rule]
    rest = [each for each in drs.conditions if each not in said and each is not rule]
    own = [each for each in drs.referents if each in mentions(said) - mentions(rest) - {subject}]
    if thing not in own or any(each.inner() for each in said):
        return False
    # The verb's subject comes before the state's, so that it is at hand for `its`.
    of_state = drs.about(state)
    scope = DRS(own, [*[c for c in said if c not in of_state], *then.conditions, *of_state])
    each_has = copied(DRS([], [Condition(IF, given, scope)])).conditions
    if drs is sentence.root and sentence.is_premise:  # there is a key, too
        drs.replace([*of_state, rule])
        drs.conditions += each_has
    else:
        drs.referents = [each for each in drs.referents if each not in own]
        drs.replace([*said, rule], *each_has)
    return True


FOR_EVERY = Rewrite("inverse-linking", (IF,), _for_every)
