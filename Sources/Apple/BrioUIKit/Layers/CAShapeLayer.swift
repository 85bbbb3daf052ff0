import BrioPicture
@_spi(Engine) import BrioViewCore
import BrioViewDrawing
import Foundation

public typealias CAShapeLayerLineCap = CGLineCap
public typealias CAShapeLayerLineJoin = CGLineJoin

/// Which points are inside a shape layer's path.
public enum CAShapeLayerFillRule: Sendable {
  case nonZero, evenOdd
}

/// A layer that fills and strokes a path.
open class CAShapeLayer: CALayer {
  public var path: CGPath? {
    get { model[.path, as: Path.self].isEmpty ? nil : model[.path, as: Path.self].cgPath }
    set { set(.path, to: newValue?.path ?? Path()) }
  }

  public var fillColor: CGColor? {
    get { color(.fillColor) }
    set { set(.fillColor, toColor: newValue) }
  }
  public var strokeColor: CGColor? {
    get { color(.strokeColor) }
    set { set(.strokeColor, toColor: newValue) }
  }
  public var strokeStart: CGFloat {
    get { model[number: .strokeStart] }
    set { set(.strokeStart, to: Double(newValue)) }
  }
  public var strokeEnd: CGFloat {
    get { model[number: .strokeEnd] }
    set { set(.strokeEnd, to: Double(newValue)) }
  }
  public var lineWidth: CGFloat {
    get { model[number: .lineWidth] }
    set { set(.lineWidth, to: Double(newValue)) }
  }
  public var lineDashPhase: CGFloat {
    get { model[number: .lineDashPhase] }
    set { set(.lineDashPhase, to: Double(newValue)) }
  }
  public var fillRule: CAShapeLayerFillRule = .nonZero { didSet { changed() } }
  public var lineCap: CAShapeLayerLineCap = .butt { didSet { changed() } }
  public var lineJoin: CAShapeLayerLineJoin = .miter { didSet { changed() } }
  public var miterLimit: CGFloat = 10 { didSet { changed() } }
  public var lineDashPattern: [NSNumber]? { didSet { changed() } }

  @_spi(Engine) open override class func make() -> CALayer { CAShapeLayer() }

  override func picture(of state: LayerState, in environment: EnvironmentValues) -> Picture {
    let canvas = GraphicsContext(bounds: state[.bounds], environment: environment)
    let path = state[.path, as: Path.self]
    let style = StrokeStyle(
      lineWidth: state[number: .lineWidth], lineCap: lineCap, lineJoin: lineJoin, miterLimit: miterLimit,
      dash: (lineDashPattern ?? []).map { CGFloat($0.doubleValue) }, dashPhase: state[number: .lineDashPhase])
    let (fill, stroke) = (state[.fillColor, as: CGColor.self].color, state[.strokeColor, as: CGColor.self].color)
    if fill != .clear { canvas.fill(path, with: .color(fill), style: FillStyle(eoFill: fillRule == .evenOdd)) }
    let (start, end) = (state[number: .strokeStart], state[number: .strokeEnd])
    if stroke != .clear, start < end {
      canvas.stroke(path.trimmedPath(from: start, to: end), with: .color(stroke), style: style)
    }
    return canvas.picture
  }
}
