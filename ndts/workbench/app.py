"""The routes, and what they refuse."""

import re
import select
import socket
from collections.abc import Mapping
from importlib import resources
from typing import Any

from flask import Flask, Response, abort, jsonify, request
from pydantic import ValidationError
from werkzeug.exceptions import HTTPException

from ndts.errors import InputError
from ndts.inference.reading import USUAL_READINGS
from ndts.report.inference import key_html
from ndts.report.pages import asset
from ndts.semantics.conventions import CONVENTIONS
from ndts.workbench.answers import OWN_TEMPLATES
from ndts.workbench.examples import EXAMPLES, LANGUAGE_NAMES
from ndts.workbench.questions import FILES, Question, Switches, files_version, named_files
from ndts.workbench.worker import Worker, WorkerError

MAX_BYTES = 200_000
# Any other name could be pointed at this machine by its owner. A tunnel may have another port.
_OWN_HOST = re.compile(r"(127\.0\.0\.1|localhost)(:[0-9]{1,5})?", re.IGNORECASE)
_HEADERS = {
    "Content-Security-Policy": "default-src 'none'; script-src 'self'; style-src 'self'; "
    "connect-src 'self'; img-src data:; base-uri 'none'; form-action 'none'; "
    "frame-ancestors 'none'",
    "Cross-Origin-Opener-Policy": "same-origin",
    "Cross-Origin-Resource-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
    "Cache-Control": "no-cache",
}
_KNOWLEDGE = {
    "wordnet": "synonyms, hypernyms and antonyms",
    "paraphrase": "what holds on another reading",
    "reference": "a bare Japanese noun means the same individual",
}


def create_app(worker: Worker, offered: Switches, options: Mapping[str, Any]) -> Flask:
    app = Flask(__name__, static_folder=None)
    app.config["MAX_CONTENT_LENGTH"] = MAX_BYTES
    app.before_request(_refuse_strangers)
    for kind in HTTPException, InputError, WorkerError:
        app.register_error_handler(kind, _failure)
    files = {name: ", ".join(named_files(options, name)) for name in FILES}
    conventions = {name: each.description for name, each in CONVENTIONS.items()}

    @app.after_request
    def with_headers(response: Response) -> Response:
        response.headers.update(_HEADERS)
        return response

    @app.get("/")
    def page() -> str:
        return OWN_TEMPLATES.get_template("workbench.html").render(
            offered=offered,
            on=Switches.at_start(options),
            descriptions=_KNOWLEDGE | files | conventions,
            lang=options.get("lang") or "",
            languages=LANGUAGE_NAMES,
            examples=EXAMPLES,
            key=key_html(),
            files_version=files_version(options),
            is_linked=_is_from_elsewhere(),
        )

    @app.get("/workbench.css")
    def style() -> Response:
        return Response(f"{asset('style.css')}\n{_own('workbench.css')}", mimetype="text/css")

    @app.get("/workbench.js")
    def script() -> Response:
        return Response(_own("workbench.js"), mimetype="text/javascript")

    @app.get("/files")
    def version() -> Response:
        return Response(files_version(options), mimetype="text/plain")

    @app.post("/answer")
    def answer() -> Response:
        return jsonify(worker.call(_is_connected, "answer", _question()))

    @app.post("/readings/<int:sentence>")
    def readings(sentence: int) -> Response:
        count = request.args.get("count", USUAL_READINGS, int)
        return jsonify(worker.call(_is_connected, "readings", _question(), sentence, count))

    return app


def _own(name: str) -> str:
    return resources.files("ndts.workbench").joinpath("templates", name).read_text(encoding="utf-8")


def _refuse_strangers() -> None:
    """Another site may link to the page, and nothing more."""
    if not _OWN_HOST.fullmatch(host := request.headers.get("Host", "")):
        abort(403, "the workbench answers only as 127.0.0.1 or localhost")
    is_link = request.endpoint == "page" and request.headers.get("Sec-Fetch-Dest") == "document"
    if request.origin not in (None, f"http://{host}") or (_is_from_elsewhere() and not is_link):
        abort(403, "the workbench answers only its own page")


def _is_from_elsewhere() -> bool:
    return request.headers.get("Sec-Fetch-Site", "none") not in ("none", "same-origin")


def _question() -> Question:
    if not request.is_json:  # which a form can't send
        abort(415, "a question is sent as application/json")
    if request.content_length is None:
        abort(411, "a question is sent with its Content-Length")
    if request.content_length > MAX_BYTES:
        abort(413, f"the problem has over {MAX_BYTES // 1000} kB; give it to ndts infer")
    try:
        return Question.model_validate_json(request.get_data())
    except ValidationError as error:
        first = error.errors()[0]
        abort(400, f"{'.'.join(map(str, first['loc'])) or 'the question'}: {first['msg']}")


def _is_connected() -> bool:
    """The page hangs up on a question when it asks a newer one."""
    connection = request.environ["werkzeug.socket"]
    try:
        is_readable = select.select([connection], [], [], 0)[0]
        return not is_readable or bool(connection.recv(1, socket.MSG_PEEK))
    except OSError:
        return False


def _failure(error: Exception) -> tuple[Response, int]:
    if isinstance(error, HTTPException):
        return jsonify(error=error.description), error.code or 500
    return jsonify(error=str(error)), 422 if isinstance(error, InputError) else 503
