@_spi(Engine) import BrioViewCore
import Foundation

/// Where an emitter's particles start. The solid shapes are taken as their outlines from the front.
public enum CAEmitterLayerEmitterShape: Sendable {
  case point, line, rectangle, cuboid, circle, sphere
}

/// Which part of its shape an emitter uses.
public enum CAEmitterLayerEmitterMode: Sendable {
  case points, outline, surface, volume
}

/// How an emitter's particles lie over one another.
public enum CAEmitterLayerRenderMode: Sendable {
  case unordered, oldestFirst, oldestLast, backToFront, additive
}

/// A layer that emits particles. Its rates and sizes multiply those of its cells.
open class CAEmitterLayer: CALayer {
  public var emitterCells: [CAEmitterCell]? { didSet { changed() } }
  public var emitterPosition: CGPoint {
    get { model[.emitterPosition] }
    set { set(.emitterPosition, to: newValue) }
  }
  public var emitterSize: CGSize {
    get { model[.emitterSize] }
    set { set(.emitterSize, to: newValue) }
  }
  public var birthRate: Float {
    get { Float(model[number: .birthRate]) }
    set { setAtOnce(.birthRate, to: newValue) }
  }
  public var lifetime: Float {
    get { Float(model[number: .lifetime]) }
    set { setAtOnce(.lifetime, to: newValue) }
  }
  public var velocity: Float {
    get { Float(model[number: .velocity]) }
    set { setAtOnce(.velocity, to: newValue) }
  }
  public var scale: Float {
    get { Float(model[number: .scale]) }
    set { setAtOnce(.scale, to: newValue) }
  }
  public var spin: Float {
    get { Float(model[number: .spin]) }
    set { setAtOnce(.spin, to: newValue) }
  }
  public var emitterShape: CAEmitterLayerEmitterShape = .point
  public var emitterMode: CAEmitterLayerEmitterMode = .volume
  public var renderMode: CAEmitterLayerRenderMode = .unordered
  public var seed: UInt32 = 0

  @_spi(Engine) open override class func make() -> CALayer { CAEmitterLayer() }

  /// Also sets a named cell's rate, as `emitterCells.NAME.birthRate`.
  open override func setValue(_ value: Any?, forKeyPath keyPath: String) {
    let steps = keyPath.split(separator: ".").map(String.init)
    guard steps.count == 3, steps[2] == "birthRate", let cell = emitterCells?.first(where: { $0.name == steps[1] }),
      let rate = LayerKeyPath(.birthRate).numbers(of: value)?.first
    else { return super.setValue(value, forKeyPath: keyPath) }
    cell.birthRate = Float(rate)
    changed()
  }

  private func setAtOnce(_ key: LayerKey, to value: Float) {
    model[any: key] = Double(value)
    changed()
  }
}

/// One kind of particle. Each value varies by up to half its range either way.
@MainActor @preconcurrency
open class CAEmitterCell: NSObject {
  public var name: String?
  public var isEnabled: Bool = true
  /// A `CGImage`.
  public var contents: Any?
  public var contentsScale: CGFloat = 1
  public var color: CGColor? = CGColor(gray: 1, alpha: 1)
  public var birthRate: Float = 0
  public var lifetime: Float = 0, lifetimeRange: Float = 0
  public var velocity: CGFloat = 0, velocityRange: CGFloat = 0
  public var xAcceleration: CGFloat = 0, yAcceleration: CGFloat = 0
  public var emissionLongitude: CGFloat = 0, emissionLatitude: CGFloat = 0, emissionRange: CGFloat = 0
  public var scale: CGFloat = 1, scaleRange: CGFloat = 0, scaleSpeed: CGFloat = 0
  public var spin: CGFloat = 0, spinRange: CGFloat = 0
  public var redRange: Float = 0, greenRange: Float = 0, blueRange: Float = 0, alphaRange: Float = 0
  public var redSpeed: Float = 0, greenSpeed: Float = 0, blueSpeed: Float = 0, alphaSpeed: Float = 0
  /// What each of its particles emits, from `beginTime` after its birth and for `duration`.
  public var emitterCells: [CAEmitterCell]?
  public var beginTime: Double = 0
  public var duration: Double = .infinity

  public override init() {}
}
