import BrioGeometry
import BrioPicture
@_spi(Engine) import BrioViewCore
import BrioViewDrawing
import Foundation

/// The shape of a gradient layer's colours.
public enum CAGradientLayerType: Sendable {
  case axial, radial, conic
}

/// A layer that is filled with a gradient. Its points are shares of its size.
open class CAGradientLayer: CALayer {
  /// `CGColor`s.
  public var colors: [Any]? {
    get { model[.colors, as: ColorList.self].colors }
    set { set(.colors, to: ColorList(colors: (newValue ?? []).compactMap { $0 as? CGColor })) }
  }

  public var locations: [NSNumber]? {
    get { model[any: .locations].numbers.isEmpty ? nil : model[any: .locations].numbers.map { NSNumber(value: $0) } }
    set { set(.locations, to: NumberList(numbers: (newValue ?? []).map(\.doubleValue))) }
  }

  public var startPoint: CGPoint {
    get { model[.startPoint] }
    set { set(.startPoint, to: newValue) }
  }
  public var endPoint: CGPoint {
    get { model[.endPoint] }
    set { set(.endPoint, to: newValue) }
  }
  public var type: CAGradientLayerType = .axial { didSet { changed() } }

  @_spi(Engine) open override class func make() -> CALayer { CAGradientLayer() }

  override func picture(of state: LayerState, in environment: EnvironmentValues) -> Picture {
    let (colors, locations) = (state[.colors, as: ColorList.self].colors, state[any: .locations].numbers)
    guard !colors.isEmpty else { return Picture() }
    let stops = colors.indices.map {
      GradientPaint.Stop(
        offset: $0 < locations.count
          ? locations[$0] : locations.isEmpty ? Double($0) / Double(max(colors.count - 1, 1)) : 1,
        color: colors[$0].color.rgba(in: environment))
    }
    let bounds = state[.bounds, as: CGRect.self]
    let (start, end) = (Point(state[.startPoint, as: CGPoint.self]), Point(state[.endPoint, as: CGPoint.self]))
    var placement = Affine.scale(bounds.width, bounds.height).then(.translation(bounds.minX, bounds.minY))
    let angle = atan2(end.y - start.y, end.x - start.x)
    let geometry: GradientPaint.Geometry =
      switch type {
      case .axial: .linear(start: start, end: end)
      case .radial: .radial(center: .zero, radius: 1, focus: .zero, focusRadius: 0)
      case .conic: .angular(center: start, startAngle: angle, endAngle: angle + 2 * .pi)
      }
    // The end point is a corner of the box around the ellipse.
    if type == .radial {
      placement = Affine.scale(end.x - start.x, end.y - start.y).then(.translation(start.x, start.y)).then(placement)
    }
    let paint = GradientPaint(geometry, stops: stops.sorted { $0.offset < $1.offset }, transform: placement)
    return Picture(Drawing(Outline(outline(in: bounds, radius: state[number: .cornerRadius])), paint: .gradient(paint)))
  }
}
