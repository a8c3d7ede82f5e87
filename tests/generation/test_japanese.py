"""Japanese sentences from formulas, and the paper's measure of BLEU."""

from itertools import product
from random import Random
from statistics import fmean

import pytest
from nltk.translate.bleu_score import sentence_bleu

from ndts.encoding.generation.copying import CopyEncoder, learn_copying
from ndts.encoding.generation.japanese_inflection import JapaneseInflector
from ndts.encoding.generation.wording import GenerationPair
from ndts.encoding.japanese import morphemes
from ndts.inference.wording_scores import bleu, paper_bleu
from ndts.runs.loading import load_predictor

NOUNS = ["猫", "犬", "社長", "医者", "女の子"]
VERBS = {
    "走る": "走って",
    "泳ぐ": "泳いで",
    "寝る": "寝て",
    "散歩する": "散歩して",
    "話す": "話して",
}
CLASSES = "買う 書く 行く 泳ぐ 話す 待つ 死ぬ 遊ぶ 読む 切る 着る 食べる 来る する"
FOLLOWERS = {"NAI": "ない", "MASU": "ます", "TE": "いる", "TA": "", "PASSIVE": "る", "BA": ""}


def formula(noun, verb):
    return f"exists x e.({noun}(x) & {verb}(e) & が(e,x))"


@pytest.mark.parametrize("lemma", CLASSES.split())
def test_sudachi_reads_each_form_as_its_lemma(lemma):
    for tag, follower in FOLLOWERS.items():
        form = JapaneseInflector().inflect(lemma, tag)
        verb = morphemes(f"{form}{follower}。")[0]
        # 行って and される are also forms of other verbs.
        assert verb.lemma == lemma or form.startswith(("行っ", "され")), form


def test_steps_spell_their_sentence_again_and_copy_its_words():
    children = "exists x y e.(子供(x) & ＃数(x,2) & Tシャツ(y) & 大きい(y) & 着る(e) & を(e,y))"
    dogs = "-exists x e1 e2.(犬(x) & 走る(e1) & 静かな(e1) & が(e1,x) & いる(e2) & が(e2,x))"
    pairs = [
        GenerationPair("二人の子供たちが大きなTシャツを着ている。", children, ""),
        GenerationPair("静かに走っている犬はいない", dogs, ""),
    ]
    encoder = CopyEncoder(learn_copying(pairs))
    for pair in pairs:
        source, steps = encoder.example(pair)
        assert encoder.sentence(source, steps.tolist()) == pair.sentence
    written = {word for action in encoder.actions for word in action.before.split()}
    assert written == {"人", "の", "たち", "が", "を", "いる", "。", "に", "は"}


def test_new_verbs_are_conjugated_and_come_back_through_the_grammar(runs, tmp_path):
    rows = [f"{n}が{VERBS[v]}いる。\t{formula(n, v)}" for n, v in product(NOUNS, VERBS)]
    (tmp_path / "p.tsv").write_text("\n".join(["sentence\tformula", *rows]), "utf-8")
    data = "data=pairs", f"data.path={tmp_path / 'p.tsv'}", "data.batch_size=4"
    small = "model.network.hidden_dim=32", "model.lr=0.02", "trainer.max_epochs=10"
    [run] = runs("model=copy_generator", *data, *small)
    assert run.metrics["test/round_trip"] == 1
    assert run.metrics["test/bleu"] == pytest.approx(100)
    item, english = load_predictor(run.folder).predict([formula("警官", "叫ぶ"), "dog(x) & run(x)"])
    assert item["result"] == "警官が叫んでいる。"
    assert "trained on Japanese" in english["error"]


def test_japanese_bleu_counts_morphemes():
    assert bleu(["猫が庭で魚を焼く"], ["犬が庭で魚を焼く"]) == bleu(
        ["a b c d e f g"], ["x b c d e f g"]
    )


@pytest.mark.filterwarnings("ignore::UserWarning")
def test_the_papers_bleu_is_nltks_on_two_strings():
    random = Random(0)
    texts = ["".join(random.choices("ab c.", k=random.randint(0, 40))) for _ in range(200)]
    outputs, references = texts[::2], [f"{text}." for text in texts[1::2]]
    wanted = fmean(map(sentence_bleu, [[it] for it in references], outputs))
    assert wanted > 0.02
    assert paper_bleu(outputs, references) == pytest.approx(100 * wanted)
