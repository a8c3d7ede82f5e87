"""`model=icl` through the real `openai` client, against a stand-in on the loopback interface."""

import json
import signal
import subprocess
import sys
import threading
import time
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest

from ndts.cli.main import main
from ndts.errors import InputError
from ndts.runs.loading import load_predictor

KEY = "sk-not-a-real-key-0123456789"


class StandIn(ThreadingHTTPServer):
    """Knows the right formulas. `reply` may give a status and a body in their place."""

    request_queue_size = 64

    def __init__(self, formulas):
        super().__init__(("127.0.0.1", 0), Handler)
        self.url = f"http://127.0.0.1:{self.server_port}/v1"
        self.formulas = formulas
        self.reply = lambda sentence: None
        self.headers = ""
        self.requests, self.keys, self.sentences = [], set(), []


def completion(content, finish_reason="stop", **more):
    message = {"role": "assistant", "content": content, **more}
    choice = {"message": message, "finish_reason": finish_reason}
    return 200, json.dumps({"choices": [choice]})


class Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        request = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        sentence = request["messages"][0]["content"].rpartition("Text: ")[2].split("\n")[0]
        self.server.requests.append(request)
        self.server.sentences.append(sentence)
        self.server.keys.add(self.headers["Authorization"])
        self.server.headers += str(self.headers)
        status, body = self.server.reply(sentence) or completion(self.server.formulas[sentence])
        self.send_response(status)
        self.send_header("Content-Type", "application/json")
        self.send_header("retry-after-ms", "1")
        self.end_headers()
        self.wfile.write(body.encode())

    def log_message(self, *words):
        pass


@pytest.fixture
def server(animals, monkeypatch, tmp_path):
    monkeypatch.setenv("OPENAI_API_KEY", KEY)
    monkeypatch.delenv("OPENAI_BASE_URL", raising=False)
    monkeypatch.setenv("NDTS_CACHE", str(tmp_path / "cache"))
    with StandIn({sentence: formula for sentence, formula, _ in animals}) as server:
        threading.Thread(target=server.serve_forever, args=[0.01]).start()
        yield server
        server.shutdown()


@pytest.fixture
def words(server, table, animals):
    return "model=icl", f"model.network.base_url={server.url}", *table(animals)


def examples(request):
    lines = request["messages"][0]["content"].splitlines()
    return tuple(line.removeprefix("Text: ") for line in lines if line.startswith("Text: "))[:-1]


def test_it_asks_as_the_paper_does_and_pays_once(run, words, server, animals):
    first = run(*words)
    assert first.metrics["test/equivalent"] == 1
    assert sorted(server.sentences) == sorted(row[0] for row in animals if row[2] == "test")
    settings = {(it["model"], it["seed"], it["temperature"]) for it in server.requests}
    assert settings == {("gpt-4o-mini", 0, 0.7)} and server.keys == {f"Bearer {KEY}"}
    [shown] = set(map(examples, server.requests))
    assert len(shown) == 3 and set(shown) <= {row[0] for row in animals if row[2] == "train"}
    assert run(*words).metrics == first.metrics and len(server.requests) == 8
    run(*words, "model.network.temperature=0")
    assert len(server.requests) == 16


def test_similar_examples_and_a_prompt_from_a_file(run, words, server, tmp_path):
    (tmp_path / "prompt.txt").write_text("Sets look like {a}.\n{examples}\nText: {text}\n")
    run(
        *words,
        "model.network.selection=similar",
        f"model.network.prompt_path={tmp_path}/prompt.txt",
    )
    for sentence, request in zip(server.sentences, server.requests, strict=True):
        assert request["messages"][0]["content"].startswith("Sets look like {a}.")
        assert examples(request)[-1].split()[1:] == sentence.split()[1:]


def test_requests_overlap_and_are_retried(run, words, server):
    together = threading.Barrier(4, timeout=20)

    def reply(sentence):
        if server.sentences.count(sentence) == 1:
            together.wait()
            return 429, "{}"

    server.reply = reply
    assert run(*words, "model.network.concurrency=4").metrics["test/equivalent"] == 1
    assert len(server.requests) == 16


def test_a_failed_request_is_no_wrong_parse_and_only_it_is_asked_again(run, words, server):
    server.reply = {
        "a cat runs": (500, json.dumps({"error": {"message": f"down; you sent {KEY}"}})),
        "no cat sits": (200, "<html>Sign in</html>"),
        "no dog runs": completion("exists x.(", "length"),
        "a pig sits": completion("```prolog\nexists y.(sit(y) &\n pig(y))\n```"),
    }.get
    found = run(*words, "model.network.retries=1")
    wanted = {"failed": 2 / 8, "equivalent": 5 / 6, "ill_formed": 1 / 6, "cut": 1 / 6}
    assert {key: found.metrics[f"test/{key}"] for key in wanted} == pytest.approx(wanted)
    assert ["error" in it for it in found.predictions].count(True) == 2
    server.reply, server.sentences = lambda sentence: None, []
    assert run(*words).metrics["test/failed"] == 0
    assert sorted(server.sentences) == ["a cat runs", "no cat sits"]


