import BrioViewControls
@_spi(Engine) import BrioViewCore
import BrioViewDrawing
import BrioViewLists
import BrioViewNavigation
import Foundation

/// A choice among views, each of which stands for its `tag`, or for its identifier in a `ForEach`.
public struct Picker<Label: View, SelectionValue: Hashable, Content: View>: View {
  @Environment(\.pickerKind) private var kind: PickerKind
  @Environment(\.isInListRow) private var isInListRow: Bool
  @Environment(\.isInMenu) private var isInMenu: Bool
  @Binding private var selection: SelectionValue
  private let label: Label
  private let content: Content

  /// The label shows only in a list or a menu.
  public init(selection: Binding<SelectionValue>, @ViewBuilder content: () -> Content, @ViewBuilder label: () -> Label)
  {
    _selection = selection
    (self.label, self.content) = (label(), content())
  }

  /// The older spelling, with the label first.
  public init(selection: Binding<SelectionValue>, label: Label, @ViewBuilder content: () -> Content) {
    self.init(selection: selection, content: content) { label }
  }

  public var body: some View {
    let options = PickerOptions(content, selection: $selection)
    if isInMenu, kind == .menu {
      Menu(content: { MenuOptions(options: options) }, label: { label })
    } else if isInMenu {
      MenuOptions(options: options)
    } else {
      switch kind {
      case .segmented, .palette: SegmentedPicker(options: options)
      case .inline where isInListRow: InlinePicker(options: options, label: AnyView(label))
      case .wheel, .inline: WheelPicker(options: options)
      case .navigationLink: LinkPicker(options: options, label: AnyView(label))
      case .automatic, .menu: MenuPicker(options: options, label: AnyView(label), isTinted: kind == .menu)
      }
    }
  }
}

extension Picker where Label == Text {
  /// A picker whose label is a line of text.
  public init(_ titleKey: LocalizedStringKey, selection: Binding<SelectionValue>, @ViewBuilder content: () -> Content) {
    self.init(selection: selection, content: content) { Text(titleKey) }
  }

  /// Takes a title that is not a literal, and so is not read as Markdown.
  @_disfavoredOverload
  public init(_ title: some StringProtocol, selection: Binding<SelectionValue>, @ViewBuilder content: () -> Content) {
    self.init(selection: selection, content: content) { Text(title) }
  }
}

extension Picker where Label == BrioViewDrawing.Label<Text, Image> {
  /// A picker whose label is a symbol and a title.
  public init(
    _ titleKey: LocalizedStringKey, systemImage: String, selection: Binding<SelectionValue>,
    @ViewBuilder content: () -> Content
  ) {
    self.init(selection: selection, content: content) { Label(titleKey, systemImage: systemImage) }
  }
}
