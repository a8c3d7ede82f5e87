"""Each construction, judged by what its meaning entails according to the judge's prover."""

import random
from contextlib import suppress
from importlib import resources

import pytest

from ndts.corpora.problems import Problem
from ndts.dts import extract_facts, read, show
from ndts.dts import terms as t
from ndts.grammar import GrammarError, Parser
from ndts.grammar.analysis import fold_sentence
from ndts.grammar.japanese.expressions import Position
from ndts.inference import Reasoner
from ndts.logic.judge import judge
from ndts.logic.notations import write_meaning
from ndts.semantics.formulas import tenseless


@pytest.fixture(scope="module")
def meaning():
    parser = Parser("ja")
    return lambda sentence: tenseless(parser.parse(sentence).type)


@pytest.mark.parametrize(
    ("sentence", "expected"),
    [
        ("太郎が歌う", "(e:event) × 歌う(e) × が(e,太郎)"),
        ("すべての麺類は安い", "(x:entity) → 麺類(x) → (e:event) × 安い(e) × が(e,x)"),
        ("蕎麦は安い", "(x:entity) → 蕎麦(x) → (e:event) × 安い(e) × が(e,x)"),
        ("ラーメンは麺類である", "(x:entity) → ラーメン(x) → 麺類(x)"),
        ("鯨は魚ではない", "(x:entity) → 鯨(x) → ¬魚(x)"),
        ("太郎は学生で、花子は先生だ", "学生(太郎) × 先生(花子)"),
        ("太郎は花子の兄だ", "兄(太郎) × の(太郎,花子)"),
        ("水を飲んだ", "(x:entity) × 水(x) × (e:event) × 飲む(e) × を(e,x)"),
        ("赤い花", "(x:entity) × 花(x) × (e:event) × 赤い(e) × が(e,x)"),
        ("彼が走る", "(e:event) × 走る(e) × が(e,π1(@((x:entity) × 彼(x))))"),
        ("その本", "＃言及(π1(@((x:entity) × 本(x))))"),
        (
            "太郎は花子が来たと言った",
            "(e:event) × 言う(e) × が(e,太郎) × 〜と(e,(d:event) × 来る(d) × が(d,花子))",
        ),
        ("太郎は勉強しなければならない", "〜ねばならない((e:event) × 勉強する(e) × が(e,太郎))"),
        ("太郎は来ないだろう", "〜だろう(¬((e:event) × 来る(e) × が(e,太郎)))"),
    ],
)
def test_meanings(meaning, sentence, expected):
    assert show(meaning(sentence)) == show(read(expected))


def test_the_papers_fact(meaning):
    assert write_meaning(meaning("太郎が歌う"), "facts") == "歌う(e0,太郎)"


@pytest.mark.parametrize(
    "sentence", ["蕎麦は安かった", "その蕎麦は安い", "犬は走っている", "彼の顔は赤い"]
)
def test_what_is_no_generic(meaning, sentence):
    assert not any(isinstance(part, t.Pi) for part, _ in t.subterms(meaning(sentence)))


SAME, STRONGER, NEITHER = "equivalent", "gold_entails_pred", "neither"


