import BrioExport
import BrioGeometry
import BrioSVG
import BrioViewDrawing
import Foundation

/// The outlines of an element of an SVG drawing, to fill, stroke, trim, clip with or morph like any other shape.
public struct SVGShape: Shape {
  private let outline: BezierPath
  /// What is fitted into the shape's frame.
  private let box: Rect

  /// Takes the outlines of one element, without their paint.
  ///
  /// - Parameters:
  ///   - document: The drawing.
  ///   - id: That of a shape, a text or a group.
  ///   - keepsPlace: By default the element itself is fitted to the frame. With this, it lies where an `SVGView` of the
  ///     same frame draws it.
  /// - Throws: `BrioError` for an unknown id, with the nearest known one, or for an element that is not drawn.
  public init(_ document: SVGDocument, id: String, keepsPlace: Bool = false) throws {
    outline = try document.appearance([:], findsElements: true).path(of: id)
    try require(!outline.isEmpty, "The element \"\(id.excerpt)\" draws no shape.")
    box = keepsPlace ? Rect(width: document.width, height: document.height) : Rect(Path(bezier: outline).boundingRect)
  }

  public func path(in rect: CGRect) -> Path {
    Path(bezier: max(box.width, box.height) > 0 ? outline.applying(.placing(box, in: Rect(rect))) : BezierPath())
  }
}
