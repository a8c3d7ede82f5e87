# Time in Japanese; docs/time.md explains it.
classes:
  # The templates of links whose clause has no tense of its own.
  relative tense: when after manner result purpose complement conditional even-if only-if
  # These follow a form that has a tense, and these one that has none.
  finite conjunction: し
  tenseless link: て で と たら だら ば <連用形>
  resultative pattern: '[てで]あ[るりっ]'
  not ongoing: てない てはいない てもいない てさえいない

  # States and activities: whoever was doing one has done it. With a goal they are not.
  atelic verb: >-
    ある いる おる 存在する 持つ 所有する 有する 属する 含む 知る 分かる わかる 信じる 思う 考える 望む
    願う 愛する 好む 嫌う 恐れる 尊敬する 楽しむ 見る 眺める 見つめる 聞く 聴く 住む 暮らす 生きる 滞在する
    座る 立つ 寝る 眠る 休む 待つ 使う 働く 勤める 務める 遊ぶ 勉強する 練習する 研究する 教える 営む
    経営する 運転する 支える 追う 追いかける 探す 走る 歩く 泳ぐ 飛ぶ 旅する 旅行する 散歩する 押す 引く
    振る 回る 踊る 歌う 弾く 演奏する 話す しゃべる 喋る 笑う 泣く 叫ぶ 吠える 鳴く 吸う 降る 吹く 光る
    流れる 燃える 悩む 苦しむ 戦う 騒ぐ 通う 続く 続ける
  # These are so only without an object that measures them out.
  incremental verb: 食べる 飲む 読む 書く 描く 料理する 掃除する 洗う 掘る 編む
  goal role: まで へ
  measuring role: を ＃量
  stative verb: ある いる 持つ 所有する 有する 含む 知る 飼う 経営する 営む 雇う
  # For some time, these are not finished.
  accomplishment verb: 建てる 建設する 建造する 執筆する 作曲する 翻訳する 修理する 修復する 解く 解読する 解明する 追い詰める
  # With ている these tell of the state after the change.
  change verb: >-
    死ぬ 亡くなる 来る 行く 帰る 戻る 着く 到着する 出る 入る 出かける 出発する 去る 開く 閉まる 閉じる
    消える 点く つく 止まる 壊れる 割れる 折れる 破れる 切れる 倒れる 落ちる 終わる 終了する 始まる 済む
    完成する 結婚する 離婚する 卒業する 入学する 合格する 優勝する 勝つ 負ける 生まれる 起きる 座る 立つ
    なる 変わる 決まる 届く 見つかる 忘れる 覚える 知る 気づく 気付く 失う 太る 痩せる 乾く 濡れる 凍る
    溶ける 咲く 枯れる 腐る 治る 直る 着る 履く かぶる 乗る 集まる 並ぶ 残る 曲がる 汚れる 疲れる 似る
  # Before a noun, their past form does too.
  state verb: 太る 痩せる やせる 似る 曲がる 尖る 濡れる 乾く 汚れる 疲れる 優れる 着る 履く かぶる 被る 老いる
  copula word: だ
  ongoing mark: Continuous
  # These happen to one thing once.
  once-only verb: >-
    死ぬ 亡くなる 死去する 死亡する 没する 生まれる 誕生する 殺す 暗殺する 設立する 創立する 創設する
    創業する 発明する 発見する 建てる 建設する 執筆する 卒業する 滅びる 滅亡する
  first word: 最初の 最後の 初の 初めての はじめての
  creating verb: 設立する 創立する 創設する 創業する 発明する 建てる 建設する 作る 書く 描く 生まれる 誕生する 発表する
  destroying verb: 死ぬ 亡くなる 滅びる 滅亡する 消滅する 破壊する 廃止する 解体する
  change of the subject: 生まれる 誕生する 死ぬ 亡くなる 滅びる 滅亡する 消滅する
  existence verb: 存在する
  beginning verb: 始まる 開始する 開幕する
  ending verb: 終わる 終了する 閉幕する
  # Once these have happened, they stay so.
  final verb: >-
    死ぬ 亡くなる 死去する 死亡する 終わる 終了する 閉幕する 済む 完成する 完了する 卒業する 生まれる 始まる
    到着する 着く 届く 滅びる
  next period: 前日/1日前 翌日/1日後 前々日/2日前 翌々日/2日後 前年/1年前 翌年/1年後 前週/1週前 翌週/1週後 翌月/1月後
  foreign name pattern: '[ァ-ヺー・]{2,}'
  future operator: ＃未来
  # After a length of time these go on with it. Any other word starts a phrase of its own.
  after a length: >-
    前 後 半 以内 以上 以下 未満 超 弱 強 程度 近く 余り あまり 分 目 おき ごと 毎 限定 連続 保証 営業 勤務
    労働 契約 無料 制 体制 以前 以降 前後 足らず
  arriving verb: 到着する 着く 来る
  lasting adverb: まだ いまだに 未だに 依然として
  perfect auxiliary: 〜てくる
  founding verb: 開店する 閉店する 開業する 開校する 開館する 開通する オープンする
  institution noun: 店 会社 学校 大学 病院 工場 駅 空港 博物館 美術館 図書館 ホテル 支店

  # Dates. The groups are era, year, month, day, weekday, hour, minute, half, decade and century.
  date pattern: >-
    (?:西暦)?(?P<deictic>今日|本日|昨日|明日|今年|去年|昨年|来年|今月|先月|来月)?(?:(?P<era>明治|大正|昭和|平成|令和)?(?P<year>[0-9]{1,4}|[〇一二三四五六七八九十百千]+|元)年(?!代))?(?:(?P<month>[0-9]{1,2}|[一二三四五六七八九十]+)月)?(?:(?P<day>[0-9]{1,2}|[一二三四五六七八九十]+)日(?!曜))?(?:(?P<weekday>[月火水木金土日])曜日?)?(?P<half>午前|午後|朝|夜|夕方)?(?:(?P<hour>[0-9]{1,2}|[〇零一二三四五六七八九十]+|正午)(?:時|(?<=午))(?:(?P<minute>[0-9]{1,2}|[一二三四五六七八九十]+|半)(?:分|(?<=半)))?)?(?:(?P<decade>[12][0-9]{2}0)年代)?(?:(?P<century>[0-9]{1,2})世紀)?
  era value: 明治/1867 大正/1911 昭和/1925 平成/1988 令和/2018
  year value: 元/1
  weekday value: 月/0 火/1 水/2 木/3 金/4 土/5 日/6
  half value: 午前/0 朝/0 午後/12 夜/12 夕方/12
  hour value: 正午/12
  minute value: 半/30
  deictic date: >-
    今日/day:0 きょう/day:0 本日/day:0 昨日/day:-1 きのう/day:-1 一昨日/day:-2 おととい/day:-2 明日/day:1
    あした/day:1 あす/day:1 明後日/day:2 あさって/day:2 今週/week:0 先週/week:-1 先々週/week:-2 来週/week:1
    再来週/week:2 今月/month:0 先月/month:-1 先々月/month:-2 来月/month:1 再来月/month:2 今年/year:0
    去年/year:-1 昨年/year:-1 一昨年/year:-2 おととし/year:-2 来年/year:1 再来年/year:2
  # Before a noun, these make no compound with it.
  adverbial time: 毎日 毎朝 毎晩 毎週 毎月 毎年 昨日 きのう 一昨日 明日 先週 来週 先月 来月 去年 現在
  now word: 現在 今 いま ただいま 目下
  today word: 今日 きょう 本日 今年 今月 時刻
  time role: >-
    に/at ＃状況/at は/at までに/by まで/until から/from 以来/since 以降/onwards 以後/onwards ＃前/before
    ＃後/after ＃以前/by ＃中/at を通じて/throughout を通して/throughout
  only of time: 以来 以降 以後 までに ＃前 ＃後 ＃以前 ＃中
  scalar phrase: >-
    延期する_に 延期する_まで 延期する_から 延ばす_に 延ばす_まで 延びる_に 延長する_まで 変更する_に
    変更する_から 移す_に 移す_から 予定する_に 決める_に 決まる_に 定める_に 設定する_に なる_に する_に
    遡る_に 遡る_まで 当たる_に 繰り上げる_に
  # With one of these roles, a noun that is or ends in one of those is the relation.
  adverbial role: に で ＃状況 は
  relation suffix: 前/＃前 先/＃前 後/＃後 あと/＃後 以前/＃以前 以降/以降 以後/以降 以来/以来 中/＃中 まで/まで
  ago word ending: 前
  not ago word: 以前
  place word: 前 先 中
  happening noun: >-
    会議 試合 試験 授業 食事 朝食 昼食 夕食 仕事 戦争 旅行 式 結婚 卒業 出発 到着 選挙 地震 事故 手術
    学会 大会 会合 講義 講演 公演 演奏会 展示会 祭り 工事 研修 面接 裁判 映画 コンサート イベント 会
    パーティー 夏休み 休み 正月 クリスマス

  time unit: >-
    秒/second 秒間/second 分/minute 分間/minute 時間/hour 日/day 日間/day 週/week 週間/week 月/month
    か月/month ヶ月/month カ月/month ケ月/month ヵ月/month 箇月/month か月間/month ヶ月間/month
    カ月間/month ケ月間/month ヵ月間/month 箇月間/month 年/year 年間/year 世紀/century
  # The groups are count, half and unit, and before and after for a bound.
  duration pattern: >-
    (?P<before>ちょうど|きっかり|少なくとも|最低)?(?P<count>[0-9]{1,3}(?:\.[0-9]+)?|[一二三四五六七八九十百]+|半)(?P<unit>秒間?|分間?|時間|日間?|週間|[かヶカケヵ箇]月間?|年間?)?(?P<half>半)?(?P<after>以上|以内|以下|未満|超|ちょうど|きっかり|少なくとも|最低)?
  count value: 半/0.5
  duration bound: >-
    以上/at_least 少なくとも/at_least 最低/at_least 超/more_than 以内/at_most 以下/at_most 未満/less_than
    ちょうど/exactly きっかり/exactly
  duration role: ＃量/for ＃状況/for にわたって/for にわたり/for に渡って/for で/exactly-taking に/bounded
  spending verb: 費やす かける 掛ける かかる 掛かる 要する わたる 続く
  lasting verb: かかる 掛かる わたる 続く
  converb of spending: かける 掛ける 費やす

  time link: >-
    〜まえ/before 〜あと/after 〜てから/after 〜て/and 〜ながら/while 〜あいだ/while 〜途中/while 〜まで/until
    〜とき/when 〜て以来/since ＃前/before ＃後/after 〜結果/result 〜まま/because
    〜とおり/because 〜ので/because 〜ために＃原因/because 〜せいで/because 〜おかげで/because
  # The event of their clause need not have come to its end.
  midway link: 〜途中
  # With these, a change has come before the main event begins.
  inceptive link: 〜てから 〜あと 〜まま 〜とおり 〜結果
  word scales: 〜結果/〜ので
  then word: それから その後 続いて 次いで

  phase auxiliary: 〜始める/Started 〜終える/Finished 〜続ける/Continued
  phase verb: 始める/Started 終える/Finished 続ける/Continued やめる/Stopped 止める/Stopped 辞める/Stopped
  phase compound: 出す/Started だす/Started 切る/Finished きる/Finished 抜く/Finished 尽くす/Finished 終わる/Finished
  # The analyser leaves these whole after a verbal noun.
  phase of a light verb: し終える/Finished し終わる/Finished し始める/Started し続ける/Continued
  phase compound verb ending: し終える し終わる し始める し続ける 出す だす 切る きる 抜く 尽くす 終わる
  # Any other verb makes an idiom of those, or gives them their own meaning.
  phased verb: >-
    走る 歩く 泳ぐ 踊る 歌う 笑う 泣く 話す しゃべる 喋る 叫ぶ 騒ぐ 鳴く 鳴る 吠える 降る 動く 光る 燃える
    食べる 飲む 読む 使う 登る 渡る 戦う 眠る 働く 遊ぶ 乾く 増える 減る 溶ける 揺れる 咲く 売れる 震える
    怒る 痛む 回る 曇る
  earlier adverb: まだ いまだに 未だに 依然として 相変わらず 再び ふたたび 再度 もう一度 またもや
  repeating adverb: 再び ふたたび 再度 もう一度 またもや 〜二度と
  earlier if denied: 〜もはや 〜二度と
  always adverb: 〜いつも 〜いつでも 〜常に 〜つねに 〜必ず 〜かならず 〜決まって
  never adverb: 〜決して 〜けっして 〜絶対に
  each period: 毎日/日 毎週/週 毎月/月 毎年/年 毎朝/朝 毎晩/晩 毎時間/時間
  period role: に
  progressive: &midst ているところだ でいるところだ ている最中だ でいる最中だ

words:
  tense-or-politeness: *midst
  sentence-adverb: それから
  after:
    〜て以来: て以来 で以来 て以降 で以降 てからというもの でからというもの
  subordinator:
    〜結果: 結果
  purpose:
    〜まえ: に先立ち

remove:
  words:
    connective: それから
