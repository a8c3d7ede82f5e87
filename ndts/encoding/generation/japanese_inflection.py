"""The forms of Japanese lemmas, by the conjugation class that Sudachi gives their last morpheme."""

import re

from ndts.encoding.generation.inflection import BASE, Entry, Inflector, listed
from ndts.encoding.japanese import morphemes

# The grammar's marks for a predicate that no word spells, and for one that an ending does.
_UNSPELT, _ENDING = "＃", "〜"
_WORDS = {
    "not": ("ない", "なく", "なかった", "なくて", "ず"),
    "or": ("か", "または", "あるいは"),
    "∀": ("すべて", "全て", "どの", "あらゆる", "全員", "みんな", "皆", "誰も"),
    "∃": ("何か", "誰か", "誰", "何"),
    "複数": ("複数", "何", "数", "いくつ", "幾つ"),
    "多数": ("多数", "多く", "たくさん", "大勢"),
    "少数": ("少数", "少し", "わずか"),
}
_DIGITS = "〇一二三四五六七八九十"
_VERB_FORMS = "NAI", "MASU", "TE", "TA", "PASSIVE", "CAUSATIVE", "BA", "VOLITIONAL"
# By a consonant-stem verb's last kana: the a, i, e and o of its row, and its て form.
_ROWS = {
    "う": ("わいえお", "って"),
    "く": ("かきけこ", "いて"),
    "ぐ": ("がぎげご", "いで"),
    "す": ("さしせそ", "して"),
    "つ": ("たちてと", "って"),
    "ぬ": ("なにねの", "んで"),
    "ぶ": ("ばびべぼ", "んで"),
    "む": ("まみめも", "んで"),
    "る": ("らりれろ", "って"),
}
_VOWEL_STEM = "", "", "て", "た", "られ", "させ", "れば", "よう"
_IRREGULAR = {
    "する": ("し", "し", "して", "した", "され", "させ", "すれば", "しよう"),
    "ずる": ("じ", "じ", "じて", "じた", "じられ", "じさせ", "じれば", "じよう"),
    "くる": ("こ", "き", "きて", "きた", "こられ", "こさせ", "くれば", "こよう"),
}
_ADJECTIVE = {"STEM": "", "KU": "く", "TE": "くて", "TA": "かった", "BA": "ければ"}
_ATTRIBUTIVE_IN_NA = ("大きい", "小さい", "おかしい")


class JapaneseInflector(Inflector):
    def has_spelling(self, lemma: str) -> bool:
        return super().has_spelling(lemma) and not lemma.startswith(_UNSPELT)

    def look_up(self, lemma: str) -> Entry:
        if lemma in _WORDS:
            return listed(_WORDS[lemma])
        if lemma.isdecimal():
            is_small = len(lemma) <= 2 and int(lemma) < len(_DIGITS)
            return Entry("0", {BASE: lemma} | ({"KANJI": _DIGITS[int(lemma)]} if is_small else {}))
        word = lemma.removeprefix(_ENDING).partition(_UNSPELT)[0] or lemma
        if len(word) > 1 and word.endswith(
            ("な", "そうだ", "ようだ")
        ):  # The copula is a small word.
            return Entry("形状詞", {BASE: word, "STEM": word[:-1]})
        # Alone, a verb in kana is often taken for a particle and another word.
        last = morphemes(f"それを{word}。")[-2]
        is_known = word.endswith(last.lemma) and not last.is_functional
        conjugation = last.conjugation if is_known else _guessed_conjugation(word)
        return Entry(last.tag * is_known, {BASE: word} | _conjugated(word, conjugation))

    def inflect(self, lemma: str, tag: str) -> str:
        forms = self.entry(lemma).forms
        return forms.get(tag, forms[BASE])


def _guessed_conjugation(word: str) -> str:
    return (
        "一段" if re.search("[いきしちにひみりぎじびえけせてねへめれげぜでべ]る$", word) else "五段"
    )


def _conjugated(word: str, conjugation: str) -> dict[str, str]:
    stem = word[:-1]
    if conjugation == "形容詞":
        stem = f"{word[:-2]}よ" if word in ("いい", "かっこいい", "格好いい") else stem
        in_na = {"NA": "な"} if word in _ATTRIBUTIVE_IN_NA else {}
        return {tag: stem + ending for tag, ending in (_ADJECTIVE | in_na).items()}
    if conjugation.endswith("変格") and word[-2:] in _IRREGULAR:
        stem, endings = word[:-2], _IRREGULAR[word[-2:]]
    elif conjugation.startswith("五段") and word[-1] in _ROWS:
        row, te = _ROWS[word[-1]]
        a, i, e, o = list(row)
        te = "って" if word.endswith(("行く", "いく")) else te
        ta = te[0] + {"て": "た", "で": "だ"}[te[1]]
        endings = a, i, te, ta, f"{a}れ", f"{a}せ", f"{e}ば", f"{o}う"
    elif "一段" in conjugation or conjugation == "カ行変格":
        endings = _VOWEL_STEM
    else:
        return {}
    return {tag: stem + ending for tag, ending in zip(_VERB_FORMS, endings, strict=True)}
