"""Nouns that describe as adjectives do: `of large size`, 黒色の, 日本製の."""

from ndts.semantics.axioms import axiom
from ndts.semantics.drs import DRS, Condition, Referent
from ndts.semantics.nouns.plurals import genitive
from ndts.semantics.quantities.counts import bare_count
from ndts.semantics.sentence import Axioms, Problem, Rewrite, Sentence


def _feature(sentence: Sentence, drs: DRS, verb: Condition) -> bool:
    """Read 青い目をした犬 as 青い目の犬."""
    event = verb.subject
    feature, bearer = (sentence.role(drs, event, f"{each} role") for each in ("object", "subject"))
    if not feature or not bearer or len(about := drs.about(event)) != 3:
        return False
    noun = drs.head(feature)
    is_feature = sentence.is_a(noun, "feature noun", "colour noun")
    if not is_feature or len(sentence.uses(event)) != 3:
        return False
    drs.replace(about, Condition(sentence.vocabulary.word("genitive role"), bearer, feature))
    return True


def _colour(sentence: Sentence, drs: DRS, condition: Condition) -> bool:
    """Make 黒, 黒い and 黒色 one property of things."""
    colour, state = sentence.vocabulary.table("colour word")[condition.name], condition.subject
    if len(condition.arguments) != 1:
        return False
    if not state.is_event:
        condition.name = colour
        return True
    about, bearer = drs.about(state), sentence.role(drs, state, "subject role")
    if not bearer or about[0] is not condition:
        return False
    # とても黒い and 黒くなる need their state, and 〜より黒い claims no colour.
    if len(sentence.uses(state)) == 2:
        drs.replace(about, Condition(colour, bearer))
    elif sum(len(each.arguments) > 1 for each in about) == 1:
        drs.replace(about[-1:], about[-1], Condition(colour, bearer))
    else:
        return False
    return True


def _attribute(sentence: Sentence, drs: DRS, link: Condition) -> bool:
    """Say a genitive attribute of its head: a goat of large size is a large goat."""
    if not (pair := genitive(drs, link)) or pair[1].description:
        return False
    (bearer, attribute), before, is_a = pair, drs.before(link), sentence.is_a
    noun, words = before.head(bearer), before.words(attribute)
    if not words or any(bare_count(sentence, each) for each in before.about(attribute)):
        return False
    if is_a(words[0], "dimension noun"):
        # In `the size of a house` and `a goat of the size of a house` no adjective measures.
        if len(words) < 2 or len(sentence.uses(attribute)) != len(words) + 1:
            return False
        drs.replace(before.about(attribute)[:1])
    elif is_a(words[0], "nationality noun"):
        if not is_a(noun, "human noun") or is_a(noun, "relational noun"):
            return False
    elif is_a(noun, "nationality noun") and is_a(words[0], "human noun"):
        pass  # 外科医のアメリカ人 is both
    elif not is_a(words[0], "attribute noun", "colour noun"):
        return False
    drs.replace([link])
    sentence.merge(attribute, bearer)
    return True


def _depiction(sentence: Sentence, drs: DRS, link: Condition) -> bool:
    """Rename the `of` after a picture noun, since a picture of Kim is not Kim's picture."""
    last = link.arguments[-1]
    noun, other = (
        sentence.noun(link.subject),
        sentence.noun(last) if isinstance(last, Referent) else "",
    )
    if not sentence.is_a(noun, "picture noun") or sentence.is_a(other, "mass noun"):
        return False
    link.name = "depicts"
    return True


def postulates(problem: Problem) -> Axioms:
    """That a compound with a privative prefix denies its last noun."""
    for prefix in problem.vocabulary.word_class("privative prefix"):
        for word in [each for each in problem.index if each.startswith(prefix)]:
            noun = word.removeprefix(prefix)
            if problem.has(noun) and "human noun" in problem.vocabulary.classes_of(noun):
                yield f"{word}-is-not-{noun}", axiom("(x:entity) → {}(x) → ¬{}(x)", word, noun)


FEATURE = Rewrite("having-a-feature", ("light verb",), _feature)
COLOUR = Rewrite("colour", ("colour word",), _colour)
ATTRIBUTE = Rewrite("attribute", ("genitive role",), _attribute)
DEPICTION = Rewrite("depiction", ("genitive role",), _depiction)
