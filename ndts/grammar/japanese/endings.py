"""Cut a sentence into phrases, by reading the particles and auxiliaries after each stem."""

from ndts.grammar.analysis import Token
from ndts.grammar.errors import GrammarError
from ndts.grammar.japanese import morphology as tags
from ndts.grammar.japanese.cursor import END, Cursor, Match
from ndts.grammar.japanese.floating import match_floating
from ndts.grammar.japanese.phrases import Phrase, Word
from ndts.grammar.japanese.stems import read_stem

_SUFFIX_KINDS = ("negation", "denial", "passive", "causative", "aspect", "modal", "attitude")
_FOCUS_KINDS = ("only", "only with negation", "approximation", "all")
_MARKERS = {"topic": "は", "also": "も"}
_AFTER_ADVERB = ("と", "に", "は", "も", "で", "か", "まで", "ずつ", "だけ")


def read_phrases(cursor: Cursor) -> list[Phrase]:
    phrases: list[Phrase] = []
    open_brackets = 0
    while cursor.token is not END:
        start = cursor.position
        while tags.is_punctuation(cursor.token):
            cursor.position += 1
        if cursor.token is END:
            raise GrammarError("no words: only punctuation")
        opening = cursor.text(start, cursor.position)
        phrase = read_stem(cursor)
        first = next(word for word in phrase.words() if word.text)
        first.text = opening + first.text
        is_free_choice = any(other.stem.kind == "any" for other in phrases[-2:])
        _Ending(cursor, phrase).read(is_free_choice or phrase.stem.kind == "indeterminate")
        phrase.tokens = range(start, cursor.position)
        for token in cursor.tokens[start : cursor.position]:
            open_brackets += (token.tag == "補助記号-括弧開") - (token.tag == "補助記号-括弧閉")
        phrase.open_brackets = open_brackets = max(open_brackets, 0)
        phrases.append(phrase)
    return phrases


