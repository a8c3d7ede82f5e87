# The Japanese lexicon. docs/grammar.md explains how to edit it.
#
# A template is a CCG category and a λ-term of that category's type:
#   S     (event → type) → type     a clause; k is what modifiers say of its event
#   N     entity → type
#   NP    entity                    an argument slot
#   QP    (entity → type) → type    a noun phrase
#   CONJ  type → type → type
# WORD stands for the word. Names that start with ＃ are relations that no word spells, and those
# that start with 〜 take a clause.
format: 1

templates:
  # Nouns and their modifiers
  noun:
    category: N
    meaning: λx.WORD(x)
  anything:
    category: N
    meaning: λx.⊤
  noun modifier:
    category: N/N
    meaning: λN.λx.N(x) × WORD(x)
  noun suffix:
    category: QP\QP
    meaning: λQ.λP.Q(λx.WORD(x) × P(x))
  count:
    category: N/N
    meaning: λN.λx.N(x) × ＃数(x,WORD)
  floating count:
    category: QP\QP
    meaning: λQ.λP.Q(λx.＃数(x,WORD) × P(x))
  genitive:
    category: (N/N)\QP
    meaning: λQ.λN.λx.N(x) × Q(λy.WORD(x,y))
  apposition:
    category: (N/N)\QP
    meaning: λQ.λN.λx.N(x) × Q(λy.x = y)
  relative clause:
    category: (N/N)\(S\NP[WORD])
    meaning: λV.λN.λx.N(x) × V(x)(λe.⊤)
  gapless clause:
    category: (N/N)\S
    meaning: λS.λN.λx.N(x) × S(λe.＃関連(e,x))
  content clause:
    category: (N/N)\S
    meaning: λS.λN.λx.N(x) × WORD(x,S(λe.⊤))

  # Noun phrases
  name:
    category: QP
    meaning: λP.P(WORD)
  pronoun:
    category: QP
    meaning: λP.P(π1(@((x:entity) × WORD(x))))
  some:
    category: QP/N
    meaning: λN.λP.(x:entity) × N(x) × P(x)
  every:
    category: QP/N
    meaning: λN.λP.(x:entity) → N(x) → P(x)
  definite:
    category: QP/N
    meaning: λN.λP.P(π1(@((x:entity) × N(x))))
  determiner after modifier:
    category: ((QP\(N/N))/N)\(QP/N)
    meaning: λD.λN.λM.D(M(N))
  # The weaker of two determiners, as その in そのすべての本.
  second determiner:
    category: N/N
    meaning: λN.N
  nonrestrictive:
    category: (QP/QP)\(N/N)
    meaning: λM.λQ.λP.Q(λx.M(λy.⊤)(x) × P(x))
  only:
    category: QP\QP
    meaning: λQ.λP.Q(P) × ((y:entity) → P(y) → Q(λx.x = y))
  # Says nothing itself: みな after a noun that it has made universal, or a bare しかし.
  absorbed:
    category: S/S
    meaning: λS.S

  absorbed after noun:
    category: QP\QP
    meaning: λQ.Q

  # Case
  case:
    category: QP[WORD]\QP
    meaning: λQ.Q
  postposition:
    category: (S/S)\QP
    meaning: λQ.λS.λk.Q(λx.S(λe.WORD(e,x) × k(e)))

  # Predicates. A case frame is one `argument` for each of が, を and に.
  predicate:
    category: S
    meaning: λk.(e:event) × WORD(e) × k(e)
  argument:
    category: (S\NP[WORD])\S
    meaning: λS.λx.λk.S(λe.WORD(e,x) × k(e))
  copula:
    category: (S\NP[が])\N
    meaning: λN.λx.λk.N(x)
  copula with state:
    category: (S\NP[が])\N
    meaning: λN.λx.λk.N(x) × (e:event) × だ(e) × が(e,x) × k(e)
  identity:
    category: N\QP
    meaning: λQ.λx.Q(λy.x = y)
  omitted subject:
    category: S\(S\NP[が])
    meaning: λV.λk.(x:entity) × V(x)(k)
  fragment:
    category: S\QP
    meaning: λQ.λk.Q(λx.⊤)
  definite fragment:
    category: S\QP
    meaning: λQ.λk.Q(λx.(y:entity) × y = x)
  adverb:
    category: S/S
    meaning: λS.λk.S(λe.WORD(e) × k(e))
  modal adverb:
    category: S/S
    meaning: λS.λk.WORD(S(k))

  # Auxiliaries
  negation:
    category: S\S
    meaning: λS.λk.¬S(k)
  aspect:
    category: S\S
    meaning: λS.λk.S(λe.WORD(e) × k(e))
  modal:
    category: S\S
    meaning: λS.λk.WORD(S(k))
  passive:
    category: (S\NP[が])\(S\NP[WORD])
    meaning: λV.V
  causative:
    category: (S\NP[が])\S
    meaning: λS.λx.λk.S(λe.＃使役者(e,x) × k(e))
  # Says nothing itself: a passive or causative whose subject is omitted, a stranded particle.
  silent:
    category: S\S
    meaning: λS.S

  about the subject:
    category: (S\NP[が])\S
    meaning: λS.λx.λk.S(λe.は(e,x) × k(e))

  # Links between clauses, and between noun phrases
  and:
    category: CONJ
    meaning: λA.λB.A × B
  or:
    category: CONJ
    meaning: λA.λB.A + B
  conditional:
    category: (S/S)\S
    meaning: λA.λB.λk.A(λe.⊤) → B(k)
  subordinator:
    category: (S/S)\S
    meaning: λA.λB.λk.A(λd.B(λe.WORD(e,d) × k(e)))
  # For a clause whose event is hidden under a negation, a modal or a quantifier.
  subordinator of a proposition:
    category: (S/S)\S
    meaning: λA.λB.λk.A(λd.⊤) × B(λe.WORD(e,A(λd.⊤)) × k(e))
  complement:
    category: (S/S)\S
    meaning: λA.λB.λk.B(λe.WORD(e,A(λd.⊤)) × k(e))

