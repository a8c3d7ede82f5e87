"""Time one sweep of eight real jobs, one thread each, on Ray and on Hydra's basic launcher.

The default job trains the pointer parser on sick_formulas for about a minute. Words given after
the options replace it.
"""

import argparse
import json
import sys
import tempfile
from pathlib import Path

from processes import measure

JOB = ["model=pointer_parser", "data=sick_formulas", "trainer.max_epochs=11"]
TRAIN = Path(__file__).parents[1] / "train.py"


def timed(words: list[str]) -> float:
    return measure([sys.executable, TRAIN, "-m", *words], OMP_NUM_THREADS="1").seconds


def metrics(sweep: Path) -> list[dict[str, float]]:
    return [json.loads(path.read_bytes()) for path in sorted(sweep.glob("*/metrics.json"))]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--jobs", type=int, default=8)
    parser.add_argument("words", nargs="*", default=JOB)
    args = parser.parse_args()
    seconds = {}
    with tempfile.TemporaryDirectory() as scratch:
        for launcher in ("ray", "basic"):
            words = [*args.words, f"seed=range({args.jobs})", f"hydra/launcher={launcher}"]
            words.append(f"hydra.sweep.dir={scratch}/{launcher}")
            seconds[launcher] = timed(words)
            print(f"{launcher}: {seconds[launcher]:.1f} s", flush=True)
        print(f"the finished sweep again: {timed(words):.1f} s")
        on_ray, basic = (metrics(Path(scratch, launcher)) for launcher in seconds)
    print(f"Ray ends {seconds['basic'] / seconds['ray']:.2f} times sooner")
    print(f"equal metrics: {sum(map(dict.__eq__, on_ray, basic))} of {args.jobs} jobs")


if __name__ == "__main__":
    main()
