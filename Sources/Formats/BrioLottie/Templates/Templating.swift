import BrioFiles
import BrioLottieNames
import BrioMedia
import BrioPicture

extension LottieAnimation {
  /// What can be set: slots first, and then key paths in the order of the layers.
  ///
  /// - Parameter key: A slot's id, or a key path in which `*` stands for any part of one name and `**` for any number
  ///   of names. By default, everything.
  /// - Throws: `BrioError` if a key is given and nothing has it.
  public func parameters(matching key: String? = nil) throws -> [LottieParameter] {
    let template = try origin.template()
    let entries = key.map(template.entries) ?? template.entries
    if let key, entries.isEmpty { throw template.unknown(key) }
    var listed: Set<[String]> = []
    return entries.filter { listed.insert([$0.key, $0.site.kind.rawValue]).inserted }.map {
      LottieParameter(key: $0.key, kind: $0.site.kind, isSlot: $0.isSlot, value: $0.site.value(colorScale: colorScale))
    }
  }

  /// A copy with some values replaced. It shares this one's decoded images and fonts.
  ///
  /// ```swift
  /// let card = try template.setting(["Name.Text": "Ada", "**.Fill 1.Color": .color(.white)])
  /// ```
  ///
  /// A value replaces a property's keyframes and its expression. A key with wildcards sets those of its matches that
  /// are of the value's kind. Where keys overlap, the one with fewer matches wins. A text that would be cut shrinks.
  /// - Throws: `BrioError` for an unknown key, a value of the wrong kind, or a result beyond the limits.
  public func setting(_ values: [String: LottieValue]) throws -> LottieAnimation {
    let template = try origin.template()
    var settings: [(key: String, value: LottieValue, sites: [Site])] = []
    for (key, value) in values.sorted(by: { $0.key < $1.key }) {
      let sites = template.entries(matching: key).map(\.site)
      guard let first = sites.first else { throw template.unknown(key) }
      let suitable = sites.filter { $0.kind == value.kind }
      if let fault = suitable.isEmpty ? "takes \(first.kind.phrase), not \(value.kind.phrase)" : value.fault {
        throw BrioError(.badOption, "\"\(key.excerpt)\" \(fault).", at: origin.container.jsonName)
      }
      settings.append((key, value, suitable))
    }
    var edits = Edits()
    var container = origin.container
    container.values.append(values)
    for (key, value, sites) in settings.sorted(by: { $0.sites.count > $1.sites.count }) {
      for site in sites { site.put(value.content, colorScale: colorScale, into: &edits) }
      guard case .image(let data) = value.content else { continue }
      do {
        try InputFile.checkSize(data.count, name: key, limits: origin.limits)
        let bitmap = try ImageDecoder.decode(Array(data), limits: origin.limits)
        for case .image(let asset) in sites {
          container.decoded.images[asset.text("id") ?? ""] = .bitmap(bitmap)
          container.replacedImages[asset.text("id") ?? ""] = bitmap
        }
        container.decoded.imageBytes += 4 * bitmap.width * bitmap.height
      } catch let error as BrioError {
        throw BrioError(
          error.kind, "The image for \"\(key.excerpt)\" cannot be used. \(error.message)", at: container.jsonName)
      }
    }
    let json = template.project.json
    return try fitting(settings.map { ($0.value, $0.sites) }, edits: edits) {
      try LottieAnimation(origin.reading($0.applied(to: json.root, limits: origin.limits) ?? json, from: container))
    }
  }

  /// Makes the animation again with smaller sizes, if a replaced text whose size was not chosen would be cut.
  private func fitting(_ settings: [(LottieValue, [Site])], edits: Edits, make: (Edits) throws -> LottieAnimation)
    throws -> LottieAnimation
  {
    var (texts, originals, sized): ([(text: String, source: JSONObject)], [String: String], Set<Int>) = ([], [:], [])
    for (value, sites) in settings {
      for case .text(let source, let member, let kind) in sites {
        if kind == .number { sized.insert(source.value.id) }
        guard case .text(let text) = value.content else { continue }
        texts.append((text, source))
        originals[text] = Site.text(source, member: member, kind).value(colorScale: 1) ?? ""
      }
    }
    let plain = try make(edits)
    let scales = texts.isEmpty ? [:] : TextFitting(originals: originals).scales(in: plain)
    var (edits, shrunk): (Edits, [(text: String, scale: Double)]) = (edits, [])
    for (text, source) in texts where !sized.contains(source.value.id) {
      guard let size = source.keyframes.first?.part("s")?["s"]?.numbers.first, let scale = scales[text]?[size],
        scale < 1
      else { continue }
      Site.text(source, member: "s", .number).put(
        .number(size * max(scale, TextFitting.leastScale)), colorScale: 1, into: &edits)
      shrunk.append((text, scale))
    }
    let fitted = try shrunk.isEmpty ? plain : make(edits)
    for (text, scale) in shrunk where scale < TextFitting.leastScale {
      fitted.report(Diagnostic("The text \"\(text.excerpt)\" does not fit its place, even at a fifth of its size."))
    }
    return fitted
  }

  private var colorScale: Double { ReadingContext.colorScale(ofVersion: exporterVersion) }
}

extension LottieParameter.Kind {
  fileprivate var phrase: String { self == .color ? "a colour" : self == .image ? "an image" : "a \(rawValue)" }
}

extension LottieValue {
  fileprivate var fault: String? {
    let numbers: [Double]
    switch content {
    case .number(let number): numbers = [number]
    case .vector(let list):
      guard (2...3).contains(list.count) else { return "takes two or three numbers, not \(list.count)" }
      numbers = list
    case .color(let color):
      guard color.alpha == 1 else { return "takes an opaque colour; opacity has a key of its own" }
      numbers = [color.red, color.green, color.blue]
    case .gradient(let colors):
      guard !colors.isEmpty else { return "takes at least one colour" }
      numbers = colors.flatMap { [$0.red, $0.green, $0.blue, $0.alpha] }
    case .text, .image: numbers = []
    }
    return numbers.allSatisfy { abs($0) <= 1e15 } ? nil : "takes only numbers within ±1e15"
  }
}
