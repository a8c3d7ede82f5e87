"""One server with both grammars and a user's files: beside `ndts infer`, and in Chromium."""

import json
import shlex
import shutil
import subprocess

import pytest
from playwright.sync_api import expect
from workbench_client import ask, outcome, post

from ndts.cli.main import main
from ndts.inference.reasoner import KNOWLEDGE
from ndts.workbench import Workbench
from ndts.workbench.examples import EXAMPLES

LEXICON, AXIOMS = "words:\n  if: iffen\n", "all x.(blicket(x) -> dax(x))\n"
PROVO = ["Kim sings provo Lee dances.", "Kim does not sing."], "Lee does not dance."
PREMISE, HYPOTHESIS = "太郎が赤い車の鍵を見つけた。", "太郎が赤い鍵を見つけた。"
MARKUP = "<img src=x onerror=alert(1)></textarea>"


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return tmp_path_factory.mktemp("my files")


def save(path, text):
    """As an editor does: under another name, which then replaces the file."""
    (draft := path.with_suffix(".new")).write_text(text, encoding="utf-8")
    draft.replace(path)


@pytest.fixture(scope="module")
def workbench(folder):
    pytest.importorskip("en_core_web_md", reason="spaCy's English pipeline is not installed")
    save(folder / "own.yaml", LEXICON)
    save(folder / "axioms.txt", AXIOMS)
    files = {"lexicon": str(folder / "own.yaml"), "axioms": [str(folder / "axioms.txt")]}
    # WordNet would be downloaded, so only the tests that have the public corpora switch it on.
    with Workbench(0, budget=15_000, knowledge=["paraphrase", "reference"], **files) as started:
        yield started


@pytest.fixture
def url(workbench, folder):
    yield workbench.url
    for name, text in ("own.yaml", LEXICON), ("axioms.txt", AXIOMS):
        if not (folder / name).exists() or (folder / name).read_text("utf-8") != text:
            save(folder / name, text)


def run(command, capsys):
    assert main([*shlex.split(command)[1:], "--json"]) == 0
    return json.loads(capsys.readouterr().out)


