@_spi(Engine) import BrioViewCore
import Foundation

/// A symbol effect on one image. What it shows is a pure function of time.
@MainActor
struct RunningSymbolEffect {
  private static let layerLag: Double = 0.08
  private static let layerLimit: Int = 8

  private var request: SymbolEffectRequest
  private var start: Double
  /// How many cycles it plays from `start`.
  private var cycles: Double = 0
  /// For effects that hold a pose: 0 when inactive, 1 when active. By layer there is one for each; else one for all.
  private var levels: [Animated<Double>] = [Animated()]

  init(_ request: SymbolEffectRequest, time: Double) {
    self.request = request
    start = time
    if request.isActive { cycles = request.options.count ?? .infinity }
    levels[0].set(request.isActive ? 1 : 0, transaction: Transaction(), time: time)
  }

  private var period: Double { request.effect.duration + (request.options.delay ?? request.effect.pause) }

  /// - Returns: Whether anything has changed.
  mutating func update(_ new: SymbolEffectRequest, time: Double) -> Bool {
    guard new != request else { return false }
    if !new.hasSameTrigger(as: request) {
      (start, cycles) = (time, new.options.count ?? 1)
    } else if new.isActive, !request.isActive {
      (start, cycles) = (time, new.options.count ?? .infinity)
    } else if request.isActive, !new.isActive {
      // The cycle in progress is played out, so that the symbol does not jump.
      cycles = min(cycles, ((time - start) * request.options.speed / period).rounded(.up))
    }
    request = new
    let count = new.effect.isByLayer ? Self.layerLimit : 1
    if levels.count != count { levels = Array(repeating: levels[0], count: count) }
    for layer in levels.indices {
      let spring: Animation = .snappy(duration: 0.3)
      let animation = (layer == 0 ? spring : spring.delay(Double(layer) * Self.layerLag))
        .speed(new.options.speed)
      levels[layer].set(new.isActive ? 1 : 0, transaction: Transaction(animation: animation), time: time)
    }
    return true
  }

  func isMoving(at time: Double) -> Bool {
    guard request.effect.duration > 0 else { return levels.contains { $0.isMoving(at: time) } }
    return cycles > 0
      && (time - start) * request.options.speed < cycles * period + Double(Self.layerLimit) * Self.layerLag
  }

  func pose(ofLayer layer: Int, in image: LoadedImage, at time: Double) -> Pose {
    let effect = request.effect
    guard effect.duration > 0 else {
      return effect.heldPose(level: levels[min(layer, levels.count - 1)].value(at: time))
    }
    let lag = effect.isByLayer && effect.kind != .variableColor ? Double(layer) * Self.layerLag : 0
    let elapsed = (time - start) * request.options.speed - lag
    guard elapsed >= 0, elapsed < cycles * period else { return Pose() }
    let phase = min(elapsed.truncatingRemainder(dividingBy: period) / effect.duration, 1)
    return effect.kind == .variableColor
      ? effect.lighting(ofLayer: layer, among: image.variableLayers, phase: phase) : effect.pose(phase: phase)
  }
}

extension SymbolEffectConfiguration {
  /// Of one cycle, in seconds. It is 0 for effects that hold a pose.
  fileprivate var duration: Double {
    switch kind {
    case .bounce: 0.6
    case .wiggle: 0.8
    case .rotate: 1.2
    case .variableColor: reverses ? 2 : 1.2
    case .pulse: 2
    case .breathe: 3
    case .scale, .appear, .disappear, .replace: 0
    }
  }

  fileprivate var pause: Double { kind == .bounce || kind == .wiggle ? 0.4 : 0 }

  /// Each starts and ends at rest.
  fileprivate func pose(phase: Double) -> Pose {
    let swell = (1 - cos(2 * .pi * phase)) / 2
    switch kind {
    case .bounce:
      return Pose(scale: 1 + direction * 0.4 * sin(2 * .pi * phase) * (1 - phase) * (1 - phase))
    case .pulse:
      return Pose(opacity: 1 - 0.7 * swell)
    case .breathe:
      return Pose(scale: 1 + 0.2 * swell, opacity: dims ? 1 - 0.5 * swell : 1)
    case .wiggle:
      let shake = direction * sin(6 * .pi * phase) * sin(.pi * phase)
      guard let axis else { return Pose(rotation: .degrees(12 * shake)) }
      return axis == .horizontal ? Pose(x: 0.14 * shake) : Pose(y: -0.14 * shake)
    default:
      return Pose(rotation: .degrees(direction * 180 * (1 - cos(.pi * phase))))
    }
  }

  fileprivate func lighting(ofLayer layer: Int, among layers: Range<Int>, phase: Double) -> Pose {
    guard layers.contains(layer) else { return Pose() }
    let sweep = (reverses ? 1 - abs(2 * phase - 1) : phase) * Double(layers.count + 1)
    let lead = sweep - Double(layer - layers.lowerBound + 1)
    let light = (1 - (isCumulative ? -lead : abs(lead))).clampedToUnit
    return Pose(opacity: inactiveOpacity + (1 - inactiveOpacity) * light)
  }

  fileprivate func heldPose(level: Double) -> Pose {
    if kind == .scale { return Pose(scale: 1 + 0.25 * direction * level) }
    return Pose(scale: 1 - 0.5 * direction, opacity: 0).scaled(by: kind == .appear ? 1 - level : level)
  }

  /// The old symbol leaves in the first half, and the new one comes in the second.
  func replacementPoses(at progress: Double) -> (old: Pose, new: Pose) {
    let leaving = exitScale == nil ? 1 : (2 * progress).clampedToUnit
    let toCome = exitScale == nil ? 1 - progress : (2 - 2 * progress).clampedToUnit
    return (
      Pose(scale: exitScale ?? 1, opacity: 0).scaled(by: leaving * leaving),
      Pose(scale: 0.4, opacity: 0).scaled(by: toCome * toCome)
    )
  }
}

extension Pose {
  func combined(with other: Pose) -> Pose {
    Pose(
      x: x + other.x, y: y + other.y, scale: scale * other.scale,
      rotation: .radians(rotation.radians + other.rotation.radians), opacity: opacity * other.opacity)
  }
}
