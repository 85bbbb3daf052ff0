import BrioViewContainers
import BrioViewControls
@_spi(Engine) import BrioViewCore
import BrioViewDrawing
@_spi(Engine) import BrioViewInput
import Foundation

/// What is told as a text field is edited.
@MainActor @preconcurrency
public protocol UITextFieldDelegate: AnyObject {
  func textFieldDidBeginEditing(_ textField: UITextField)
  func textFieldDidEndEditing(_ textField: UITextField)
  func textFieldDidChangeSelection(_ textField: UITextField)
  func textFieldShouldReturn(_ textField: UITextField) -> Bool
  /// The range is all of the old text, and the string all of the new.
  func textField(_ textField: UITextField, shouldChangeCharactersIn range: NSRange, replacementString string: String)
    -> Bool
}

extension UITextFieldDelegate {
  public func textFieldDidBeginEditing(_ textField: UITextField) {}
  public func textFieldDidEndEditing(_ textField: UITextField) {}
  public func textFieldDidChangeSelection(_ textField: UITextField) {}
  public func textFieldShouldReturn(_ textField: UITextField) -> Bool { true }

  public func textField(
    _ textField: UITextField, shouldChangeCharactersIn range: NSRange, replacementString string: String
  ) -> Bool { true }
}

/// A line of text to edit.
open class UITextField: UIControl {
  public enum BorderStyle: Sendable {
    case none, roundedRect
  }

  public weak var delegate: (any UITextFieldDelegate)?
  public var text: String? = "" { didSet { changed() } }
  public var placeholder: String? { didSet { changed() } }
  public var font: UIFont? = .systemFont(ofSize: 17) { didSet { changed() } }
  public var textColor: UIColor? = .label { didSet { changed() } }
  public var textAlignment: NSTextAlignment = .natural { didSet { changed() } }
  public var borderStyle: BorderStyle = .none { didSet { changed() } }
  public var isSecureTextEntry: Bool = false { didSet { changed() } }
  public var autocapitalizationType: UITextAutocapitalizationType = .sentences { didSet { changed() } }
  /// It has no effect, since a stage has no keyboard on its screen.
  public var keyboardType: UIKeyboardType = .default

  open override var intrinsicContentSize: CGSize {
    CGSize(width: Self.noIntrinsicMetric, height: borderStyle == .none ? font?.lineHeight ?? 22 : 34)
  }

  override var takesKeyboard: Bool { true }

  override func editingDidChange() {
    changed()
    if isFirstResponder { delegate?.textFieldDidBeginEditing(self) } else { delegate?.textFieldDidEndEditing(self) }
  }

  @_spi(Engine) open override var content: AnyView? {
    let binding = Binding { [text] in
      text ?? ""
    } set: { [self] new in
      let whole = NSRange(location: 0, length: text?.utf16.count ?? 0)
      guard delegate?.textField(self, shouldChangeCharactersIn: whole, replacementString: new) != false else {
        return changed()
      }
      text = new
      sendActions(for: .editingChanged)
      delegate?.textFieldDidChangeSelection(self)
    }
    let field = Group {
      if isSecureTextEntry {
        SecureField(placeholder ?? "", text: binding)
      } else {
        TextField(placeholder ?? "", text: binding)
      }
    }
    .font(font?.font).foregroundColor(textColor?.color).multilineTextAlignment(textAlignment.ofLines)
    .autocapitalization(autocapitalizationType).onSubmit { [self] in _ = delegate?.textFieldShouldReturn(self) }
    .modifier(FirstResponder(responder: self, isWanted: isFirstResponder))
    return borderStyle == .none ? AnyView(field) : AnyView(field.textFieldStyle(.roundedBorder))
  }
}

/// What is told as a text view is edited.
@MainActor @preconcurrency
public protocol UITextViewDelegate: AnyObject {
  func textViewDidBeginEditing(_ textView: UITextView)
  func textViewDidEndEditing(_ textView: UITextView)
  func textViewDidChange(_ textView: UITextView)
}

extension UITextViewDelegate {
  public func textViewDidBeginEditing(_ textView: UITextView) {}
  public func textViewDidEndEditing(_ textView: UITextView) {}
  public func textViewDidChange(_ textView: UITextView) {}
}

/// Lines of text to read or to edit.
open class UITextView: UIView {
  public weak var delegate: (any UITextViewDelegate)?
  public var text: String! = "" { didSet { changed() } }
  public var font: UIFont? = .systemFont(ofSize: 12) { didSet { changed() } }
  public var textColor: UIColor? = .label { didSet { changed() } }
  public var textAlignment: NSTextAlignment = .natural { didSet { changed() } }
  public var isEditable: Bool = true { didSet { changed() } }
  public var isScrollEnabled: Bool = true { didSet { changed() } }

  open override class func appearance() -> UITextView { proxy(UITextView()) }

  /// As from iOS 16, a `TextEditor` does not follow it.
  override func publishAppearance() {}

  public var contentSize: CGSize { sizeThatFits(bounds.size) }

  open override func sizeThatFits(_ size: CGSize) -> CGSize {
    CurrentStage.size(of: lines, for: ProposedViewSize(width: size.width, height: nil))
  }

  override var takesKeyboard: Bool { isEditable }

  override func editingDidChange() {
    changed()
    if isFirstResponder { delegate?.textViewDidBeginEditing(self) } else { delegate?.textViewDidEndEditing(self) }
  }

  @_spi(Engine) open override var content: AnyView? {
    let binding = Binding { [text] in
      text ?? ""
    } set: { [self] new in
      text = new
      delegate?.textViewDidChange(self)
    }
    return AnyView(
      Group {
        if isEditable {
          TextEditor(text: binding).modifier(FirstResponder(responder: self, isWanted: isFirstResponder))
        } else {
          ScrollView { lines }
        }
      }
      .font(font?.font).foregroundColor(textColor?.color).multilineTextAlignment(textAlignment.ofLines).scrollDisabled(
        !isScrollEnabled))
  }

  private var lines: some View {
    Text(verbatim: text ?? "").font(font?.font).frame(maxWidth: .infinity, alignment: textAlignment.inFrame)
      .padding(.horizontal, 5).padding(.vertical, 8)
  }
}

/// Keeps a field's focus and its `isFirstResponder` in step.
private struct FirstResponder: ViewModifier {
  @FocusState private var isFocused: Bool
  let responder: UIResponder
  let isWanted: Bool

  func body(content: Content) -> some View {
    content.focused($isFocused).onChange(of: isWanted, initial: true) { isFocused = isWanted }
      .onChange(of: isFocused) { responder.isFirstResponder = isFocused }
  }
}
