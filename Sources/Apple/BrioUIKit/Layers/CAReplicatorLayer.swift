import BrioGeometry
import BrioPicture
@_spi(Engine) import BrioViewCore
import BrioViewDrawing
import Foundation

/// A layer that shows copies of its sublayers, each moved, tinted and delayed from the one before.
open class CAReplicatorLayer: CALayer {
  private static let mostCopies: Double = 10_000

  public var instanceCount: Int {
    get { count(in: model) }
    set { set(.instanceCount, to: Double(newValue)) }
  }
  public var instanceDelay: Double {
    get { model[.instanceDelay] }
    set { set(.instanceDelay, to: newValue) }
  }
  public var instanceTransform: CATransform3D {
    get { model[.instanceTransform] }
    set { set(.instanceTransform, to: newValue) }
  }
  public var instanceColor: CGColor? {
    get { color(.instanceColor) }
    set { set(.instanceColor, to: newValue ?? CGColor(color: .white)) }
  }
  public var instanceRedOffset: Float {
    get { Float(model[number: .instanceRedOffset]) }
    set { set(.instanceRedOffset, to: Double(newValue)) }
  }
  public var instanceGreenOffset: Float {
    get { Float(model[number: .instanceGreenOffset]) }
    set { set(.instanceGreenOffset, to: Double(newValue)) }
  }
  public var instanceBlueOffset: Float {
    get { Float(model[number: .instanceBlueOffset]) }
    set { set(.instanceBlueOffset, to: Double(newValue)) }
  }
  public var instanceAlphaOffset: Float {
    get { Float(model[number: .instanceAlphaOffset]) }
    set { set(.instanceAlphaOffset, to: Double(newValue)) }
  }

  @_spi(Engine) open override class func make() -> CALayer { CAReplicatorLayer() }

  /// How far the last copy is behind the first, in seconds.
  var lag: Double { max(instanceDelay * Double(instanceCount - 1), 0) }

  func copies(of content: (inout Moment) -> Picture, state: LayerState, _ moment: inout Moment) -> Picture {
    let centre = UnitPoint(x: anchorPoint.x, y: anchorPoint.y).point(in: bounds)
    let first = state[.instanceColor, as: CGColor.self].color.rgba(in: CurrentStage.environment)
    var (picture, matrix) = (Picture(), CATransform3DIdentity)
    for index in (0..<count(in: state)).map(Double.init) {
      var own = Moment(time: moment.time - index * state[number: .instanceDelay])
      let tint = RGBA(
        red: first.red + index * state[number: .instanceRedOffset],
        green: first.green + index * state[number: .instanceGreenOffset],
        blue: first.blue + index * state[number: .instanceBlueOffset])
      let copy = Layer(
        content(&own), opacity: (first.alpha + index * state[number: .instanceAlphaOffset]).clampedToUnit,
        filters: tint.clamped == .white ? [] : [.colorMatrix(.multiply(tint.clamped))])
      picture.append(contentsOf: Picture(copy).transformed(by: ProjectionTransform(matrix).homography.about(centre)))
      matrix = CATransform3DConcat(matrix, state[.instanceTransform])
      if own.isMoving { moment.isMoving = true }
    }
    return picture
  }

  private func count(in state: LayerState) -> Int {
    Int(min(max(state[number: .instanceCount], 0), Self.mostCopies).rounded())
  }
}
