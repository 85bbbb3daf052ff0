import BrioPicture
@_spi(Engine) import BrioViewCore
import Foundation

extension View {
  /// Shows a layer over the whole stage. Its views belong to this one, whose environment they have, but are laid out,
  /// drawn and touched by the window.
  /// - Parameter isShown: The layer comes to the front when this turns true. It is drawn either way, for its transitions.
  /// - Parameter recession: From 0 to 1: how far what is behind shrinks to a card, and the animation to get there.
  /// - Parameter layer: Is given this view's frame on the stage, and whether to show anything yet.
  package func windowLayer(
    isShown: Bool, recession: (share: Double, animation: Animation?) = (0, nil),
    @ViewBuilder _ layer: @escaping (_ anchor: CGRect, _ isShown: Bool) -> some View
  ) -> some View {
    WindowLayerView(content: self, isShown: isShown, recession: recession, layer: layer)
  }
}

/// The layers of a stage, from back to front.
@MainActor
final class WindowLayers {
  fileprivate(set) var elements: [WindowLayerElement] = []
  weak var window: WindowElement?

  fileprivate func remove(_ layer: WindowLayerElement) {
    guard let index = elements.firstIndex(where: { $0 === layer }) else { return }
    elements.remove(at: index)
    window?.setNeedsDisplay()
  }

  fileprivate func bringToFront(_ layer: WindowLayerElement) {
    remove(layer)
    elements.append(layer)
    layer.parent = window
    window?.setNeedsLayout()
    window?.setNeedsDisplay()
  }
}

extension ViewGraph {
  var windowLayers: WindowLayers { part(WindowLayers()) }
}

final class WindowLayerElement: Element {
  fileprivate(set) var recession = Animated<Double>()
  fileprivate lazy var children = ChildList(owner: self)

  override func hasOwnSize(for proposal: ProposedViewSize) -> Bool { true }
  override func placeContent() { children.placeAll(in: frame, alignment: .center) }
  override func draw(_ moment: inout Moment) -> Picture { children.picture(&moment) }
  override var drawsInItsFrame: Bool { false }
}

private struct WindowLayerView: PrimitiveView, WrappingView {
  let content: any View
  let isShown: Bool
  let recession: (share: Double, animation: Animation?)
  let layer: (CGRect, Bool) -> any View

  func makeNode(at site: NodeSite) -> Node { WindowLayerNode(self, at: site) }
}

private final class WindowLayerNode: ViewNode<WindowLayerView>, LayoutObserver {
  private lazy var layer = WindowLayerElement(node: self)
  private var isShown: Bool = false
  private var hasBeenShown: Bool = false
  private var anchor: CGRect = .zero

  override func update() {
    let isNew = children.isEmpty
    setChild(view.content)
    // A container gives transitions only to views that come after its first ones, so a new layer starts out empty.
    let waits = view.isShown && !hasBeenShown && !isNew
    if waits { graph.afterUpdate { [weak self] in self?.invalidate() } }
    if view.isShown, !isShown {
      if !hasBeenShown { graph.addLayoutObserver(self) }
      graph.windowLayers.bringToFront(layer)
      (hasBeenShown, anchor) = (true, isNew ? .zero : contentFrame)
    }
    isShown = view.isShown
    if layer.recession.target != view.recession.share {
      layer.recession.set(
        view.recession.share, transaction: Transaction(animation: view.recession.animation), time: graph.time)
      graph.windowLayers.window?.setNeedsDisplay()
    }
    guard hasBeenShown else { return }
    layer.children.update(trackingReads { view.layer(anchor, isShown && !waits) }, in: environment)
  }

  func layoutDidFinish() {
    guard isMounted, isShown, anchor == .zero, contentFrame != .zero else { return }
    anchor = contentFrame
    invalidate()
  }

  override var ownElements: [Element] { children.isEmpty ? [] : [layer] }
  override func didUnmount() { graph.windowLayers.remove(layer) }

  private var contentFrame: CGRect { elements.first?.frame(in: .global) ?? .zero }
}
