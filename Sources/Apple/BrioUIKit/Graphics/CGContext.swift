import BrioPicture
@_spi(Engine) import BrioViewCore
import BrioViewDrawing
import Foundation

/// How a context combines what it draws with what is there.
public typealias CGBlendMode = GraphicsContext.BlendMode

/// What is done with a context's path.
public enum CGPathDrawingMode: Sendable {
  case fill, eoFill, stroke, fillStroke, eoFillStroke
}

/// Core Graphics' context, as a view's `draw` or an image renderer has it. It records what a `Canvas` would.
@MainActor @preconcurrency
public final class CGContext: @preconcurrency CGPathBuilder {
  struct State {
    var canvas: GraphicsContext
    var fill: Color = .black
    var stroke: Color = .black
    var style = StrokeStyle()
    var shadow: GraphicsContext.Filter?
  }

  /// Those that `UIGraphicsGetCurrentContext` chooses from, innermost last.
  static var open: [CGContext] = []

  let size: CGSize
  let scale: CGFloat
  var state: State
  private var saved: [State] = []
  private var path = Path()

  init(size: CGSize, scale: CGFloat = 1) {
    (self.size, self.scale) = (size, scale)
    state = State(canvas: GraphicsContext(bounds: CGRect(size: size), environment: CurrentStage.environment))
  }

  var picture: Picture { state.canvas.picture }

  /// What to draw with, which has the shadow.
  var canvas: GraphicsContext {
    var canvas = state.canvas
    if let shadow = state.shadow { canvas.addFilter(shadow) }
    return canvas
  }

  func whileCurrent(_ body: () -> Void) {
    Self.open.append(self)
    body()
    Self.open.removeAll { $0 === self }
  }

  public func saveGState() { saved.append(state) }
  public func restoreGState() { state = saved.popLast() ?? state }

  public var ctm: CGAffineTransform { state.canvas.transform }
  public func translateBy(x: CGFloat, y: CGFloat) { state.canvas.translateBy(x: x, y: y) }
  public func scaleBy(x: CGFloat, y: CGFloat) { state.canvas.scaleBy(x: x, y: y) }
  public func rotate(by angle: CGFloat) { state.canvas.rotate(by: .radians(angle)) }
  public func concatenate(_ transform: CGAffineTransform) { state.canvas.concatenate(transform) }

  public func setFillColor(_ color: CGColor) { state.fill = color.color }
  public func setStrokeColor(_ color: CGColor) { state.stroke = color.color }
  public func setLineWidth(_ width: CGFloat) { state.style.lineWidth = width }
  public func setLineCap(_ cap: CGLineCap) { state.style.lineCap = cap }
  public func setLineJoin(_ join: CGLineJoin) { state.style.lineJoin = join }
  public func setLineDash(phase: CGFloat, lengths: [CGFloat]) {
    (state.style.dashPhase, state.style.dash) = (phase, lengths)
  }
  public func setAlpha(_ alpha: CGFloat) { state.canvas.opacity = alpha }
  public func setBlendMode(_ mode: CGBlendMode) { state.canvas.blendMode = mode }

  public func setShadow(offset: CGSize, blur: CGFloat, color: CGColor? = CGColor(gray: 0, alpha: 1.0 / 3)) {
    state.shadow = color.map { .shadow(color: $0.color, radius: blur / 2, x: offset.width, y: offset.height) }
  }

  public func changePath(_ change: (inout Path) -> Void) { change(&path) }
  public func beginPath() { path = Path() }
  public func closePath() { path.closeSubpath() }
  public func fillPath(using rule: CGPathFillRule = .winding) { drawPath(using: rule == .winding ? .fill : .eoFill) }
  public func strokePath() { drawPath(using: .stroke) }

  public func drawPath(using mode: CGPathDrawingMode) {
    if mode != .stroke { fill(path, isEvenOdd: mode == .eoFill || mode == .eoFillStroke) }
    if mode != .fill, mode != .eoFill { stroke(path, style: state.style) }
    beginPath()
  }

