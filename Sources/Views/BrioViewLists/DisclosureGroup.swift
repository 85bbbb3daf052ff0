import BrioViewContainers
import BrioViewControls
@_spi(Engine) import BrioViewCore
import BrioViewDrawing
@_spi(Engine) import BrioViewInput
import Foundation

/// A label that shows or hides some views. In a list, each of those is a row.
public struct DisclosureGroup<Label: View, Content: View>: View {
  @Environment(\.self) private var environment: EnvironmentValues
  @State private var isOpen: Bool = false
  private var isExpanded: Binding<Bool>?
  private let label: Label
  private let content: () -> Content

  /// It starts closed.
  public init(@ViewBuilder content: @escaping () -> Content, @ViewBuilder label: () -> Label) {
    (self.label, self.content) = (label(), content)
  }

  /// It follows a binding.
  public init(isExpanded: Binding<Bool>, @ViewBuilder content: @escaping () -> Content, @ViewBuilder label: () -> Label)
  {
    self.init(content: content, label: label)
    self.isExpanded = isExpanded
  }

  public var body: some View {
    let state = isExpanded ?? $isOpen
    let header = Button {
      withAnimation(.snappy(duration: 0.35)) { state.wrappedValue.toggle() }
    } label: {
      HStack {
        label.untintedInRow(around: environment)
        Spacer()
        Chevron().foregroundStyle(.tint).rotationEffect(.degrees(state.wrappedValue ? 90 : 0))
      }
    }
    if environment.isInListRow {
      header
      if state.wrappedValue { content().padding(.leading, 20) }
    } else {
      VStack {
        header.padding(.vertical, 4)
        if state.wrappedValue { content() }
      }
    }
  }
}

extension DisclosureGroup where Label == Text {
  /// It starts closed.
  public init(_ title: LocalizedStringKey, @ViewBuilder content: @escaping () -> Content) {
    self.init(content: content) { Text(title) }
  }

  /// It follows a binding.
  public init(_ title: LocalizedStringKey, isExpanded: Binding<Bool>, @ViewBuilder content: @escaping () -> Content) {
    self.init(isExpanded: isExpanded, content: content) { Text(title) }
  }

  /// It starts closed.
  @_disfavoredOverload
  public init(_ title: some StringProtocol, @ViewBuilder content: @escaping () -> Content) {
    self.init(content: content) { Text(title) }
  }

  /// It follows a binding.
  @_disfavoredOverload
  public init(_ title: some StringProtocol, isExpanded: Binding<Bool>, @ViewBuilder content: @escaping () -> Content) {
    self.init(isExpanded: isExpanded, content: content) { Text(title) }
  }
}

/// Points to the trailing edge, as at the end of a link's row.
package struct Chevron: View {
  @Environment(\.layoutDirection) private var direction: LayoutDirection
  private let height: CGFloat

  /// A negative height turns it around.
  package init(height: CGFloat = 10.5) { self.height = height }

  package var body: some View {
    let size = CGSize(width: abs(height) * 0.52, height: abs(height))
    Path { $0.addLines([.zero, CGPoint(x: size.width, y: size.height / 2), CGPoint(x: 0, y: size.height)]) }
      .stroke(style: StrokeStyle(lineWidth: 1 + size.height / 11, lineCap: .round, lineJoin: .round))
      .frame(width: size.width, height: size.height).scaleEffect(
        x: (direction == .rightToLeft) == (height > 0) ? -1 : 1)
  }
}
