import Foundation

/// A gradient along a line.
public struct LinearGradient: PrimitiveStyle {
  private let gradient: Gradient
  private let geometry: [Double]

  public init(gradient: Gradient, startPoint: UnitPoint, endPoint: UnitPoint) {
    self.gradient = gradient
    geometry = [startPoint.x, startPoint.y, endPoint.x, endPoint.y]
  }

  public init(colors: [Color], startPoint: UnitPoint, endPoint: UnitPoint) {
    self.init(gradient: Gradient(colors: colors), startPoint: startPoint, endPoint: endPoint)
  }

  public init(stops: [Gradient.Stop], startPoint: UnitPoint, endPoint: UnitPoint) {
    self.init(gradient: Gradient(stops: stops), startPoint: startPoint, endPoint: endPoint)
  }

  func primitive(in environment: EnvironmentValues) -> ResolvedStyle {
    gradient.resolved(as: .linear, geometry: geometry, in: environment)
  }
}

extension LinearGradient: View, PrimitiveView {
  public var body: Never { noBody }
  func makeNode(at site: NodeSite) -> Node { StyleNode(self, at: site) }
}

extension ShapeStyle where Self == LinearGradient {
  public static func linearGradient(_ gradient: Gradient, startPoint: UnitPoint, endPoint: UnitPoint) -> Self {
    Self(gradient: gradient, startPoint: startPoint, endPoint: endPoint)
  }

  public static func linearGradient(colors: [Color], startPoint: UnitPoint, endPoint: UnitPoint) -> Self {
    Self(colors: colors, startPoint: startPoint, endPoint: endPoint)
  }

  public static func linearGradient(stops: [Gradient.Stop], startPoint: UnitPoint, endPoint: UnitPoint) -> Self {
    Self(stops: stops, startPoint: startPoint, endPoint: endPoint)
  }
}
