"""What an encoder is asked, what is then assumed, and where logic has the last word."""

import json
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest

from ndts.cli.main import main
from ndts.corpora.problems import Problem
from ndts.errors import InputError
from ndts.inference import Reasoner
from ndts.inference.knowledge.encoder import Judgement
from ndts.runs.oracle import load_oracle


class Fixed:
    """An encoder with one answer to everything, which records what it is asked."""

    lang, threshold, knows_scenes = None, 0.9, False

    def __init__(self, support, exclusion):
        self.answer, self.batches = Judgement(support, exclusion), []

    def judge(self, queries, lang):
        self.batches.append([sentence for _, sentence in queries])
        return [self.answer] * len(queries)


def ask(encoder, premise, hypothesis, **options):
    return Reasoner(knowledge=(), encoder=encoder, **options).infer(premise, hypothesis)


def guessed(result):
    return [each["statement"] for each in result.assumptions if each["source"] == "encoder"]


@pytest.mark.parametrize(
    ("premise", "hypothesis", "word"),
    [
        ("A tall boy is sleeping on a lawn.", "A tall boy is sleeping on grass.", "grass"),
        ("Two dogs are sprinting in a park.", "Two dogs are running.", "run"),
        ("A boy purchased a car.", "A boy bought a car.", "buy"),
        ("A lad hopes to win.", "A boy hopes to win.", "boy"),
        ("A boy is very glad.", "A boy is very happy.", "happy"),
        ("男性が芝生で寝ている", "男性が草で寝ている", "草"),
    ],
)
def test_a_small_gap_is_asked_about_in_its_sentence_and_assumed_of_the_things_at_hand(
    premise, hypothesis, word
):
    result = ask(encoder := Fixed(0.95, 0), premise, hypothesis)
    assert (result.label, result.status) == ("entailment", "assumed")
    assert encoder.batches == [[hypothesis]]
    for statement in guessed(result):
        assert word in statement and "₁" in statement and "→" not in statement
    assert guessed(result) and ask(Fixed(0.85, 0), premise, hypothesis).label == "neutral"


@pytest.mark.parametrize(
    ("premise", "hypothesis", "sentences"),
    [
        (
            "A boy is sleeping on a lawn by a pond.",
            "A boy is sleeping on green grass near calm water.",
            ["The boy is sleeping on green grass.", "The boy is sleeping near calm water."],
        ),
        (
            "男性が芝生で寝ている",
            "若い男性が広い庭の草で寝ている",
            ["男性が若い。", "男性が庭の草で寝る。庭が広い。"],
        ),
    ],
)
def test_each_piece_of_a_large_gap_must_be_supported_in_its_own_words(
    premise, hypothesis, sentences
):
    encoder = Fixed(1, 0)
    assert ask(encoder, premise, hypothesis).label == "entailment"
    assert encoder.batches == [[hypothesis], sentences]
    encoder.judge = lambda queries, _: [Judgement(said != sentences[0], 0) for _, said in queries]
    assert ask(encoder, premise, hypothesis).label == "neutral"


@pytest.mark.parametrize(
    ("premise", "hypothesis"),
    [
        ("A dog is chasing a cat.", "A cat is chasing a dog."),
        ("A dog is chasing a cat.", "A cat is pursuing a dog."),
        ("A man is running and a woman is sitting.", "A man is sitting."),
        ("Kim walked from Paris to Rome.", "Kim walked from Rome."),
        ("A cat is on a mat.", "A mat is on a cat."),
        ("Two boys are running.", "Three boys are running."),
        ("A boy is running.", "Every boy is running."),
        ("No dog is barking.", "A cat is barking."),
        ("A woman hopes that a man sings.", "A woman sings."),
        ("A man is not sprinting.", "A man is not running."),
        ("Kim is sleeping.", "Kim is resting."),
        ("A boy kicked a ball.", "A boy kicked someone."),
        ("Kim swims as fast as Ada.", "Kim swims fast."),
        ("A boy is purchasing a car.", "A boy bought a car."),
        ("A boy sleeps on a lawn.", "A boy slept on grass."),
        ("A man is sleeping.", "A woman is running."),
        ("A man is sleeping.", "A man is riding a big red bus."),
        ("犬が猫を追いかけた", "猫が犬を追いかけた"),
        ("子供が走っている猫を助けた", "子供が走っている"),
        ("exists x.(dog(x) & big(x))", "exists x.(dog(x) & huge(x))"),
    ],
)
def test_an_encoder_that_agrees_to_anything_overrules_no_logic(premise, hypothesis):
    assert ask(Fixed(1, 0), premise, hypothesis).label == "neutral"


@pytest.mark.parametrize(
    "hypothesis", ["A man is running.", "A woman is sleeping.", "A cat is eating."]
)
def test_exclusion_needs_one_scene(hypothesis):
    assert ask(Fixed(0, 1), "A man is sleeping.", hypothesis).label == "neutral"
    result = ask(Fixed(0, 1), "A man is sleeping.", hypothesis, conventions="same_scene")
    assert result.label == "contradiction" and "₁" in guessed(result)[0]


