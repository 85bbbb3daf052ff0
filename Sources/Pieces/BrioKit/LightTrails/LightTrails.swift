import CoreMotion
import SwiftUI

/// Light that is painted on black by a drag or by tilting, in a slowly turning hue, and mirrored four ways.
///
/// With reduced motion, tilt does not move it.
public struct LightTrails: View {
  private let position: Binding<UnitPoint>?
  private let diameter: CGFloat

  @Environment(\.accessibilityReduceMotion) private var reducesMotion: Bool
  @GestureState private var isDragging: Bool = false
  @State private var ownPosition: UnitPoint = .center
  @State private var course = Course()
  @State private var sensors = CMMotionManager()
  /// Where the device's tilt last pointed.
  @State private var aim: UnitPoint = .center

  /// - Parameters:
  ///   - position: Where the light is born, if you want to follow it or to move it yourself.
  ///   - diameter: That of the glow around the light.
  public init(position: Binding<UnitPoint>? = nil, diameter: CGFloat = 60) {
    (self.position, self.diameter) = (position, diameter.isFinite ? min(max(diameter, 0), 1000) : 60)
  }

  public var body: some View {
    GeometryReader { proxy in
      TimelineView(.animation) { _ in
        let trail = Trail(course: course, time: CACurrentMediaTime(), size: proxy.size, diameter: diameter)
        Canvas { context, _ in trail.draw(in: context) }
      }
      .background(.black)
      .gesture(
        DragGesture(minimumDistance: 0).updating($isDragging) { _, isDragging, _ in isDragging = true }.onChanged {
          move(to: UnitPoint(x: $0.location.x / proxy.size.width, y: $0.location.y / proxy.size.height))
        })
    }
    .onChange(of: emitter.wrappedValue, initial: true) { course.add($1, at: CACurrentMediaTime()) }
    .onChange(of: aim) { if !reducesMotion, !isDragging { move(to: aim) } }
    .onAppear(perform: followTilt)
    .onDisappear { sensors.stopDeviceMotionUpdates() }
    .accessibilityIdentifier("light-trails")
  }

  private var emitter: Binding<UnitPoint> { position ?? $ownPosition }

  private func followTilt() {
    sensors.deviceMotionUpdateInterval = 1 / 60
    sensors.startDeviceMotionUpdates(to: .main) { motion, _ in
      guard let attitude = motion?.attitude else { return }
      let place = UnitPoint(x: 0.5 + attitude.roll, y: 0.5 + attitude.pitch)
      MainActor.assumeIsolated { if place != aim { aim = place } }
    }
  }

  private func move(to place: UnitPoint) {
    guard place.x.isFinite, place.y.isFinite else { return }
    emitter.wrappedValue = UnitPoint(x: min(max(place.x, 0), 1), y: min(max(place.y, 0), 1))
  }
}

/// Where the light has been born over the last second.
private struct Course {
  /// A move takes no longer than this. Before it, the light stood still.
  private static let longestMove: Double = 1 / 30

  private var stops: [(time: Double, place: UnitPoint)] = []

  var start: Double { stops.first?.time ?? .infinity }

  mutating func add(_ place: UnitPoint, at time: Double) {
    stops.append((time, place))
    stops.removeFirst(stops.lastIndex { $0.time < time - 1.1 } ?? 0)
  }

  func place(at time: Double) -> UnitPoint {
    guard let next = stops.firstIndex(where: { $0.time > time }), next > 0 else {
      return (time < start ? stops.first : stops.last)?.place ?? .center
    }
    let (from, to) = (stops[next - 1], stops[next])
    let rest = min((to.time - time) / min(to.time - from.time, Self.longestMove), 1)
    return UnitPoint(
      x: to.place.x + (from.place.x - to.place.x) * rest, y: to.place.y + (from.place.y - to.place.y) * rest)
  }
}

/// The light at one moment: a white-hot thread in a coloured glow, which frays as it fades.
private struct Trail {
  private struct Knot {
    let center: CGPoint
    /// Sixty are born each second.
    let number: Double
    /// From 1 at birth to 0 a second later.
    let life: Double
    var across = CGVector.zero

    func color(saturation: Double, opacity: Double) -> Color {
      Color(
        hue: (number / 100).truncatingRemainder(dividingBy: 1), saturation: saturation, brightness: 1, opacity: opacity)
    }

    func point(aside distance: Double) -> CGPoint {
      CGPoint(x: center.x + across.dx * distance, y: center.y + across.dy * distance)
    }
  }

  private let size: CGSize
  private let diameter: Double
  /// The newest first.
  private var knots: [Knot]

