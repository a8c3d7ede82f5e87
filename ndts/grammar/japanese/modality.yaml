# What the theory needs to know of modals, links and adverbs; docs/modality.md describes the theory.
classes:
  certainty modal: 〜に違いない 〜はずだ 〜のは確かだ 〜のは必至だ
  probability modal: 〜だろう 〜そうだ 〜見込みだ 〜可能性が高い 〜たぶん 〜きっと 〜ようだ 〜どうやら
  possibility modal: 〜かもしれない 〜可能性がある 〜あり得る 〜かねない 〜てもおかしくない 〜もしかすると 〜らしい
  improbability modal: 〜可能性が低い 〜そうにない 〜まい
  impossibility modal: 〜はずがない 〜あり得ない 〜可能性がない
  uncertainty modal: 〜とは限らない
  obligation modal: 〜ねばならない
  advice modal: 〜べきだ 〜ほうがよい
  permission modal: 〜てもよい
  discouragement modal: 〜べきではない
  prohibition modal: 〜てはならない
  exemption modal: 〜なくてもよい
  # The past form before these tells of no past.
  after a formal past: 〜ほうがよい
  # After a noun these may be a mere likeness, and have a name of their own.
  likeness or evidence: 〜ようだ 〜らしい
  hearsay modal: 〜とのことだ 〜らしい＃名 〜らしい 〜ということだ 〜という噂だ
  appearance modal: 〜ようだ 〜ようだ＃名 〜らしい 〜らしい＃名 〜どうやら
  occasion operator: 〜ことがある
  failure operator: 〜損ねる 〜忘れる 〜かねる 〜ずにすむ
  two-way negative implicative: 〜損ねる 〜忘れる
  # Each adverb, with the one that it means before a positive predicate, or a negative one.
  positive sense: なかなか/けっこう あまり/あまりに あんまり/あまりに
  negative sense: まるで/まったく てんで/まったく
  # Each adverb, with an auxiliary or particle that says all that it does.
  redundant adverb: >-
    まるで/〜ようだ＃名 まるで/〜かのようだ まるで/〜のように まるで/〜のような まるで/〜ような
    まるで/〜かのように あたかも/〜かのようだ あたかも/〜かのように あたかも/〜のように あたかも/〜ような
    あたかも/〜ようだ＃名 さながら/〜ようだ＃名 さながら/〜ような さながら/〜のように ちょうど/〜のように
    必ずしも/〜とは限らない 必ずしも/わけではない あながち/わけではない 一概に/〜とは限らない
  modal adverb: 〜たぶん 〜きっと 〜もしかすると 〜どうやら

  # W(e,d), where the event d is the cause.
  reason given: 〜からだ/〜ので 〜ためだ/〜ので 〜せいだ/〜せいで 〜おかげだ/〜おかげで
  # Before a comma, these are outside even わけではない.
  outer cause: ので ため ために ゆえ ゆえに がゆえに
  # After one of these in the past, ように is `as`, and not `as if` or `so that`.
  verb of report: >-
    言う いう 述べる 話す 語る 書く 記す 示す 予想する 予測する 予告する 証言する 指摘する 説明する
    報告する 心配する 期待する 確認する 注文する 指示する 約束する 計画する 前述する 上述する
  means link: 〜ことで
  # What one of these settles is still to be done.
  verb of agreeing: 合意する 一致する 決着する 妥結する まとまる 同意する 了承する 落ち着く 折り合う 調整する
  # Before one of these, のに tells a purpose.
  concessive or purpose: のに
  serving a purpose: >-
    必要な 要る いる かかる 掛かる 要する 使う 使用する 用いる 利用する 役立つ 役に立つ 便利な 適する 向く
    最適な 十分な 有効な 不可欠な 苦労する 苦心する 手間取る 忙しい 大変な 困る 費やす
  bare cause: ため
  cause or purpose: 〜ためだ
  additive link: 〜だけでなく 〜一方

  # An adverb that takes a clause starts with 〜, and a link between two clauses ends in ＃命題.
  word variants: 〜/ /＃命題
  synonym sets: >-
    〜ので/〜ために＃原因/〜ことで/〜ことから 〜ても/〜としても 〜にとって/〜からすると
    について/に関して/に関し/につきまして/に関しまして に対して/に対し/にたいして/に対しまして
    をめぐって/をめぐり/を巡って/を巡り をめぐる/を巡る に関する/についての
    において/に於いて/にて/におきまして における/においての として/としまして
    と一緒に/といっしょに とともに/と共に に向けて/に向け に反して/に反し
    に基づいて/に基づき/にもとづいて/にもとづき/をもとに/を基に/をもとにして
    に従って/に従い/にしたがって に沿って/に沿い につれて/につれ
    に則って/に則り/にのっとって/にのっとり/に即して/に則して
    のとおりに/のとおり/の通り/の通りに/どおりに
    に際して/に際し/にあたって/に当たって に先立って/に先立ち
    にわたって/にわたり/に渡って/に渡り にわたる/に渡る に伴って/に伴い/にともなって/にともない
    を通じて/を通じ/を通して/を介して/を介し に比べて/に比べ/と比べて/と比較して/と比較し
    にもかかわらず/にも関わらず/にも拘らず に加えて/に加え と同様に/と同じように
    と違って/とは違って/と異なり/とは異なり/とは異なって をはじめ/をはじめとして を中心に/を中心として
    をきっかけに/をきっかけとして/を機に/を契機に/を契機として を含めて/を含め と並んで/と並び
    のために/のため が原因で/ゆえに のほかに/のほか/の他に だけでなく/だけではなく/のみならず/ばかりでなく
    に至るまで/にいたるまで
    とても/大変/たいへん/非常な/実に/すごい/凄い きわめて/極めて あまりに/あまりにも
    かなり/だいぶ/ずいぶん/随分/相当/相当な/よほど けっこう/結構/割と/わりと/わりあい/なかなか
    そこそこ/まあまあ/それなりに 少し/すこし/ちょっと/少々/多少/若干/やや/いくぶん/幾分/いささか/ちょっぴり
    わずかに/わずか/僅か はるかに/はるか いっそう/一層 さらに/更に 特に/とくに/とりわけ/ことに
    十分/充分/十分な 大いに/おおいに 何とか/なんとか/どうにか かろうじて/辛うじて
    すぐに/すぐ/直ちに/ただちに/即座に/即 徐々に/次第に/だんだん/少しずつ 突然/いきなり/急に
    一緒に/いっしょに 共に/ともに 互いに/お互いに 自ら/みずから/自分で 一人で/ひとりで
    あらかじめ/予め/前もって なるべく/できるだけ/出来る限り/極力 きちんと/ちゃんと
    難なく/やすやす/やすやすと/楽々/たやすい まっすぐ/真っすぐ/真っ直ぐ なんとなく/何となく
    まったく/全く/全然/ぜんぜん/少しも/ちっとも/さっぱり/一向に/一切/何ら
    決して/けっして/絶対/絶対に/断じて 到底/とうてい ついに/遂に/とうとう ようやく/やっと
    すっかり/完全な わざと/故意に 本当に/ほんとうに 実際に/実際/現に 確かに/たしかに 間違いなく/まちがいなく/疑いなく/紛れもなく
    まさに/まさしく もちろん/勿論/無論 やはり/やっぱり 幸い/幸いにも/幸運にも/運よく/運良く
    あいにく/運悪く 偶然/たまたま あえて/敢えて もともと/元々 例えば/たとえば 主に/おもに/主として
    なぜか/何故か/どういうわけか とにかく/ともかく
    いつも/いつでも/常に/つねに 必ず/かならず/決まって しばしば/たびたび/度々/しょっちゅう/頻繁に
    時々/ときどき/時折/ときおり/ときに/時に/時には/ときには まれに/稀に 何度も/何回も/幾度も
    たぶん/多分/おそらく/恐らく もしかすると/もしかしたら/もしかして/ひょっとすると/ひょっとしたら/ひょっとして/ことによると/ことによったら
    あまり/あんまり/それほど/さほど/大して/たいして めったに/滅多に ほとんど/殆ど 必ずしも/あながち/一概に
    あたかも/さながら 危うく/あやうく/もう少しで/すんでのところで だいたい/大体/おおむね/概ね
    たいてい/大抵 通常/普通 ぜひ/是非
  word scales: >-
    〜せいで/〜ので 〜おかげで/〜ので 〜くせに/〜のに/〜が
    をめぐって/について において/で に則って/に従って に則って/に基づいて のとおりに/に従って
    のせいで/が原因で のおかげで/が原因で
    きわめて/とても/かなり/けっこう/そこそこ 大いに/かなり あまりに/とても
    しばしば/よく しばしば/時々/たまに まれに/たまに ようやく/ついに めったに/ほとんど/あまり ろくに/ほとんど 二度と/決して 〜忘れる/〜損ねる 〜がたい/〜にくい
  incompatible words: >-
    わずかに/かなり わずかに/とても 〜やすい/〜にくい 〜やすい/〜がたい 〜できる/〜がたい 〜できる/〜かねる わざと/うっかり
    わざと/偶然 ようやく/難なく ようやく/すぐに

  # What a change has in common with the deed that causes it.
  passage role: に へ から まで
  carried condition: ゆっくり 徐々に 突然 すぐに すっかり 少し 再び
  causative pair: >-
    開く/開く 閉じる/閉じる 破く/破れる 破く/破ける 破る/破れる 壊す/壊れる 割る/割れる 折る/折れる 切る/切れる 砕く/砕ける
    裂く/裂ける 潰す/潰れる つぶす/つぶれる 崩す/崩れる 倒す/倒れる 汚す/汚れる 濡らす/濡れる
    乾かす/乾く 溶かす/溶ける 焼く/焼ける 焦がす/焦げる 燃やす/燃える 冷やす/冷える 冷ます/冷める
    温める/温まる 暖める/暖まる 沸かす/沸く 固める/固まる 開ける/開く 閉める/閉まる 閉じる/閉まる
    消す/消える つける/つく 付ける/付く 点ける/点く 止める/止まる 停める/停まる 動かす/動く 回す/回る
    転がす/転がる 揺らす/揺れる 鳴らす/鳴る 飛ばす/飛ぶ 流す/流れる こぼす/こぼれる 漏らす/漏れる
    落とす/落ちる 降ろす/降りる 下ろす/下りる 上げる/上がる 下げる/下がる 沈める/沈む 浮かべる/浮かぶ
    入れる/入る 出す/出る 通す/通る 移す/移る 戻す/戻る 帰す/帰る 届ける/届く 乗せる/乗る 載せる/載る
    並べる/並ぶ 重ねる/重なる 集める/集まる 混ぜる/混ざる 散らかす/散らかる 片付ける/片付く
    繋ぐ/繋がる つなぐ/つながる つなげる/つながる 外す/外れる 離す/離れる 剥がす/剥がれる 抜く/抜ける
    曲げる/曲がる 伸ばす/伸びる 延ばす/延びる 縮める/縮む 広げる/広がる 広める/広まる 増やす/増える
    減らす/減る 高める/高まる 強める/強まる 弱める/弱まる 深める/深まる 緩める/緩む 変える/変わる
    直す/直る 治す/治る 始める/始まる 終える/終わる 続ける/続く 決める/決まる 定める/定まる
    残す/残る 隠す/隠れる 現す/現れる 見つける/見つかる 捕まえる/捕まる 助ける/助かる 育てる/育つ
    生む/生まれる 産む/生まれる 殺す/死ぬ 滅ぼす/滅びる 起こす/起きる 起こす/起こる 立てる/立つ
    建てる/建つ 埋める/埋まる 満たす/満ちる 貯める/貯まる 溜める/溜まる 当てる/当たる ぶつける/ぶつかる
    掛ける/掛かる 伝える/伝わる 進める/進む 整える/整う 揃える/揃う 染める/染まる 傷つける/傷つく
    驚かす/驚く 苦しめる/苦しむ 泣かす/泣く 逃がす/逃げる 近づける/近づく 傾ける/傾く 枯らす/枯れる
    なくす/なくなる 無くす/無くなる 売る/売れる 解く/解ける 煮る/煮える 炊く/炊ける 仕上げる/仕上がる
  labile verb: >-
    増す 拡大する 縮小する 増加する 減少する 開始する 終了する 完成する 完了する 解決する
    実現する 停止する 再開する 中断する 継続する 移動する 移転する 解散する 分解する 変更する 確定する
    決定する 改善する 回復する 展開する 解消する 開店する 閉店する 破損する 軽減する 持続する 一新する
  # The ending of the causative, then those that its partner may have.
  causative endings: >-
    める/まる/む げる/がる/ぐ ける/かる/く える/わる/う てる/たる/つ ねる/なる べる/ぶ ぜる/ざる/じる
    せる/さる す/る/れる やす/える らす/れる/る かす/ける/く がす/げる/ぐ ばす/ぶ/びる ます/める/む
    わす/う とす/ちる ろす/りる
  not causative: >-
    受ける 分ける 預ける 授ける 教える 暮らす 明かす 話す 示す 許す 貸す 越す 返す 表す 果たす 認める
    勤める 務める 努める 尋ねる 食べる 答える 与える 構える 支える 抱える 交わす 目指す 見せる 避ける

  # As the second verb of a compound, these leave the first one true.
  directed verb ending: こなす 直す 慣れる 飽きる まくる 抜く 通す 尽くす 切る きる
  not directed verb: >-
    見直す 考え直す 思い直す 立て直す 持ち直す 取り直す 出直す 見抜く 引き抜く 出し抜く 追い抜く 見通す
    押し通す 裏切る 横切る 区切る 仕切る 打ち切る 思い切る 割り切る 乗り切る 踏み切る 押し切る 見切る
    締め切る 貸し切る 張り切る 振り切る
  # Their passives may mark the agent with から.
  verb of regard: >-
    褒める ほめる 叱る 批判する 非難する 支持する 尊敬する 信頼する 愛する 好く 嫌う 憎む 評価する
    期待する 注目する 歓迎する 感謝する 頼む 誘う 招待する 依頼する 命じる 注意する 質問する 認める
    踏む 殴る 報告する 解雇する 告白する 言う 尋ねる 呼ぶ 求める 訴える 脅す 無視する 疑う 攻撃する 反対する 慕う 恐れる 勧める 指摘する

  opposite adjectives: おいしい/まずい 美味しい/まずい うまい/まずい 上手な/下手な 安全な/危険な 便利な/不便な

  # For the paraphrases.
  depriving verb: 食べる 飲む 破壊する 没収する 乗っ取る 焼く 燃やす 捨てる 取る 荒らす 傷つける 殺す 叩く 読む
  verb of position: >-
    座る 立つ 寝る 眠る 横たわる 寝そべる 止まる 停まる 停車する 駐車する 停泊する 浮かぶ 浮く 並ぶ 集まる 入る
    乗る 載る 掛かる かかる 生える 咲く 建つ 残る 落ちる 積もる 隠れる 滞在する
  direction role: へ に対して に向かって に向けて
  target role: に へ に対して
  means role: によって をもって において
  cause role: で によって が原因で のために
  reason role: によって が原因で
  starting verb: 届く 来る 出る 送る 始まる 始める 開始する 出発する 発売する 販売する 配布する 受け付ける 施行する 生じる 生まれる 引用する 入る
  matter role: について をめぐって
  rule role: に基づいて に従って に沿って に則って のとおりに
  guide role: に基づいて に従って に沿って に則って のとおりに
  travel verb: 行く 来る 帰る 戻る 走る 歩く 飛ぶ 泳ぐ 進む 運ぶ 送る 届く 届ける 続く 移動する 登る 出かける
  leaving verb: 出る 離れる 降りる 去る 発つ 出発する 引退する 卒業する 退く 退職する 脱退する
  speech verb: 説明する 話す 語る 述べる 論じる 議論する 報告する 調べる 調査する 研究する 考える 検討する 学ぶ 尋ねる 質問する 相談する
  objecting verb: 唱える 抗議する 反対する 反論する 対応する 回答する 謝罪する 言及する
  making verb: 作る 造る できる 出来る 成る なる 成り立つ 構成する 製造する 察する 悟る 分かる わかる 判断する
  receiving verb: もらう 貰う いただく 借りる 習う 教わる 聞く 学ぶ
  matching verb: なる 成る 一致する 似る 会う 出会う ぶつかる 衝突する 相談する 約束する 接する 隣接する 比べる 重なる
  suffering verb: 苦しむ 悩む 悩ます 困る 驚く 疲れる 濡れる 揺れる 倒れる 覆う 満たす