class _Ending:
    def __init__(self, cursor: Cursor, phrase: Phrase) -> None:
        self.cursor, self.phrase = cursor, phrase

    def read(self, is_free_choice: bool) -> None:
        cursor, phrase = self.cursor, self.phrase
        if phrase.is_nominal:
            self._read_particles(is_free_choice)
        elif phrase.stem.kind == "adverb":
            while cursor.token.text in _AFTER_ADVERB and not tags.is_content(cursor.token):
                self._add_silent()
        if phrase.is_predicate:
            self._read_auxiliaries()
        if phrase.link.kind not in ("bare", "plain"):
            self._read_piled_particles()
            if floating := match_floating(cursor, phrase):
                phrase.focus.append(floating[0])
                phrase.floating = range(cursor.position, floating[1])
                self._add_silent(floating[1])
        self._read_punctuation(is_final=True)

    def _read_particles(self, is_free_choice: bool) -> None:
        cursor, phrase = self.cursor, self.phrase
        while self._read_punctuation():
            match = self._particle()
            if is_free_choice and cursor.text(cursor.position, cursor.position + 2) == "でも":
                match = Match("also", "も", cursor.position + 2)
            elif self._is_copula(match):
                phrase.is_predicate = True
                return
            if not match:
                token = cursor.token
                phrase.is_predicate = token.tag.startswith("助詞") and token.tag != "助詞-準体助詞"
                return
            kind, name, end = match
            if kind == "all" and cursor.at(end).text == "の":
                if not name.startswith("の"):
                    return
                kind, name, end = "genitive", "の", cursor.position + 1
            if kind == "silent":
                self._add_silent(end)
            elif kind in _FOCUS_KINDS:
                phrase.focus.append(Word(kind, name, cursor.take(end)))
            elif name == "か" and phrase.stem.kind in ("indeterminate", "numeral"):
                phrase.marker = "か"
                self._add_silent(end)
            elif name == "か" and cursor.ends_sentence(end):
                phrase.is_predicate = True
                return
            else:
                phrase.link = Word(kind, name, cursor.take(end))
                phrase.marker = _MARKERS.get(kind, phrase.marker)
                return

    def _particle(self) -> Match | None:
        cursor = self.cursor
        if cursor.token.text == "、":  # 犬、そして猫
            match = cursor.match("after noun", skip=1)
            return match if match and match.kind in ("and", "or") and len(match.name) > 1 else None
        match = cursor.match("after noun")
        if (
            match
            and match.name.endswith("て")
            and cursor.at(match.end).norm in ("居る", "行く", "来る")
        ):
            # にかけている has a verb, where にかけて alone is a postposition.
            return cursor.match("after noun", longest=1)
        return match

    def _is_copula(self, particle: Match | None) -> bool:
        token, copula = self.cursor.token, self.cursor.match("copula")
        if token.text == "で" and (not copula or copula.end == self.cursor.position + 1):
            is_tagged = token.tag == "助動詞" and tags.has_relation(token, "cop", "aux")
            return is_tagged or self._is_between_topics()
        return copula is not None and (particle is None or copula.end > particle.end)

    def _is_between_topics(self) -> bool:
        """太郎は学生で、花子は先生だ: the first topic has no other predicate."""
        cursor = self.cursor
        before = cursor.tokens[: cursor.position]
        topics = [index for index, token in enumerate(before) if token.text == "は"]
        return (
            cursor.at(cursor.position + 1).text == "、"
            and any(token.text == "は" for token in cursor.tokens[cursor.position :])
            and bool(topics)
            and not any(token.text in ("を", "が") for token in before[topics[-1] :])
        )

    def _read_auxiliaries(self) -> None:
        cursor, phrase = self.cursor, self.phrase
        last = cursor.previous  # the last morpheme that inflects
        while self._read_punctuation():
            match = cursor.match("after predicate")
            if self._is_adverbial_ending(last, match):
                phrase.link = Word("manner", "", cursor.take())
                return
            if not match or self._starts_new_phrase(last, match):
                break
            kind, name, end = match
            if cursor.token.text == "な" and kind == "silent" and tags.is_verb(last):
                kind, name = "modal", "〜てはならない"
            if name != "〜ようとする":
                self._add_mood(last)
            elif not tags.has_form(last, "意志推量形"):
                kind, name, end = "complement", "〜と", cursor.position + 1
            last = cursor.at(end - 1)
            phrase.is_past |= last.inflection.startswith("助動詞-タ") and kind == "silent"
            if kind == "silent":
                self._add_silent(end)
            elif kind in _SUFFIX_KINDS:
                phrase.suffixes.append(Word(kind, name, cursor.take(end)))
            elif kind == "and not":
                phrase.suffixes.append(Word("negation", "", cursor.take(end)))
                if name == "ないで" and cursor.ends_sentence(end):
                    phrase.suffixes.append(Word("modal", "〜てください"))
                phrase.link = Word("and")
                return
            else:
                phrase.link = Word(kind, name, cursor.take(end))
                return
        self._add_mood(last)
        phrase.link = self._link_by_inflection(last)

    def _is_adverbial_ending(self, last: Token, match: Match | None) -> bool:
        """静かに, 堂々と, and the に of purpose in 買いに."""
        text = self.cursor.token.text
        is_longer = match is not None and match.end > self.cursor.position + 1
        if match and is_longer and match.name not in ("〜には", "〜ようとする"):
            return False
        if text == "と":
            return self.phrase.stem.name.endswith("な") and not last.inflection
        return text == "に" and (not last.inflection or tags.has_form(last, "連用形"))

    def _starts_new_phrase(self, last: Token, match: Match) -> bool:
        """Some function words are spelt like a verb or a noun that may stand here in full."""
        token, after = self.cursor.token, self.cursor.at(match.end)
        if token.lemma == "なる":
            return tags.is_verb(token)
        if match.name == "〜のに" and token.text == "の":  # 読むのに適する
            return after is not END and not tags.is_punctuation(after)
        if tags.is_verb(token) and match.end == self.cursor.position + 1 and last.inflection:
            stem_form = "語幹" if tags.is_adjective(last) else "連用形-一般"
            return not tags.has_form(last, stem_form)
        if token.tag.startswith("名詞") and match.kind not in _SUFFIX_KINDS:
            is_case = after.text in ("が", "を", "の", "に", "で", "から", "まで", "と", "へ")
            return is_case or after.tag == "助動詞" or tags.is_suffix(after)
        return False

    def _add_mood(self, last: Token) -> None:
        """行こう and 行け have no auxiliary, only a form."""
        if (
            last.lemma in ("だ", "です", "ます", "くださる", "下さる", "なさる")
            or last.text == "あろう"
        ):
            return
        if tags.has_form(last, "意志推量形"):
            self.phrase.suffixes.append(Word("modal", "〜う"))
        elif tags.has_form(last, "命令形") and self.cursor.ends_sentence(self.cursor.position):
            self.phrase.suffixes.append(Word("modal", "〜てください"))

    def _link_by_inflection(self, last: Token) -> Word:
        cursor, phrase = self.cursor, self.phrase
        is_question = bool(phrase.suffixes) and phrase.suffixes[-1].name == "〜か"
        if match := cursor.match("after noun"):
            if is_question and match.kind in ("case", "topic", "also", "postposition"):
                return Word("complement", "〜と", cursor.take(match.end))
            if match.kind == "genitive" and not last.inflection:
                return Word("plain", "", cursor.take(match.end))
        if is_question and not cursor.ends_sentence(cursor.position):
            return Word("complement", "〜と")
        if not tags.has_form(last, "連用形"):
            return Word("plain")
        is_adverb = tags.is_adjective(last) and phrase.stem.kind == "adjective"
        return Word("manner" if is_adverb and cursor.token.tag != "補助記号-読点" else "and")

    def _read_piled_particles(self) -> None:
        """As in には, からの, にだけ and 誰もが."""
        cursor, phrase, link = self.cursor, self.phrase, self.phrase.link
        while match := cursor.match("after noun"):
            kind, name, end = match
            if not cursor.token.tag.startswith("助詞") and cursor.at(end).text != "も":
                return
            if kind in _MARKERS:
                phrase.marker = _MARKERS[kind]
            elif kind == "genitive" and link.kind != "genitive":
                link.name = name if link.kind == "also" else link.name + name
                link.kind = "content" if phrase.is_predicate else kind
            elif kind in _FOCUS_KINDS and not phrase.is_predicate:
                phrase.focus.append(Word(kind, name))
            elif name in ("が", "を") and link.kind in (
                "also",
                "with",
                "and",
                "or",
                "postposition",
            ):
                link.kind, link.name = kind, name
            elif kind not in ("silent", *_FOCUS_KINDS) and name not in _AFTER_ADVERB:
                return
            self._add_silent(end)

    def _read_punctuation(self, is_final: bool = False) -> bool:
        """Before the link, only what a particle still follows. Returns whether a token is left."""
        cursor, phrase = self.cursor, self.phrase
        while tags.is_punctuation(token := cursor.token):
            following = next(
                (t for t in cursor.tokens[cursor.position :] if not tags.is_punctuation(t)), END
            )
            if token.tag == "補助記号-括弧開" and following is not END:
                break
            is_comma, is_end = token.tag == "補助記号-読点", token.text in tags.SENTENCE_ENDS
            goes_on = following.tag.startswith("助詞") and following.text not in ("が", "で")
            if (is_comma or is_end) and not (is_final or goes_on):
                break
            if token.text in ("?", "？") and not phrase.has("attitude"):
                if phrase.is_nominal and phrase.link.kind == "bare":
                    phrase.is_predicate, phrase.link.kind = True, "plain"
                if phrase.is_predicate:
                    phrase.suffixes.append(Word("attitude", "〜か"))
            phrase.has_comma |= is_comma and is_final
            phrase.ends_sentence |= is_end and is_final
            self._add_silent()
        return cursor.token is not END

    def _add_silent(self, end: int | None = None) -> None:
        last = next(word for word in reversed(self.phrase.words()) if word.text)
        last.text += self.cursor.take(end)
