import BrioGeometry
import BrioPicture
@_spi(Engine) import BrioViewCore
import Foundation

/// One particle at one age. It always draws its random numbers in the same order.
struct Particle: ~Copyable {
  private let system: ParticleSystem
  private let age: Double
  private let life: Double
  private var random: RandomSource
  private var place: Point = .zero
  private var velocity: Point = .zero

  @inline(__always)
  init(_ system: ParticleSystem, age: Double, seed: UInt64) {
    var random = RandomSource(state: seed)
    life = random.next(in: system.life)
    (self.system, self.age, self.random) = (system, age, random)
  }

  var isAlive: Bool { age < life - 1e-9 }

  /// Under gravity and linear drag, in closed form.
  @inline(__always)
  mutating func fly(from emitter: Point, in size: CGSize, shellSeed: UInt64?) {
    var placing = RandomSource(state: shellSeed ?? random.nextBits())
    var heading: Double = random.next(in: system.angle.lowerBound.radians...system.angle.upperBound.radians)
    place = emitter
    if let radius = system.emitter.radius {
      let around = 2 * .pi * placing.next()
      place = place + Point(cos(around), sin(around)) * radius
      heading += around
    } else {
      let extent = system.emitter.extent
      place =
        place
        + Point(
          (placing.next() - 0.5) * extent.width * size.width, (placing.next() - 0.5) * extent.height * size.height)
    }
    var speed: Double = random.next(in: system.speed)
    // Of an even spread over a sphere, this much shows from the front.
    if shellSeed != nil { speed *= (1 - pow(random.next(), 2)).squareRoot() }
    let launch = Point(cos(heading), sin(heading)) * speed
    let gravity = Point(system.gravity.dx, system.gravity.dy)
    let hasDrag = system.drag > 1e-6
    let reach = hasDrag ? -expm1(-system.drag * age) / system.drag : age
    place = place + launch * reach + gravity * (hasDrag ? (age - reach) / system.drag : age * age / 2)
    velocity = launch * (hasDrag ? 1 - system.drag * reach : 1) + gravity * reach
    guard system.sway != 0 else { return }
    let (rate, phase): (Double, Double) = (random.next(in: 1...3), random.next(in: 0...2 * .pi))
    place.x += system.sway * (sin(phase + rate * age) - sin(phase))
  }

  /// Nil if it has shrunk or faded to nothing.
  @inline(__always)
  mutating func sprite(_ look: Emission.Look, colors: [SIMD4<Double>], number: Int) -> SpriteBatch.Sprite? {
    let size: Point = look.size * (random.next(in: system.scale) + system.growth * age)
    let turn =
      random.next(in: system.rotation.lowerBound.radians...system.rotation.upperBound.radians) + random.next(
        in: system.spin) * age
    let speed = system.streak > 0 ? velocity.length : 0
    let along = speed > 0 ? velocity * (1 / speed) : turn == 0 ? Point(1, 0) : Point(cos(turn), sin(turn))
    var (first, second) = (
      along * (size.x + speed * min(system.streak, age)), Point(-along.y, along.x) * size.y
    )
    var color =
      tint(colors, number: number) * Self.along(system.opacities, at: age / life, or: 1).clampedToUnit
    if system.tumble != 0...0 {
      let (direction, phase): (Double, Double) = (random.next(in: 0...2 * .pi) + turn, random.next(in: 0...2 * .pi))
      let facing: Double = cos(phase + random.next(in: system.tumble) * age)
      let across = Point(cos(direction), sin(direction))
      first = first + across * (first.dot(across) * (facing - 1))
      second = second + across * (second.dot(across) * (facing - 1))
      // It catches less light as it turns away.
      let light = 0.72 + 0.28 * abs(facing)
      color *= SIMD4(light, light, light, 1)
    }
    guard size.x > 0, size.y > 0, color.w > 0 else { return nil }
    let middle = place - along * (speed * min(system.streak, age) / 2)
    return SpriteBatch.Sprite(
      axes: SIMD4(Float(first.x), Float(first.y), Float(second.x), Float(second.y)),
      centre: SIMD2(Float(middle.x), Float(middle.y)),
      color: SIMD4(color), look: look.index)
  }

  @inline(__always)
  private mutating func tint(_ colors: [SIMD4<Double>], number: Int) -> SIMD4<Double> {
    switch system.tint.rule {
    case .inTurn: colors.isEmpty ? .one : colors[number % colors.count]
    case .anywhere: Self.along(colors, at: random.next(), or: .one)
    case .overLife: Self.along(colors, at: age / life, or: .one)
    case .hue(let step, let saturation, let brightness):
      Vector4(RGBA(hue: step * Double(number), saturation: saturation, brightness: brightness).clamped).values
    }
  }

  @inline(__always)
  private static func along(_ stops: [Double], at share: Double, or fallback: Double) -> Double {
    stops.segment(at: share).map { $0.from + ($0.to - $0.from) * $0.share } ?? fallback
  }

  @inline(__always)
  private static func along(_ stops: [SIMD4<Double>], at share: Double, or fallback: SIMD4<Double>) -> SIMD4<Double> {
    stops.segment(at: share).map { $0.from + ($0.to - $0.from) * $0.share } ?? fallback
  }
}

extension Array {
  /// Of evenly spaced stops.
  @inline(__always)
  fileprivate func segment(at share: Double) -> (from: Element, to: Element, share: Double)? {
    guard !isEmpty else { return nil }
    let place = share.clampedToUnit * Double(count - 1)
    return (self[Int(place)], self[Swift.min(Int(place) + 1, count - 1)], place - Double(Int(place)))
  }
}
