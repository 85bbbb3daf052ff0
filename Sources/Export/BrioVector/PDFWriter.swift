import BrioPicture

/// Writes marks as a PDF of one page, on which a point is a point of the scene.
final class PDFWriter {
  private var file = PDFFile()
  /// The page and all its groups share one dictionary of resources: by kind, the name of each definition.
  private var resources: [String: [String: String]] = [:]
  private lazy var resourcesNumber: Int = file.reserve()
  private var images: [Int: String] = [:]

  private let rasterizer: PageRasterizer

  init(rasterizer: PageRasterizer) { self.rasterizer = rasterizer }

  func file(of marks: [Mark], page: VectorPage) throws -> [UInt8] {
    let flip = Affine.scale(page.size.x / page.pixels.width, -page.size.y / page.pixels.height).then(
      .translation(0, page.size.y))
    let content = try "\(flip.written) cm\n" + operators(for: marks, scale: 1)
    let (stream, pages) = (try file.add(stream: Array(content.utf8), entries: ""), file.reserve())
    let kinds = resources.map { kind, names in
      "/\(kind) << \(names.map { "\($0.value) \($0.key)" }.sorted().joined(separator: "\n")) >>"
    }
    let number = resourcesNumber
    let shared = file.add("<< \(kinds.sorted().joined(separator: "\n")) >>", as: number)
    let leaf = file.add(
      "<< /Type /Page /Parent \(pages) 0 R /MediaBox [0 0 \([page.size.x, page.size.y].written)] /Resources \(shared) "
        + "/Contents \(stream) /Group << /S /Transparency /CS /DeviceRGB /I true >> >>")
    let tree = file.add("<< /Type /Pages /Kids [\(leaf)] /Count 1 >>", as: pages)
    let root = file.add("<< /Type /Catalog /Pages \(tree) >>")
    return file.bytes(root: root)
  }

  /// - Parameter scale: The most pixels to a unit.
  private func operators(for marks: [Mark], scale: Double) throws -> String {
    try rasterizer.spend(work: 100_000 * Double(marks.count), bytes: 500 * Double(marks.count))
    return try marks.map { try "q\n" + operators(for: $0, scale: scale) + "Q\n" }.joined()
  }

  private func operators(for mark: Mark, scale: Double) throws -> String {
    switch mark {
    case .shape(let outline, .color(let color), let transform):
      let (rgb, alpha) = (Self.components(color), color.alpha.written)
      let start = "\(transform.written) cm\n" + (color.alpha < 1 ? state("/ca \(alpha) /CA \(alpha)") : "")
      guard case .stroke(let pen) = outline.style else {
        return start + "\(rgb) rg\n\(try data(outline.path))\(outline.isEvenOdd ? "f*" : "f")\n"
      }
      // The caps and joins are numbered as in PDF.
      return start
        + "\(rgb) RG \(pen.width.written) w \(pen.cap.rawValue) J \(pen.join.rawValue) j \(max(pen.miterLimit, 1).written) M "
        + "[\(pen.dashes.written)] \(Self.phase(of: pen).written) d\n\(try data(outline.path))S\n"
    case .shape(let outline, .gradient(let gradient), let transform):
      try rasterizer.spend(work: 100_000 * Double(gradient.stops.count), bytes: 1000 * Double(gradient.stops.count))
      var text =
        try "\(transform.written) cm\n" + clip(rasterizer.filled(outline, scale: scale * transform.maximumScale))
      if gradient.stops.contains(where: { $0.color.alpha < 1 }) {
        text += try softMask(shading(gradient) { [$0.alpha, $0.alpha, $0.alpha].written }, bounds: outline.bounds)
      }
      return text + shading(gradient, Self.components)
    case .image(let bitmap, let transform, let isSmooth):
      let unitSquare = Affine(
        a: Double(bitmap.width), b: 0, c: 0, d: -Double(bitmap.height), tx: 0, ty: Double(bitmap.height))
      return "\(unitSquare.then(transform).written) cm \(try name(of: bitmap, isSmooth: isSmooth)) Do\n"
    case .group(let group):
      let inner = scale * group.transform.maximumScale
      let content = try operators(for: group.marks, scale: inner)
      var text = try "\(group.transform.written) cm\n" + (group.clip.map(clip) ?? "")
      guard group.opacity < 1 || group.blend != .normal || group.isIsolated || group.mask != nil else {
        return text + content
      }
      if let mask = group.mask { text += try softMask(operators(for: mask, scale: inner), bounds: group.bounds) }
      let mode = group.blend.name.split(separator: "-").map { $0.prefix(1).uppercased() + $0.dropFirst() }
        .joined()
      text += state("/ca \(group.opacity.written) /CA \(group.opacity.written) /BM /\(mode)")
      return text + name("XObject", try form(content, bounds: group.bounds)) + " Do\n"
    }
  }

