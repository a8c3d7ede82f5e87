# What a pronoun agrees with, in both languages and in formulas. The lists are model-written.
#
# A pronoun stands for a `male`, a `female`, a `thing` or `any` individuals. A `reflexive` takes the
# subject of its own clause, which the others avoid.
pronouns:
  male: he 彼
  female: she 彼女
  thing: it this that それ これ あれ そこ
  any: they 彼ら 彼等 彼女ら 彼女たち それら これら そいつ
  reflexive: self each_other 自分 自身 自分自身

singular: he she it 彼 彼女
plural: they 彼ら 彼等 彼女ら 彼女たち それら これら
inanimate: それら これら
demonstratives: this that これ あれ
subjects: subj が
# The last argument of these is a word or a number, and nothing to refer to.
labels: nn at_least at_most more_than exactly about nearly up_to degree_of share_of manner Reading ＃数
# The last argument of these is more often a place than a person.
places: in at on near into across through throughout inside outside で へ

nouns:
  male: >-
    man boy guy gentleman male father dad son brother husband uncle nephew grandfather king prince
    actor waiter groom monk businessman policeman chairman lad boyfriend grandson mr sir lord
    男 男性 男子 少年 男の子 紳士 父 父親 息子 兄 弟 夫 叔父 伯父 祖父 王 王子 青年
  female: >-
    woman girl lady female mother mom daughter sister wife aunt niece grandmother queen princess
    actress waitress bride nun businesswoman policewoman girlfriend granddaughter mrs ms miss dame
    女 女性 女子 少女 女の子 婦人 母 母親 娘 姉 妹 妻 叔母 伯母 祖母 女王 王女
  person: >-
    person people human child kid baby toddler adult teenager friend student teacher professor doctor
    nurse lawyer farmer worker player driver rider manager customer client employee owner author
    guest visitor patient senator politician president mayor officer soldier pilot engineer scientist
    artist dancer singer writer painter musician cashier clerk cook chef plumber dentist boss colleague
    neighbor neighbour cousin parent passenger pedestrian tourist tenant citizen judge secretary
    accountant auditor supervisor director journalist reporter athlete coach priest
    人 人間 人々 者 子供 子ども 子 赤ちゃん 大人 友人 友達 学生 生徒 先生 教授 医者 弁護士 農夫 選手 客 社員

given names:
  male: >-
    aaron abraham adam adrian ahmed alan albert aldo alexander alfred ali allen alvin andre andrew andy
    anthony antonio arnold arthur barack barry ben benjamin bernard bill billy bob bobby boris brad
    bradley brandon brett brian bruce bryan calvin carl carlos chad charles christopher clarence claude
    clifford clyde colin craig curtis dan daniel danny darren dave david dean dennis derek diego donald
    doug douglas duane dustin dylan earl eddie edgar edward edwin eric ernest ethan eugene felix
    fernando francis frank fred frederick gabriel gary george gerald gilbert glenn gordon graham greg
    gregory hans harold harry harvey hector henry herbert homer howard hugh hugo ian isaac ivan jack
    jacob jake james jared jason jeff jeffrey jeremy jerome jerry jesse jim jimmy joe joel john johnny
    jonathan jorge jose joseph josh joshua juan julian justin karl keith ken kenneth kevin kirk kurt
    kyle lance larry lawrence leo leon leonard lewis liam lloyd louis lucas luis luke marco marcus mario
    mark martin marvin matt matthew maurice max melvin michael miguel mike milton mitchell mohammed
    nathan neil nelson nicholas nick noah norman oliver omar oscar owen patrick paul pedro pete peter
    philip phillip pierre ralph randall randy raymond ricardo richard rick robert rodney roger ron
    ronald roy russell ryan samuel scott sean seth shawn simon stanley stephen steve steven stuart ted
    theodore thomas tim timothy todd tom tommy tony travis trevor troy tyler vernon victor vincent
    vladimir wallace walter warren wayne wesley william winston zachary
    太郎 次郎 一郎 三郎 四郎 健 翔 誠 浩 健太 大輔 ジョン ビル トム ボブ ピーター ポール マイケル デイビッド
  female: >-
    abigail ada agnes alice alicia alison allison amanda amelia amy andrea angela anita ann anna anne
    annie audrey barbara beatrice becky bernice beth betty beverly bonnie brenda bridget camille carla
    carmen carol caroline carolyn carrie catherine cathy charlotte cheryl chloe christina christine cindy
    claire clara claudia colleen connie cynthia daisy danielle deborah debbie debra denise diana diane
    dolores donna doris dorothy edith edna eileen elaine eleanor elena elizabeth ella ellen emily emma
    erica erin esther ethel eva eve evelyn fatima fiona frances gail gertrude gina gladys gloria grace
    hannah heather heidi helen hillary holly ida ingrid irene iris isabel jacqueline jane janet janice
    jennifer jenny jessica jill joan joanna joanne josephine joyce judith judy julia julie karen kate
    katherine kathleen kathryn kathy katie kimberly kirsten kristen laura lauren laurie leah lillian
    lily linda lisa lois loretta lori lorraine louise lucy lydia marcia margaret maria marie marilyn
    marion marjorie martha mary maureen megan melanie melinda melissa meredith mia michelle mildred
    miriam molly monica nancy naomi natalie natasha nicole nina nora norma olga olivia pam pamela
    patricia paula pauline peggy phyllis priscilla rachel ramona rebecca regina renee rhonda rita roberta
    rosa rose ruby ruth sabrina sally samantha sandra sara sarah sharon sheila sherry shirley sonia
    sophia sophie stacey stacy stella stephanie sue susan suzanne sylvia tamara tammy tanya tara teresa
    theresa tiffany tina ursula valerie vanessa vera veronica victoria violet vivian wanda wendy yolanda
    yvonne zelda zoe
    花子 陽子 恵子 京子 裕子 良子 洋子 和子 美咲 メアリー スー スーザン ヘレン アリス
