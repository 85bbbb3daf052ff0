import SwiftUI

/// Confetti that tumbles down over the space offered. When it stops, the flakes in the air finish their fall.
///
/// With reduced motion, flakes fade in and out where they lie.
///
/// ```swift
/// results.overlay { Confetti(isActive: hasWon, style: .large) }
/// ```
public struct Confetti: View {
  /// How much confetti there is.
  public enum Style: Hashable, Sendable {
    /// A steady fall.
    case regular
    /// Four times as much for two seconds, and then less.
    case large
    /// Few, small and slow flakes.
    case small
  }

  private let colors: [Color]
  private let style: Style
  private let intensity: Double
  private let isActive: Bool

  @Environment(\.accessibilityReduceMotion) private var reducesMotion: Bool
  /// A change starts a new one, and the older ones' flakes go on as they were.
  @State private var showers: [Shower] = []

  /// - Parameters:
  ///   - isActive: Whether new flakes are falling.
  ///   - colors: Each has as many flakes, so more colours make more confetti.
  ///   - style: How much there is.
  ///   - intensity: Scales the flakes' number, life, speed and spin. It goes up to 5.
  public init(
    isActive: Bool = true, colors: [Color] = [.pink, .orange, .yellow, .mint, .blue, .purple], style: Style = .regular,
    intensity: Double = 0.8
  ) {
    (self.colors, self.style, self.intensity) = (colors, style, intensity > 0 ? min(intensity, 5) : 0)
    self.isActive = isActive && intensity > 0 && !colors.isEmpty
  }

  public var body: some View {
    let wanted = isActive ? Shower(colors: colors, style: style, intensity: intensity, liesStill: reducesMotion) : nil
    TimelineView(.animation(paused: showers.isEmpty)) { [showers] _ in
      let time = CACurrentMediaTime()
      Canvas { context, size in
        for shower in showers { shower.draw(at: time, in: context, size: size) }
      }
    }
    .allowsHitTesting(false)
    .onChange(of: wanted, initial: true) { begin($1) }
    .task(id: showers.map(\.lastMoment)) {
      guard let moment = showers.map(\.lastMoment).min(), moment.isFinite,
        (try? await Task.sleep(for: .seconds(max(moment - CACurrentMediaTime(), 0)))) != nil
      else { return }
      showers.removeAll { $0.lastMoment <= moment }
    }
    .accessibilityIdentifier("confetti")
  }

  private func begin(_ shower: Shower?) {
    let time = CACurrentMediaTime()
    for index in showers.indices { showers[index].end = min(showers[index].end, time) }
    guard var shower else { return }
    (shower.start, shower.seed) = (time, (showers.last?.seed ?? 0) + 1)
    showers.append(shower)
  }
}

/// Flakes of one kind. Each one's place is a formula of its number and its age.
private struct Shower: Equatable {
  let colors: [Color]
  let style: Confetti.Style
  let intensity: Double
  let liesStill: Bool
  var start: Double = 0
  var end: Double = .infinity
  var seed: UInt64 = 0

  private var life: Double { liesStill ? 2 : 14 * intensity }
  var lastMoment: Double { end + life }

  /// Flakes a second, for the first two seconds and after them. Those that lie still are few, as they cover what is to be read.
  private var rates: (early: Double, late: Double) {
    let usual = Double(colors.count) * (liesStill ? 4 : 12 * intensity)
    return liesStill || style == .regular
      ? (usual, usual) : style == .large ? (4 * usual, 0.6 * usual) : (0.35 * usual, 0.35 * usual)
  }

  @MainActor func draw(at time: Double, in context: GraphicsContext, size: CGSize) {
    let (early, late) = rates
    func born(by moment: Double) -> Int {
      let elapsed = max(min(moment, end) - start, 0)
      return Int((early * min(elapsed, 2) + late * max(elapsed - 2, 0)).rounded(.up))
    }
    let reach = CGRect(origin: .zero, size: size).insetBy(dx: -30, dy: -30)
    for number in born(by: time - life)..<born(by: time) {
      let birth = min(Double(number), 2 * early) / early + max(Double(number) - 2 * early, 0) / late
      let age = time - start - birth
      var chance = Chance(state: seed << 40 &+ UInt64(number) << 4)
      let center = place(at: age, in: size, chance: &chance)
      guard reach.contains(center) else { continue }
      let (color, fading) = (colors[number % colors.count], min(1.5 * min(age, life - age), 1))
      context.fill(
        outline(around: center, at: liesStill ? 0 : age, chance: &chance),
        with: .color(liesStill ? color.opacity(fading) : color))
    }
  }

  private func place(at age: Double, in size: CGSize, chance: inout Chance) -> CGPoint {
    let x = size.width * chance.next()
    if liesStill { return CGPoint(x: x, y: size.height * chance.next()) }
    let speed = intensity * (style == .small ? chance.next(around: 70, range: 20) : chance.next(around: 350, range: 80))
    let direction = Double.pi * chance.next()
    return CGPoint(x: x + speed * age * cos(direction), y: speed * age * sin(direction) - 10)
  }

  /// A flake turns about an axis in its own plane, which narrows it across that axis, and spins as it does.
  private func outline(around center: CGPoint, at age: Double, chance: inout Chance) -> Path {
    let scale = max(chance.next(around: 1, range: intensity) - 0.1 * intensity * age, 0) * (style == .small ? 0.5 : 1)
    let spin = 7 * chance.next() + age * intensity * chance.next(around: 3.5, range: 4)
    let tumble = 7 * chance.next() + age * intensity * chance.next(around: 6, range: 6)
    let pose = CGAffineTransform(translationX: center.x, y: center.y).rotated(by: spin)
      .scaledBy(x: scale, y: scale * cos(tumble)).rotated(by: 7 * chance.next())
    return Path(CGRect(x: -6.5, y: -4, width: 13, height: 8)).applying(pose)
  }
}

/// SplitMix64, so that a flake has the same numbers in every frame.
private struct Chance {
  var state: UInt64

  /// From 0 up to 1.
  mutating func next() -> Double {
    state &+= 0x9E37_79B9_7F4A_7C15
    var bits = (state ^ state >> 30) &* 0xBF58_476D_1CE4_E5B9
    bits = (bits ^ bits >> 27) &* 0x94D0_49BB_1331_11EB
    return Double((bits ^ bits >> 31) >> 11) * 0x1p-53
  }

  mutating func next(around middle: Double, range: Double) -> Double { middle + range * (next() - 0.5) }
}
