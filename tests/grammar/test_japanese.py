"""Each construction, judged by what its meaning entails according to the judge's prover."""

import pytest

from ndts.dts import read, show
from ndts.dts import terms as t
from ndts.grammar import GrammarError, Parser
from ndts.logic.judge import judge
from ndts.logic.notations import write_meaning


@pytest.fixture(scope="module")
def meaning():
    parser = Parser("ja")
    return lambda sentence: parser.parse(sentence).type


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
        ("太郎は歌うが、踊らない", "太郎は歌う", STRONGER),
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
        ("太郎は元気なので走る", "太郎は元気で走る", STRONGER),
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
        ("犬と猫に" * 20 + "走る", "too large"),
        ("その犬が走って見た" * 40 + "犬", "too large"),
    ],
    ids=range(5),
)
def test_a_failure_gives_its_reason(meaning, sentence, reason):
    with pytest.raises(GrammarError, match=f"^{reason}"):
        meaning(sentence)
