import gc
import os
import resource
import signal
from contextlib import contextmanager
from pathlib import Path

import pytest
from hypothesis import settings

NO_DATA = "NDTS_DATA does not name a folder of public corpora"

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture(scope="session", autouse=True)
def private_cache(tmp_path_factory):
    """Tests neither read nor fill the user's cache, and start Ray only where they say so."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("NDTS_CACHE", str(tmp_path_factory.mktemp("cache")))
        patch.setenv("NDTS_LAUNCHER", "basic")
        yield


@pytest.fixture(scope="session")
def public_data():
    if not os.environ.get("NDTS_DATA"):
        pytest.skip(NO_DATA)
    return Path(os.environ["NDTS_DATA"])


@pytest.fixture
def full_disk(monkeypatch):
    """`with full_disk(size):` fails every write that would take a file past `size` bytes."""
    # Python would keep a compiled module that the limit has cut short.
    monkeypatch.setattr("sys.dont_write_bytecode", True)

    @contextmanager
    def limited(size):
        limits = resource.getrlimit(resource.RLIMIT_FSIZE)
        resource.setrlimit(resource.RLIMIT_FSIZE, (size, limits[1]))
        try:
            yield
        finally:
            resource.setrlimit(resource.RLIMIT_FSIZE, limits)

    return limited


def pytest_addoption(parser):
    parser.addoption("--no-skips", action="store_true", help="fail if a test lacks a program")


def pytest_configure():
    # With torch, spaCy and WordNet loaded, each full collection takes about a second.
    gc.set_threshold(50_000)
    # A shell starts background jobs with SIGINT ignored, which the tests' processes would inherit.
    if signal.getsignal(signal.SIGINT) == signal.SIG_IGN:
        signal.signal(signal.SIGINT, signal.default_int_handler)


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    for item in items:
        if "public_data" in getattr(item, "fixturenames", ()):
            item.add_marker("public")


def pytest_sessionfinish(session):
    """Even with --no-skips, the tests on public corpora may wait for NDTS_DATA."""
    reporter = session.config.pluginmanager.get_plugin("terminalreporter")
    if session.config.getoption("--no-skips") and reporter:
        skipped = reporter.stats.get("skipped", ())
        if any(NO_DATA not in str(report.longrepr) for report in skipped):
            session.exitstatus = pytest.ExitCode.TESTS_FAILED
