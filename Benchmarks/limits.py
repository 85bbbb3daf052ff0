"""Measures how brio refuses files that are past a limit, and how its cost grows with those that are not."""

import argparse
import os
import resource
import subprocess
import sys
import tempfile
import time
from dataclasses import dataclass
from pathlib import Path

from hostile_files import BY_SIZE, PAST_A_LIMIT

MEMORY_CAP = 1 << 30
# For ten times the size, with room for noise.
MOST_GROWTH = 15


@dataclass
class Run:
    status: int
    errors: str
    seconds: float
    megabytes: float


def render(brio: str, name: str, content: bytes) -> Run:
    def confine() -> None:
        resource.setrlimit(resource.RLIMIT_AS, (MEMORY_CAP, MEMORY_CAP))
        resource.setrlimit(resource.RLIMIT_CPU, (60, 60))

    with tempfile.TemporaryDirectory() as folder:
        Path(folder, name).write_bytes(content)
        # Without `time` between them, the child's peak would start from that of this process.
        command = ["time", "-f", "%M", "-o", "peak", brio, "render", "-o", "out.png"]
        command += ["gallery:aurora", "--script", name] if name.endswith(".txt") else [name]
        # An expression that runs out of its budget is only a warning.
        command += ["--strict"] if name in PAST_A_LIMIT else []
        start = time.monotonic()
        result = subprocess.run(command, cwd=folder, stderr=subprocess.PIPE, text=True, preexec_fn=confine)
        seconds = time.monotonic() - start
        return Run(result.returncode, result.stderr, seconds, int(Path(folder, "peak").read_text().split()[-1]) / 1024)


def check_refusals(brio: str, most_seconds: float) -> bool:
    is_sound = True
    for name, (limit, content) in PAST_A_LIMIT.items():
        run = render(brio, name, content())
        is_right = run.status == 1 and limit in run.errors and run.seconds <= most_seconds
        is_sound = is_sound and is_right
        fault = "" if is_right else f"  FAILED with status {run.status}: {run.errors[:200]!r}"
        print(f"{name:28}{limit:20}{run.seconds:5.2f} s {run.megabytes:4.0f} MB{fault}", flush=True)
    return is_sound


def show_growth(brio: str) -> bool:
    is_sound = True
    for name, (size, unit, content) in BY_SIZE.items():
        usual, large = (
            min((render(brio, name, file) for _ in range(3)), key=lambda run: run.seconds)
            for file in (content(size), content(10 * size))
        )
        growth = max(large.seconds / usual.seconds, large.megabytes / usual.megabytes)
        is_sound = is_sound and usual.status == large.status == 0 and growth <= MOST_GROWTH
        print(
            f"{name:14}{size:7} {unit:15}{usual.seconds:5.2f} s {usual.megabytes:4.0f} MB; ten times as many: "
            f"{large.seconds / usual.seconds:4.1f} times the time, {large.megabytes / usual.megabytes:4.1f} the memory",
            large.errors[:200] if large.status else "",
            flush=True,
        )
    return is_sound


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("brio", type=os.path.abspath)
    parser.add_argument("--untimed", action="store_true", help="only check that each refusal names its limit")
    arguments = parser.parse_args()
    is_sound = check_refusals(arguments.brio, float("inf") if arguments.untimed else 2)
    sys.exit(0 if (arguments.untimed or show_growth(arguments.brio)) and is_sound else 1)


if __name__ == "__main__":
    main()
