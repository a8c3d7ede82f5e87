"""What の joins where it joins no two things: a colour, a portion, a part of a number."""

import re
from collections.abc import Sequence

from ndts.grammar.japanese.boxes import NOT, Box, Condition, Individual
from ndts.grammar.japanese.sentence import COUNT, Sentence, copied, described, is_adjective

_ACRONYM = re.compile("[A-Z][A-Z0-9-]{3,}")  # shorter ones are often common nouns: CD, SUV
_FOREIGNER = re.compile("([ァ-ー]+|日本|.国)人")


def construe_nouns(sentence: Sentence) -> None:
    for box in sentence.boxes_with(sentence.lexicon.word_class("plural")):
        for noun in [each for each in box.conditions if sentence.is_a(each.name, "plural")]:
            singular = Condition(noun.name.removesuffix("々"), *noun.arguments)
            box.replace([noun], singular, _several(sentence, noun))
    for box in sentence.boxes_with(["する"]):
        _features(sentence, box)
    for box in sentence.boxes():
        _colour_adjectives(sentence, box)
        for link, _, _ in box.links("の"):
            _genitive(sentence, box, link)


def _several(sentence: Sentence, noun: Condition) -> Condition:
    return Condition(COUNT, noun.arguments[0], sentence.name("複数"))


def settle_names(sentences: Sequence[Sentence]) -> None:
    """A bare noun is a name if it is an acronym, or if the tagger took it for one elsewhere."""
    numbers = {c.arguments[1] for s in sentences for c in s.conditions() if c.name == COUNT}
    known = {name for name, each in sentences[0].names.items() if each not in numbers}
    words = {w for s in sentences for w in s.spelt if w in known or _ACRONYM.fullmatch(w)}
    found = [
        (sentence, box, variable, word)
        for sentence in sentences
        for box in sentence.boxes_with(words)
        for variable in box.variables
        if (word := box.head(variable)) in words
    ]
    modified = {word for _, box, variable, word in found if box.role(variable, "の", COUNT)}
    for sentence, box, variable, word in found:
        if word not in modified:
            box.replace(box.about(variable)[:1])
            sentence.merge(variable, sentence.name(word))


def _features(sentence: Sentence, box: Box) -> None:
    """青い目をした犬 is 青い目の犬."""
    for event in box.events():
        about = box.about(event)
        feature, bearer = box.role(event, "を"), box.role(event, "が")
        if len(about) == 3 and about[0].name == "する" and feature and bearer:
            noun = box.head(feature)
            if sentence.is_a(noun, "feature") or sentence.colour(noun):
                box.replace(about, Condition("の", bearer, feature))


def _colour_adjectives(sentence: Sentence, box: Box) -> None:
    for condition in list(box.conditions):
        if len(condition.arguments) > 1 or not (colour := sentence.colour(condition.name)):
            continue
        if not is_adjective(condition.name):
            condition.name = colour
        elif isinstance(event := condition.arguments[0], Individual) and (
            bearer := box.role(event, "が")
        ):
            about = box.about(event)
            # とても黒い and 黒くなる need their state, and 〜より黒い claims no colour.
            if len(sentence.uses(event)) == 2:
                box.replace(about, Condition(colour, bearer))
            elif all(len(each.arguments) == 1 or each.name == "が" for each in about):
                box.replace(about[-1:], about[-1], Condition(colour, bearer))


def _genitive(sentence: Sentence, box: Box, link: Condition) -> None:
    head, modifier = link.arguments
    assert isinstance(head, Individual) and isinstance(modifier, Individual)
    if link not in box.conditions or modifier not in box.variables or head is modifier:
        return
    before = Box([], box.conditions[: box.conditions.index(link)])
    noun, word = before.head(head), before.head(modifier)
    if sentence.is_a(word, "privative"):
        _deny_noun(sentence, box, link, before)
        return
    if word == "色" and any(sentence.colour(each) for each in before.words(modifier)):
        box.replace(before.about(modifier)[:1])
    elif _is_amount(sentence, before, head):
        if (noun == "人" and not sentence.is_human(word)) or sentence.is_a(word, "unit"):
            return  # 町の人, 四分の一
        _partitive(sentence, box, link, before)
    elif _is_portion(sentence, before, head, word) and not _measures_another(box, before, head):
        _drop_portion(sentence, box, link, before.about(head)[0])
    elif _is_portion(sentence, before, modifier, noun) and _measures(sentence, before, link):
        _drop_portion(sentence, box, link, before.about(modifier)[0])
    elif before.role(modifier, COUNT) or not _is_attribute(sentence, word, noun):
        return
    box.replace([link])
    sentence.merge(modifier, head)


