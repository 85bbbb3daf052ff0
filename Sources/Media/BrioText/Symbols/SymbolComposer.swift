import BrioGeometry

/// Builds a symbol from its name: a base, then suffixes such as `.fill`, `.slash`, `.circle` and `.badge.plus`.
struct SymbolComposer {
  static let square: String = "M4 1.3H12Q14.7 1.3 14.7 4V12Q14.7 14.7 12 14.7H4Q1.3 14.7 1.3 12V4Q1.3 1.3 4 1.3Z"
  static let circle: String = "M15.4 8A7.4 7.4 0 0 1 .6 8A7.4 7.4 0 0 1 15.4 8Z"

  /// The diagonal of what each enclosure holds, and the height of its middle.
  private static let enclosures: [Substring: (room: Double, middle: Double)] = [
    "circle": (11, 8), "square": (11, 8), "app": (11, 8), "rectangle": (10.5, 8), "triangle": (8.2, 9.6),
    "diamond": (8.5, 8), "octagon": (10.5, 8), "seal": (9.5, 8), "shield": (9, 7.6), "bubble": (8.5, 7),
    "icloud": (7.5, 8.4), "message": (8, 7.6), "capsule": (9, 8),
  ]
  private static let letterFonts = FontLibrary()

  let weight: Double

  private var lineWidth: Double { 1.35 + (weight - 400) * (weight < 400 ? 0.003 : 0.0028) }

  func art(named name: String) -> SymbolArt? { art(name.split(separator: ".")[...]) }

  func dashed(_ data: String, dashes: Int, length: Double) -> [SymbolMark] {
    let period = length / Double(dashes)
    return [
      SymbolMark(
        path: BezierPath(pathData: data).dashed([period * 0.45, period * 0.55], phase: 0), lineWidth: lineWidth)
    ]
  }

  private func art(_ words: ArraySlice<Substring>) -> SymbolArt? {
    let isFilled = words.contains("fill")
    let stem = words.filter { $0 != "fill" }[...]
    guard let last = stem.last, stem.count < 10 else { return nil }
    if let base = base(stem.joined(separator: "."), isFilled: isFilled) { return base }
    let fill: [Substring] = isFilled ? ["fill"] : []
    if let badge = stem.lastIndex(of: "badge") {
      guard let body = art(stem[..<badge] + fill) else { return nil }
      return badged(body, with: stem[(badge + 1)...])
    }
    if stem.count == 2, stem.first == "goforward" || stem.first == "gobackward", Int(last) != nil,
      let arrow = art(stem.dropLast()), let number = art([last])
    {
      return SymbolArt(layers: number.fitted(diagonal: 8.5, at: Point(8, 9.6)).layers + arrow.layers)
    }
    if last == "slash" { return art(stem.dropLast() + fill).map(slashed) }
    if let enclosure = Self.enclosures[last], let frame = base(String(last), isFilled: isFilled),
      let inner = art(stem.dropLast() + ["fill"])
    {
      return enclose(
        inner.fitted(diagonal: enclosure.room, at: Point(8, enclosure.middle)), in: frame, isFilled: isFilled)
    }
    return nil
  }

  private func base(_ name: String, isFilled: Bool) -> SymbolArt? {
    let name = SymbolNames.synonyms[name] ?? name
    if name == "circle.dashed" { return SymbolArt(dashed(Self.circle, dashes: 8, length: 46.5)) }
    if name == "circle.dotted" { return SymbolArt(dashed(Self.circle, dashes: 14, length: 46.5)) }
    if name == "circle.dashed.inset" {
      let disc = SymbolMark(
        path: BezierPath(ellipseIn: Rect(x: 3, y: 3, width: 10, height: 10)), fill: .nonZero)
      return SymbolArt(layers: [.init(marks: [disc]), .init(marks: dashed(Self.circle, dashes: 8, length: 46.5))])
    }
    if let layers = SymbolPaths.drawings[name] { return drawn(layers, isFilled: isFilled) }
    if let text = SymbolNames.characters[name] ?? Self.letters(in: name) { return lettered(text) }
    guard let icon = SymbolNames.icons[name] else { return nil }
    if isFilled, let marks = IconSet.marks(named: icon + "-fill") { return SymbolArt(marks) }
    // The icons' lines are one unit wide. Thickening them much more would close their details.
    let extra = icon.hasSuffix("-fill") ? 0 : min(max(lineWidth - 1.05, 0), 0.7)
    return IconSet.marks(named: icon).map { marks in
      SymbolArt(marks.map { SymbolMark(path: $0.path, fill: $0.fill, lineWidth: extra) })
    }
  }