  init(course: Course, time: Double, size: CGSize, diameter: CGFloat) {
    (self.size, self.diameter) = (size, diameter)
    let numbers = [time * 60] + (0..<60).map { (time * 60).rounded(.down) - Double($0) }
    knots = numbers.filter { $0 / 60 >= course.start }.map { number in
      let place = course.place(at: number / 60)
      return Knot(
        center: CGPoint(x: place.x * size.width, y: place.y * size.height), number: number, life: 1 - time + number / 60
      )
    }
    .filter { $0.center.x.isFinite && $0.center.y.isFinite }
    for index in knots.indices {
      let (ahead, behind) = (knots[max(index - 2, 0)].center, knots[min(index + 2, knots.count - 1)].center)
      let length = max(hypot(ahead.x - behind.x, ahead.y - behind.y), 1)
      knots[index].across = CGVector(dx: (behind.y - ahead.y) / length, dy: (ahead.x - behind.x) / length)
    }
  }

  @MainActor func draw(in context: GraphicsContext) {
    guard let head = knots.first else { return }
    let bloom = ribbon(step: 4, saturation: 0.95, strength: 0.75) { diameter * (0.12 + 0.2 * $0.life) }
    var sharp = [0.0, 1, 2].flatMap { strand in
      ribbon(step: 5, saturation: 0.7, strength: 1, width: { _ in diameter / 80 }) {
        diameter * 0.4 * (1 - $0.life) * sin($0.number * (0.16 + 0.05 * strand) + 2.1 * strand)
      }
    }
    sharp += ribbon(step: 3, saturation: 0.85, strength: 0.6) { diameter / 15 * $0.life }
    sharp += ribbon(step: 3, saturation: 0.15, strength: 1.5) { diameter / 36 * $0.life }
    var blurred = context
    blurred.addFilter(.blur(radius: diameter / 4))
    blurred.drawLayer { layer in
      mirror(layer) { for piece in bloom { $0.fill(piece.outline, with: .color(piece.color)) } }
    }
    mirror(context) { context in
      for piece in sharp { context.fill(piece.outline, with: .color(piece.color)) }
      flare(at: head, in: context)
    }
  }

  @MainActor private func mirror(_ context: GraphicsContext, _ draw: (GraphicsContext) -> Void) {
    for (x, y) in [(1.0, 1.0), (-1, 1), (1, -1), (-1, -1)] {
      var copy = context
      copy.blendMode = .plusLighter
      copy.translateBy(x: x < 0 ? size.width : 0, y: y < 0 ? size.height : 0)
      copy.scaleBy(x: x, y: y)
      draw(copy)
    }
  }

  /// Its pieces are to be added together, so that no seam shows between them. Each has one colour.
  ///
  /// - Parameter step: The knots in a piece, besides the one that it shares with the next.
  /// - Parameter width: On each side of its middle.
  private func ribbon(
    step: Int, saturation: Double, strength: Double, width: (Knot) -> Double, aside: (Knot) -> Double = { _ in 0 }
  ) -> [(outline: Path, color: Color)] {
    // Pieces start at the same knots from frame to frame, or their colours would flicker.
    let starts = knots.indices.filter { $0 == 0 || $0 == knots.count - 1 || Int(knots[$0].number) % step == 0 }
    return zip(starts, starts.dropFirst()).filter { knots[$0].center != knots[$1].center }.map { first, last in
      let (run, middle) = (knots[first...last], knots[(first + last) / 2])
      let corners =
        run.map { $0.point(aside: aside($0) + width($0)) }
        + run.reversed().map { $0.point(aside: aside($0) - width($0)) }
      return (
        Path { $0.addLines(corners) }, middle.color(saturation: saturation, opacity: min(strength * middle.life, 1))
      )
    }
  }

  @MainActor private func flare(at knot: Knot, in context: GraphicsContext) {
    let stops = [(0.0, 0.0, 1.0), (0.08, 0.1, 1), (0.2, 0.7, 0.5), (0.5, 0.9, 0.12), (1, 1, 0)].map {
      Gradient.Stop(color: knot.color(saturation: $1, opacity: $2), location: $0)
    }
    let radius = diameter / 2
    for (x, y) in [(1.0, 1.0), (2, 0.05), (0.05, 1.3)] {
      var spike = context
      spike.translateBy(x: knot.center.x, y: knot.center.y)
      spike.scaleBy(x: x, y: y)
      spike.fill(
        Path(ellipseIn: CGRect(x: -radius, y: -radius, width: diameter, height: diameter)),
        with: .radialGradient(Gradient(stops: stops), center: .zero, startRadius: 0, endRadius: radius))
    }
  }
}
