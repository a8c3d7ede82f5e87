import subprocess
import sys

import pytest

from ndts.cache import cached
from ndts.errors import InputError

# Says when it starts to make the content, and then waits for it on standard input.
MAKER = """
import sys
from ndts.cache import cached

def make():
    print("making", flush=True)
    return input().encode()

print(cached("test-v1", "key", make).decode())
"""


@pytest.fixture(autouse=True)
def cache(tmp_path, monkeypatch):
    monkeypatch.setenv("NDTS_CACHE", str(tmp_path))
    return tmp_path / "test-v1"


def maker():
    pipes = dict.fromkeys(["stdin", "stdout", "stderr"], subprocess.PIPE)
    return subprocess.Popen([sys.executable, "-c", MAKER], text=True, **pipes)


@pytest.mark.parametrize("killed", [False, True])
def test_a_second_process_waits_and_takes_over_only_from_a_killed_one(killed):
    with maker() as first:
        assert first.stdout.readline() == "making\n"
        with maker() as second:
            assert second.stderr.readline().startswith("Waiting for another process")
            first.kill() if killed else first.communicate("first\n")
            assert second.communicate("second\n")[0] == (
                "making\nsecond\n" if killed else "first\n"
            )


def test_the_key_decides():
    assert cached("test-v1", {"a": 1, "b": 2}, lambda: b"one") == b"one"
    assert cached("test-v1", {"b": 2, "a": 1}, lambda: b"two") == b"one"
    assert cached("test-v1", {"a": 2, "b": 2}, lambda: b"") == b""
    assert cached("test-v1", {"a": 2, "b": 2}, lambda: b"three") == b""


def test_a_file_cut_anywhere_is_made_again(cache, capsys):
    cached("test-v1", "key", lambda: b"content")
    (path,) = (path for path in cache.iterdir() if not path.suffix)
    for size in range(path.stat().st_size):
        path.write_bytes(path.read_bytes()[:size])
        assert cached("test-v1", "key", lambda: b"content") == b"content"
        assert f"{path} is damaged" in capsys.readouterr().err


def test_a_full_disk_is_named_and_spoils_nothing(cache, full_disk):
    cached("test-v1", "small", lambda: b"kept")
    with full_disk(100_000), pytest.raises(InputError, match=r"can't write .*NDTS_CACHE"):
        cached("test-v1", "large", lambda: bytes(200_000))
    assert not list(cache.glob("*.partial"))
    assert cached("test-v1", "small", lambda: b"again") == b"kept"
    assert cached("test-v1", "large", lambda: bytes(200_000)) == bytes(200_000)


def test_a_cache_that_is_a_file_is_named(cache):
    cache.touch()
    with pytest.raises(InputError, match="can't write"):
        cached("test-v1", "key", bytes)
