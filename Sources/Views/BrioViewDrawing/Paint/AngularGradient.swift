@_spi(Engine) import BrioViewCore
import Foundation

/// A gradient that sweeps clockwise around a point, from three o'clock.
public struct AngularGradient: PrimitiveStyle {
  private let gradient: Gradient
  private let geometry: [Double]

  /// Sweeps from one angle to another. Equal angles mean a whole turn.
  @_disfavoredOverload
  public init(gradient: Gradient, center: UnitPoint, startAngle: Angle = .zero, endAngle: Angle = .zero) {
    self.gradient = gradient
    geometry = [center.x, center.y, startAngle.radians, endAngle.radians]
  }

  /// Sweeps through evenly spaced colours. Equal angles mean a whole turn.
  @_disfavoredOverload
  public init(colors: [Color], center: UnitPoint, startAngle: Angle = .zero, endAngle: Angle = .zero) {
    self.init(gradient: Gradient(colors: colors), center: center, startAngle: startAngle, endAngle: endAngle)
  }

  /// Sweeps through stops, from 0 at the start angle to 1 at the end. Equal angles mean a whole turn.
  @_disfavoredOverload
  public init(stops: [Gradient.Stop], center: UnitPoint, startAngle: Angle = .zero, endAngle: Angle = .zero) {
    self.init(gradient: Gradient(stops: stops), center: center, startAngle: startAngle, endAngle: endAngle)
  }

  /// One whole turn.
  public init(gradient: Gradient, center: UnitPoint, angle: Angle = .zero) {
    self.init(gradient: gradient, center: center, startAngle: angle, endAngle: angle + .degrees(360))
  }

  /// One whole turn through evenly spaced colours, starting `angle` past three o'clock.
  public init(colors: [Color], center: UnitPoint, angle: Angle = .zero) {
    self.init(gradient: Gradient(colors: colors), center: center, angle: angle)
  }

  /// One whole turn through stops, starting `angle` past three o'clock.
  public init(stops: [Gradient.Stop], center: UnitPoint, angle: Angle = .zero) {
    self.init(gradient: Gradient(stops: stops), center: center, angle: angle)
  }

  package func primitive(in environment: EnvironmentValues) -> ResolvedStyle {
    gradient.resolved(as: .angular, geometry: geometry, in: environment)
  }
}

extension AngularGradient: View, PrimitiveView {
  public var body: Never { noBody }
  package func makeNode(at site: NodeSite) -> Node { StyleNode(self, at: site) }
}

extension ShapeStyle where Self == AngularGradient {
  /// Sweeps from one angle to another. Equal angles mean a whole turn.
  public static func angularGradient(_ gradient: Gradient, center: UnitPoint, startAngle: Angle, endAngle: Angle)
    -> Self
  {
    Self(gradient: gradient, center: center, startAngle: startAngle, endAngle: endAngle)
  }

  /// Sweeps through evenly spaced colours. Equal angles mean a whole turn.
  public static func angularGradient(colors: [Color], center: UnitPoint, startAngle: Angle, endAngle: Angle) -> Self {
    Self(colors: colors, center: center, startAngle: startAngle, endAngle: endAngle)
  }

  /// Sweeps through stops, from 0 at the start angle to 1 at the end. Equal angles mean a whole turn.
  public static func angularGradient(stops: [Gradient.Stop], center: UnitPoint, startAngle: Angle, endAngle: Angle)
    -> Self
  {
    Self(stops: stops, center: center, startAngle: startAngle, endAngle: endAngle)
  }

  /// One whole turn, starting `angle` past three o'clock.
  public static func conicGradient(_ gradient: Gradient, center: UnitPoint, angle: Angle = .zero) -> Self {
    Self(gradient: gradient, center: center, angle: angle)
  }

  /// One whole turn through evenly spaced colours, starting `angle` past three o'clock.
  public static func conicGradient(colors: [Color], center: UnitPoint, angle: Angle = .zero) -> Self {
    Self(colors: colors, center: center, angle: angle)
  }

  /// One whole turn through stops, starting `angle` past three o'clock.
  public static func conicGradient(stops: [Gradient.Stop], center: UnitPoint, angle: Angle = .zero) -> Self {
    Self(stops: stops, center: center, angle: angle)
  }
}