# Each holds on one reading, and is offered where premise and hypothesis differ in just that way.
paraphrases:
  # 東京に行く, 東京へ行く; 部下に言う, 部下に対して言う
  goal: (e:event) → (x:entity) → V(e) → N(x) → alike(DIRECTION_ROLE(e,x), TARGET_ROLE(e,x))
  # 駅まで行く, 駅へ行く
  destination: (e:event) → (x:entity) → TRAVEL_VERB(e) → N(x) → alike(まで(e,x), TARGET_ROLE(e,x))
  # 投票によって決める, 投票で決める
  means: (e:event) → (x:entity) → V(e) → N(x) → alike(MEANS_ROLE(e,x), で(e,x))
  # 方針に沿って進める, 方針に従って進める
  guide: (e:event) → (x:entity) → V(e) → N(x) → alike(RULE_ROLE(e,x), GUIDE_ROLE(e,x))
  # 駅を出る, 駅から出る
  departure: >-
    (e:event) → (x:entity) → LEAVING_VERB(e) → N(x)
    → alike(を(e,x) × ¬((y:entity) × から(e,y)), から(e,x) × ¬((y:entity) × を(e,y)))
  # 特徴を説明する, 特徴について説明する
  matter: >-
    (e:event) → (x:entity) → SPEECH_VERB(e) → N(x)
    → alike(を(e,x) × ¬((y:entity) × MATTER_ROLE(e,y)), MATTER_ROLE(e,x) × ¬((y:entity) × を(e,y)))
  # 決定に抗議する, 決定について抗議する
  objection: >-
    (e:event) → (x:entity) → OBJECTING_VERB(e) → N(x) → alike(MATTER_ROLE(e,x), TARGET_ROLE(e,x))
  # 米から造る, 米で造る
  source: >-
    (e:event) → (x:entity) → MAKING_VERB(e) → N(x)
    → alike(から(e,x) × ¬((y:entity) × で(e,y)), で(e,x) × ¬((y:entity) × から(e,y)))
  # 友人に借りる, 友人から借りる
  lender: (e:event) → (x:entity) → RECEIVING_VERB(e) → N(x) → alike(に(e,x), から(e,x))
  # 父に似る, 父と似る
  partner: >-
    (e:event) → (x:entity) → MATCHING_VERB(e) → N(x)
    → alike(に(e,x) × ¬((y:entity) × と(e,y)), と(e,x) × ¬((y:entity) × に(e,y)))
  # 怪我に苦しむ, 怪我で苦しむ
  trouble: (e:event) → (x:entity) → SUFFERING_VERB(e) → N(x) → alike(に(e,x), CAUSE_ROLE(e,x))
  # 大雨によって中止になる, 大雨のために中止になる
  reason: (e:event) → (x:entity) → V(e) → N(x) → gives(REASON_ROLE(e,x), CAUSE_ROLE(e,x))
  # 九時より始まる, 九時から始まる
  start: (e:event) → (x:entity) → STARTING_VERB(e) → N(x) → alike(より(e,x), から(e,x))
  # 駅に電車が止まっている, 駅に電車がある
  position: >-
    (x:entity) → (y:entity) → N(x) → M(y)
    → gives((e:event) × VERB_OF_POSITION(e) × Continuous(e) × が(e,x) × に(e,y),
    (d:event) × EXISTENTIAL_VERB(d) × が(d,x) × に(d,y))
