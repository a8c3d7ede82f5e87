"""One sentence's boxes, with the edits that have to see all of them."""

from collections.abc import Iterable, Iterator, Sequence

from ndts.dts import Term
from ndts.grammar.japanese.boxes import IF, Argument, Box, Condition, Individual, to_box
from ndts.grammar.japanese.old_lexicon import Lexicon
from ndts.grammar.japanese.phrases import is_agent_noun

COUNT = "＃数"


class Sentence:
    def __init__(
        self, meaning: Term, text: str, names: dict[str, Individual], lexicon: Lexicon
    ) -> None:
        self.text = text  # may be empty; it shows what a meaning does not, such as voice
        self.root, self.names, self.lexicon = to_box(meaning, names), names, lexicon
        self.spelt = self.predicates()  # as parsed, so that an edit with nothing to do ends early

    def boxes(self) -> list[Box]:
        """Outer ones first, with the descriptions of anaphors."""
        found, seen = [self.root], {self.root}
        for box in found:
            for condition in box.conditions:
                for argument in condition.arguments:
                    inner = argument.description if isinstance(argument, Individual) else argument
                    if isinstance(inner, Box) and inner not in seen:
                        seen.add(inner)
                        found.append(inner)
        return found

    def conditions(self) -> Iterator[Condition]:
        return (condition for box in self.boxes() for condition in box.conditions)

    def predicates(self) -> set[str]:
        return {condition.name for condition in self.conditions()}

    def boxes_with(self, words: Iterable[str]) -> list[Box]:
        """All its boxes, or none if it has none of these words."""
        return [] if self.spelt.isdisjoint(words) else self.boxes()

    def noun(self, individual: Individual) -> str:
        """The first word for an individual, in whichever box."""
        for condition in self.conditions():
            if len(condition.arguments) == 1 and condition.arguments[0] is individual:
                return condition.name
        return ""

    def uses(self, individual: Individual) -> list[Condition]:
        return [each for each in self.conditions() if individual in each.arguments]

    def name(self, text: str) -> Individual:
        return self.names.setdefault(text, Individual(name=text))

    def is_a(self, word: str, kind: str) -> bool:
        return word in self.lexicon.word_class(kind)

    def ends_as(self, word: str, kind: str) -> bool:
        endings = self.lexicon.word_class(kind)
        return any(word[start:] in endings for start in range(len(word)))

    def is_agent(self, noun: str) -> bool:
        return self.is_a(noun, "human") or is_agent_noun(noun, self.lexicon)

    def is_human(self, noun: str) -> bool:
        return self.is_a(noun, "human") or (
            self.ends_as(noun, "human ending") and not self.ends_as(noun, "not human")
        )

    def colour(self, word: str) -> str:
        """One name for 黒, 黒い and 黒色, and none for what is no colour."""
        stem = word.removesuffix("い")
        if self.is_a(stem, "colour"):
            return stem + "色"
        return (
            stem if len(stem) > 1 and stem[-1] == "色" and not self.is_a(stem, "no colour") else ""
        )

    def is_attribute(self, word: str) -> bool:
        """Whether this noun with の describes the next one's referent, as an adjective would."""
        return bool(self.colour(word)) or self.ends_as(word, "attribute ending")

    def merge(self, old: Individual, new: Individual) -> None:
        """Put `new` for the variable `old`. It must be bound wherever that is."""
        for box in self.boxes():
            box.variables = [each for each in box.variables if each is not old]
            for condition in box.conditions:
                condition.arguments = [new if a is old else a for a in condition.arguments]

    def enclose(self, box: Box, conditions: Sequence[Condition], operator: str) -> Box:
        """Put conditions under an operator, with the variables that only they have."""
        inner = Box([], list(conditions))
        box.replace(conditions, enclosing := Condition(operator, inner))
        within = enclosing.mentions()
        enclosing.arguments = [Box()]
        outside = Condition(operator, self.root).mentions()
        enclosing.arguments = [inner]
        inner.variables = [each for each in box.variables if each in within - outside]
        box.variables = [each for each in box.variables if each not in inner.variables]
        return inner

    def tidy(self) -> None:
        """Drop the variables of which nothing is said any more, and conditions that ask nothing."""
        used = Condition("", self.root).mentions()
        for box in self.boxes():
            box.variables = [each for each in box.variables if each in used]
        for box in reversed(self.boxes()):
            for condition in [each for each in box.conditions if each.name == IF]:
                given, then = condition.boxes()
                if not given.conditions and not given.variables:
                    box.variables += then.variables
                    box.replace([condition], *then.conditions)


def described(
    conditions: Sequence[Condition], start: Individual, apart: Iterable[Individual | None] = ()
) -> list[Condition]:
    """Those that are joined to `start` by variables, other than those kept `apart`."""
    reached, closed, found = [start], set(apart), set()
    mentions = {condition: condition.mentions() for condition in conditions}
    for individual in reached:
        closed.add(individual)
        for condition, others in mentions.items():
            if individual in others and condition not in found:
                found.add(condition)
                reached += [each for each in others - closed if is_variable(each)]
    return [condition for condition in conditions if condition in found]


def is_variable(individual: Individual) -> bool:
    return not individual.name and individual.description is None


def is_adjective(word: str) -> bool:
    """Of the words for events, as a verb's dictionary form ends in -u."""
    return word.endswith(("い", "な"))


def copied(box: Box, renamed: dict[Individual, Individual] | None = None) -> Box:
    """With new variables of its own, and others in place of those `renamed`."""
    renamed = {} if renamed is None else renamed
    renamed |= {each: Individual(each.sort) for each in box.variables}

    def copy(argument: Argument) -> Argument:
        if isinstance(argument, Box):
            return copied(argument, renamed)
        if not isinstance(argument, Individual):
            return argument
        if argument.description and argument not in renamed:
            anaphor = renamed[argument] = Individual()
            anaphor.description = copied(argument.description, renamed)
        return renamed.get(argument, argument)

    conditions = [Condition(each.name, *map(copy, each.arguments)) for each in box.conditions]
    return Box([renamed[each] for each in box.variables], conditions)


def conjoin(box: Box, other: Box) -> None:
    box.variables += other.variables
    box.conditions += other.conditions
