@_spi(Engine) import BrioViewCore
import Foundation

/// A shape with one or more coats of paint.
public struct PaintedShape<Base: Shape>: View {
  fileprivate let shape: Base
  fileprivate let coats: any View

  public var body: some View { AnyView(coats) }

  /// Adds a fill on top.
  public func fill(_ content: some ShapeStyle = .foreground, style: FillStyle = FillStyle()) -> Self {
    adding(shape.fill(content, style: style))
  }

  /// Adds a stroke on top.
  public func stroke(_ content: some ShapeStyle, style: StrokeStyle) -> Self {
    adding(shape.stroke(content, style: style))
  }

  /// Adds a stroke on top.
  public func stroke(_ content: some ShapeStyle, lineWidth: CGFloat = 1) -> Self {
    adding(shape.stroke(content, lineWidth: lineWidth))
  }

  private func adding(_ coat: Self) -> Self { Self(shape: shape, coats: overlay { coat }) }
}

extension PaintedShape where Base: InsettableShape {
  /// Adds a stroke on top, just inside the shape.
  public func strokeBorder(_ content: some ShapeStyle = .foreground, style: StrokeStyle) -> Self {
    adding(shape.strokeBorder(content, style: style))
  }

  /// Adds a stroke on top, just inside the shape.
  public func strokeBorder(_ content: some ShapeStyle = .foreground, lineWidth: CGFloat = 1) -> Self {
    adding(shape.strokeBorder(content, lineWidth: lineWidth))
  }
}

extension Shape {
  /// Fills the shape.
  @MainActor @preconcurrency
  public func fill(_ content: some ShapeStyle = .foreground, style: FillStyle = FillStyle()) -> PaintedShape<Self> {
    painting(self, with: content, fill: style)
  }

  /// Draws a line along the shape's outline.
  @MainActor @preconcurrency
  public func stroke(_ content: some ShapeStyle, style: StrokeStyle, antialiased: Bool = true) -> PaintedShape<Self> {
    painting(stroke(style: style), with: content, fill: FillStyle(antialiased: antialiased))
  }

  /// Draws a line along the shape's outline.
  @MainActor @preconcurrency
  public func stroke(_ content: some ShapeStyle, lineWidth: CGFloat = 1, antialiased: Bool = true) -> PaintedShape<Self>
  {
    stroke(content, style: StrokeStyle(lineWidth: lineWidth), antialiased: antialiased)
  }

  @MainActor
  fileprivate func painting(_ region: any Shape, with style: some ShapeStyle, fill: FillStyle) -> PaintedShape<Self> {
    PaintedShape(shape: self, coats: ElementView(ShapeElement.self, (region, AnyShapeStyle(style), fill)))
  }
}

extension InsettableShape {
  /// Draws a line just inside the shape's outline.
  @MainActor @preconcurrency
  public func strokeBorder(_ content: some ShapeStyle = .foreground, style: StrokeStyle, antialiased: Bool = true)
    -> PaintedShape<Self>
  {
    painting(
      inset(by: style.lineWidth / 2).stroke(style: style), with: content, fill: FillStyle(antialiased: antialiased))
  }

  /// Draws a line just inside the shape's outline.
  @MainActor @preconcurrency
  public func strokeBorder(_ content: some ShapeStyle = .foreground, lineWidth: CGFloat = 1, antialiased: Bool = true)
    -> PaintedShape<Self>
  {
    strokeBorder(content, style: StrokeStyle(lineWidth: lineWidth), antialiased: antialiased)
  }
}
