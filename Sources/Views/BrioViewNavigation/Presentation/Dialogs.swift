import BrioViewContainers
import BrioViewControls
@_spi(Engine) import BrioViewCore
import BrioViewDrawing
@_spi(Engine) import BrioViewInput
import BrioViewLists
import Foundation

extension View {
  /// Shows an alert for as long as a binding is true. Any of its buttons closes it.
  public func alert(
    _ title: LocalizedStringKey, isPresented: Binding<Bool>, @ViewBuilder actions: () -> some View,
    @ViewBuilder message: () -> some View = { EmptyView() }
  ) -> some View {
    dialog(.alert, isPresented, Dialog(title: Text(title), message: AnyView(message()), actions: AnyView(actions())))
  }

  /// Shows an alert about a value for as long as a binding is true.
  public func alert<Value>(
    _ title: LocalizedStringKey, isPresented: Binding<Bool>, presenting data: Value?,
    @ViewBuilder actions: (Value) -> some View,
    @ViewBuilder message: (Value) -> some View
  ) -> some View {
    alert(title, isPresented: isPresented) {
      data.map(actions)
    } message: {
      data.map(message)
    }
  }

  /// Shows an alert about a value for as long as a binding is true.
  public func alert<Value>(
    _ title: LocalizedStringKey, isPresented: Binding<Bool>, presenting data: Value?,
    @ViewBuilder actions: (Value) -> some View
  ) -> some View {
    alert(title, isPresented: isPresented) { data.map(actions) }
  }

  /// Shows choices at the bottom of the stage for as long as a binding is true.
  public func confirmationDialog(
    _ title: LocalizedStringKey, isPresented: Binding<Bool>, titleVisibility: Visibility = .automatic,
    @ViewBuilder actions: () -> some View,
    @ViewBuilder message: () -> some View = { EmptyView() }
  ) -> some View {
    let text = message()
    let dialog = Dialog(
      title: titleVisibility == .visible ? Text(title) : nil, message: text is EmptyView ? nil : AnyView(text),
      actions: AnyView(actions()))
    return self.dialog(.choices, isPresented, dialog)
  }

  /// Shows choices about a value for as long as a binding is true.
  public func confirmationDialog<Value>(
    _ title: LocalizedStringKey, isPresented: Binding<Bool>, titleVisibility: Visibility = .automatic,
    presenting data: Value?,
    @ViewBuilder actions: (Value) -> some View, @ViewBuilder message: (Value) -> some View
  ) -> some View {
    confirmationDialog(title, isPresented: isPresented, titleVisibility: titleVisibility) {
      data.map(actions)
    } message: {
      data.map(message)
    }
  }

  /// Shows choices about a value for as long as a binding is true.
  public func confirmationDialog<Value>(
    _ title: LocalizedStringKey, isPresented: Binding<Bool>, titleVisibility: Visibility = .automatic,
    presenting data: Value?,
    @ViewBuilder actions: (Value) -> some View
  ) -> some View {
    confirmationDialog(title, isPresented: isPresented, titleVisibility: titleVisibility) { data.map(actions) }
  }

  /// Shows an alert for as long as a binding is true. Any of its buttons closes it.
  @_disfavoredOverload
  public func alert(
    _ title: some StringProtocol, isPresented: Binding<Bool>, @ViewBuilder actions: () -> some View,
    @ViewBuilder message: () -> some View = { EmptyView() }
  ) -> some View {
    dialog(.alert, isPresented, Dialog(title: Text(title), message: AnyView(message()), actions: AnyView(actions())))
  }

  /// Shows an alert about a value for as long as a binding is true.
  @_disfavoredOverload
  public func alert<Value>(
    _ title: some StringProtocol, isPresented: Binding<Bool>, presenting data: Value?,
    @ViewBuilder actions: (Value) -> some View,
    @ViewBuilder message: (Value) -> some View
  ) -> some View {
    alert(title, isPresented: isPresented) {
      data.map(actions)
    } message: {
      data.map(message)
    }
  }

  /// Shows an alert about a value for as long as a binding is true.
  @_disfavoredOverload
  public func alert<Value>(
    _ title: some StringProtocol, isPresented: Binding<Bool>, presenting data: Value?,
    @ViewBuilder actions: (Value) -> some View
  ) -> some View {
    alert(title, isPresented: isPresented) { data.map(actions) }
  }

