import BrioGeometry
@_spi(Engine) import BrioViewCore
import BrioViewDrawing
import Foundation

extension Path {
  /// A path partway to any other. At 0 it traces this one, and at 1 the other.
  public func morphed(to other: Path, progress: Double) -> Path {
    Path(bezier: PathMorph(from: bezier, to: other.bezier).path(at: progress))
  }

  /// The point, and the direction of travel, at a fraction of the length. Nil if the path has no length.
  public func location(at progress: Double) -> (point: CGPoint, heading: Angle)? {
    let measure = PathMeasure(bezier)
    return measure.location(at: progress.clampedToUnit * measure.length).map {
      (CGPoint($0.point), .radians(atan2($0.tangent.y, $0.tangent.x)))
    }
  }
}

extension Shape {
  /// A shape partway to any other. The progress animates.
  public func morphed(to other: some Shape, progress: Double) -> some Shape {
    MorphedShape(from: self, to: other, animatableData: progress)
  }
}

private struct MorphedShape: Shape {
  let from: any Shape
  let to: any Shape
  var animatableData: Double

  func path(in rect: CGRect) -> Path { from.path(in: rect).morphed(to: to.path(in: rect), progress: animatableData) }
}

extension View {
  /// Takes all the space offered, and centres the view on a point along a shape that fills it. The progress animates,
  /// at even speed along the outline.
  ///
  /// - Parameter turns: Whether the view's x axis follows the direction of travel.
  public func position(along shape: some Shape, progress: Double, turns: Bool = false) -> some View {
    modifier(PathFollower(shape: shape, turns: turns, animatableData: progress))
  }
}

private struct PathFollower: AnimatableModifier {
  let shape: any Shape
  let turns: Bool
  nonisolated var animatableData: Double

  func body(content: Content) -> some View {
    GeometryReader { proxy in
      let place = shape.path(in: CGRect(size: proxy.size)).location(
        at: animatableData)
      content.rotationEffect(turns ? place?.heading ?? .zero : .zero).position(place?.point ?? .zero)
    }
  }
}
