import Brio

/// A view as it was at the moment when it was found.
public struct FoundView: Hashable, Sendable, CustomStringConvertible {
  /// From `accessibilityIdentifier`.
  public let identifier: String?
  /// From `accessibilityLabel`.
  public let label: String?
  /// From `accessibilityValue`.
  public let value: String?
  /// The visible texts in it.
  public let texts: [String]
  /// Where it is on the stage once animations have ended. For a view that is turned, the bounds of that.
  public let frame: CGRect
  /// Where it is drawn, partway through any animation. For a view that is not drawn at all, `frame`.
  public let shownFrame: CGRect
  /// The part of `shownFrame` that is on the stage and within all clips, or nil if it is not visible.
  public let visibleFrame: CGRect?
  /// The product of its own opacity and those around it, partway through any animation. 0 if it is not drawn.
  public let opacity: Double

  /// Whether any of it is drawn on the stage. It may still be covered by another view.
  public var isVisible: Bool { visibleFrame != nil }

  /// A place in `shownFrame`, such as `.leading` or `UnitPoint(x: 0.25, y: 0.5)`.
  public func point(_ place: UnitPoint) -> CGPoint {
    CGPoint(x: shownFrame.minX + place.x * shownFrame.width, y: shownFrame.minY + place.y * shownFrame.height)
  }

  public var description: String {
    let name = identifier ?? label ?? texts.joined(separator: " ")
    let numbers = [frame.width, frame.height, frame.minX, frame.minY].map(\.shown)
    return "\"\(name)\" (\(numbers[0])x\(numbers[1]) at \(numbers[2]), \(numbers[3]))"
  }
}
