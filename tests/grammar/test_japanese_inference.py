"""What follows from Japanese sentences, and what must not. All sentences are model-written."""

import random

import pytest

from ndts.dts import check, read, show
from ndts.grammar import Parser
from ndts.grammar.japanese.boxes import to_box, to_type
from ndts.inference.knowledge.paraphrases import ParaphraseOracle
from ndts.inference.knowledge.reference import ReferenceOracle
from ndts.inference.prover import Prover
from ndts.inference.words import in_words
from ndts.logic.judge import judge
from ndts.logic.notations import write_meaning
from ndts.semantics.problem import TypedProblem

# Premises and hypothesis, joined by ⇒ (entails), ⊥ (contradicts) or ? (neither).
WITHOUT_KNOWLEDGE = """
走っている少年は一人もいない ⊥ 少年が走っている
眠っている猫がいる ⇒ 猫が眠っている
お金がない ? 花子がお金を払った
本がない ⊥ 本がある
太郎はいない ? 花子が歌った
子供が亡き祖母について尋ねた ⇒ 子供が尋ねた
誰も歌っておらず、踊っていない ⊥ 少女が歌っている
歌っている少女は一人もおらず、踊っている少年は一人もいない ⊥ 少女が歌っている
学生は誰も窓を開けなかった ⊥ 学生が窓を開けた
学生は一人も若くない ⊥ 若い学生がいる
作家が笑った ⇒ 誰かが笑った
帽子が飛んだ ? 誰かが飛んだ
学生が来た ⇒ 一人の学生が来た
五人の学生が来た ⇒ 三人の学生が来た
三人の学生が来た ? 五人の学生が来た
学生の三人が来た ⇒ 少なくとも二人の学生が来た
学生が三人電車に乗った ⇒ 三人の学生が電車に乗った
学生二、三人が来た ⇒ 二人の学生が来た
学生が来た ? 何人かの学生が来た
三メートルの棒がある ? 二メートルの棒がある
太郎は三時間以内に着いた ? 太郎は一時間以内に着いた
太郎は三時間眠った ⇒ 太郎は二時間眠った
この箱は5kgだ ? この箱は3kgだ
太郎の子供は三人だ ? 太郎の子供は二人だ
ちょうど三人の学生が来た ? ちょうど二人の学生が来た
ちょうど三人の学生が来た ⇒ 二人の学生が来た
三人の学生だけが来た ? 二人の学生だけが来た
家が建った ? 誰かが建った
太郎は花子より速く走った ? 太郎は速く走った
太郎は花子が来たことを確かに否定した ? 花子が来た
太郎は花子が走るのを夢で見た ? 花子が走った
意見はほぼ同じだ ? 意見は同じだ
太郎は元気だ、花子もそうした ? 花子は元気だ
太郎は四時に来た ? 太郎は三時に来た
来た学生はせいぜい五人だ ⇒ 来た若い学生はせいぜい五人だ
来た若い学生はせいぜい五人だ ? 来た学生はせいぜい五人だ
来た学生は多くても五人だ ⊥ 七人の学生が来た
学生の多くが赤い傘を買った ⇒ 多くの学生が傘を買った
若い学生のほとんどが来た ? 学生のほとんどが来た
学生の数が増えた ? 学生が増えた
すべての生徒が笑った ⇒ 笑った生徒がいる
生徒全員が笑った ⊥ 生徒はみな笑わなかった
生徒のそれぞれが笑った、太郎は生徒だ ⇒ 太郎が笑った
猫が来れば、犬が吠える ? 猫がいる
すべての麺類は安い、ラーメンは麺類である、ラーメンは安い ? 蕎麦は安い
すべての麺類は安い、蕎麦は麺類である ⇒ 蕎麦は安い
男の人が歌っている ⇒ 男が歌っている
町の人が歌っている ? 町が歌っている
鳥の群れが飛んでいる ⇒ 鳥が飛んでいる
鳥の大きな群れが飛んでいる ? 大きな鳥が飛んでいる
代表者が来た ? グループの代表者が来た
黒色の猫が眠っている ⇒ 黒い猫が眠っている
青い色をした鳥が飛んでいる ⇒ 青い鳥が飛んでいる
赤い空が暗くなった ? 空が赤くなった
太郎はイギリス人の医者だ ⇒ 太郎はイギリス人だ
太郎はイギリス人の息子だ ? 太郎はイギリス人だ
これは偽物の真珠だ ⊥ これは真珠だ
太郎は元教師だ ⊥ 太郎は教師だ
太郎は有能な医者だ、太郎は画家だ ? 太郎は有能な画家だ
太郎は一流の医者だ ⇒ 太郎は医者として一流だ
太郎は教授にしては若い ⇒ 太郎は教授だ
太郎は教授にしては若い ? 太郎は若い
太郎は花子より若い ? 太郎は若い
太郎は花子より若い、花子は若い ⇒ 太郎は若い
太郎は花子より背が高い、次郎は花子より背が低い ⇒ 太郎は次郎より背が高い
太郎は花子より強い ⊥ 花子は太郎より強い
太郎は花子ほど強くない ⇒ 花子は太郎より強い
この箱はあの箱より重い ⊥ あの箱はこの箱より重い
太郎は花子より多くの本を読んだ、花子は三冊の本を読んだ ⇒ 太郎は四冊の本を読んだ
太郎は花子より多くの本を読んだ、花子は三冊の本を読んだ ? 太郎は五冊の本を読んだ
太郎は花子より多くの本を読んだ ? 花子は本を読んだ
太郎は花子が来たことを知らなかった ⇒ 花子が来た
太郎は花子が来たと思った ? 花子が来た
太郎は窓を閉めるのを忘れた ? 太郎は窓を閉めた
太郎は花子が走るのを見た ⇒ 花子が走った
太郎は花子が走るのを見なかった ? 花子が走った
太郎は花子が来たと勘違いした ⊥ 花子が来た
花子が来たことは嘘だ ⊥ 花子が来た
太郎は窓を開けることに成功した ⇒ 太郎は窓を開けた
太郎は花子に歌ってもらった ⇒ 花子が歌った
太郎はバスに乗り損ねた ? 太郎はバスに乗った
太郎はそのバスに乗り損ねた ⊥ 太郎はそのバスに乗った
その服はほぼ乾いている ⊥ その服は乾いている
太郎はほぼ毎日走る ⇒ 太郎は走る
犬が走り回っている ⇒ 犬が走っている
太郎が窓を開けた、花子もそうした ⇒ 花子が窓を開けた
太郎が窓を開けた、花子はそうしなかった ⊥ 花子が窓を開けた
"""
# These need a paraphrase, or the assumption that both sentences are about one scene.
ON_ONE_READING = """
少女が椅子に座っている ⇒ 少女が椅子で座っている
ラクダが少年に乗られている ⇒ 少年がラクダに乗っている
少年が少女に本を読んでいる ? 少女が本を読んでいる
子供に本を読んだ ? 子供が本を読んだ
花子が財布を盗まれた ⇒ 花子の財布が盗まれた
少女がピアノの練習をしている ⇒ 少女がピアノを練習している
少女が森の中で歌っている ⇒ 少女が森で歌っている
猫が箱の中で眠っている ? 猫が箱の上で眠っている
少年が庭にある木を見ている ⇒ 少年が庭の木を見ている
少女が紙を丸めて捨てている ⇒ 少女が紙を捨てている
歌っている白いシャツを着た少年は一人もいない ⊥ 白いシャツを着た少年が歌っている
少年は転がっているボールを見ている ? 少年が転がっている
猫は眠っている ⊥ 猫は眠っていない
ある人が歌っている ⊥ ある人が歌っていない
ある学生は来た ? ある学生は来なかった
何人かの学生が歌っている ? 何人かの学生が歌っていない
三人の学生は来なかった ? 二人の学生が来た
猫が眠っている ? 別の猫は眠っていない
帽子をかぶった少年が歌っている ? 帽子をかぶっていない少年が歌っている
少年が歌っている ? 眼鏡をかけた少年は歌っていない
"""
LABELS = {"⇒": "entailment", "⊥": "contradiction", "?": "neutral"}
# A comma separates premises, but for those of these sentences.
WHOLE = ("おらず、", "来れば、", "二、三")


