import BrioText
@_spi(Engine) import BrioViewCore
import Foundation

/// A text with its nesting flattened and its styles looked up: a span to shape and a look to paint for each run.
@MainActor
package struct StyledText {
  package private(set) var spans: [TextSpan] = []
  package private(set) var looks: [RunLook] = []
  package private(set) var styles: [ResolvedStyle] = []
  /// The seconds until a running time next changes.
  private(set) var lifetime: Double?

  package init(_ text: Text, in environment: EnvironmentValues, graph: ViewGraph) {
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
    let styling = text.styling.inheriting(outer)
    let attributes = text.attributes + outerAttributes
    var string = ""
    var image: LoadedImage?
    switch text.content {
    case .sequence(let parts):
      for part in parts { add(part, outer: styling, attributes: attributes, in: environment, graph: graph) }
      return
    case .localized(let key, let table):
      let translated = key.text(table: table, locale: environment.locale, in: graph.services.surroundings)
      add(translated, outer: styling, attributes: attributes, in: environment, graph: graph)
      return
    case .formatted(let value):
      string = value.string(environment.locale)
    case .string(let content):
      string = content
    case .time(let time):
      let resolved = time.resolve(at: graph.clock.date, in: environment.timeZone, locale: environment.locale)
      string = resolved.string
      if let own = resolved.lifetime { lifetime = min(own, lifetime ?? own) }
    case .image(let content):
      image = LoadedImage(content, font: styling.resolvedFont, in: environment, graph: graph)
    }
    let paragraph = environment.paragraph
    if let textCase = paragraph.textCase { string = textCase == .uppercase ? string.uppercased() : string.lowercased() }
    var span: TextSpan = styling.span(string, settings: graph.resources.fonts)
    span.attachment = image.map {
      TextSpan.Attachment(width: $0.size.width, ascent: $0.baseline, descent: $0.size.height - $0.baseline)
    }
    func line(_ style: Text.LineStyle??) -> RunLook.Line? {
      (style ?? nil).map { RunLook.Line(dashes: $0.pattern.dashes, color: $0.color?.rgba(in: environment)) }
    }
    let look = RunLook(
      size: span.size, baselineOffset: span.baselineOffset, underline: line(styling.underline),
      strikethrough: line(styling.strikethrough), background: styling.background?.rgba(in: environment), image: image,
      isRedacted: paragraph.redaction.contains(.placeholder), hasOwnStyle: styling.foreground != nil,
      attributes: attributes)
    let style = (styling.foreground?.style.resolved(in: environment) ?? environment.foreground(level: 0))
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
    var same = next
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
