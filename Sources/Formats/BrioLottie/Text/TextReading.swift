import BrioFiles
import BrioPicture

extension ReadingContext {
  /// What shaping a character counts for, and the vertices of a glyph from a font file.
  private static let characterWork: Double = 64
  /// By their numbers in the file.
  private static let justifications: [TextDocument.Justification] =
    [0, 1, 0.5].map { .init(alignment: $0) } + [0, 1, 0.5].map { .init(alignment: $0, fillsWrappedLines: true) }
    + [.init(alignment: 0, fillsWrappedLines: true, fillsLastLines: true)]

  @inline(never)
  func text(_ layer: JSONObject, fonts: Fonts) throws -> LayerModel.Content {
    let data = try layer.required("t").object()
    let source = try data.required("d")
    // The oldest exporters write a document with no keyframes around it.
    let document =
      try source.object()["t"] == nil ? textDocument(source) : .constant(textDocumentValue(source.object()))
    let animators = try data.objects("a").compactMap(animator)
    let path = try data.options("p").flatMap { try textPath($0, in: layer) }
    var cost = Cost(depth: Cost.level)
    for value in document.keyValues {
      let font = fonts[value.font]
      let leastWork = Double(value.text.unicodeScalars.count) * Self.characterWork / 8
      // Checked first, since the list of characters takes many times the text's size.
      try Cost(work: leastWork).check(against: limits, at: source)
      let work = font.characters(of: value.text).reduce(Cost.item + (path?.spline.mostVertices ?? 0)) {
        work, character in
        let vertices = font.glyphs[character].map { Double($0.outline.path.verbs.count) } ?? Self.characterWork
        return work + 2 * (Cost.item + vertices) + Double(animators.count)
      }
      cost.work = max(cost.work, work + Double(animators.count))
      try cost.check(against: limits, at: source)
      guard !font.covers(value) else { continue }
      shapingWork += leastWork
      try Cost(work: shapingWork).check(against: limits, at: source)
      for message in TextLayout(value, fonts: fonts).warnings { warn(message, at: source) }
    }
    let options = try data.options("m")
    let text = try TextModel(
      document: document, fonts: fonts, animators: animators,
      grouping: choice(
        options?["g"], of: [.character, .word, .line, .all], named: "Anchor grouping", else: .character),
      groupAlignment: vector(options?["a"]), path: path, cost: cost)
    return .text(text)
  }

  private func textDocument(_ json: JSONValue) throws -> Property<TextDocument> {
    let object = try json.object()
    var keys: [Property<TextDocument>.Keyframe] = []
    for key in try object.objects("k") {
      let time = try max(key["t"]?.quantity() ?? 0, keys.last?.time ?? -.infinity)
      keys.append(.init(time: time, value: try textDocumentValue(key.required("s").object())))
    }
    guard let first = keys.first?.value else { throw json.error("The text has no keyframes.") }
    return try driven(keys.allSatisfy { $0.value == first } ? .constant(first) : .animated(keys), by: object)
  }

  func textDocumentValue(_ object: JSONObject) throws -> TextDocument {
    func color(_ value: JSONValue?) throws -> RGBA? {
      guard let channels = try value?.vector() else { return nil }
      return RGBA(red: channels.x / colorScale, green: channels.y / colorScale, blue: channels.z / colorScale).clamped
    }
    let size = try object["s"]?.quantity() ?? 10
    var box: Rect?
    if let extent = try object["sz"]?.vector(), extent.x > 0 {
      let corner = try object["ps"]?.vector() ?? .zero
      box = Rect(x: corner.x, y: corner.y, width: extent.x, height: extent.y)
    }
    return try TextDocument(
      text: object["t"]?.identifier() ?? "", font: object["f"]?.identifier() ?? "", size: size,
      lineHeight: object["lh"]?.quantity() ?? 1.2 * size, tracking: object["tr"]?.quantity() ?? 0,
      baselineShift: object["ls"]?.quantity() ?? 0,
      capitals: choice(object["ca"], of: [.asTyped, .all, .small], from: 0, named: "Capitals", else: .asTyped),
      justification: choice(
        object["j"], of: Self.justifications, from: 0, named: "Justification", else: Self.justifications[0]),
      box: box, fill: color(object["fc"]), stroke: color(object["sc"]), strokeWidth: object["sw"]?.quantity() ?? 0,
      strokeIsInFront: object.flag("of"))
  }

  private func textPath(_ options: JSONObject, in layer: JSONObject) throws -> TextPath? {
    guard let index = try options["m"]?.integer(), index >= 0 else { return nil }
    guard let mask = try layer.objects("masksProperties").dropFirst(index).first else {
      warn("The mask that a text follows is missing, so the text is straight.", at: options.value)
      return nil
    }
    // Old exporters write these as plain numbers.
    func property(_ value: JSONValue?, else fallback: Double = 0) throws -> Property<Double> {
      guard let value, value.isNumber else { return try scalar(value, else: fallback) }
      return .constant(try value.quantity())
    }
    return try TextPath(
      spline: path(ofMask: mask, in: layer), firstMargin: property(options["f"]), lastMargin: property(options["l"]),
      isReversed: property(options["r"]), isPerpendicular: property(options["p"], else: 1),
      fillsPath: property(options["a"]))
  }

  private func animator(_ object: JSONObject) throws -> TextAnimator? {
    guard let style = try object.options("a") else { return nil }
    let range = try object.options("s")
    let selector = try RangeSelector(
      start: scalar(range?["s"]), end: range?["e"].map { try scalar($0) }, offset: scalar(range?["o"]),
      amount: scalar(range?["a"], else: 100), smoothness: scalar(range?["sm"], else: 100),
      easeHigh: scalar(range?["xe"]), easeLow: scalar(range?["ne"]),
      countsInPercent: choice(range?["r"], of: [true, false], named: "Range unit", else: true),
      unit: choice(range?["b"], of: RangeSelector.Unit.allCases, named: "Range basis", else: .character),
      shape: choice(range?["sh"], of: RangeSelector.Shape.allCases, named: "Range shape", else: .square),
      isShuffled: range?.flag("rn") ?? false, expression: range.flatMap(expressionSelector))
    func ink(
      _ color: StaticString, _ hue: StaticString, _ saturation: StaticString, _ brightness: StaticString,
      _ opacity: StaticString
    ) throws -> TextAnimator.Ink {
      try TextAnimator.Ink(
        color: style[color].map { try vector($0) }, hue: scalar(style[hue]), saturation: scalar(style[saturation]),
        brightness: scalar(style[brightness]), opacity: scalar(style[opacity], else: 100))
    }
    // These two have a second component in After Effects, which some writers leave out.
    func pair(_ value: JSONValue?) throws -> Property<Vector> {
      guard let value, try value.object()["k"]?.isNumber != true else {
        let both = try setting(value)
        return .constant(Vector(both, both, 0))
      }
      return try vector(value)
    }
    return try TextAnimator(
      selector: selector, transform: transform(style, isThreeDimensional: true),
      fill: ink("fc", "fh", "fs", "fb", "fo"), stroke: ink("sc", "sh", "ss", "sb", "so"),
      strokeWidth: scalar(style["sw"]), tracking: scalar(style["t"]), lineSpacing: pair(style["ls"]),
      blur: pair(style["bl"]))
  }
}
