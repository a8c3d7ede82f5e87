# Number, focus, presupposition, anaphora and ellipsis; docs/anaphora.md describes them.
# `anaphors.py` chooses these templates. A constant in Latin letters with a capital is no word's.
templates:
  plural: {category: N\N, meaning: λN.λx.N(x) × Plural(x)}
  plural-name: {category: QP\QP, meaning: λQ.λP.Q(λx.Plural(x) × P(x))}
  one-of: {category: N\N, meaning: 'λN.λx.N(x) × OneOf(x,WORD)'}
  possessor: {category: N/N, meaning: 'λN.λx.N(x) × の(x,WORD)'}
  additive: {category: QP\QP, meaning: λQ.λP.Q(λx.Also(x) × P(x))}
  both: {category: 'N[every]/N', meaning: 'λN.λx.N(x) × OneOf(x,WORD)'}
  # 太郎以外は
  all-but: {category: 'QP[が]\QP', meaning: λQ.EVERY(λx.WORD(x) × ¬Q(λy.x = y))}
  # The の of 来たのは太郎だ
  cleft: {category: N, meaning: λx.Cleft(x)}
  group: {category: '(QP[modifier]/QP)\QP', meaning: 'λQ.λR.λP.(g:entity) × Q(λx.member(x,g)) × R(λy.member(y,g)) × P(g)'}
  # The だ of 花子もだ and 花子は列車でだ stands for the rest of the clause before.
  stripping: {category: S\QP, meaning: 'λQ.λk.Q(λx.(e:event) × Gap(e) × WORD(e,x) × k(e))'}
  stripping.subject:
    category: (S\NP[が])\QP
    meaning: λQ.λy.λk.Q(λx.(e:event) × Gap(e) × が(e,y) × WORD(e,x) × k(e))

words:
  content:
    〜という: なんていう などという

