"""English, from raw text. The labels of `english_problems.txt` are model-written."""

import csv
import random
import re
from importlib import metadata
from pathlib import Path

import pytest

from ndts.cli.main import main
from ndts.corpora.problems import Problem
from ndts.dts import check, extract_facts, read, show
from ndts.grammar import GrammarError, Parser, parse_corpus
from ndts.grammar.english.adverbs import OPERATOR_CLASSES
from ndts.grammar.english.numbers import number_at
from ndts.inference import Reasoner
from ndts.logic.judge import judge
from ndts.logic.notations import write_meaning
from ndts.semantics.formulas import tenseless

pytest.importorskip("en_core_web_md", reason="spaCy's English pipeline is not installed")

PROBLEMS = [
    (label, re.split(r" [|>] ", sentences))
    for line in Path(__file__).with_name("english_problems.txt").read_text("utf-8").splitlines()[1:]
    for label, sentences in [line.split(": ", 1)]
]
SENTENCES = list(dict.fromkeys(text for _, texts in PROBLEMS for text in texts))

TYPES = [
    ("Ada Okafor sings.", "(e:event) × sing(e) × subj(e,ada_okafor)"),
    ("A man is not tall.", "(x:entity) × man(x) × ¬tall(x)"),
    ("Wugs are blue.", "(x:entity) → wug(x) → blue(x)"),
    ("Kim is very tall.", "tall(kim) × very(tall(kim))"),
    ("Kim is perhaps tall.", "perhaps(tall(kim))"),
    ("Kim is frobly tall.", "frobly(tall(kim))"),
    ('"Kim is tall."', "quotation(tall(kim))"),
    (
        "Kim is tall, Ada says.",
        "(e:event) × say(e) × subj(e,ada) × comp(e,tall(kim))",
    ),
    (
        "Kim needs a van.",
        "(e:event) × need(e) × subj(e,kim) × comp(e,(x:entity) × van(x) × obj(e,x))",
    ),
    (
        "Kim paid $1.5 million on May 3rd, 2019.",
        '(x:entity) × dollar(x) × "1500000"(x) × (e:event) × pay(e) × subj(e,kim) × obj(e,x)'
        ' × on(e,"3_may_2019")',
    ),
    ("John sings.", "(e:event) × sing(e) × subj(e,john)"),
    ("No cat barks.", "¬((x:entity) × cat(x) × (e:event) × bark(e) × subj(e,x))"),
    ("Every cat sleeps.", "(x:entity) → cat(x) → (e:event) × sleep(e) × subj(e,x)"),
    (
        "The lid of a jar is red.",
        "(x:entity) × x = π1(@((y:entity) × lid(y) × (z:entity) × jar(z) × of(y,z))) × red(x)",
    ),
    ("John is taller than Mary.", "more(john,mary,λx.tall(x))"),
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


# Each list of operators, with the places where one of them can stand. No theft is a fact there.
ADVERB_FRAMES = ["Kim {} stole a van.", "{}, Kim stole a van.", "Kim stole a van, {}."]
LINK_FRAMES = ["Kim stole a van {} Ada steals a car.", "{} Ada steals a car, Kim stole a van."]
PHRASE_FRAMES = ["Kim stole a van, {} a storm.", "{} a storm, Kim stole a van."]
# In some of the frames, these are another word or no English.
OTHER_USES = {"too", "half", "little", "less", "least", "most", "where", "whether"}
OPERATORS = {
    **dict.fromkeys(OPERATOR_CLASSES, ADVERB_FRAMES),
    **dict.fromkeys(["if", "unless", "only-if", "iff", "opaque-link"], LINK_FRAMES),
    "opaque-preposition": PHRASE_FRAMES,
    "not": ["Kim has {} stolen a van."],
    "modal": ["Kim {} steal a van."],
    "about-to": ["Kim is {} steal a van."],
    "privative": ["Kim met a {} thief."],
    "noncommittal": ["Kim met a {} thief."],
}


@pytest.fixture(scope="module")
def parser():
    return Parser("en")


@pytest.fixture(scope="module")
def analyses(parser):
    return dict(zip(SENTENCES, parser.language.analyse(SENTENCES), strict=True))


@pytest.fixture(scope="module")
def formula():
    parser = Parser("en", conventions="ccg2lambda")
    return lambda text: write_meaning(parser.conventional(parser.parse(text).type), "fol")


def plain(parser, text):
    """The type without tense and number, which have tests of their own."""
    shown = show(tenseless(parser.parse(text).type))
    return read(re.sub(r"Plural\(\w+\) [×→] ", "", shown))


def decide(rows):
    problems = [Problem(str(at), tuple(row[:-1]), row[-1]) for at, row in enumerate(rows)]
    return [each.item() for each in Reasoner("en", knowledge=()).infer_all(problems)]


@pytest.fixture(scope="module")
def decisions():
    rows = [tuple(texts) for _, texts in PROBLEMS]
    return dict(zip(rows, decide(rows), strict=True))


@pytest.mark.parametrize(("sentence", "expected"), TYPES)
def test_types(parser, sentence, expected):
    assert show(plain(parser, sentence)) == show(read(expected))


@pytest.mark.parametrize(("sentence", "expected"), FORMULAS)
def test_formulas_follow_the_conventions(formula, sentence, expected):
    assert judge(expected, formula(sentence)).verdict == SAME, formula(sentence)


@pytest.mark.parametrize(("first", "second", "verdict"), ENTAILMENTS)
def test_entailments(formula, first, second, verdict):
    formulas = formula(first), formula(second)
    assert judge(*formulas).verdict == verdict, formulas


@pytest.mark.parametrize(("label", "texts"), PROBLEMS, ids=[" ".join(row[1]) for row in PROBLEMS])
def test_inference_without_knowledge(decisions, label, texts):
    item = decisions[tuple(texts)]
    status = "exhausted" if label == "neutral" else "proved"
    assert (item["label"], item["status"]) == (label, status)


def test_every_sentence_entails_itself():
    items = decide([(text, text) for text in SENTENCES])
    pairs = zip(SENTENCES, items, strict=True)
    assert [text for text, item in pairs if item["label"] != "entailment"] == []


@pytest.mark.parametrize("listing", OPERATORS)
def test_no_listed_operator_parses_as_an_ordinary_word(parser, listing):
    """As a conjunct, it would leave the stealing among the sentence's facts."""
    lexicon = parser.lexicon
    listed = lexicon.words.get(listing) or lexicon.classes[listing]
    expressions = sorted(set(listed) - OTHER_USES)
    texts = [
        text[0].upper() + text[1:]
        for frame in OPERATORS[listing]
        for text in [frame.format(each.replace("_", " ")) for each in expressions]
    ]
    meanings = [each for each in parse_corpus(texts, "en") if each.type]
    facts = {each.text: str(list(map(str, extract_facts(read(each.type))))) for each in meanings}
    assert [text for text, found in facts.items() if re.search("'(steal|thief)\\(", found)] == []
    assert len(meanings) >= 0.9 * len(texts)


def test_an_adverb_of_manner_does_leave_its_verb_a_fact(parser):
    for frame in ADVERB_FRAMES:
        facts = extract_facts(parser.parse(frame.format("quietly").capitalize()).type)
        assert "steal(e0)" in map(str, facts)


def test_what_cannot_be_analysed_keeps_the_clause_opaque(parser):
    meaning = parser.parse("The more of of, Kim stole a van.").type
    assert show(meaning).startswith("the_more_of_of(")
    assert not [fact for fact in extract_facts(meaning) if "steal" in str(fact)]


@pytest.mark.parametrize(
    "sentence",
    [
        "Kim doesn't own a car.",
        "Ada can't find Kim's dog.",
        "If it rains, Tom won't sing.",
        "Mary isn't a nurse, and she's never visited Paris.",
        "Every student except Kim passed.",
    ],
)
def test_case_and_apostrophes_change_no_meaning(parser, sentence):
    variants = [sentence.upper(), sentence.lower(), sentence.replace("'", "’")]
    variants += [sentence.replace("'", ""), " ".join(map(str.capitalize, sentence.split()))]
    expected = show(parser.parse(sentence).type)
    assert [show(parser.parse(each).type) for each in variants] == [expected] * len(variants)


def test_an_unknown_noun_has_one_lemma_in_both_numbers(parser):
    rng = random.Random(0)
    for ending, plural in ("", "s"), ("us", "uses"), ("ch", "ches"), ("y", "ies"), ("x", "xes"):
        stem = "".join(rng.choice("bgkz") + rng.choice("aiou") for _ in range(2)) + "mp"
        rule = plain(parser, f"{stem.capitalize()}{plural} are shy.")
        assert rule == plain(parser, f"Every {stem}{ending} is shy.")


def test_captions_state_no_rules_and_negation_is_wide_only_by_convention(parser):
    captions = Parser("en", conventions="captions,wide_negation")
    for text, expected in [
        ("Wugs are blue.", "(x:entity) × wug(x) × blue(x)"),
        ("A man is not tall.", "¬((x:entity) × man(x) × tall(x))"),
    ]:
        assert plain(captions, text) == read(expected) != plain(parser, text)


def test_any_sentences_make_a_well_typed_problem(parser, analyses):
    meanings = [parser.interpretations(text, tokens)[0].type for text, tokens in analyses.items()]
    rng = random.Random(0)
    for _ in range(300):
        posed = parser.pose(rng.sample(meanings, rng.randrange(3)), rng.choice(meanings))
        for type_ in *posed.premises, posed.hypothesis, *posed.axioms.values():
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


def test_the_grammar_overrules_a_tagger_that_sees_only_nouns(parser):
    text = "A nurse rides a wave"
    (analysis,) = parser.language.analyse([text])
    tokens = [token._replace(head=2) for token in analysis]
    misread = [("NNS", "ride", 0.0), ("VBZ", "ride", 5.0)]
    tokens[2] = tokens[2]._replace(tag="NNS", readings=misread)
    assert (
        parser.interpretations(text, tokens)[0].type
        == parser.interpretations(text, analysis)[0].type
    )


@pytest.mark.parametrize("conventions", ["", "ccg2lambda"])
def test_any_words_and_marks_get_a_meaning_or_a_reason(conventions):
    parser, rng = Parser("en", conventions=conventions), random.Random(0)
    listed = [each.replace("_", " ") for each in sorted(parser.lexicon.listed)]
    marks = [*",.;:?\"()[]$%-/'", "5", "May", "Kim", "said", "漫画"]
    texts = []
    for sentence in SENTENCES:
        words = sentence.split() + rng.sample(listed, 1) + rng.sample(marks, rng.randrange(4))
        texts.append(" ".join(rng.sample(words, rng.randint(1, len(words)))))
    outcomes = set()
    for text, tokens in zip(texts, parser.language.analyse(texts), strict=True):
        try:
            meaning = parser.interpretations(text, tokens)[0].type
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


def test_the_command_writes_the_formulas(tmp_path, capsys):
    (path := tmp_path / "sentences.txt").write_text("\n".join(text for text, _ in FORMULAS))
    options = ["--lang", "en", "--to", "fol", "--conventions", "ccg2lambda"]
    assert main(["parse", str(path), *options]) == 0
    printed = capsys.readouterr().out.splitlines()
    for (_, expected), found in zip(FORMULAS, printed, strict=True):
        assert judge(expected, found).verdict == SAME


def test_agreement_with_ccg2lambda_on_training_sentences(public_data, formula):
    with (public_data / "sick_formulas/raw/train.csv").open(encoding="utf-8") as lines:
        rows = random.Random(0).sample(list(csv.DictReader(lines)), 400)
    meanings = parse_corpus([row["text"] for row in rows], "en", conventions=["ccg2lambda"])
    verdicts = [
        judge(row["formula"], formula(row["text"])).verdict
        for row, meaning in zip(rows, meanings, strict=True)
        if meaning.type
    ]
    assert verdicts.count(SAME) >= 0.77 * len(rows)
