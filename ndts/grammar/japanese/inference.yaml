# What the theory needs to know of Japanese words; docs/semantics.md describes the theory.
classes:
  subject role: が
  object role: を
  dative role: に
  argument role: が を に
  complement role: 〜と ＃対象
  content relation: 〜という
  genitive role: の
  # The genitive comes before its head.
  prenominal role: の
  possessor role: は ＃関連
  count relation: ＃数
  # A number on the bearer of any other role is exact.
  participant role: が を に と の へ から は ＃関連 ＃使役者 と一緒に とともに と共に
  label relation: ＃数 at_least more_than exactly degree_of manner Reading
  adjective word ending: い な

  # These say only how many there are at least.
  plural word: 複数/2 数/2 何/2 いくらか/1
  # Each with the least number that it can be.
  vague amount: 多数/2 少数/1 大半/1 複数/2
  proportion word: 多数 少数 大半
  large amount: 多数 多く たくさん 沢山
  amount noun: >-
    多く/多数 多数/多数 たくさん/多数 沢山/多数 大勢/多数 ほとんど/大半 殆ど/大半 大部分/大半 大半/大半 大多数/大半
    数人/複数 何人/複数 いくつ/複数 幾つ/複数 何匹/複数 何本/複数 何頭/複数
  upper bound operator: ＃上限
  unit noun: >-
    円 銭 元 両 秒 分 分間 時 時間 日 日間 週 週間 月 か月 ヶ月 カ月 ケ月 ヵ月 箇月 年 年間 世紀 晩 泊 歳 才 度 倍 割 厘 % 点 足 輪 角
    階 階建て 畳 坪 里 尺 寸 貫 合 升 斗 俵 尋 丈 匁 斤 反 町歩 リラ マルク 票 歩 周 回 mm cm m km mg g kg t ml mL l L cc kcal ha ℃ GB MB KB TB W kW V Hz
  unit noun ending: >-
    メートル センチ ミリ キロ マイル フィート インチ ヤード ヘクタール エーカー グラム トン ポンド オンス リットル ガロン
    ドル ユーロ ウォン ルピー ルーブル フラン ペソ セント ポイント カロリー ワット ボルト アンペア ヘルツ バイト ノット カラット
    円 以内 以下 未満 前 後 ごと おき
    ズウォティ クローネ クローナ ディナール ディルハム リヤル リンギット ルピア バーツ シェケル シリング フォリント フリヴニャ
    レアル ギルダー グルデン ペセタ ペンス ドラクマ キュビット ファーロング ブッシェル バレル パイント クォート パーセク 光年 海里
    ベクレル シーベルト キュリー ジュール ニュートン パスカル ケルビン オーム デシベル ルクス ルーメン テスラ ガウス ミクロン ビット 馬力
  not unit noun: スケジュール モジュール ホーム フォーム ドーム ラビット ボタン カートン ストーン ハンドル サドル アイドル キャンドル ヌードル プードル アルバイト 名前 プログラム
  period noun: 日 朝 晩 夜 週 月 年 週末
  time noun ending: 時 日 曜 月 年
  measure verb: かかる 掛かる 要する 値する 遅れる 遅刻する 早まる 早める 延びる 延ばす 延期する 短縮する ずれる 違う なる 成る 分ける 分かれる 分割する
  collective adverb: 一緒に いっしょに 共に ともに
  extent role: ＃量
  duration noun: 秒 分 分間 時間 日間 週間 か月 ヶ月 カ月 ケ月 ヵ月 箇月 年 年間 晩 回

  collective noun: グループ 群れ 群 一群 集団 一団 団体 一行 群衆
  collective verb: 作る 結成する 設立する 解散する 分裂する 加わる 入る 率いる できる 増える 減る
  portion noun: 切れ 片 一片 一切れ 塊 かたまり
  mass noun: パン ケーキ チーズ 肉 牛肉 豚肉 鶏肉 ハム ベーコン 魚 バター ピザ 紙 木 布 氷 生地

  colour word: >-
    黒/黒色 黒い/黒色 白/白色 白い/白色 赤/赤色 赤い/赤色 青/青色 青い/青色 緑/緑色 紫/紫色 紺/紺色 茶色い/茶色 黄色い/黄色
    ピンク/ピンク色 グレー/グレー色 ブルー/ブルー色 グリーン/グリーン色 ブラウン/ブラウン色 ブラック/ブラック色
    ホワイト/ホワイト色 イエロー/イエロー色 ベージュ/ベージュ色
  colour noun ending: 色
  not colour noun: 景色 顔色 特色 音色 声色 脚色 物色 異色 難色 配色 着色 変色 染色 彩色 血色 毛色
  dimension noun: 色 年齢 サイズ
  # 元教師 is no teacher.
  privative prefix: 元
  light verb: する
  # With をした these describe their bearer.
  feature noun: 色 形 髪 毛 毛並み 毛色 肌 目 瞳 顔 顔立ち 体 体つき 模様 柄 格好 姿 表情 声
  # With の these are said of the next noun's referent.
  attribute noun ending: 製 出身 生まれ 左利き 右利き 大型 小型 中型 円形 だらけ まみれ 造り 裸 裸足 本物 無色 透明 独身
  nationality noun ending: >-
    日本人 国人 ア人 イ人 カ人 ク人 コ人 ゴ人 ス人 ズ人 ダ人 ツ人 ト人 ド人 ナ人 パ人 バ人 ブ人 ム人 ヤ人 ラ人 リ人 ル人 ン人 ー人
  # アメリカ人の妻 may be the wife of an American.
  relational noun ending: 妻 夫 父 母 親 兄 弟 姉 妹 息子 娘 子 子供 子ども 孫 友人 友達 恋人 同僚 上司 部下 客 先生 生徒 首都 一部 中心 原因 結果 象徴

  comparative role: より よりも 〜より に比べて と比べて
  equative role: と同じくらい ほど
  excess role: 以上に
  equative genitive: と同じくらいの
  comparison class role: として としては にしては の割には の割に のわりには
  relative adjective: >-
    大きい 小さい 巨大な 重い 軽い 速い 遅い 長い 短い 良い いい よい 悪い 有能な 無能な 優秀な 上手な 下手な うまい
    有名な 著名な 典型的な 平凡な 未熟な 一流 二流 三流 最高 最低 最悪 最良 最大 最小
  # 古い友人 and 熱心な教師 are so as a friend and as a teacher.
  role adjective: 新しい 古い 遠い 親しい 熱心な 立派な 偉大な 厳しい 忠実な
  role noun: 友人 友達 親戚 知人 仲間 同僚 敵 先生 父親 母親 ファン
  role noun ending: 者 員 師 士 官 長 手 家
  # No standard of size or skill goes with these, and a group of them is just those people.
  plain noun: 人 者 男 女 男性 女性 子供 子ども 男の子 女の子 少年 少女 若者 大人 もの 物 方
  opposite adjectives: >-
    大きい/小さい 高い/低い 高い/安い 長い/短い 重い/軽い 速い/遅い 早い/遅い 広い/狭い 深い/浅い 厚い/薄い 濃い/薄い
    太い/細い 強い/弱い 熱い/冷たい 暑い/寒い 明るい/暗い 新しい/古い 良い/悪い 多い/少ない 遠い/近い 硬い/柔らかい
    難しい/易しい 裕福な/貧しい 背が高い/背が低い 足が速い/足が遅い

  existential verb: ある いる おる 居る 有る 存在する ござる
  possession verb: ある 有る
  copula verb: だ
  pro-verb word: そうする
  remnant role: ＃省略は/が ＃省略が/が ＃省略を/を ＃省略に/に ＃省略で/で ＃省略へ/へ ＃省略から/から
  verb of payment: 払う 支払う 稼ぐ 請求する 寄付する 送金する 節約する
  # With one of these, an adjective holds only in that respect: 数学に強い.
  qualifying role: に で
  # These hold without such a phrase too.
  passing adjective: >-
    忙しい 嬉しい うれしい 悲しい 楽しい 寂しい 眠い 痛い 夢中な 熱心な 必死な 元気な 幸せな 不満な 満足な 心配な 不安な
    賑やかな にぎやかな いっぱいな 有名な
  ranking adverb: 初めて はじめて
  # With a verb of the next class, a modifier makes another quantity of one of these.
  quantity noun ending: >-
    数 量 率 額 度 高 費 料 税 価 値 益 金 温 圧 価格 値段 割合 比重 人口 所得 収入 支出 給料 家賃
    売上 売り上げ 損失 赤字 黒字 予算 コスト 生産 消費 需要 供給 輸出 輸入 投資 金利 体重 成績
  verb of a scale: >-
    上がる 下がる 落ちる 伸びる 高まる 増える 減る 上げる 下げる 増やす 減らす 高める 引き上げる
    引き下げる 上昇する 低下する 下落する 増加する 減少する 急増する 倍増する 半減する 削減する
  # With that role, these say the same of any noun: 生の魚が嫌いだ.
  predicate of a kind: >-
    増える/が 減る/が 増やす/を 減らす/を 増加する/が 減少する/が 急増する/が 不足する/が
    嫌いな/が 大嫌いな/が 苦手な/が 嫌う/を 憎む/を
  # Each with the noun that makes an idiom of it.
  idiomatic verb: >-
    立てる/腹 割る/腹 くくる/腹 貸す/手 貸す/耳 貸す/力 貸す/知恵 抜く/手 抜く/気 抜く/群 焼く/世話 焼く/手 打つ/手 打つ/先手
    引く/手 引く/気 引く/風邪 引く/目 引く/身 運ぶ/足 引っ張る/足 傾ける/耳 疑う/耳 疑う/目 通す/目 通す/筋 盗む/目 つける/目
    つける/気 つける/けち 配る/気 配る/目 失う/気 揉む/気 出す/顔 出す/口 出す/精 出す/ぼろ 挟む/口 割る/口 利く/口 きく/口
    滑らせる/口 持つ/肩 並べる/肩 落とす/肩 落とす/命 折る/骨 ひねる/首 ひねる/頭 抱える/頭 冷やす/頭 突っ込む/首 張る/意地
    張る/見栄 売る/恩 売る/喧嘩 買う/怒り 買う/反感 買う/恨み 買う/ひんしゅく 飲む/条件 のむ/条件 のむ/息 飲む/息 引き取る/息
    殺す/息 殺す/声 潰す/時間 つぶす/時間 つぶす/暇 取る/年 とる/年 取る/責任 取る/連絡 食う/道草 食う/時間 投げる/匙 投げる/さじ
    差す/水 刺す/釘 閉じる/幕 開ける/幕 切る/口火 切る/スタート かける/迷惑 かける/拍車 かける/声 払う/注意 払う/敬意 払う/犠牲
    結ぶ/実 浴びる/脚光 浴びる/非難 浴びる/批判 集める/注目 呼ぶ/議論 呼ぶ/話題 破る/記録 破る/約束
  favour operator: 〜てもらう
  frequency adverb: 〜時々 〜ときどき 〜たまに 〜しばしば 〜よく 〜いつも 〜ことがある
  # As the second verb of a compound, these add only a direction or force to the first.
  directed verb ending: 回る まわる 抜ける 込む こむ 上がる 上げる 下りる 降りる 下ろす 出す 出る 去る 寄る 越える つく 付く つける 付ける 合わせる 入れる 続ける
  not directed verb: >-
    思い込む 思い出す 思いつく 申し込む 申し上げる 申し出る 落ち込む 落ちつく 落ち付く 売り込む 取り込む 取り上げる
    取りつく 取りつける 取り付ける 取り入れる 引き上げる 切り上げる 切り抜ける 切り出す 打ち上げる 打ち合わせる 立ち寄る 立ち去る 立ち上げる 盛り上がる 盛り上げる
    乗り越える 乗り出す 受け付ける 受け入れる 追いつく 言いつける 言い寄る 着込む 差し上げる 差し出す 持ち上げる 問い合わせる
  # How the first verb of a compound ends, and how it ends alone.
  verb stems: い/う き/く ぎ/ぐ し/す ち/つ に/ぬ び/ぶ み/む り/る /る

  # What takes a clause with こと or の.
  clause noun: こと 事 〜の
  event noun: 〜の
  factive verb: >-
    知る 気づく 気付く 悟る 見抜く 思い知る 忘れる 覚える 思い出す 後悔する 悔やむ 嘆く 喜ぶ 悲しむ 驚く 感謝する 隠す
    発見する わかる 分かる 判明する 嬉しい うれしい 悲しい 残念な
  feeling verb: 思う
  perception verb: 見る 見かける 目撃する 眺める 見つめる 聞く 見届ける
  fiction noun: 夢 幻 幻覚 映画 ドラマ 小説 物語
  success verb: 成功する
  truth word: 本当 事実 真実 たしかな 確かな 明らかな 明白な 確実な 間違いない
  falsity word: 嘘 うそ 誤り 間違い でたらめな 偽り 不可能な

  pronoun word: 彼 彼女 彼ら 彼等 彼女ら 彼女たち それ これ あれ それら これら 自分
  reflexive word: 自分 自身 自分自身
  person word: 人
  human noun: >-
    人間 人物 男 女 男性 女性 男子 女子 少年 少女 男の子 女の子 男児 女児 子供 子ども 赤ちゃん 赤ん坊 幼児 大人
    若者 青年 老人 紳士 婦人 父 母 父親 母親 息子 娘 兄 弟 姉 妹 夫 妻 友人 友達 学生 生徒 先生 選手 客 医者
    婦女 乳児 児童 ティーンエイジャー 男の人 女の人 花嫁 花婿 シェフ 警官 大統領 教授 理事
  human noun ending: >-
    人 者 員 師 士 官 民 客 婦 児 医 優 ニスト ティスト クリスト タリスト ナリスト ーマン 作家 画家 政治家 音楽家 専門家
    評論家 写真家 芸術家 登山家 建築家 作曲家 実業家 歌手 選手 運転手 助手 投手 騎手 学生 校生 練習生 会長 社長 部長 課長
    議長 校長 市長 院長 店長 科長 船長
  not human noun: 法人 無人 定員 全員 満員 増員 動員 器官 前者 後者 両者 富士 集客 接客 育児 植民 ピーマン
  # What often has a person's name.
  nonhuman noun: 動物 ペット 犬 子犬 猫 子猫 馬 鳥 魚 兎 象 熊 猿 船 ロボット 人形 会社 町 建物
  personal name: >-
    花子 陽子 恵子 京子 裕子 良子 洋子 和子 健 翔 誠 浩 佐藤 鈴木 高橋 田中 伊藤 渡辺 山本 中村 小林 加藤 吉田 山田 森田
    ジョン ビル メアリー スー トム スミス ジョーンズ アンダーソン ヘレン キム 私 僕 俺 あなた 我々 私たち
  personal name ending: 郎

  # Regular expressions. Only a topic is taken to be definite.
  topic pattern: (?<![でてに])は
  # A sentence that matches one is about other things than the rest.
  contrast pattern: 別の 他の ほかの もう[一1] 一部の
  indefinite pattern: >-
    (^|、)(と?ある|或る)[^、。がは]+[がは]
    (^|、)[^、がは]*(何.{1,2}か|いくつか|幾つか|誰か)[^、がはを]*[がは]

  # For the paraphrases.
  dative verb: 乗る 登る 上る 触る 触れる 会う 従う 参加する キスする 話しかける 噛みつく しがみつく 抱きつく 飛びつく 跳びつく 吠える 感謝する
  posture verb: 座る 立つ 寝る 眠る 横たわる しゃがむ ひざまずく 寝転ぶ 寝そべる 止まる とまる 浮かぶ 浮く 並ぶ 集まる 腰掛ける
  motion verb: 歩く 走る 泳ぐ 飛ぶ 滑る 這う 駆ける 歩き回る 走り回る 泳ぎ回る 飛び回る 散歩する うろつく 転がる 移動する
  producing verb: 作る 造る 製造する 染める 塗る 着色する 彩色する
  giving verb: 与える 渡す 贈る 授ける 配る 支払う 払う 売る 貸す 返す 伝える 知らせる 提供する 見せる 示す 紹介する
  depriving verb: 盗む 奪う 壊す 踏む 切る 割る 破る 汚す 隠す 殴る 剥く むく 刈る 削る
  interior noun: 中 内 内部 内側
  place role: で に

