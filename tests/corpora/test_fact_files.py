import pytest

from ndts.corpora.fact_files import parse_facts
from ndts.encoding.classification.facts import named_atoms
from ndts.errors import InputError


def atoms(text):
    sentences, roles = parse_facts(text, "f")
    return [named_atoms(facts, roles) for facts in sentences], roles


@pytest.mark.parametrize(
    "text",
    [
        "predicate,role,argument\n飲む,を,水\n",
        "Head\tRelation\tTail\n飲む\tを\t水\n",
        "subject;predicate;object;label\n飲む;を;水;TRUE\n",
        "predicate,arg1,arg2,arg3\nを,飲む,水,\n",
        "predicate,arg1,arg0\nを,水,飲む\n",
        "を(飲む,水)\n",
        "を（飲む、水）\n",
        "# error: no parse\n(x:entity) × 水(x) × (e:event) × 飲む(e) × を(e,x)\n",
    ],
)
def test_one_fact_in_every_layout(text):
    assert atoms(text) == ([[("を", "飲む", "水")]], True)


def test_any_arity_and_shared_sentences():
    text = "sentence,predicate,arg1,arg2,arg3\n1,走る,犬\n2,贈る,母,花,父\n1,追う,犬,猫\n"
    assert atoms(text) == (
        [[("走る", "犬"), ("追う", "犬", "猫")], [("贈る", "母", "花", "父")]],
        False,
    )


def test_lightblue_output():
    text = "(x0:entity)✕(u0:(s:entity)✕水(s,x0))✕(e:entity)✕(飲む/のむ(e,太郎,x0))\n"
    assert atoms(text) == ([[("飲む/のむ", "太郎", "水")]], False)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("head,relation,tail\na,r,b\na,,c\n", "f, line 3: relation is empty"),
        ("predicate,arg1,arg2\np,,b\n", "f, line 2: arg1 is empty"),
        ("predicate,arg1,arg3\np,a,c\n", "f, line 2: arg2 is empty"),
        ("head,relation,tail,label\na,r,b,-1\n", "f, line 2: label -1: list only true facts"),
        ("飲む\tを\t水\n", "f, line 1: .* A table needs a header"),
        ("predicate,arg1,arg100\np,a,b\n", "arg100 is not among"),
        ('{"verb": "飲む"}', "facts need the columns"),
        ("p(a)\np(a\n", "f, line 2: column 4"),
    ],
)
def test_unusable_files(text, message):
    with pytest.raises(InputError, match=message):
        parse_facts(text, "f")


def test_widths_make_no_difference():
    wanted = [[("持つ", "CD", "パン")]], False
    assert atoms("持つ(ＣＤ,ﾊﾟﾝ)") == atoms("predicate,arg1,arg2\n持つ,ＣＤ,ﾊﾟﾝ") == wanted


def phrase(*words):
    *modifiers, head = [f"(s0:entity)✕({word}(s0,x0))" for word in words]
    return f"(u0:(x0:entity)✕{''.join(f'(u1:{it})✕' for it in modifiers)}{head})"


CAT, WHITE, SLEEP, CRY = "猫/ねこ", "白い/しろい", "眠る/ねむる/ガ", "鳴く/なく/ガ"


@pytest.mark.parametrize(
    ("line", "facts"),
    [
        (phrase(CAT) + f"✕(e0:entity)✕(u2:{CRY}(e0,π1(u0)))✕(＃タ(e0))", [CRY]),
        (phrase(CAT) + f"✕(e0:entity)✕(u2:よく/よく(e0))✕({CRY}(e0,π1(u0)))", [CRY]),
        (phrase(WHITE, CAT) + f"✕(e0:entity)✕({CRY}(e0,π1(u0)))", [WHITE, CRY]),
        (phrase(SLEEP, CAT) + f"✕(e0:entity)✕({WHITE}(e0,π1(u0)))", [SLEEP, WHITE]),
        (f"(e0:entity)✕({CRY}(e0,π1(@{phrase(WHITE, CAT)[4:-1]})))", [WHITE, CRY]),
    ],
)
def test_lightblue_facts_are_about_head_nouns_and_have_no_tense(line, facts):
    assert atoms(line)[0] == [[(predicate, CAT) for predicate in facts]]


def test_what_lightblue_could_not_print_is_counted_and_skipped(public_data, capsys):
    sentences, _ = atoms((public_data / "cases/lightblue.txt").read_text(encoding="utf-8"))
    eats = ("食べる/たべる/ガヲ", "太郎/たろう", "林檎/りんご")
    assert [facts[-1] for facts in sentences[:3]] == [eats] * 3
    assert len(sentences) == 7 and "skipped: 1" in capsys.readouterr().err
