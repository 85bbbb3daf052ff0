import SwiftUI

extension Reference {
  static let canvas = [
    Reference("canvas-fill") {
      Canvas { $0.fill(Star().path(in: CGRect(origin: .zero, size: $1)), with: .color(.red)) }
    },
    Reference("canvas-stroke") {
      Canvas { $0.stroke(Star().path(in: CGRect(origin: .zero, size: $1)), with: .color(.red), lineWidth: 3) }
    },
    Reference("canvas-text") {
      Canvas { $0.draw(Text("Corner"), at: CGPoint(x: $1.width, y: $1.height), anchor: .bottomTrailing) }
    },
    Reference("canvas-transform") {
      Sketch {
        $0.translateBy(x: 40, y: -16)
        $0.rotate(by: .degrees(30))
      }
    },
    Reference("canvas-clip") { Sketch { $0.clip(to: Path(ellipseIn: CGRect(x: 0, y: 0, width: 60, height: 60))) } },
    Reference("canvas-opacity") { Sketch { $0.opacity = 0.5 } },
    Reference("canvas-blend-mode") { Sketch { $0.blendMode = .multiply } },
    Reference("canvas-shadow") { Sketch { $0.addFilter(.shadow(color: .black, radius: 2, x: 4, y: 4)) } },
    Reference("canvas-threshold") {
      Sketch {
        $0.addFilter(.alphaThreshold(min: 0.5, color: .green))
        $0.addFilter(.blur(radius: 8))
      }
    },
    Reference("canvas-symbol") {
      Canvas { context, _ in
        if let flag = context.resolveSymbol(id: 0) { context.draw(flag, at: CGPoint(x: 32, y: 60)) }
      } symbols: {
        Flag().tag(0)
      }
    },
  ]
}

/// Draws two squares that overlap, after a change to the context.
private struct Sketch: View {
  let prepare: (inout GraphicsContext) -> Void

  var body: some View {
    Canvas { context, _ in
      prepare(&context)
      context.fill(Path(CGRect(x: 16, y: 16, width: 40, height: 40)), with: .color(.red))
      context.fill(Path(CGRect(x: 36, y: 36, width: 40, height: 40)), with: .color(.blue))
    }
  }
}
