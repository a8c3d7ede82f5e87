# Classes of words that settle ambiguities. They are model-written, and those of transitive and
# intransitive verbs also draw on counts in the development half of the Japanese WordNet examples.
classes:
  # Constants, since the speaker and the hearer need no antecedent.
  indexical: >-
    私 わたし わたくし 僕 ぼく 俺 あなた 貴方 君 きみ お前 おまえ 我々 われわれ 我 私たち 私達
    あたし
  anaphor: 自分 自身 自分自身 彼ら 彼等 彼女ら 彼女たち それら これら
  # These count things, and are no things themselves.
  classifier: 人 名 匹 頭 羽 個 つ 本 枚 台 冊 件 軒 隻 機 着 足 通 体 輪 粒 脚 丁 艘
  # These mean `each` after a topic.
  distributive: それぞれ 各々 一人一人 一人ひとり
  degree adverb: >-
    とても ほとんど かなり より 最も もっとも もっと あまりに あまりにも 極めて きわめて 大変 やや
    ごく ずっと
  # Before another adjective these strengthen it, and are not coordinated with it.
  intensifier: >-
    すごい 凄い ひどい 酷い 著しい おそろしい 恐ろしい ものすごい 限りない えらい 素晴らしい
    すばらしい よい 良い
  # These take a subject with の, as in 背の高い人.
  adjective of degree: >-
    多い 少ない 高い 低い 長い 短い 強い 弱い 良い いい よい 悪い 深い 浅い 濃い 薄い 厚い 大きい
    広い 狭い 細かい 粗い 速い 早い 遅い 太い 細い 重い 軽い 小さい 安い 乏しい 豊かな 豊富な
  relational adjective: >-
    同じな 同様な 等しい 親しい 近い 無関係な 対等な 同等な 同一な 好きな 嫌いな 欲しい
  # A clause before these says what they are about, and is not claimed to be true.
  content noun: >-
    こと 事 の ため 為 よう はず つもり 必要 可能性 恐れ おそれ 能力 力 権利 義務 責任 計画 予定
    試み 努力 意図 意志 意思 目的 決定 決心 決意 約束 提案 申し出 命令 要求 許可 機会 チャンス 方法
    手段 傾向 習慣 考え 希望 望み 願望 欲求 夢 噂 うわさ 見込み 準備 用意 勇気 余裕 余地 価値 資格
    自由 ふり 気 場合 危険 前 性質 才能 技術 衝動 方針 意欲 理由 必要性 用 ほう 契約 主張 信念 見解
    疑い 証拠 説 仮説 推測 予想 予測 予感 見通し 見方 意見 報道 報告 情報 話 知らせ 証言 供述 嘘
    うそ デマ 容疑 疑惑 嫌疑 疑問 懸念 心配 不安 恐怖 期待 想像 妄想 幻想 錯覚 誤解 印象 感じ 気配
    様子 模様 兆し 徴候 兆候 確率 公算 危険性 リスク 条件 前提 仮定 想定 設定 案 構想 目標 狙い
    ねらい 覚悟 自信 確信 願い 意向 構え 姿勢 態度 そぶり 素振り 真似 まね 指示 依頼 要請 勧告
    決まり 法案 術 すべ 寸前 直前 間際 始末 次第 旨 由 わけ 訳 筈 代わり 暇 ひま 番 役目 役割 使命
    手はず 段取り 権限 方便 観点 立場 趣旨 動き 風潮 構図 シナリオ 発想 方向 動機 下心 魂胆 算段
    口実 名目 建前 制限 義理 度胸 気力 体力 知恵 実力 素質 余力 権能 特権 許し 勇み 誓い 協定 合意
    決議 通達 通知 連絡 予告 警告 予言 予報 意識 認識 自覚 思い 気持ち 考え方 思想 理念 迷信
    言い伝え ケース 事態 局面 記憶 痕跡 費用 代金 目安 期限 順序 手順 効果 根拠 形跡 資金
    きっかけ 契機 要因 一因
  # Whoever has one of these is the subject of the clause before it.
  controlled noun: >-
    権利 義務 責任 能力 資格 計画 予定 意図 意志 決心 決意 習慣 勇気 才能 権限 特権 余力 自信 覚悟
  # A clause before these tells their circumstances, and leaves no gap for them.
  circumstance noun: >-
    とき 時 際 間 あいだ 後 あと 頃 ころ 瞬間 日 年 時間 時期 時代 期間 ところ 所 場所 音 匂い
    におい 様子 姿 状態 まま 結果 原因 せい おかげ 途中 最中 度 たび 程度 仕方 方 経験 事実 過程
    行為 仕事 作業 感じ 上 うえ 通り 時点 段階 お金 金 ひま 暇 中 なか 一方 影 陰 当時 直後 点 背景
    経緯 歴史 実績 跡 名残 前日 翌日 翌年 当日 当初 以前 以降 以後 一環 最後 末 帰り ついで かたわら
    傍ら 形
  # A clause before these may tell their circumstances.
  setting noun: >-
    地域 国 町 街 村 都市 市 部屋 家 店 場 場面 光景 風景 環境 状況 横 隣 そば 側 下 近く 朝 夜 晩
    季節 道 公園 庭 海 川 山 ビーチ 建物 会場 地方 地点 事件 事故 現象 例 声 跡 写真
  # Endings of nouns for those who act.
  agent ending: >-
    人 者 員 家 手 師 士 官 長 生 民 客 王 主 婦 夫 妻 母 父 親 子 児 女 男 性別 男性 女性 少年 青年
    子供 子ども 坊 ちゃん 兄 姉 弟 妹 娘 息子 孫 友 友達 仲間 敵 兵 軍 隊 団 党 会 社 局 政府 警察
    医 優 徒 犯 族 衆 係 屋 たち 犬 猫 馬 牛 羊 豚 鳥 猿 熊 虎 象 魚 虫 蛇 蜂 蚊 動物 イヌ ネコ サル
    ライオン チーム グループ 神 誰 大統領 教授 上司 部下 泥棒 乗り 坊や 人々 親類 親戚 同僚 恋人
    同士 カップル ジャー ファー サー ーマン ガール ボーイ 牧師 自分 ヤー ダー カー ナー スト 皆
    みんな
  not an agent: >-
    家 手 両手 片手 右手 左手 帽子 椅子 菓子 お菓子 電子 原子 分子 粒子 種子 様子 調子 遺伝子 人生
    芝生 機会 社会 部屋 小屋 爆弾 リスト テスト コスト カレンダー パウダー コーナー スピーカー
    ポスト 精神 身長 波長 器官 民主 気象 印象 対象 現象
  # Their passives take a thing as agent with に.
  acted on by things: >-
    覆う 包む 囲む 取り囲む 襲う 満たす 苦しめる 悩ます 打つ 照らす 吹く 挟む 支配する 圧倒する
    影響する 驚かす 魅了する 駆る 恵む 濡らす 隠す 守る 支える 阻む 妨げる 遮る 侵す 冒す ひく 轢く
    刺す 噛む 降る
  # に marks a goal or a recipient even in their passives.
  ditransitive: >-
    与える 渡す 送る 贈る 授ける 配る 支払う 払う 売る 貸す 返す 伝える 知らせる 届ける 割り当てる
    提供する 授与する 捧げる 課す 見せる 示す 紹介する 任命する 選ぶ
  # Under a negation their subject is denied to exist.
  existential: ある いる おる 居る 有る 存在する ござる
  # An adverbial adjective tells the result of these, not their manner.
  becoming: なる 成る
  making: する
  # After any other verb, a present-tense clause with と is a condition.
  quoting: >-
    言う いう 云う 思う 考える 感じる 感ずる 信じる 信ずる 聞く 話す 語る 述べる 答える 伝える
    告げる 書く 知る わかる 分かる 叫ぶ 尋ねる 頼む 誓う 認める 見る 見える みなす 見なす 決める
    示す 教える 疑う 願う 祈る 悟る 気づく 気付く 呼ぶ 限る 思える 言える 脅す 訴える 報じる 記す
    説く ささやく つぶやく 言い張る 思い込む なる 望む 確かめる 調べる 問う 迷う 覚える 忘れる
    思い出す 悩む 選ぶ いえる 申す おっしゃる 言い放つ 唱える 論じる 伝わる 聞こえる 思しい 感じ取る
    見込む 見積もる 案じる 恐れる 危ぶむ 怪しむ 睨む にらむ 踏む 読む 捉える とらえる 受け取る
    受け止める 解す 称する 名乗る 偽る 騙す だます 嘆く 喜ぶ 怒る 怒鳴る 褒める ほめる 責める 命じる
    勧める 促す 求める 誘う 断る 謝る 明かす 漏らす 言い切る 言い返す 聞き返す 問いかける 申し出る
    知らせる 見抜く 思い知る うわさする 噂する 主張する 発表する 報告する 説明する 約束する 判断する
    予想する 予測する 期待する 確信する 想像する 推測する 推定する 仮定する 勘違いする 誤解する
    錯覚する 証言する 指摘する 宣言する 断言する 提案する 要求する 警告する 批判する 非難する
    心配する 質問する 確認する 理解する 認識する 評価する 記録する 表記する 記述する 定義する
    解釈する 判明する 証明する 否定する 決心する 決意する 検討する 調査する 議論する 診断する する
    ある 不明な 疑問な 定かな 重要な 解する 位置づける 位置付ける 規定する 見做す 称す 呼称する
    推察する 結論する 結論づける 提訴する
  # Verbs that take no object. Verbs in -aru that have a partner in -eru are mostly such.
  intransitive: >-
    ある いる おる なる 行く 来る くる いく 帰る 戻る 出る 入る 走る 歩く 泳ぐ 飛ぶ 跳ぶ 跳ねる 立つ
    座る 寝る 眠る 起きる 起こる 住む 暮らす 生きる 死ぬ 生まれる 育つ 働く 遊ぶ 休む 泣く 笑う
    微笑む 鳴く 吠える 鳴る 響く 光る 輝く 咲く 散る 枯れる 生える 降る 吹く 晴れる 曇る 流れる
    落ちる 倒れる 転ぶ 壊れる 割れる 折れる 切れる 破れる 消える 現れる 見える 聞こえる 燃える
    焼ける 溶ける 凍る 乾く 濡れる 冷える 沸く 動く 止まる 始まる 終わる 続く 変わる 上がる 下がる
    増える 減る 伸びる 縮む 広がる 集まる 決まる 閉まる 開く 当たる 掛かる かかる 並ぶ 残る 進む
    向かう 着く 届く 乗る 降りる 登る 通る 渡る 回る 揺れる 震える 浮かぶ 浮く 沈む 横たわる
    立ち上がる 離れる 近づく 逃げる 去る 勝つ 負ける 会う 合う 似る 違う 異なる 優れる 劣る 足りる
    欠ける 満ちる 溢れる あふれる 属する 達する 至る 陥る 疲れる 驚く 困る 苦しむ 怒る 酔う 太る
    痩せる 腐る 曲がる 尖る 汚れる 慣れる 遅れる 生じる できる 出来る わかる 分かる 役立つ 基づく
    付く つく 繋がる つながる 隠れる 滑る 転がる 踊る 戦う 急ぐ 慌てる 黙る 喜ぶ 存在する 発生する
    成功する 失敗する 到着する 出発する 参加する 結婚する 成長する 発展する 増加する 減少する
    変化する 死亡する 生活する 旅行する 移動する 上昇する 低下する 関係する 関連する 一致する
    対立する 矛盾する 興奮する 満足する 安定する 独立する 進行する 回転する 爆発する 崩壊する
    位置する 機能する 努力する 発達する 止む やむ 沈没する 没する 滅びる 栄える 衰える 衰退する
    誕生する 成立する 登場する 出現する 消滅する 普及する 定着する 流行する 勃発する 終了する
    完了する 継続する 拡大する 縮小する 悪化する 進化する 発足する 所属する 由来する 相当する
    該当する 依存する 隣接する 面する 接する 分布する 点在する 居住する 活躍する 就任する 即位する
    死去する 帰国する 勝利する 敗北する 敗れる 及ぶ 限る 経つ 過ぎる 済む 高まる 強まる 弱まる
    深まる 残存する 存続する 現存する 従う かかわる 行動する 直面する 絶える 取り組む つまる はまる
    沿う 適する 値する なくなる 富む 衝突する 行進する 失望する 混乱する とれる 連続する 類似する
    詰まる やつれる 崩れる 出席する かけ離れる 対処する 投票する 漏れる 成る 不足する 狂う
    イライラする 生き残る 昇進する 激怒する うなずく 光り輝く くすむ 作動する 通う こもる 広まる
    避難する 飢える 混雑する 運動する 反応する 静止する 憤慨する 移る 話しかける 緊張する 傾斜する
    足る 協力する 押し寄せる 傷つく 沸騰する 分岐する 整う 泡立つ 孤立する 堕落する 砕ける 精通する
    ありふれる 突き出る 載る 引退する 亡命する 撤退する 侵攻する 進出する 陥落する 流れ出す 飛び出す
    走り出す 逃げ出す 溢れ出す 噴き出す 湧き出す 動き出す 泣き出す 歩き出す 駆け出す 乗り出す
    張り出す
  # Of those, these take を for a path or a starting point.
  path verb: >-
    行く 来る 帰る 戻る 出る 走る 歩く 泳ぐ 飛ぶ 跳ぶ 立つ 生きる 流れる 落ちる 上がる 下がる 進む
    降りる 登る 通る 渡る 回る 離れる 去る 曲がる 滑る 転がる 踊る 戦う 喜ぶ 開く 吹く 笑う 休む
    終わる 怒る 出発する 旅行する 移動する 回転する 増加する 減少する 満足する 切れる 焼ける 動く
    逃げる つく 移る 続く 伝わる 抜ける 外れる 変わる 飛び出す 逃げ出す
  # Verbs that need an object, besides those in -su.
  transitive: >-
    食べる 飲む 読む 書く 描く 見る 聞く 言う 作る 使う 買う 売る 持つ 取る 得る 与える 受ける 送る
    選ぶ 着る 履く かぶる 切る 焼く 煮る 炒める 揚げる 茹でる 刻む 洗う 磨く 塗る 編む 織る 縫う
    彫る 掘る 建てる 植える 集める 入れる 置く 投げる 捨てる 拾う 盗む 奪う 失う 忘れる 覚える 知る
    学ぶ 習う 教える 借りる もらう 払う 運ぶ 含む 求める 望む 好む 嫌う 愛する 信じる 認める 決める
    定める 述べる 行う 行なう 開ける 閉める 閉じる 曲げる 混ぜる 割る 折る 破る 砕く 包む 詰める
    結ぶ 撮る 弾く 歌う 雇う 招く 見つける 捕まえる 捕らえる 育てる 飼う 加える 使用する 利用する
    購入する 提供する 作成する 準備する 用意する 調理する 料理する 注文する 選択する 提案する
    計画する 予想する 期待する 理解する 経験する 所有する 発見する 発明する 設計する 製造する
    加工する 印刷する いう 呼ぶ 題する 名付ける 率いる 治める 収める 納める 務める 占める 伴う
    設ける 掲げる 唱える 扱う 築く 営む 担う 用いる 有する つける かける 受け入れる 引く 打つ 変える
    もつ 付ける 立てる 上げる 避ける 要求する 伝える 解決する 守る 始める 形成する やめる 抑える
    止める つかむ 非難する 覆う 拒否する 助ける 続ける 保つ 取り除く 恐れる 洗練する 証明する 広げる
    確認する 研究する 支持する 救う 決定する 破壊する 調べる 適用する あげる 和らげる 張る 飾る
    保存する 裏切る 抜く チェックする 実行する 攻撃する 供給する 調査する 支払う 発音する 発表する
    分ける 歓迎する 解雇する 解く 除く 意味する 考慮する 整える 襲う 任命する 測定する 統合する
    訓練する 握る 支える 配置する 調整する 妨げる 掛ける 囲む 無視する 生む 修正する 開発する
    管理する 抱く 強調する 終える 追う 固定する 祝う 数える 削除する 放棄する 叩く からかう 記録する
    負う 演ずる 予測する 掃除する 構成する たてる 許可する 傷つける 保護する 吐く 防ぐ 維持する 吸う
    保証する 巻き込む あきらめる 願う 苦しめる 受け取る 損なう 分析する 手伝う 起訴する 共有する
    注ぐ 命ずる 生産する はめる つなぐ 下げる 引っ張る 発する 分配する 建設する 迎える 刺激する
    つかまえる 誤解する 吸収する 左右する 妨害する ふさぐ 改善する 要約する はく 除外する 放つ
    調節する 引きつける まく 試みる 一掃する 節約する 宣言する 染める 称賛する 指定する 取り囲む
    正当化する 賞賛する 軽蔑する とらえる 治療する 出版する 成し遂げる 配る 強制する ひく 組み立てる
    阻止する 採用する 押し付ける 見分ける 編集する 傾ける 告げる 縛る 郵送する 確立する 放出する
    加熱する 移植する 設定する ねじる 再開する 中断する 予定する 緩める 提出する 断る 遂行する 積む
    抑制する 区別する 否定する 販売する 発射する 保障する 放送する あける 踏む 取り扱う 搭載する
    設置する 導入する 派遣する 規定する 統治する 支配する 所蔵する 制作する 製作する 収録する
    掲載する
  # The object of one of these need not exist.
  intensional: >-
    探す 捜す さがす 求める 探し求める 望む 願う 欲しがる ほしがる 欲する 要する 募集する 募る
    要求する 要請する 請求する 希望する 期待する 想像する 空想する 夢見る 計画する 企てる 企画する
    予定する 予想する 予測する 目指す めざす 捜索する 防ぐ 防止する 予防する 阻止する 回避する
    避ける 免れる 欠く 中止する 禁止する 禁じる 装う 約束する 恐れる 怖がる 警戒する 心配する
    夢想する 切望する 渇望する 必要とする 目的とする 目標とする 条件とする 前提とする 心待ちにする
    当てにする 待ち望む 注文する 発注する 依頼する 志す 志望する 志願する 信じる 信ずる 禁ずる 崇拝する 崇める
    名乗る 自称する 演じる 断念する 延期する 検討する 提案する 懸念する 危惧する 疑う 否定する
  # Nor need what one of these compares with, in the dative.
  resembling verb: 似る 類似する 酷似する 扮する 化ける なりすます
  # Nor need what has が with one of these.
  needing: 欲しい ほしい 必要な 要る 不要な 足りる 欠ける 不足する
  future: >-
    明日 あした あす 明後日 あさって 明朝 明晩 来週 来月 来年 再来週 再来月 再来年 来春 来期 来年度
    今後 将来 あと
  time: >-
    今日 きょう 昨日 きのう 一昨日 おととい 今 いま 今朝 今夜 今晩 昨夜 昨晩 今年 去年 昨年 今週
    先週 今月 先月 現在 最近 当時 朝 昼 夜 晩 夕方 午前 午後 正午 深夜 真夜中 春 夏 秋 冬 週末 今回
    今度 前回 昔 毎日 毎朝 毎晩 毎週 毎月 毎年 毎回 最初 最後 当初 後 あと のち とき 時 間 あいだ 頃
    ころ 際 さっき 先ほど 先日 前日 翌日 翌朝 翌年 後日 同年 近年 長年 現代 古代 中世 近代 過去 以前
    以来 以降 以後 戦前 戦後 一生 生涯 瞬間 途中 最中 結果 ため 中 なか うち 一方 ほか 他 従来 日中
    昼間 夜間 ところ 後世 晩年 初期 末期 後期 前期
  time ending: >-
    年 年代 年度 年間 月 日 曜 時 分 秒 時間 日間 週間 世紀 時代 時期 期 期間 頃 ごろ 末 初頭 前半
    後半 半ば 以降 以後 以来 以前 前 後 中 当時 現在 当初 朝 夜 晩 春 夏 秋 冬
  # These may be the subject or object of a verb, or float after one.
  all of them: すべて 全て 全部 全員 みな 皆 みんな
  all people: 全員 みな 皆 みんな
  both: どちら どっち いずれ 両方
  vague count: たくさん 沢山 多数 大勢 数人 何人 いくつ 幾つ 何匹 何本 何頭
  # With these a number makes a date, an age or a rank, and counts nothing.
  date unit: 年 年代 年度 月 日 時 世紀 歳 才 位 番 号 階 等 級 世 次 期
  duration ending: 間
  ordinal ending: 目
  ordinal prefix: 第
  # Words before or after a number
  at least: 少なくとも 少なくても 最低でも 最低 最低限 以上
  at most: せいぜい 高々 たかだか 多くても 多くとも 多くて 最大でも 最高でも 最大で 最大 最高 以下
  fewer than: 未満 足らず
  more than: 超 余り あまり 余 強
  precisely: ちょうど 丁度 きっかり
  roughly: >-
    約 およそ ほぼ おおよそ だいたい 合計 合計で 計 総計 平均 延べ 合わせて あわせて 全部で ほど
    くらい ぐらい 程度 前後 近く 弱 ばかり 以内
  superlative: 最も もっとも 一番 いちばん 最初に 最後に 初めて 唯一
  # Right before a predicate, these deny it.
  nearly: ほぼ
  # The noun after one of these need not hold.
  nonsubsective prefix: >-
    元 前 旧 次期 副 準 准 偽 にせ ニセ 贋 自称 疑似 擬似 仮想 架空 模擬 模造 仮 偽装 偽造 推定 予想
    予定 人工 人造 代用 見習い 名誉
  # After a person's name, these say what the person is.
  title: >-
    社長 会長 部長 課長 係長 店長 校長 学長 市長 町長 村長 議長 知事 首相 総理 大臣 大統領 長官 議員
    教授 准教授 先生 博士 医師 弁護士 選手 監督 投手 容疑者 被告 記者 委員長 理事 王 女王 国王 皇帝
    天皇 将軍 夫人 王子 王女 大佐 船長 主任 代表 専務 皇后 太子 皇太子 親王 上皇 法皇 教皇 司教
    大司教 神父 牧師 少将 中将 大将 元帥 提督 少佐 中佐 大尉 中尉 少尉 伯爵 公爵 侯爵 男爵 総裁 総督
    大使 書記長 主席 総長 所長 館長 局長 判事 検事 警部 刑事
  # Nouns that make a clause a noun phrase.
  nominaliser: こと 事 の ため
  # With one of these, と is `with` and not `and`.
  reciprocal: >-
    会う 出会う 結婚する 離婚する 戦う 争う 話す 遊ぶ 踊る 別れる 付き合う 相談する 喧嘩する
    けんかする 対戦する 握手する 似る 違う 異なる 比べる 比較する 一致する 協力する 暮らす 同じな
    間違える 混同する 取り違える 衝突する 接触する 合併する 合流する 交渉する 会談する
  # The subject of one of these with a content noun is outside that noun's clause.
  bearing: 様子 姿 状態
  # Words that ask a question.
  interrogative: >-
    なぜ 何故 どうして どのように どう いつ いかに いくら どれくらい どのくらい どれだけ どれほど
  # The word that each stands for.
  lemmas: 大きな/大きい 小さな/小さい ちいさな/小さい 同じ/同じな
  # ある with a negation
  absent: ない 無い なし 無し
  # Nouns for a group, written as one word with 全 or 全員.
  whole prefix: 全
  whole ending: 全員
  plural ending: たち
  # After an adverb, these are part of it.
  adverb particle: と に は も で か まで ずつ だけ
  # After another particle, these are particles of focus.
  focus after case: まで でも
  # Before a past event, these conditionals say that their clause happened.
  sequential: たら だら ときは ときには 際は 際には
  # This links events in their order.
  successive: て で
  progressive: ている でいる てる でる ておる でおる てある てはいる
  # After a verb, it forbids.
  prohibitive: な
  # It may be the potential as well as the passive.
  potential: られる
  # As auxiliaries these follow a stem; after a full form they are another word.
  after a stem: そう がち
  # After these, a postposition's last verb is a verb in its own right: にかけている.
  auxiliary verb: 居る 行く 来る 有る おる
  # These don't form a compound with a noun before them.
  never compounded: 無い 出来る 有る 下さる
  able: 出来る
  # This makes an adjectival noun that is no manner.
  relational ending: 的
  intransitive ending: まる がる わる さる たる れる つく 付く
  pronoun of things: それ これ あれ そこ ここ あそこ それら これら あれら いずれ
  classifier of people: 人 名
  classifier of animals: 匹 頭 羽
  # With these a verb tells of what is acted on: 読みやすい本.
  tough: 〜やすい 〜にくい 〜できる 〜がたい
  # These take the particle of a comparison, though they modify a verb.
  standard: より よりも ほど と
  member ending: 員 民
  # Verbs that start so always form a compound with a noun before them.
  bound verb: づ 付 込
  # After an indeterminate, it means `any`.
  free choice: でも
  # This postposition may be the copula before a comma.
  copula spelt alike: で
  # Their forms of wish and command are auxiliaries already.
  no mood: くださる 下さる なさる ある
  # An indeterminate of this kind may be anything.
  no kind: 物
  regret: のに ものを
  # Sudachi has these as verbal nouns, though they are things.
  thing: もの 物 料理 写真 作品 荷物 食事 建築 装置 設備 施設 組織 記録
  # Their other party takes に.
  verb with a goal: >-
    会う 話しかける 近づく 近寄る 駆け寄る 歩み寄る 寄りかかる ぶつかる 追いつく しがみつく 抱きつく
    飛びつく 跳びつく 噛みつく 飛びかかる つかみかかる 襲いかかる 微笑む 笑いかける 従う 逆らう 勝つ
    負ける 似る 触る 触れる 謝る 感謝する 電話する キスする 挨拶する
  # In their passives the subject is no object, and only suffers from what happens.
  adversative: 降る 死ぬ 泣く 逃げる 来る 去る 騒ぐ 休む 辞める 寝る 居る いる
  # These say how, though most adjectives with that ending only say in what respect.
  manner adjective: >-
    積極的な 消極的な 定期的な 情熱的な 効率的な 効果的な 徹底的な 意図的な 自動的な 継続的な
    断続的な 規則的な 組織的な 感情的な 強制的な 劇的な 全面的な 本格的な 具体的な 直接的な 間接的な
    集中的な 計画的な 自発的な 精力的な 爆発的な 飛躍的な 圧倒的な 魅力的な 反抗的な 批判的な
    否定的な 肯定的な 合理的な 人工的な 段階的な 一方的な 恒常的な 周期的な 個人的な 熱狂的な
    衝動的な 本能的な 意識的な
  # These tell of a companion, which no adjective has.
  companion: と と一緒に といっしょに とともに と共に
  # After a quoted clause these have no subject.
  impersonal: 思える 見える いえる 言える 分かる 判明する 限る
  # A parenthesis that ends so only refers to something else.
  reference ending: 参照 後述 前述 上述 写真 図 表
  # With one of these after a number, a sentence tells of history, even in the present tense.
  year: 年 世紀 年代
  # Of the endings of one character, only these make a time of a word that is no number.
  phase ending: 時 期 頃 末 前 後 中 間
  # Nor have these, unless it can speak.
  saying: 言う いう 云う 思う 考える 聞く する
  seldom quoting: >-
    なる ある 見る 見える 分かる わかる 喜ぶ 怒る 嘆く 褒める ほめる 責める 迷う 悩む 忘れる
    思い出す 覚える 選ぶ 読む 踏む 聞こえる 伝わる 謝る 騙す だます 怒鳴る 調べる 心配する 重要な
  # After a full form, it asks for agreement and denies nothing.
  tag question: じゃない ではない
  # With a locative, these are where something is only said, thought or shown to happen.
  frame noun: >-
    夢 悪夢 映画 小説 物語 ドラマ 劇 芝居 漫画 マンガ アニメ ゲーム 作中 劇中 想像 空想 妄想 幻覚 話
    記憶 噂 うわさ 説 学説 通説 仮説 意見 考え 見方 見解 見立て 説明 証言 供述 報道 記事 計画 予定
    予報 予測 予想 計算 試算 理論 伝説 神話 伝承 言い伝え 冗談 演技 建前 設定 シミュレーション 占い 嘘 うそ デマ 作り話 弁 言い分 主張 推測 推定
  locative: で において にて
  inside: 中 なか うち 世界 上
  # 書類上
  respect ending: 上
  scarce: 少ない 皆無な 皆無 まれな 稀な 珍しい わずかな ゼロ
  zero: 0 ゼロ 零
  # These opaque adverbs may modify a noun.
  adverb of nouns: >-
    ほぼ ほとんど 殆ど およそ おおよそ だいたい 大体 おおむね 概ね 半ば なかば せいぜい たかだか
    高々 いわば
  # A parenthesis after a predicate that has one of these may take back what was said.
  qualifying: >-
    いう 言 語る 思 考え 主張 とのこと そうだ ない とされ らしい かもしれ だろう ようだ 説 場合 なら
    れば たら 除 ただし 但し 限 予定 推定 疑 嘘 噂 または ?
  # After a proper noun, these make a longer name.
  name ending: >-
    帝国 王国 共和国 連邦 公国 合衆国 朝 王朝 幕府 半島 諸島 列島 大陸 海峡 山脈 平野 盆地 高原 地方
    都 府 県 市 州 郡 区 町 村 省 川 山 島 湾 湖 海 港 駅 空港 城 寺 神社 宮殿 遺跡 公園 大学 高校
    銀行 株式会社 社 グループ 新聞 条約 同盟 戦争 革命 事件 憲章
  # Sudachi takes one for the other where they are spelt alike; the second has no object.
  homographs: 行う/行く
  # After a count, it means `all of`.
  all of a count: とも
  # Between words that are not both foreign, it makes a list.
  list mark: ・
  # Even in their passives, に marks where something is put or applied.
  placing: >-
    適用する 分類する 指定する 導入する 登録する 編入する 併合する 統合する 採用する 設置する
    配置する 配属する 派遣する 組み込む 含む 加える 入れる 置く 譲る 譲渡する 売却する 委ねる 任せる
    引き継ぐ 移す 限る 限定する 例える 認定する 選出する 昇格する 改組する 改める 改称する 変更する
    分ける 分割する 区分する 再編する 任じる 叙する 組み入れる 収録する 掲載する 任ずる 任命する
    封ずる 列する 数える 起用する 抜擢する 登用する 指名する
  # These modify the very next noun.
  such as: といった という などの
  # After a noun with no particle, these make one word with it: 勢いよく.
  compounding adverb: よく 良く 深く 正しく 悪く
  # With か, these mean `some`.
  whichever: 何者 何物 何処 何事 何時 いつ いずれ どっち 何らか
  # A rule may have these auxiliaries.
  of rules: 〜できる 〜ねばならない 〜べきだ 〜てはならない 〜てもよい
  # Of what happened, these suppose nothing.
  occasion: のときは のときには の際は の際には 時は 時には に応じて に応じ
  naming: 呼ぶ 称する 題する 名付ける
  # Of what happened, these only say that it came about.
  outcome: 〜ことになる
  # As a topic, a noun that ends so is a condition.
  occasion ending: 時 とき 際 場合 折 日 期間 時期 中 後 前
  # With a verb of saying, these stand for another sentence.
  pointing at words: そう こう そのように このように それ これ
  # With a relative clause, these mean `whoever`.
  whoever: 者 もの 人 方
  # One morpheme to Sudachi with a title, as in 副社長.
  rank prefix: 元 前 副 准 偽
  # What one of these is of need not exist.
  depicting noun: >-
    絵 絵画 図 イラスト 挿絵 壁画 肖像 肖像画 似顔絵 スケッチ 落書き 像 銅像 石像 彫像 彫刻 置物 人形
    ぬいぐるみ 着ぐるみ 模型 おもちゃ 玩具 お面 仮面 衣装 仮装 コスプレ 役 真似 まね ふり 紋章 マーク
    物語 話 昔話 童話 神話 伝説 伝承 小説 漫画 マンガ アニメ 映画 絵本 噂 うわさ デマ 夢 幻 幻影 幻覚
    イメージ 設計図 概念
  # Nor need these have come about.
  unrealised noun: >-
    可能性 恐れ おそれ 危険 危険性 リスク 疑い 容疑 疑惑 見込み 見通し 予報 予感 兆し 必要 必要性
    構想 案 準備 不足 欠如 不在 有無 代わり 候補 対策 保険 訓練 延期 断念 否定 拒否 禁止 抑止 阻止
    存在 実在 中止 回避
  # These are after a person, where the others are a person's.
  seeking noun: 募集 捜索 不足 不在 有無 代わり 候補 存在 実在
  # A range, with its end as a modifier of a noun
  range start: から
  range end: までの に至るまでの にいたるまでの にかけての
  and so on: など 等
  for example: などの
  the others: >-
    他 その他 ほか そのほか 多く 様々 さまざま 多様 多数 数多 各種 複数 幅広 色々 いろいろ
  # After と, these tell what its noun is like.
  likeness prefix: 同じ 同一 同様 同義 同等 同時 同種 同型 同数 同名 同じく
  # Before で and a comma, these are said of the subject.
  predicative noun: >-
    一種 一つ 1つ ひとつ 一人 1人 一員 一環 出身 生まれ 総称 名称 略称 通称 別名 用語 概念 単位
    もの 程度 特徴 主流 同様 典型
  # These go with a noun for a deed.
  of deeds: による への との からの に対する
  # Other adverbs seldom modify a noun.
  adverb before nouns: >-
    ほぼ ほとんど 殆ど およそ おおよそ だいたい 大体 おおむね 概ね 半ば なかば せいぜい たかだか
    高々 いわば とても かなり より 最も もっと ごく やや ずっと 一番 いちばん 少し すこし ちょっと
    わずか 僅か もう すぐ ちょうど 丁度 はるか 相当 大変 もう少し まさに まったく 全く 少なくとも ＃ほぼ
  # Right before a noun, these make a compound with it.
  attributive adverb: 年間 月間 通常 一部 最大 最高 最低 平均 将来
  deverbal adverb: 引き続き 続いて 次いで 相次いで 併せて
  # Before a foreign name, a noun that ends so says what has the name.
  kind ending: >-
    首都 都市 港 王都 古都 機 星 典 誌 紙 船 艦 企業 会社 大手 組織 団体 政党 楽曲 映画 小説 番組 祖
    家 者 師 帝 王
  company ending: 銀行 株式会社 社 グループ 幕府
  # A thing after one of these is where its subject is, or what it belongs to.
  verb of dwelling: >-
    住む 暮らす 働く 勤める 勤務する 通う 所属する 属する 在籍する 居住する 生まれる 育つ 泊まる
    滞在する 参加する 出演する 乗る 座る 行く 向かう 位置する 生息する 眠る 寝る
  # What is of one of these is a list.
  noun of several: 両方 双方 両様 両者 両国 関係 間 あいだ 違い 差 区別 境 境界 比較 対立 融合 統合 中間 順 総称
  ordering adverb: さらに 更に 次いで 続いて
  # A noun with one of these and の gives the next noun a referent for each of its own.
  distributing: 各 それぞれの 各々の 個々の 一人一人の 一人ひとりの
  # Nor need a being that one of these shows.
  depicting verb: 描く 描写する 演じる 演ずる 模す かたどる 象る 真似る まねる
  # As topics, these tell when, and are not what the sentence is about.
  setting time: >-
    戦後 戦前 当初 当時 現在 従来 最近 近年 以前 以降 以後 昔 かつて 晩年 最初 今回 前回 後 のち 中
    時 頃 以来 前
  # After a verbal noun that has an object, this links a clause.
  after a deed: 後
  deed with an object: >-
    卒業 中退 修了 退学 退職 退官 退社 退団 退任 辞任 引退 脱退 除隊 出発 通過 訪問 経験 受賞 取得 設立
    終了 完了 購入 確認 発表 制圧 占領 歴任 経由
  # と before the argument of one of these may go with the verb.
  takes with: >-
    比べる 比較する 混ぜる 混合する 合わせる 併せる 組み合わせる 結ぶ 繋ぐ つなぐ 接続する 交換する 間違える
    区別する 混同する 合併する 統合する 呼ぶ する なる いう 言う 称する 名付ける みなす 見なす 書く 記す
    表記する 異なる 違う 似る 一致する 接する 結合する 反応する 締結する 交わす 共有する
  # With these に marks only a part of the body.
  carrying: 持つ 着る 履く はく かぶる 被る 連れる 背負う 抱える 抱く 担ぐ くわえる
  body part: 手 両手 片手 右手 左手 腕 胸 肩 背 背中 頭 足 首 口 脇 身 上 下
  not a time: 背後 前後 越後 豊後 備後 丹後 肥後 筑後 羽後 銃後
  # With の these are like adjectives, and what comes before them modifies the next noun.
  quality noun: >-
    本来 通常 一般 普通 一群 一連 一定 特定 既存 従来 独自 固有 特有 共通 同様 別 他 任意 各種 複数 多数 大量
    最初 最後 現在 当時 現行 未知 未解決 絶対 大型 小型 有人 無人 常勤 公式 正規
  means ending: 法 令 条約 制度 体制 方式 手段 技術 理由 法律 規則 条例 憲章
  # With の before an adjective of degree, such a noun is its subject.
  measured ending: >-
    性 度 率 量 数 規模 面積 人口 価格 質 人気 幅 歴史 評価 標高 緯度 効果 需要 時間 期間 距離
  # Their subject is often described by all that comes before.
  of numbers: 多い 少ない 珍しい 稀な まれな 多数な
  # So are these, even where no subject is named.
  always predicative: 性 造 造り 製 出身 生まれ 一種 一つ ひとつ もの
  # A time may be the subject of one of these.
  verb of time: 続く 終わる 始まる 来る 過ぎる 変わる 到来する 去る 訪れる 決まる 経つ 明ける 暮れる 更ける
  # Only those who can act do these, and only other things the next.
  verb of people: >-
    説明する 参照する 述べる 後述する 前述する 解説する 呼ぶ 表記する 分類する 判断する 考える 抜擢する
    任命する 発表する 議論する 検討する 批判する 主張する 調査する 研究する 称する 名付ける 担当する
  verb of things: 完成する 終わる 終了する 実現する 頓挫する 成立する 発生する 判明する 始まる 開通する 普及する
  # Conjuncts with one of these between them always share a modifier.
  close conjunction: ・ および 及び ならびに 並びに
  place ending: 国 地域 都市 地方 地区 地帯 場所 会場 施設
  # After a noun this gives a name, and is no hearsay.
  naming or hearsay: という