def _is_amount(sentence: Sentence, before: Box, head: Individual) -> bool:
    """As 二人, 多く and 誰か are in 学生の二人."""
    noun = before.head(head)
    if noun:
        return noun == "人" or (noun != "数" and noun in dict(sentence.lexicon.pairs("amounts")))
    return before.role(head, COUNT) is not None


def _partitive(sentence: Sentence, box: Box, link: Condition, before: Box) -> None:
    """The count comes last, as it does in 二人の学生, so that it follows all that it counts."""
    head = link.arguments[0]
    noun = before.head(head)
    counts = [each for each in before.about(head) if each.name == COUNT]
    box.conditions = [c for c in box.conditions if c not in counts]
    if noun:
        box.replace([next(each for each in before.about(head) if each.name == noun)])
    if amount := dict(sentence.lexicon.pairs("amounts")).get(noun):
        counts.append(Condition(COUNT, head, sentence.name(amount)))
    place = box.conditions.index(link)
    box.conditions[place:place] = counts


def _is_portion(sentence: Sentence, before: Box, portion: Individual, whole: str) -> bool:
    """A group of dogs is dogs, but a large one is not large dogs."""
    noun = before.head(portion)
    is_group = sentence.is_a(noun, "collective") and sentence.is_agent(whole)
    if not is_group and not sentence.is_a(noun, "portion"):
        return False
    events = [event for _, event, bearer in before.links("が") if bearer is portion]
    return not any(is_adjective(before.head(event)) for event in events)


def _drop_portion(sentence: Sentence, box: Box, link: Condition, portion: Condition) -> None:
    box.replace([portion])
    if sentence.is_a(portion.name, "collective"):
        box.conditions.insert(box.conditions.index(link), _several(sentence, portion))


def _measures_another(box: Box, before: Box, portion: Individual) -> bool:
    """As 一切れ does in 皿の一切れのパン."""
    is_modifier = any(other is portion for _, _, other in box.links("の"))
    return is_modifier and before.role(portion, COUNT) is not None


def _measures(sentence: Sentence, before: Box, link: Condition) -> bool:
    """一切れのパン and グループの人々, but not グループの代表者."""
    head, portion = link.arguments
    return bool(before.role(portion, COUNT)) or sentence.is_a(before.head(head), "plain person")


def _is_attribute(sentence: Sentence, word: str, noun: str) -> bool:
    """Whether AのB is a B that is A."""
    if _FOREIGNER.fullmatch(word):
        return sentence.is_human(noun) and not sentence.ends_as(noun, "relation")
    return sentence.is_attribute(word)


def _deny_noun(sentence: Sentence, box: Box, link: Condition, before: Box) -> None:
    """偽物の時計 is no watch."""
    head, modifier = link.arguments
    assert isinstance(head, Individual) and isinstance(modifier, Individual)
    own = described(before.conditions, modifier)
    nouns = [c for c in before.about(head) if len(c.arguments) == 1]
    if len(own) != 1 or not nouns:
        return
    is_predicate = head not in box.variables
    phrase = before.conditions[before.conditions.index(nouns[0 if is_predicate else -1]) : -1]
    word = own[0].name
    box.replace([*own, link])
    # The thing itself stays outside, even where nothing more is said of it.
    box.conditions.append(anchor := Condition("", head))
    inner = sentence.enclose(box, phrase, f"〜{word}")
    box.replace(
        [anchor], *([] if sentence.is_a(word, "alleged") else [Condition(NOT, copied(inner))])
    )
