"""What is known of an event's time while its sentence is rewritten."""

from ndts.semantics.sentence import Sentence

PAST, PRESENT, PERFECT = "Past", "Present", "Perfect"
PROGRESSIVE, CONTINUOUS, RESULTATIVE = "Progressive", "Continuous", "Resultative"
COMPLETE, HABITUAL, USED_TO = "Complete", "Habitual", "UsedTo"
STARTED, FINISHED, STOPPED, CONTINUED = "Started", "Finished", "Stopped", "Continued"
TENSES = frozenset({PAST, PRESENT})
ONGOING = frozenset({PROGRESSIVE, CONTINUOUS})
PHASES = (STARTED, FINISHED, STOPPED, CONTINUED)
# Those that become conditions, in their order.
MARKS = (PAST, PRESENT, PROGRESSIVE, CONTINUOUS, RESULTATIVE, COMPLETE, USED_TO, *PHASES)

TIMED = "timed"  # something is said of its times
DURATIVE = "durative"  # it goes on throughout a period, if only by being repeated
UNFINISHED = "unfinished"  # the sentence does not say that it came to its end
MEASURED = "measured"  # its length, its phase or its place among other events is given
SINCE = "since"
REPEATED = "repeated"  # on one reading, it is a series of finished deeds


def is_process(sentence: Sentence, word: str) -> bool:
    kinds = "adjective word", "copula word", "existential verb"
    return bool(word) and not sentence.is_a(word, *kinds)
