# Counts, measures and degrees; docs/quantities.md describes them.
words:
  equative: {くらい: くらい ぐらい}

classes:
  precisely: ぴったり
  roughly: 合計して 総額 総額で 合わせると 全部あわせて
  currency: 円 ドル ユーロ
  age unit: 歳 才
  # After a measure, each of these starts a word of its own.
  compared noun: 背 身長 体重 値段 年上 年下

  bound relation: at_least/at_least more_than/more_than exactly/exactly
  bound word: >-
    以上/at_least 少なくとも/at_least 少なくても/at_least 最低でも/at_least 最低/at_least 最低限/at_least
    超/more_than 余り/more_than あまり/more_than 余/more_than 強/more_than
    以下/at_most 以内/at_most せいぜい/at_most 高々/at_most たかだか/at_most 多くても/at_most 多くとも/at_most 多くて/at_most
    最大でも/at_most 最高でも/at_most 最大で/at_most 最大/at_most 最高/at_most 未満/fewer_than 足らず/fewer_than
    ちょうど/exactly 丁度/exactly きっかり/exactly ぴったり/exactly 近く/nearly 弱/nearly
    約/about およそ/about ほぼ/about おおよそ/about だいたい/about ほど/about くらい/about ぐらい/about 程度/about
    前後/about ばかり/about
    合計/total 合計で/total 合計して/total 計/total 総計/total 総額/total 総額で/total 延べ/total 合わせて/total
    合わせると/total あわせて/total 全部で/total 全部あわせて/total
  plural word: 数十/20 数百/200 数千/2000 数万/20000 何十/20 何百/200 何千/2000 何万/20000
  fraction noun: 分
  share noun: 半分/1/2 半数/1/2 過半数/1/2超
  share noun ending: 半分以上 半数以上 半分以下 半数以下 半分未満 半数未満 半分近く 半数近く
  large share: 大半/0.51
  magnitude adjective: 高い/1 大きい/1 多い/1 低い/-1 小さい/-1 少ない/-1
  hardly operator: 〜ほとんど 〜殆ど 〜めったに 〜滅多に
  word for many: 多数
  multiple noun: 倍
  number noun: 数 件数 冊数 人数 個数 台数 枚数 本数
  large amount: 多い
  side noun: 方 ほう
  anyone word: 誰 だれ
  other word: 他 ほか
  equative role: くらい
  # These take it that the standard has the property.
  evaluative role: ほど くらい
  excess noun: 以上
  amount adjective: 多い 少ない
  exceeding verb: 超える/超 越える/超 上回る/超 下回る/未満
  counting noun: ダース/12
  noun of a count: 人口
  occasion noun: 回
  complementary states: 開く/閉まる 生きる/死ぬ 起きる/寝る
  equative genitive: 〜ほどの
  sameness word: 同じな 少なくとも
  superlative adverb ending: 最も もっとも 一番 いちばん
  rank relation: ＃順位
  domain role: で
  domain noun: 中 なか うち

  # A size, its base unit, and its words.
  unit sizes: >-
    1:gram/グラム/g 1000:gram/キログラム/kg/キロ 0.001:gram/ミリグラム/mg 1000000:gram/トン/t
    1:metre/メートル/m 1000:metre/キロメートル/km/キロ 0.01:metre/センチ/センチメートル/cm
    0.001:metre/ミリメートル/mm/ミリ 0.0254:metre/インチ 0.3048:metre/フィート 1609.344:metre/マイル
    1:litre/リットル/l/L 0.001:litre/ミリリットル/ml/mL/cc/ミリ
    1:second/秒/秒間 60:second/分/分間 3600:second/時間 86400:second/日/日間 604800:second/週/週間
    1:month/か月/ヶ月/カ月/ケ月/ヵ月/箇月 12:month/年/年間/歳/才
    1:yen/円 1:dollar/ドル 0.01:dollar/セント 1:euro/ユーロ 0.01:whole/%/パーセント 0.1:whole/割
  unit noun: パーセント MIPS
  # A scale's noun, its base unit, and its words. One with a minus counts downwards.
  scale words: >-
    高さ:metre/高い/-低い 身長:metre/背が高い/-背が低い/身長が高い/-身長が低い 長さ:metre/長い/-短い
    深さ:metre/深い/-浅い 厚さ:metre/厚い/-薄い 太さ:metre/太い/-細い 幅:metre 距離:metre/遠い/-近い
    重さ:gram/重い/-軽い/体重が重い/-体重が軽い/体重/重量 値段:yen/高い/-安い/高価な/-安価な/値段が高い/-値段が安い/価格/する
    年齢:month/年上/-年下/-若い 速さ:kph/速い/-遅い/速度 広さ/広い/-狭い/面積 大きさ/大きい/-小さい 強さ/強い/-弱い
    明るさ/明るい/-暗い 人口/人口が多い/-人口が少ない 給料/給料が高い/-給料が安い 気温/気温が高い/-気温が低い 温度 料金 味/おいしい/美味しい/-まずい/-不味い
  scale noun: >-
    高さ 身長 長さ 深さ 厚さ 太さ 幅 距離 重さ 体重 重量 値段 価格 年齢 速さ 速度 広さ 面積 大きさ 強さ 明るさ 人口 給料
    気温 温度 料金
  scale verb: する かかる 掛かる 要する
  # The scale that a measure is on when it describes a thing, as in 20歳の学生.
  unit scale: 円/値段 ドル/値段 ユーロ/値段 歳/年齢 才/年齢 グラム/重さ g/重さ キログラム/重さ kg/重さ トン/重さ
  scale of bulk: 重さ
  unit of bulk: gram litre
  verb unit: >-
    走る/metre 歩く/metre 泳ぐ/metre 進む/metre 飛ぶ/metre 離れる/metre 移動する/metre 運転する/metre
    太る/gram 痩せる/gram やせる/gram 食べる/gram 買う/gram 売る/gram 持ち上げる/gram 飲む/litre
  topic pattern: には.*[0-9一二三四五六七八九十百千万].*(かか|掛か|要す)
  owner role: の
  holding verb: だ ある
  floating role: ＃量
  # A premise's measure in one of these roles is the most that its event has.
  measured role: ＃量 を

  skill adjective: 良い いい よい 悪い 有能な 無能な 優秀な 上手な 下手な うまい 賢い 有名な
  partial adjective: 曲がる 濡れる 汚れる 汚い 開く
  total adjective: まっすぐな 真っ直ぐな 平らな 閉まる 乾く
  halfway word: 半分 〜半ば
