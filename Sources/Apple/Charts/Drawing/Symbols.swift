@_spi(Engine) import BrioViewCore
import BrioViewDrawing
import Foundation

/// A shape that marks a point.
public protocol ChartSymbolShape: Shape {}

extension Circle: ChartSymbolShape {}

/// The shapes that have names.
public struct BasicChartSymbolShape: ChartSymbolShape {
  static let all: [Self] = [.circle, .square, .triangle, .diamond, .pentagon, .plus, .cross, .asterisk]

  /// None for a circle.
  fileprivate let corners: Int
  /// Of the first corner, from the top.
  fileprivate var turns: Double = 0
  fileprivate var isSpoked: Bool = false

  public func path(in rect: CGRect) -> Path {
    guard corners > 0 else { return Path(ellipseIn: rect) }
    let points = (0..<corners).map { index in
      let angle = 2 * .pi * (Double(index) / Double(corners) + turns)
      return UnitPoint(x: 0.5 + 0.6 * sin(angle), y: 0.5 - 0.6 * cos(angle)).point(in: rect)
    }
    guard isSpoked else {
      return Path {
        $0.addLines(points)
        $0.closeSubpath()
      }
    }
    return Path { path in for point in points { path.addLines([UnitPoint.center.point(in: rect), point]) } }
      .strokedPath(StrokeStyle(lineWidth: rect.width / 4))
  }
}

extension ChartSymbolShape where Self == BasicChartSymbolShape {
  public static var circle: Self { Self(corners: 0) }
  public static var square: Self { Self(corners: 4, turns: 0.125) }
  public static var triangle: Self { Self(corners: 3) }
  public static var diamond: Self { Self(corners: 4) }
  public static var pentagon: Self { Self(corners: 5) }
  public static var plus: Self { Self(corners: 4, isSpoked: true) }
  public static var cross: Self { Self(corners: 4, turns: 0.125, isSpoked: true) }
  public static var asterisk: Self { Self(corners: 6, isSpoked: true) }
}

extension ChartSymbolShape {
  /// Only the line inside its edge.
  public func strokeBorder(lineWidth: CGFloat = 1) -> some ChartSymbolShape {
    OutlinedSymbol(base: self, width: lineWidth)
  }
}

private struct OutlinedSymbol<Base: Shape>: ChartSymbolShape {
  let base: Base
  let width: CGFloat

  func path(in rect: CGRect) -> Path {
    base.path(in: rect.insetBy(dx: width / 2, dy: width / 2)).strokedPath(StrokeStyle(lineWidth: width))
  }
}