  /// Shows choices at the bottom of the stage for as long as a binding is true.
  @_disfavoredOverload
  public func confirmationDialog(
    _ title: some StringProtocol, isPresented: Binding<Bool>, titleVisibility: Visibility = .automatic,
    @ViewBuilder actions: () -> some View,
    @ViewBuilder message: () -> some View = { EmptyView() }
  ) -> some View {
    let text = message()
    let dialog = Dialog(
      title: titleVisibility == .visible ? Text(title) : nil, message: text is EmptyView ? nil : AnyView(text),
      actions: AnyView(actions()))
    return self.dialog(.choices, isPresented, dialog)
  }

  /// Shows choices about a value for as long as a binding is true.
  @_disfavoredOverload
  public func confirmationDialog<Value>(
    _ title: some StringProtocol, isPresented: Binding<Bool>, titleVisibility: Visibility = .automatic,
    presenting data: Value?,
    @ViewBuilder actions: (Value) -> some View, @ViewBuilder message: (Value) -> some View
  ) -> some View {
    confirmationDialog(title, isPresented: isPresented, titleVisibility: titleVisibility) {
      data.map(actions)
    } message: {
      data.map(message)
    }
  }

  /// Shows choices about a value for as long as a binding is true.
  @_disfavoredOverload
  public func confirmationDialog<Value>(
    _ title: some StringProtocol, isPresented: Binding<Bool>, titleVisibility: Visibility = .automatic,
    presenting data: Value?,
    @ViewBuilder actions: (Value) -> some View
  ) -> some View {
    confirmationDialog(title, isPresented: isPresented, titleVisibility: titleVisibility) { data.map(actions) }
  }

  /// Shows an alert for as long as a binding is true. Any of its buttons closes it.
  public func alert(
    _ title: Text, isPresented: Binding<Bool>, @ViewBuilder actions: () -> some View,
    @ViewBuilder message: () -> some View = { EmptyView() }
  ) -> some View {
    dialog(.alert, isPresented, Dialog(title: title, message: AnyView(message()), actions: AnyView(actions())))
  }

  /// Shows an alert about a value for as long as a binding is true.
  public func alert<Value>(
    _ title: Text, isPresented: Binding<Bool>, presenting data: Value?, @ViewBuilder actions: (Value) -> some View,
    @ViewBuilder message: (Value) -> some View
  ) -> some View {
    alert(title, isPresented: isPresented) {
      data.map(actions)
    } message: {
      data.map(message)
    }
  }

  /// Shows an alert about a value for as long as a binding is true.
  public func alert<Value>(
    _ title: Text, isPresented: Binding<Bool>, presenting data: Value?, @ViewBuilder actions: (Value) -> some View
  ) -> some View {
    alert(title, isPresented: isPresented) { data.map(actions) }
  }

  /// Shows choices at the bottom of the stage for as long as a binding is true.
  public func confirmationDialog(
    _ title: Text, isPresented: Binding<Bool>, titleVisibility: Visibility = .automatic,
    @ViewBuilder actions: () -> some View,
    @ViewBuilder message: () -> some View = { EmptyView() }
  ) -> some View {
    let text = message()
    let dialog = Dialog(
      title: titleVisibility == .visible ? title : nil, message: text is EmptyView ? nil : AnyView(text),
      actions: AnyView(actions()))
    return self.dialog(.choices, isPresented, dialog)
  }

  /// Shows choices about a value for as long as a binding is true.
  public func confirmationDialog<Value>(
    _ title: Text, isPresented: Binding<Bool>, titleVisibility: Visibility = .automatic, presenting data: Value?,
    @ViewBuilder actions: (Value) -> some View, @ViewBuilder message: (Value) -> some View
  ) -> some View {
    confirmationDialog(title, isPresented: isPresented, titleVisibility: titleVisibility) {
      data.map(actions)
    } message: {
      data.map(message)
    }
  }

  /// Shows choices about a value for as long as a binding is true.
  public func confirmationDialog<Value>(
    _ title: Text, isPresented: Binding<Bool>, titleVisibility: Visibility = .automatic, presenting data: Value?,
    @ViewBuilder actions: (Value) -> some View
  ) -> some View {
    confirmationDialog(title, isPresented: isPresented, titleVisibility: titleVisibility) { data.map(actions) }
  }

