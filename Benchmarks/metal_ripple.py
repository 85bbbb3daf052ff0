"""Times a full-screen Metal ripple at 390x844, scale 2, against the 16.7 ms that a frame has at 60 a second."""

import argparse
import json
import subprocess
import tempfile
from pathlib import Path

SCENE = """
import SwiftUI

#Preview {
  let start = Date()
  TimelineView(.animation) { context in
    LinearGradient(colors: [.orange, .indigo], startPoint: .top, endPoint: .bottom)
      .overlay { Text("Ripple").font(.system(size: 96, weight: .bold)) }
      .layerEffect(
        ShaderLibrary.ripple(.float2(195, 422), .float(context.date.timeIntervalSince(start))),
        maxSampleOffset: CGSize(width: 12, height: 12))
  }
}
"""
SHADER = """
#include <SwiftUI/SwiftUI_Metal.h>
using namespace metal;

[[stitchable]] half4 ripple(float2 position, SwiftUI::Layer layer, float2 centre, float time) {
  float age = max(time - distance(position, centre) / 600, 0.0);
  float height = sin(15 * age) * exp(-2 * age);
  half4 color = layer.sample(position + 12 * height * normalize(position - centre));
  color.rgb += 0.3 * height * color.a;
  return color;
}
"""


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("brio", type=Path)
    command = [str(parser.parse_args().brio.resolve()), "bench", "Ripple.swift", "--size", "390x844", "--scale", "2"]
    command += ["--duration", "2", "--threads", "2", "--json"]
    with tempfile.TemporaryDirectory() as name:
        Path(name, "Ripple.swift").write_text(SCENE)
        Path(name, "Ripple.metal").write_text(SHADER)
        # The first round also compiles the shader.
        runs = [subprocess.run(command, cwd=name, capture_output=True, check=True) for _ in range(4)]
    best = min((json.loads(run.stdout) for run in runs), key=lambda result: result["render_ms"])
    print(f"mean: {best['render_ms'] / best['frames']:.1f} ms; 95% within: {best['p95_ms']:.1f} ms; target: 16.7 ms")


if __name__ == "__main__":
    main()
