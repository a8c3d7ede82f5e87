"""The pointer parser on Japanese, which has no spaces."""

from itertools import product

import pytest

from ndts.encoding.parsing.words import Segmenter, learn_segmentation
from ndts.logic.judge import judge
from ndts.logic.reader import read_formula
from ndts.runs.loading import load_predictor

NOUNS = ["猫", "犬", "社長", "医者", "女の子"]
VERBS = {
    "走った": "走る",
    "泳いだ": "泳ぐ",
    "寝た": "寝る",
    "散歩した": "散歩する",
    "勉強した": "勉強する",
}


def formula(noun, verb):
    return f"exists x e.({noun}(x) & {verb}(e) & が(e,x))"


def test_new_words_are_segmented_and_put_in_their_dictionary_form(run, table):
    rows = [(f"{n}が{v}。", formula(n, VERBS[v])) for n, v in product(NOUNS, VERBS)]
    options = "model.network.hidden_dim=32", "model.lr=0.02", "data.batch_size=4"
    found = run("model=pointer_parser", *table(rows), *options, "trainer.max_epochs=8")
    assert found.metrics["test/equivalent_unseen"] == 1
    lines = ["警官が叫んだ", "学生 が 運転 した 。", "ﾊﾟﾝﾀﾞが寝た。", "A cat ran."]
    *items, english = load_predictor(found.folder).predict(lines)
    wanted = [("警官", "叫ぶ"), ("学生", "運転する"), ("パンダ", "寝る")]
    for item, names in zip(items, wanted, strict=True):
        assert judge(formula(*names), item["result"]).verdict == "equivalent"
    assert "trained on Japanese" in english["error"]


@pytest.mark.parametrize(
    ("names", "words"),
    [(["サッカー選手"], ["テニス選手"]), (["サッカー", "選手"], ["テニス", "選手"])],
)
def test_compounds_follow_the_training_pairs(names, words):
    taught = read_formula(" & ".join(f"{name}(x)" for name in [*names, "走る"]))
    segment = Segmenter(learn_segmentation([("サッカー選手が走る", taught)]))
    assert segment("テニス選手が泳いでいる。").texts[::-1] == [*words, "が", "泳ぐ", "で", "いる"]
