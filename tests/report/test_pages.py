import json
import os
import shutil
import subprocess
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st
from logic.formula_oracles import random_pair, text
from report.markup import parsed

from ndts.cli.main import main
from ndts.grammar import Parser
from ndts.grammar.ccg.derivation import Derivation
from ndts.inference import infer
from ndts.logic.judge import judge
from ndts.logic.printer import show_formula
from ndts.logic.reader import read_formula
from ndts.report import compare_runs, mistakes
from ndts.report.curves import charts
from ndts.report.derivations import read_derivation
from ndts.report.differences import mark_formulas, mark_words
from ndts.report.inference import inference_fragment, inference_page

MARKUP = "</noscript><img src=x>\"'&amp;"


def marks(sides):
    return [parsed(side).text_of("mark") for side in sides]


def problem(hypothesis="蕎麦は安い", label="entailment"):
    def leaf(number, name):
        given = {"rule": "assumption", "statement": f"type of {name}", "name": name, "from": []}
        return given | {"number": number, "reason": name, "depth": 0}

    last = {"rule": "ΠE", "statement": hypothesis, "from": [1, 2], "reason": "1 applied to 2"}
    return {
        "premises": ["すべての麺類は安い"],
        "hypothesis": hypothesis,
        "gold": "entailment",
        "label": label,
        "status": "proved",
        "proof": "a(b)",
        "assumptions": [
            {"name": "a", "statement": "A", "source": "classifier", "score": 0.931},
            {"name": "b", "statement": "B", "source": "wordnet", "score": None},
        ],
        "steps": [leaf(1, "a"), leaf(2, "b"), last | {"number": 3, "depth": 0}],
    }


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


def test_only_the_classifiers_assumptions_are_neural():
    page = parsed(inference_fragment(problem(MARKUP)))
    assert page.text_of("neural") == ["a : A", "a · 0.93type of a"]
    assert page.text_of("assumed") == ["b : B", "btype of b"]
    assert MARKUP in page.text_of("p") and not page.text_of("img")


def test_a_real_proof_draws_a_premise_once_and_then_cites_it():
    premises = ["all x.(dog(x) -> (big(x) & old(x) & wet(x)))", "exists x.(dog(x) & run(x))"]
    answer = infer(premises, "exists x.(old(x) & big(x) & run(x))", knowledge=[])
    premise, shared, proof = parsed(answer._repr_html_()).text_of("proof")
    assert premise.startswith("premise2") and "run(x" in premise
    assert shared.endswith("ΣE(4) big(a₁) × old(a₁) × wet(a₁)ΠE")
    assert "(4)old(a₁)ΣE(4)big(a₁)ΣEpremise2run(a₁)ΣE" in proof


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
    assert not any({"src", "href"} & set(element.attributes) for element in page.elements)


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
    [chart] = charts(compare_runs(run).tables[0].groups)
    across, up = dict(chart.x_ticks), dict(chart.y_ticks)
    points = {tuple(map(float, point.split(","))) for point in chart.lines[0].points.split()}
    assert points == {(across["1"], -up["0.5"]), (across["3"], -up["0.1"])}


DRIVER = """<iframe src="page.html"></iframe><output></output><script>
onload = () => {
  const page = frames[0].document, seen = [];
  const note = () => seen.push([page.querySelector("output").value,
    page.querySelectorAll("article").length, page.querySelector("dd b")?.textContent]);
  const set = (control, key, value) => {
    control[key] = value;
    control.dispatchEvent(new Event("input", {bubbles: true}));
    note();
  };
  note();
  page.querySelector("[name=next]").click();
  note();
  set(page.querySelector("[aria-label=answer]"), "selectedIndex", 2);
  set(page.querySelector("input"), "value", "蕎麦４９９ <IMG");
  seen.push(page.images.length);
  document.querySelector("output").value = JSON.stringify(seen);
};
</script>"""


def test_5000_items_are_paged_and_filtered_in_a_browser(tmp_path):
    if not (chromium := shutil.which("chromium")):
        pytest.skip("chromium is not on PATH")
    items = [
        problem(f"蕎麦{n}{MARKUP}", "entailment" if n % 10 else "neutral") for n in range(5000)
    ]
    (tmp_path / "page.html").write_text(inference_page({"items": items}), encoding="utf-8")
    (tmp_path / "driver.html").write_text(f"<meta charset=utf-8>{DRIVER}", encoding="utf-8")
    flags = (
        "--headless --disable-gpu --disable-quic --no-first-run --disable-background-networking "
        "--disable-component-update --disable-sync --allow-file-access-from-files --dump-dom"
    )
    command = [chromium, *flags.split(), f"--user-data-dir={tmp_path / 'profile'}"]
    # Despite those flags it would call its maker's servers.
    command += ["--no-proxy-server", "--host-resolver-rules=MAP * ~NOTFOUND"]
    if hasattr(os, "geteuid") and os.geteuid() == 0:
        command.append("--no-sandbox")
    dom = subprocess.check_output([*command, (tmp_path / "driver.html").as_uri()], timeout=120)
    assert json.loads(parsed(dom.decode()).text_of("output")[0]) == [
        ["1–50 of 5,000", 50, f"蕎麦0{MARKUP}"],
        ["51–100 of 5,000", 50, f"蕎麦50{MARKUP}"],
        ["1–50 of 500", 50, f"蕎麦0{MARKUP}"],
        ["1–1 of 1", 1, f"蕎麦4990{MARKUP}"],
        0,
    ]
