import BrioGeometry
import BrioPicture
@_spi(Engine) import BrioViewCore
import Foundation

/// The particles of an emitter layer. Each is born at its exact time, and is a function of time from then on.
@MainActor
struct ParticleField {
  private struct Particle {
    let cell: CAEmitterCell
    let birth: Double
    let death: Double
    let origin: Point
    let velocity: Point
    let scale: Double
    let spin: Double
    let color: SIMD4<Double>
    /// What is left over of a birth, for each of its own cells.
    var credits: [Double] = []

    @MainActor
    func position(at time: Double) -> Point {
      let age = time - birth
      return origin + velocity * age + Point(cell.xAcceleration, cell.yAcceleration) * (age * age / 2)
    }
  }

  private static let mostParticles: Int = 100_000

  private var particles: [Particle] = []
  private var credits: [Double] = []
  private var lastTime: Double?
  private var random: RandomSource?

  mutating func picture(of layer: CAEmitterLayer, state: LayerState, _ moment: inout Moment) -> Picture {
    let (cells, time) = (layer.emitterCells ?? [], moment.time)
    random = random ?? RandomSource(state: (CurrentStage.graph?.services.seed ?? 0) ^ UInt64(layer.seed) << 32)
    if let start = lastTime, start < time { emit(from: layer, state: state, during: start..<time) }
    let emits = state[number: .birthRate] > 0 && state[number: .lifetime] > 0 && cells.contains { $0.birthRate > 0 }
    let isMoving = emits || layer.isAnimating || !particles.isEmpty
    // A field at rest is not drawn again, and owes nothing for that time.
    lastTime = isMoving ? max(time, lastTime ?? time) : nil
    if isMoving { moment.isMoving = true }
    return sprites(at: time, mode: layer.renderMode)
  }

  private mutating func emit(from layer: CAEmitterLayer, state: LayerState, during span: Range<Double>) {
    for index in particles.indices {
      let parent = particles[index]
      for (number, cell) in (parent.cell.emitterCells ?? []).enumerated() where number < parent.credits.count {
        let start = parent.birth + cell.beginTime
        let active = span.clamped(
          to: min(start, parent.death)..<max(min(start + cell.duration, parent.death), min(start, parent.death)))
        for birth in Self.births(of: cell, rate: 1, during: active, credit: &particles[index].credits[number]) {
          let heading = atan2(parent.velocity.y, parent.velocity.x)
          add(cell, at: birth, from: parent.position(at: birth), heading: heading, state: state, parent: parent)
        }
      }
    }
    let cells = layer.emitterCells ?? []
    credits += repeatElement(0, count: max(cells.count - credits.count, 0))
    for (number, cell) in cells.enumerated() {
      for birth in Self.births(of: cell, rate: state[number: .birthRate], during: span, credit: &credits[number]) {
        let (origin, heading) = source(on: layer, state: state)
        add(cell, at: birth, from: origin, heading: heading, state: state, parent: nil)
      }
    }
    particles.removeAll { $0.death <= span.upperBound }
  }

  private static func births(
    of cell: CAEmitterCell, rate factor: Double, during span: Range<Double>, credit: inout Double
  ) -> [Double] {
    let rate = Double(cell.birthRate) * factor
    guard cell.isEnabled, rate > 0, rate.isFinite else { return [] }
    let total = credit + rate * (span.upperBound - span.lowerBound)
    defer { credit = total - total.rounded(.down) }
    return (0..<Int(min(total, Double(mostParticles)))).map { span.lowerBound + (Double($0 + 1) - credit) / rate }
  }

  /// A point of the emitter's shape, and the angle that a longitude of zero has there.
  private mutating func source(on layer: CAEmitterLayer, state: LayerState) -> (Point, heading: Double) {
    let (centre, size) = (Point(state[.emitterPosition, as: CGPoint.self]), state[.emitterSize, as: CGSize.self])
    let isOnEdge = layer.emitterMode == .outline || layer.emitterMode == .points
    switch layer.emitterShape {
    case .point:
      return (centre, 0)
    case .line:
      return (centre + Point(spread(size.width), 0), -.pi / 2)
    case .rectangle, .cuboid:
      var offset = Point(spread(size.width), spread(size.height))
      if isOnEdge, spread(1) + 0.5 < size.width / (size.width + size.height) {
        offset.y = copysign(size.height / 2, offset.y)
      } else if isOnEdge {
        offset.x = copysign(size.width / 2, offset.x)
      }
      return (centre + offset, 0)
    case .circle, .sphere:
      // The width is the radius.
      let (angle, share) = (spread(2 * .pi), isOnEdge ? 1 : (spread(1) + 0.5).squareRoot())
      return (centre + Point(cos(angle), sin(angle)) * (size.width * share), isOnEdge ? angle : 0)
    }
  }

