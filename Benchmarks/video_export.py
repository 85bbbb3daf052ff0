"""What a 1080x1920 export costs beyond ffmpeg, in time and in memory."""

import os
import subprocess
import tempfile
import time
from collections.abc import Callable, Iterator
from pathlib import Path
from statistics import geometric_mean

from measuring import Brio, Result, best_times, on_cores, print_row

STORY: list[str] = ["--size", "1080x1920", "--quiet"]
# Takes ffmpeg's place: keeps the raw frames and their arguments, and makes the output, which is the last argument.
STAND_IN: str = """#!/usr/bin/env bash
if [[ $* == *"-f rawvideo"* ]]; then
  printf '%s\\n' "$@" >"$(dirname "$0")/arguments"
  cat >"$RAW_FRAMES"
else
  cat >/dev/null
fi
output=${!#}
: >"${output#file:}"
"""


def run_without_ffmpeg(brio: Brio, folder: Path, frames: Path, *arguments: str | Path) -> float:
    """Returns the peak memory in megabytes."""
    (folder / "ffmpeg").write_text(STAND_IN)
    (folder / "ffmpeg").chmod(0o755)
    environment = os.environ | {"PATH": f"{folder}:{os.environ['PATH']}", "RAW_FRAMES": str(frames)}
    # GNU time is the parent, since a child's peak starts from that of the process that it was forked from.
    command = ["time", "-f", "%M", "-o", folder / "peak", brio.program, *arguments, "-o", folder / "out.mp4"]
    subprocess.run([str(part) for part in command], env=environment, check=True)
    return int((folder / "peak").read_text()) / 1024


def encoder_alone(brio: Brio, folder: Path, *arguments: str | Path) -> Callable[[], float]:
    """Times ffmpeg with the frames and the arguments that this command gives it for an MP4."""
    run_without_ffmpeg(brio, folder, folder / "frames", *arguments)
    options = (folder / "arguments").read_text().splitlines()[:-1]
    return lambda: seconds("ffmpeg", *options, folder / "alone.mp4", source=folder / "frames")


def seconds(*command: str | Path, source: Path = Path(os.devnull)) -> float:
    with source.open("rb") as file:
        start = time.perf_counter()
        subprocess.run(command, stdin=file, check=True)
        return time.perf_counter() - start


def export_time(brio: Brio, files: list[Path]) -> Iterator[Result]:
    print_row("Four seconds of MP4: s", "ffmpeg", "Brio", "ratio")
    ratios = []
    with on_cores(2), tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        # Every fourth file: encoding is slow.
        for file in files[::4]:
            options = [*STORY, "--duration", "4", "--fps", "30"]
            alone, whole = best_times(
                encoder_alone(brio, folder, "render", file, *options),
                lambda: seconds(brio.program, "render", file, *options, "-o", folder / "whole.mp4"),
            )
            print_row(file.name, alone, whole, whole / alone)
            ratios.append(whole / alone)
    yield Result("A Lottie to MP4 over ffmpeg alone", geometric_mean(ratios), at_most=1.2)
    yield Result("  the highest file", max(ratios))


def export_memory(brio: Brio, files: list[Path]) -> Iterator[Result]:
    largest = max(files, key=lambda file: file.stat().st_size)
    with on_cores(2), tempfile.TemporaryDirectory() as name:
        for source, label in ((str(largest), "the largest Lottie"), ("gallery:light-trails", "light-trails")):
            short, long = (
                run_without_ffmpeg(
                    brio, Path(name), Path(os.devnull), "render", source, *STORY, "--fps", "30", "--duration", s
                )
                for s in ("10", "600")
            )
            yield Result(f"Megabytes for ten minutes of MP4: {label}", long, at_most=250)
            yield Result("  over those for ten seconds", long / short, at_most=1.1)
