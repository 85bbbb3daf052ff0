import BrioText
import Foundation

/// A text with its nesting flattened and its styles looked up: a span to shape and a look to paint for each run.
@MainActor
struct StyledText {
  private(set) var spans: [TextSpan] = []
  private(set) var looks: [RunLook] = []
  private(set) var styles: [ResolvedStyle] = []
  /// The seconds until a running time next changes.
  private(set) var lifetime: Double?

  init(_ text: Text, in environment: EnvironmentValues, graph: ViewGraph) {
    add(text, outer: environment.textStyling, attributes: [], in: environment, graph: graph)
    // Empty text still has the height of a line.
    if spans.isEmpty {
      add(
        Text(verbatim: "").styled(text.styling), outer: environment.textStyling, attributes: [], in: environment,
        graph: graph)
    }
  }

  private mutating func add(
    _ text: Text, outer: TextStyling, attributes outerAttributes: [TextAttributeValue],
    in environment: EnvironmentValues, graph: ViewGraph
  ) {
    let styling: TextStyling = text.styling.inheriting(outer)
    let attributes: [TextAttributeValue] = text.attributes + outerAttributes
    var string: String = ""
    var image: LoadedImage?
    switch text.content {
    case .sequence(let parts):
      for part in parts { add(part, outer: styling, attributes: attributes, in: environment, graph: graph) }
      return
    case .string(let content):
      string = content
    case .time(let time):
      let resolved: (string: String, lifetime: Double?) = time.resolve(at: graph.clock.date, in: environment.timeZone)
      string = resolved.string
      if let own = resolved.lifetime { lifetime = min(own, lifetime ?? own) }
    case .image(let content):
      image = LoadedImage(content, font: styling.resolvedFont, in: environment, graph: graph)
    }
    let paragraph: ParagraphStyling = environment.paragraph
    if let textCase = paragraph.textCase { string = textCase == .uppercase ? string.uppercased() : string.lowercased() }
    var span: TextSpan = styling.span(string, settings: graph.settings.fonts)
    span.attachment = image.map {
      TextSpan.Attachment(width: $0.size.width, ascent: $0.baseline, descent: $0.size.height - $0.baseline)
    }
    func line(_ style: Text.LineStyle??) -> RunLook.Line? {
      (style ?? nil).map { RunLook.Line(dashes: $0.pattern.dashes, color: $0.color?.rgba(in: environment)) }
    }
    let look: RunLook = RunLook(
      size: span.size, baselineOffset: span.baselineOffset, underline: line(styling.underline),
      strikethrough: line(styling.strikethrough), background: styling.background?.rgba(in: environment), image: image,
      isRedacted: paragraph.redaction.contains(.placeholder), hasOwnStyle: styling.foreground != nil,
      attributes: attributes)
    let style: ResolvedStyle = (styling.foreground?.style.resolved(in: environment) ?? environment.foreground(level: 0))
      .forInk
    if let last = spans.last, image == nil, look == looks.last, style == styles.last, last.continues(as: span) {
      spans[spans.count - 1].text += string
      return
    }
    spans.append(span)
    looks.append(look)
    styles.append(style)
  }
}

extension TextSpan {
  fileprivate func continues(as next: TextSpan) -> Bool {
    var same: TextSpan = next
    same.text = text
    return same == self
  }
}

extension ResolvedStyle {
  /// Strokes as thin as those of text show no blur, so a material gives them only its veil.
  var forInk: ResolvedStyle {
    if case .material(let veil, let opacity) = self { .color(veil.faded(by: opacity)) } else { self }
  }
}
