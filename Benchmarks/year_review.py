"""Times a year in review against ffmpeg alone on its frames, and each shard of a long film against the others."""

import argparse
import math
import random
import subprocess
import tempfile
from datetime import UTC, datetime, timedelta
from pathlib import Path

from measuring import Brio, best_times
from video_export import encoder_alone

# Latitude, longitude, metres of hill, and how many workouts start there.
PLACES = [(48.15, 11.59, 20, 150), (47.28, 11.40, 420, 24), (38.73, -9.17, 90, 14), (45.88, 10.86, 600, 12)]
FILM = """
import SwiftUI

#Preview {
  Film(size: CGSize(width: 1080, height: 1920)) {
    for _ in 0..<16 {
      Shot(4) {
        TimelineView(.animation) { context in
          ForEach(0..<200) { Text("\\(Int(context.date.timeIntervalSinceReferenceDate * 30) * $0)") }
        }
      }
    }
  }
}
"""


def write_export(folder: Path) -> None:
    """A year of made-up loops, with a sample every five seconds."""
    chance = random.Random(1)
    starts = [place for place in PLACES for _ in range(place[3])]
    for number, (latitude, longitude, hill, _) in enumerate(starts):
        began = datetime(2026, 1, 1, 7, tzinfo=UTC) + timedelta(
            days=int(chance.triangular(0, 364, 220)), minutes=number
        )
        radius, turn = chance.uniform(700, 1700) * (1 + hill / 700), chance.uniform(0, math.tau)
        waves = [(order, chance.uniform(0, 0.5) / order, chance.uniform(0, math.tau)) for order in (2, 3, 5, 8, 13, 21)]
        count = int(radius * chance.uniform(0.5, 0.58))

        def offset(angle: float, radius: float = radius, waves: list[tuple[int, float, float]] = waves) -> complex:
            reach = radius * (1 + sum(size * math.sin(order * angle + phase) for order, size, phase in waves))
            return reach * complex(math.cos(angle), math.sin(angle))

        points = []
        for step in range(count + 1):
            angle = math.tau * step / count
            place = (offset(turn + angle) - offset(turn)) / 111_195
            height = 500 + hill * (math.sin(angle / 2) ** 2 + 0.08 * math.sin(7 * angle))
            points.append(
                f'<trkpt lat="{latitude + place.imag:.6f}" '
                f'lon="{longitude + place.real / math.cos(math.radians(latitude)):.6f}"><ele>{height:.1f}</ele>'
                f"<time>{(began + timedelta(seconds=5 * step)).isoformat()}</time></trkpt>"
            )
        track = f"<gpx><trk><type>running</type><trkseg>{''.join(points)}</trkseg></trk></gpx>"
        (folder / f"{number}.gpx").write_text(track)


def measure(folder: Path, command: str, program: str) -> tuple[float, float]:
    """The least of three runs' seconds, and the megabytes of the largest process."""
    runs = [
        subprocess.run(
            ["/usr/bin/time", "-f", "%e %M", program, *command.split()], cwd=folder, capture_output=True, check=True
        ).stderr.split()[-2:]
        for _ in range(3)
    ]
    return min(float(run[0]) for run in runs), max(float(run[1]) for run in runs) / 1000


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("brio", type=Path)
    brio = str(parser.parse_args().brio.resolve())
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        (folder / "export").mkdir()
        write_export(folder / "export")
        seconds, memory = measure(folder, "share export --review 2026 -o year.mp4", brio)
        (alone,) = best_times(encoder_alone(Brio(Path(brio)), folder, "share", folder / "export", "--review", "2026"))
        print(f"review: {seconds:.1f} s, {seconds / alone:.2f} times ffmpeg alone (target 1.5); {memory:.0f} MB (500)")
        (folder / "Long.swift").write_text(FILM)
        shards = [measure(folder, f"render Long.swift --shard {index}/16 -o a.mp4", brio)[0] for index in (0, 7, 15)]
        print(f"middle and last of 16 shards, over the first: {shards[1] / shards[0]:.2f}; {shards[2] / shards[0]:.2f}")


if __name__ == "__main__":
    main()
