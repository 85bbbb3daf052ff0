import SwiftUI

/// Shows many sources feeding one place: their icons file past, and dots of light run from them down tracks to a hub,
/// and on from there to a badge. It fills the space offered. With reduced motion, it stands still.
///
/// ```swift
/// SyncFlow(services, color: \.tint, showsBadge: isDone) { Icon($0) } hub: { Logo() } badge: { Medal() }
/// ```
public struct SyncFlow<Source, Icon: View, Hub: View, Badge: View>: View {
  private let sources: [Source]
  private let colors: [Color]
  private let showsBadge: Bool
  private let icon: (Source) -> Icon
  private let hub: Hub
  private let badge: Badge

  @Environment(\.accessibilityReduceMotion) private var reducesMotion: Bool
  @State private var start: Date?
  @State private var pan: SyncPan?

  /// - Parameters:
  ///   - sources: They repeat without end.
  ///   - color: That of a source's dots.
  ///   - showsBadge: Pans down to the badge, or back up.
  ///   - icon: Offered 61 points square.
  ///   - hub: Offered 100 points square.
  ///   - badge: Offered 113 points square.
  public init(
    _ sources: [Source], color: (Source) -> Color, showsBadge: Bool = false,
    @ViewBuilder icon: @escaping (Source) -> Icon,
    @ViewBuilder hub: () -> Hub, @ViewBuilder badge: () -> Badge
  ) {
    (self.sources, colors, self.showsBadge) = (sources, sources.map(color), showsBadge)
    (self.icon, self.hub, self.badge) = (icon, hub(), badge())
  }

  public var body: some View {
    GeometryReader { space in
      // Where it has too little room, it is drawn smaller.
      let fit = max(min(space.size.width / 160, space.size.height / 480, 1), 0.01)
      flow.frame(width: space.size.width / fit, height: space.size.height / fit).scaleEffect(fit, anchor: .topLeading)
    }
  }

  private var flow: some View {
    TimelineView(.animation(paused: reducesMotion)) { timeline in
      let time = reducesMotion ? 2 * .pi / 3 : timeline.date.timeIntervalSince(start ?? timeline.date)
      let depth = (reducesMotion ? nil : pan?.depth(at: timeline.date)) ?? (showsBadge ? SyncPan.full : 0)
      Canvas { context, size in
        context.translateBy(x: 0, y: -depth)
        SyncPainter(colors: colors, size: size, time: time).draw(in: context)
      } symbols: {
        ForEach(sources.indices, id: \.self) { icon(sources[$0]).frame(width: 61, height: 61).tag($0) }
        hub.frame(width: 100, height: 100).tag("hub")
        badge.frame(width: 113, height: 113).tag("badge")
      }
    }
    .clipped()
    .onAppear { start = Date() }
    .onChange(of: showsBadge) { old, new in
      pan = SyncPan(from: pan?.depth(at: Date()) ?? (old ? SyncPan.full : 0), to: new ? SyncPan.full : 0, start: Date())
    }
    .accessibilityIdentifier("sync-flow")
  }
}

private struct SyncPan {
  static let full: CGFloat = 650

  let from: CGFloat
  let to: CGFloat
  let start: Date

  /// Quartic ease-in-out, over 1.5 s.
  func depth(at date: Date) -> CGFloat {
    let t = min(max(date.timeIntervalSince(start) / 1.5, 0), 1)
    return from + (to - from) * (t < 0.5 ? 8 * pow(t, 4) : 1 - 8 * pow(1 - t, 4))
  }
}

/// Draws one moment. Slot n of the endless row shows source n modulo their number.
@MainActor
private struct SyncPainter {
  private static let pitch: CGFloat = 61 + 14
  private static let rowSpeed: CGFloat = 30
  private static let dotInterval: Double = 2.0 / 3
  private static let amber = Color(red: 1, green: 0.74, blue: 0.16)

  let colors: [Color]
  let size: CGSize
  let time: Double

  private var rowY: CGFloat { (0.28 * size.height).rounded() }
  private var hub: CGPoint { CGPoint(x: size.width / 2, y: rowY + 270) }

