import BrioGeometry
import BrioPicture
@_spi(Engine) import BrioViewCore
import BrioViewDrawing
import Foundation

/// Core Animation's layer. It only holds values and animations, which a `LayerElement` shows.
@MainActor @preconcurrency
open class CALayer: NSObject {
  var model = LayerState()
  var animations = LayerAnimations()
  weak var view: UIView?
  weak var element: LayerElement?
  /// What `draw(in:)` has drawn.
  private(set) var drawn = Picture()
  private(set) var awaitsLayout: Bool = true
  private(set) var awaitsDisplay: Bool = false
  private let readers = Readers()
  private var children: [CALayer] = []

  public override init() {}

  /// A copy of another layer's values.
  public init(layer: Any) { model = (layer as? CALayer)?.model ?? LayerState() }

  /// Always nil: Brio reads no storyboard.
  public required init?(coder: NSCoder) { return nil }

  /// For a view's `layerClass`, since Linux cannot make an object from its class alone.
  @_spi(Engine) open class func make() -> CALayer { CALayer() }

  /// Views to show over the background, in the layer's bounds.
  @_spi(Engine) open var content: AnyView? { view?.content }

  /// What it draws over the background, in its own coordinates.
  func picture(of state: LayerState, in environment: EnvironmentValues) -> Picture { Picture() }

  /// Has the view whose body is running follow the layer.
  func follow() { readers.addCurrentReader() }
  package func changed() { readers.invalidateAll() }

  func set(_ key: LayerKey, to value: any LayerValue) {
    let (old, new) = (model[any: key].numbers, value.numbers)
    model[any: key] = value
    guard old != new else { return }
    animateChange(of: key, from: old, to: new)
    changed()
  }

  func color(_ key: LayerKey) -> CGColor? {
    model[key, as: CGColor.self].color == .clear ? nil : model[key, as: CGColor.self]
  }
  func set(_ key: LayerKey, toColor color: CGColor?) { set(key, to: color ?? CGColor(color: .clear)) }

  // MARK: Geometry

  open var bounds: CGRect {
    get { model[.bounds] }
    set {
      let old = bounds.size
      set(.bounds, to: CGRect(origin: newValue.origin.finite, size: newValue.standardized.size.finite))
      guard bounds.size != old else { return }
      view?.resizeSubviews(from: old)
      if view != nil || needsDisplayOnBoundsChange { setNeedsDisplay() }
      setNeedsLayout()
    }
  }

  open var frame: CGRect {
    get { CGRect(Affine(affineTransform()).about(position).apply(Rect(model.place))) }
    set {
      position = UnitPoint(x: anchorPoint.x, y: anchorPoint.y).point(in: newValue)
      bounds.size = newValue.applying(affineTransform().inverted()).size
    }
  }

  open var position: CGPoint {
    get { model[.position] }
    set { set(.position, to: newValue.finite) }
  }
  public var anchorPoint: CGPoint {
    get { model[.anchorPoint] }
    set { set(.anchorPoint, to: newValue.finite) }
  }
  public var transform: CATransform3D {
    get { model[.transform] }
    set { set(.transform, to: newValue) }
  }

  public var sublayerTransform: CATransform3D {
    get { model[.sublayerTransform] }
    set {
      set(.sublayerTransform, to: newValue)
      for child in children { child.changed() }
    }
  }

  public var zPosition: CGFloat {
    get { model[number: .zPosition] }
    set {
      set(.zPosition, to: Double(newValue))
      superlayer?.changed()
    }
  }

  public func affineTransform() -> CGAffineTransform { CATransform3DGetAffineTransform(transform) }
  public func setAffineTransform(_ m: CGAffineTransform) { transform = CATransform3DMakeAffineTransform(m) }
  open func contains(_ point: CGPoint) -> Bool { bounds.contains(point) }

  /// Nil stands for the stage.
  public func convert(_ point: CGPoint, to layer: CALayer?) -> CGPoint {
    point.applying(toStage.concatenating(layer?.toStage.inverted() ?? .identity))
  }