# Function words, by where they stand and what they do. The longest match wins, and an expression's
# last morpheme may be inflected. Expressions under one name share that constant.
words:
  at start:
    every: >-
      すべての 全ての 総ての あらゆる ありとあらゆる 各 全部の 全員の それぞれの 個々の 各々の 一切の
      一人一人の 一人ひとりの
    definite: この その あの これらの それらの あれらの そのような このような あのような そんな こんな あんな
    any: どの どんな いかなる どのような どちらの 何の なんの いずれの 何らの どういう
    count:
      多数: 多くの たくさんの 沢山の 多数の 数多くの 大勢の
      少数: 少数の 少しの わずかの
      複数: >-
        いくつかの 幾つかの 何人かの 複数の 数人の 何匹かの 何本かの 何頭かの 何名かの 何羽かの 何個かの 何枚かの
        何台かの 何片かの 何切れかの 何冊かの 何件かの 何軒かの 何隻かの 何機かの 何着かの 何通かの
      いくらか: いくらかの 幾らかの
      大半: ほとんどの 殆どの 大部分の 大半の 大多数の たいていの 大抵の
    some: 何らかの とある
    adverb: >-
      いつも いつでも 常に 実に 何とか なんとか ときに 時に 時には ときには 時々 本当に 実際に 一緒に いっしょに
      すぐに 直ちに 即座に 徐々に 次第に 一度に 絶対に 特に 共に ともに 互いに お互いに 同時に 一気に 一斉に
      どうか どうぞ どうして どうしても どのように どれくらい どのくらい どれだけ どれほど いかに なぜ 何故 何度も
      何度か 何回も いつか いつまでも このように そのように こんなに そんなに あまりに あまりにも 少しずつ 少しも
      少なくとも 必ずしも やむを得ず 初めて はじめて 極めて きわめて 一般に 実は 更に さらに 前もって 思わず
      絶えず 相変わらず 何ら 一度も 二度と もう一度 これ以上 それほど より 自分で 一人で ひとりで 思い切って
      長い間 長いあいだ なんとなく 何となく 今にも 運よく 運良く 急いで その後 どういうわけか 今や いくらか もう少しで 主に 単に 現に 既に
      多くても 多くとも 少なくても 最大でも 最高でも 最低でも
    indeterminate:
      人: 誰 だれ どなた
      場所: どこ 何処
      物: 何 なに どれ どちら
    absorbed: >-
      そして しかし だが それから それで そこで だから ですから したがって 従って すなわち つまり
      しかも さて ところが けれども それでも それゆえ それ故 そうすれば すると および 及び かつ 且つ
      そのため そうしたら もし もしも たとえ または あるいは なんて

  after noun:
    silent: たち 達 ら ども さん 氏 君 くん ちゃん 様 など 等 なんて やら だって ずつ 自身
    case: が を に
    topic: は とは というのは って
    also: も さえ すら こそ
    genitive: の
    all: >-
      すべて 全て 全部 全員 みんな のすべて の全て の全部 の全員 のそれぞれ の各々 の一人一人 の一人ひとり の誰も
    only: だけ のみ ばかり
    only with negation: しか
    approximation: くらい ぐらい
    postposition: >-
      で へ から まで までに より よりも ほど とともに と共に と一緒に なしで なしに 抜きで について
      にとって にとっては に対して に対し にたいして に関して に関し において に於いて にて につれて
      に従って に従い にしたがって に沿って に応じて に基づいて に基づき にわたって にわたり
      に向かって に向けて にかけて にもかかわらず にも関わらず にも拘らず によると によれば
      を通して を通じて をめぐって をもって として としては のように みたいに のごとく のために
      のせいで のおかげで ゆえに 以来 越しに に加えて と同じくらい と同じように
      と同様に なしでは なしには に比べて と比べて の代わりに のかわりに を除いて に反して とは違って にしては の割には の割に のわりには
    agent: によって により に依って
    adnominal: >-
      のような みたいな のための に対する に関する における による にわたる に基づく をめぐる
      なしの といった
    apposition: という っていう
    with: と
    and: や および 及び かつ ならびに 並びに とか そして
    or: か または 又は あるいは 或いは もしくは ないし

  # A noun before one of these is a predicate.
  copula:
    copula: >-
      だ です である でない ではない でもない じゃない ではある でもある らしい かもしれない
      かもしれる かも知れない かも に違いない にちがいない のようだ のようです のようである みたいだ
      みたいです にすぎない に過ぎない でございます であり でいる

  after predicate:
    silent: >-
      た だ ます です である ではある でもある でございます ている でいる てる でる てある ておる
      でおる ていらっしゃる てはいる のだ んだ のです んです のである のであり よ ね わ ぞ さ な
      なあ かな はある もある はする もする なる たる たり だり たりする だりする
    negation: >-
      ない 無い ぬ ず ん てない はない もない でない ではない でもない じゃない
      はしない もしない ことはない ことがない こともない ことなく なくなる てはいない てもいない
    # Negation of the whole clause, its subject included.
    denial: のではない わけではない わけでもない 訳ではない とは限らない とはかぎらない のではありません わけではありません
    passive: れる られる
    causative: せる させる しめる
    aspect:
      〜てしまう: てしまう でしまう ちゃう
      〜ておく: ておく でおく
      〜てくる: てくる でくる て来る で来る
      〜ていく: ていく でいく て行く で行く てゆく
      〜てみる: てみる でみる てみせる
      〜てくれる: てくれる でくれる
      〜てあげる: てあげる であげる てやる でやる
      〜始める: 始める はじめる
      〜続ける: 続ける つづける
      〜終える: 終える 終わる
      〜すぎる: すぎる 過ぎる
      〜がる: がる
      〜合う: 合う あう
      〜ようになる: ようになる
      〜ことがある: ことがある こともある
      〜ばかり: ばかり だけ のみ
    # The subject stands outside these.
    modal:
      〜たい: たい たがる
      〜できる: >-
        ことができる ことが出来る ことのできる ことはできる こともできる できる 出来る 得る うる える
      〜ねばならない: >-
        なければならない なければなりません なくてはならない なくてはいけない なければいけない
        ねばならない ねばならぬ なければならぬ なくてはなりません なければいけません ざるを得ない
        ざるをえない なくちゃ しかない ざるを得なくなる
      〜べきだ: べし べき
      〜てはならない: てはならない てはいけない ではならない ではいけない てはいけません てはなりません
      〜てもよい: てもよい てもいい ても良い でもよい でもいい てよい ていい
      〜てください: てください でください て下さい で下さい なさい てくださる ください 下さい なさる
      〜てほしい: てほしい て欲しい でほしい で欲しい
      〜てもらう: てもらう でもらう ていただく でいただく て頂く
      〜やすい: やすい 易い がち
      〜にくい: にくい 難い がたい づらい かねる
      〜そうだ: そう
      〜ようとする: とする としている
      〜ようにする: ようにする ことにする
      〜つもりだ: つもり
      〜う: ましょう
      〜まい: まい
      〜つつある: つつある
    # These take the whole clause.
    attitude:
      〜だろう: だろう でしょう であろう のだろう のでしょう
      〜かもしれない: かもしれない かも知れない かもしれません かも
      〜に違いない: に違いない にちがいない はず
      〜らしい: らしい
      〜ようだ: ようだ ようです ようである のようだ のようです のようである みたいだ みたいです かのようだ
      〜にすぎない: にすぎない に過ぎない
      〜ことになる: ことになる
      〜ところだ: ところだ ところです ところである
      〜からだ: からだ からである からです ためだ ためである
      〜か: か のか かどうか か否か かしら かい
    and: て で し が けれど けれども けど だけでなく だけではなく のみならず ばかりでなく ものの
    and not: ないで ずに ずして ことなしに
    or: または あるいは もしくは
    conditional: ば たら だら なら ならば たならば のなら のならば 場合 場合に 場合は 場合には 限り かぎり
    subordinator:
      〜ながら: ながら つつ まま ままで ままに
      〜ので: ので から
      〜のに: のに にもかかわらず にも関わらず にも拘らず
      〜てから: てから でから て以来 で以来
      〜につれて: につれて につれ に従って にしたがって
      〜とき: とき 時 ときに 時に 際に やいなや や否や とすぐに 途端 とたん
      〜あいだ: 間 間に あいだ あいだに うちに
      〜あと: 後 後に 後で あと あとで あとに のち
    complement:
      〜と: と って
      〜ても: ても でも としても とも にしても
      〜ように: ように よう かのように かのよう みたいに
      〜ために: ために ため 為に 為 べく
      〜まえ: 前に まえに
      〜まで: まで までに
      〜ほど: ほど 程 ほどに くらい ぐらい くらいに
      〜より: より よりも
      〜には: には
    content:
      〜という: という っていう との といった
      〜ような: ような かのような みたいな
      〜ための: ための 為の

