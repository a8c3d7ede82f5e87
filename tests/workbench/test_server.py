"""The server's guards and its life, on formulas, which need nothing loaded."""

import os
import signal
import socket
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from itertools import combinations
from urllib.parse import urlsplit

import pytest
from workbench_client import FORMULAS_ONLY, ask, outcome, post, send

from ndts.cli.main import main
from ndts.workbench import Workbench, server

QUESTION = {"premises": ["p(a)"], "hypothesis": "p(a)"}


@pytest.fixture(scope="module")
def workbench():
    with Workbench(0, time_limit=1.5, budget=10**12, **FORMULAS_ONLY) as started:
        yield started


@pytest.fixture
def url(workbench):
    return workbench.url


@pytest.mark.parametrize(
    "headers",
    [
        {"Host": "rebound.example"},
        {"Host": "localhost.rebound.example", "Origin": "http://localhost.rebound.example"},
        {"Host": ""},
        {"Origin": "http://other.example"},
        {"Origin": "http://127.0.0.1:1"},
        {"Origin": "null"},
        {"Sec_Fetch_Site": "cross-site"},
        {"Sec_Fetch_Site": "same-site", "Sec_Fetch_Dest": "iframe"},
    ],
)
def test_other_hosts_and_origins_are_refused(url, headers):
    assert post(url, QUESTION, **headers)[0] == 403
    for path in "/", "/workbench.js":
        assert send(url, "GET", path, **headers)[0] == 403


def test_its_own_page_is_answered_also_through_a_tunnel(url):
    assert urlsplit(url).hostname == "127.0.0.1"
    assert post(url, QUESTION, Origin=url.rstrip("/"), Sec_Fetch_Site="same-origin")[0] == 200
    assert post(url, QUESTION, Host="localhost:9000", Origin="http://localhost:9000")[0] == 200
    _, headers, page = send(url, "GET", "/")
    policy = headers["Content-Security-Policy"]
    assert "default-src 'none'" in policy and "unsafe" not in policy
    assert "data-linked" not in page
    link = {"Sec_Fetch_Site": "cross-site", "Sec_Fetch_Dest": "document"}
    assert "data-linked" in send(url, "GET", "/", **link)[2]
    assert post(url, QUESTION, **link)[0] == 403


@pytest.mark.parametrize(
    ("question", "status", "message"),
    [
        ([], 400, "the question: "),
        ({"premises": ["p(a)"]}, 400, "hypothesis: Field required"),
        (QUESTION | {"premises": "p(a)"}, 400, "premises: "),
        (QUESTION | {"premises": ["p(a)"] * 301}, 400, "at most 300"),
        (QUESTION | {"hypothesis": "\ud800"}, 400, "the question: "),
        (QUESTION | {"hypothesis": "p" * 200_000}, 413, "over 200 kB"),
        (QUESTION | {"hypothesis": " "}, 422, "type a hypothesis"),
        (QUESTION | {"chosen_readings": [None]}, 422, "needs its reading"),
        (QUESTION | {"conventions": ["odd"]}, 422, "no 'odd' among its conventions"),
    ],
)
def test_a_faulty_question_gets_its_cause(url, question, status, message):
    found, reply = post(url, question)
    assert found == status and message in reply["error"]


def test_a_form_is_refused(url):
    assert post(url, QUESTION, Content_Type="text/plain")[0] == 415


def test_no_request_names_a_file(url, tmp_path):
    (path := tmp_path / "∀.txt").write_text("q(a)\n")
    name = str(path)
    for key in "axioms", "lexicon", "rules", "oracle", "parser":
        assert post(url, QUESTION | {key: name})[0] == 400
    for key in "files", "oracles", "knowledge", "conventions":
        assert post(url, QUESTION | {key: [name]})[0] == 422
    assert post(url, QUESTION | {"files": ["axioms"]})[0] == 422
    assert post(url, QUESTION | {"oracles": ["pretrained"]})[0] == 422
    assert outcome(ask(url, [], "q(a)", added_axioms=["q(a)"])) == "assumed"
    assert outcome(ask(url, [], "q(a)", added_axioms=[name])) == "parse_failed"
    assert send(url, "GET", "/static/../app.py")[0] == 404


def test_many_at_once_each_get_their_own_answer(url):
    def hypothesis(number):
        return ask(url, ["p(a)"], f"p(b{number})")["result"]["items"][0]["hypothesis"]

    with socket.create_connection(("127.0.0.1", urlsplit(url).port)) as silent:
        silent.sendall(b"POST /answer HTTP/1.1\r\n")
        with ThreadPoolExecutor(6) as pool:
            assert list(pool.map(hypothesis, range(12))) == [f"p(b{n})" for n in range(12)]


def test_the_time_limit_ends_the_work_and_the_next_question_is_answered(workbench, url):
    pigeons, holes = range(13), range(12)
    premises = [" | ".join(f"at(p{n},h{hole})" for hole in holes) for n in pigeons]
    premises += [f"-exists x.(at(p{n},x) & at(p{m},x))" for n, m in combinations(pigeons, 2)]
    process = workbench.worker.process
    status, reply = post(url, {"premises": premises, "hypothesis": "q(a)"})
    assert status == 503 and "time limit of 1.5 s" in reply["error"]
    assert process.poll() is not None
    assert outcome(post(url, QUESTION)[1]) == "proved"


def test_a_busy_port(capsys, monkeypatch):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        assert main(["serve", "--port", str(port)]) == 2
        assert f"port {port}: Address already in use; choose another" in capsys.readouterr().err
        monkeypatch.setattr(server, "PORT", port)
        with server.listening(None) as other:
            assert other.getsockname()[1] != port


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ("--lexicon nowhere.yaml", "nowhere.yaml: there is no such file"),
        ("--axioms -", "-: there is no such file"),
        ("--conventions odd", "there is no convention 'odd'"),
        ("--time-limit nan", "the time limit must be"),
        ("--port 70000", "there is no port 70000"),
        ("--port 0 --knowledge odd", "there is no knowledge 'odd'"),
    ],
)
def test_unusable_options(capsys, options, message):
    assert main(["serve", *options.split()]) == 2
    assert message in capsys.readouterr().err


def test_the_command_without_an_english_pipeline_until_ctrl_c():
    program = "import sys; from ndts.cli.main import main; sys.exit(main())"
    command = [sys.executable, "-c", program, "serve", "--port", "0", "--lang", "en"]
    environment = os.environ | {"NDTS_ENGLISH_PIPELINE": "en_absent"}
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    with subprocess.Popen(
        [*command, "--knowledge", "none"], env=environment, start_new_session=True, **pipes
    ) as process:
        try:
            url = process.stdout.readline().strip()
            assert "needs en_absent; run: " in outcome(ask(url, [], "A dog runs"))
            assert outcome(post(url, QUESTION)[1]) == "proved"
        finally:
            os.killpg(process.pid, signal.SIGINT)
        # This returns only when the worker has closed standard error too.
        errors = process.communicate(timeout=30)[1]
    assert process.returncode == 130 and "Traceback" not in errors
    assert "Not ready for English: 'en' needs en_absent" in errors


def test_other_commands_import_no_server():
    program = "import sys, ndts.cli.infer; sys.exit('flask' in sys.modules)"
    subprocess.run([sys.executable, "-c", program], check=True)
