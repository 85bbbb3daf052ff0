import Foundation

/// Edits the text that it wraps: it draws the caret and the selection, and slides a long line to keep the caret in
/// view.
final class FieldElement: ControlElement, ConfigurableElement, GestureElement {
  struct Settings {
    let text: String
    let binding: Binding<String>
    let isSecure: Bool
    let onEditingChanged: (Bool) -> Void
    let onCommit: () -> Void
  }

  private static let caretWidth: Double = 2
  private static let blinkTime: Double = 0.5

  private var settings: Settings?
  private var submitActions: [() -> Void] = []
  private var alignment: Double = 0
  private var editor: LineEditor = LineEditor()
  /// How far a line that is too long has moved left.
  private var slide: Double = 0
  private var showsCaret: Bool = false
  private var blink: StageClock.Event?
  private var lastTap: Double = -.infinity

  /// The mark at the end has no width, and keeps layout from dropping the spaces before it.
  static func shown(_ text: String) -> String { String(text.map { $0.isNewline ? " " : $0 }) + "\u{200B}" }

  func configure(_ settings: Settings, in environment: EnvironmentValues) {
    self.settings = settings
    submitActions = environment.submitActions
    let side: TextAlignment = environment.multilineTextAlignment
    alignment = side == .leading ? 0 : side == .center ? 0.5 : 1
    editor.text = settings.text
    adopt(environment)
    setNeedsDisplay()
  }

  override func contentProposal(for proposal: ProposedViewSize) -> ProposedViewSize { .unspecified }

  override func measure(_ proposal: ProposedViewSize) -> CGSize {
    let size: CGSize = content.size(for: .unspecified)
    return CGSize(width: proposal.width ?? size.width + Self.caretWidth, height: size.height)
  }

  override func draw(_ moment: inout Moment) -> Picture {
    let frame: Rect = Rect(presentedFrame(&moment))
    let stops: [Double] = stops
    let caret: Double = stops[editor.caret]
    let room: Double = frame.width - Self.caretWidth
    slide = isFocused ? min(max(slide, caret - room), caret, max(content.frame.width - room, 0)) : 0
    var line: Picture = Picture()
    func bar(from left: Double, to right: Double) -> CGRect {
      CGRect(x: frame.minX + left, y: frame.minY, width: right - left, height: frame.height)
    }
    if isFocused, !editor.selection.isEmpty {
      let edges: ArraySlice<Double> = stops[editor.selection.lowerBound...editor.selection.upperBound]
      let area: CGRect = bar(from: edges.min() ?? 0, to: edges.max() ?? 0)
      line.append(Drawing(Outline(rect: Rect(area)), paint: .color(tint.faded(by: 0.25))))
    }
    line.append(contentsOf: content.picture(&moment))
    if showsCaret, editor.selection.isEmpty {
      let shape: Path = Path(roundedRect: bar(from: caret, to: caret + Self.caretWidth), cornerRadius: 1)
      line.append(Drawing(Outline(shape.bezier), paint: .color(tint)))
    }
    let moved: Picture = Picture(Layer(line, transform: .translation(lineStart, 0)))
    guard content.frame.width > room else { return moved }
    let window: Rect = Rect(x: frame.minX, y: frame.minY - frame.height, width: frame.width, height: 3 * frame.height)
    return Picture(Layer(moved, clip: Layer.Clip(Outline(rect: window))))
  }

  private var lineStart: Double { max(frame.width - Self.caretWidth - content.frame.width, 0) * alignment - slide }

  private var stops: [Double] {
    (content as? TextElement)?.caretStops(count: editor.characters.count)
      ?? Array(repeating: 0, count: editor.characters.count + 1)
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

  override func handle(_ stroke: Keystroke) -> Bool {
    let clipboard: Clipboard? = graph.clock[Clipboard.self]
    switch stroke.key {
    case .return:
      // First, so that an action can hand the focus on, or back.
      graph.input.focus.move(to: nil)
      graph.settle()
      settings?.onCommit()
      for action in submitActions { action() }
    case .c, .x:
      guard settings?.isSecure == false else { break }
      if !editor.selection.isEmpty { clipboard?.copy(editor.selectedText) }
      if stroke.key == .x { insert("") }
    case .v:
      if let text = clipboard?.text { insert(text) }
    default:
      return edit { $0.press(stroke) }
    }
    return true
  }

  private func edit<Result>(_ change: (inout LineEditor) -> Result) -> Result {
    let before: String = editor.text
    let result: Result = change(&editor)
    if let binding = settings?.binding, editor.text != before {
      binding.wrappedValue = editor.text
      // The binding may have changed or refused it.
      editor.text = binding.wrappedValue
    }
    restartBlinking()
    return result
  }

  private func select(_ drag: DragGesture.Value) {
    let stops: [Double] = stops
    func place(_ point: CGPoint) -> Int {
      stops.indices.min { abs(stops[$0] + lineStart - point.x) < abs(stops[$1] + lineStart - point.x) } ?? 0
    }
    let (start, end): (Int, Int) = (place(drag.startLocation), place(drag.location))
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

extension TextElement {
  /// Where a caret stands before each of the first characters, and after the last of them. A ligature is shared evenly.
  fileprivate func caretStops(count: Int) -> [Double] {
    var stops: [Double] = Array(repeating: 0, count: count + 1)
    guard let line = shown?.fitted.block.lines.first else { return stops }
    let clusters: [Cluster] = line.clusters.filter { $0.characterIndex < count }
      .sorted { $0.characterIndex < $1.characterIndex }
    for (cluster, end) in zip(clusters, clusters.dropFirst().map(\.characterIndex) + [count]) {
      for index in cluster.characterIndex...end {
        let share: Double = Double(index - cluster.characterIndex) / Double(max(end - cluster.characterIndex, 1))
        stops[index] = line.origin.x + cluster.x + cluster.advance * (cluster.isRightToLeft ? 1 - share : share)
      }
    }
    return stops
  }
}
