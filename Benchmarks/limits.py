"""Measures how brio refuses files that are past a limit, and how its cost grows with those that are not."""

import argparse
import os
import resource
import subprocess
import sys
import tempfile
from dataclasses import dataclass
from pathlib import Path

from hostile_files import BY_SIZE, GROWING, PAST_A_LIMIT

MOST_MEGABYTES = 1024
MOST_SECONDS = 10
# For ten times the size, with room for noise.
MOST_GROWTH = 15


@dataclass
class Run:
    status: int
    errors: str
    # Of CPU time, which other programs on the machine hardly change.
    seconds: float
    megabytes: float

    def fits(self, most_seconds: float) -> bool:
        return self.seconds <= most_seconds and self.megabytes <= MOST_MEGABYTES


def render(brio: str, name: str, content: bytes) -> Run:
    def confine() -> None:
        # Threads reserve far more address space than they use, so this only stops a runaway. The peak is what counts.
        resource.setrlimit(resource.RLIMIT_AS, (4 << 30, 4 << 30))
        resource.setrlimit(resource.RLIMIT_CPU, (60, 60))

    with tempfile.TemporaryDirectory() as folder:
        Path(folder, name).write_bytes(content)
        # Without `time` between them, the child's peak would start from that of this process.
        command = ["time", "-f", "%U %S %M", "-o", "usage", brio, "render", "-o", "out.png", "--threads", "1"]
        command += ["gallery:aurora", "--script", name] if name.endswith(".txt") else [name]
        # An expression that runs out of its budget is only a warning.
        command += ["--strict"] if name in PAST_A_LIMIT else []
        result = subprocess.run(command, cwd=folder, stderr=subprocess.PIPE, text=True, preexec_fn=confine)
        user, system, kilobytes = map(float, Path(folder, "usage").read_text().split()[-3:])
        return Run(result.returncode, result.stderr, user + system, kilobytes / 1024)


def check_refusals(brio: str, most_seconds: float) -> bool:
    is_sound = True
    for name, (limit, content) in PAST_A_LIMIT.items():
        run = render(brio, name, content())
        is_right = run.status == 1 and limit in run.errors and run.fits(most_seconds)
        is_sound = is_sound and is_right
        fault = "" if is_right else f"  FAILED with status {run.status}: {run.errors[:200]!r}"
        print(f"{name:28}{limit:20}{run.seconds:5.2f} s {run.megabytes:4.0f} MB{fault}", flush=True)
    return is_sound


def check_largest(brio: str) -> bool:
    is_sound = True
    for name, (size, content) in GROWING.items():
        runs: list[Run] = []
        drawn, refused = 0, 0
        # The costliest file is the largest that is drawn, so this doubles and then closes in on it.
        while not refused or refused - drawn > max(1, drawn // 4):
            runs.append(run := render(brio, name, content(size)))
            is_right = run.fits(MOST_SECONDS) and (run.status == 0 or run.status == 1 and "Limits." in run.errors)
            if not is_right:
                break
            drawn, refused = (size, refused) if run.status == 0 else (drawn, size)
            size = (drawn + refused) // 2 if refused else 2 * size
        is_sound = is_sound and is_right
        print(
            f"{name:16}drawn up to {drawn:8}; at most {max(run.seconds for run in runs):5.2f} s and "
            f"{max(run.megabytes for run in runs):4.0f} MB",
            "" if is_right else f"FAILED at {size} with status {run.status}: {run.errors[:200]!r}",
            flush=True,
        )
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
    parser.add_argument("--untimed", action="store_true", help="only check each refusal's limit and memory")
    arguments = parser.parse_args()
    verdicts = [check_refusals(arguments.brio, float("inf") if arguments.untimed else MOST_SECONDS)]
    if not arguments.untimed:
        verdicts += [check_largest(arguments.brio), show_growth(arguments.brio)]
    sys.exit(0 if all(verdicts) else 1)


if __name__ == "__main__":
    main()
