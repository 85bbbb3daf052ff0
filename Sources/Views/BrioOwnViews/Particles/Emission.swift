import BrioGeometry
import BrioPicture
@_spi(Engine) import BrioViewCore
import Foundation

/// A stretch of time in which a system emitted with no change. Nothing is stored for a particle: it is worked out anew,
/// from its number and its age, for each frame.
struct Emission {
  /// A place in the batch's looks, and the size at a scale of 1.
  typealias Look = (index: Int, size: Point)

  let system: ParticleSystem
  /// The tint's, premultiplied.
  let colors: [SIMD4<Double>]
  let position: Animated<UnitPoint.AnimatableData>
  let seed: UInt64
  /// When the emissions' own time began.
  let origin: Double
  let start: Double
  var end: Double = .infinity

  var lastDeath: Double {
    let lastBirths = system.emissions.filter { $0.count > 0 }.map { $0.interval.isFinite ? $0.end : $0.start }
    return min(origin + (lastBirths.max() ?? -.infinity), end) + system.life.upperBound
  }

  /// Oldest first. False if there are more than the limit.
  func addParticles(
    at time: Double, in frame: CGRect, looks: [Look], limit: Int, to sprites: inout [SpriteBatch.Sprite]
  ) -> Bool {
    var fits = true
    for (stream, emission) in system.emissions.enumerated()
    where emission.count > 0 && emission.interval > 0 && !looks.isEmpty {
      let (zero, interval) = (origin + emission.start, min(emission.interval, 1e12))
      // The number of groups born before a moment. One that is due at that very moment is not yet among them.
      func groups(before moment: Double) -> Int {
        let count = ((moment - zero - 1e-9) / interval).rounded(.down) + 1
        return count > 0 ? Int(min(count, 1e15)) : 0
      }
      let last = groups(before: min(time + 2e-9, end, origin + emission.end))
      var first = min(groups(before: max(start, time - system.life.upperBound)), last)
      let count = min(emission.count, limit)
      let room = (limit - sprites.count) / count
      if count < emission.count { fits = false }
      if last - first > room { (first, fits) = (last - room, false) }
      for group in first..<last {
        let birth = zero + Double(group) * interval
        let unit = position.value(at: max(birth, start))
        let emitter = Point(
          frame.minX + unit.first * frame.width + system.offset.width,
          frame.minY + unit.second * frame.height + system.offset.height)
        let groupSeed: UInt64 = RandomSource.mixed(RandomSource.mixed(seed &+ UInt64(stream) << 56) &+ UInt64(group))
        for member in 0..<count {
          let number = (group &* emission.count &+ member) & .max
          var particle = Particle(system, age: max(time - birth, 0), seed: groupSeed &+ UInt64(member) << 20)
          guard particle.isAlive else { continue }
          particle.fly(from: emitter, in: frame.size, shellSeed: emission.isShell ? ~groupSeed : nil)
          let look = looks[number % looks.count]
          if let sprite = particle.sprite(look, colors: colors, number: emission.isShell ? group : number) {
            sprites.append(sprite)
          }
        }
      }
    }
    return fits
  }
}
