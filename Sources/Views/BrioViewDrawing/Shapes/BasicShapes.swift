@_spi(Engine) import BrioViewCore
import Foundation

/// A rectangle. Its path starts at the top left.
public struct Rectangle: InsettableShape {
  /// A rectangle that fills its frame.
  public init() {}
  public func path(in rect: CGRect) -> Path { Path(rect) }
  public func inset(by amount: CGFloat) -> some InsettableShape { Inset(base: self, amount: amount) }
}

/// An ellipse. Its path starts at three o'clock and runs clockwise.
public struct Ellipse: InsettableShape {
  /// An ellipse that touches each side of its frame.
  public init() {}
  public func path(in rect: CGRect) -> Path { Path(ellipseIn: rect) }
  public func inset(by amount: CGFloat) -> some InsettableShape { Inset(base: self, amount: amount) }
}

/// A circle, as large as the shorter side. Its path starts at three o'clock and runs clockwise.
public struct Circle: InsettableShape {
  /// The largest circle that fits its frame, in the middle of it.
  public init() {}

  public func path(in rect: CGRect) -> Path {
    let side = min(rect.width, rect.height)
    return Path(ellipseIn: CGRect(x: rect.midX - side / 2, y: rect.midY - side / 2, width: side, height: side))
  }

  /// A square of the shorter side that is offered, or of 10 points if neither is.
  public func sizeThatFits(_ proposal: ProposedViewSize) -> CGSize {
    let side = min(proposal.width ?? proposal.height ?? 10, proposal.height ?? proposal.width ?? 10)
    return CGSize(width: side, height: side)
  }

  public func inset(by amount: CGFloat) -> some InsettableShape { Inset(base: self, amount: amount) }
}

/// A rectangle whose shorter sides are wholly round.
public struct Capsule: InsettableShape {
  /// Whether the corners are arcs of circles, or ease into the sides.
  public var style: RoundedCornerStyle

  /// Its radius is half the shorter side of its frame.
  public init(style: RoundedCornerStyle = .continuous) { self.style = style }

  public func path(in rect: CGRect) -> Path {
    Path(roundedRect: rect, cornerRadius: min(rect.width, rect.height) / 2, style: style)
  }

  public func inset(by amount: CGFloat) -> some InsettableShape { Inset(base: self, amount: amount) }
}

/// A rectangle with rounded corners. Its path starts in the middle of the right side.
public struct RoundedRectangle: InsettableShape, HasCornerRadii {
  /// The horizontal and vertical radius of each corner, in points. It animates.
  public var cornerSize: CGSize
  /// Whether the corners are arcs of circles, or ease into the sides.
  public var style: RoundedCornerStyle

  /// Elliptical corners. Each radius is at most half the side that it lies along.
  public init(cornerSize: CGSize, style: RoundedCornerStyle = .continuous) {
    self.cornerSize = cornerSize
    self.style = style
  }

  /// The radius is in points, and at most half the shorter side.
  public init(cornerRadius: CGFloat, style: RoundedCornerStyle = .continuous) {
    self.init(cornerSize: CGSize(width: cornerRadius, height: cornerRadius), style: style)
  }

  public var animatableData: CGSize.AnimatableData {
    get { cornerSize.animatableData }
    set { cornerSize.animatableData = newValue }
  }

  public func path(in rect: CGRect) -> Path { Path(roundedRect: rect, cornerSize: cornerSize, style: style) }
  /// Moves every edge inward, and takes as much from each radius, so that the corners stay concentric.
  public func inset(by amount: CGFloat) -> some InsettableShape { Inset(base: self, amount: amount) }

  fileprivate func reducingRadii(by amount: CGFloat) -> Self {
    Self(cornerSize: CGSize(width: cornerSize.width - amount, height: cornerSize.height - amount), style: style)
  }
}

/// A rectangle with a radius for each corner.
public struct UnevenRoundedRectangle: InsettableShape, HasCornerRadii {
  /// In points. They animate.
  public var cornerRadii: RectangleCornerRadii
  /// Whether the corners are arcs of circles, or ease into the sides.
  public var style: RoundedCornerStyle

  /// If two neighbouring corners would overlap, all the radii are reduced alike.
  public init(cornerRadii: RectangleCornerRadii, style: RoundedCornerStyle = .continuous) {
    self.cornerRadii = cornerRadii
    self.style = style
  }

