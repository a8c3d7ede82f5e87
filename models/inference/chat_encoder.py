"""A chat model in the place of an encoder, at the address and with the key of `model=icl`."""

import re
from collections.abc import Sequence

from ndts.errors import InputError
from ndts.inference.knowledge.doubts import Query
from ndts.inference.knowledge.encoder import Judgement
from ndts.models.parsing.chat_service import ChatService, checked_address
from ndts.options import defaults

_PROMPT = """\
Premise: {}
Sentence: {}

If the premise is true, is the sentence surely true (entailment), surely false of the same scene \
(contradiction), or neither (neutral)? Answer with one of those three words and nothing else."""
_ANSWERS = {"entailment": Judgement(1, 0), "contradiction": Judgement(0, 1)}


class ChatEncoder:
    """It gives no probabilities, so a score is 1 or 0. Any answer but the one word is neutral."""

    lang, threshold = None, 0.5

    def __init__(self, name: str) -> None:
        if not name.strip():
            raise InputError("--oracle llm: needs a model's name, as in llm:gpt-4o-mini")
        options = defaults("model/icl")["model"]["network"]
        self.name = name.strip()
        self.service = ChatService(
            checked_address(None),
            True,
            options["concurrency"],
            options["retries"],
            options["timeout"],
        )

    def judge(self, queries: Sequence[Query], lang: str) -> list[Judgement]:
        prompts = [_PROMPT.format(*[" ".join(text.split()) for text in query]) for query in queries]
        answers = self.service.ask(
            [{"model": self.name, "messages": [{"role": "user", "content": it}]} for it in prompts]
        )
        # A failed request must not pass for a neutral answer.
        if error := next(filter(None, (answer.error for answer in answers)), None):
            raise InputError(f"{error}. The other answers are cached, so running again is cheap")
        words = [re.sub(r"\W", "", answer.text or "").lower() for answer in answers]
        return [_ANSWERS.get(word, Judgement(0, 0)) for word in words]
