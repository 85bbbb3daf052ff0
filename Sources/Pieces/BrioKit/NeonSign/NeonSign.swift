import SwiftUI

/// Any text, shape or image as a glowing tube that stutters into life, and then hums with small drop-outs.
///
/// Only the content's opacity matters. With reduced motion, it is simply lit.
///
/// ```swift
/// NeonSign(color: .pink) { Text("open late").font(.system(size: 60, design: .rounded)) }
/// ```
public struct NeonSign<Content: View>: View {
  private let color: Color
  private let isOn: Bool
  private let floats: Bool
  private let seed: UInt64
  private let content: Content

  @Environment(\.accessibilityReduceMotion) private var reducesMotion: Bool
  @State private var isSparking: Bool = false
  @State private var breath: Double = 1
  @State private var isRaised: Bool = false

  /// - Parameters:
  ///   - color: That of the glow.
  ///   - isOn: When it turns true, the sign flickers on. While it is false, the tube is dim.
  ///   - floats: Whether it rises 7 points and sinks again every 2 seconds.
  ///   - seed: The same seed gives the same flicker. Give each of several signs its own.
  ///   - content: The tube. Lines of 3 to 8 points look best.
  public init(
    color: Color = .pink, isOn: Bool = true, floats: Bool = false, seed: UInt64 = 0, @ViewBuilder content: () -> Content
  ) {
    (self.color, self.isOn, self.floats, self.seed, self.content) = (color, isOn, floats, seed, content())
  }

  public var body: some View {
    let flickers = isOn && !reducesMotion
    let drifts = floats && !reducesMotion
    content.hidden()
      .overlay { tube.opacity(flickers ? breath : 1).opacity(isOn && (isSparking || reducesMotion) ? 1 : 0.2) }
      .offset(y: isRaised ? -7 : 0)
      .task(id: flickers) { if flickers { try? await flicker() } }
      .task(id: flickers) { if flickers { try? await breathe() } }
      .onChange(of: drifts, initial: true) {
        withAnimation(drifts ? .easeInOut(duration: 1).repeatForever() : .smooth) { isRaised = drifts }
      }
  }

  private var tube: some View {
    ZStack {
      ForEach([46, 16, 4], id: \.self) { (radius: CGFloat) in inked(color).blur(radius: radius).opacity(isOn ? 1 : 0) }
      inked(color)
      // A blurred copy, cut by the sharp one, is brightest along the middle of each line.
      inked(.white).blur(radius: 1.2).mask { content }
    }
    .compositingGroup()
    .accessibilityIdentifier("neon-sign")
  }

  /// With room around it, since glyphs and strokes reach past their frame.
  private func inked(_ ink: Color) -> some View { content.hidden().overlay { ink.padding(-40).mask { content } } }

  private func flicker() async throws {
    var random = FlickerRandom(state: seed)
    for step in 0..<16 {
      isSparking = step.isMultiple(of: 2)
      try await Task.sleep(for: .seconds(0.07 - 0.02 * Double(step) / 15))
    }
    while true {
      isSparking = true
      try await Task.sleep(for: .seconds(random.next(in: 0.03...0.4)))
      isSparking = false
      try await Task.sleep(for: .seconds(random.next(in: 0.01...0.03)))
    }
  }

  private func breathe() async throws {
    var random = FlickerRandom(state: ~seed)
    withAnimation(.linear(duration: 0.1)) { breath = 1 }
    try await Task.sleep(for: .seconds(0.96))
    while true {
      let duration = random.next(in: 0.4...0.8)
      withAnimation(.easeInOut(duration: duration)) { breath = breath == 1 ? 0.8 : 1 }
      try await Task.sleep(for: .seconds(duration))
    }
  }
}

/// Knuth's 64-bit linear congruential generator.
private struct FlickerRandom {
  var state: UInt64

  mutating func next(in range: ClosedRange<Double>) -> Double {
    for _ in 0..<2 { state = state &* 6_364_136_223_846_793_005 &+ 1_442_695_040_888_963_407 }
    return range.lowerBound + (range.upperBound - range.lowerBound) * Double(state >> 11) / Double(1 << 53)
  }
}