  func draw(in context: GraphicsContext) {
    let lineEnd = CGPoint(x: hub.x, y: hub.y + 50 + 400)
    let slots: [Int] = colors.isEmpty ? [] : Array(self.slots(at: time, margin: Self.pitch))
    var tracks = Path { $0.addLines([hub, CGPoint(x: hub.x, y: lineEnd.y + 20)]) }
    for slot in slots { tracks.addPath(track(slot)) }
    context.stroke(tracks, with: .color(Color(white: 0.2)), style: StrokeStyle(lineWidth: 4.5, lineJoin: .round))

    for (number, share) in journeys(every: Self.dotInterval, lasting: 2.8) where !colors.isEmpty {
      let slot = origin(ofDot: number)
      guard let place = track(slot).trimmedPath(from: 0, to: share).currentPoint else { continue }
      drawDot(at: place, color: colors[source(slot)], in: context)
    }
    for (_, share) in journeys(every: 2, lasting: 4.2) {
      // It grows out of the hub's edge, and sinks into the badge's.
      drawDot(
        at: CGPoint(x: hub.x, y: hub.y + 50 + 400 * share), color: Self.amber,
        scale: min(12 * share, 12 * (1 - share), 1), in: context)
    }

    for slot in slots { draw(source(slot), at: CGPoint(x: x(of: slot, at: time), y: rowY), in: context) }
    draw("hub", at: hub, in: context)
    var turned = context
    turned.translateBy(x: lineEnd.x, y: lineEnd.y + 113 / 2)
    turned.rotate(by: .radians(3 * time))
    draw("badge", at: .zero, in: turned)
  }

  private func draw(_ id: some Hashable, at point: CGPoint, in context: GraphicsContext) {
    if let symbol = context.resolveSymbol(id: id) { context.draw(symbol, at: point) }
  }

  private func drawDot(at point: CGPoint, color: Color, scale: CGFloat = 1, in context: GraphicsContext) {
    let disc = Path(ellipseIn: CGRect(origin: point, size: .zero).insetBy(dx: -7.5 * scale, dy: -7.5 * scale))
    var glowing = context
    glowing.addFilter(.shadow(color: color, radius: 10))
    for _ in 0..<2 { glowing.fill(disc, with: .color(color)) }
  }

  /// Those under way, with how far each has come. They have been leaving since before the start.
  private func journeys(every interval: Double, lasting duration: Double) -> [(number: Int, share: Double)] {
    (Int(((time - duration) / interval).rounded(.up))...Int((time / interval).rounded(.down))).map {
      ($0, (time - Double($0) * interval) / duration)
    }
  }

  private func x(of slot: Int, at time: Double) -> CGFloat {
    size.width / 2 + CGFloat(slot) * Self.pitch - Self.rowSpeed * time
  }
  private func source(_ slot: Int) -> Int { (slot % colors.count + colors.count) % colors.count }

  private func slots(at time: Double, margin: CGFloat) -> ClosedRange<Int> {
    let reach = min(max(size.width / 2 + margin, 1.5 * Self.pitch), 1e4)
    return Int(
      ((Self.rowSpeed * time - reach) / Self.pitch).rounded(.up))...Int(
        ((Self.rowSpeed * time + reach) / Self.pitch).rounded(.down))
  }

  /// Even dots leave even sources and odd dots odd ones, so no source sends two running, and nothing need be
  /// remembered.
  private func origin(ofDot number: Int) -> Int {
    let visible = slots(at: Double(number) * Self.dotInterval + 0.6, margin: -30)
    let choices: [Int] = visible.filter { colors.count == 1 || source($0) % 2 == number & 1 }
    let mixed = UInt64(truncatingIfNeeded: number) &* 0x9E37_79B9_7F4A_7C15
    return choices[Int(((mixed ^ mixed >> 29) &* 0xBF58_476D_1CE4_E5B9) >> 40) % choices.count]
  }

  private func track(_ slot: Int) -> Path {
    let start = CGPoint(x: x(of: slot, at: time), y: rowY)
    let level = rowY + 125
    let shift = hub.x - start.x
    // Too near the hub for a level stretch, the two corners keep their radius and turn less far.
    let turn = acos(max(1 - abs(shift) / 64, 0))
    let (rise, tangent) = (32 * sin(turn), 32 * tan(turn / 2))
    return Path { path in
      path.move(to: start)
      if abs(shift) > 0.01 {
        let second = CGPoint(x: hub.x, y: level + rise - tangent)
        path.addArc(tangent1End: CGPoint(x: start.x, y: level - rise + tangent), tangent2End: second, radius: 32)
        path.addArc(tangent1End: second, tangent2End: hub, radius: 32)
      }
      path.addLine(to: hub)
    }
  }
}
