"""Vectors for words that training never saw, and the optimiser of word tables."""

from pathlib import Path

import pytest
import spacy
import torch
import transformers
from torch import nn
from torch.nn.functional import cosine_similarity, normalize

from ndts.corpora import starter
from ndts.encoding.word_parts import pieces, spelling_class
from ndts.errors import InputError
from ndts.models.classification.row_optimizer import AdamWithRows
from ndts.models.word_vectors import Encoder, source, word_vectors
from ndts.runs.entry import train
from ndts.runs.loading import load_predictor
from ndts.runs.oracle import load_classifier

KINDS = {
    "飲む": "水 お茶 紅茶 コーヒー 牛乳 ビール ワイン ジュース 酒 緑茶 麦茶 ココア",
    "読む": "本 雑誌 新聞 小説 手紙 漫画 論文 記事 詩 絵本 日記 辞書",
    "弾く": "ピアノ ギター バイオリン オルガン チェロ 琴 三味線 ハープ ウクレレ ビオラ 琵琶 楽器",
    "着る": "服 シャツ コート 着物 セーター 制服 スーツ ドレス 浴衣 上着 ジャケット パジャマ",
}


def trained(folder, facts, *words):
    rows = ["predicate,role,argument", *(f"{verb},を,{noun}" for verb, noun in facts)]
    (folder / "facts.csv").write_text("\n".join(rows), encoding="utf-8")
    fixed = ["data=facts", f"data.path={folder}/facts.csv", "draws=1", "data.val_share=0.2"]
    return train([*fixed, "trainer.max_epochs=30", *words, f"hydra.run.dir={folder}/run"])[0]


@pytest.mark.parametrize("model", ["mlp", "ntn_socher", "ntn_ding"])
def test_an_unseen_word_goes_with_its_kind(tmp_path, model):
    facts = [(verb, noun) for verb, nouns in KINDS.items() for noun in nouns.split()]
    words = f"model={model}", "selection.monitor=null", "selection.patience=null"
    classifier = load_classifier(trained(tmp_path, facts, *words, "data.batch_size=16"))
    assert classifier.lang == "ja"
    for verb, noun in zip(KINDS, ["ウイスキー", "伝記", "マンドリン", "ブラウス"], strict=True):
        scores = classifier.holds([("を", each, noun) for each in KINDS])
        assert list(KINDS)[scores.index(max(scores))] == verb
    nonsense = [
        ("を", "飲む", "qqqz"),
        ("から", "飲む", "水"),
        ("を", "飲む", "水", "犬"),
        ("赤い", "水"),
    ]
    assert classifier.holds(nonsense) == [None] * 4
    assert classifier.implies([("水", "飲み物")]) == [None]


def test_with_no_language_pieces_tell_of_a_new_word(tmp_path):
    facts = [(f"v{kind}", f"n{noun}_k{kind}") for kind in range(4) for noun in range(20)]
    run = trained(tmp_path, facts, "data.rivals=4", "data.batch_size=16")
    scores = load_predictor(run).score([("を", verb, "new_k1") for verb in ("v0", "v1", "other")])
    assert [score["holds"] for score in scores] == [False, True, None]


def test_a_table_gives_a_word_and_its_head():
    words = ["林檎", "りんご", "散歩する", "散歩", "量子猫", "猫", "qqqz", ""]
    vectors = dict(
        zip(words, word_vectors(["spacy:ja_ginza"], words).view(-1, 2, 300), strict=True)
    )
    assert vectors["林檎"].equal(vectors["りんご"]) and vectors["散歩する"].equal(vectors["散歩"])
    assert vectors["量子猫"][1].equal(vectors["猫"][0]) and vectors["猫"].any()
    assert not vectors["量子猫"][0].equal(vectors["猫"][0])
    assert not vectors["qqqz"].any() and not vectors[""].any()
    assert spelling_class("林檎") == spelling_class("リンゴ") != spelling_class("蜜柑")
    assert pieces("__ice_cream_1") == pieces("Ice cream")


@pytest.fixture
def encoder_folder(tmp_path):
    def save(seed):
        torch.manual_seed(seed)
        tokens = ["[PAD]", "[UNK]", "[CLS]", "[SEP]", "[MASK]", *"abnv", *map(str, range(30))]
        transformers.BertTokenizer({t: n for n, t in enumerate(tokens)}).save_pretrained(folder)
        sizes = {"hidden_size": 8, "intermediate_size": 8, "num_attention_heads": 1}
        config = transformers.BertConfig(vocab_size=len(tokens), num_hidden_layers=1, **sizes)
        transformers.BertModel(config).save_pretrained(folder)
        source.cache_clear()
        return str(folder)

    folder = tmp_path / "encoder"
    return save


