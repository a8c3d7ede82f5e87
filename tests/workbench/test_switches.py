"""Networks are switched without loading them again."""

from ndts.inference.knowledge.encoder import Judgement
from ndts.workbench import session
from ndts.workbench.questions import Question


class Agreeing:
    threshold, knows_scenes = 0.5, False

    def __init__(self, lang):
        self.lang = lang

    def judge(self, queries, lang):
        return [Judgement(1.0, 0.0)] * len(queries)


def test_an_oracle_is_loaded_once_and_left_out_for_the_other_language(monkeypatch):
    loaded = []

    def load(names, device):
        loaded.extend(names)
        return {name: Agreeing(name) for name in names}

    monkeypatch.setattr(session, "load_networks", load)
    monkeypatch.setattr(session, "LANGUAGES", {})  # a language is then loaded when it is first used
    served = session.Session({"oracle": ["ja", "en"], "threshold": 0.9, "knowledge": []})
    served.load()

    def ask(**switches):
        question = Question(premises=["猫が眠る。"], hypothesis="黒い猫が眠る。", **switches)
        reply = served.answer(question)
        return reply["result"]["items"][0]["status"], reply["command"], reply["notes"]

    status, command, notes = ask()
    assert status == "assumed" and "--oracle ja --threshold 0.9" in command
    assert "--oracle en" not in command and notes == ["en: not used, as it is for English."]
    assert ask(oracles=[]) == ("exhausted", "ndts infer problem.json --knowledge none", [])
    assert ask(oracles=["ja"], conventions=["tenseless"])[0] == "assumed"
    assert loaded == ["ja", "en"]