@pytest.mark.parametrize(
    ("first", "second", "verdict"),
    [
        # case frames, omitted arguments, topics, scrambling
        ("太郎が歌を歌う", "太郎が歌う", STRONGER),
        ("太郎が花子を褒めた", "花子が太郎を褒めた", NEITHER),
        ("太郎は水を飲んだ", "太郎が水を飲んだ", SAME),
        ("その本は太郎が読んだ", "太郎がその本を読んだ", SAME),
        ("本を太郎が花子にあげた", "太郎が花子に本をあげた", SAME),
        ("太郎が公園でゆっくり歩く", "太郎が歩く", STRONGER),
        # voice
        ("太郎が花子に褒められた", "花子が太郎を褒めた", SAME),
        ("太郎が花子に褒められた", "太郎が花子を褒めた", NEITHER),
        ("母が子供に野菜を食べさせた", "子供が野菜を食べた", STRONGER),
        ("母が子供に野菜を食べさせた", "母が野菜を食べた", NEITHER),
        ("子供は母に野菜を食べさせられた", "母が子供に野菜を食べさせた", SAME),
        # modifiers
        ("大きな犬が走る", "大きい犬が走る", SAME),
        ("本を読む学生が笑った", "学生が本を読む", STRONGER),
        ("太郎が読んだ本は面白い", "太郎が本を読んだ", STRONGER),
        ("男性が黒い服を着ている", "男性が服を着ている", STRONGER),
        ("髪の長い女性が笑った", "女性が笑った", STRONGER),
        # a subject goes to the verb that needs one
        ("兎が歌っている少女に近づいた", "兎が少女に近づいた", STRONGER),
        ("兎が歌っている少女に近づいた", "兎が歌っている", NEITHER),
        ("パンダが笹を運んでいる飼育員を見た", "飼育員が笹を運んでいる", STRONGER),
        ("森田社長が辞任した", "森田が辞任した", STRONGER),
        ("太郎は鮭の、花子は鯛の刺身を頼んだ", "太郎は鯛の刺身を頼んだ", NEITHER),
        ("ジョンはメアリーに、ビルはスーザンに会った", "ビルはメアリーに会った", NEITHER),
        ("富士山（ふじさん）が見える", "富士山が見える", SAME),
        ("男性がｷﾞﾀｰを弾いている", "男性がギターを弾いている", SAME),
        # coordination
        ("太郎と花子が歌う", "太郎が歌い、花子が歌う", SAME),
        ("太郎も花子も来た", "太郎と花子が来た", SAME),
        ("一人の男性と一人の女性が歩く", "男性が歩く", STRONGER),
        ("犬、猫、そして馬が走る", "犬と猫と馬が走る", SAME),
        ("太郎は歌って踊った", "太郎は踊った", STRONGER),
        ("太郎が来た", "太郎か花子が来た", STRONGER),
        ("太郎が走る", "太郎が走るか花子が歩く", STRONGER),
        ("太郎は肉も魚も食べない", "太郎は魚を食べない", STRONGER),
        # negation
        ("太郎は本を読まない", "太郎は赤い本を読まない", STRONGER),
        ("太郎は本を読まずに寝た", "太郎は寝た", STRONGER),
        ("誰も来なかった", "来た人はいない", STRONGER),
        ("走っている犬は一匹もいない", "走っている黒い犬はいない", STRONGER),
        ("太郎は何も食べなかった", "太郎はパンを食べなかった", STRONGER),
        ("太郎は来ないわけではない", "太郎は来る", SAME),
        ("すべての学生が来たわけではない", "来なかった学生がいる", "pred_entails_gold"),
        ("婦人が立っておらず、笑っている", "婦人が笑っている", STRONGER),
        # quantifiers and numerals
        ("すべての学生が来た", "すべての若い学生が来た", STRONGER),
        ("学生はみな走った", "どの学生も走った", SAME),
        ("すべての学生が来た", "私が知っているすべての学生が来た", STRONGER),
        ("ある学生がすべての本を読んだ", "すべての本をある学生が読んだ", STRONGER),
        ("学生が三人来た", "3人の学生が来た", SAME),
        ("三人の学生が来た", "二人の学生が来た", NEITHER),
        ("太郎しか来なかった", "太郎だけが来た", SAME),
        ("太郎だけが来た", "太郎が来た", STRONGER),
        ("彼の髪の長い妹が笑った", "彼の妹が笑った", STRONGER),
        ("その二人の学生が笑った", "二人の学生が笑った", SAME),
        # subordinate clauses
        ("太郎が来たら花子は帰る", "太郎が来た", NEITHER),
        ("花子は帰る", "太郎が来れば花子は帰る", STRONGER),
        ("犬が吠えたので猫が逃げた", "犬が吠えた", STRONGER),
        ("太郎は歌いながら歩く", "太郎は歌う", STRONGER),
    ],
)
def test_entailments(meaning, first, second, verdict):
    formulas = [write_meaning(meaning(sentence), "fol") for sentence in (first, second)]
    assert judge(*formulas).verdict == verdict, formulas


