"""Every way in which the lexicon lets each word, or run of words, be read."""

from collections.abc import Iterator, Sequence

from ndts.grammar.ccg.category import Category, Functor
from ndts.grammar.ccg.lattice import Reading
from ndts.grammar.english.licences import is_licensed
from ndts.grammar.english.numbers import number_at
from ndts.grammar.english.words import Word, is_designation
from ndts.grammar.lexicon import Lexicon

_VERB_FORMS = {"VB": "b", "VBP": "dcl", "VBZ": "dcl", "VBD": "dcl", "VBG": "ng", "VBN": "pt"}
_LONGEST_EXPRESSION = 6  # words
_DISAGREEMENT_COST = 8.0
_NAME_AS_MODIFIER_COST = 2.0
_COMMON_COST = 1.8
_COLOUR_DISCOUNT = 2.0  # a girl in pink


def list_readings(words: Sequence[Word], lexicon: Lexicon) -> Iterator[Reading]:
    for start in range(len(words)):
        sources = _listed, _open_class, _long_number
        for reading in [each for source in sources for each in source(words, start, lexicon)]:
            yield reading
            # A comma may be a conjunction, or may mean nothing.
            if reading.end < len(words) and words[reading.end].key == ",":
                yield reading._replace(end=reading.end + 1)


def _listed(words: Sequence[Word], start: int, lexicon: Lexicon) -> Iterator[Reading]:
    for end in range(start + 1, min(start + _LONGEST_EXPRESSION, len(words)) + 1):
        expression = "_".join(word.key for word in words[start:end])
        for template, name in lexicon.listed.get(expression, ()):
            if is_licensed(template, words[:start], words[end:], lexicon):
                category = lexicon.entry(template, name).category
                cost = lexicon.cost(template)
                yield Reading(start, end, cost, category, template, name, expression)


def _long_number(words: Sequence[Word], start: int, lexicon: Lexicon) -> Iterator[Reading]:
    """`two hundred` is one numeral, and no two things said of one group."""
    length, value = number_at([word.key for word in words[start : start + _LONGEST_EXPRESSION]])
    for template in sorted(lexicon.classes["CD"]) if length > 1 else ():
        category = lexicon.entry(template, str(value)).category
        cost = lexicon.cost(template) - length
        yield Reading(start, start + length, cost, category, template, str(value))


def _open_class(words: Sequence[Word], start: int, lexicon: Lexicon) -> Iterator[Reading]:
    word, classes = words[start], lexicon.classes
    if word.key in classes["closed"]:
        return
    readings = [each for each in word.readings if each[0] in classes]
    if not readings and word.key not in lexicon.listed:
        readings = [("NN", word.key, 0.0), ("JJ", word.key, 0.0), ("RB", word.key, 1.0)]
    following = words[start + 1].key if start + 1 < len(words) else ""
    if is_designation(word):
        readings.append(("NNP", word.key, 0.0))
    elif len(word.key) > 3 and word.text.isupper() and not all(w.text.isupper() for w in words):
        readings.append(("NNP", word.key, 0.5))
    if following == "than" and word.key.endswith("er") and word.tag != "NN":
        readings.append(("JJR", word.key, 1.0))
    # A capital at the start says nothing, as in `Butter is being chopped`.
    is_common = not start and any(tag == "NN" and cost < _COMMON_COST for tag, _, cost in readings)
    may_be_name = not word.text.islower() and not (is_common and word.text.istitle())
    lemmas = {tag: lemma for tag, lemma, _ in readings}
    for tag, lemma, tag_cost in readings:
        for template in sorted(classes[tag]):
            if template in classes and lemma not in classes[template]:
                continue
            if template == "name" and not may_be_name:
                continue
            if template.startswith("comparative") and word.key in ("more", "less", "fewer"):
                continue
            name = word.key if tag[:2] == "NN" and word.key in classes["plural only"] else lemma
            if template in ("compound", "adjective"):  # swimming pool, striped shirt
                is_participle = word.key.endswith(("ed", "en"))
                name = lemmas.get("VBN" if is_participle else "VBG", name)
            cost = tag_cost + lexicon.cost(template)
            if (tag, template) == ("NNS", "noun") and _follows_singular(words, start, lexicon):
                cost += _DISAGREEMENT_COST
            if (tag, template) == ("NNP", "compound") and following in (",", "and", "or"):
                cost += _NAME_AS_MODIFIER_COST
            if word.key in ("in", "on", "by") and tag[:2] in ("NN", "JJ"):
                cost += _DISAGREEMENT_COST
            if template == "adjective-alone" and _is_colour_worn(words, start):
                cost -= _COLOUR_DISCOUNT
            is_gerund = "VBG" in lemmas and word.key not in classes.get("nouns in -ing", ())
            if is_gerund and (tag == "NN" or template == "participle") and start:
                cost += _gerund_cost(words[start - 1], words[0].key == "there", lexicon)
            category = _with_form(lexicon.entry(template, name).category, tag)
            yield Reading(start, start + 1, cost, category, template, name)


def _is_colour_worn(words: Sequence[Word], start: int) -> bool:
    is_before_noun = any(
        word.tag[:2] == "NN" and not word.key.endswith("ing")
        for word in words[start + 1 : start + 2]
    )
    return start > 0 and words[start - 1].key == "in" and not is_before_noun


def _gerund_cost(before: Word, is_after_there: bool, lexicon: Lexicon) -> float:
    """An -ing word is seldom nominal in `plays a guitar and singing` or `at a table eating`."""
    if before.key in ("and", "or") or before.lemma in lexicon.classes["animate"]:
        return _DISAGREEMENT_COST
    if before.tag not in ("NN", "NNS"):
        return 0.0
    return 4.5 if is_after_there else 2.0


def _follows_singular(words: Sequence[Word], start: int, lexicon: Lexicon) -> bool:
    """In `a dog runs`, the last word is no plural noun."""
    for word in reversed(words[:start]):
        if word.key in lexicon.classes["singular"]:
            return True
        if word.key in lexicon.classes["closed"] or word.key in lexicon.classes["plural"]:
            return False
        if not any(tag in ("NN", "JJ", "NNP") and cost < 1 for tag, _, cost in word.readings):
            return False
    return False


def _with_form(category: Category, tag: str) -> Category:
    """A verb's frame ends in a plain S, which its tag gives a feature."""
    if isinstance(category, Functor):
        return category._replace(result=_with_form(category.result, tag))
    return f"S[{_VERB_FORMS[tag]}]" if category == "S" and tag in _VERB_FORMS else category
