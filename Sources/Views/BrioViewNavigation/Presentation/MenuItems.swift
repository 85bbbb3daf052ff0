import BrioGeometry
import BrioPicture
import BrioViewContainers
import BrioViewControls
@_spi(Engine) import BrioViewCore
import BrioViewDrawing
@_spi(Engine) import BrioViewInput
@_spi(Engine) import BrioViewLists
import Foundation

/// An item of a menu that has a tick while it is chosen.
package struct MenuChoice<Label: View>: View {
  private let isChosen: Bool
  private let action: @MainActor () -> Void
  private let label: Label

  package init(isChosen: Bool, action: @escaping @MainActor () -> Void, @ViewBuilder label: () -> Label) {
    (self.isChosen, self.action, self.label) = (isChosen, action, label())
  }

  package var body: some View {
    Button(action: action) { label }
      .buttonStyle(
        MenuItemStyle(
          mark: AnyView(Image(systemName: "checkmark").font(.subheadline.weight(.semibold)).opacity(isChosen ? 1 : 0))))
  }
}

struct MenuItemStyle: ButtonStyle {
  @Environment(\.self) private var environment: EnvironmentValues
  var staysOpen: Bool = false
  /// What stands before the title.
  var mark: AnyView?

  func makeBody(configuration: Configuration) -> some View {
    HStack(spacing: 0) {
      ZStack { mark }.frame(width: environment.menuHasMarks ? 32 : 16)
      configuration.label.frame(maxWidth: .infinity, alignment: .leading)
    }
    .lineLimit(2).padding(.trailing, 16).padding(.vertical, 11)
    .foregroundStyle(!environment.isEnabled ? Color.labels[2] : configuration.role == .destructive ? .red : .primary)
    .background(Color.primary.opacity(configuration.isPressed ? 0.1 : 0), in: .rect)
    .overlay(alignment: .top) { VStack { Divider() } }
    .touchableThroughout().markedAsButton().closing(staysOpen ? nil : environment.menuDismisser)
    .preference(key: HasMarks.self, value: mark != nil)
  }
}

struct MenuToggleStyle: ToggleStyle {
  func makeBody(configuration: Configuration) -> some View {
    MenuChoice(isChosen: configuration.isOn, action: { configuration.isOn.toggle() }, label: { configuration.label })
  }
}

struct MenuLabelStyle: LabelStyle {
  func makeBody(configuration: Configuration) -> some View {
    HStack {
      configuration.title.frame(maxWidth: .infinity, alignment: .leading)
      configuration.icon.frame(width: 24)
    }
  }
}

struct MenuEdgeStyle: SectionEdgeStyle {
  func apply(to environment: inout EnvironmentValues, isHeader: Bool) {
    environment.font = .footnote
    environment.setForeground([AnyShapeStyle(Color.secondary)])
  }
}

/// Whether some item has a tick or a chevron, for which all make room.
enum HasMarks: PreferenceKey {
  static var defaultValue: Bool { false }
  static func reduce(value: inout Bool, nextValue: () -> Bool) { value = value || nextValue() }
}

/// Gives room to what is no button, such as a header, and makes a band of a divider.
final class MenuEntryElement: WrapperElement, ConfigurableElement {
  private static let textMargins = EdgeInsets(top: 8, leading: 16, bottom: 8, trailing: 16)

  private var band = RGBA.clear

  func configure(_: Void, in environment: EnvironmentValues) { band = Color.black.opacity(0.08).rgba(in: environment) }

  private var isDivider: Bool { content.size(for: .unspecified).height <= 1 }
  private var margins: EdgeInsets { isDivider || !content.markedButtons.isEmpty ? EdgeInsets() : Self.textMargins }

  override func contentProposal(for proposal: ProposedViewSize) -> ProposedViewSize {
    ProposedViewSize(width: proposal.width.map { $0 - margins[.horizontal] }, height: nil)
  }

  override func measure(_ proposal: ProposedViewSize) -> CGSize {
    let size = super.measure(proposal)
    return CGSize(width: proposal.width ?? size.width, height: isDivider ? 8 : size.height + margins[.vertical])
  }

  override func placeContent() {
    content.place(at: frame.inset(by: margins).origin, proposal: contentProposal(for: proposal))
  }

  override func draw(_ moment: inout Moment) -> Picture {
    isDivider
      ? Picture(Drawing(Outline(rect: Rect(presentedFrame(&moment))), paint: .color(band))) : content.picture(&moment)
  }

  override var drawsInItsFrame: Bool { true }
}

extension EnvironmentValues {
  private enum MenuKey: EnvironmentKey { static var defaultValue: Dismisser? { nil } }
  private enum MarksKey: EnvironmentKey { static var defaultValue: Bool { false } }

  /// Whether a control is an item of a menu.
  package var isInMenu: Bool { menuDismisser != nil }

  var menuDismisser: Dismisser? {
    get { self[MenuKey.self] }
    set { self[MenuKey.self] = newValue }
  }

  var menuHasMarks: Bool {
    get { self[MarksKey.self] }
    set { self[MarksKey.self] = newValue }
  }

  /// For a screen that one of a menu's items presents.
  mutating func leaveMenu() {
    if isInMenu { (menuDismisser, buttonStyle, labelStyles) = (nil, DefaultButtonStyle(), []) }
  }
}