classes:
  # Constants, since the speaker and the hearer need no antecedent.
  indexical: 私 わたし わたくし 僕 ぼく 俺 あなた 貴方 君 きみ お前 おまえ 我々 われわれ 我 私たち 私達 あたし
  anaphor: 自分 自身 自分自身 彼ら 彼等 彼女ら 彼女たち それら これら
  time: 今日 昨日 明日 今 今朝 今夜 今晩 昨夜 昨晩 今年 去年 昨年 来年 今週 先週 来週 今月 先月 来月 現在 最近 当時 朝 昼 夜 夕方 午前 午後 春 夏 秋 冬 週末 今回 今度 昔 普段 通常 毎日 毎朝 最初 最後 実際 本来 一般 後 とき 時 間 頃
  # These count things, and are no things themselves.
  classifier: 人 名 匹 頭 羽 個 つ 本 枚 台 冊 件 軒 隻 機 着 足 通 体 輪 粒 脚 丁 艘
  quantity: たくさん 沢山 多数 大勢 数人 何人 いくつ 幾つ 何匹 何本 何頭
  universal: すべて 全て 全部 全員 みな 皆 みんな
  universal of people: 全員 みな 皆 みんな
  # These mean `each` after a topic.
  distributive: それぞれ 各々 一人一人 一人ひとり
  modal adverb: おそらく 恐らく たぶん 多分 きっと どうやら もしかすると ほとんど 殆ど めったに 滅多に あまり 必ずしも
  degree adverb: とても ほとんど かなり より 最も もっとも もっと あまりに あまりにも 極めて きわめて 大変 やや ごく ずっと
  # Before another adjective these strengthen it, and are not coordinated with it.
  intensifier: すごい 凄い ひどい 酷い 著しい おそろしい 恐ろしい ものすごい 限りない えらい 素晴らしい すばらしい よい 良い
  # These take a subject with の, as in 背の高い人.
  adjective of degree: >-
    多い 少ない 高い 低い 長い 短い 強い 弱い 良い いい よい 悪い 深い 浅い 濃い 薄い 厚い 大きい 広い 狭い 細かい
    粗い 速い 早い 遅い 太い 細い 重い 軽い
  relational adjective: 同じな 同様な 等しい 親しい 近い 無関係な 対等な 同等な 同一な 好きな 嫌いな 欲しい
  # With these a number makes a date, an age or a rank, and counts nothing.
  ordinal unit: 年 年代 月 日 時 世紀 歳 才 位 番 号 階 等 級 世 次 期
  # A clause before these says what they are about, and is not claimed to be true.
  content noun: >-
    こと 事 の ため 為 よう はず つもり 必要 可能性 恐れ おそれ 能力 力 権利 義務 責任 計画 予定 試み 努力
    意図 意志 意思 目的 決定 決心 決意 約束 提案 申し出 命令 要求 許可 機会 チャンス 方法 手段 傾向 習慣 考え
    希望 望み 願望 欲求 夢 噂 うわさ 見込み 準備 用意 勇気 余裕 余地 価値 資格 自由 ふり 気 場合 危険 前
    性質 才能 技術 衝動 方針 意欲 理由 必要性 用 ほう 契約 主張 信念 見解 疑い 証拠
  # Whoever has one of these is the subject of the clause before it.
  controlled noun: 権利 義務 責任 能力 資格 計画 予定 意図 意志 決心 決意 習慣 勇気 才能
  # A clause before these tells their circumstances, and leaves no gap for them.
  circumstance noun: >-
    とき 時 際 間 あいだ 後 あと 頃 ころ 瞬間 日 年 時間 時期 時代 期間 ところ 所 場所 音 匂い におい 様子 姿
    状態 まま 結果 原因 せい おかげ 途中 最中 度 たび 程度 仕方 方 経験 事実 過程 行為 仕事 作業 感じ 上 うえ 通り 時点 段階 お金 金 ひま 暇
  # Endings of nouns for those who act.
  agent ending: >-
    人 者 員 家 手 師 士 官 長 生 民 客 王 主 婦 夫 妻 母 父 親 子 児 女 男 性別 男性 女性 少年 青年 子供 子ども
    坊 ちゃん 兄 姉 弟 妹 娘 息子 孫 友 友達 仲間 敵 兵 軍 隊 団 党 会 社 局 政府 警察 医 優 徒 犯 族 衆 係 屋
    たち 犬 猫 馬 牛 羊 豚 鳥 猿 熊 虎 象 魚 虫 蛇 蜂 蚊 動物 イヌ ネコ サル ライオン チーム グループ 神 誰
    大統領 教授 上司 部下 泥棒 乗り 坊や 人々 親類 親戚 同僚 恋人 同士 カップル ジャー サー ーマン ガール ボーイ 牧師 自分 ヤー ダー カー ナー スト 皆 みんな
  not an agent: >-
    家 手 両手 片手 右手 左手 帽子 椅子 菓子 お菓子 電子 原子 分子 粒子 種子 様子 調子 遺伝子 人生 芝生 機会 社会 部屋
    小屋 爆弾 リスト テスト コスト カレンダー パウダー コーナー スピーカー ポスト 精神 身長 波長 器官 民主 気象 印象
    対象 現象
  # Their passives take a thing as agent with に.
  acted on by things: >-
    覆う 包む 囲む 取り囲む 襲う 満たす 苦しめる 悩ます 打つ 照らす 吹く 挟む 支配する 圧倒する 影響する
    驚かす 魅了する 駆る 恵む 濡らす 隠す 守る 支える 阻む 妨げる 遮る 侵す 冒す ひく 轢く 刺す 噛む
  # に marks a goal or a recipient even in their passives.
  ditransitive: >-
    与える 渡す 送る 贈る 授ける 配る 支払う 払う 売る 貸す 返す 伝える 知らせる 届ける 割り当てる 提供する
    授与する 捧げる 課す 見せる 示す 紹介する 任命する 選ぶ
  # Under a negation their subject is denied to exist.
  existential: ある いる おる 居る 有る 存在する ござる
  # An adverbial adjective tells the result of these, not their manner.
  becoming: なる 成る
  making: する
  # After any other verb, a present-tense clause with と is a condition.
  quoting: >-
    言う いう 云う 思う 考える 感じる 感ずる 信じる 信ずる 聞く 話す 語る 述べる 答える 伝える 告げる 書く 知る わかる 分かる
    叫ぶ 尋ねる 頼む 誓う 認める 見る 見える みなす 見なす 決める 示す 教える 疑う 願う 祈る 悟る 気づく 気付く
    呼ぶ 限る 思える 言える 脅す 訴える 報じる 記す 説く ささやく つぶやく 言い張る 思い込む なる 望む
    確かめる 調べる 問う 迷う 覚える 忘れる 思い出す 悩む 選ぶ
  # Verbs that take no object. Verbs in -aru that have a partner in -eru are mostly such.
  intransitive: >-
    ある いる おる なる 行く 来る くる いく 帰る 戻る 出る 入る 走る 歩く 泳ぐ 飛ぶ 跳ぶ 跳ねる 立つ 座る 寝る 眠る
    起きる 起こる 住む 暮らす 生きる 死ぬ 生まれる 育つ 働く 遊ぶ 休む 泣く 笑う 微笑む 鳴く 吠える 鳴る 響く 光る
    輝く 咲く 散る 枯れる 生える 降る 吹く 晴れる 曇る 流れる 落ちる 倒れる 転ぶ 壊れる 割れる 折れる 切れる 破れる
    消える 現れる 見える 聞こえる 燃える 焼ける 溶ける 凍る 乾く 濡れる 冷える 沸く 動く 止まる 始まる 終わる 続く
    変わる 上がる 下がる 増える 減る 伸びる 縮む 広がる 集まる 決まる 閉まる 開く 当たる 掛かる かかる 並ぶ 残る
    進む 向かう 着く 届く 乗る 降りる 登る 通る 渡る 回る 揺れる 震える 浮かぶ 浮く 沈む 横たわる 立ち上がる 離れる
    近づく 逃げる 去る 勝つ 負ける 会う 合う 似る 違う 異なる 優れる 劣る 足りる 欠ける 満ちる 溢れる あふれる 属する
    達する 至る 陥る 疲れる 驚く 困る 苦しむ 怒る 酔う 太る 痩せる 腐る 曲がる 尖る 汚れる 慣れる 遅れる 生じる
    できる 出来る わかる 分かる 役立つ 基づく 付く つく 繋がる つながる 隠れる 滑る 転がる 踊る 戦う 急ぐ 慌てる 黙る 喜ぶ
    存在する 発生する 成功する 失敗する 到着する 出発する 参加する 結婚する 成長する 発展する 増加する 減少する
    変化する 死亡する 生活する 旅行する 移動する 上昇する 低下する 関係する 関連する 一致する 対立する 矛盾する
    興奮する 満足する 安定する 独立する 進行する 回転する 爆発する 崩壊する 位置する 機能する 努力する 発達する
  # Of those, these take を for a path or a starting point.
  path verb: >-
    行く 来る 帰る 戻る 出る 走る 歩く 泳ぐ 飛ぶ 跳ぶ 立つ 生きる 流れる 落ちる 上がる 下がる 進む 降りる 登る 通る
    渡る 回る 離れる 去る 曲がる 滑る 転がる 踊る 戦う 喜ぶ 開く 吹く 笑う 休む 終わる 怒る 出発する 旅行する 移動する
    回転する 増加する 減少する 満足する 切れる 焼ける 動く 逃げる
  # Verbs that need an object, besides those in -su.
  transitive: >-
    食べる 飲む 読む 書く 描く 見る 聞く 言う 作る 使う 買う 売る 持つ 取る 得る 与える 受ける 送る 選ぶ 着る 履く
    かぶる 切る 焼く 煮る 炒める 揚げる 茹でる 刻む 洗う 磨く 塗る 編む 織る 縫う 彫る 掘る 建てる 植える 集める
    入れる 置く 投げる 捨てる 拾う 盗む 奪う 失う 忘れる 覚える 知る 学ぶ 習う 教える 借りる もらう 払う 運ぶ 含む
    求める 望む 好む 嫌う 愛する 信じる 認める 決める 定める 述べる 行う 行なう 開ける 閉める 閉じる 曲げる 混ぜる
    割る 折る 破る 砕く 包む 詰める 結ぶ 撮る 弾く 歌う 雇う 招く 見つける 捕まえる 捕らえる 育てる 飼う 加える
    使用する 利用する 購入する 提供する 作成する 準備する 用意する 調理する 料理する 注文する 選択する 提案する
    計画する 予想する 期待する 理解する 経験する 所有する 発見する 発明する 設計する 製造する 加工する 印刷する

  # The classes below serve inference alone; see docs/japanese-inference.md.
  human: >-
    人々 人間 人物 男 女 男性 女性 男子 女子 少年 少女 男の子 女の子 男児 女児 子供 子ども 赤ちゃん 赤ん坊 幼児 大人
    若者 青年 老人 紳士 婦人 父 母 父親 母親 息子 娘 兄 弟 姉 妹 夫 妻 友人 友達 学生 生徒 先生 選手 客 医者
    婦女 乳児 児童 ティーンエイジャー 男の人 女の人 花嫁 花婿 シェフ 警官 大統領 教授 理事
  human ending: >-
    人 者 員 師 士 官 民 客 婦 児 医 優 ニスト ティスト クリスト タリスト ナリスト ーマン 作家 画家 政治家 音楽家 専門家
    評論家 写真家 芸術家 登山家 建築家 作曲家 実業家 歌手 選手 運転手 助手 投手 騎手 学生 校生 練習生 会長 社長 部長 課長
    議長 校長 市長 院長 店長 科長 船長
  not human: 法人 無人 定員 全員 満員 増員 動員 器官 前者 後者 両者 富士 集客 接客 育児 植民
  # No standard of size or skill goes with these, and a group of them is just those people.
  plain person: 人 者 男 女 男性 女性 子供 子ども 男の子 女の子 少年 少女 若者 大人 もの 物 方
  # アメリカ人の妻 may be the wife of an American.
  relation: 妻 夫 父 母 親 兄 弟 姉 妹 息子 娘 子 子供 子ども 孫 友人 友達 恋人 同僚 上司 部下 客 先生 生徒
  plural: 人々 木々 山々 家々 国々 星々 花々 島々 村々 神々
  collective: グループ 群れ 群 一群 集団 一団 団体 一行 群衆
  portion: 切れ 片 一片 一切れ
  colour: 黒 白 赤 青 緑 紫 紺 ピンク グレー ブルー グリーン ブラウン ブラック ホワイト イエロー ベージュ
  no colour: 景色 顔色 特色 音色 声色 脚色 物色 異色 難色 配色 着色 変色 染色 彩色 血色 毛色 雪景色
  # With をした these describe their bearer.
  feature: 色 形 髪 毛 毛並み 毛色 肌 目 瞳 顔 顔立ち 体 体つき 模様 柄 格好 姿 表情 声
  # With の, a noun that ends so is said of the next noun's referent.
  attribute ending: 製 出身 生まれ 左利き 右利き 大型 小型 中型 円形 だらけ まみれ 造り 裸 裸足 本物 無色 透明 独身
  privative: 偽物 偽 贋 にせ にせもの 模造 架空 かつて 自称
  alleged: 自称
  # Each vague amount, and the count that it is.
  amounts: >-
    多く/多数 多数/多数 たくさん/多数 沢山/多数 大勢/多数 ほとんど/大半 殆ど/大半 大部分/大半 大半/大半 大多数/大半
    数/複数 数人/複数 何人/複数 何/複数 いくつ/複数 幾つ/複数 何匹/複数 何本/複数 何頭/複数
  lower bound: 少なくとも 少なくても 最低でも
  exactly: ちょうど 丁度 きっかり たった わずか
  upper bound: せいぜい 高々 たかだか 多くても 多くとも 最大でも 最高でも
  # Three of these are not also two.
  unit: >-
    メートル センチ ミリ キロ キロメートル センチメートル マイル フィート インチ ヤード グラム キログラム トン ポンド リットル
    円 ドル ユーロ 秒 分 時間 日間 週間 か月 ヶ月 カ月 年間 度 倍 割 パーセント % ％ 点 足 輪 角
  limit: 以内 以下 未満 前 後 ごと おき
  subsective: >-
    大きい 小さい 巨大な 重い 軽い 速い 遅い 長い 短い 良い いい よい 悪い 有能な 無能な 優秀な 上手な 下手な うまい
    有名な 著名な 典型的な 平凡な 未熟な 一流 二流 三流 最高 最低 最悪 最良 最大 最小
  scales: >-
    大きい/小さい 高い/低い 高い/安い 長い/短い 重い/軽い 速い/遅い 早い/遅い 広い/狭い 深い/浅い 厚い/薄い 濃い/薄い
    太い/細い 強い/弱い 熱い/冷たい 暑い/寒い 明るい/暗い 新しい/古い 良い/悪い 多い/少ない 遠い/近い 硬い/柔らかい
    難しい/易しい 裕福な/貧しい 背が高い/背が低い 足が速い/足が遅い
  # What one knows is so, whether it comes with こと, の or と.
  knowing: 知る 気づく 気付く 悟る 見抜く 思い知る
  factive: >-
    忘れる 覚える 思い出す 後悔する 悔やむ 嘆く 喜ぶ 悲しむ 驚く 感謝する 隠す 発見する 嬉しい うれしい 悲しい 残念な
  perception: 見る 見かける 目撃する 眺める 見つめる 聞く 見届ける
  # With one of these, what is seen or known need not be so.
  unreal: 夢 幻 幻覚 映画 ドラマ 小説 物語
  implicative: 成功する
  mistaken: 思い違いする 勘違いする 誤解する 錯覚する
  "true": 本当 事実 真実 たしかな 確かな 明らかな 明白な
  "false": 嘘 うそ 誤り 間違い でたらめな 偽り 不可能な
  failing: 損ねる 損なう そこねる そこなう 損じる そびれる
  almost: ほぼ もう少しで 危うく あやうく
  # As the second verb of a compound, these add only a direction or force to the first.
  direction: 回る まわる 抜ける 込む こむ 上がる 上げる 下りる 降りる 下ろす 出す 出る 去る 寄る 越える つく 付く つける 付ける 合わせる 入れる 続ける
  idiom: >-
    思い込む 思い出す 思いつく 申し込む 申し上げる 申し出る 落ち込む 落ちつく 落ち付く 売り込む 取り込む 取り上げる
    取りつく 取りつける 取り付ける 取り入れる 引き上げる 切り上げる 切り抜ける 切り出す 打ち上げる 打ち合わせる 立ち寄る 立ち去る
    乗り越える 乗り出す 受け付ける 受け入れる 追いつく 言いつける 言い寄る 着込む 差し上げる 差し出す 持ち上げる 問い合わせる
  # With one of these, two sentences are not taken to be about the same things.
  indefinite: 別の 他の ほかの もう一 もう1 もう１ 一部の
  # Classes of verbs whose phrases have two cases: a passive's subject may be their に.
  dative: 乗る 登る 上る 触る 触れる 会う 従う 参加する キスする 話しかける 噛みつく しがみつく 抱きつく 飛びつく 跳びつく 吠える 感謝する
  posture: 座る 立つ 寝る 眠る 横たわる しゃがむ ひざまずく 寝転ぶ 寝そべる 止まる とまる 浮かぶ 浮く 並ぶ 集まる 腰掛ける
  motion: 歩く 走る 泳ぐ 飛ぶ 滑る 這う 駆ける 歩き回る 走り回る 泳ぎ回る 飛び回る 散歩する うろつく 転がる 移動する
  # A clause before シャツを着た人 is likelier to be about the person.
  wearing: 着る 履く はく 穿く かぶる 被る 着ける つける かける まとう 羽織る 乗る 覆う
  # What is made or dyed with で is also "of" that.
  producing: 作る 造る 製造する 染める 塗る 着色する 彩色する
  interior: 中 上 内 内部 内側
