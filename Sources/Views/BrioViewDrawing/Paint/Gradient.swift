import BrioPicture
@_spi(Engine) import BrioViewCore
import Foundation

/// Colours at positions from 0 to 1. As a style it runs from top to bottom.
public struct Gradient: Hashable, PrimitiveStyle {
  /// One colour and its position.
  public struct Stop: Hashable, Sendable {
    /// It is mixed with its neighbours in premultiplied sRGB, so a fade to clear does not turn grey.
    public var color: Color
    /// From 0 at the gradient's start to 1 at its end.
    public var location: CGFloat

    /// Two stops at one location make a hard edge.
    public init(color: Color, location: CGFloat) {
      self.color = color
      self.location = location
    }
  }

  /// In any order: they are sorted by location when drawn.
  public var stops: [Stop]

  /// The stops need not be in order.
  public init(stops: [Stop]) { self.stops = stops }

  /// Spaces the colours evenly.
  public init(colors: [Color]) {
    stops = colors.enumerated().map { Stop(color: $1, location: CGFloat($0) / CGFloat(max(colors.count - 1, 1))) }
  }

  package func primitive(in environment: EnvironmentValues) -> ResolvedStyle {
    resolved(as: .linear, geometry: [0.5, 0, 0.5, 1], in: environment)
  }

  func resolved(as kind: ResolvedStyle.GradientKind, geometry: [Double], in environment: EnvironmentValues)
    -> ResolvedStyle
  {
    .gradient(kind, geometry: geometry, stops: resolvedStops(in: environment))
  }

  func resolvedStops(in environment: EnvironmentValues) -> [GradientPaint.Stop] {
    stops.map { GradientPaint.Stop(offset: $0.location.finite, color: $0.color.rgba(in: environment)) }
      .sorted { $0.offset < $1.offset }
  }
}

/// A gradient that has been made from a colour.
public struct AnyGradient: Hashable, PrimitiveStyle {
  private let gradient: Gradient

  /// Wraps a gradient, which then runs from top to bottom.
  public init(_ gradient: Gradient) { self.gradient = gradient }
  package func primitive(in environment: EnvironmentValues) -> ResolvedStyle { gradient.primitive(in: environment) }
}
