"""Problems to start from. They are also answered at the start, which loads what they need."""

from typing import NamedTuple


class Example(NamedTuple):
    title: str
    premises: tuple[str, ...]
    hypothesis: str


LANGUAGE_NAMES = {"en": "English", "ja": "Japanese"}
EXAMPLES = {
    "en": [
        Example(
            "A donkey pronoun",
            (
                "Every student who borrows a book returns it.",
                "Kim is a student who borrows a book.",
            ),
            "Kim returns a book.",
        ),
        Example(
            "A word from WordNet", ("A poodle is chasing a pigeon.",), "A dog is chasing a bird."
        ),
        Example(
            "A contradiction",
            ("Lee baked at least five pies.",),
            "Lee baked fewer than three pies.",
        ),
        Example("A missing axiom", ("Kim bought a lemon.",), "Kim bought a sour lemon."),
        Example(
            "Another reading",
            ("Kim saw a man with a telescope.",),
            "A man with a telescope was seen.",
        ),
    ],
    "ja": [
        Example("量化", ("すべての学生が論文を書いた。", "花子は学生だ。"), "花子は論文を書いた。"),
        Example("WordNetの語", ("子猫が庭で眠っている。",), "動物が眠っている。"),
        Example("矛盾", ("太郎は花子より背が高い。",), "花子は太郎より背が高い。"),
        Example("足りない公理", ("花子がレモンを買った。",), "花子が酸っぱいレモンを買った。"),
        Example("別の読み", ("太郎が赤い車の鍵を見つけた。",), "太郎が赤い鍵を見つけた。"),
    ],
}
