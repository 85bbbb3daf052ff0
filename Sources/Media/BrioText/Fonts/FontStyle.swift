/// One member of a family: a font file, or a named instance of a variable one.
struct FontStyle: Sendable {
  let file: FontFile
  /// PostScript and full names, as `fontKey`s.
  var names: [String]
  var families: [String]
  var weight: Double
  var isItalic: Bool
  /// 1 is the normal width.
  var width: Double
  /// One for each of the file's axes.
  var coordinates: [Float]

  /// How badly it suits a request. Slant matters most, then width, then weight, as in CSS.
  func distance(weight wanted: Double, isItalic italic: Bool, width wantedWidth: Double) -> Double {
    let reached = file.axis("wght")?.clamp(wanted) ?? weight
    let isOnPreferredSide = wanted > 500 ? reached >= wanted : reached <= wanted
    return (isItalic == italic ? 0 : 1e6) + abs(width - wantedWidth) * 1e4 + abs(reached - wanted)
      + (isOnPreferredSide ? 0 : 0.5) + abs(weight - wanted) * 1e-4
  }
}

extension [FontStyle] {
  func best(for request: FontRequest) -> FontStyle? {
    func distance(_ style: FontStyle) -> Double {
      style.distance(weight: request.weight ?? 400, isItalic: request.isItalic, width: request.width)
    }
    return self.min { distance($0) < distance($1) }
  }

  /// A face's own name picks that face, unless the request asks for another weight or slant of its family.
  func match(_ name: String, for request: FontRequest) -> (style: FontStyle, request: FontRequest)? {
    let key = name.fontKey
    if let member = filter({ $0.families.first == key }).best(for: request) { return (member, request) }
    guard
      let named = first(where: { $0.names.contains(key) }) ?? filter({ $0.families.contains(key) }).best(for: request)
    else { return nil }
    let wanted = FontRequest(
      weight: request.weight ?? named.weight, isItalic: request.isItalic || named.isItalic,
      width: request.width == 1 ? named.width : request.width)
    if wanted.weight == named.weight, wanted.isItalic == named.isItalic { return (named, wanted) }
    return (filter { $0.families.first == named.families.first }.best(for: wanted) ?? named, wanted)
  }
}
