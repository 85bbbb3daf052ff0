@_spi(Engine) import BrioViewCore
import BrioViewDrawing
@_spi(Engine) import BrioViewInput
import Foundation

/// UIKit's view: a layer, with layout by frames, drawing and touches. There is no Auto Layout.
open class UIView: UIResponder {
  /// How an image is fitted to a view.
  public enum ContentMode: Sendable {
    case scaleToFill, scaleAspectFit, scaleAspectFill, center, redraw
  }

  /// The margins and sides that stretch when the view around it is resized.
  public struct AutoresizingMask: OptionSet, Sendable {
    public let rawValue: UInt
    public init(rawValue: UInt) { self.rawValue = rawValue }
    public static let flexibleLeftMargin: Self = .init(rawValue: 1)
    public static let flexibleWidth: Self = .init(rawValue: 2)
    public static let flexibleRightMargin: Self = .init(rawValue: 4)
    public static let flexibleTopMargin: Self = .init(rawValue: 8)
    public static let flexibleHeight: Self = .init(rawValue: 16)
    public static let flexibleBottomMargin: Self = .init(rawValue: 32)
  }

  public nonisolated static let noIntrinsicMetric: CGFloat = -1

  open class var layerClass: AnyClass { CALayer.self }

  public let layer: CALayer
  public private(set) weak var superview: UIView?
  public private(set) var subviews: [UIView] = []
  public internal(set) var gestureRecognizers: [UIGestureRecognizer]?
  weak var controller: UIViewController?
  /// Whether it only stands for a class, as `appearance()` does.
  var isProxy: Bool = false
  private var hugging: [Axis: UILayoutPriority] = [:]

  public init(frame: CGRect) {
    let kind = Self.layerClass as? CALayer.Type ?? CALayer.self
    layer = kind.make()
    super.init()
    if type(of: layer) != kind {
      CurrentStage.warn("A view's layerClass cannot be a class of your own, as \(kind) is.")
    }
    layer.view = self
    UIView.performWithoutAnimation { layer.frame = frame }
    layer.setNeedsDisplay()
  }

  public override convenience init() { self.init(frame: .zero) }

  /// Always nil: Brio reads no storyboard.
  public required init?(coder: NSCoder) { return nil }

  /// The SwiftUI views that one of UIKit's own kinds of view is drawn with.
  @_spi(Engine) open var content: AnyView? { nil }
  /// The layer that subviews go in.
  var container: CALayer { layer }

  package func changed() {
    layer.changed()
    if isProxy { publishAppearance() }
  }

  /// Stands for all views of the class, of which only some of UIKit's own can be restyled.
  open class func appearance() -> UIView { proxy(UIView()) }

  func publishAppearance() { CurrentStage.warn("\(Self.self).appearance() is not applied.") }

  // MARK: Geometry

  open var frame: CGRect {
    get { layer.frame }
    set { layer.frame = newValue }
  }
  open var bounds: CGRect {
    get { layer.bounds }
    set { layer.bounds = newValue }
  }
  open var center: CGPoint {
    get { layer.position }
    set { layer.position = newValue }
  }
  open var transform: CGAffineTransform {
    get { layer.affineTransform() }
    set { layer.setAffineTransform(newValue) }
  }
  public var transform3D: CATransform3D {
    get { layer.transform }
    set { layer.transform = newValue }
  }

  open var safeAreaInsets: UIEdgeInsets { UIEdgeInsets(layer.element?.safeAreaInsets ?? EdgeInsets()) }

  public func convert(_ point: CGPoint, to view: UIView?) -> CGPoint { layer.convert(point, to: view?.container) }
  public func convert(_ point: CGPoint, from view: UIView?) -> CGPoint { layer.convert(point, from: view?.container) }

  public func convert(_ rect: CGRect, to view: UIView?) -> CGRect {
    rect.applying(layer.toStage.concatenating(view?.container.toStage.inverted() ?? .identity))
  }

  // MARK: Look

  open var backgroundColor: UIColor? {
    didSet {
      layer.backgroundColor = backgroundColor?.cgColor
      changed()
    }
  }

  open var isHidden: Bool {
    get { layer.isHidden }
    set {
      layer.isHidden = newValue
      changed()
    }
  }

  open var alpha: CGFloat {
    get { CGFloat(layer.opacity) }
    set { layer.opacity = Float(newValue) }
  }
  public var clipsToBounds: Bool {
    get { layer.masksToBounds }
    set { layer.masksToBounds = newValue }
  }
  public var mask: UIView? { didSet { layer.mask = mask?.layer } }
  open var tintColor: UIColor! = .tintColor { didSet { changed() } }
  open var contentMode: ContentMode = .scaleToFill { didSet { changed() } }
  public var traitCollection: UITraitCollection { .current }
  public var tag: Int = 0
  /// It has no effect.
  public var isOpaque: Bool = true

  open func draw(_ rect: CGRect) {}
  open func setNeedsDisplay() { layer.setNeedsDisplay() }

  // MARK: Subviews

  open func addSubview(_ view: UIView) { insertSubview(view, at: .max) }