@pytest.mark.parametrize(
    ("premise", "hypothesis", "label"),
    [
        (
            "A boy and a girl are drinking tea.",
            "A boy and a girl are drinking gin.",
            "contradiction",
        ),
        ("A boy sits to drink tea.", "A boy sits to drink gin.", "contradiction"),
        ("A dog is chasing a cat.", "A cat is chasing a dog.", "neutral"),
        ("A boy is drinking tea.", "A boy is not drinking gin.", "neutral"),
    ],
)
def test_what_one_scene_lets_an_encoder_exclude(premise, hypothesis, label):
    assert ask(Fixed(0, 1), premise, hypothesis, conventions="same_scene").label == label


@pytest.mark.parametrize(
    ("premise", "hypothesis", "is_rival"),
    [
        ("A red cat is sleeping.", "A white cat is sleeping.", True),
        ("赤い猫が寝ている", "白い猫が寝ている", True),
        ("A cat is sleeping.", "A white cat is sleeping.", False),
        ("A big red cat is sleeping on a sofa.", "A white cat is sleeping.", False),
    ],
)
def test_a_word_in_the_place_of_another_is_not_neutral_in_one_scene(premise, hypothesis, is_rival):
    def is_refuted(encoder):
        return ask(encoder, premise, hypothesis, conventions="same_scene").label == "contradiction"

    encoder = Fixed(0.01, 0.2)
    assert is_refuted(encoder) == is_rival
    assert not is_refuted(Fixed(0.2, 0.2))
    encoder.knows_scenes = True
    assert not is_refuted(encoder)


@pytest.mark.parametrize(
    ("denial", "other", "said"),
    [
        ("No girl is running.", "A girl is sprinting.", "The girl is running."),
        ("No tall boy is sleeping on grass.", "Two tall boys are sleeping on a lawn.", "grass"),
        ("草で寝ている男性はいない", "男性が芝生で寝ている", "草"),
    ],
)
def test_a_gap_in_what_a_sentence_denies_is_asked_about_without_the_negation(denial, other, said):
    def answering(pair, piece):
        encoder = Fixed(0, 0)
        encoder.judge = lambda queries, _: [pair if denial in each else piece for each in queries]
        return encoder

    supported, excluded = Judgement(1, 0), Judgement(0, 1)
    for texts in (denial, other), (other, denial):
        result = ask(answering(excluded, supported), *texts)
        assert (result.label, result.status) == ("contradiction", "assumed")
        assert said in result.assumptions[0]["words"]
        assert ask(answering(excluded, excluded), *texts).label == "neutral"
        assert ask(answering(supported, supported), *texts).label == "neutral"


def test_the_queries_of_a_file_are_judged_together_and_only_where_a_proof_lacks():
    pairs = [
        ("A boy is sprinting.", f"A boy is {verb}.") for verb in ("running", "sprinting", "moving")
    ]
    problems = [Problem(str(n), (p,), h, None, None) for n, (p, h) in enumerate(pairs)]
    results = Reasoner(knowledge=(), encoder=(encoder := Fixed(1, 0))).infer_all(problems)
    assert [result.status for result in results] == ["assumed", "proved", "assumed"]
    assert encoder.batches == [["A boy is running.", "A boy is moving."]]


def test_a_chat_model_is_an_oracle(monkeypatch, capsys):
    class Handler(BaseHTTPRequestHandler):
        def do_POST(self):
            request = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
            is_running = "Sentence: A boy is running." in request["messages"][0]["content"]
            message = {"role": "assistant", "content": "Entailment." if is_running else "neutral"}
            self.send_response(200)
            self.send_header("Content-Type", "application/json")
            self.end_headers()
            self.wfile.write(json.dumps({"choices": [{"message": message}]}).encode())

        def log_message(self, *_):
            pass

    with HTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        monkeypatch.setenv("OPENAI_BASE_URL", f"http://127.0.0.1:{server.server_port}/v1")
        monkeypatch.delenv("OPENAI_API_KEY", raising=False)
        options = ["--oracle", "llm:any", "--knowledge", "none", "-p", "A boy is sprinting."]
        try:
            for verb, label in ("running", "entailment"), ("singing", "neutral"):
                main(["infer", *options, "-H", f"A boy is {verb}."])
                assert capsys.readouterr().out.startswith(label)
        finally:
            server.shutdown()


def test_a_mistyped_run_is_not_sought_on_the_hub(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "outputs").mkdir()
    with pytest.raises(InputError, match="orcale") as raised:
        load_oracle("outputs/orcale")
    assert "hub" not in str(raised.value)


@pytest.mark.hub
def test_the_pretrained_encoder_knows_that_a_lawn_is_grass():
    reasoner = Reasoner(knowledge=(), encoder=load_oracle("pretrained"), conventions="same_scene")
    for said, label in ("on grass", "entailment"), ("in a bed", "contradiction"):
        assert (
            reasoner.infer("A boy is sleeping on a lawn.", f"A boy is sleeping {said}.").label
            == label
        )