def test_an_encoder_gives_the_mean_token_and_computes_it_once(encoder_folder, monkeypatch):
    name = encoder_folder(0)
    model, tokenizer = transformers.AutoModel, transformers.AutoTokenizer
    model, tokenizer = model.from_pretrained(name), tokenizer.from_pretrained(name)
    texts = ["a b", "b", "a b", "1 2 3"]
    means = [model(**tokenizer(text, return_tensors="pt"))[0].mean(1) for text in texts]
    vectors = word_vectors([name], ["a_b", "b", "a b", "__1_2_3_7"])
    torch.testing.assert_close(vectors.float(), normalize(torch.cat(means)), atol=1e-3, rtol=0)
    monkeypatch.setattr(Encoder, "_encode", None)
    assert word_vectors([name], texts).equal(vectors)


def test_known_words_need_no_source_and_new_ones_the_same_source(tmp_path, encoder_folder):
    facts = [(f"v {noun % 4}", f"n {noun}") for noun in range(30)] + [("a", "b")]
    facts += [(f"v {noun % 4 + 4}", f"n {noun}") for noun in range(30)]
    run = trained(
        tmp_path, facts, f"model.embeddings.pretrained={encoder_folder(0)}", "trainer.max_epochs=1"
    )
    atoms = [("を", "v 1", "n 1"), ("を", "v 1", "a 9")]
    before = load_classifier(run).holds(atoms)
    assert None not in before
    encoder_folder(1)
    assert load_classifier(run).holds(atoms[:1]) == pytest.approx(before[:1])
    with pytest.raises(InputError, match="not the version that this run was trained with"):
        load_classifier(run).holds(atoms)


@pytest.mark.parametrize("name", ["spacy:xx_absent", "spacy:json", "spacy:../x"])
def test_a_missing_table_says_how_to_get_it(name):
    with pytest.raises(InputError, match="python -m spacy download"):
        word_vectors([name], ["a"])


@pytest.mark.hub
def test_a_multilingual_encoder():
    name = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"
    vectors = word_vectors([name], ["dog", "犬", "税金"]).float()
    assert cosine_similarity(vectors[:1], vectors[1:]).argmax() == 0


def test_a_checkpoint_parses_with_the_lexicon_of_its_training(tmp_path):
    shipped = Path(starter.__file__).parents[1] / "grammar/japanese/lexicon.yaml"
    lexicon = tmp_path / "lexicon.yaml"
    edited = shipped.read_text(encoding="utf-8").replace("を(e,", "対象(e,")
    lexicon.write_text(edited, encoding="utf-8")
    words = "data.sample=100", "draws=1", "trainer.max_epochs=1", f"data.lexicon={lexicon}"
    [run] = train([*words, f"hydra.run.dir={tmp_path}/run"])
    lexicon.unlink()
    [item] = load_predictor(run).predict(["水を飲む。"])
    assert [fact["fact"] for fact in item["facts"]] == ["対象(飲む,水)"]
    assert item["facts"][0]["probability"] is not None


@pytest.mark.parametrize("sparse", [True, False])
def test_rows_follow_adagrad_and_the_rest_adam(sparse):
    """With one column, a sum for each row is Adagrad itself."""

    def fitted(optimizers):
        torch.manual_seed(0)
        table, layer = nn.Embedding(9, 1, sparse=sparse), nn.Linear(1, 1)
        made = optimizers([table.weight], list(layer.parameters()))
        for _ in range(5):
            nn.ModuleList([table, layer]).zero_grad()
            layer(table(torch.randint(7, (6,)))).square().sum().backward()
            for optimizer in made:
                optimizer.step()
        return table.weight, layer.weight

    ours = fitted(
        lambda rows, rest: [
            AdamWithRows([{"params": rest}, {"params": rows, "rows": True, "lr": 0.1}])
        ]
    )
    with torch.sparse.check_sparse_tensor_invariants():
        theirs = fitted(
            lambda rows, rest: [torch.optim.Adagrad(rows, 0.1), torch.optim.AdamW(rest)]
        )
    torch.testing.assert_close(ours, theirs)


def test_two_classifiers_learn_apart_and_are_averaged(tmp_path):
    facts = [(verb, noun) for verb, nouns in KINDS.items() for noun in nouns.split()]
    words = "experiment=ndts_best", "data.wordnet=false", "model.embeddings.pretrained=auto"
    run = trained(tmp_path, facts, *words, "data.rivals=8", "data.batch_size=16")
    predictor = load_predictor(run)
    true = predictor.encoder.encode([("を", verb, noun) for verb, noun in facts])
    false = predictor.encoder.encode([("を", facts[n - 12][0], f[1]) for n, f in enumerate(facts)])
    one, other = predictor.model.member_logits(true)
    assert not one.allclose(other)
    torch.testing.assert_close(predictor.model(true), (one + other) / 2)
    wins = predictor.model.member_logits(true) > predictor.model.member_logits(false)
    assert (wins.float().mean(1) > 0.9).all()


def test_a_table_agrees_with_spacy_even_on_words_that_are_its_symbols():
    vocabulary = spacy.load("en_core_web_md", enable="tok2vec").vocab
    words = ["guitar", "number", "root", "cop"]
    theirs = normalize(torch.stack([torch.tensor(vocabulary[word].vector) for word in words]))
    assert word_vectors(["spacy:en_core_web_md"], words)[:, :300].equal(theirs.half())
