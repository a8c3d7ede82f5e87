import pytest

from ndts.script import is_japanese


@pytest.mark.parametrize(
    ("sentence", "expected"),
    [
        ("猫が走る", True),
        ("ﾈｺｶﾞﾊｼﾙ", True),
        ("Kimが歌う", True),
        ("A cat runs", False),
        ("Kim eats 寿司 at home", False),
        ("Kim・Lee sings", False),
    ],
)
def test_the_language_of_a_sentence(sentence, expected):
    assert is_japanese(sentence) is expected
