/// One line of text, or a dim prompt while that is empty. It follows its binding; no input reaches a stage.
public struct TextField: View {
  @Binding private var text: String
  private let prompt: Text

  public init(_ titleKey: LocalizedStringKey, text: Binding<String>, prompt: Text? = nil) {
    _text = text
    self.prompt = prompt ?? Text(titleKey)
  }

  @_disfavoredOverload
  public init(_ title: some StringProtocol, text: Binding<String>, prompt: Text? = nil) {
    self.init("", text: text, prompt: prompt ?? Text(title))
  }

  @_disfavoredOverload
  public init(
    _ titleKey: LocalizedStringKey, text: Binding<String>, onEditingChanged: @escaping (Bool) -> Void = { _ in },
    onCommit: @escaping () -> Void = {}
  ) {
    self.init(titleKey, text: text, prompt: nil)
  }

  public var body: some View {
    ZStack(alignment: .leading) {
      prompt.foregroundStyle(Color.labels[2]).opacity(text.isEmpty ? 1 : 0)
      Text(verbatim: text)
    }
    .lineLimit(1).frame(maxWidth: .infinity, alignment: .leading).awaitingInput()
  }
}

/// Which field has the keyboard. No input reaches a stage, so it holds only what the scene sets.
@propertyWrapper
public struct FocusState<Value: Hashable>: DynamicProperty {
  public typealias Binding = Brio.Binding<Value>

  @State private var value: Value

  public init() where Value == Bool { _value = State(initialValue: false) }
  public init<Wrapped>() where Value == Wrapped? { _value = State(initialValue: nil) }

  public var wrappedValue: Value {
    get { value }
    nonmutating set { value = newValue }
  }

  public var projectedValue: Binding { $value }
}

extension View {
  public func focused(_ condition: Binding<Bool>) -> some View { awaitingInput() }
  public func focused<Value: Hashable>(_ binding: Binding<Value>, equals value: Value) -> some View { awaitingInput() }
  public func onSubmit(_ action: @escaping () -> Void) -> some View { awaitingInput() }
}
