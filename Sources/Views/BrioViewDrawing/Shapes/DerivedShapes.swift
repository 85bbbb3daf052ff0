import BrioMotion
import BrioPicture
@_spi(Engine) import BrioViewCore
import Foundation

extension Shape {
  /// The part of the outline between two fractions of its length.
  public func trim(from startFraction: CGFloat = 0, to endFraction: CGFloat = 1) -> some Shape {
    TrimmedShape(base: self, range: AnimatablePair(startFraction, endFraction))
  }

  /// The outline of this shape's stroke.
  public func stroke(style: StrokeStyle) -> some Shape { StrokedShape(base: self, style: style) }
  /// The outline of this shape's stroke.
  public func stroke(lineWidth: CGFloat = 1) -> some Shape { stroke(style: StrokeStyle(lineWidth: lineWidth)) }

  /// Turns the outline clockwise about the anchor, leaving its frame alone.
  public func rotation(_ angle: Angle, anchor: UnitPoint = .center) -> TransformedShape<Self> {
    TransformedShape(base: self, kind: .rotation, numbers: Vector8(angle.radians, anchor.x, anchor.y))
  }

  /// Scales each axis of the outline about the anchor. A stroke that is added later keeps its width.
  public func scale(x: CGFloat = 1, y: CGFloat = 1, anchor: UnitPoint = .center) -> TransformedShape<Self> {
    TransformedShape(base: self, kind: .scale, numbers: Vector8(x, y, anchor.x, anchor.y))
  }

  /// Scales the outline about the anchor. A stroke that is added later keeps its width.
  public func scale(_ scale: CGFloat, anchor: UnitPoint = .center) -> TransformedShape<Self> {
    self.scale(x: scale, y: scale, anchor: anchor)
  }

  /// Moves the outline by so many points, leaving its frame alone.
  public func offset(x: CGFloat = 0, y: CGFloat = 0) -> TransformedShape<Self> {
    TransformedShape(base: self, kind: .offset, numbers: Vector8(x, y))
  }

  /// Moves the outline by so many points, leaving its frame alone.
  public func offset(_ offset: CGSize) -> TransformedShape<Self> { self.offset(x: offset.width, y: offset.height) }
  /// Moves the outline by so many points, leaving its frame alone.
  public func offset(_ offset: CGPoint) -> TransformedShape<Self> { self.offset(x: offset.x, y: offset.y) }

  /// Transforms the outline about the top left of its frame.
  public func transform(_ transform: CGAffineTransform) -> TransformedShape<Self> {
    TransformedShape(base: self, kind: .affine, numbers: Vector8(transform))
  }

  /// The shape at a size of its own, at the top left of its frame.
  public func size(_ size: CGSize) -> some Shape { SizedShape(base: self, size: size) }
  /// The shape at a size of its own, at the top left of its frame.
  public func size(width: CGFloat, height: CGFloat) -> some Shape { size(CGSize(width: width, height: height)) }
}

/// A shape that is moved, turned or scaled within its frame.
public struct TransformedShape<Base: Shape>: Shape {
  fileprivate var base: Base
  fileprivate let kind: TransformKind
  fileprivate var numbers: Vector8

  /// The shape's own data, and that of the transform.
  public struct AnimatableData: VectorArithmetic {
    fileprivate var pair: AnimatablePair<Base.AnimatableData, Vector8>

    public static var zero: Self { Self(pair: .zero) }
    public static func + (lhs: Self, rhs: Self) -> Self { Self(pair: lhs.pair + rhs.pair) }
    public static func - (lhs: Self, rhs: Self) -> Self { Self(pair: lhs.pair - rhs.pair) }
    public mutating func scale(by rhs: Double) { pair.scale(by: rhs) }
    public var magnitudeSquared: Double { pair.magnitudeSquared }
  }

  public var animatableData: AnimatableData {
    get { AnimatableData(pair: AnimatablePair(base.animatableData, numbers)) }
    set { (base.animatableData, numbers) = (newValue.pair.first, newValue.pair.second) }
  }

  public func path(in rect: CGRect) -> Path {
    Path(bezier: base.path(in: rect).bezier.applying(kind.transform(numbers, in: rect).affine ?? .identity))
  }

  public func sizeThatFits(_ proposal: ProposedViewSize) -> CGSize { base.sizeThatFits(proposal) }
}

extension TransformedShape: InsettableShape where Base: InsettableShape {
  public func inset(by amount: CGFloat) -> TransformedShape<Base.InsetShape> {
    TransformedShape<Base.InsetShape>(base: base.inset(by: amount), kind: kind, numbers: numbers)
  }
}

private struct TrimmedShape<Base: Shape>: Shape {
  var base: Base
  var range: AnimatablePair<CGFloat, CGFloat>

  var animatableData: AnimatablePair<Base.AnimatableData, AnimatablePair<CGFloat, CGFloat>> {
    get { AnimatablePair(base.animatableData, range) }
    set { (base.animatableData, range) = (newValue.first, newValue.second) }
  }

  func path(in rect: CGRect) -> Path { base.path(in: rect).trimmedPath(from: range.first, to: range.second) }
  func sizeThatFits(_ proposal: ProposedViewSize) -> CGSize { base.sizeThatFits(proposal) }
}

private struct SizedShape<Base: Shape>: Shape {
  var base: Base
  var size: CGSize

  var animatableData: AnimatablePair<Base.AnimatableData, CGSize.AnimatableData> {
    get { AnimatablePair(base.animatableData, size.animatableData) }
    set { (base.animatableData, size.animatableData) = (newValue.first, newValue.second) }
  }

  func path(in rect: CGRect) -> Path { base.path(in: CGRect(origin: rect.origin, size: size)) }
}

/// A shape that the renderer can stroke itself, at the precision of the pixels.
protocol StrokeOutlining {
  func outline(in rect: CGRect) -> Outline
}

private struct StrokedShape<Base: Shape>: Shape, StrokeOutlining {
  var base: Base
  var style: StrokeStyle

  var animatableData: AnimatablePair<Base.AnimatableData, StrokeStyle.AnimatableData> {
    get { AnimatablePair(base.animatableData, style.animatableData) }
    set { (base.animatableData, style.animatableData) = (newValue.first, newValue.second) }
  }

  func path(in rect: CGRect) -> Path { base.path(in: rect).strokedPath(style) }
  func outline(in rect: CGRect) -> Outline { Outline(base.path(in: rect).bezier, .stroke(style.pen)) }
  func sizeThatFits(_ proposal: ProposedViewSize) -> CGSize { base.sizeThatFits(proposal) }
}
