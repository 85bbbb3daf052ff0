import SwiftUI

/// A shape to which a card's backdrop is cut. More may be added.
public struct CardCutout: Shape, Hashable, CaseIterable {
  /// In lower case, as `brio share --cutout` takes it.
  public let name: String

  /// Round at the top and nearly square at the foot. It takes the whole rectangle.
  public static let arch: CardCutout = .init(name: "arch")
  /// The largest circle that fits.
  public static let circle: CardCutout = .init(name: "circle")
  /// The whole rectangle, with round corners.
  public static let rounded: CardCutout = .init(name: "rounded")
  /// A regular one, with soft corners.
  public static let hexagon: CardCutout = .init(name: "hexagon")
  /// Eight round petals.
  public static let flower: CardCutout = .init(name: "flower")
  /// A circle with eighteen shallow scallops.
  public static let seal: CardCutout = .init(name: "seal")
  /// Upright, in the largest square that fits.
  public static let heart: CardCutout = .init(name: "heart")

  public static let allCases: [CardCutout] = [.arch, .circle, .rounded, .hexagon, .flower, .seal, .heart]

  /// Whether it takes any rectangle. The others are drawn in a square.
  var stretches: Bool { self == .arch || self == .rounded }

  public func path(in rect: CGRect) -> Path {
    let side = min(rect.width, rect.height)
    switch self {
    case .rounded:
      return RoundedRectangle(cornerRadius: side * 0.11, style: .continuous).path(in: rect)
    case .arch:
      let (top, foot) = (min(rect.width / 2, rect.height * 0.9), side * 0.04)
      return UnevenRoundedRectangle(
        topLeadingRadius: top, bottomLeadingRadius: foot, bottomTrailingRadius: foot, topTrailingRadius: top,
        style: .circular
      ).path(in: rect)
    default:
      return unitOutline.applying(CGAffineTransform(a: side / 2, b: 0, c: 0, d: side / 2, tx: rect.midX, ty: rect.midY))
    }
  }

  /// From -1 to 1 each way.
  private var unitOutline: Path {
    switch self {
    case .flower: Self.polar { 0.8 + 0.2 * pow(pow(cos(4 * $0), 2) + 0.01, 0.45) / 1.005 }
    case .seal: Self.polar { 0.965 + 0.035 * cos(18 * $0) }
    // A high norm of the distances along three axes is a hexagon with soft corners.
    case .hexagon:
      Self.polar { angle in 0.89 / pow((0..<3).map { pow(sin(angle + Double($0) * .pi / 3), 40) }.reduce(0, +), 0.025) }
    case .heart: Self.heartOutline
    default: Path(ellipseIn: CGRect(x: -1, y: -1, width: 2, height: 2))
    }
  }

  /// - Parameter radius: For an angle from the top.
  private static func polar(_ radius: (Double) -> Double) -> Path {
    Path { path in
      path.addLines(
        (0..<720).map { Double($0) * .pi / 360 }.map { CGPoint(x: radius($0) * sin($0), y: -radius($0) * cos($0)) })
      path.closeSubpath()
    }
  }

  private static var heartOutline: Path {
    Path { path in
      path.move(to: CGPoint(x: 0, y: 0.92))
      path.addCurve(
        to: CGPoint(x: -1, y: -0.33), control1: CGPoint(x: -0.4, y: 0.66), control2: CGPoint(x: -1, y: 0.24))
      path.addCurve(
        to: CGPoint(x: 0, y: -0.58), control1: CGPoint(x: -1, y: -0.98), control2: CGPoint(x: -0.24, y: -1.1))
      path.addCurve(to: CGPoint(x: 1, y: -0.33), control1: CGPoint(x: 0.24, y: -1.1), control2: CGPoint(x: 1, y: -0.98))
      path.addCurve(to: CGPoint(x: 0, y: 0.92), control1: CGPoint(x: 1, y: 0.24), control2: CGPoint(x: 0.4, y: 0.66))
      path.closeSubpath()
    }
  }
}