classes:
  plural suffixes: たち 達 ら ども
  names that are nouns: ビル 誠 健 翔
  demonstrative sides: この/Near あの/Far
  done to buildings: 建てる 建つ 入る 出る 買う 売る 所有する 壊す 登る 住む 見上げる 設計する 建設する 借りる 高い ある
  done by people: 行く 来る 帰る 話す 話しかける 言う 思う 会う 知る 分かる 働く 走る 歩く 歌う 笑う 泣く 寝る
  # These are done to several things together: 赤と青を混ぜる.
  combining verb: 混ぜる まぜる 混合する 比べる 比較する 結ぶ つなぐ 繋ぐ 区別する 組み合わせる 合わせる 足す 取り違える 混同する
  # Each with the particle of the parts.
  composing verb: なる/から 成る/から 構成する/から 構成する/で できる/から できる/で 成り立つ/から
  both nouns: 両方 双方 両者
  belittling particles: なんて なんか なんぞ など
  # These are said of two together, as are verbs in 合う, unless と or に names the other party.
  collective predicates: >-
    夫婦 兄弟 姉妹 親子 双子 恋人 恋人同士 友達 友人 親友 同僚 同級生 仲間 ライバル いとこ 知り合い 親戚 カップル
    結婚する 離婚する 婚約する 会う 出会う 再会する 別れる 付き合う 喧嘩する けんかする 仲直りする 握手する 衝突する ぶつかる
    合併する 戦う 争う 競争する 対戦する 協力する 議論する 相談する 会話する 似る 異なる 違う 一致する 同じな 等しい
    集まる 集合する
  # What a clause with の may be said to be. That is no cleft.
  predicates of clauses: >-
    本当 事実 真実 嘘 うそ 誤り 間違い 偽り 当然 当たり前 確か 偶然 常識 問題 義務 仕事 趣味 夢 習慣 犯罪 違法 無理 初めて
    久しぶり ため せい おかげ こと はず 技 苦手 得意 禁止

  # For the theory
  pro-verb word: Gap そうな
  copular pro-verb: そうな
  verb of coming to be: できる 生まれる 現れる 届く 見つかる 完成する
  part noun: >-
    エンジン タイヤ ブレーキ ハンドル 座席 屋根 ドア 扉 窓 壁 床 天井 台所 玄関 入口 蓋 ふた 表紙 題名 タイトル 著者 作者 結末
    画面 電池 鍵 値段 持ち主 運転手 船長 社長 会長 枝 幹 根 尻尾 しっぽ 羽 袖 襟 表面
  clausal pro-form: Gap
  pro-noun word: 〜の
  # A verb has slots for these, so their place in a type is not their place in the text.
  slot role: が を
  auxiliary operator: 〜か 〜つもりだ 〜たい 〜だろう 〜べきだ
  question operator: 〜か
  transparent operator: 〜か 〜かもしれない
  question adverb: 〜なぜ 〜どうして 〜何故 〜なんで 〜いつ 〜どう 〜どのように
  question noun: 誰/人 だれ/人 どなた/人 何/ なに/ どこ/ どれ/ どちら/ どの/ どんな/
  # With one of these a question may expect the answer `nobody`.
  rhetorical operator: 〜だろう 〜う 〜よう 〜もの 〜ものか 〜できる
  responsive verb: 知る 分かる わかる 覚える 忘れる 思い出す 気づく 気付く 突き止める 理解する 教える 明かす
  saying verb: 言う
  asking verb: 尋ねる 聞く 訊く 問う 質問する
  among noun: うち 内
  dummy noun: こと
  emotion verb: 愛する 好きな 嫌いな 嫌う 憎む 恨む 尊敬する 心配する 大好きな 慕う
  topic role: は
  causer role: ＃使役者
  female word: 女性 女
  male word: 男性 男
  scalar particle: 〜さえ
  besides role: の他に のほかに のほか
  reciprocal word: お互い 互い おたがい
  plural pronoun: 彼ら 彼等 彼女ら 彼女たち それら これら
  singular pronoun: 彼 彼女 それ
  long-distance reflexive: 自分
  floating universal: すべて 全て 全部 みな 皆 みんな
  emphatic possessive: 自分自身 自身
  plural verb: 集まる 集合する
  mutual verb ending: 合う
  not mutual verb: 間に合う 似合う 見合う
  partner role: と に
  reciprocal verb: >-
    結婚する/と 離婚する/と 婚約する/と 会う/と 出会う/と 再会する/と 別れる/と 付き合う/と 喧嘩する/と けんかする/と
    仲直りする/と 握手する/と 衝突する/と ぶつかる/と 合併する/と 戦う/と 争う/と 競争する/と 対戦する/と 協力する/と
    議論する/と 相談する/と 会話する/と 似る/と 異なる/と 違う/と 一致する/と 同じな/と 等しい/と
  symmetric verb: >-
    結婚する 離婚する 婚約する 会う 出会う 再会する 別れる 付き合う 喧嘩する 仲直りする 握手する 衝突する 合併する 対戦する
    会話する 似る 異なる 違う 一致する 同じな 等しい
  reciprocal noun: 友達/の 友人/の 親友/の 恋人/の 同僚/の 同級生/の 仲間/の ライバル/の いとこ/の 知り合い/の 親戚/の
  collective word: 夫婦 兄弟 姉妹 親子 双子 カップル 恋人同士
  time word: 昨日 今日 明日 今朝 昨夜 今夜 先週 今週 来週 先月 今月 来月 去年 昨年 今年 来年
  # An omitted argument with one of these roles may be that of the clause before.
  dropped role: が を
  # A regular expression. What a passive leaves out is not the topic.
  passive pattern: '[かがさたなばまらわ]れ[たるてなま]'

definitions:
  人々: λx.人(x) × Plural(x)
  木々: λx.木(x) × Plural(x)
  山々: λx.山(x) × Plural(x)
  家々: λx.家(x) × Plural(x)
  国々: λx.国(x) × Plural(x)
  花々: λx.花(x) × Plural(x)
  島々: λx.島(x) × Plural(x)

paraphrases:
  possession: (x:entity) → (y:entity) → N(x) → gives(の(x,y), (e:event) × 持つ(e) × を(e,x) × が(e,y))
  # 雨まで降った is that even rain fell.
  even-subject: (e:event) → (x:entity) → V(e) → N(x) → ¬MOTION_VERB(e) → gives(まで(e,x), が(e,x))
  even-object: (e:event) → (x:entity) → V(e) → N(x) → ¬MOTION_VERB(e) → gives(まで(e,x), を(e,x))

axioms:
  suspecting-is-thinking: (e:event) → (A:type) → 疑う(e) → 〜と(e,A) → 思う(e)