def problem(line):
    premises, relation, hypothesis = line.split()
    texts = [premises] if any(mark in premises for mark in WHOLE) else premises.split("、")
    return pytest.param([*texts, hypothesis], LABELS[relation], id=line)


def problems(table):
    return [problem(line) for line in table.strip().splitlines()]


@pytest.fixture(scope="module")
def parser():
    return Parser("ja")


@pytest.fixture(scope="module")
def meanings(parser):
    rows = [row.values[0] for row in problems(WITHOUT_KNOWLEDGE + ON_ONE_READING.lstrip())]
    texts = sorted({text for row in rows for text in row})
    analyses = zip(texts, parser.language.analyse(texts), strict=True)
    return {text: parser.interpret(text, tokens).type for text, tokens in analyses}


@pytest.fixture(scope="module")
def decide(parser, meanings):
    def decide(texts, oracles=()):
        *premises, hypothesis = [meanings[text] for text in texts]
        posed = parser.pose(premises, hypothesis, texts)
        parts = (
            posed.premises,
            [posed.hypothesis],
            posed.axioms.values(),
            posed.paraphrases.values(),
        )
        premises, (hypothesis,), *rest = [[in_words(t, True) for t in part] for part in parts]
        return Prover(oracles).decide(TypedProblem(premises, hypothesis, *rest, posed.may_corefer))

    return decide


