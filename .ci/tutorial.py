"""Follow pages of the manual in the current folder, and compare the outputs that they show.

In a `console` block, a command starts with `$ ` and its standard output follows, in which `…`
matches any text. A block that follows a file's name and a colon is saved as that file.
"""

import re
import signal
import subprocess
import sys
from pathlib import Path
from urllib.request import ProxyHandler, build_opener

BLOCK = re.compile(r"(?:`([\w.]+)`:\n\n)?```(\w+)\n(.*?)```", re.DOTALL)
COMMAND = re.compile(r"^\$ ((?:.*\\\n)*.*)\n", re.MULTILINE)


def matches(shown: str, output: str) -> bool:
    """The amount of white space does not matter, since tables are as wide as their numbers."""
    parts = " ".join(shown.split()).split("…")
    return bool(re.fullmatch(".*".join(map(re.escape, parts)), " ".join(output.split())))


def output_of(command: str) -> str:
    shell = ["bash", "-o", "pipefail", "-c", command]
    if not command.startswith("ndts serve"):
        return subprocess.run(shell, stdout=subprocess.PIPE, encoding="utf-8", check=True).stdout
    with subprocess.Popen(shell, stdout=subprocess.PIPE, encoding="utf-8") as server:
        try:
            address = server.stdout.readline()
            build_opener(ProxyHandler({})).open(address.strip(), timeout=60).close()
        finally:
            server.send_signal(signal.SIGINT)
    return address


def follow(page: Path) -> None:
    commands = 0
    for name, language, text in BLOCK.findall(page.read_text(encoding="utf-8")):
        if name:
            Path(name).write_text(text, encoding="utf-8")
        parts = COMMAND.split(text)[1:] if language == "console" else []
        for command, shown in zip(parts[::2], parts[1::2], strict=True):
            print(f"$ {command}", flush=True)
            output = output_of(command)
            if not matches(shown, output):
                sys.exit(f"{page} shows:\n{shown}\nbut the command printed:\n{output}")
            commands += 1
    if not commands:
        sys.exit(f"{page} has no commands")


if __name__ == "__main__":
    # A background job ignores SIGINT, and so would the server that it has to stop.
    signal.signal(signal.SIGINT, signal.default_int_handler)
    for argument in sys.argv[1:]:
        follow(Path(argument))
