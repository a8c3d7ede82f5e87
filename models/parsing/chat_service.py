"""Answers from a chat model at any OpenAI-compatible address: concurrent, retried and cached."""

import hashlib
import json
import os
import re
import sys
from collections.abc import Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from importlib.util import find_spec
from pathlib import Path
from tempfile import NamedTemporaryFile
from typing import Any
from urllib.parse import urlsplit

from ndts.cache import cache_dir, writing
from ndts.encoding.parsing.examples import Parse
from ndts.errors import InputError

OPENAI = "https://api.openai.com/v1"
KEY, ADDRESS = "OPENAI_API_KEY", "OPENAI_BASE_URL"
_FORMAT = 1
_MAX_FAILURES_IN_A_ROW = 20
_REFUSALS = (401, 403)
_NO_SUCH_MODEL = 404
_BAD_REQUESTS = (400, 422)
_SETTINGS = re.compile(r"\b(seed|temperature|max_(completion_)?tokens)\b")
# The client adds headers of the user's from several variables, so all others are taken off.
_HARMLESS_HEADERS = ("host", "accept", "accept-encoding", "content-type", "content-length")
_SHORTEST_KEY = 8  # a local server's dummy key, such as `x`, is no secret and is in any text


def checked_address(base_url: str | None) -> str:
    address = (base_url or os.environ.get(ADDRESS) or OPENAI).strip().rstrip("/")
    # The messages leave the address out, as it may hold a key.
    place = "model.network.base_url" if base_url else ADDRESS
    try:
        parts = urlsplit(address)
        usable = parts.scheme in ("http", "https") and parts.hostname and parts.port != 0
    except ValueError:
        usable = False
    if not usable:
        raise InputError(f"{place} must be an address such as http://localhost:8080/v1")
    if "@" in parts.netloc or parts.query:
        raise InputError(f"{place} must hold no password or query; put the key in {KEY}")
    return address


def checked_key(address: str) -> str:
    """The key, which a local server may do without. Fails unless a request could be sent."""
    if not find_spec("openai"):
        raise InputError("model=icl needs the extra `llm`: pip install '.[llm]'")
    key = os.environ.get(KEY, "").strip()
    if address == OPENAI and not key:
        raise InputError(f"set {KEY}, or name another server with model.network.base_url")
    if not (key.isascii() and key.isprintable()):
        raise InputError(f"{KEY} holds characters that no key has")
    return key


class ChatService:
    """Credentials are read from the environment, and are sent only if the address is `trusted`."""

    def __init__(
        self, address: str, trusted: bool, concurrency: int, retries: int, timeout: float
    ) -> None:
        key = checked_key(address)
        import openai

        self._key = key if trusted else ""
        self.address = address
        self.trusted = trusted
        self.concurrency = concurrency
        self._client = openai.OpenAI(
            base_url=address,
            api_key=self._key or "none",
            max_retries=retries,
            timeout=timeout,
            http_client=openai.DefaultHttpxClient(
                event_hooks={"request": [] if trusted else [_remove_credentials]}
            ),
        )
        self._failures = 0
        self._announced = False

    def ask(self, requests: Sequence[Mapping[str, Any]]) -> list[Parse]:
        if not self._announced:
            self._announced = True
            print(f"Asking {requests[0]['model']} at {self.address}", file=sys.stderr)
        pool = ThreadPoolExecutor(self.concurrency)
        try:
            return list(pool.map(self._answer, requests))
        finally:
            # Requests under way are paid for, so they may finish and reach the cache.
            pool.shutdown(cancel_futures=True)

    def _answer(self, request: Mapping[str, Any]) -> Parse:
        identity = json.dumps([_FORMAT, self.address, request], sort_keys=True)
        path = cache_dir() / "responses" / f"{hashlib.sha256(identity.encode()).hexdigest()}.json"
        with suppress(FileNotFoundError, TypeError, ValueError):
            # Earlier releases kept a refusal as an empty answer.
            if (kept := Parse(**json.loads(path.read_bytes()))).text:
                return kept
        answer = self._request(request)
        self._failures = self._failures + 1 if answer.error else 0
        if self._failures >= _MAX_FAILURES_IN_A_ROW:
            raise InputError(
                f"{self._failures} requests in a row failed ({answer.error}). "
                "The answers so far are cached, so running again goes on from here"
            )
        if answer.text:
            with writing(path):
                path.parent.mkdir(parents=True, exist_ok=True)
                with NamedTemporaryFile("w", dir=path.parent, delete=False) as file:
                    json.dump({"text": answer.text, "cut": answer.cut}, file)
                Path(file.name).replace(path)
        return answer

    def _request(self, request: Mapping[str, Any]) -> Parse:
        import openai

        try:
            choice = self._client.chat.completions.create(**request).choices[0]
            if failure := _failure(choice):
                return Parse(error=f"{self.address} {failure}")
            return Parse(
                self._redact(choice.message.content or ""), choice.finish_reason == "length"
            )
        except openai.APIStatusError as error:
            status, cause = error.status_code, " ".join(self._redact(error.message).split())[:200]
        except openai.APIError as error:
            status, cause = None, self._redact(error.message)
        except (AttributeError, LookupError, TypeError, ValueError):
            status, cause = None, "the answer is not a chat completion"
        # Raised outside the handlers: a refusal's text may quote a part of the key.
        if status in _REFUSALS:
            advice = f"check {KEY}" if self.trusted else f"to send it the key, set {ADDRESS} to it"
            raise InputError(f"{self.address} refused the request ({status}); {advice}")
        if status == _NO_SUCH_MODEL:
            raise InputError(f"{self.address}: {cause}; check model.network.base_url and name")
        if status in _BAD_REQUESTS and (setting := _SETTINGS.search(cause)):
            cause += f"; {_advice(setting[1])}"
        return Parse(error=f"the request to {self.address} failed: {cause}")

    def _redact(self, text: str) -> str:
        return text.replace(self._key, "[key]") if len(self._key) >= _SHORTEST_KEY else text


def _remove_credentials(request: Any) -> None:
    for name in set(request.headers) - set(_HARMLESS_HEADERS):
        del request.headers[name]
    # Some local servers want a key, and take any.
    request.headers["Authorization"] = "Bearer none"


def _failure(choice: Any) -> str | None:
    """Why a reply with status 200 is no attempt at a formula, if so."""
    if choice.finish_reason == "content_filter" or choice.message.refusal:
        return "withheld its answer"
    if choice.finish_reason in ("error", "abort") or getattr(choice, "error", None):
        return "broke off with an error"
    if choice.finish_reason == "length" and not (choice.message.content or "").strip():
        return "wrote no answer within the limit; raise model.network.max_tokens"
    return "sent no text" if choice.message.content is None else None


def _advice(setting: str) -> str:
    if setting in ("seed", "temperature"):
        return f"model.network.{setting}=null leaves it out"
    other = "max_completion_tokens" if setting == "max_tokens" else "max_tokens"
    return f"try model.network.max_tokens_name={other}, or model.network.max_tokens=null"
