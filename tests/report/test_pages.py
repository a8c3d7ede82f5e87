import json
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st
from logic.formula_oracles import random_pair, text
from report.markup import MARKUP, parsed

from ndts.cli.main import main
from ndts.grammar import Parser
from ndts.grammar.ccg.derivation import Derivation
from ndts.logic.judge import judge
from ndts.logic.printer import show_formula
from ndts.logic.reader import read_formula
from ndts.report import compare_runs, mistakes
from ndts.report.curves import charts, traces
from ndts.report.derivations import read_derivation
from ndts.report.differences import mark_formulas, mark_words


def marks(sides):
    return [parsed(side).text_of("mark") for side in sides]


@pytest.mark.parametrize(
    ("gold", "predicted", "wanted"),
    [
        ("exists x.(dog(x) & run(x))", "exists y.(run(y) & cat(y))", [["dog(x)"], ["cat(y)"]]),
        ("exists x.(dog(x) & big(x))", "-exists x.(dog(x) & big(x))", [[], ["-"]]),
        (
            "exists e.(go(e) & subj(e) = a)",
            "exists e.(go(e) & obj(e) = a)",
            [["(subj(e) = a)"], ["(obj(e) = a)"]],
        ),
        ("all x.(dog(x) -> dog(a))", "dog(a)", [["all x.", "dog(x)"], []]),
        ("(p & q & -p)", "(p & q & -r)", [["p"], ["r"]]),
        ("(p | q) & r", "(p <-> q) & r", [["|"], ["<->"]]),
        ("exists x.(_dog(x))", "exists x1.(dog(x1))", [["_dog"], ["dog"]]),
        ("exists x.dog(x)", "exists y.dog(y", [[")"], []]),
    ],
)
def test_marks_show_what_differs_in_meaning(gold, predicted, wanted):
    assert marks(mark_formulas(gold, predicted)) == wanted


def test_marks_change_no_formula_and_agree_with_the_judge():
    for seed in range(300):
        texts = [show_formula(read_formula(text(each))) for each in random_pair(Random(seed))]
        sides, match = mark_formulas(*texts), judge(*texts).match
        assert [parsed(f"<p>{side}</p>").text_of("p")[0] for side in sides] == texts
        if match.missing or match.extra:
            for found, clauses in zip(marks(sides), (match.missing, match.extra), strict=True):
                assert found or all(clause[1] == "TRUE" for clause in clauses)
                assert clauses or not found
                for symbol in {"dog", "run", "see", "rain"}:
                    count = sum(clause[1] == symbol for clause in clauses)
                    assert count <= sum(mark.startswith(symbol) for mark in found)


def test_sentences_are_marked_by_word_or_japanese_character():
    assert marks(mark_words("A man sings.", "A woman sings.")) == [["man"], ["woman"]]
    assert marks(mark_words("猫が眠る", "犬が眠る")) == [["猫"], ["犬"]]


@given(st.lists(st.text('{}"\\ []<>Φa麺', min_size=1), min_size=1, max_size=4))
def test_a_printed_derivation_reads_back(words):
    leaves = tuple(Derivation("NP[が]", entry=True, text=word) for word in words)
    tree = read_derivation(str(Derivation("S", ">", (Derivation("QP", "<B", leaves, 2),))))
    [inner] = tree.children
    assert (tree.conclusion, tree.rule, inner.conclusion, inner.rule) == ("S", ">", "QP", "<B2")
    assert [(each.conclusion, each.leaf) for each in inner.children] == [
        ("NP[が]", w) for w in words
    ]


def test_parse_draws_each_sentence(tmp_path, capsys):
    (tmp_path / "in").write_text(f"太郎が歌う\n\n{MARKUP}\n \n\n", encoding="utf-8")
    options = "--lang", "ja", "--json", "--html", str(tmp_path / "p.html")
    assert main(["parse", str(tmp_path / "in"), *options]) == 0
    assert json.loads(capsys.readouterr().out)["total"] == 3
    page = parsed((tmp_path / "p.html").read_text(encoding="utf-8"))
    assert page.text_of("h4") == ["太郎が歌う", "", MARKUP]
    assert page.text_of("b") == ["太郎", "が", "歌う"] and len(page.text_of("error")) == 2
    assert [each.attributes["value"] for each in page.elements if each.tag == "option"][:3] == [
        "",
        "failed",
        "parsed",
    ]
    derivation = Parser("ja").parse("太郎が歌う").derivation
    assert parsed(derivation._repr_html_()).text_of("tree") == page.text_of("tree")


def test_what_convert_prints_lines_up_for_score(tmp_path, capsys):
    (tmp_path / "gold").write_text("p\nq\nr\n\n\n")
    (tmp_path / "raw").write_text("p\n\nr\n\n\n")
    main(["convert", str(tmp_path / "raw"), "--from", "fol", "--to", "fol"])
    (tmp_path / "pred").write_text(capsys.readouterr().out)
    assert main(["score", str(tmp_path / "gold"), str(tmp_path / "pred"), "--json"]) == 0
    verdicts = [item["verdict"] for item in json.loads(capsys.readouterr().out)["items"]]
    assert verdicts == ["equivalent", "ill_formed", "equivalent"]


def test_convert_refuses_a_file_of_empty_lines(tmp_path, capsys):
    (tmp_path / "raw").write_text("\n \n")
    assert main(["convert", str(tmp_path / "raw"), "--from", "fol", "--to", "fol"]) == 2
    assert "no meaning in it" in capsys.readouterr().err


