import os
import resource
from contextlib import contextmanager
from pathlib import Path

import pytest
from hypothesis import settings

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
        pytest.skip("NDTS_DATA does not name a folder of public corpora")
    return Path(os.environ["NDTS_DATA"])


@pytest.fixture
def full_disk():
    """`with full_disk(size):` fails every write that would take a file past `size` bytes."""

    @contextmanager
    def limited(size):
        limits = resource.getrlimit(resource.RLIMIT_FSIZE)
        resource.setrlimit(resource.RLIMIT_FSIZE, (size, limits[1]))
        try:
            yield
        finally:
            resource.setrlimit(resource.RLIMIT_FSIZE, limits)

    return limited


def pytest_sessionfinish(session):
    """With NDTS_NO_SKIPS set, a skipped test fails the run."""
    reporter = session.config.pluginmanager.get_plugin("terminalreporter")
    if os.environ.get("NDTS_NO_SKIPS") and reporter and reporter.stats.get("skipped"):
        session.exitstatus = pytest.ExitCode.TESTS_FAILED