  public func insertSubview(_ view: UIView, at index: Int) {
    guard !isDescendant(of: view) else { return CurrentStage.warn("A view cannot be put inside itself.") }
    view.detach()
    let index = min(max(index, 0), subviews.count)
    container.insertSublayer(view.layer, below: index < subviews.count ? subviews[index].layer : nil)
    subviews.insert(view, at: index)
    view.superview = self
    view.didMoveToSuperview()
    if window != nil { view.windowDidChange() }
    setNeedsLayout()
  }

  public func bringSubviewToFront(_ view: UIView) { if view.superview === self { addSubview(view) } }
  public func sendSubviewToBack(_ view: UIView) { if view.superview === self { insertSubview(view, at: 0) } }

  open func removeFromSuperview() {
    let wasShown = window != nil
    detach()
    didMoveToSuperview()
    if wasShown { windowDidChange() }
  }

  public func isDescendant(of view: UIView) -> Bool { sequence(first: self, next: \.superview).contains(view) }
  public func viewWithTag(_ tag: Int) -> UIView? {
    self.tag == tag ? self : subviews.lazy.compactMap { $0.viewWithTag(tag) }.first
  }

  /// Set on the view that SwiftUI wraps, while it is on the stage.
  var isWrapped: Bool = false { didSet { if oldValue != isWrapped { windowDidChange() } } }
  open var window: UIWindow? { isWrapped ? UIApplication.shared.keyWindow : superview?.window }

  open func didMoveToSuperview() {}
  open func didMoveToWindow() {}

  private func windowDidChange() {
    didMoveToWindow()
    for view in subviews { view.windowDidChange() }
  }

  private func detach() {
    layer.removeFromSuperlayer()
    superview?.subviews.removeAll { $0 === self }
    superview = nil
  }

  // MARK: Layout

  public var autoresizingMask: AutoresizingMask = []
  /// It has no effect, since there are no constraints.
  public var translatesAutoresizingMaskIntoConstraints: Bool = true

  open var intrinsicContentSize: CGSize { CGSize(width: Self.noIntrinsicMetric, height: Self.noIntrinsicMetric) }
  open func sizeThatFits(_ size: CGSize) -> CGSize { bounds.size }
  public func sizeToFit() {
    frame.size = sizeThatFits(CGSize(width: bounds.width > 0 ? bounds.width : .infinity, height: .infinity))
  }
  open func layoutSubviews() {}
  public func setNeedsLayout() { layer.setNeedsLayout() }
  public func layoutIfNeeded() { layer.layoutIfNeeded() }

  /// From `defaultHigh` up, SwiftUI gives the view its intrinsic size.
  public func setContentHuggingPriority(_ priority: UILayoutPriority, for axis: Axis) { hugging[axis] = priority }
  public func contentHuggingPriority(for axis: Axis) -> UILayoutPriority { hugging[axis] ?? .defaultLow }
  /// It has no effect: a view always takes less room if less is offered.
  public func setContentCompressionResistancePriority(_ priority: UILayoutPriority, for axis: Axis) {}

  func layOut() {
    controller?.viewWillLayoutSubviews()
    layoutSubviews()
    controller?.viewDidLayoutSubviews()
  }

  func resizeSubviews(from old: CGSize) {
    for view in subviews where !view.autoresizingMask.isEmpty {
      let spans = Axis.allCases.map { axis in
        let (start, length) = (view.frame.origin[axis], view.frame.size[axis])
        let parts = [start, length, old[axis] - start - length]
        let stretches = (0..<3).map { view.autoresizingMask.rawValue >> (3 * Int(axis.rawValue) + $0) & 1 == 1 }
        // The change is shared among the flexible parts, by their sizes.
        let weights = zip(parts, stretches).map { $1 ? max($0, 1e-9) : 0 }
        let share = (bounds.size[axis] - old[axis]) / max(weights.reduce(0, +), 1e-12)
        return (start: start + share * weights[0], length: length + share * weights[1])
      }
      view.frame = CGRect(x: spans[0].start, y: spans[1].start, width: spans[0].length, height: spans[1].length)
    }
  }

  // MARK: Touches

  open var isUserInteractionEnabled: Bool = true
  /// It has no effect, since a stage has one finger.
  public var isMultipleTouchEnabled: Bool = false
  var touch: UITouch?
  /// UIKit's own views do nothing with plain touches.
  var followsTouches: Bool {
    controller != nil && controller?.content == nil || !String(reflecting: Self.self).hasPrefix("BrioUIKit.")
  }
  override var nextForTouches: UIResponder? { controller }

  open func point(inside point: CGPoint, with event: UIEvent?) -> Bool { bounds.contains(point) }

  /// Takes the keyboard from the field that has it.
  @discardableResult
  public func endEditing(_ force: Bool) -> Bool {
    CurrentStage.graph?.input.focus.move(to: nil)
    return true
  }
}

/// How much a view minds about its size.
public struct UILayoutPriority: RawRepresentable, Hashable, Sendable {
  public var rawValue: Float
  public init(rawValue: Float) { self.rawValue = rawValue }
  public init(_ rawValue: Float) { self.rawValue = rawValue }
  public static let defaultLow: Self = .init(250)
  public static let defaultHigh: Self = .init(750)
  public static let required: Self = .init(1000)
}
