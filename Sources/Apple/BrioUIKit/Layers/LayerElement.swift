import BrioGeometry
import BrioPicture
@_spi(Engine) import BrioViewCore
import BrioViewDrawing
@_spi(Engine) import BrioViewInput
import Foundation

/// Shows a layer and those inside it.
struct LayerView: View {
  let layer: CALayer
  /// Whether the layer takes the size that it is offered, as the outermost one does.
  var fills: Bool = false

  var body: some View {
    let _ = layer.follow()
    let element = ElementView(LayerElement.self, self)
    (layer.view?.answeringTouches(of: element) ?? AnyView(element)).transition(.identity)
  }
}

/// Layout gives it the place that its layer's own values say. What animations add to those is worked out as it draws.
final class LayerElement: Element, ConfigurableElement {
  private lazy var content = ChildList(owner: self)
  private lazy var children = ChildList(owner: self)
  private lazy var mask = ChildList(owner: self)
  private var layer = CALayer()
  private var sublayers: [CALayer] = []
  private var fills: Bool = false
  private var environment = EnvironmentValues()
  /// What layout last went by.
  private var geometry: [CGRect] = []
  private var particles = ParticleField()
  private(set) var hasBeenDrawn: Bool = false

  func configure(_ view: LayerView, in environment: EnvironmentValues) {
    (layer, fills, self.environment) = (view.layer, view.fills, environment)
    layer.element = self
    sublayers = (layer.sublayers ?? []).sorted { $0.zPosition < $1.zPosition }
    content.update(ZStack { layer.content }, in: environment)
    children.update(ForEach(sublayers, id: \.self) { LayerView(layer: $0) }, in: environment)
    mask.update(layer.mask.map { LayerView(layer: $0).id(ObjectIdentifier($0)) }, in: environment)
    let now = [layer.model.place, layer.bounds]
    if now != geometry, !fills {
      setNeedsLayout()
    } else if now != geometry || layer.awaitsLayout || layer.awaitsDisplay {
      childNeedsLayout()
    }
    geometry = now
    setNeedsDisplay()
  }

  override func hasOwnSize(for proposal: ProposedViewSize) -> Bool { true }

  override func placeContent() {
    if fills, layer.model.place != CGRect(size: frame.size) {
      layer.bounds.size = frame.size
      layer.position = UnitPoint(x: layer.anchorPoint.x, y: layer.anchorPoint.y).point(in: CGRect(size: frame.size))
    }
    layer.layoutIfNeeded()
    if layer.awaitsDisplay { setNeedsDisplay() }
    layer.displayIfNeeded()
    content.placeAll(in: frame, alignment: .center)
    place(sublayers, in: children)
    place([layer.mask].compactMap(\.self), in: mask)
  }

  private func place(_ layers: [CALayer], in list: ChildList) {
    for (index, inner) in zip(list.elements.indices, layers) {
      let place = inner.model.place.offsetBy(dx: frame.minX - layer.bounds.minX, dy: frame.minY - layer.bounds.minY)
      list.place(index, at: place.origin, proposal: ProposedViewSize(place.size))
    }
  }

  /// Layers have no leading side.
  override var mirrorsChildren: Bool { false }

  // MARK: Drawing