  public func convert(_ point: CGPoint, from layer: CALayer?) -> CGPoint {
    point.applying((layer?.toStage ?? .identity).concatenating(toStage.inverted()))
  }

  var toStage: CGAffineTransform {
    let place = model.place
    let own = Affine.translation(place.minX - bounds.minX, place.minY - bounds.minY).then(
      Affine(affineTransform()).about(position))
    if let superlayer { return CGAffineTransform(own).concatenating(superlayer.toStage) }
    guard let element else { return CGAffineTransform(own) }
    let placed = own.then(.translation(element.frame.minX - place.minX, element.frame.minY - place.minY))
    return CGAffineTransform(placed.then(element.toStage.affine ?? .identity))
  }

  // MARK: Look

  public var opacity: Float {
    get { Float(model[number: .opacity]) }
    set { set(.opacity, to: Double(newValue)) }
  }
  public var isHidden: Bool {
    get { model[number: .hidden] > 0 }
    set { set(.hidden, to: newValue ? 1.0 : 0) }
  }
  public var backgroundColor: CGColor? {
    get { color(.backgroundColor) }
    set { set(.backgroundColor, toColor: newValue) }
  }
  public var cornerRadius: CGFloat {
    get { model[number: .cornerRadius] }
    set { set(.cornerRadius, to: Double(newValue)) }
  }
  public var borderWidth: CGFloat {
    get { model[number: .borderWidth] }
    set { set(.borderWidth, to: Double(newValue)) }
  }
  public var borderColor: CGColor? {
    get { color(.borderColor) }
    set { set(.borderColor, toColor: newValue) }
  }
  public var shadowColor: CGColor? {
    get { color(.shadowColor) }
    set { set(.shadowColor, toColor: newValue) }
  }
  public var shadowOpacity: Float {
    get { Float(model[number: .shadowOpacity]) }
    set { set(.shadowOpacity, to: Double(newValue)) }
  }
  public var shadowOffset: CGSize {
    get { model[.shadowOffset] }
    set { set(.shadowOffset, to: newValue) }
  }
  public var shadowRadius: CGFloat {
    get { model[number: .shadowRadius] }
    set { set(.shadowRadius, to: Double(newValue)) }
  }

  public var shadowPath: CGPath? {
    get { model[.shadowPath, as: Path.self].isEmpty ? nil : model[.shadowPath, as: Path.self].cgPath }
    set { set(.shadowPath, to: newValue?.path ?? Path()) }
  }

  public var cornerCurve: CALayerCornerCurve = .circular { didSet { changed() } }
  public var maskedCorners: CACornerMask = .init(rawValue: 15) { didSet { changed() } }
  public var masksToBounds: Bool = false { didSet { changed() } }
  public var isDoubleSided: Bool = true { didSet { changed() } }
  public var mask: CALayer? { didSet { changed() } }
  /// A `CGImage`.
  public var contents: Any? { didSet { changed() } }
  public var contentsGravity: CALayerContentsGravity = .resize { didSet { changed() } }
  public var contentsScale: CGFloat = 1 { didSet { changed() } }
  public var name: String?
  public var needsDisplayOnBoundsChange: Bool = false
  /// A key whose value is `NSNull()` changes with no animation.
  public var actions: [String: Any]?

  /// These say how to draw, not what, and have no effect.
  public var shouldRasterize: Bool = false
  public var rasterizationScale: CGFloat = 1
  public var isOpaque: Bool = false
  public var drawsAsynchronously: Bool = false
  public var allowsEdgeAntialiasing: Bool = false

  // MARK: Time

  public var beginTime: Double = 0 { didSet { timingDidChange() } }
  public var speed: Float = 1 { didSet { timingDidChange() } }
  public var timeOffset: Double = 0 { didSet { timingDidChange() } }

  // MARK: Key paths

  public func value(forKeyPath keyPath: String) -> Any? {
    LayerKeyPath(keyPath).map { $0.part?.count == 1 ? CGFloat(model[$0][0]) : model[any: $0.key] as Any }
  }