def test_the_answer_is_that_of_ndts_infer(public_data, url, capsys, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    examples = [each[1:] for listed in EXAMPLES.values() for each in listed]
    poodle, singing = examples[1], (["Kim sang."], "Kim sings.")
    cases = [
        *[(example, {"knowledge": KNOWLEDGE}) for example in examples],
        (poodle, {"knowledge": ["paraphrase"]}),
        (singing, {"conventions": ["tenseless"], "lang": "en"}),
        ((["blicket(a)"], "dax(a)"), {}),
        ((["blicket(a)"], "dax(a)"), {"files": []}),
        (
            ([], "A lemon  is sour."),
            {"added_axioms": ["Every lemon is sour.", "There is a lemon."]},
        ),
        ((["p(a)", "-p(a)"], "all x.("), {}),
    ]
    statuses = []
    for problem, switches in cases:
        reply = ask(url, *problem, **switches)
        (tmp_path / "problem.json").write_text(reply["downloads"]["problem.json"], encoding="utf-8")
        assert "--budget 15000" in reply["command"]
        assert run(reply["command"], capsys) == reply["result"]
        statuses.append(outcome(reply))
    of_examples = ["proved", "assumed", "proved", "exhausted", "exhausted"] * 2
    switched = ["exhausted", "assumed", "assumed", "exhausted", "assumed", "parse_failed"]
    assert statuses == [*of_examples, *switched]


def test_an_edited_lexicon_is_used_at_once_and_its_faults_pass(url, folder):
    path = folder / "own.yaml"
    assert outcome(ask(url, *PROVO)) != "proved"
    save(path, "words:\n  if: provo\n")
    assert outcome(ask(url, *PROVO)) == "proved"
    assert outcome(ask(url, *PROVO, files=[])) != "proved"
    save(path, "words:\n  if: provo\n  nope: x\n")
    assert outcome(ask(url, *PROVO)).startswith(f"{path}, line 3, words 'nope': there is no")
    path.unlink()
    assert outcome(ask(url, *PROVO)) == f"{path}: No such file or directory"
    save(path, "words:\n  if: provo\n")
    assert outcome(ask(url, *PROVO)) == "proved"
    assert ask(url, [], "猫が眠る。")["notes"][0].startswith(
        "lexicon: not used, as it fits English"
    )
    path.write_text("words:\n  if: ovorp\n")
    assert outcome(ask(url, *PROVO)) != "proved"


def test_edited_axioms_are_used_at_once(url, folder):
    path, problem = folder / "axioms.txt", (["blicket(a)"], "dax(a)")
    save(path, "p(a)\nall x.(\n")
    assert outcome(ask(url, *problem)).startswith(f"{path}, line 2: ")
    save(path, "p(a)\n")
    assert outcome(ask(url, *problem)) == "exhausted"
    save(path, AXIOMS)
    assert outcome(ask(url, *problem)) == "assumed"


def test_a_reading_that_the_grammar_does_not_give_is_dropped_with_a_note(url):
    reply = ask(url, ["Kim sings."], "p(a)", chosen_readings=["p(a)", None])
    assert outcome(reply) == "exhausted" and "the choice is dropped" in reply["notes"][0]
    assert "chosen_readings" not in reply["downloads"]["problem.json"]
    assert post(url, {"hypothesis": "Kim sings."}, "/readings/1")[0] == 422


def prove(tab, premises, hypothesis):
    tab.get_by_label("Premises").fill(premises)
    tab.get_by_label("Hypothesis").fill(hypothesis)
    tab.keyboard.press("Control+Enter")


def shows(tab, status):
    expect(tab.locator("#status")).to_have_text(status, timeout=30_000)


def download(tab, label, folder):
    with tab.expect_download() as started:
        tab.get_by_role("button", name=label, exact=True).click()
    started.value.save_as(path := folder / started.value.suggested_filename)
    return path


def test_a_reading_is_chosen_downloaded_and_dropped(url, tab, tmp_path, capsys, monkeypatch):
    tab.goto(url)
    prove(tab, PREMISE, HYPOTHESIS)
    shows(tab, "neutral, exhausted")
    expect(tab.get_by_role("button", name="Coq file")).to_be_disabled()
    tab.get_by_text("other readings").first.click()
    tab.get_by_role("button", name="Use reading 2").click()
    shows(tab, "entailment, proved")

    monkeypatch.chdir(tmp_path)
    command = json.loads(download(tab, "Problem", tmp_path).read_bytes())["command"]
    assert run(command, capsys)["items"][0]["status"] == "proved"
    page, coq = download(tab, "Page", tmp_path), download(tab, "Coq file", tmp_path)

    prove(tab, f"猫が眠る。\n{PREMISE}", "赤い車がある。")  # the choice follows its sentence
    shows(tab, "neutral, exhausted")
    tab.reload()
    shows(tab, "neutral, exhausted")
    prove(tab, PREMISE.replace("太郎", "花子"), "赤い車がある。")
    shows(tab, "entailment, proved")
    prove(tab, PREMISE, HYPOTHESIS)
    shows(tab, "neutral, exhausted")

    tab.goto(page.as_uri())
    expect(tab.locator("article")).to_contain_text(HYPOTHESIS)
    if not shutil.which("coqc"):
        pytest.skip("coqc is not on PATH")
    assert "premise1" in coq.read_text(encoding="utf-8")
    subprocess.run(["coqc", coq.name], check=True)


def test_axioms_and_switches_with_reload_and_back(public_data, url, tab):
    requested = []
    tab.on("request", lambda request: requested.append(request.url))
    tab.goto(url)
    tab.get_by_role("checkbox", name="wordnet").check()
    tab.get_by_label("Examples").select_option("A missing axiom")
    tab.get_by_role("button", name="Add this axiom").click()
    shows(tab, "entailment, assumed")
    tab.get_by_text("steps", exact=True).first.click()
    tab.get_by_role("checkbox", name="paraphrase").uncheck()
    expect(tab.locator("#command")).to_contain_text("--knowledge wordnet,reference")
    expect(tab.locator("#answer .steps")).to_be_visible()
    tab.get_by_label("Hypothesis").fill("Half typed")
    tab.reload()
    expect(tab.locator("#axioms")).to_contain_text("lemon(x0) → sour(x0)")
    expect(tab.get_by_label("Hypothesis")).to_have_value("Half typed")
    shows(tab, "The problem has changed since this answer. Press Ctrl+Enter.")
    tab.get_by_label("Hypothesis").fill("Kim bought a sour lemon.")
    tab.get_by_role("button", name="Remove axiom 1").click()
    shows(tab, "neutral, exhausted")

    tab.get_by_label("Examples").select_option("A word from WordNet")
    shows(tab, "entailment, assumed")
    tab.get_by_role("checkbox", name="wordnet").uncheck()
    shows(tab, "neutral, exhausted")
    tab.go_back()
    shows(tab, "entailment, assumed")
    expect(tab.get_by_role("checkbox", name="wordnet")).to_be_checked()
    tab.go_back()
    expect(tab.get_by_label("Premises")).to_have_value("Kim bought a lemon.")
    assert all(each.startswith(url) for each in requested)


def test_text_stays_text_and_a_lexicons_fault_is_shown(url, tab, folder):
    tab.goto(url)
    prove(tab, f"Kim wrote {MARKUP}.", MARKUP)
    expect(tab.locator("#answer")).to_contain_text(MARKUP)
    tab.get_by_label("An axiom").fill(MARKUP)
    tab.keyboard.press("Enter")
    expect(tab.locator("#axioms")).to_contain_text(MARKUP)
    save(folder / "own.yaml", f"words:\n  '{MARKUP}': x\n")
    expect(tab.get_by_role("alert")).to_contain_text(f"own.yaml, line 2, words '{MARKUP}'")
    expect(tab.locator("img")).to_have_count(0)
    save(folder / "own.yaml", LEXICON)
    expect(tab.get_by_role("alert")).to_be_hidden()


def test_a_slow_answer_does_not_replace_a_newer_one(url, tab):
    tab.goto(url)
    # The first reply comes when the test says, and whether or not it is still wanted.
    tab.evaluate("""() => {
        const real = fetch;
        window.fetch = async (path, options) => {
            if (path !== "answer") return real(path, options);
            window.fetch = real;
            const reply = await (await real(path, { ...options, signal: null })).json();
            await new Promise((resolve) => (window.release = resolve));
            return { json: () => reply };
        };
    }""")
    prove(tab, "p(a)", "p(a)")
    shows(tab, "Proving…")
    prove(tab, "p(a)", "-p(a)")
    shows(tab, "contradiction, proved")
    tab.evaluate("""async () => {
        const pause = () => new Promise((resolve) => setTimeout(resolve, 20));
        while (!window.release) await pause();
        release();
        await pause();
    }""")
    assert tab.inner_text("#status") == "contradiction, proved"


def test_the_enter_of_an_ime_asks_nothing(url, tab):
    tab.goto(url)
    tab.get_by_label("Hypothesis").focus()
    ime = tab.context.new_cdp_session(tab)
    ime.send("Input.imeSetComposition", {"text": "ねこ", "selectionStart": 2, "selectionEnd": 2})
    ime.send("Input.dispatchKeyEvent", {"type": "rawKeyDown", "key": "Enter"})
    ime.send("Input.insertText", {"text": "猫が眠る。"})
    assert tab.evaluate("location.hash") == ""
    tab.keyboard.press("Enter")
    shows(tab, "neutral, exhausted")
    expect(tab.get_by_label("Hypothesis")).to_have_value("猫が眠る。")
