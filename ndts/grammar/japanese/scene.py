"""Whether a problem's sentences leave open that they speak of the same things.

A bare noun may mean `the`, so 犬は走っている and 犬は走っていない can contradict each other.
"""

import re
from collections.abc import Sequence

from ndts.grammar.japanese.boxes import NOT
from ndts.grammar.japanese.sentence import Sentence

# A subject that says `some`. Elsewhere ある is the verb.
_SOME = re.compile("(^|、)((と?ある|或る)[^、。がは]+|[^、がは]*かの?[^、がはを]*)[がは]")
# ある人が…ている in each sentence only names a scene's subject; ある人は would contrast two.
_SCENE = re.compile("(と?ある|或る)[^、。がは]+が.*[てで]い(る|ない|ます|ません)。?")
_SOME_OF = re.compile("何.{1,2}か|いくつか|幾つか|誰か")


def may_corefer(sentences: Sequence[Sentence]) -> bool:
    words = [_words(sentence) for sentence in sentences]
    for sentence in sentences:
        others = {
            w
            for each, its in zip(sentences, words, strict=True)
            if each is not sentence
            for w in its
        }
        is_apart = _sets_apart(sentence, others) or "outnumber" in sentence.predicates()
        if not sentence.text or is_apart or _is_indefinite(sentence, sentences):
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


def _words(sentence: Sentence) -> set[str]:
    return {each.name for each in sentence.conditions() if len(each.arguments) == 1}


def _sets_apart(sentence: Sentence, others: set[str]) -> bool:
    """Whether a denial picks out its own subject: 帽子をかぶっていない男, 髭の男は座っていない."""
    root = sentence.root
    if all(each.name != NOT for each in root.conditions):
        return False
    affirmed = [each.name for each in root.conditions if len(each.arguments) == 1]
    return root.conditions[-1].name != NOT or not others.issuperset(set(affirmed[1:]) - {NOT})