@pytest.mark.parametrize(
    ("sentence", "rule"),
    [
        ("太郎が歌う", ">T"),
        ("本を太郎が読む", ">Bx"),
        ("太郎は本を読まない", "<B"),
        ("太郎と花子が歌う", "Φ"),
        ("太郎は歌いながら歩く", ">S"),
    ],
)
def test_derivations_use_the_combinators_and_spell_the_sentence(sentence, rule):
    derivation = Parser("ja").parse(sentence).derivation
    assert derivation.category == "S"
    assert rule in {node.rule for node in derivation.nodes()}
    assert "".join(leaf.text for leaf in derivation.leaves()) == sentence


@pytest.mark.parametrize(
    ("sentence", "reason"),
    [
        ("", "no words"),
        ("A dog runs.", "no words"),
        ("犬" * 401, "too large"),
        ("水をを飲む", "no derivation"),
        ("犬と猫に" * 20 + "走る", "too large"),
        ("その犬が走って見た" * 40 + "犬", "too large"),
    ],
    ids=range(6),
)
def test_a_failure_gives_its_reason(meaning, sentence, reason):
    with pytest.raises(GrammarError, match=f"^{reason}"):
        meaning(sentence)


@pytest.mark.parametrize(
    ("premise", "hypothesis"),
    [
        ("太郎はクラスで一番背が高い", "太郎は一番背が高い"),
        ("太郎は日本で最初の飛行士だ", "太郎は最初の飛行士だ"),
        ("太郎は最も速い学生だ", "太郎は最も速い人だ"),
        ("太郎はいつも朝にお茶を飲む", "太郎はいつもお茶を飲む"),
        ("太郎が来た", "太郎さえ来た"),
        ("太郎は東京、次郎は大阪に向かった", "太郎は大阪に向かった"),
    ],
)
def test_what_does_not_follow(premise, hypothesis):
    (result,) = Reasoner("ja", knowledge=()).infer_all([Problem("", (premise,), hypothesis, None)])
    assert (result.label, result.status) == ("neutral", "exhausted")


def facts(meaning):
    return {fact.predicate for fact in extract_facts(meaning)}


@pytest.mark.parametrize(
    "sentence",
    [
        "太郎は踊るが、歌わない",
        "太郎が踊ったので花子は帰らなかった",
        "花子が来ないのに太郎は踊った",
        "太郎はとうとう踊った",
        "太郎は楽しく踊った",
        "音楽が鳴ったとき、太郎は踊った",
        "音楽が鳴ったら、太郎が踊った",
        "太郎は踊った（詳細は別紙を参照）",
    ],
)
def test_what_is_asserted(meaning, sentence):
    assert "踊る" in facts(meaning(sentence))


@pytest.mark.parametrize(
    "sentence",
    [
        # disjunction and conditions
        "太郎が踊る。または花子が歌う。",
        "花子が歌ったか、もしくは、太郎が踊った",
        "音楽が鳴ったときは、太郎が踊る",
        "太郎が踊る日は花子が歌う",
        "太郎が踊らないと花子は怒る",
        "雨の場合、太郎が踊る",
        "花子が歌っていたら、太郎は踊った",
        "緊急時には、太郎が踊る",
        "踊った者は罰金を払う",
        # hedges and reports, wherever they stand
        "おそらく花子が歌って、太郎が踊った",
        "太郎が踊って、花子が歌ったらしい",
        "花子の話では太郎が踊った",
        "太郎が踊ったと花子は言った",
        "花子は言った。「太郎が踊った。」",
        "太郎が踊った。そう花子は主張した。",
        "太郎は踊って帰りたいと思った",
        "太郎と花子はそれぞれタンゴとワルツを踊った",
        "太郎は踊った模様だ",
        "太郎は踊った（と花子は言う）",
        "太郎は映画の中で踊った",
        "太郎は来週踊る",
        "太郎は踊る計画を立てた",
        "踊った学生は皆無だ",
        "踊った学生は三人以下だ",
        # words that no list has
        "太郎はなまじ踊った",
        "太郎は観念的に踊った",
        "太郎は踊るべくもない",
    ],
)
def test_what_is_left_open(meaning, sentence):
    assert "踊る" not in facts(meaning(sentence))