  private mutating func add(
    _ cell: CAEmitterCell, at birth: Double, from origin: Point, heading: Double, state: LayerState, parent: Particle?
  ) {
    guard particles.count < Self.mostParticles else {
      return CurrentStage.warn("An emitter layer has at most \(Self.mostParticles) particles at once.")
    }
    let life = (Double(cell.lifetime) + spread(Double(cell.lifetimeRange))) * state[number: .lifetime]
    // A direction within a cone, evenly over the sphere, as it looks from the front.
    let along = 1 - (spread(1) + 0.5) * (1 - cos(min(abs(Double(cell.emissionRange)), .pi)))
    let direction = Point(
      along * cos(Double(cell.emissionLatitude)), (1 - along * along).squareRoot() * sin(spread(2 * .pi)))
    let speed = (cell.velocity + spread(cell.velocityRange)) * state[number: .velocity]
    let tint = cell.color?.color.rgba(in: EnvironmentValues()) ?? .white
    let ranges = [cell.redRange, cell.greenRange, cell.blueRange, cell.alphaRange].map { spread(Double($0)) }
    particles.append(
      Particle(
        cell: cell, birth: birth, death: birth + life, origin: origin,
        velocity: Affine.rotation(radians: heading + cell.emissionLongitude).apply(direction) * speed,
        scale: (cell.scale + spread(cell.scaleRange)) * (parent?.scale ?? state[number: .scale]),
        spin: (cell.spin + spread(cell.spinRange)) * state[number: .spin],
        color: (SIMD4(tint.red, tint.green, tint.blue, tint.alpha) + SIMD4(ranges)) * (parent?.color ?? .one),
        credits: (cell.emitterCells ?? []).map { _ in 0 }))
  }

  /// Up to half a range either way.
  private mutating func spread(_ range: Double) -> Double { ((random?.next() ?? 0.5) - 0.5) * range }

  private func sprites(at time: Double, mode: CAEmitterLayerRenderMode) -> Picture {
    var (images, sprites) = ([CGImage](), [SpriteBatch.Sprite]())
    for particle in particles where particle.birth <= time {
      let (cell, age) = (particle.cell, time - particle.birth)
      guard let image = cell.contents as? CGImage else { continue }
      let look = images.firstIndex(of: image) ?? images.count
      if look == images.count { images.append(image) }
      let scale = (particle.scale + cell.scaleSpeed * age) / cell.contentsScale
      let turn = Point(cos(particle.spin * age), sin(particle.spin * age)) * scale
      let (width, height) = (Double(image.width), Double(image.height))
      let speeds = SIMD4<Double>(SIMD4(cell.redSpeed, cell.greenSpeed, cell.blueSpeed, cell.alphaSpeed))
      let color = (particle.color + speeds * age).clamped(lowerBound: .zero, upperBound: .one)
      let centre = particle.position(at: time)
      sprites.append(
        SpriteBatch.Sprite(
          axes: SIMD4<Float>(SIMD4(turn.x * width, turn.y * width, -turn.y * height, turn.x * height)),
          centre: SIMD2(Float(centre.x), Float(centre.y)),
          color: SIMD4<Float>(SIMD4(color.x, color.y, color.z, 1) * color.w), look: look))
    }
    guard !sprites.isEmpty else { return Picture() }
    let looks = images.map { SpriteBatch.Look.picture($0.picture(in: CGRect(x: -0.5, y: -0.5, width: 1, height: 1))) }
    let batch = SpriteBatch(
      looks: looks, sprites: mode == .oldestLast ? sprites.reversed() : sprites, isAdditive: mode == .additive)
    return Picture(Layer(Picture(Drawing(batch)), isIsolated: true))
  }
}