  override func draw(_ moment: inout Moment) -> Picture {
    hasBeenDrawn = true
    if layer.isAnimating { moment.isMoving = true }
    let state = layer.state(at: moment.time)
    let opacity = state[number: .opacity].clampedToUnit * (1 - state[number: .hidden].clampedToUnit)
    let (laidOut, shown) = frames(of: state, &moment)
    let transform = transform(of: state, shownIn: shown, at: moment.time)
    guard opacity > 0, layer.isDoubleSided || transform.keepsHandedness else { return Picture() }

    // From here on, all is in the layer's own coordinates.
    let bounds = CGRect(origin: state[.bounds, as: CGRect.self].origin, size: shown.size)
    let fromStage = Affine.translation(layer.bounds.minX - laidOut.minX, layer.bounds.minY - laidOut.minY)
    let look = LayerLook(layer: layer, state: state, bounds: bounds, environment: environment)
    var picture = Picture(Layer(content.picture(&moment), transform: fitting(laidOut, to: bounds)))
    picture.append(contentsOf: look.ownDrawing)
    if let emitter = layer as? CAEmitterLayer {
      picture.append(contentsOf: particles.picture(of: emitter, state: state, &moment))
    }
    func inner(_ moment: inout Moment) -> Picture { Picture(Layer(children.picture(&moment), transform: fromStage)) }
    picture.append(
      contentsOf: (layer as? CAReplicatorLayer)?.copies(of: inner, state: state, &moment) ?? inner(&moment))
    picture = look.dressing(picture)
    let stencil = layer.mask.map { _ in Layer.Mask(Picture(Layer(mask.picture(&moment), transform: fromStage))) }
    let toStage = Affine.translation(shown.minX - bounds.minX, shown.minY - bounds.minY)
    return Picture(Layer(picture, transform: toStage, opacity: opacity, mask: stencil)).transformed(by: transform)
  }

  /// Where the engine shows the layer, and where its own animations have then taken it.
  private func frames(of state: LayerState, _ moment: inout Moment) -> (laidOut: CGRect, shown: CGRect) {
    let laidOut = presentedFrame(&moment)
    return (
      laidOut, CGRect(numbers: laidOut.numbers.adding(state.place.numbers).adding(layer.model.place.numbers, times: -1))
    )
  }

  /// Views are laid out once, for the size at which an animation ends, and are stretched meanwhile.
  private func fitting(_ laidOut: CGRect, to bounds: CGRect) -> Affine {
    let scale = laidOut.isEmpty ? .identity : Affine.scale(bounds.width / laidOut.width, bounds.height / laidOut.height)
    return Affine.translation(-laidOut.minX, -laidOut.minY).then(scale).then(.translation(bounds.minX, bounds.minY))
  }

  private func transform(of state: LayerState, shownIn shown: CGRect, at time: Double) -> Homography {
    var matrix = state[.transform, as: CATransform3D.self]
    if let outer = layer.superlayer,
      case let shared = outer.state(at: time)[.sublayerTransform, as: CATransform3D.self],
      shared != CATransform3DIdentity
    {
      let centre = UnitPoint(x: outer.anchorPoint.x, y: outer.anchorPoint.y).point(in: outer.bounds)
      let position = state[.position, as: CGPoint.self]
      let (x, y) = (position.x - centre.x, position.y - centre.y)
      matrix = [
        CATransform3DMakeTranslation(x, y, state[number: .zPosition]), shared, CATransform3DMakeTranslation(-x, -y, 0),
      ]
      .reduce(matrix, CATransform3DConcat)
    }
    let anchor = state[.anchorPoint, as: CGPoint.self]
    return ProjectionTransform(matrix).homography.about(UnitPoint(x: anchor.x, y: anchor.y).point(in: shown))
  }

  // MARK: Touches

  override var settledTransform: Homography? { transform(of: layer.model, shownIn: frame, at: graph.time) }
  override var subviews: [Element] { content.shownElements + children.shownElements }
  override var isReachable: Bool {
    layer.view?.isUserInteractionEnabled == true && !layer.isHidden && layer.opacity > 0.01
  }

  override func admits(_ point: CGPoint, _ moment: inout Moment) -> Bool {
    guard let inside = settledTransform?.inverse?.apply(Point(point)) else { return false }
    let local = CGPoint(x: inside.x - frame.minX + layer.bounds.minX, y: inside.y - frame.minY + layer.bounds.minY)
    return layer.view?.point(inside: local, with: nil) == true
  }

  override func covers(_ point: CGPoint, _ moment: inout Moment) -> Bool { true }
}

extension Homography {
  /// False if it shows the back of the plane.
  fileprivate var keepsHandedness: Bool {
    x.x * (y.y * w.z - y.z * w.y) - x.y * (y.x * w.z - y.z * w.x) + x.z * (y.x * w.y - y.y * w.x) >= 0
  }
}
