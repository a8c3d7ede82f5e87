"""What every command does with odd arguments, a lost output and Ctrl-C."""

import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

from ndts.cli.main import main

MAIN = "import sys; from ndts.cli.main import main; sys.exit(main())"


def ndts(*words, before="", **options):
    command = [sys.executable, "-c", before + MAIN, *words]
    return subprocess.run(command, stderr=subprocess.PIPE, text=True, check=False, **options)


@pytest.fixture
def formulas(tmp_path):
    (tmp_path / "formulas").write_text("p(a)\n" * 300)
    return str(tmp_path / "formulas")


def test_a_formula_may_start_with_a_minus(capsys):
    assert main(["infer", "-p", "-p(a)", "-H", "-p(a)", "--knowledge", "none", "--json"]) == 0
    assert json.loads(capsys.readouterr().out)["items"][0]["label"] == "entailment"
    with pytest.raises(SystemExit):
        main(["infer", "-p", "p(a)", "-H", "--json"])


def test_an_argument_that_is_not_utf_8(capsys):
    assert main(["infer", "-H", os.fsdecode("犬".encode("cp932"))]) == 2
    assert "argument 3 is not UTF-8" in capsys.readouterr().err


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs /dev/full")
def test_a_full_disk(formulas):
    with Path("/dev/full").open("w") as full:
        done = ndts("convert", formulas, "--from", "fol", "--to", "tptp", stdout=full)
    assert done.returncode == 2
    assert done.stderr == "ndts convert: the output: No space left on device\n"


@pytest.mark.parametrize("command", ["score", "infer"])
def test_the_page_is_written_though_the_output_is_closed(formulas, tmp_path, command):
    (tmp_path / "table").write_text("premise,hypothesis\n" + "p(a),p(a)\n" * 300)
    inputs = {"score": [formulas] * 2, "infer": [tmp_path / "table", "--knowledge", "none"]}
    reading, writing = os.pipe()
    os.close(reading)
    done = ndts(command, *inputs[command], "--json", "--html", tmp_path / "a.html", stdout=writing)
    os.close(writing)
    assert done.returncode == 141 and "Traceback" not in done.stderr
    assert "</html>" in (tmp_path / "a.html").read_text(encoding="utf-8")


@pytest.mark.parametrize("module", ["ndts.cli.score", "ndts.report.judgements"])
def test_ctrl_c_while_importing(formulas, tmp_path, module):
    interrupt = f"""
import signal, sys
signal.signal(signal.SIGINT, signal.default_int_handler)
class Extension:
    def find_spec(self, name, *rest):
        try:
            if name == {module!r}:
                signal.raise_signal(signal.SIGINT)
        except KeyboardInterrupt:
            raise ImportError("initialisation failed")
sys.meta_path.insert(0, Extension())
"""
    done = ndts("score", formulas, formulas, "--html", tmp_path / "a.html", before=interrupt)
    assert (done.returncode, done.stderr) == (130, "")
