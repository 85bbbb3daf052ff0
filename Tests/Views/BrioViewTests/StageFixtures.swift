import Brio
import Testing

extension LiveStage {
  /// A scene that is centred in a stage, by default of 200 by 200.
  convenience init(_ width: CGFloat = 200, _ height: CGFloat = 200, @ViewBuilder scene: @MainActor () -> some View) {
    self.init(proposal: ProposedViewSize(width: width, height: height), content: scene)
  }

  /// Runs the frames, at 60 a second, up to a time.
  func play(to time: Double) async throws {
    for frame in stride(from: (clock.now * 60).rounded(.up), to: time * 60 - 1e-6, by: 1) {
      try await advance(to: max(frame / 60, clock.now))
      _ = picture()
    }
    try await advance(to: time)
  }

  /// Makes a change now, as the scene's own code would.
  func change(_ body: () -> Void) async throws {
    clock.run(body)
    try await advance(to: clock.now)
  }

  /// What is drawn now, from back to front.
  var shown: [(frame: CGRect, color: RGBA)] {
    func leaves(_ picture: Picture, _ transform: Affine, _ opacity: Double) -> [(CGRect, RGBA)] {
      picture.items.flatMap { item -> [(CGRect, RGBA)] in
        switch item.content {
        case .layer(let layer):
          return leaves(layer.content, layer.transform.then(transform), opacity * layer.opacity)
        case .drawing(let drawing):
          let bounds = transform.apply(item.bounds)
          let color: RGBA = if case .color(let color) = drawing.paint { color } else { .black }
          let frame = CGRect(x: bounds.minX, y: bounds.minY, width: bounds.width, height: bounds.height)
          return [(frame, color.faded(by: opacity * drawing.opacity))]
        }
      }
    }
    return leaves(picture(), .identity, 1)
  }

  /// The frames of what is drawn, as x, y, width and height to two decimals.
  var frames: [[Double]] {
    shown.map {
      [$0.frame.minX, $0.frame.minY, $0.frame.width, $0.frame.height].map { (Double($0) * 100).rounded() / 100 }
    }
  }

  var opacities: [Double] { shown.map { ($0.color.alpha * 1000).rounded() / 1000 } }

  func pixels(_ width: Int = 200, _ height: Int = 200) -> Bitmap {
    CPURenderer(threads: 1).render(picture(), width: width, height: height)
  }
}

@Observable final class Box<Value> {
  var value: Value
  init(_ value: Value) { self.value = value }
}

/// Evaluates a closure as a view's body, so that it follows what it reads.
struct Live<Content: View>: View {
  @ViewBuilder let content: () -> Content
  var body: some View { content() }
}

@MainActor func block(_ width: CGFloat, _ height: CGFloat) -> some View {
  Color.black.frame(width: width, height: height)
}

func isClose(_ a: some BinaryFloatingPoint, _ b: Double, within tolerance: Double = 1e-3) -> Bool {
  abs(Double(a) - b) <= tolerance
}

extension LiveStage {
  /// Plays a script, whose lines may also be divided by semicolons, and runs on to a time or else to its end.
  func perform(_ text: String, until end: Double? = nil) async throws {
    let script = try Script(text.replacing(";", with: "\n"))
    schedule(script.entries)
    try await play(to: end ?? script.duration)
  }
}

/// What a scene's callbacks have said, in order.
@MainActor final class Log {
  private(set) var entries: [String] = []

  func callAsFunction(_ entry: String) { entries.append(entry) }

  /// Hands over the entries so far, and forgets them.
  func take() -> [String] {
    defer { entries = [] }
    return entries
  }
}

extension View {
  func logsTaps(_ log: Log, _ name: String) -> some View { onTapGesture { log(name) } }
}