  /// Radii are in points. A corner that is left out is square.
  public init(
    topLeadingRadius: CGFloat = 0, bottomLeadingRadius: CGFloat = 0, bottomTrailingRadius: CGFloat = 0,
    topTrailingRadius: CGFloat = 0, style: RoundedCornerStyle = .continuous
  ) {
    let radii = RectangleCornerRadii(
      topLeading: topLeadingRadius, bottomLeading: bottomLeadingRadius, bottomTrailing: bottomTrailingRadius,
      topTrailing: topTrailingRadius)
    self.init(cornerRadii: radii, style: style)
  }

  public var animatableData: RectangleCornerRadii.AnimatableData {
    get { cornerRadii.animatableData }
    set { cornerRadii.animatableData = newValue }
  }

  public func path(in rect: CGRect) -> Path { Path(roundedRect: rect, cornerRadii: cornerRadii, style: style) }
  /// Moves every edge inward, and takes as much from each radius, so that the corners stay concentric.
  public func inset(by amount: CGFloat) -> some InsettableShape { Inset(base: self, amount: amount) }

  fileprivate func reducingRadii(by amount: CGFloat) -> Self {
    var shape = self
    shape.animatableData -= RectangleCornerRadii(all: amount).animatableData
    return shape
  }
}

private protocol HasCornerRadii: Shape {
  func reducingRadii(by amount: CGFloat) -> Self
}

private struct Inset<Base: Shape>: InsettableShape {
  var base: Base
  var amount: CGFloat

  var animatableData: AnimatablePair<Base.AnimatableData, CGFloat> {
    get { AnimatablePair(base.animatableData, amount) }
    set { (base.animatableData, amount) = (newValue.first, newValue.second) }
  }

  func path(in rect: CGRect) -> Path {
    guard 2 * amount <= min(rect.width, rect.height) else { return Path() }
    let shape: any Shape = (base as? any HasCornerRadii)?.reducingRadii(by: amount) ?? base
    return shape.path(in: rect.insetBy(dx: amount, dy: amount))
  }

  func sizeThatFits(_ proposal: ProposedViewSize) -> CGSize { base.sizeThatFits(proposal) }
  func inset(by more: CGFloat) -> Inset<Base> { Inset(base: base, amount: amount + more) }
}

extension Shape where Self == Rectangle {
  /// A rectangle that fills its frame.
  public static var rect: Rectangle { Rectangle() }
}

extension Shape where Self == Circle {
  /// The largest circle that fits its frame, in the middle of it.
  public static var circle: Circle { Circle() }
}

extension Shape where Self == Ellipse {
  /// An ellipse that touches each side of its frame.
  public static var ellipse: Ellipse { Ellipse() }
}

extension Shape where Self == Capsule {
  /// A capsule that fills its frame, with continuous corners.
  public static var capsule: Capsule { Capsule() }
  /// Its radius is half the shorter side of its frame.
  public static func capsule(style: RoundedCornerStyle) -> Capsule { Capsule(style: style) }
}

extension Shape where Self == RoundedRectangle {
  /// The radius is in points, and at most half the shorter side.
  public static func rect(cornerRadius: CGFloat, style: RoundedCornerStyle = .continuous) -> Self {
    Self(cornerRadius: cornerRadius, style: style)
  }

  /// Elliptical corners. Each radius is at most half the side that it lies along.
  public static func rect(cornerSize: CGSize, style: RoundedCornerStyle = .continuous) -> Self {
    Self(cornerSize: cornerSize, style: style)
  }
}

extension Shape where Self == UnevenRoundedRectangle {
  /// If two neighbouring corners would overlap, all the radii are reduced alike.
  public static func rect(cornerRadii: RectangleCornerRadii, style: RoundedCornerStyle = .continuous) -> Self {
    Self(cornerRadii: cornerRadii, style: style)
  }

  /// Radii are in points. A corner that is left out is square.
  public static func rect(
    topLeadingRadius: CGFloat = 0, bottomLeadingRadius: CGFloat = 0, bottomTrailingRadius: CGFloat = 0,
    topTrailingRadius: CGFloat = 0, style: RoundedCornerStyle = .continuous
  ) -> Self {
    Self(
      topLeadingRadius: topLeadingRadius, bottomLeadingRadius: bottomLeadingRadius,
      bottomTrailingRadius: bottomTrailingRadius, topTrailingRadius: topTrailingRadius, style: style)
  }
}
