"""What Sudachi's part-of-speech tags and inflections mean to the grammar."""

import re

from ndts.grammar.analysis import Token

_NOMINAL = ("名詞", "代名詞", "記号", "接尾辞-名詞的", "形状詞", "接尾辞-形状詞的")
_FUNCTIONAL = ("助詞", "助動詞", "補助記号", "空白", "接続詞")
AGENT = "有生"  # our own further tag, for a noun that seems to name something that acts
SIMILAR = "類似"  # and for how like a later noun it is, where the two may be conjuncts
SENTENCE_ENDS = frozenset(["。", ".", ";", ":", "!", "?", "−", "―", "—", "--"])
# Reduplicated, in katakana, with a doubled consonant or a nasal before -ri, or ending abruptly.
_MIMETIC = re.compile(r"(..+?)\1.?|.々.?|[ァ-ー]+.?|.[っん].り|..り|.+[っんッン].?|..然")


def is_punctuation(token: Token) -> bool:
    return token.tag.startswith(("補助記号", "空白")) and not any(map(str.isalnum, token.text))


def is_comma(token: Token) -> bool:
    return token.tag == "補助記号-読点"


def is_content(token: Token) -> bool:
    return not token.tag.startswith(_FUNCTIONAL)


def is_particle(token: Token) -> bool:
    return token.tag.startswith("助詞")


def is_case_particle(token: Token) -> bool:
    return token.tag == "助詞-格助詞"


def is_nominaliser(token: Token) -> bool:
    return token.tag == "助詞-準体助詞"


def is_auxiliary(token: Token) -> bool:
    return token.tag == "助動詞"


def is_nominal(token: Token) -> bool:
    return token.tag.startswith(_NOMINAL) or (
        token.tag.startswith("補助記号") and not is_punctuation(token)
    )


def is_pronoun(token: Token) -> bool:
    return token.tag == "代名詞"


def seems_agent(token: Token) -> bool:
    return any(tag == AGENT for tag, _, _ in token.readings)


def similarity(one: Token, later: Token) -> float:
    """The cosine of their word vectors, or 0 where it is not known."""
    found = (value for tag, norm, value in one.readings if (tag, norm) == (SIMILAR, later.norm))
    return next(found, 0.0)


def is_verb(token: Token) -> bool:
    return token.tag.startswith(("動詞", "接尾辞-動詞的"))


def is_light_verb(token: Token) -> bool:
    """Whether it is the `do` that makes a verb of a noun."""
    return (
        token.inflection.startswith(("サ行変格", "文語サ行変格")) and token.tag == "動詞-非自立可能"
    )


def is_verbal_noun(token: Token) -> bool:
    return "サ変" in token.tag


def is_adverbial_noun(token: Token) -> bool:
    return token.tag.endswith("副詞可能")


def is_adjective(token: Token) -> bool:
    return token.tag.startswith(("形容詞", "接尾辞-形容詞的"))


def is_adjectival_noun(token: Token) -> bool:
    return token.tag.startswith(("形状詞", "接尾辞-形状詞的"))


def is_mimetic(token: Token) -> bool:
    return token.tag == "副詞" and _MIMETIC.fullmatch(token.text) is not None


def is_foreign(text: str) -> bool:
    """Whether it is all in katakana or in Latin letters."""
    return all("゠" <= letter <= "ヿ" or letter.isascii() for letter in text)


def is_suffix(token: Token) -> bool:
    return token.tag.startswith("接尾辞")


def is_prefix(token: Token) -> bool:
    return token.tag == "接頭辞"


def is_proper(token: Token) -> bool:
    return token.tag.startswith("名詞-固有名詞")


def is_numeral(token: Token) -> bool:
    return token.tag == "名詞-数詞"


def is_past(token: Token) -> bool:
    return token.inflection.startswith("助動詞-タ")


def is_copula(token: Token) -> bool:
    return token.inflection.startswith(("助動詞-ダ", "助動詞-デス"))


def has_form(token: Token, form: str) -> bool:
    """Whether the token is inflected as, for instance, 連用形."""
    return f";{form}" in token.inflection


def is_stem_form(token: Token) -> bool:
    """Whether another verb or a suffix may follow it in one word."""
    return not token.inflection or has_form(token, "連用形-一般") or has_form(token, "語幹")


def has_relation(token: Token, *relations: str) -> bool:
    return token.dependency.startswith(relations)
