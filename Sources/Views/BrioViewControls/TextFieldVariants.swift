@_spi(Engine) import BrioViewCore
import BrioViewDrawing
import Foundation

/// With the vertical axis, a field wraps its text and grows up to its line limit, and Return starts a new line.
extension TextField {
  /// A field that grows along an axis.
  public init(_ titleKey: LocalizedStringKey, text: Binding<String>, prompt: Text? = nil, axis: Axis) {
    self.init(titleKey, text: text, prompt: prompt)
    self.axis = axis
  }

  /// Takes a title that is not a literal, and so is not read as Markdown.
  @_disfavoredOverload
  public init(_ title: some StringProtocol, text: Binding<String>, prompt: Text? = nil, axis: Axis) {
    self.init("", text: text, prompt: prompt ?? Text(title), axis: axis)
  }

  /// The prompt, or else the text in the label, shows while the field is empty.
  public init(text: Binding<String>, prompt: Text? = nil, axis: Axis = .horizontal, @ViewBuilder label: () -> some View)
  {
    self.init("", text: text, prompt: prompt ?? Self.title(of: label()), axis: axis)
  }

  static func title(of label: any View) -> Text? {
    label as? Text ?? (label as? any WrappingView).flatMap { title(of: $0.content) }
  }
}

/// A field for a value sets it whenever what has been typed can be read, and shows it in its format once the focus has
/// gone.
extension TextField {
  /// Edits a value in a format, such as `.number`.
  public init<Format: ParseableFormatStyle>(
    _ titleKey: LocalizedStringKey, value: Binding<Format.FormatInput>, format: Format, prompt: Text? = nil
  ) where Format.FormatOutput == String {
    self.init(titleKey, value: value.asOptional, format: format, prompt: prompt)
  }

  /// Edits a value that is nil while the field is empty, or cannot be read.
  public init<Format: ParseableFormatStyle>(
    _ titleKey: LocalizedStringKey, value: Binding<Format.FormatInput?>, format: Format, prompt: Text? = nil
  ) where Format.FormatOutput == String {
    self.init(titleKey, text: .constant(""), prompt: prompt)
    formatted = { locale in
      let format = format.locale(.autoupdatingCurrent) == format ? format.locale(locale) : format
      return Binding(
        get: { value.wrappedValue.map(format.format) ?? "" },
        set: { value.wrappedValue = try? format.parseStrategy.parse($0) })
    }
  }

  /// Takes a title that is not a literal, and so is not read as Markdown.
  @_disfavoredOverload
  public init<Format: ParseableFormatStyle>(
    _ title: some StringProtocol, value: Binding<Format.FormatInput>, format: Format, prompt: Text? = nil
  ) where Format.FormatOutput == String {
    self.init("", value: value, format: format, prompt: prompt ?? Text(title))
  }

  /// Edits a number or a date with a `NumberFormatter` or a `DateFormatter`.
  public init<Value>(_ titleKey: LocalizedStringKey, value: Binding<Value>, formatter: Formatter, prompt: Text? = nil) {
    let text = Binding(
      get: { formatter.string(for: value.wrappedValue) ?? "" },
      set: { typed in
        let read: Any? =
          (formatter as? NumberFormatter)?.number(from: typed) ?? (formatter as? DateFormatter)?.date(from: typed)
        if let new = read.flatMap({ $0 as? Value }) { value.wrappedValue = new }
      })
    self.init(titleKey, text: text, prompt: prompt)
    formatted = { _ in text }
  }

  /// Takes a title that is not a literal, and so is not read as Markdown.
  @_disfavoredOverload
  public init<Value>(_ title: some StringProtocol, value: Binding<Value>, formatter: Formatter, prompt: Text? = nil) {
    self.init("", value: value, formatter: formatter, prompt: prompt ?? Text(title))
  }
}

extension Binding {
  /// Setting it to nil changes nothing.
  @MainActor fileprivate var asOptional: Binding<Value?> {
    Binding<Value?>(get: { wrappedValue }, set: { if let new = $0 { wrappedValue = new } })
  }
}
