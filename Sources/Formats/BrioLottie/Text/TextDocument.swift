import BrioPicture

/// A string and its style. It changes in steps, from one keyframe to the next.
struct TextDocument: Tweenable {
  enum Capitals: Sendable {
    case asTyped, all, small
  }

  struct Justification: Equatable, Sendable {
    /// Where a line lies that does not fill its box: 0 on the left and 1 on the right.
    var alignment: Double
    /// Whether spaces widen to fill the box, in the lines that wrap and in those that end a paragraph.
    var fillsWrappedLines: Bool = false
    var fillsLastLines: Bool = false
  }

  var text: String
  /// The name of one of the file's fonts.
  var font: String
  var size: Double
  var lineHeight: Double
  /// In thousandths of the size.
  var tracking: Double
  /// Positive raises the text.
  var baselineShift: Double
  var capitals: Capitals
  var justification: Justification
  /// Lines wrap within it. Without one, the first baseline passes through the layer's origin.
  var box: Rect?
  var fill: RGBA?
  var stroke: RGBA?
  var strokeWidth: Double
  var strokeIsInFront: Bool

  func tweened(to end: TextDocument, at fraction: Double, by tween: Never) -> TextDocument {}

  /// Exporters write a forced line break as the control character "end of text".
  var paragraphs: [Substring] { text.split(omittingEmptySubsequences: false) { $0.isNewline || $0 == "\u{3}" } }
}

/// What a text layer shows.
struct TextModel: Sendable {
  /// What scaling and turning act around: the middle of each of these, on its baseline.
  enum Grouping: Sendable {
    case character, word, line, all
  }

  var document: Property<TextDocument>
  var fonts: Fonts
  var animators: [TextAnimator]
  var grouping: Grouping
  /// Moves that point, in percent of half the group's width and of the size.
  var groupAlignment: Property<Vector>
  var path: TextPath?
  var cost: Cost
}
