import Brio

/// The bar below a source that has a length: a button that pauses, a track, and the time and frame.
struct Scrubber: View, Equatable {
  nonisolated static let height: Double = 32
  nonisolated static let buttonWidth: Double = 36
  /// Narrower than this, it leaves out the time.
  nonisolated static let fullWidth: Double = 280
  private nonisolated static let labelWidth: Double = 124

  let width: Double
  let position: Position
  let length: Double

  /// Where a source is, as the viewer counts.
  struct Position: Equatable {
    let time: Double
    let frame: Double
    let isPaused: Bool

    var text: String { String(format: "%.2f s · %.0f", time, frame) }
  }

  /// How far along the track a place is, from 0 to 1.
  nonisolated static func fraction(at x: Double, inWidth width: Double) -> Double {
    min(max((x - trackStart) / trackWidth(in: width), 0), 1)
  }

  var body: some View {
    let track = Self.trackWidth(in: width)
    let done = track * min(position.time / length, 1)
    ZStack(alignment: .leading) {
      Color(white: 0.11)
      symbol.fill(.white).frame(width: 12, height: 12).offset(x: 12)
      Capsule().fill(Color(white: 0.32)).frame(width: track, height: 4).offset(x: Self.trackStart)
      Capsule().fill(.white).frame(width: done, height: 4).offset(x: Self.trackStart)
      Circle().fill(.white).frame(width: 12, height: 12).offset(x: Self.trackStart + done - 6)
      if width >= Self.fullWidth {
        Text(position.text).font(.system(size: 11, design: .monospaced)).foregroundStyle(Color(white: 0.8)).lineLimit(1)
          .frame(width: width - 10, alignment: .trailing)
      }
    }
    .frame(width: width, height: Self.height)
  }

  private nonisolated static var trackStart: Double { buttonWidth + 6 }

  private nonisolated static func trackWidth(in width: Double) -> Double {
    max(width - trackStart - (width >= fullWidth ? labelWidth : 12), 1)
  }

  private var symbol: Path {
    Path { path in
      guard position.isPaused else {
        for x in [1.0, 7.0] { path.addRect(CGRect(x: x, y: 0, width: 4, height: 12)) }
        return
      }
      path.addLines([CGPoint(x: 1, y: 0), CGPoint(x: 12, y: 6), CGPoint(x: 1, y: 12)])
    }
  }
}
