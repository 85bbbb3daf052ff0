import BrioGeometry

/// A path in playback: as its source makes it, or after one more modifier. It stays in its own group's coordinates.
final class PathNode {
  enum Recipe {
    indirect case source(PathSource)
    /// `position` is the input's place among all the paths that the modifier acts on.
    case modified(PathNode, by: ModifierNode, position: Int)
  }

  private let recipe: Recipe
  private var cachedPath: Cached<BezierPath> = Cached()
  private var cachedMeasure: Cached<PathMeasure> = Cached()

  init(_ source: PathSource) {
    recipe = .source(source)
  }

  init(modifying input: PathNode, by modifier: ModifierNode, position: Int) {
    recipe = .modified(input, by: modifier, position: position)
  }

  func path(at moment: inout Moment) -> BezierPath {
    cachedPath.value(at: &moment) { moment in
      switch recipe {
      case .source(let source): source.path(at: &moment)
      case .modified(let input, let modifier, let position): modifier.modify(input, position: position, at: &moment)
      }
    }
  }

  func measure(at moment: inout Moment) -> PathMeasure {
    cachedMeasure.value(at: &moment) { PathMeasure(path(at: &$0)) }
  }
}
