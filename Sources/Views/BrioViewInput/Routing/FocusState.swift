@_spi(Engine) import BrioViewCore

/// Which control has the keyboard. Setting it moves the focus.
@propertyWrapper
public struct FocusState<Value: Hashable>: DynamicProperty {
  /// A way to read and change a focus state that lives somewhere else.
  @propertyWrapper
  public struct Binding {
    fileprivate let base: BrioViewCore.Binding<Value>

    /// The value.
    public var wrappedValue: Value {
      get { base.wrappedValue }
      nonmutating set { base.wrappedValue = newValue }
    }

    /// What `focused` takes.
    public var projectedValue: Binding { self }
  }

  @State private var value: Value

  /// For one control. It starts as false.
  public init() where Value == Bool { _value = State(initialValue: false) }
  /// For several controls, each with a value of its own. It starts as nil.
  public init<Wrapped>() where Value == Wrapped? { _value = State(initialValue: nil) }

  /// False or nil while none of the views that are bound to it has the focus.
  public var wrappedValue: Value {
    get { value }
    nonmutating set { value = newValue }
  }

  /// What `focused` takes.
  public var projectedValue: Binding { Binding(base: $value) }
}

extension View {
  /// Ties a state to whether a control in this view has the focus.
  public func focused(_ condition: FocusState<Bool>.Binding) -> some View {
    modifier(FocusTie(state: condition.base, on: true, off: false))
  }

  /// Ties one value of a state to whether a control in this view has the focus.
  public func focused<Value: Hashable>(_ binding: FocusState<Value?>.Binding, equals value: Value) -> some View {
    modifier(FocusTie(state: binding.base, on: value, off: nil))
  }

  /// Ties one value of a state to whether a control in this view has the focus.
  public func focused(_ binding: FocusState<Bool>.Binding, equals value: Bool) -> some View {
    modifier(FocusTie(state: binding.base, on: value, off: false))
  }
}

private struct FocusTie<Value: Equatable>: ViewModifier {
  @Binding var state: Value
  let on: Value
  let off: Value

  func body(content: Content) -> some View {
    let report: (Bool) -> Void = { hasFocus in
      if hasFocus || state == on { state = hasFocus ? on : off }
    }
    return content.wrapped(in: FocusWatcherElement.self, (state == on, report))
  }
}

final class FocusWatcherElement: WrapperElement, ConfigurableElement {
  private var isWanted: Bool = false
  private(set) var report: (Bool) -> Void = { _ in }

  func configure(_ settings: (isWanted: Bool, report: (Bool) -> Void), in _: EnvironmentValues) {
    report = settings.report
    guard settings.isWanted != isWanted else { return }
    isWanted = settings.isWanted
    graph.afterUpdate { [weak self] in self?.obey() }
  }

  private func obey() {
    let focus = graph.input.focus
    guard isWanted != (focus.control?.lineage.contains { $0 === self } == true) else { return }
    guard isWanted else { return focus.move(to: nil) }
    guard let control = outermost(ControlElement.self).first(where: \.isEnabled) else { return report(false) }
    focus.move(to: control)
  }
}
