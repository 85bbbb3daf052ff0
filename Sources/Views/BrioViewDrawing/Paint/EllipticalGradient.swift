@_spi(Engine) import BrioViewCore
import Foundation

/// A radial gradient that is stretched with its frame. At a radius of 0.5 it touches the edges.
public struct EllipticalGradient: PrimitiveStyle {
  private let gradient: Gradient
  private let geometry: [Double]

  /// Runs between two ellipses, whose radii are shares of the frame's width and height.
  public init(
    gradient: Gradient, center: UnitPoint = .center, startRadiusFraction: CGFloat = 0, endRadiusFraction: CGFloat = 0.5
  ) {
    self.gradient = gradient
    geometry = [center.x, center.y, startRadiusFraction, endRadiusFraction]
  }

  /// Spaces colours evenly between two ellipses, whose radii are shares of the frame's size.
  public init(
    colors: [Color], center: UnitPoint = .center, startRadiusFraction: CGFloat = 0, endRadiusFraction: CGFloat = 0.5
  ) {
    self.init(
      gradient: Gradient(colors: colors), center: center, startRadiusFraction: startRadiusFraction,
      endRadiusFraction: endRadiusFraction)
  }

  /// Places stops from 0 at the start radius to 1 at the end, both of which are shares of the frame's size.
  public init(
    stops: [Gradient.Stop], center: UnitPoint = .center, startRadiusFraction: CGFloat = 0,
    endRadiusFraction: CGFloat = 0.5
  ) {
    self.init(
      gradient: Gradient(stops: stops), center: center, startRadiusFraction: startRadiusFraction,
      endRadiusFraction: endRadiusFraction)
  }

  package func primitive(in environment: EnvironmentValues) -> ResolvedStyle {
    gradient.resolved(as: .elliptical, geometry: geometry, in: environment)
  }
}

extension EllipticalGradient: View, PrimitiveView {
  public var body: Never { noBody }
  package func makeNode(at site: NodeSite) -> Node { StyleNode(self, at: site) }
}

extension ShapeStyle where Self == EllipticalGradient {
  /// Runs between two ellipses, whose radii are shares of the frame's width and height.
  public static func ellipticalGradient(
    _ gradient: Gradient, center: UnitPoint = .center, startRadiusFraction: CGFloat = 0,
    endRadiusFraction: CGFloat = 0.5
  ) -> Self {
    Self(
      gradient: gradient, center: center, startRadiusFraction: startRadiusFraction, endRadiusFraction: endRadiusFraction
    )
  }

  /// Spaces colours evenly between two ellipses, whose radii are shares of the frame's size.
  public static func ellipticalGradient(
    colors: [Color], center: UnitPoint = .center, startRadiusFraction: CGFloat = 0, endRadiusFraction: CGFloat = 0.5
  ) -> Self {
    Self(colors: colors, center: center, startRadiusFraction: startRadiusFraction, endRadiusFraction: endRadiusFraction)
  }

  /// Places stops from 0 at the start radius to 1 at the end, both of which are shares of the frame's size.
  public static func ellipticalGradient(
    stops: [Gradient.Stop], center: UnitPoint = .center, startRadiusFraction: CGFloat = 0,
    endRadiusFraction: CGFloat = 0.5
  ) -> Self {
    Self(stops: stops, center: center, startRadiusFraction: startRadiusFraction, endRadiusFraction: endRadiusFraction)
  }
}
