"""Times a list of 100,000 rows against one of 100, as each scrolls through the same rows."""

import argparse
import json
import subprocess
import tempfile
from pathlib import Path

SCENE = """
import SwiftUI

struct Rows: View {
  @Parameter("count") private var count = 100
  var body: some View {
    NavigationStack { List(0..<count, id: \\.self) { Text("Row \\($0)") }.navigationTitle("Rows") }
  }
}

#Preview { Rows() }
"""
FRAMES = 150


def frame_time(brio: Path, folder: Path, count: int) -> float:
    """What 95% of frames are within, in milliseconds. A row comes into sight in every second frame."""
    command = [str(brio), "bench", "Rows.swift", "--script", "scroll.txt", "--frames", f"0..<{FRAMES}", "--json"]
    result = subprocess.run([*command, "--set", f"count={count}"], cwd=folder, capture_output=True, check=True)
    return float(json.loads(result.stdout)["p95_ms"])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("brio", type=Path)
    brio = parser.parse_args().brio.resolve()
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        (folder / "Rows.swift").write_text(SCENE)
        (folder / "scroll.txt").write_text("".join(f"{n / 60} scroll 200 400 0 22\n" for n in range(FRAMES)))
        rounds = [[frame_time(brio, folder, count) for count in (100, 100_000)] for _ in range(3)]
    short, long = map(min, zip(*rounds, strict=True))
    print(f"100 rows: {short:.2f} ms; 100,000 rows: {long:.2f} ms; ratio: {long / short:.2f}")


if __name__ == "__main__":
    main()
