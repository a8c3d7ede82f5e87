"""Requests to a workbench that a test has started."""

import json
from http.client import HTTPConnection
from urllib.parse import urlsplit

# Options with which nothing slow is loaded.
FORMULAS_ONLY = {"lang": "en", "notation": "fol", "knowledge": ()}


def send(url, method, path, body=None, **headers):
    """The status, the headers and the text. A header's name has `_` for `-`."""
    connection = HTTPConnection(urlsplit(url).netloc, timeout=60)
    try:
        named = {name.replace("_", "-"): value for name, value in headers.items()}
        connection.request(method, path, body, named)
        response = connection.getresponse()
        return response.status, response.headers, response.read().decode()
    finally:
        connection.close()


def post(url, question, path="/answer", **headers):
    headers = {"Content_Type": "application/json"} | headers
    status, _, text = send(url, "POST", path, json.dumps(question), **headers)
    return status, json.loads(text)


def ask(url, premises, hypothesis, **more):
    return post(url, {"premises": premises, "hypothesis": hypothesis, **more})[1]


def outcome(reply):
    return reply.get("error") or reply["result"]["items"][0]["status"]
