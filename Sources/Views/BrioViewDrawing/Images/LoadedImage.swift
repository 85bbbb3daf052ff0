import BrioGeometry
import BrioPicture
import BrioText
@_spi(Engine) import BrioViewCore
import Foundation

/// An image with its pixels or artwork found, and its size known.
package struct LoadedImage: Equatable {
  private enum Content {
    case pixels(ImagePaint.Pixels)
    case symbol(Symbol)
    case missing
  }

  /// By the first word of a symbol's name.
  private static let ownColors: [Substring: Color] = [
    "heart": .red, "xmark": .red, "minus": .red, "trash": .red, "mappin": .red, "flame": .orange, "flag": .orange,
    "star": .yellow, "sun": .yellow, "bolt": .yellow, "bell": .yellow, "sparkles": .yellow, "lightbulb": .yellow,
    "exclamationmark": .yellow, "plus": .green, "checkmark": .green, "phone": .green, "info": .blue, "drop": .blue,
    "wifi": .blue, "folder": .blue, "cloud": .white, "moon": .white,
  ]

  private let content: Content
  private let image: Image
  private let isTemplate: Bool
  private let isRedacted: Bool
  private let mode: SymbolRenderingMode
  /// The room around a symbol's ink.
  private var margin: CGSize = .zero
  /// The same for two images unless one must fade into the other.
  package let name: String
  package private(set) var size = CGSize(width: 64, height: 64)
  /// From the top.
  private(set) var baseline: CGFloat = 64

  @MainActor
  package init(_ image: Image, font: Font, in environment: EnvironmentValues, graph: ViewGraph) {
    let styling = environment.symbolStyling
    let implied: SymbolRenderingMode =
      image.templateMode == .original
      ? .multicolor : environment.foregroundStyles?.levels.count ?? 0 > 1 ? .palette : .monochrome
    self.image = image
    mode = image.symbolMode ?? styling.mode ?? implied
    isRedacted = environment.redactionReasons.contains(.placeholder)
    var asset: AssetLibrary.Picked?
    switch image.source {
    case .symbol(""):
      (name, content, isTemplate, size, baseline) = ("", .missing, false, .zero, 0)
      return
    case .symbol(let base):
      name = styling.variants.applied(to: base)
      let symbol = Self.symbol(name, weight: font.weight?.value ?? 400, graph: graph)
      let em = font.size * (styling.scale == .small ? 0.8 : styling.scale == .large ? 1.28 : 1)
      (content, isTemplate) = (.symbol(symbol), true)
      if image.resizing == nil { margin = CGSize(width: 0.09 * em, height: 0.06 * em) }
      size = CGSize(
        width: symbol.bounds.width * em + 2 * margin.width, height: symbol.bounds.height * em + 2 * margin.height)
      // Symbols are centred on the height of capitals.
      baseline = size.height / 2 + 0.36 * font.size
      return
    case .named(let assetName):
      name = assetName.name
      let library = assetName.library(in: graph) { $0.hasImage(named: assetName.name, scheme: environment.colorScheme) }
      asset = library.image(named: name, scheme: environment.colorScheme, warn: graph.warn)
        .map { .init(pixels: $0.pixels, scale: $0.scale * image.assetScale, isTemplate: $0.isTemplate) }
    case .bitmap(let bitmap, let scale):
      name = "#\(bitmap.serial)"
      asset = AssetLibrary.Picked(pixels: .bitmap(bitmap), scale: scale, isTemplate: false)
    case .file(let file, let scale):
      name = "#photo \(file.serial)"
      let pixels: ImagePaint.Pixels = .deferred(file.deferred(report: graph.services.warnings.add))
      asset = AssetLibrary.Picked(pixels: pixels, scale: scale, isTemplate: false)
    }
    isTemplate = image.templateMode.map { $0 == .template } ?? asset?.isTemplate ?? false
    content = asset.map { .pixels($0.pixels) } ?? .missing
    guard let asset else { return }
    size = CGSize(
      width: Double(asset.pixels.size.width) / asset.scale, height: Double(asset.pixels.size.height) / asset.scale)
    baseline = size.height
  }

  @MainActor
  private static func symbol(_ name: String, weight: Double, graph: ViewGraph) -> Symbol {
    if let symbol = Symbol.named(name, weight: weight) { return symbol }
    let cure = Symbol.hasIconSet ? "" : " Install the package bootstrap-icons."
    graph.warn("There is no artwork for the symbol \"\(name.excerpt)\", so a placeholder is drawn.\(cure)")
    return .placeholder
  }

  package static func == (a: LoadedImage, b: LoadedImage) -> Bool {
    a.name == b.name && a.size == b.size && a.mode == b.mode && a.isRedacted == b.isRedacted && a.image == b.image
      && a.symbol === b.symbol && a.fingerprint == b.fingerprint
  }

  /// Nil for a symbol.
  package var pixelsPerPoint: CGFloat? {
    if case .pixels(let pixels) = content { CGFloat(pixels.size.width) / size.width } else { nil }
  }

  var isResizable: Bool { image.resizing != nil }

  var symbol: Symbol? {
    if case .symbol(let symbol) = content { symbol } else { nil }
  }

  private var fingerprint: Fingerprint? {
    if case .pixels(let pixels) = content { pixels.fingerprint } else { nil }
  }

  /// The layers that a variable value lights in turn.
  var variableLayers: Range<Int> {
    let count = symbol?.layers.count ?? 0
    return (name.hasPrefix("speaker") && count > 1 ? 1 : 0)..<count
  }

  /// One for each layer; the last serves for any further ones.
  @MainActor
  package func styles(in environment: EnvironmentValues) -> [ResolvedStyle] {
    let foreground = environment.foreground(level: 0).forInk
    guard let symbol, mode != .monochrome else { return [foreground] }
    if mode == .hierarchical { return [foreground, foreground.faded(by: symbol.layers[0].isKnockedOut ? 0.25 : 0.5)] }
    if mode == .palette {
      return (0..<(environment.foregroundStyles?.levels.count ?? 1)).map { environment.foreground(level: $0).forInk }
    }
    let own = Self.ownColors[name.prefix { $0 != "." }]?.primitive(in: environment)
    return (symbol.layers[0].isKnockedOut ? [.color(.white)] : []) + [own ?? foreground]
  }

  /// - Parameter pose: How a symbol effect has moved each layer. Its lengths are in frame heights.
  package func picture(in frame: CGRect, paints: [Paint], pose: (Int) -> Pose = { _ in Pose() }) -> Picture {
    if image.source == .symbol("") { return Picture() }
    if isRedacted { return .placeholderBar(Rect(frame), paint: paints[0]) }
    switch content {
    case .missing:
      return .placeholderBar(Rect(frame), paint: .color(RGBA(red: 0.5, green: 0.5, blue: 0.5)))
    case .pixels(let source):
      let pixels = sliced(source, in: Rect(frame))
      return isTemplate ? .stencilled(paints[0]) { Self.tinted(pixels, $0) } : pixels
    case .symbol(let symbol):
      return layers(of: symbol, in: frame, paints: paints, pose: pose)
    }
  }

  private static func tinted(_ pixels: Picture, _ color: RGBA) -> Picture {
    let sheet = Drawing(Outline(rect: pixels.bounds.outset(by: 2)), paint: .color(color))
    return Picture(Layer(Picture(sheet), mask: Layer.Mask(pixels)))
  }

  private func layers(of symbol: Symbol, in frame: CGRect, paints: [Paint], pose: (Int) -> Pose) -> Picture {
    let placement = Affine.scale(
      frame.width * (1 - 2 * margin.width / size.width) / symbol.bounds.width,
      frame.height * (1 - 2 * margin.height / size.height) / symbol.bounds.height
    ).then(.translation(frame.midX, frame.midY))
    var picture = Picture()
    for (index, layer) in symbol.layers.enumerated().reversed() {
      var pose: Pose = pose(index)
      (pose.x, pose.y) = (pose.x * frame.height, pose.y * frame.height)
      if let value = image.variableValue, variableLayers.contains(index),
        value <= Double(index - variableLayers.lowerBound) / Double(variableLayers.count)
      {
        pose.opacity *= 0.3
      }
      let ink: Picture = .stencilled(paints[min(index, paints.count - 1)]) {
        Picture(Layer(layer.picture(color: $0, isMonochrome: paints.count == 1), transform: placement))
      }
      picture.append(pose.layer(ink, about: Rect(frame).center))
    }
    return picture
  }

  /// Up to nine cells: the caps keep their size, and the rest stretches or repeats.
  private func sliced(_ pixels: ImagePaint.Pixels, in frame: Rect) -> Picture {
    typealias Band = (source: ClosedRange<Double>, target: ClosedRange<Double>)
    func bands(_ start: Double, _ length: Double, own: Double, caps: (Double, Double)) -> [Band] {
      let first = min(max(caps.0, 0), own / 2 - own / 1000, length / 2)
      let last = min(max(caps.1, 0), own - first - own / 1000, length - first)
      let source = [0, first, own - last, own]
      let target = [start, start + first, start + length - last, start + length]
      return (0..<3).compactMap { (index: Int) -> Band? in
        let next = index + 1
        guard source[index] < source[next], target[index] < target[next] else { return nil }
        return (source[index]...source[next], target[index]...target[next])
      }
    }
    let tiles = image.resizing == .tile
    let caps = tiles ? EdgeInsets() : image.capInsets
    let toPoints: Affine = .scale(size.width / Double(pixels.size.width), size.height / Double(pixels.size.height))
    var picture = Picture()
    for row in bands(frame.minY, frame.height, own: size.height, caps: (caps.top, caps.bottom)) {
      for column in bands(frame.minX, frame.width, own: size.width, caps: (caps.leading, caps.trailing)) {
        let cell = Rect(
          minX: column.target.lowerBound, minY: row.target.lowerBound, maxX: column.target.upperBound,
          maxY: row.target.upperBound)
        let stretch: Affine = .scale(
          cell.width / (column.source.upperBound - column.source.lowerBound),
          cell.height / (row.source.upperBound - row.source.lowerBound))
        let transform = toPoints.then(.translation(-column.source.lowerBound, -row.source.lowerBound))
          .then(tiles ? .identity : stretch).then(.translation(cell.minX, cell.minY))
        let paint = ImagePaint(pixels, transform: transform, repeats: tiles, isSmooth: image.isSmooth)
        picture.append(Drawing(Outline(rect: cell), paint: .image(paint)))
      }
    }
    return picture
  }
}
