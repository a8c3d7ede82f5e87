"""GiNZA's tokens, with guesses at which nouns can act and which are alike.

Who can act decides many attachments, and no list has every such noun. The guess is a ridge
regression on GiNZA's own word vectors, fitted to the model-written examples below.
"""

from collections.abc import Sequence
from functools import cache, lru_cache
from typing import Any

from ndts.grammar import analysis
from ndts.grammar.analysis import Token, load_pipeline
from ndts.grammar.japanese.morphology import AGENT, SIMILAR, is_nominal

PIPELINE = "ja_ginza"
_RIDGE, _THRESHOLD = 0.5, 0.45
_JOINING = ("補助記号-読点", "補助記号-括弧", "補助記号-一般", "接続詞", "助詞-副助詞")
_PARTICLES, _REACH = ("と", "も"), 32
_AGENTS = """
男性 女性 少年 少女 老人 若者 子供 学生 医者 教師 看護師 警官 兵士 選手 歌手 社長 店員 客 友人
母親 泥棒 ドライバー ダンサー パイロット 農民 大工 住民 観光客 王 僧侶 シェフ 花嫁 幼児 恋人 両親
ボス 被告 英雄 ランナー スキーヤー コーチ 秘書 赤ん坊 犬 猫 馬 牛 兎 猿 熊 狐 栗鼠 蛙 鳥 烏
ライオン 象 蛇 鹿 亀 羊 鼠 虎 狼 鯨 蝶 鷲 政府 会社 警察 チーム 軍隊 委員会 企業 議会 楽団
"""
_THINGS = """
机 椅子 本 車 ギター ボール 服 帽子 パン 肉 野菜 水 酒 石 木 花 家 部屋 公園 道 海 山 都市 学校 店
手 顔 髪 足 機械 コンピューター ナイフ 箱 写真 手紙 金 問題 理由 計画 時間 音楽 戦争 仕事 試合
法律 病気 雨 言葉 心 性格 人生 歴史 地域 技術 結婚 生活 色 料理 玩具 バイク 芝生 国 制度 事件
サッカー 教育 餌 綱 檻 監獄 研究室 タクシー 権利 権威 忠誠 主義 助け 叫び 尾 陣地 株 前例 作戦
農業 名前 出身 基金 籠 藪
"""


def analyse(sentences: Sequence[str]) -> list[list[Token]]:
    analysed = analysis.analyse(sentences, PIPELINE)
    return [_with_similarities(list(map(_with_guess, tokens))) for tokens in analysed]


def _with_similarities(tokens: list[Token]) -> list[Token]:
    """For each noun that may end a conjunct, how like it the next nouns are."""
    for index, token in enumerate(tokens[:-2]):
        following = tokens[index + 1]
        is_joined = following.tag.startswith(_JOINING) or following.text in _PARTICLES
        if is_joined and is_nominal(token):
            own, end = _noun_direction(tokens, index), min(index + _REACH, len(tokens))
            found = [
                (SIMILAR, tokens[at].norm, round(float(own @ _noun_direction(tokens, at)), 2))
                for at in range(index + 2, end)
                if is_nominal(tokens[at])
            ]
            tokens[index] = token._replace(readings=(*token.readings, *found))
    return tokens


def _noun_direction(tokens: Sequence[Token], index: int) -> Any:
    """A morpheme of one character says little without the one before it."""
    own = _direction(tokens[index].norm)
    if len(tokens[index].text) > 1 or not index or not is_nominal(tokens[index - 1]):
        return own
    both = own + _direction(tokens[index - 1].norm)
    return both / ((both @ both) ** 0.5 or 1.0)


def _with_guess(token: Token) -> Token:
    if token.tag == "名詞-普通名詞-一般" and _is_agent(token.norm):
        return token._replace(readings=((AGENT, token.lemma, 0.0),))
    return token


@lru_cache(maxsize=50_000)
def _is_agent(word: str) -> bool:
    return bool(_direction(word) @ _weights() > _THRESHOLD)


@cache
def _weights() -> Any:
    import numpy as np

    agents, things = _AGENTS.split(), _THINGS.split()
    examples = np.array([_direction(word) for word in agents + things])
    labels = np.array([1.0] * len(agents) + [-1.0] * len(things))
    kernel = examples @ examples.T + _RIDGE * np.eye(len(labels))
    return examples.T @ np.linalg.solve(kernel, labels)


@lru_cache(maxsize=20_000)
def _direction(word: str) -> Any:
    vector = load_pipeline(PIPELINE).vocab.get_vector(word)
    return vector / ((vector @ vector) ** 0.5 or 1.0)
