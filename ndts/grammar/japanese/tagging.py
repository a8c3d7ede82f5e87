"""GiNZA's tokens, with a guess at which nouns name people, animals or organisations.

Who can act decides many attachments, and no list has every such noun. The guess is a ridge
regression on GiNZA's own word vectors, fitted to the model-written examples below.
"""

from collections.abc import Sequence
from functools import cache, lru_cache
from typing import Any

from ndts.grammar import analysis
from ndts.grammar.analysis import Token, load_pipeline
from ndts.grammar.japanese.morphology import AGENT

PIPELINE = "ja_ginza"
_RIDGE, _THRESHOLD = 0.5, 0.45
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
    return [list(map(_with_guess, tokens)) for tokens in analysis.analyse(sentences, PIPELINE)]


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


def _direction(word: str) -> Any:
    vector = load_pipeline(PIPELINE).vocab.get_vector(word)
    return vector / ((vector @ vector) ** 0.5 or 1.0)