  public func clip(using rule: CGPathFillRule = .winding) {
    state.canvas.clip(to: path, style: FillStyle(eoFill: rule == .evenOdd))
    beginPath()
  }

  public func clip(to rect: CGRect) { state.canvas.clip(to: Path(rect)) }
  public func fill(_ rect: CGRect) { fill(Path(rect)) }
  public func stroke(_ rect: CGRect) { stroke(Path(rect), style: state.style) }
  public func fillEllipse(in rect: CGRect) { fill(Path(ellipseIn: rect)) }
  public func strokeEllipse(in rect: CGRect) { stroke(Path(ellipseIn: rect), style: state.style) }

  public func clear(_ rect: CGRect) {
    var eraser = state.canvas
    (eraser.blendMode, eraser.opacity) = (.destinationOut, 1)
    eraser.fill(Path(rect), with: .color(.black))
  }

  /// As in UIKit's contexts, the image comes out upside down.
  public func draw(_ image: CGImage, in rect: CGRect) {
    var flipped = canvas
    flipped.concatenate(CGAffineTransform(1, 0, 0, -1, 0, rect.minY + rect.maxY))
    flipped.add(image.picture(in: rect))
  }

  /// The end colours go on beyond both ends, whatever the options.
  public func drawLinearGradient(
    _ gradient: CGGradient, start: CGPoint, end: CGPoint, options: CGGradientDrawingOptions
  ) {
    canvas.fill(
      Path(canvas.clipBoundingRect), with: .linearGradient(gradient.gradient, startPoint: start, endPoint: end))
  }

  /// Both circles are about `endCenter`.
  public func drawRadialGradient(
    _ gradient: CGGradient, startCenter: CGPoint, startRadius: CGFloat, endCenter: CGPoint, endRadius: CGFloat,
    options: CGGradientDrawingOptions
  ) {
    if startCenter != endCenter { CurrentStage.warn("A CGContext's radial gradient is drawn about its end centre.") }
    let circle = CGRect(origin: endCenter, size: .zero).insetBy(dx: -endRadius, dy: -endRadius)
    canvas.fill(
      options.contains(.drawsAfterEndLocation) ? Path(canvas.clipBoundingRect) : Path(ellipseIn: circle),
      with: .radialGradient(gradient.gradient, center: endCenter, startRadius: startRadius, endRadius: endRadius))
  }

  public func makeImage() -> CGImage? { CGImage(picture, size: size, scale: scale) }

  func fill(_ path: Path, isEvenOdd: Bool = false) {
    canvas.fill(path, with: .color(state.fill), style: FillStyle(eoFill: isEvenOdd))
  }

  func stroke(_ path: Path, style: StrokeStyle) { canvas.stroke(path, with: .color(state.stroke), style: style) }
}

/// Lets `[…] as CFArray` compile, where Core Foundation's types do not bridge.
public typealias CFArray = [Any]

/// Colours along a line.
public final class CGGradient: Sendable {
  fileprivate let gradient: Gradient

  /// Nil unless the colours are `CGColor`s. Nil locations spread them evenly.
  public init?(colorsSpace space: CGColorSpace?, colors: CFArray, locations: UnsafePointer<CGFloat>?) {
    guard let colors = colors as? [CGColor] else { return nil }
    var gradient = Gradient(colors: colors.map(\.color))
    if let locations { for index in colors.indices { gradient.stops[index].location = locations[index] } }
    self.gradient = gradient
  }
}

/// Whether a gradient goes on beyond its ends.
public struct CGGradientDrawingOptions: OptionSet, Sendable {
  public let rawValue: UInt32
  public init(rawValue: UInt32) { self.rawValue = rawValue }
  public static let drawsBeforeStartLocation: Self = .init(rawValue: 1)
  public static let drawsAfterEndLocation: Self = .init(rawValue: 2)
}

/// sRGB, which is the only one.
public struct CGColorSpace: Sendable {}

// swift-format-ignore: AlwaysUseLowerCamelCase
public func CGColorSpaceCreateDeviceRGB() -> CGColorSpace { CGColorSpace() }
