import BrioGeometry
import BrioPicture
@_spi(Engine) import BrioViewCore
import Foundation

/// What a canvas is drawn with. A copy draws on the same canvas, with a transform, clip and filters of its own.
@MainActor @preconcurrency
public struct GraphicsContext {
  /// What has been drawn so far.
  final class Recording {
    var picture = Picture()
  }

  /// A view that the canvas was given as a symbol.
  public struct ResolvedSymbol {
    var admitsOptionalTag: Bool = true
    /// Centred on the origin.
    package let picture: Picture
    /// The view's ideal size, in points.
    public let size: CGSize
    /// That of the whole view, which is taken out of its picture so that it reaches the canvas through any filter.
    let blend: Blend

    init(picture: Picture, size: CGSize) { ((self.picture, blend), self.size) = (picture.withoutOuterBlend, size) }
  }

  /// A clip or a filter, in the coordinates of the moment when it was added.
  private struct Step {
    let transform: Affine
    /// If it is only a blur.
    var sigma: Double?
    let wrap: (Picture) -> Layer
  }

  /// Multiplies that of whatever is drawn.
  public var opacity: Double = 1
  /// How what is drawn combines with what is there.
  public var blendMode: BlendMode = .normal
  /// From the coordinates that are drawn in to the canvas's.
  public var transform: CGAffineTransform = .identity
  /// That of the canvas.
  public let environment: EnvironmentValues
  private(set) var recording = Recording()
  private var visible: CGRect
  private let bounds: CGRect
  private let symbols: [AnyHashable: ResolvedSymbol]
  private var steps: [Step] = []

  package init(bounds: CGRect, environment: EnvironmentValues, symbols: [AnyHashable: ResolvedSymbol] = [:]) {
    (self.bounds, visible) = (bounds, bounds)
    self.environment = environment
    self.symbols = symbols
  }

  /// Contains all that can still be drawn on, in the current coordinates.
  public var clipBoundingRect: CGRect { visible.applying(transform.inverted()) }

  /// Moves the origin of what is drawn from now on, by a distance in the current coordinates.
  public mutating func translateBy(x: CGFloat, y: CGFloat) { transform = transform.translatedBy(x: x, y: y) }
  /// Scales what is drawn from now on about the current origin, line widths included.
  public mutating func scaleBy(x: CGFloat, y: CGFloat) { transform = transform.scaledBy(x: x, y: y) }
  /// Turns what is drawn from now on clockwise about the current origin.
  public mutating func rotate(by angle: Angle) { transform = transform.rotated(by: angle.radians) }
  /// Applies a matrix to what is drawn from now on, before the current transform.
  public mutating func concatenate(_ matrix: CGAffineTransform) { transform = matrix.concatenating(transform) }

  /// Confines what is drawn from now on to the inside of a path.
  public mutating func clip(to path: Path, style: FillStyle = FillStyle(), options: ClipOptions = []) {
    let outline = Outline(path.applying(transform).bezier, .fill(style.rule(in: environment.graph)))
    let clip = Layer.Clip(outline, isInverted: options.contains(.inverse))
    if !clip.isInverted { visible = visible.intersection(CGRect(outline.bounds)) }
    steps.append(Step(transform: .identity) { Layer($0, clip: clip) })
  }

  /// Masks what is drawn from now on by what a closure draws.
  public mutating func clipToLayer(
    opacity: Double = 1, options: ClipOptions = [], content: (inout GraphicsContext) throws -> Void
  ) rethrows {
    let stencil = Picture(Layer(try record(content), transform: Affine(transform), opacity: opacity))
    let mask = Layer.Mask(stencil, isInverted: options.contains(.inverse))
    steps.append(Step(transform: .identity) { Layer($0, mask: mask) })
  }

  /// Applies a filter to each thing that is drawn from now on, before any filters that were added earlier.
  public mutating func addFilter(_ filter: Filter) {
    if let projection = filter.projection {
      return steps.append(Step(transform: Affine(transform)) { Layer($0.transformed(by: projection)) })
    }
    let filters = filter.resolve(environment)
    guard filters.count == 1, case .blur(var sigma, _) = filters[0] else {
      return steps.append(Step(transform: Affine(transform)) { Layer($0, filters: filters) })
    }
    // Code often adds a blur in a loop, and Gaussians in a row are one whose variance is their sum.
    if steps.last?.transform == Affine(transform), let earlier = steps.last?.sigma {
      sigma = hypot(max(sigma, 0), max(earlier, 0))
      steps.removeLast()
    }
    steps.append(
      Step(transform: Affine(transform), sigma: sigma) { [sigma] in
        Layer($0, filters: [.blur(sigmaX: sigma, sigmaY: sigma)])
      })
  }