@pytest.mark.parametrize(("texts", "label"), problems(WITHOUT_KNOWLEDGE))
def test_without_knowledge(decide, texts, label):
    verdict = decide(texts)
    status = "exhausted" if label == "neutral" else "proved"
    assert (verdict.label, verdict.status) == (label, status)


@pytest.mark.parametrize(("texts", "label"), problems(ON_ONE_READING))
def test_one_reading_is_an_assumption(decide, texts, label):
    verdict = decide(texts, [ParaphraseOracle(), ReferenceOracle()])
    status = "exhausted" if label == "neutral" else "assumed"
    assert (verdict.label, verdict.status) == (label, status)


def test_every_sentence_entails_itself(decide, meanings):
    assert [text for text in meanings if decide([text, text]).label != "entailment"] == []


def test_any_sentences_make_a_well_typed_problem(parser, meanings):
    rng = random.Random(0)
    for _ in range(400):
        texts = rng.sample(sorted(meanings), rng.randrange(1, 4))
        *premises, hypothesis = [meanings[text] for text in texts]
        posed = parser.pose(premises, hypothesis, texts)
        given = *posed.axioms.values(), *posed.paraphrases.values()
        for type_ in *posed.premises, posed.hypothesis, *given:
            check(type_)


def test_boxes_keep_a_meaning(meanings):
    for meaning in meanings.values():
        again = to_type(to_box(meaning, {}))
        if again != meaning:  # a binder may have moved
            formulas = [write_meaning(each, "fol") for each in (meaning, again)]
            assert judge(*formulas).verdict == "equivalent", show(meaning)


def test_a_generic_keeps_its_type(parser, meanings):
    premise, hypothesis = meanings["すべての麺類は安い"], meanings["蕎麦は安い"]
    assert parser.pose([premise], hypothesis)[:2] == ((premise,), hypothesis)


def test_a_higher_order_type_is_left_alone(parser):
    meaning = read("(P:entity → type) → P(太郎) → P(花子)")
    assert parser.pose([meaning], meaning)[:2] == ((meaning,), meaning)
