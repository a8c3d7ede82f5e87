"""What must hold of any sentence, tried on seeded samples of news, Wikipedia and captions."""

import os
import random

import pytest

from ndts.corpora import jsick, snli
from ndts.corpora.problems import Problem, read_problems
from ndts.corpora.text import read_lines
from ndts.grammar import Parser, parse_corpus
from ndts.inference import Reasoner

SAMPLE = int(os.environ.get("NDTS_TEST_SAMPLE", 40))
UNRELATED = {"en": "A zebra nibbles a turnip.", "ja": "シマウマがカブをかじった。"}
PAIRS = {"en": "sick:train", "ja": "jsick:train"}
# Where a template or class of operators stands: `word` is one of them, and `clause` any sentence.
FRAMES = {
    "en": {
        "hedging adverbs": "{word}, {clause}.",
        "fronted-opaque-preposition": "{word} the turnip, {clause}.",
        "fronted-if": "{word} a zebra nibbles a turnip, {clause}.",
        "fronted-unless": "{word} a zebra nibbles a turnip, {clause}.",
        "fronted-opaque-link": "{word} a zebra nibbles a turnip, {clause}.",
        "if": "A zebra nibbles a turnip {word} {clause}.",
        "clausal": "A zebra will {word} that {clause}.",
    },
    "ja": {
        "hedge": "{word}、{clause}。",
        "attitude": "{clause}{word}。",
        "opaque-link": "シマウマがカブをかじる{word}、{clause}。",
    },
}


@pytest.fixture(params=["en", "ja"])
def lang(request):
    pytest.importorskip("en_core_web_md", reason="spaCy's English pipeline is not installed")
    return request.param


@pytest.fixture
def sentences(lang, public_data):
    rng = random.Random(0)
    prose = read_lines(public_data / "prose" / f"{lang}.txt")[:350]
    captions = snli.sentences("dev") if lang == "en" else jsick.sentences("train")
    sample = rng.sample(prose, SAMPLE) + rng.sample(captions, SAMPLE)
    parsed = [meaning.text for meaning in parse_corpus(sample, lang) if meaning.type]
    assert len(parsed) > 0.9 * len(sample)
    return parsed


def decide(lang, rows, **options):
    problems = [Problem(str(n), tuple(row[:-1]), row[-1], None, None) for n, row in enumerate(rows)]
    return Reasoner(lang, notation="text", **options).infer_all(problems)


def shown(results):
    return "\n".join(f"{each.status}: {each.problem[1:3]}" for each in results)


def test_a_sentence_entails_itself_also_among_others(lang, sentences):
    rng, rows = random.Random(1), []
    for sentence in sentences:
        before, after = rng.sample(sentences, 2)
        rows += [(sentence, sentence), (before, sentence, after, sentence)]
    results = decide(lang, rows, knowledge=())
    assert not shown(each for each in results if each.label != "entailment")


def test_an_unrelated_premise_changes_no_label(lang, public_data):
    pairs = random.Random(2).sample(read_problems(PAIRS[lang])[0], 2 * SAMPLE)
    extra = UNRELATED[lang]
    alone = decide(lang, [(*each.premises, each.hypothesis) for each in pairs])
    assert {"entailment", "neutral"} <= {each.label for each in alone}
    for rows in (
        [(extra, *each.premises, each.hypothesis) for each in pairs],
        [(*each.premises, extra, each.hypothesis) for each in pairs],
    ):
        changed = zip(alone, decide(lang, rows), strict=True)
        assert not shown(after for before, after in changed if before.label != after.label)


def test_a_clause_does_not_follow_from_under_an_opaque_operator(lang, public_data):
    rng, lexicon, rows = random.Random(3), Parser(lang).lexicon, []
    pairs = rng.sample(read_problems(PAIRS[lang])[0], 10 * SAMPLE)
    clauses = [each.hypothesis.rstrip(" .。") for each in pairs]
    signatures = lexicon.vocabulary.signatures.items()
    veridical = {word for word, each in signatures if each.argument in ("entailed", "presupposed")}
    veridical |= {"when", "where", "whether", "〜ところだ"}  # these have a veridical reading too
    for kind, frame in FRAMES[lang].items():
        table = lexicon.words.get(kind) or {word: word for word in lexicon.classes[kind]}
        words = sorted(word for word, constant in table.items() if constant not in veridical)
        for word in rng.sample(words, min(len(words), SAMPLE)):
            clause = rng.choice(clauses)
            inner = clause[0].lower() + clause[1:]
            text = frame.format(word=word.replace("_", " "), clause=inner)
            rows.append((text[0].upper() + text[1:], clause))
    results = decide(lang, rows, knowledge=())
    assert sum(each.status == "parse_failed" for each in results) < 0.2 * len(results)
    assert not shown(each for each in results if each.label == "entailment")
