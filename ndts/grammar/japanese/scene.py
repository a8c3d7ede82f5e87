"""Whether a problem's sentences leave open that they speak of the same things.

A bare noun may mean `the`, so 犬は走っている and 犬は走っていない can contradict each other.
"""

import re
from collections.abc import Iterable, Sequence

from ndts.grammar.japanese.boxes import NOT, Condition, Individual
from ndts.grammar.japanese.sentence import COUNT, Sentence

# A subject that says `some`. Elsewhere ある is the verb.
_SOME = re.compile("(^|、)((と?ある|或る)[^、。がは]+|[^、がは]*かの?[^、がはを]*)[がは]")
# ある人が…ている in each sentence only names a scene's subject; ある人は would contrast two.
_SCENE = re.compile("(と?ある|或る)[^、。がは]+が.*[てで]い(る|ない|ます|ません)。?")
_SOME_OF = re.compile("何.{1,2}か|いくつか|幾つか|誰か")


def may_corefer(sentences: Sequence[Sentence]) -> bool:
    for sentence in sentences:
        if not sentence.text or "outnumber" in sentence.predicates():
            return False
        others = [c for each in sentences if each is not sentence for c in each.conditions()]
        if _sets_apart(sentence, others) or _is_indefinite(sentence, sentences):
            return False
    return True


def _is_indefinite(sentence: Sentence, sentences: Sequence[Sentence]) -> bool:
    text = sentence.text.strip()
    if any(word in text for word in sentence.lexicon.word_class("indefinite")):
        return True
    subject = _SOME.search(text)
    if not subject:
        return False
    if _SCENE.fullmatch(text):
        return not all(each.text.strip().startswith(subject[0]) for each in sentences)
    return bool(subject[3] or _SOME_OF.search(subject[0]))


def _descriptions(conditions: Iterable[Condition]) -> list[object]:
    """Their words, and their numbers other than one."""
    return [
        last if each.name == COUNT else each.name
        for each in conditions
        if isinstance(last := each.arguments[-1], Individual)
        if len(each.arguments) == 1
        or (each.name == COUNT and last.name.isdecimal() and last.name != "1")
    ]


def _sets_apart(sentence: Sentence, others: Iterable[Condition]) -> bool:
    """Whether a denial picks out its own subject: 帽子をかぶっていない男, 髭の男は座っていない."""
    conditions = sentence.root.conditions
    if all(each.name != NOT for each in conditions):
        return False
    is_shared = set(_descriptions(conditions)[1:]) <= set(_descriptions(others))
    return conditions[-1].name != NOT or not is_shared
