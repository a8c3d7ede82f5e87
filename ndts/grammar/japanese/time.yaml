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
