import BrioClock
import BrioGeometry
import BrioPicture
import BrioText
@_spi(Engine) import BrioViewCore
import BrioViewDrawing
@_spi(Engine) import BrioViewInput
import Foundation

/// Edits the text that it wraps: it draws the caret and the selection, and slides long text to keep the caret in view.
final class FieldElement: ControlElement, ConfigurableElement, GestureElement {
  struct Settings {
    let text: String
    let binding: Binding<String>
    var isSecure: Bool = false
    var isMultiline: Bool = false
    var onEditingChanged: (Bool) -> Void = { _ in }
    var onCommit: () -> Void = {}
  }

  /// It has no width, and keeps layout from dropping the spaces and line breaks before it.
  static let endMark: String = "\u{200B}"
  private static let caretWidth: Double = 2
  private static let blinkTime: Double = 0.5

  private var settings: Settings?
  private var submitActions: [() -> Void] = []
  private var alignment: Double = 0
  private var editor = LineEditor()
  /// How far a line that is too long has moved left, or several lines up.
  private var slide: Double = 0
  private var showsCaret: Bool = false
  private var blink: StageClock.Event?
  private var lastTap: Double = -.infinity
  private var capitalization: TextInputAutocapitalization = .never
  private var number: Int = 0
  private var tint = RGBA.black

  override var fieldState: FieldState? { state }
  private var state: FieldState { FieldState(number: number, text: editor.text, isSecure: settings?.isSecure == true) }

  private var isMultiline: Bool { settings?.isMultiline == true }

  func configure(_ settings: Settings, in environment: EnvironmentValues) {
    if self.settings == nil {
      graph.input.fieldCount += 1
      number = graph.input.fieldCount
    }
    self.settings = settings
    submitActions = environment.submitActions
    let side = environment.multilineTextAlignment
    alignment = side == .leading ? 0 : side == .center ? 0.5 : 1
    capitalization = settings.isSecure ? .never : environment.autocapitalization
    editor.keepsLineBreaks = settings.isMultiline
    editor.text = settings.text
    graph.input.fieldDidChange(state)
    adopt(environment, tint: &tint)
    setNeedsDisplay()
  }

  override func contentProposal(for proposal: ProposedViewSize) -> ProposedViewSize {
    isMultiline ? ProposedViewSize(width: proposal.width, height: nil) : .unspecified
  }

  override func measure(_ proposal: ProposedViewSize) -> CGSize {
    let size = content.size(for: contentProposal(for: proposal))
    return CGSize(
      width: proposal.width ?? size.width + Self.caretWidth,
      height: (isMultiline ? proposal.height : nil) ?? size.height)
  }

  override func draw(_ moment: inout Moment) -> Picture {
    let frame = presentedFrame(&moment)
    let stops = stops
    let caret = stops[editor.caret]
    let (room, length) =
      isMultiline ? (frame.height, content.frame.height) : (frame.width - Self.caretWidth, content.frame.width)
    let (near, far) = isMultiline ? (caret.top, caret.bottom) : (caret.x, caret.x)
    slide = isFocused ? max(min(max(slide, far - room), near, length - room), 0) : 0
    var lines = Picture()
    func bar(from left: Double, to right: Double, beside stop: CaretStop) -> CGRect {
      let (top, bottom) = isMultiline ? (stop.top, stop.bottom) : (0, frame.height)
      return CGRect(x: frame.minX + left, y: frame.minY + top, width: right - left, height: bottom - top)
    }
    if isFocused, !editor.selection.isEmpty {
      let selected = stops[editor.selection.lowerBound...editor.selection.upperBound]
      for (_, row) in Dictionary(grouping: selected, by: \.line).sorted(by: { $0.key < $1.key }) {
        let edges = row.map(\.x)
        let area = bar(from: edges.min() ?? 0, to: edges.max() ?? 0, beside: row[0])
        lines.append(Drawing(Outline(rect: Rect(area)), paint: .color(tint.faded(by: 0.25))))
      }
    }
    lines.append(contentsOf: content.picture(&moment))
    if showsCaret, editor.selection.isEmpty {
      let shape = Path(roundedRect: bar(from: caret.x, to: caret.x + Self.caretWidth, beside: caret), cornerRadius: 1)
      lines.append(Drawing(Outline(shape.bezier), paint: .color(tint)))
    }
    let moved = Picture(Layer(lines, transform: .translation(textOrigin.x, textOrigin.y)))
    guard length > room else { return moved }
    let window = isMultiline ? frame.insetBy(dx: -4, dy: 0) : frame.insetBy(dx: 0, dy: -frame.height)
    return Picture(Layer(moved, clip: Layer.Clip(Outline(rect: Rect(window)))))
  }

