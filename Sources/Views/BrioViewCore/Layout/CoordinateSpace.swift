import BrioGeometry
import Foundation

/// A system of coordinates.
public enum CoordinateSpace: Hashable {
  /// The stage's.
  case global
  /// The view's own.
  case local
  /// That of an enclosing view which has been given this name.
  case named(AnyHashable)
}

extension View {
  /// Names this view's coordinates, for the views inside it.
  public func coordinateSpace(name: some Hashable) -> some View {
    wrapped(in: NamedSpaceElement.self, AnyHashable(name))
  }

  /// Names this view's coordinates, for the views inside it.
  public func coordinateSpace(_ space: CoordinateSpace) -> some View {
    wrapped(in: NamedSpaceElement.self, space.name)
  }
}

extension CoordinateSpace {
  fileprivate var name: AnyHashable? {
    if case .named(let name) = self { name } else { nil }
  }
}

private final class NamedSpaceElement: WrapperElement, ConfigurableElement {
  private var name: AnyHashable?

  func configure(_ name: AnyHashable?, in _: EnvironmentValues) { self.name = name }
  override var coordinateSpaceName: AnyHashable? { name }
}

extension Element {
  /// From the coordinates that its frame is in to where it is shown on the stage, once animations have ended.
  package final var toStage: Homography { transform(upTo: nil) }

  /// An unknown name means the stage.
  package final func frame(in space: CoordinateSpace) -> CGRect {
    guard space != .local else { return CGRect(size: frame.size) }
    let ancestor = ancestor(defining: space)
    let origin = ancestor?.frame.origin ?? .zero
    return CGRect(transform(upTo: ancestor).apply(Rect(frame))).offsetBy(dx: -origin.x, dy: -origin.y)
  }

  /// Another element's frame, from this one's top left.
  package final func localFrame(of other: Element) -> CGRect {
    let toLocal = other.toStage.then(toStage.inverse ?? Homography(.identity))
    return CGRect(toLocal.apply(Rect(other.frame))).offsetBy(dx: -frame.minX, dy: -frame.minY)
  }

  package final func ancestor(defining space: CoordinateSpace) -> Element? {
    guard let name = space.name else { return nil }
    return lineage.first { $0.coordinateSpaceName == name }
  }

  private func transform(upTo ancestor: Element?) -> Homography {
    var total = Homography(.identity)
    var element = self === ancestor ? nil : parent
    while let current = element, current !== ancestor {
      if let transform = current.settledTransform { total = total.then(transform) }
      element = current.parent
    }
    return total
  }
}
