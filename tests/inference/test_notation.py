"""Telling sentences from formulas, and English from Japanese."""

import pytest

from ndts.corpora.problems import read_problems
from ndts.inference import infer
from ndts.inference.notation import guess_language, guess_notations


@pytest.mark.parametrize(
    ("premises", "hypothesis", "label"),
    [
        (["Cat(tom) ⊕ Dog(tom)", "Cat(tom)"], "Dog(tom)", "contradiction"),
        (["Cat(tom) ⊕ Dog(tom)", "¬Cat(tom)"], "Dog(tom)", "entailment"),
        (["~p(a)"], "p(a)", "contradiction"),
        (["–p(a)"], "p(a)", "contradiction"),
        (["~p(a) → q(a)", "¬p(a)"], "q(a)", "entailment"),
        (["−p(a) → q(a)", "¬p(a)"], "q(a)", "entailment"),
        (["ｐ（ａ）→ｑ（ａ）", "p(a)"], "ｑ（ａ）", "entailment"),
        (["∀ｘ（ﾊﾟﾝ（ｘ）→ 安い（ｘ））", "パン(a)"], "安い(a)", "entailment"),
        (["A ∧ A → B → C", "C"], "A", "neutral"),
        (["(A ∧ A → B → C) ∧ ¬C"], "A", "neutral"),
    ],
)
def test_formulas_mean_what_they_say(premises, hypothesis, label):
    result = infer(premises, hypothesis, knowledge=())
    assert (result.label, result.error) == (label, None)


@pytest.mark.parametrize(
    "text",
    [
        "--P",
        "~ ~P",
        "Cat(tom",
        "Cat(tom).",
        "Cat(tom) AND Dog(tom)",
        "Cat(tom) & rain(today",
        "Cat(father(tom)) Dog(tom)",
        "Lives(new york) -> Happy(tom)",
        "¬ it rains",
        "Cat(tom) ≢ Dog(tom)",
        "猫（タマ）＆",
        "曲がる（車）",
        "本を読む(太郎)",
        "￢本を読む（太郎）",
        r"\forall x P(x",
    ],
)
def test_what_looks_like_a_formula_is_never_a_sentence(text):
    assert guess_notations([text]) == ["fol"]


@pytest.mark.parametrize(
    "text",
    [
        "The dog(s) bark",
        "- Tom runs.",
        "AT&T sells phones",
        "That is all I.",
        "Kim got an A+ today.",
        "−5度の水は凍る",
        "太郎はA＋を取った",
        "太郎は走る（たぶん）",
        "東京（日本）。",
        "花子（20歳）が歌う",
        "(注)猫(タマ)も鳴く",
    ],
)
def test_signs_in_a_sentence_leave_it_one(text):
    assert guess_notations([text]) == ["text"]


@pytest.mark.parametrize(
    ("texts", "notation"),
    [
        (["all men run.", "cats and dogs", "Bob & Sue run", "not true", "A 4×4 runs"], "text"),
        (["太郎(学生)は走る", "蕎麦は安い", "A man (tall) runs", "Dogs"], "text"),
        (["p -> q", "p", "∀x.f(x)", "exists x.("], "fol"),
        (["p → q", "f(a) × g(a)", "(x:entity) → "], "dts"),
    ],
)
def test_the_texts_of_one_problem(texts, notation):
    assert guess_notations(texts) == [notation] * len(texts)


@pytest.mark.parametrize(
    ("texts", "lang"),
    [
        (["Kim reads 漫画", "Kim reads"], "en"),
        (["Kim・Lee runs"], "en"),
        (["Kim likes 千と千尋の神隠し."], "en"),
        (["Kim said ありがとう"], "en"),
        (["A dog runs", "A dog sits", "犬が走る"], "en"),
        (["all x.(dog(x) -> animal(x))"], "en"),
        (["IBMはAppleを買収した"], "ja"),
        (["太郎は The Art of War を読んだ"], "ja"),
        (["ﾊﾟﾝ"], "ja"),
        (["犬(a) & exists y.猫(y)"], "ja"),
        (["dog(a)", "p(a)", "犬が走る"], "ja"),
    ],
)
def test_language(texts, lang):
    assert guess_language(texts) == lang


@pytest.mark.parametrize(
    ("name", "lang", "notation"),
    [("folio_text", "en", "text"), ("folio_formulas", "en", "fol"), ("jamp", "ja", "text")],
)
def test_public_suites(public_data, name, lang, notation):
    for problem in read_problems(public_data / f"suites/{name}.tsv")[0]:
        texts = [*problem.premises, problem.hypothesis]
        assert guess_language(texts) == lang
        assert {guess == "text" for guess in guess_notations(texts)} == {notation == "text"}, texts
