@_spi(Engine) import BrioViewCore
import Foundation

/// A gradient between two circles, whose radii are in points.
public struct RadialGradient: PrimitiveStyle {
  private let gradient: Gradient
  private let geometry: [Double]

  /// Runs between two circles about a point of the frame. The radii are in points.
  public init(gradient: Gradient, center: UnitPoint, startRadius: CGFloat, endRadius: CGFloat) {
    self.gradient = gradient
    geometry = [center.x, center.y, startRadius, endRadius]
  }

  /// Spaces colours evenly between two circles, whose radii are in points.
  public init(colors: [Color], center: UnitPoint, startRadius: CGFloat, endRadius: CGFloat) {
    self.init(gradient: Gradient(colors: colors), center: center, startRadius: startRadius, endRadius: endRadius)
  }

  /// Places stops from 0 at the start radius to 1 at the end radius, both in points.
  public init(stops: [Gradient.Stop], center: UnitPoint, startRadius: CGFloat, endRadius: CGFloat) {
    self.init(gradient: Gradient(stops: stops), center: center, startRadius: startRadius, endRadius: endRadius)
  }

  package func primitive(in environment: EnvironmentValues) -> ResolvedStyle {
    gradient.resolved(as: .radial, geometry: geometry, in: environment)
  }
}

extension RadialGradient: View, PrimitiveView {
  public var body: Never { noBody }
  package func makeNode(at site: NodeSite) -> Node { StyleNode(self, at: site) }
}

extension ShapeStyle where Self == RadialGradient {
  /// Runs between two circles about a point of the frame. The radii are in points.
  public static func radialGradient(_ gradient: Gradient, center: UnitPoint, startRadius: CGFloat, endRadius: CGFloat)
    -> Self
  {
    Self(gradient: gradient, center: center, startRadius: startRadius, endRadius: endRadius)
  }

  /// Spaces colours evenly between two circles, whose radii are in points.
  public static func radialGradient(colors: [Color], center: UnitPoint, startRadius: CGFloat, endRadius: CGFloat)
    -> Self
  {
    Self(colors: colors, center: center, startRadius: startRadius, endRadius: endRadius)
  }

  /// Places stops from 0 at the start radius to 1 at the end radius, both in points.
  public static func radialGradient(stops: [Gradient.Stop], center: UnitPoint, startRadius: CGFloat, endRadius: CGFloat)
    -> Self
  {
    Self(stops: stops, center: center, startRadius: startRadius, endRadius: endRadius)
  }
}