  /// Shows an alert about an error for as long as a binding is true.
  public func alert(isPresented: Binding<Bool>, error: (some LocalizedError)?, @ViewBuilder actions: () -> some View)
    -> some View
  {
    alert(error?.errorDescription ?? "", isPresented: isPresented, actions: actions)
  }

  /// The older way to show an alert.
  public func alert(isPresented: Binding<Bool>, content: () -> Alert) -> some View {
    dialog(.alert, isPresented, isPresented.wrappedValue ? content().dialog : nil)
  }

  /// The older way to show an alert, for as long as a binding has a value.
  public func alert<Item: Identifiable>(item: Binding<Item?>, content: (Item) -> Alert) -> some View {
    dialog(.alert, item.isPresent(), item.wrappedValue.map { content($0).dialog })
  }

  /// The older way to show choices.
  public func actionSheet(isPresented: Binding<Bool>, content: () -> ActionSheet) -> some View {
    dialog(.choices, isPresented, isPresented.wrappedValue ? content().dialog : nil)
  }

  /// The older way to show choices, for as long as a binding has a value.
  public func actionSheet<Item: Identifiable>(item: Binding<Item?>, content: (Item) -> ActionSheet) -> some View {
    dialog(.choices, item.isPresent(), item.wrappedValue.map { content($0).dialog })
  }

  private func dialog(_ kind: DialogHost.Kind, _ isPresented: Binding<Bool>, _ dialog: Dialog?) -> some View {
    modifier(DialogPresenter(kind: kind, isPresented: isPresented, dialog: dialog))
  }
}

/// The older description of an alert.
@MainActor @preconcurrency
public struct Alert {
  /// One of its buttons.
  @MainActor @preconcurrency
  public struct Button {
    fileprivate let label: Text
    fileprivate let role: ButtonRole?
    fileprivate let action: (() -> Void)?

    /// An ordinary button.
    public static func `default`(_ label: Text, action: (() -> Void)? = {}) -> Button {
      Button(label: label, role: nil, action: action)
    }
    /// A bold button.
    public static func cancel(_ label: Text, action: (() -> Void)? = {}) -> Button {
      Button(label: label, role: .cancel, action: action)
    }
    /// A bold button that says Cancel.
    public static func cancel(_ action: (() -> Void)? = {}) -> Button { cancel(Text("Cancel"), action: action) }
    /// A red button.
    public static func destructive(_ label: Text, action: (() -> Void)? = {}) -> Button {
      Button(label: label, role: .destructive, action: action)
    }
  }

  fileprivate let dialog: Dialog

  /// With one button, which by default says OK.
  public init(title: Text, message: Text? = nil, dismissButton: Button? = nil) {
    dialog = Dialog(title: title, message: message, buttons: dismissButton.map { [$0] } ?? [])
  }

  /// With two buttons.
  public init(title: Text, message: Text? = nil, primaryButton: Button, secondaryButton: Button) {
    dialog = Dialog(title: title, message: message, buttons: [primaryButton, secondaryButton])
  }
}

/// The older description of a confirmation dialog.
@MainActor @preconcurrency
public struct ActionSheet {
  /// One of its buttons.
  public typealias Button = Alert.Button

  fileprivate let dialog: Dialog

  /// With a title over its buttons.
  public init(title: Text, message: Text? = nil, buttons: [Button] = [.cancel()]) {
    dialog = Dialog(title: title, message: message, buttons: buttons)
  }
}

extension Dialog {
  @MainActor fileprivate init(title: Text, message: Text?, buttons: [Alert.Button]) {
    let actions = ForEach(buttons.indices, id: \.self) { index in
      Button(role: buttons[index].role) {
        buttons[index].action?()
      } label: {
        buttons[index].label
      }
    }
    self.init(title: title, message: message.map { AnyView($0) }, actions: AnyView(actions), mayGainCancel: false)
  }
}

private struct DialogPresenter: ViewModifier {
  @State private var dismisser = Dismisser()
  let kind: DialogHost.Kind
  let isPresented: Binding<Bool>
  let dialog: Dialog?

  func body(content: Content) -> some View {
    let isShown = isPresented.wrappedValue
    let dismisser = dismisser.doing { [isPresented] in isPresented.wrappedValue = false }
    return content.windowLayer(isShown: isShown) { _, isShown in
      DialogHost(kind: kind, dialog: isShown ? dialog : nil, dismisser: dismisser).presented(dismissedBy: dismisser)
    }
  }
}
