@_spi(Engine) import BrioViewCore

/// A picker's content, taken apart.
@MainActor
struct PickerOptions {
  struct Option {
    let view: AnyView
    /// Nil for a view that stands for no value, such as a divider.
    let choose: (@MainActor () -> Void)?
  }

  let all: [Option]
  /// Nil if no view stands for the selection.
  let selectedIndex: Int?

  init<Value: Hashable>(_ content: some View, selection: Binding<Value>) {
    let parts = ViewPart.all(in: content)
    let values: [Value?] = parts.map { part in
      [part.traits[TagKey.self]?.value, part.rowIdentifier].lazy.compactMap { $0.flatMap { $0.base as? Value } }.first
    }
    all = zip(parts, values).map { (part, value) -> Option in
      guard let value else { return Option(view: part.erased, choose: nil) }
      return Option(view: part.erased) { if selection.wrappedValue != value { selection.wrappedValue = value } }
    }
    selectedIndex = values.firstIndex(of: .some(selection.wrappedValue))
  }

  var selectedView: AnyView? { selectedIndex.map { all[$0].view } }

  /// Chooses a neighbour of the selection, for the arrow keys.
  func step(_ direction: Double) {
    let index = selectedIndex.map { $0 + Int(direction) } ?? 0
    if all.indices.contains(index) { all[index].choose?() }
  }
}
