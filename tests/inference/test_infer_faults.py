"""One problem never changes another's answer."""

from ndts.corpora.problems import Problem
from ndts.inference import Reasoner
from ndts.inference.reading import Reader


def test_a_fault_on_one_problem_is_a_row(monkeypatch):
    typed = Reader.typed
    monkeypatch.setattr(
        Reader, "typed", lambda self, texts, _: [][0] if len(texts) > 2 else typed(self, texts)
    )
    problems = [Problem(str(n), ("p(a)",) * n, "p(a)", None, None) for n in (2, 1)]
    faulty, sound = Reasoner(knowledge=()).infer_all(problems)
    assert (faulty.label, faulty.status) == ("neutral", "rejected")
    assert "IndexError" in faulty.item()["error"] and sound.status == "proved"


def test_a_repeated_premise_follows_unless_it_was_retracted():
    reasoner = Reasoner(knowledge=())
    assert reasoner.infer(["Kim left.", "Lee sang."], "Kim left.").status == "proved"
    assert reasoner.infer(["Kim left.", "That is not true."], "Kim left.").label != "entailment"
