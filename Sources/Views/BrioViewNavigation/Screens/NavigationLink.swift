import BrioViewContainers
import BrioViewControls
@_spi(Engine) import BrioViewCore
import BrioViewDrawing
@_spi(Engine) import BrioViewInput
import BrioViewLists
import Foundation

/// A button that pushes a screen. In a list it has a chevron, and the whole row is its target.
public struct NavigationLink<Label: View, Destination: View>: View {
  private enum Target {
    case value(AnyHashable?)
    case view(AnyView, isActive: Binding<Bool>?)
  }

  @Environment(\.self) private var environment: EnvironmentValues
  @State private var isOpen: Bool = false
  private let target: Target
  private let label: Label

  /// Pushes a view.
  public init(@ViewBuilder destination: () -> Destination, @ViewBuilder label: () -> Label) {
    self.init(destination: destination(), label: label)
  }

  /// Pushes a view.
  public init(destination: Destination, @ViewBuilder label: () -> Label) {
    (target, self.label) = (.view(AnyView(destination), isActive: nil), label())
  }

  /// Shows a view for as long as a binding is true.
  public init(destination: Destination, isActive: Binding<Bool>, @ViewBuilder label: () -> Label) {
    (target, self.label) = (.view(AnyView(destination), isActive: isActive), label())
  }

  /// Shows a view for as long as a binding is true.
  public init(isActive: Binding<Bool>, @ViewBuilder destination: () -> Destination, @ViewBuilder label: () -> Label) {
    self.init(destination: destination(), isActive: isActive, label: label)
  }

  /// Shows a view for as long as a selection is its tag.
  public init<Tag: Hashable>(
    destination: Destination, tag: Tag, selection: Binding<Tag?>, @ViewBuilder label: () -> Label
  ) {
    let isActive = Binding(
      get: { selection.wrappedValue == tag },
      set: { if $0 || selection.wrappedValue == tag { selection.wrappedValue = $0 ? tag : nil } })
    self.init(destination: destination, isActive: isActive, label: label)
  }

  /// Pushes the screen that a `navigationDestination` makes of a value. With nil, it is disabled.
  public init(value: (some Hashable)?, @ViewBuilder label: () -> Label) where Destination == Never {
    (target, self.label) = (.value(value.map { AnyHashable($0) }), label())
  }

  /// No visible effect.
  public func isDetailLink(_ isDetailLink: Bool) -> some View { self }

  public var body: some View {
    switch target {
    case .value(let value):
      button {
        if let value, let context = environment.navigation { context.navigator.push(value, over: context.depth) }
      }
      .disabled(value == nil).changingTraits { $0[TagKey.self] = value.map { ViewTag(value: $0) } }
    case .view(let view, let isActive):
      button { (isActive ?? $isOpen).wrappedValue = true }.navigationDestination(isPresented: isActive ?? $isOpen) {
        view
      }
    }
  }

  private func button(_ action: @escaping @MainActor () -> Void) -> some View {
    Button(action: action) {
      if environment.isInListRow {
        HStack { label }.untintedInRow(around: environment).frame(maxWidth: .infinity, alignment: .leading)
        if !(label is EmptyView) { Chevron().foregroundStyle(Color.labels[2]) }
      } else {
        label
      }
    }
    .disabled(environment.navigation == nil)
  }
}

extension NavigationLink where Label == Text {
  /// Pushes a view.
  public init(_ title: LocalizedStringKey, @ViewBuilder destination: () -> Destination) {
    self.init(destination: destination) { Text(title) }
  }

  /// Pushes a view.
  public init(_ title: LocalizedStringKey, destination: Destination) {
    self.init(destination: destination) { Text(title) }
  }

  /// Shows a view for as long as a binding is true.
  public init(_ title: LocalizedStringKey, destination: Destination, isActive: Binding<Bool>) {
    self.init(destination: destination, isActive: isActive) { Text(title) }
  }

  /// Pushes the screen that a `navigationDestination` makes of a value.
  public init(_ title: LocalizedStringKey, value: (some Hashable)?) where Destination == Never {
    self.init(value: value) { Text(title) }
  }

  /// Pushes a view.
  @_disfavoredOverload
  public init(_ title: some StringProtocol, @ViewBuilder destination: () -> Destination) {
    self.init(destination: destination) { Text(title) }
  }

  /// Pushes a view.
  @_disfavoredOverload
  public init(_ title: some StringProtocol, destination: Destination) {
    self.init(destination: destination) { Text(title) }
  }

  /// Shows a view for as long as a binding is true.
  @_disfavoredOverload
  public init(_ title: some StringProtocol, destination: Destination, isActive: Binding<Bool>) {
    self.init(destination: destination, isActive: isActive) { Text(title) }
  }

  /// Pushes the screen that a `navigationDestination` makes of a value.
  @_disfavoredOverload
  public init(_ title: some StringProtocol, value: (some Hashable)?) where Destination == Never {
    self.init(value: value) { Text(title) }
  }
}

extension View {
  /// Says which screen the stack shows for values of a type. The declaration nearest to the root counts.
  public func navigationDestination<Value: Hashable>(
    for data: Value.Type, @ViewBuilder destination: @escaping (Value) -> some View
  ) -> some View {
    changingEnvironment { environment in
      guard let context = environment.navigation else { return }
      MainActor.assumeIsolated {
        let builder = context.navigator.builder(for: data)
        guard context.depth <= builder.current?.depth ?? .max else { return }
        builder.value = Navigator.Builder(depth: context.depth) { ($0.base as? Value).map { AnyView(destination($0)) } }
      }
    }
  }

  /// Pushes a screen for as long as a binding is true.
  public func navigationDestination(isPresented: Binding<Bool>, @ViewBuilder destination: () -> some View) -> some View
  {
    modifier(Pusher(isPresented: isPresented, destination: AnyView(destination())))
  }

  /// Pushes a screen for as long as a binding has a value.
  public func navigationDestination<Item: Hashable>(
    item: Binding<Item?>, @ViewBuilder destination: @escaping (Item) -> some View
  ) -> some View {
    navigationDestination(isPresented: item.isPresent()) { item.wrappedValue.map(destination) }
  }
}

struct Pusher: ViewModifier {
  @Environment(\.navigation) private var context: NavigationContext?
  @State private var push = Navigator.Push()
  let isPresented: Binding<Bool>
  let destination: AnyView

  func body(content: Content) -> some View {
    let isShown = isPresented.wrappedValue
    // A screen that is being popped keeps the view that it had.
    if isShown { (push.view.value, push.didPop) = (destination, { [isPresented] in isPresented.wrappedValue = false }) }
    return content.onChange(of: isShown, initial: true) {
      guard let context else { return }
      if isShown { context.navigator.push(push, over: context.depth) } else { context.navigator.pop(push) }
    }
  }
}