  private func drawn(_ layers: String, isFilled: Bool) -> SymbolArt {
    SymbolArt(
      layers: layers.split(separator: "|").map { layer in
        SymbolArt.Layer(
          marks: layer.split(separator: ";").map { part in
            let isSolid = part.first == "*" || (isFilled && part.last == "Z")
            return SymbolMark(
              path: BezierPath(pathData: part.drop { $0 == "*" }), fill: isSolid ? .nonZero : nil, lineWidth: lineWidth)
          })
      })
  }

  /// A letter or a number up to 99.
  private static func letters(in name: String) -> String? {
    let isLetter = name.count == 1 && name.allSatisfy { $0.isASCII && $0.isLowercase }
    let isNumber = name.count <= 2 && name.allSatisfy { $0.isASCII && $0.isNumber }
    return isLetter || isNumber ? name.uppercased() : nil
  }

  private func lettered(_ text: String) -> SymbolArt? {
    let span = TextSpan(text, font: FontRequest(weight: min(weight + 150, 900)), size: 17)
    let clusters = ShapedText([span], library: Self.letterFonts).layout(in: TextBox()).lines[0].clusters
    let marks = clusters.flatMap { cluster in
      cluster.glyphs.compactMap { glyph -> SymbolMark? in
        guard case .outline(let outline) = glyph.shape else { return nil }
        return SymbolMark(path: outline.path.applying(glyph.transform.then(.translation(cluster.x, 0))), fill: .nonZero)
      }
    }
    return marks.isEmpty ? nil : SymbolArt(marks)
  }

  private func enclose(_ inner: SymbolArt, in frame: SymbolArt, isFilled: Bool) -> SymbolArt {
    guard isFilled else { return SymbolArt(layers: inner.layers + [SymbolArt.Layer(marks: frame.marks)]) }
    let marks = inner.layers.filter { !$0.isKnockedOut }.flatMap(\.marks)
    return SymbolArt(layers: [
      SymbolArt.Layer(marks: marks, isKnockedOut: true), SymbolArt.Layer(marks: frame.marks, knockouts: marks),
    ])
  }

  private func slashed(_ art: SymbolArt) -> SymbolArt {
    let center = art.bounds.center
    var line = BezierPath()
    line.move(to: center - Point(6.8, 6.8))
    line.addLine(to: center + Point(6.8, 6.8))
    return art.overlaid(
      with: SymbolArt([SymbolMark(path: line, lineWidth: lineWidth)]),
      gap: [SymbolMark(path: line, lineWidth: lineWidth + 2)])
  }

  /// A badge with no name is a dot at the top.
  private func badged(_ body: SymbolArt, with name: ArraySlice<Substring>) -> SymbolArt? {
    guard let badge = art(name + ["circle", "fill"]) else { return nil }
    let ink = body.bounds
    let radius = name.isEmpty ? 2.8 : 4.4
    let center = Point(ink.maxX - 1.5, name.isEmpty ? ink.minY + 2.8 : ink.maxY - 3.5)
    let box = Rect(x: center.x, y: center.y, width: 0, height: 0).outset(by: radius + 1)
    return body.overlaid(
      with: badge.fitted(diagonal: radius * 2.83, at: center),
      gap: [SymbolMark(path: BezierPath(ellipseIn: box), fill: .nonZero)])
  }
}
