@_spi(Engine) import BrioViewCore
import Foundation

/// A container that the wheel, the page keys and the focus can move.
@MainActor
package protocol ScrollingElement: Element {
  var axes: [Axis] { get }
  var takesScrolling: Bool { get }
  /// False if it cannot move that way.
  func jump(by distance: CGFloat, along axis: Axis) -> Bool
  func turnPage(backward: Bool)
  func reveal(_ target: Element, anchor: UnitPoint?)
}

/// A container whose items out of sight have no elements.
@MainActor
package protocol LazyContainerElement: Element {
  /// Makes the item so many places from the one that an element is in. False if there is none.
  func seek(_ distance: Int, from inner: Element) -> Bool
}

extension Element {
  final var enclosingScrollingElement: (any ScrollingElement)? {
    lineage.dropFirst().lazy.compactMap { $0 as? any ScrollingElement }.first { _ in true }
  }
}
