import pytest

from ndts.cli.main import main
from ndts.corpora import snli, starter
from ndts.datamodules.generation import baselines
from ndts.datamodules.generation.sources import file_corpus, snli_corpus
from ndts.encoding.generation.wording import GenerationPair
from ndts.errors import InputError
from ndts.inference.wording_scores import grammar_formulas, round_trips

SIZES = {"test": 1500, "val": 2285, "train": None}


def corpus(tmp_path, rows, header="sentence\tformula", **options):
    path = tmp_path / "pairs.tsv"
    path.write_text("\n".join([header, *map("\t".join, rows)]))
    return file_corpus(str(path), SIZES, options.get("max_words", 60))


def test_no_sentence_or_formula_is_in_two_splits(tmp_path):
    rows = []
    for n in range(60):
        rows += [
            (f"Dog {n} runs.", f"exists x e.(dog{n}(x) & run(e) & subj(e) = x)"),
            (f"dog {n}  runs", f"exists x.(dog{n}(x) & run(x))"),
            (f"Running is {n} too", f"exists y.(exists z.(subj(z) = y & run(z)) & dog{n}(y))"),
        ]
    splits, record = corpus(tmp_path, rows)
    assert sum(map(len, splits.values())) + record["repeats"] == len(rows)
    for key in (
        lambda it: it.sentence.lower().strip("."),
        lambda it: ("subj" in it.formula, it.formula.split("dog")[1].split("(")[0]),
    ):
        test, val, train = (set(map(key, pairs)) for pairs in splits.values())
        assert test and val and train
        assert not (test & val or test & train or val & train)


def test_a_small_change_moves_few_pairs(tmp_path):
    rows = [line.split("\t") for line in starter.sentence_table().splitlines()[1:]]
    before = corpus(tmp_path, rows).splits
    after = corpus(tmp_path, [(text, f"-{formula}") for text, formula in rows[:5:-1]]).splits
    for name in "test", "train":
        one, other = ({pair.sentence for pair in each[name]} for each in (before, after))
        assert len(one & other) >= len(one) - 7


def test_a_named_split_is_kept_but_for_leaks(tmp_path, capsys):
    rows = [
        ("A cat naps.", "exists x.(cat(x) & nap(x))", "train"),
        ("The cat is napping.", "exists y.(nap(y) & cat(y))", "Test"),
        ("A hen digs.", "exists x.(hen(x) & dig(x))", "dev"),
        ("A fox runs.", "exists x.(fox(x) & run(x))", "train"),
        ("A very very very old owl.", "exists x.owl(x)", "train"),
    ]
    splits, _ = corpus(tmp_path, rows, "sentence\tformula\tsplit", max_words=5)
    assert {name: [it.sentence for it in pairs] for name, pairs in splits.items()} == {
        "test": ["The cat is napping."],
        "val": ["A hen digs."],
        "train": ["A fox runs."],
    }
    assert (
        "1 sentences of over data.max_words=5, 0 with no formula, 1 rep" in capsys.readouterr().err
    )


def test_ccg2lambdas_output(public_data, tmp_path):
    splits, record = file_corpus(str(public_data / "ccg2lambda"), SIZES, 60)
    pairs = [pair for each in splits.values() for pair in each]
    assert len(pairs) + record["repeats"] + record["unparsed"] == record["sentences"] >= 20
    [tenor] = [it for it in pairs if it.sentence == "An Italian became the world's greatest tenor."]
    assert "_tenor(" in tenor.formula
    (tmp_path / "a.sem.xml").write_text("<root>")
    with pytest.raises(InputError, match=r"a\.sem\.xml: not XML"):
        file_corpus(str(tmp_path), SIZES, 60)


def test_the_official_files_give_the_grammars_formulas(public_data):
    path = str(public_data / "snli" / "official_sample")
    splits, record = snli_corpus(path, {"test": 2, "val": 1, "train": 5}, 12)
    assert [len(pairs) for pairs in splits.values()] == [2, 1, 5]
    [(name, text)] = snli.official_texts(path).items()
    every = snli.distinct_sentences(snli.parse_pairs(text, name))
    assert record["too_long"] == sum(len(each.split()) > 12 for each in every) > 0
    sentences, formulas, _ = zip(*splits["train"], strict=True)
    assert grammar_formulas(sentences) == list(formulas)
    assert snli_corpus(path, {"test": 2, "val": 1, "train": 5}, 12) == (splits, record)


def test_the_round_trip_keeps_its_outcomes_apart():
    formula = "exists e x.(_dog(x) & _black(x) & (subj(e) = x) & _bark(e))"
    outcomes = {
        "The black dogs bark.": "equivalent",
        "A dog is barking.": "gold_entails_pred",
        "No black dog is barking.": "neither",
        "": "unparsed",
    }
    assert round_trips(list(outcomes), [formula] * 4) == list(outcomes.values())


def test_baselines():
    train = [
        GenerationPair("Cats nap.", "cat(x1) & nap(x1)", ""),
        GenerationPair("Dogs dig.", "dog(y) & dig(y)", ""),
    ]
    assert baselines.nearest(train, ["dog(x1) & run(x1)"]) == ["Dogs dig."]
    formula = "exists x e.(_dog(x) & _run(e) & subj(e) = x)"
    assert baselines.lemmas(formula) == "Dog run."


def test_the_round_trip_checks_tense_aspect_number_and_definiteness(tmp_path, capsys):
    sentence = "The man is washing a cup."
    (tmp_path / "in").write_text(sentence)
    assert main(["parse", str(tmp_path / "in"), "--conventions", "captions", "--to", "fol"]) == 0
    formula = capsys.readouterr().out.strip()
    assert grammar_formulas([sentence], "dts") == [formula]
    changes = [("is", "was"), ("is washing", "washes"), ("a cup", "cups"), ("The", "A")]
    others = [sentence.replace(*change) for change in changes]
    assert "equivalent" not in round_trips(others, [formula] * 4, "dts")
    assert set(round_trips(others, grammar_formulas([sentence]) * 4)) == {"equivalent"}