def test_decomposed_characters_are_the_same_names(tmp_path, capsys):
    (tmp_path / "gold").write_text("が(e,太郎)", encoding="utf-8")
    (tmp_path / "pred").write_text("か\u3099(e,太郎)", encoding="utf-8")
    main(["score", str(tmp_path / "gold"), str(tmp_path / "pred"), "--json"])
    assert json.loads(capsys.readouterr().out)["equivalent"] == 1


def test_score_draws_each_pair(tmp_path):
    gold, predicted, out = (tmp_path / name for name in ("gold", "pred", "page.html"))
    gold.write_text("dog(a) & run(a)\np\nq\n")
    predicted.write_text(f"dog(a)\n{MARKUP}\n\n")
    assert main(["score", str(gold), str(predicted), "--html", str(out)]) == 0
    page = parsed(out.read_text(encoding="utf-8"))
    assert page.text_of("predicted") == ["dog(a)", MARKUP, ""] and not page.text_of("img")
    assert page.text_of("badge") == ["gold_entails_pred", "ill_formed", "ill_formed"]
    drawn = judge(read_formula("dog(a) & run(a)"), "dog(a)")._repr_html_()
    assert parsed(drawn).text_of("mark") == page.text_of("mark")[:1] == ["run(a)"]


@pytest.mark.parametrize("name", ["gold", "absent/page.html"])
def test_a_page_never_replaces_an_input(tmp_path, name):
    (gold := tmp_path / "gold").write_text("p\n")
    with pytest.raises(SystemExit, match="2"):
        main(["score", str(gold), str(gold), "--html", str(tmp_path / name)])
    assert gold.read_text() == "p\n"


def test_the_error_browser_holds_the_wrong_items_of_each_task(make_run, tmp_path):
    facts = [("a", True, True), ("b", True, False), (MARKUP, False, True)]
    rows = [{"input": text, "label": label, "holds": holds} for text, label, holds in facts]
    make_run("a", 0, {}, rows=rows)
    rows = [
        {"input": "c", "gold": "p & q", "result": "q & p", "verdict": "equivalent"},
        {"input": "d", "gold": "p & q", "result": "q", "verdict": "gold_entails_pred"},
        {"input": "e", "gold": "p", "error": "timed out"},
    ]
    make_run("b", 0, {}, task="parsing", rows=rows)
    rows = [{"input": "f", "gold": "A dog", "result": text} for text in ("A dog", "A cat")]
    rows.append({"input": "g", "gold": "A dog", "result": "One dog", "round_trip": "equivalent"})
    make_run("c", 0, {}, task="generation", rows=rows)
    page = parsed(compare_runs(tmp_path).html())
    assert page.text_of("h4") == ["b", MARKUP, "d", "e", "f"]
    assert page.text_of("badge")[:2] == ["false negative", "false positive"]
    assert page.text_of("mark") == ["p", "dog", "cat"]
    assert not any("src" in element.attributes for element in page.elements)
    assert {element.attributes.get("href", "#")[0] for element in page.elements} == {"#"}


def test_too_many_errors_are_thinned_and_counted(make_run, tmp_path, monkeypatch):
    monkeypatch.setattr(mistakes, "MAX_CARDS", 4)
    rows = [{"input": str(number), "label": True, "holds": False} for number in range(10)]
    for seed in range(2):
        make_run(str(seed), seed, {}, rows=rows)
    html = compare_runs(tmp_path).html()
    assert parsed(html).text_of("h4") == ["0", "5", "0", "5"] and "20 of the 20" in html


def test_curves_put_each_epoch_at_its_ticks(make_run):
    run = make_run("a", 0, None)
    (run / "logs/draw_0").mkdir(parents=True)
    lines = "epoch,step,val/loss,test/f1\n0,5,0.5,\n1,9,nan,\n2,9,0.1,\n3,9,,0.9\n3,9,0.0"
    (run / "logs/draw_0/metrics.csv").write_text(lines)
    [chart] = charts(traces(compare_runs(run).tables[0].groups))
    across, up = dict(chart.x_ticks), dict(chart.y_ticks)
    points = {tuple(map(float, point.split(","))) for point in chart.lines[0].points.split()}
    assert points == {(across["1"], -up["0.5"]), (across["3"], -up["0.1"])}


def test_a_run_that_has_not_finished_has_no_count_of_errors(make_run):
    html = compare_runs(make_run("a", 0, None)).html()
    assert "No run here has finished" in html and "0 of the 0" not in html


@pytest.mark.parametrize(("rates", "colours"), [([0.1], 3), ([0.1, 0.2], 2)])
def test_each_draw_and_model_has_a_line_of_its_own(make_run, tmp_path, rates, colours):
    for rate in rates:
        run = make_run(str(rate), 0, {}, model__lr=rate)
        for draw in range(3):
            (run / f"logs/draw_{draw}").mkdir(parents=True)
            (run / f"logs/draw_{draw}/metrics.csv").write_text("epoch,val/loss\n0,0.5\n")
    [chart] = charts(traces(compare_runs(tmp_path).tables[0].groups))
    assert len({line.style for line in chart.lines}) == 3 * len(rates)
    assert len({line.style.split()[0] for line in chart.lines}) == colours
    assert "draw 2" in parsed(compare_runs(tmp_path).html()).text_of("legend")[0]
