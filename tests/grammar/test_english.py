"""English, on stored spaCy analyses, so that the pipeline need not be installed.

After adding a sentence here or to `english_problems.txt`, store its analysis with
`python tests/grammar/test_english.py`.
"""

import csv
import json
import random
import re
from importlib import metadata
from pathlib import Path

import pytest

from ndts.cli.main import main
from ndts.dts import check, read, show
from ndts.grammar import GrammarError, Parser, parse_corpus
from ndts.grammar.analysis import Token
from ndts.grammar.english.numbers import number_at
from ndts.inference.prover import Prover
from ndts.inference.words import in_words
from ndts.logic.judge import judge
from ndts.logic.notations import write_meaning
from ndts.semantics.problem import TypedProblem

STORED = Path(__file__).with_name("english_analyses.jsonl")
PROBLEMS = [
    (label, re.split(r" [|>] ", sentences))
    for line in STORED.with_name("english_problems.txt").read_text().splitlines()[1:]
    for label, sentences in [line.split(": ")]
]

TYPES = [
    ("John sings.", "(e:event) × sing(e) × subj(e,john)"),
    ("No cat barks.", "¬((x:entity) × cat(x) × (e:event) × bark(e) × subj(e,x))"),
    ("Every cat sleeps.", "(x:entity) → cat(x) → (e:event) × sleep(e) × subj(e,x)"),
    (
        "The lid of a jar is red.",
        "(x:entity) × x = π1(@((y:entity) × lid(y) × (z:entity) × jar(z) × of(y,z))) × red(x)",
    ),
    ("John is taller than Mary.", "taller(john,mary)"),
    ("She laughs.", "(e:event) × laugh(e) × subj(e,π1(@((x:entity) × she(x))))"),
    (
        "John wants to swim.",
        "(e:event) × want(e) × subj(e,john) × comp(e,(d:event) × swim(d) × subj(d,john))",
    ),
    (
        "John asks Mary to sing.",
        "(e:event) × ask(e) × subj(e,john) × obj(e,mary)"
        " × comp(e,(d:event) × sing(d) × subj(d,mary))",
    ),
    (
        "John believes that Mary sings.",
        "(e:event) × believe(e) × subj(e,john) × comp(e,(d:event) × sing(d) × subj(d,mary))",
    ),
    (
        "John dreams a dream.",
        "(x:entity) × dream'(x) × (e:event) × dream(e) × subj(e,john) × obj(e,x)",
    ),
]

FORMULAS = [
    (
        "A nurse rides a wave",
        "exists x y e.(_nurse(x) & _wave(y) & _ride(e) & (subj(e) = x) & (obj(e) = y))",
    ),
    ("A tall goat jumps", "exists x e.(_goat(x) & _tall(x) & _jump(e) & (subj(e) = x))"),
    ("Two goats are not singing.", "-exists x e.(_goat(x) & _two(x) & _sing(e) & (subj(e) = x))"),
    ("Some goats are not singing.", "exists x.(_goat(x) & -exists e.(_sing(e) & (subj(e) = x)))"),
    (
        "There is no goat in the barn.",
        "-exists x y e.(_goat(x) & _barn(y) & _in(e,y) & (subj(e) = x))",
    ),
    (
        "Someone picks up a tea cup.",
        "exists x y e.(_cup(y) & _tea(y) & _pick(e) & _up(e) & (subj(e) = x) & (obj(e) = y))",
    ),
    ("The nurse's goat is old.", "exists x y.(_goat(x) & _nurse(y) & Rel(x,y) & _old(x))"),
    ("A group of goats is old.", "exists x.(_goat(x) & _old(x))"),
    ("Goats are grouping.", "exists x e.(_goat(x) & _group(e) & (subj(e) = x))"),
    ("A t-shirt is wet.", "exists x.(_t_dash_shirt(x) & _wet(x))"),
]