  /// Paints the inside of a path. Open subpaths count as closed.
  public func fill(_ path: Path, with shading: Shading, style: FillStyle = FillStyle()) {
    draw(Outline(path.bezier, .fill(style.rule(in: environment.graph))), with: shading)
  }

  /// Paints a line centred on a path.
  public func stroke(_ path: Path, with shading: Shading, style: StrokeStyle) {
    draw(Outline(path.bezier, .stroke(style.pen)), with: shading)
  }

  /// Paints a line centred on a path, with butt caps and mitred corners.
  public func stroke(_ path: Path, with shading: Shading, lineWidth: CGFloat = 1) {
    stroke(path, with: shading, style: StrokeStyle(lineWidth: lineWidth))
  }

  /// Draws several things as one, so that opacity, blend mode and filters apply to them together.
  public func drawLayer(content: (inout GraphicsContext) throws -> Void) rethrows { add(try record(content)) }

  /// The symbol with a tag, if there is one.
  public func resolveSymbol<ID: Hashable>(id: ID) -> ResolvedSymbol? {
    guard let symbol = symbols[AnyHashable(id)] else { return nil }
    return symbol.admitsOptionalTag || !(ID.self is any OptionalValue.Type) ? symbol : nil
  }

  /// Draws a symbol at its own size, with its anchor on a point.
  public func draw(_ symbol: ResolvedSymbol, at point: CGPoint, anchor: UnitPoint = .center) {
    draw(symbol, in: CGRect(origin: anchor.origin(of: symbol.size, pinnedAt: point), size: symbol.size))
  }

  /// Scales a symbol to cover a rectangle, without laying it out again.
  public func draw(_ symbol: ResolvedSymbol, in rect: CGRect) {
    func ratio(_ wanted: CGFloat, _ own: CGFloat) -> Double { own > 0 ? wanted / own : 1 }
    let scale: Affine = .scale(ratio(rect.width, symbol.size.width), ratio(rect.height, symbol.size.height))
    add(Picture(Layer(symbol.picture, transform: scale.then(.translation(rect.midX, rect.midY)))), blend: symbol.blend)
  }

  /// What has been drawn so far.
  package var picture: Picture { recording.picture }

  /// Draws a picture as one thing, in the current coordinates.
  package func add(_ picture: Picture, blend: Blend = .normal) {
    var current = picture
    var toCanvas = Affine(transform)
    for step in steps.reversed() {
      guard let fromCanvas = step.transform.inverse else { return }
      current = Picture(step.wrap(Picture(Layer(current, transform: toCanvas.then(fromCanvas)))))
      toCanvas = step.transform
    }
    recording.picture.append(
      Layer(
        current, transform: toCanvas, opacity: opacity, blend: blend == .normal ? blendMode.blend : blend,
        isIsolated: true))
  }

  private func draw(_ outline: Outline, with shading: Shading) {
    let paint = shading.paint(in: environment, bounds: bounds)
    guard steps.isEmpty else { return add(Picture(Drawing(outline, paint: paint))) }
    recording.picture.append(
      Drawing(outline, paint: paint, transform: Affine(transform), opacity: opacity, blend: blendMode.blend))
  }

  private func record(_ content: (inout GraphicsContext) throws -> Void) rethrows -> Picture {
    var inner = GraphicsContext(bounds: bounds, environment: environment, symbols: symbols)
    inner.visible = clipBoundingRect
    let recording = inner.recording
    try content(&inner)
    return recording.picture
  }
}

extension Picture {
  /// The same picture, and normal, unless one blend mode applies to all of it.
  fileprivate var withoutOuterBlend: (Picture, Blend) {
    guard blendsWithBackdrop, items.count == 1 else { return (self, .normal) }
    var blend = Blend.normal
    switch items[0].content {
    case .drawing(var drawing):
      swap(&drawing.blend, &blend)
      return (Picture(drawing), blend)
    case .layer(var layer):
      swap(&layer.blend, &blend)
      if blend == .normal { (layer.content, blend) = layer.content.withoutOuterBlend }
      return (Picture(layer), blend)
    }
  }
}