  private var textOrigin: CGPoint {
    let indent = max(frame.width - Self.caretWidth - content.frame.width, 0) * alignment
    return isMultiline ? CGPoint(x: indent, y: -slide) : CGPoint(x: indent - slide, y: 0)
  }

  private var stops: [CaretStop] {
    CaretStop.all(in: (content as? TextElement)?.shown?.fitted.block, of: editor.characters, wraps: isMultiline)
  }

  // MARK: Input

  override var subviews: [Element] { [] }
  override func covers(_ point: CGPoint, _ moment: inout Moment) -> Bool { presentedFrame(&moment).contains(point) }
  override var takesText: Bool { true }
  override var takesArrowKeys: Bool { true }

  var priority: GesturePriority { .normal }
  var mask: GestureMask { .all }
  var gesture: AnyGesture<Void>? { isEnabled ? SlideGesture().onChanged(select).onEnded(lift).map { _ in } : nil }

  override func focusDidChange() {
    editor.move(to: editor.characters.count)
    restartBlinking()
    settings?.onEditingChanged(isFocused)
  }

  override func insert(_ text: String) { edit { $0.insert(text) } }

  override func type(_ text: String) {
    insert(capitalization.applies(after: editor.characters[..<editor.selection.lowerBound]) ? text.uppercased() : text)
  }

  override func handle(_ stroke: Keystroke) -> Bool {
    let clipboard = graph.services.clipboard
    switch stroke.key {
    case .return where isMultiline:
      insert("\n")
    case .up where isMultiline, .down where isMultiline:
      let stops = stops
      let caret = stops[editor.caret]
      let place = stops.place(nearest: CGPoint(x: caret.x, y: stroke.key == .up ? caret.top - 2 : caret.bottom + 2))
      edit { $0.move(to: place, extending: stroke.hasShift) }
    case .return:
      // First, so that an action can hand the focus on, or back.
      graph.input.focus.move(to: nil)
      graph.settle()
      settings?.onCommit()
      for action in submitActions { action() }
    case .c, .x:
      guard settings?.isSecure == false else { break }
      if !editor.selection.isEmpty { clipboard.copy(editor.selectedText) }
      if stroke.key == .x { insert("") }
    case .v:
      if let text = clipboard.text { insert(text) }
    default:
      return edit { $0.press(stroke) }
    }
    return true
  }

  private func edit<Result>(_ change: (inout LineEditor) -> Result) -> Result {
    let before = editor.text
    let result = change(&editor)
    if let binding = settings?.binding, editor.text != before {
      binding.wrappedValue = editor.text
      // The binding may have changed or refused it.
      editor.text = binding.wrappedValue
    }
    restartBlinking()
    return result
  }

  private func select(_ drag: DragGesture.Value) {
    let stops = stops
    func place(_ point: CGPoint) -> Int {
      stops.place(nearest: CGPoint(x: point.x - textOrigin.x, y: point.y - textOrigin.y))
    }
    let (start, end) = (place(drag.startLocation), place(drag.location))
    graph.input.focus.move(to: self)
    edit {
      $0.move(to: start)
      $0.move(to: end, extending: true)
    }
  }

  private func lift(_ drag: DragGesture.Value) {
    select(drag)
    if editor.selection.isEmpty, graph.time - lastTap < SpatialTapGesture.longestPause { edit { $0.selectWord() } }
    lastTap = graph.time
  }

  private func restartBlinking(lit: Bool = true) {
    blink?.cancel()
    showsCaret = isFocused && lit
    setNeedsDisplay()
    guard isFocused else { return }
    blink = graph.clock.schedule(at: graph.time + Self.blinkTime) { [weak self] in self?.restartBlinking(lit: !lit) }
  }
}

/// The text of a field or an editor, without any prompt or border.
struct EditableText: View {
  let settings: FieldElement.Settings

  var body: some View {
    let shown = settings.text.map { settings.isSecure ? "•" : $0.isNewline && !settings.isMultiline ? " " : $0 }
    Text(verbatim: String(shown) + FieldElement.endMark).textCase(nil).contentTransition(.identity)
      .wrapped(in: FieldElement.self, settings)
  }
}