SAME, STRONGER, NEITHER = "equivalent", "gold_entails_pred", "neither"
ENTAILMENTS = [
    ("A goat is being fed by a nurse.", "A nurse feeds a goat.", SAME),
    ("A goat is being fed by a nurse.", "A goat feeds a nurse.", NEITHER),
    ("Mary gave John a book.", "A book was given to John by Mary.", SAME),
    ("The nurse picks a cup up.", "The nurse picks up a cup.", SAME),
    ("The cup that the nurse has washed is red.", "A nurse washed a red cup.", SAME),
    ("A nurse who wears a hat smiles.", "A nurse wearing a hat is smiling.", SAME),
    ("A nurse whose goat jumps smiles.", "A goat jumps.", STRONGER),
    ("A nurse on a bench reading a letter.", "A nurse reads a letter.", STRONGER),
    ("A nurse in a hat and a coat smiles.", "A nurse in a coat smiles.", STRONGER),
    ("A nurse and a pilot are singing.", "A nurse sings and a pilot sings.", SAME),
    ("A nurse is playing a flute and singing.", "A nurse sings.", STRONGER),
    ("A black and white goat jumps.", "A white goat jumps.", STRONGER),
    ("A nurse sings.", "A nurse sings or dances.", STRONGER),
    ("A nurse walks quickly through a tunnel.", "A nurse walks through a tunnel.", STRONGER),
    ("A nurse sings while a pilot sleeps.", "A pilot sleeps.", STRONGER),
    ("In the barn, a goat is happy.", "A goat is happy.", STRONGER),
    ("Nobody is singing.", "There is no nurse singing.", STRONGER),
    ("Every goat jumps.", "Every old goat jumps.", STRONGER),
    ("Not every goat jumps.", "Some goat does not jump.", SAME),
    ("If a goat jumps, a nurse smiles.", "A goat jumps.", NEITHER),
]


@pytest.fixture(scope="module")
def parser():
    return Parser("en")


@pytest.fixture(scope="module")
def analyses():
    rows = map(json.loads, STORED.read_text(encoding="utf-8").splitlines())
    return {text: [Token(*token) for token in tokens] for text, tokens in rows}


@pytest.fixture(scope="module")
def formula(parser, analyses):
    return lambda text: write_meaning(
        parser.conventional(parser.interpret(text, analyses[text]).type), "fol"
    )


@pytest.fixture
def pipeline():
    pytest.importorskip("en_core_web_md", reason="spaCy's English pipeline is not installed")


@pytest.mark.parametrize(("sentence", "expected"), TYPES)
def test_types(parser, analyses, sentence, expected):
    assert show(parser.interpret(sentence, analyses[sentence]).type) == show(read(expected))


@pytest.mark.parametrize(("sentence", "expected"), FORMULAS)
def test_formulas_follow_the_conventions(formula, sentence, expected):
    assert judge(expected, formula(sentence)).verdict == SAME, formula(sentence)


@pytest.mark.parametrize(("first", "second", "verdict"), ENTAILMENTS)
def test_entailments(formula, first, second, verdict):
    formulas = formula(first), formula(second)
    assert judge(*formulas).verdict == verdict, formulas


@pytest.fixture(scope="module")
def decide(parser, analyses):
    def decide(texts):
        *premises, hypothesis = [parser.interpret(text, analyses[text]).type for text in texts]
        posed = parser.pose(premises, hypothesis)
        premises, (hypothesis,), axioms = [
            [in_words(type_, primes_mark_types=True) for type_ in types]
            for types in (
                posed.premises,
                [posed.hypothesis],
                [*posed.axioms.values(), *posed.paraphrases.values()],
            )
        ]
        return Prover().decide(TypedProblem(premises, hypothesis, axioms))

    return decide


@pytest.mark.parametrize(("label", "texts"), PROBLEMS, ids=[" ".join(row[1]) for row in PROBLEMS])
def test_inference_without_knowledge(decide, label, texts):
    verdict = decide(texts)
    assert (verdict.label, verdict.status) == (
        label,
        "exhausted" if label == "neutral" else "proved",
    )


def test_every_sentence_entails_itself(decide, analyses):
    assert [text for text in analyses if decide([text, text]).label != "entailment"] == []


