import BrioViewContainers
import BrioViewControls
@_spi(Engine) import BrioViewCore
import BrioViewDrawing
@_spi(Engine) import BrioViewInput
import Foundation

/// Whether a list shows its controls for deleting, moving and selecting.
public enum EditMode: Hashable, Sendable {
  /// It does not.
  case inactive
  /// It does.
  case active, transient

  /// False only for `inactive`.
  public var isEditing: Bool { self != .inactive }
}

/// The edit mode of one screen.
@MainActor
package final class EditState {
  private let mode = Signal(EditMode.inactive)
  package private(set) lazy var binding = Binding(get: { [mode] in mode.value }, set: { [mode] in mode.value = $0 })

  package init() {}
}

extension EnvironmentValues {
  private enum EditModeKey: EnvironmentKey { static var defaultValue: Binding<EditMode>? { nil } }

  /// Whether a view around has set one.
  package var hasOwnEditMode: Bool { self[EditModeKey.self] != nil }

  /// That of the screen.
  public var editMode: Binding<EditMode>? {
    get {
      nonisolated(unsafe) var mode = self[EditModeKey.self]
      if mode == nil, let graph { MainActor.assumeIsolated { mode = graph.part(EditState()).binding } }
      return mode
    }
    set { self[EditModeKey.self] = newValue }
  }
}

/// Turns the screen's edit mode on and off.
public struct EditButton: View {
  @Environment(\.editMode) private var mode: Binding<EditMode>?

  /// It says Edit or Done.
  public init() {}

  public var body: some View {
    let isEditing = mode?.wrappedValue.isEditing == true
    Button(isEditing ? "Done" : "Edit") {
      withAnimation(.snappy(duration: 0.35)) { mode?.wrappedValue = isEditing ? .inactive : .active }
    }
    .fontWeight(isEditing ? .semibold : nil).contentTransition(.identity)
  }
}

/// Rows that stand for the elements of a collection.
@MainActor @preconcurrency
public protocol DynamicViewContent<Data>: View {
  /// The type of the collection.
  associatedtype Data: Collection
  /// The collection.
  var data: Data { get }
}

extension ForEach: DynamicViewContent where Content: View {}

extension ModifiedContent: DynamicViewContent where Content: DynamicViewContent, Modifier: ViewModifier {
  public var data: Content.Data { content.data }
}

@MainActor
private protocol DecoratedRows {
  var decorate: ((any View, Int) -> any View)? { get set }
}

extension ForEach: DecoratedRows {}

extension DynamicViewContent {
  /// Lets rows be deleted, by a swipe or in edit mode.
  public func onDelete(perform action: ((IndexSet) -> Void)?) -> some DynamicViewContent<Data> {
    changingRows { row, offset in row.delete = action.map { action in { withAnimation { action([offset]) } } } }
  }

  /// Lets rows be moved in edit mode. The action is given the offset before which they go.
  public func onMove(perform action: ((IndexSet, Int) -> Void)?) -> some DynamicViewContent<Data> {
    let last = data.count - 1
    return changingRows { row, offset in
      row.move = action.map { action in
        { places in
          let target = min(max(offset + places, 0), last)
          if target != offset { action([offset], target > offset ? target + 1 : target) }
        }
      }
    }
  }

  private func changingRows(_ change: @escaping @MainActor (inout RowTraits, _ offset: Int) -> Void) -> Self {
    guard var rows = self as? any DecoratedRows else {
      Readers.current?.graph.warn("onDelete and onMove work only directly on a ForEach.")
      return self
    }
    let inner = rows.decorate
    rows.decorate = { row, offset in
      let decorated = inner?(row, offset) ?? row
      return decorated.changingRow { change(&$0, offset) }
    }
    return rows as? Self ?? self
  }
}

extension RangeReplaceableCollection where Self: MutableCollection {
  /// Removes the elements at some offsets.
  public mutating func remove(atOffsets offsets: IndexSet) {
    self = Self(enumerated().filter { !offsets.contains($0.offset) }.map(\.element))
  }
}

extension MutableCollection {
  /// Puts the elements at some offsets before the one that is at another.
  public mutating func move(fromOffsets source: IndexSet, toOffset destination: Int) {
    func rank(_ offset: Int) -> Int { source.contains(offset) ? 1 : offset < destination ? 0 : 2 }
    for (index, item) in zip(Array(indices), enumerated().sorted { rank($0.offset) < rank($1.offset) }) {
      self[index] = item.element
    }
  }
}
