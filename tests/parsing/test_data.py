"""Splits, the lookup baseline, the scores by group, and the paper's settings."""

import pytest
from hydra import compose, initialize_config_module
from omegaconf import OmegaConf

from ndts.encoding.parsing.examples import Parse, ParsingExample
from ndts.models.building import build
from ndts.models.parsing.scores import score_parses
from ndts.runs.summary import summarise


def config(*words):
    with initialize_config_module("ndts.conf", version_base="1.3"):
        return OmegaConf.to_container(compose("config", list(words)), resolve=True)


def drawn(*words, seed=0):
    data = build(config(*words)["data"], "data")
    data.load()
    return data, data.draw(seed)


@pytest.mark.parametrize("target", ["raw", "prenex"])
def test_the_published_split_and_its_baseline(public_data, target):
    _, found = drawn(
        "model=t5", "data=sick_formulas", f"data.target={target}", "data.distinct=false"
    )
    sizes = [found[f"data/{key}"] for key in ("train_rows", "val_rows", "test_rows", "test_seen")]
    assert sizes == [2392, 272, 2580, 830] and round(found["baseline/lookup"], 3) == 0.322


def test_the_papers_split_is_a_seeded_eight_to_two(public_data):
    data, _ = drawn("experiment=parsing_paper")
    places = [{it.place for it in part} for part in (data.train, data.val, data.test)]
    assert len(places[2]) == round(0.2 * 5244)
    assert sum(map(len, places)) == len(set.union(*places)) == 5244
    known = {it.sentence for it in data.train}
    assert all(it.seen for it in data.test if it.sentence in known)
    for seed in (1, 0):
        data.draw(seed)
        assert ({it.place for it in data.test} == places[2]) == (seed == 0)


@pytest.mark.parametrize("words", [[], ["model=t5"]])
def test_the_papers_settings(words):
    paper, usual = config("experiment=parsing_paper", *words), config("model=byt5")
    model, trainer = paper["model"], paper["trainer"]
    assert (trainer["max_epochs"], paper["data"]["batch_size"]) == (20, 16)
    assert (model["lr"], model["weight_decay"], model["warmup"]) == (1e-5, 0.01, 0)
    assert (model["network"]["pretrained"] == "google/byt5-small") == (not words)
    assert usual["model"]["network"]["constrained"] and not model["network"]["constrained"]


def test_the_lookup_baseline_is_judged(table):
    rows = [("A dog.", "exists x.dog(x)", "train"), ("A cat.", "exists x.cat(x)", "Training")]
    rows += [("An owl.", "exists x.owl(x)", "dev"), ("An owl.", "exists x.owl(x)", "test")]
    rows += [("a  DOG", "-all y.-dog(y)", "test"), ("A cat.", "all x.cat(x)", "TEST")]
    data, found = drawn("model=t5", *table(rows))
    assert [it.seen for it in data.test] == [False, True, True]
    assert (found["baseline/lookup"], found["baseline/lookup_seen"]) == (1 / 3, 1 / 2)


def test_buckets_hold_each_row_once_and_spare_padding():
    def padded(data):
        return sum(len(it) * max(len(row.formula) for row in it) for it in data.batches(0))

    data, shuffled = (drawn("model=t5", f"data.buckets={flag}")[0] for flag in (True, False))
    assert sorted(row for batch in data.batches(1) for row in batch) == sorted(data.train)
    assert data.batches(0) == data.batches(0) != data.batches(1)
    assert padded(data) < 0.7 * padded(shuffled)


def test_scores_by_group():
    large = "exists x.(" + " & ".join(f"p_{n}(x)" for n in range(11)) + ")"
    rows = [
        ("exists x.dog(x)", True, Parse("exists y.dog(y)")),
        ("-exists x.dog(x)", False, Parse("exists x.dog(x)")),
        (large, False, Parse(large)),
        ("exists x.dog(x)", False, Parse("exists x.(", cut=True)),
        ("exists x.dog(x)", True, Parse(error="down")),
    ]
    examples = [ParsingExample("", gold, "", seen) for gold, seen, _ in rows]
    found, results = score_parses(examples, [parse for *_, parse in rows])
    groups = {"seen": 1, "unseen": 1 / 3, "negated": 0, "affirmative": 2 / 3}
    groups |= {"size_01_05": 1 / 3, "size_11_15": 1}
    assert {k[11:]: v for k, v in found.items() if k.startswith("equivalent_")} == groups
    wanted = {"equivalent": 1 / 2, "ill_formed": 1 / 4, "cut": 1 / 4, "failed": 1 / 5}
    assert {key: found[key] for key in wanted} == pytest.approx(wanted)
    assert results[1]["verdict"] == "neither" and results[4] == {"error": "down"}


def test_a_group_that_some_draws_lack_is_averaged_over_the_others():
    assert summarise([{"a": 1}, {"a": 1, "b": 0.5}]) == {"a": 1, "b": 0.5, "std/a": 0}


@pytest.mark.parametrize(
    ("rows", "word", "message"),
    [
        ([("a", "p"), ("b", "exists x.(p(x)")], "seed=0", "line 3: in the formula, column 15"),
        ([("a", "p"), ("", "q")], "seed=0", "line 3: the sentence is empty"),
        ([("a", "p", "eval")], "seed=0", "line 2: the split is eval"),
        ([("a", "p", "train")] * 5, "seed=0", "leaves none for testing"),
        ([("a", "p")] * 2, "seed=0", "leaves none for training"),
        ([("a", "p")] * 9, "data.split=published", "no column called split"),
        ([("a", "p")] * 9, "data=sick_formulas", "add data=formulas"),
    ],
)
def test_bad_tables(refusal, table, rows, word, message):
    assert message in refusal("model=pointer_parser", *table(rows), word)