@pytest.mark.parametrize(
    "sentence",
    [
        "次期社長が来た",
        "前社長が来た",
        "副社長が来た",
        "偽の社長が来た",
        "元大手企業社長が来た",
        "会社は社長を探している",
    ],
)
def test_a_noun_that_need_not_hold(meaning, sentence):
    assert "社長" not in facts(meaning(sentence))


# Sentences that put an expression over 踊る, for each form that may stand before it.
FRAMES = {
    Position.START: ["{}、太郎は踊った"],
    Position.NOUN: ["花子{}、太郎は踊る"],
    Position.PREDICATE: [
        f"太郎が{form}{{}}" for form in ("踊る", "踊っ", "踊ら", "踊り", "踊った", "踊れ", "踊ろう")
    ],
}


@pytest.mark.parametrize(
    ("position", "templates", "ending"),
    [
        (Position.START, ["hedge", "opaque-adverb", "supposing"], ""),
        (Position.NOUN, ["source", "supposition"], ""),
        (Position.PREDICATE, ["negation", "denial", "modal", "attitude", "question"], ""),
        (Position.PREDICATE, ["conditional", "only-if", "opaque-link"], "、花子は歌う"),
    ],
    ids=["adverbs", "postpositions", "auxiliaries", "conjunctions"],
)
def test_no_listed_operator_parses_as_an_ordinary_word(position, templates, ending):
    """Each is read as listed after some form of a verb, and that verb is then no fact."""
    parser = Parser("ja")
    words = {word for template in templates for word in parser.lexicon.words[template]}
    unread = {word for word in words if not word.startswith("<")}
    for frame in FRAMES[position]:
        texts = {word: frame.format(word) + ending for word in sorted(unread)}
        analyses = parser.language.analyse(list(texts.values()))
        for (word, text), tokens in zip(texts.items(), analyses, strict=True):
            readings = parser.language.lattice(tokens, parser.lexicon).readings
            if any(each.expression == word for each in readings):
                unread.remove(word)
                assert "踊る" not in facts(parser.interpretations(text, tokens)[0].type), text
    assert not unread


def test_a_new_particle_and_a_new_conjunction_are_yaml_alone(tmp_path):
    lexicon = tmp_path / "own.yaml"
    lexicon.write_text(
        r"""
        templates:
          without-noun: {category: (S/S)\QP, meaning: NEGATED_RELATION}
          unless: {category: (S/S)\S, meaning: UNLESS}
        words:
          without-noun: {と一緒に: そっちのけで}
          unless: ならいざ知らず
        """,
        "utf-8",
    )
    parser = Parser("ja", lexicon)
    expected = {
        "太郎が花子そっちのけで踊る": "(e:event) × 踊る(e) × が(e,太郎) × ¬と一緒に(e,花子)",
        "花子が歌うならいざ知らず、太郎は踊らない": (
            "¬((e:event) × 歌う(e) × が(e,花子)) → ¬((e:event) × 踊る(e) × が(e,太郎))"
        ),
    }
    for sentence, type_ in expected.items():
        assert show(tenseless(parser.parse(sentence).type)) == show(read(type_))


def test_any_run_of_words_gets_a_meaning_or_a_reason():
    """Corpus sentences, cut and joined at random, never crash the grammar or lose their text."""
    parser, draw = Parser("ja"), random.Random(0)
    lines = resources.files("ndts.corpora").joinpath("starter_ja.txt").read_text("utf-8").split()
    lines += ["「三人以下」（予定）か、または", "誰も『本』しか・何かを二人とも", "もし", "。"]
    texts = []
    for _ in range(250):
        first, second = (
            draw.choice(lines[-4:] if draw.random() < 0.3 else lines),
            draw.choice(lines),
        )
        texts.append(first[: draw.randint(1, len(first))] + second[draw.randrange(len(second)) :])
    texts = [fold_sentence(text) for text in texts]
    parsed = 0
    for text, tokens in zip(texts, parser.language.analyse(texts), strict=True):
        with suppress(GrammarError):
            leaves = parser.interpretations(text, tokens)[0].derivation.leaves()
            assert "".join(leaf.text for leaf in leaves) == text
            parsed += 1
    assert parsed > 200
