"""How long `ndts serve` takes to answer, beside `ndts infer` on the same problems.

python benchmarks/workbench.py sick:test jsick:test snli:test

Each corpus has a new server and an empty parse cache. An answer is timed from its request until the
whole reply is read, with its drawing and its downloads. The first answer counts like any other.
"""

import argparse
import json
import os
import random
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from urllib.request import ProxyHandler, Request, build_opener

from ndts.cache import cache_dir
from ndts.corpora.problems import Problem, read_problems
from ndts.workbench import Workbench

TARGET = 0.3
COMMANDS = 3


def answer(url: str, problem: Problem) -> tuple[float, dict]:
    question = json.dumps({"premises": problem.premises, "hypothesis": problem.hypothesis})
    request = Request(f"{url}answer", question.encode(), {"Content-Type": "application/json"})
    opener, start = build_opener(ProxyHandler({})), time.perf_counter()
    with opener.open(request) as response:
        reply = json.load(response)
    return time.perf_counter() - start, reply["result"]


def command(problem: Problem, oracles: list[str]) -> tuple[float, dict]:
    words = [str(Path(sys.executable).with_name("ndts")), "infer", "--json"]
    words += [f"--premise={premise}" for premise in problem.premises]
    words += [f"--hypothesis={problem.hypothesis}", *[f"--oracle={name}" for name in oracles]]
    start = time.perf_counter()
    done = subprocess.run(words, check=True, capture_output=True)
    return time.perf_counter() - start, json.loads(done.stdout)


def measure(corpus: str, count: int, oracles: list[str]) -> None:
    problems = [each for each in read_problems(corpus)[0] if each.hypothesis]
    problems = random.Random(0).sample(problems, count)
    own_cache = cache_dir()
    with tempfile.TemporaryDirectory() as folder:
        # Downloads and indices are shared, and parses are not.
        for path in filter(Path.is_dir, own_cache.glob("*")):
            Path(folder, path.name).symlink_to(path)
        os.environ["NDTS_CACHE"] = folder
        start = time.perf_counter()
        with Workbench(0, oracle=oracles) as workbench:
            loading = time.perf_counter() - start
            seconds, results = zip(*[answer(workbench.url, each) for each in problems], strict=True)
        for path in Path(folder).glob("parses-*"):
            path.unlink()
        cold, expected = zip(*[command(each, oracles) for each in problems[:COMMANDS]], strict=True)
    os.environ["NDTS_CACHE"] = str(own_cache)
    assert expected == results[:COMMANDS], "the answers differ"
    median, theirs = statistics.median(seconds), statistics.median(cold)
    print(
        f"{corpus}: ready in {loading:.1f} s; first {seconds[0]:.3f} s, median {median:.3f}, "
        f"95th percentile {statistics.quantiles(seconds, n=20)[-1]:.3f}, most {max(seconds):.3f}; "
        f"{sum(each < TARGET for each in seconds)} of {count} under {TARGET} s; "
        f"ndts infer {theirs:.1f} s, {theirs / median:.0f} times as long"
    )


if __name__ == "__main__":
    options = argparse.ArgumentParser(description="Time the workbench's answers.")
    options.add_argument("corpora", nargs="*", default=["sick:test", "jsick:test", "snli:test"])
    options.add_argument("--problems", type=int, default=100)
    options.add_argument("--oracle", action="append", default=[])
    args = options.parse_args()
    for name in args.corpora:
        measure(name, args.problems, args.oracle)