  private func name(_ kind: String, _ definition: String) -> String {
    let name = resources[kind]?[definition] ?? "/\(kind.prefix(1))\(resources[kind]?.count ?? 0)"
    resources[kind, default: [:]][definition] = name
    return name
  }

  private func state(_ entries: String) -> String { name("ExtGState", "<< \(entries) >>") + " gs\n" }

  private func softMask(_ content: String, bounds: Rect) throws -> String {
    state("/SMask << /S /Luminosity /G \(try form(content, bounds: bounds)) >>")
  }

  private func form(_ content: String, bounds: Rect) throws -> String {
    // Compressing a stream starts with a quarter of a megabyte of tables.
    try rasterizer.spend(work: 400_000, bytes: 1000)
    let box = bounds.withMargin
    let entries =
      "/Subtype /Form /BBox [\([box.minX, box.minY, box.maxX, box.maxY].written)] /Resources \(resourcesNumber) 0 R "
      + "/Group << /S /Transparency /CS /DeviceRGB /I true >>"
    return try file.add(stream: Array(content.utf8), entries: entries)
  }

  private func shading(_ gradient: GradientPaint, _ components: (RGBA) -> String) -> String {
    let spans: [(GradientPaint.Stop, GradientPaint.Stop)] = zip(gradient.stops, gradient.stops.dropFirst()).filter {
      $0.offset < $1.offset
    }
    let ramps = spans.map {
      "<< /FunctionType 2 /Domain [0 1] /N 1 /C0 [\(components($0.color))] /C1 [\(components($1.color))] >>"
    }
    let function =
      "<< /FunctionType 3 /Domain [0 1] /Functions [\(ramps.joined(separator: "\n"))] "
      + "/Bounds [\(spans.dropLast().map(\.1.offset).written)] /Encode [\(String(repeating: "0 1 ", count: spans.count))] >>"
    var shape = ""
    if case .linear(let start, let end) = gradient.geometry {
      shape = "2 /Coords [\([start.x, start.y, end.x, end.y].written)]"
    }
    if case .radial(let center, let radius, let focus, let inner) = gradient.geometry {
      shape = "3 /Coords [\([focus.x, focus.y, inner, center.x, center.y, radius].written)]"
    }
    let definition =
      "<< /ShadingType \(shape) /ColorSpace /DeviceRGB /Extend [true true] /Function \(function) >>"
    return "\(gradient.transform.written) cm \(name("Shading", definition)) sh\n"
  }

  private func name(of bitmap: Bitmap, isSmooth: Bool) throws -> String {
    if let known = images[bitmap.serial] { return known }
    try rasterizer.spend(writing: bitmap)
    var (colors, alphas): ([UInt8], [UInt8]) = ([], [])
    bitmap.withPixels { pixels in
      for pixel in pixels {
        let alpha = pixel >> 24
        for shift: UInt32 in [0, 8, 16] {
          colors.append(UInt8(min(((pixel >> shift & 255) * 255 + alpha / 2) / max(alpha, 1), 255)))
        }
        alphas.append(UInt8(alpha))
      }
    }
    let common =
      "/Subtype /Image /Width \(bitmap.width) /Height \(bitmap.height) /BitsPerComponent 8 /Interpolate \(isSmooth)"
    let mask =
      try bitmap.isOpaque ? "" : " /SMask " + file.add(stream: alphas, entries: common + " /ColorSpace /DeviceGray")
    let reference = try file.add(stream: colors, entries: common + " /ColorSpace /DeviceRGB" + mask)
    images[bitmap.serial] = name("XObject", reference)
    return name("XObject", reference)
  }

  /// PDF allows no negative phase.
  private static func phase(of pen: Pen) -> Double {
    let period = 2 * pen.dashes.reduce(0, +)
    return period > 0 ? pen.dashPhase - (pen.dashPhase / period).rounded(.down) * period : 0
  }

  private static func components(_ color: RGBA) -> String { [color.red, color.green, color.blue].written }
  private func clip(_ outline: Outline) throws -> String {
    try "0 0 m\n" + data(outline.path) + (outline.isEvenOdd ? "W* n\n" : "W n\n")
  }
  private func data(_ path: BezierPath) throws -> String {
    try rasterizer.spend(writing: path)
    return path.written(before: ["", "", "", ""], after: [" m\n", " l\n", " c\n", "h\n"])
  }
}
