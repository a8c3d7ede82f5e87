"""Japanese meanings as inference takes them, given the problem that they are part of."""

from ndts.dts import Term
from ndts.grammar.japanese.boxes import Box, Individual, NoBoxError, to_box, to_type
from ndts.grammar.japanese.postulates import postulates
from ndts.grammar.lexicon import Lexicon
from ndts.grammar.posing import Posed


def construe(problem: Posed, lexicon: Lexicon) -> Posed:
    names: dict[str, Individual] = {}

    def construed(meaning: Term) -> Term:
        try:
            box = to_box(meaning, names)
        except NoBoxError:
            return meaning
        _existence(box, lexicon)
        return to_type(box)

    posed = Posed(tuple(map(construed, problem.premises)), construed(problem.hypothesis), {})
    return posed._replace(axioms=postulates(posed, lexicon))


def _existence(box: Box, lexicon: Lexicon) -> None:
    """With no place and no modifier, いる says only that there is such a thing."""
    for event in list(box.variables):
        about = [each for each in box.conditions if event in each.mentions()]
        is_bare = len(about) == 2 and about[1].name == "が"
        if is_bare and about[0].name in lexicon.classes["existential"]:
            box.variables.remove(event)
            box.conditions = [each for each in box.conditions if each not in about]
    for condition in box.conditions:
        for inner in condition.boxes():
            _existence(inner, lexicon)