# Each holds on one reading, and is offered where premise and hypothesis differ in just that way.
paraphrases:
  # 馬に乗る, 馬が乗られる
  dative-object: >-
    (e:event) → (x:entity) → DATIVE_VERB(e) → N(x)
    → alike(を(e,x) × ¬((y:entity) × に(e,y)), に(e,x) × ¬((y:entity) × を(e,y)))
  # 椅子に座る, 椅子で座る
  posture: >-
    (e:event) → (x:entity) → POSTURE_VERB(e) → N(x)
    → alike(で(e,x) × ¬((y:entity) × に(e,y)), に(e,x) × ¬((y:entity) × で(e,y)))
  # 道を走る, 道で走る
  path: >-
    (e:event) → (x:entity) → MOTION_VERB(e) → N(x)
    → alike(で(e,x) × ¬((y:entity) × を(e,y)), を(e,x) × ¬((y:entity) × で(e,y)))
  # 花子が財布を盗まれた, 花子の財布を盗んだ
  deprived: >-
    (e:event) → (x:entity) → (y:entity) → DEPRIVING_VERB(e) → N(x) → を(e,y) → M(y)
    → alike(に(e,x), の(y,x))
  # 花子から渡された, 花子が渡した
  giver: >-
    (e:event) → (x:entity) → GIVING_VERB(e) → N(x)
    → alike(から(e,x) × ¬((y:entity) × が(e,y)), が(e,x))
  # 象は鼻が長い, 鼻の長い象
  topic: (e:event) → (x:entity) → V(e) → N(x) → alike(は(e,x), ＃関連(e,x))
  # 森の中で, 森で
  interior: >-
    (e:event) → (x:entity) → N(x)
    → alike((y:entity) × INTERIOR_NOUN(y) × PLACE_ROLE(e,y) × の(y,x), PLACE_ROLE(e,x))
  interior-path: >-
    (e:event) → (x:entity) → MOTION_VERB(e) → N(x)
    → alike((y:entity) × INTERIOR_NOUN(y) × を(e,y) × の(y,x), を(e,x))
  # 庭にある木, 庭の木
  location: >-
    (x:entity) → (y:entity) → N(x) → M(y)
    → alike((e:event) × EXISTENTIAL_VERB(e) × に(e,y) × が(e,x), の(x,y))
  # 石で造った家, 石の家
  material: >-
    (x:entity) → (y:entity) → N(x) → M(y)
    → alike((e:event) × PRODUCING_VERB(e) × PLACE_ROLE(e,y) × を(e,x), の(x,y))
  # 青に染めた布, 青い布
  dye: >-
    (x:entity) → N(x) → gives((y:entity) × COLOUR_NOUN(y)
    × (e:event) × PRODUCING_VERB(e) × PLACE_ROLE(e,y) × を(e,x), COLOUR_NOUN(x))
  # 小さい犬, その犬は小さい
  standard: >-
    (x:entity) → N(x)
    → alike(for_a(x,λy.(d:event) × A(d) × が(d,y),λy.N(y)), (e:event) × A(e) × が(e,x))
  # ピアノの練習をする, ピアノを練習する
  light-verb: (e:event) → alike((x:entity) × LIGHT_VERB(e) × を(e,x) × N(x), Nする(e))
  light-verb-object: >-
    (e:event) → (y:entity) → M(y)
    → alike((x:entity) × LIGHT_VERB(e) × を(e,x) × N(x) × の(x,y), Nする(e) × を(e,y))
