@_spi(Engine) import BrioViewCore
import Foundation

/// A gradient along a line.
public struct LinearGradient: PrimitiveStyle {
  private let gradient: Gradient
  private let geometry: [Double]

  /// Runs between two points of the frame. Its end colours go on beyond them.
  public init(gradient: Gradient, startPoint: UnitPoint, endPoint: UnitPoint) {
    self.gradient = gradient
    geometry = [startPoint.x, startPoint.y, endPoint.x, endPoint.y]
  }

  /// Spaces colours evenly between two points of the frame.
  public init(colors: [Color], startPoint: UnitPoint, endPoint: UnitPoint) {
    self.init(gradient: Gradient(colors: colors), startPoint: startPoint, endPoint: endPoint)
  }

  /// Places stops from 0 at the start point to 1 at the end point.
  public init(stops: [Gradient.Stop], startPoint: UnitPoint, endPoint: UnitPoint) {
    self.init(gradient: Gradient(stops: stops), startPoint: startPoint, endPoint: endPoint)
  }

  package func primitive(in environment: EnvironmentValues) -> ResolvedStyle {
    gradient.resolved(as: .linear, geometry: geometry, in: environment)
  }
}

extension LinearGradient: View, PrimitiveView {
  public var body: Never { noBody }
  package func makeNode(at site: NodeSite) -> Node { StyleNode(self, at: site) }
}

extension ShapeStyle where Self == LinearGradient {
  /// Runs between two points of the frame. Its end colours go on beyond them.
  public static func linearGradient(_ gradient: Gradient, startPoint: UnitPoint, endPoint: UnitPoint) -> Self {
    Self(gradient: gradient, startPoint: startPoint, endPoint: endPoint)
  }

  /// Spaces colours evenly between two points of the frame.
  public static func linearGradient(colors: [Color], startPoint: UnitPoint, endPoint: UnitPoint) -> Self {
    Self(colors: colors, startPoint: startPoint, endPoint: endPoint)
  }

  /// Places stops from 0 at the start point to 1 at the end point.
  public static func linearGradient(stops: [Gradient.Stop], startPoint: UnitPoint, endPoint: UnitPoint) -> Self {
    Self(stops: stops, startPoint: startPoint, endPoint: endPoint)
  }
}
