import BrioViewContainers
import BrioViewControls
@_spi(Engine) import BrioViewCore
import BrioViewDrawing
@_spi(Engine) import BrioViewInput
import BrioViewLists
import Foundation

/// The values of a navigation stack's screens, of any types.
public struct NavigationPath: Equatable {
  var values: [AnyHashable]

  /// An empty path.
  public init() { values = [] }
  /// A path of some values.
  public init(_ elements: some Sequence<some Hashable>) { values = elements.map { AnyHashable($0) } }

  /// The number of values.
  public var count: Int { values.count }
  /// Whether only the root shows.
  public var isEmpty: Bool { values.isEmpty }

  /// Pushes a screen.
  public mutating func append(_ value: some Hashable) { values.append(AnyHashable(value)) }
  /// Pops some screens, or as many as there are.
  public mutating func removeLast(_ count: Int = 1) { values.removeLast(min(max(count, 0), values.count)) }
}