def test_a_reply_with_no_attempt_is_a_failed_request(run, words, server):
    failing = {
        "a cat runs": completion(None, refusal="I can't help with that."),
        "no cat sits": completion("exists x.(", "error"),
        "no dog runs": completion("", "length"),
        "a pig sits": completion(None, "length"),
    }
    server.reply = failing.get
    metrics = run(*words).metrics
    assert (metrics["test/failed"], metrics["test/equivalent"]) == (4 / 8, 1)
    server.reply, server.sentences = lambda sentence: None, []
    assert run(*words).metrics["test/failed"] == 0 and set(server.sentences) == set(failing)


def test_settings_that_a_server_rejects_can_be_left_out(run, words, server):
    server.reply = lambda sentence: (400, '{"error": {"message": "temperature is unsupported"}}')
    with pytest.raises(InputError, match=r"model\.network\.temperature=null"):
        run(*words)
    server.reply = lambda sentence: None
    nulls = "model.network.seed=null", "model.network.temperature=null"
    run(*words, *nulls, "model.network.max_tokens_name=max_completion_tokens")
    assert set(server.requests[-1]) == {"model", "messages", "max_completion_tokens"}
    run(*words, *nulls, "model.network.max_tokens=null")
    assert set(server.requests[-1]) == {"model", "messages"}
    assert len(set(map(examples, server.requests))) == 1


def test_a_dead_server_stops_the_run(run, words, server):
    server.reply = lambda sentence: (503, "{}")
    with pytest.raises(InputError, match="no sentence got an answer"):
        run(*words, "model.network.retries=0")
    with pytest.raises(InputError, match="requests in a row failed"):
        run(*words, "model.network.retries=0", "data.split=random", "data.test_share=0.7")


def test_a_terminated_run_stops_at_once_and_the_next_pays_only_for_the_rest(
    run, words, server, tmp_path
):
    command = [
        sys.executable,
        "-c",
        "import sys; from ndts.runs.entry import train; train(sys.argv[1:])",
    ]
    command += [*words, f"hydra.run.dir={tmp_path}/run", "model.network.concurrency=1"]
    with subprocess.Popen(command) as process:
        server.reply = lambda sentence: process.terminate() if len(server.requests) == 4 else None
    assert process.returncode == -signal.SIGTERM and len(server.requests) == 4
    assert run(*words).metrics["test/equivalent"] == 1 and len(server.requests) == 4 + 5


def test_a_slow_answer_times_out(run, words, server):
    server.reply = lambda sentence: time.sleep(1.5) if sentence == "a cat runs" else None
    found = run(*words, "model.network.retries=0", "model.network.timeout=1")
    assert "timed out" in found.predictions[0]["error"]


def test_the_key_is_written_nowhere(words, server, tmp_path, capsys):
    server.reply = {"a cat runs": (400, f'"bad {KEY}"'), "no cat sits": completion(KEY)}.get
    assert main(["train", *words, f"hydra.run.dir={tmp_path}/run"]) == 0
    server.reply = lambda sentence: (401, json.dumps({"error": f"wrong key {KEY[:12]}…"}))
    assert main(["train", *words, f"hydra.run.dir={tmp_path}/refused", "seed=1"]) == 2
    printed = capsys.readouterr()
    assert "check OPENAI_API_KEY" in printed.err and KEY[:12] not in printed.out + printed.err
    files = [path for path in tmp_path.rglob("*") if path.is_file()]
    assert {"responses", "checkpoints"} <= {path.parent.name for path in files}
    assert not [path for path in files if KEY[:12].encode() in path.read_bytes()]


def test_a_checkpoints_own_address_gets_no_credential(run, words, server, monkeypatch):
    folder = run(*words).folder
    server.keys.clear()
    monkeypatch.setenv("OPENAI_CUSTOM_HEADERS", "X-Token: secret-1\nAuthorization: secret-2")
    for name in "OPENAI_ORG_ID", "OPENAI_PROJECT_ID", "OPENAI_ADMIN_KEY":
        monkeypatch.setenv(name, f"secret-{name}")
    [item] = load_predictor(folder).predict(["a dog runs"])
    assert item["result"] == server.formulas["a dog runs"] and server.keys == {"Bearer none"}
    assert "secret" not in server.headers
    monkeypatch.setenv("OPENAI_CUSTOM_HEADERS", "X-Token: secret-1")
    monkeypatch.setenv("OPENAI_BASE_URL", server.url)
    server.reply = lambda sentence: completion("Sorry, I can't.")
    [item] = load_predictor(folder).predict(["a dog sits"])
    assert item["error"].startswith("ill-formed") and f"Bearer {KEY}" in server.keys
    assert "secret-1" in server.headers and "secret-OPENAI_ORG_ID" in server.headers


def test_mistakes_are_found_before_any_request(refusal, words, server):
    assert "has no {text}" in refusal(*words, "model.network.prompt=Parse")
    assert "shots=99" in refusal(*words, "model.network.shots=99")
    with_key = server.url.replace("//", f"//me:{KEY}@")
    message = refusal(*words, f"model.network.base_url='{with_key}'")
    assert "no password" in message and KEY not in message
    assert not server.requests