def test_any_sentences_make_a_well_typed_problem(parser, analyses):
    meanings = [parser.interpret(text, tokens).type for text, tokens in analyses.items()]
    rng = random.Random(0)
    for _ in range(300):
        posed = parser.pose(rng.sample(meanings, rng.randrange(3)), rng.choice(meanings))
        for type_ in (
            *posed.premises,
            posed.hypothesis,
            *posed.axioms.values(),
            *posed.paraphrases.values(),
        ):
            check(type_)


def test_numbers_are_read_as_they_are_spelt():
    units = ["one", "two", "three", "four", "five", "six", "seven", "eight", "nine"]
    tens = ["twenty", "thirty", "forty", "fifty", "sixty", "seventy", "eighty", "ninety"]
    rng = random.Random(0)
    for _ in range(200):
        thousands, hundreds, ten, unit = (rng.randrange(8) for _ in range(4))
        words = [units[thousands], "thousand", units[hundreds], "hundred", tens[ten], units[unit]]
        value = int(f"{thousands + 1}{hundreds + 1}{ten + 2}{unit + 1}")
        assert number_at([*words, rng.choice([*units, "goats"])]) == (6, value)


def test_the_grammar_overrules_a_tagger_that_sees_only_nouns(parser, analyses):
    text = "A nurse rides a wave"
    tokens = [token._replace(head=2) for token in analyses[text]]
    misread = [("NNS", "ride", 0.0), ("VBZ", "ride", 5.0)]
    tokens[2] = tokens[2]._replace(tag="NNS", readings=misread)
    assert parser.interpret(text, tokens).type == parser.interpret(text, analyses[text]).type


def test_shuffled_words_get_a_meaning_or_a_reason(parser, analyses):
    rng = random.Random(0)
    outcomes = set()
    for tokens in list(analyses.values()) * 2:
        shuffled = rng.sample(tokens, len(tokens))
        text = "".join(token.text for token in shuffled)
        try:
            meaning = parser.interpret(text, shuffled).type
        except GrammarError as error:
            outcomes.add(str(error).partition(":")[0])
        else:
            assert read(show(meaning)) == meaning
            outcomes.add("meaning")
    assert outcomes >= {"meaning", "no derivation"}


def test_a_missing_pipeline_is_named_with_its_remedy(tmp_path, monkeypatch, capsys):
    def absent(name):
        raise metadata.PackageNotFoundError(name)

    monkeypatch.setattr(metadata, "version", absent)
    (path := tmp_path / "sentences.txt").write_text("A goat jumps.")
    assert main(["parse", str(path), "--lang", "en"]) == 2
    assert "python -m spacy download en_core_web_md" in capsys.readouterr().err


def test_the_command_with_the_real_pipeline(pipeline, tmp_path, capsys):
    (path := tmp_path / "sentences.txt").write_text("\n".join(text for text, _ in FORMULAS))
    assert main(["parse", str(path), "--lang", "en", "--to", "fol"]) == 0
    printed = capsys.readouterr().out.splitlines()
    for (_, expected), found in zip(FORMULAS, printed, strict=True):
        assert judge(expected, found).verdict == SAME


def test_agreement_with_ccg2lambda_on_training_sentences(pipeline, public_data, parser):
    with (public_data / "sick_formulas/raw/train.csv").open(encoding="utf-8") as lines:
        rows = random.Random(0).sample(list(csv.DictReader(lines)), 400)
    meanings = parse_corpus([row["text"] for row in rows], "en")
    verdicts = [
        judge(row["formula"], write_meaning(parser.conventional(read(meaning.type)), "fol")).verdict
        for row, meaning in zip(rows, meanings, strict=True)
        if meaning.type
    ]
    assert verdicts.count(SAME) >= 0.7 * len(rows)


if __name__ == "__main__":
    texts = [row[0] for row in TYPES + FORMULAS] + [text for row in ENTAILMENTS for text in row[:2]]
    texts = list(dict.fromkeys(texts + [text for _, row in PROBLEMS for text in row]))
    pairs = zip(texts, Parser("en").language.analyse(texts), strict=True)
    STORED.write_text("".join(json.dumps(pair) + "\n" for pair in pairs), encoding="utf-8")