  open func setValue(_ value: Any?, forKeyPath keyPath: String) {
    guard let path = LayerKeyPath(keyPath), let numbers = path.numbers(of: value) else {
      return CurrentStage.warn("A layer's \"\(keyPath)\" is not set.")
    }
    var state = model
    state[path] = numbers
    set(path.key, to: state[any: path.key])
  }

  // MARK: Sublayers

  public private(set) weak var superlayer: CALayer?

  public var sublayers: [CALayer]? {
    get { children.isEmpty ? nil : children }
    set {
      for child in children { child.removeFromSuperlayer() }
      newValue?.forEach(addSublayer)
    }
  }

  open func addSublayer(_ layer: CALayer) { insertSublayer(layer, at: .max) }

  public func insertSublayer(_ layer: CALayer, at index: UInt32) {
    guard !sequence(first: self, next: \.superlayer).contains(layer) else {
      return CurrentStage.warn("A layer cannot be put inside itself.")
    }
    layer.removeFromSuperlayer()
    children.insert(layer, at: min(Int(index), children.count))
    layer.superlayer = self
    changed()
  }

  public func insertSublayer(_ layer: CALayer, below sibling: CALayer?) { insert(layer, beside: sibling, offset: 0) }
  public func insertSublayer(_ layer: CALayer, above sibling: CALayer?) { insert(layer, beside: sibling, offset: 1) }

  open func removeFromSuperlayer() {
    guard let superlayer else { return }
    self.superlayer = nil
    superlayer.children.removeAll { $0 === self }
    superlayer.changed()
  }

  private func insert(_ layer: CALayer, beside sibling: CALayer?, offset: Int) {
    layer.removeFromSuperlayer()
    insertSublayer(layer, at: children.firstIndex { $0 === sibling }.map { UInt32($0 + offset) } ?? .max)
  }

  // MARK: Layout and drawing

  open func layoutSublayers() { view?.layOut() }
  open func draw(in context: CGContext) { view?.draw(bounds) }

  public func setNeedsLayout() {
    awaitsLayout = true
    changed()
  }

  public func setNeedsDisplay() {
    awaitsDisplay = true
    changed()
  }

  public func layoutIfNeeded() {
    if awaitsLayout {
      awaitsLayout = false
      layoutSublayers()
    }
    for child in children { child.layoutIfNeeded() }
  }

  public func displayIfNeeded() {
    guard awaitsDisplay else { return }
    awaitsDisplay = false
    let context = CGContext(size: bounds.size)
    context.clip(to: bounds)
    context.whileCurrent { draw(in: context) }
    drawn = Picture(Layer(context.picture, isIsolated: true))
  }
}

/// The shape of a layer's corners.
public typealias CALayerCornerCurve = RoundedCornerStyle

/// Corners of a layer.
public struct CACornerMask: OptionSet, Sendable {
  public let rawValue: UInt
  public init(rawValue: UInt) { self.rawValue = rawValue }
  public static let layerMinXMinYCorner: Self = .init(rawValue: 1)
  public static let layerMaxXMinYCorner: Self = .init(rawValue: 2)
  public static let layerMinXMaxYCorner: Self = .init(rawValue: 4)
  public static let layerMaxXMaxYCorner: Self = .init(rawValue: 8)
}

/// How a layer's image is fitted to it.
public enum CALayerContentsGravity: Sendable {
  case resize, resizeAspect, resizeAspectFill, center

  package func place(_ size: CGSize, in bounds: CGRect) -> CGRect {
    guard self != .resize, size.width > 0, size.height > 0 else { return bounds }
    let ratios = (bounds.width / size.width, bounds.height / size.height)
    let scale = self == .center ? 1 : self == .resizeAspect ? min(ratios.0, ratios.1) : max(ratios.0, ratios.1)
    return bounds.insetBy(dx: (bounds.width - size.width * scale) / 2, dy: (bounds.height - size.height * scale) / 2)
  }
}
