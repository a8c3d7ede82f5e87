# What a pronoun agrees with. Its own predicate, as in @((x:entity) × he(x)), is seldom provable.
#
# A pronoun stands for a `male`, a `female`, a `thing` or `any` individual. A `reflexive` takes the
# subject of its own clause, which the others avoid.
pronouns:
  male: he 彼
  female: she 彼女
  thing: it this that それ これ あれ そこ
  any: they 彼ら 彼等 彼女ら 彼女たち それら これら そいつ
  reflexive: self each_other 自分 自身 自分自身

subjects: subj が
# The last argument of these is a word or a number, and nothing to refer to.
labels: nn at_least at_most more_than exactly about nearly up_to degree_of manner ＃数
# The last argument of these is more often a place than a person.
places: in at on near into across through throughout inside outside で へ

nouns:
  male: >-
    man boy guy gentleman male father dad son brother husband uncle nephew grandfather king prince
    actor waiter groom monk businessman policeman chairman lad
    john james bill william robert michael david richard thomas peter paul george tom bob mark
    太郎 次郎 一郎 三郎 健 ジョン ビル
    男 男性 男子 少年 男の子 紳士 父 父親 息子 兄 弟 夫 叔父 伯父 祖父 王 王子 青年
  female: >-
    woman girl lady female mother mom daughter sister wife aunt niece grandmother queen princess
    actress waitress bride nun businesswoman policewoman
    mary sue susan jane ann anna elizabeth sarah helen emma alice linda lisa laura
    花子 陽子 恵子 メアリー スー
    女 女性 女子 少女 女の子 婦人 母 母親 娘 姉 妹 妻 叔母 伯母 祖母 女王 王女
  person: >-
    person people human child kid baby toddler adult teenager friend student teacher professor doctor
    nurse lawyer farmer worker player driver rider manager customer client employee owner author
    人 人間 人々 者 子供 子ども 子 赤ちゃん 大人 友人 友達 学生 生徒 先生 教授 医者 弁護士 農夫 選手 客 社員
