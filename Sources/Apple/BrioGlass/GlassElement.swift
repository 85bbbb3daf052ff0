import BrioGeometry
import BrioPicture
@_spi(Engine) import BrioViewCore
import BrioViewDrawing
import Foundation

struct GlassOptions: EnvironmentKey {
  static var defaultValue: GlassOptions { GlassOptions() }

  var union: [AnyHashable]?
  var transition: GlassEffectTransition = .matchedGeometry
}

extension EnvironmentValues {
  var glassOptions: GlassOptions {
    get { self[GlassOptions.self] }
    set { self[GlassOptions.self] = newValue }
  }
}

/// A view on a piece of glass, which it draws itself unless a container does.
final class GlassElement: WrapperElement, ConfigurableElement {
  private var glass: Glass = .identity
  private var shape: any Shape = Capsule()
  private var veil = Animated<Vector4>()
  private var scale: CGFloat = 1
  private weak var container: GlassContainerElement?
  fileprivate var options = GlassOptions()
  /// From 0 to 1 as it arrives in a container.
  fileprivate var presence = Animated<Double>()

  func configure(_ settings: (glass: Glass, shape: any Shape), in environment: EnvironmentValues) {
    (glass, shape, options, scale) = (
      settings.glass, settings.shape, environment.glassOptions, environment.displayScale
    )
    let level = environment.colorScheme == .light ? 1 : 0.12
    let plain = RGBA(red: level, green: level, blue: level, alpha: glass.veil)
    animate(&veil, to: Vector4(glass.tint?.rgba(in: environment).faded(by: 0.85) ?? plain))
    setNeedsDisplay()
  }

  override func placeContent() {
    super.placeContent()
    guard presence.target == nil else { return }
    container = lineage.lazy.compactMap { $0 as? GlassContainerElement }.first
    animate(&presence, to: container?.hasBeenDrawn == true && options.transition != .identity ? 0 : 1)
    animate(&presence, to: 1)
    container?.members.append(self)
  }

  override func presenceDidChange() { if presence.target != nil { animate(&presence, to: isPresent ? 1 : 0) } }

  override func unmount() {
    super.unmount()
    container?.members.removeAll { $0 === self }
  }

  override var drawsInItsFrame: Bool { true }
  override func covers(_ point: CGPoint, _ moment: inout Moment) -> Bool { shape.path(in: frame).contains(point) }

  override func draw(_ moment: inout Moment) -> Picture {
    var picture = Picture()
    if container == nil, let piece = piece(&moment) {
      let isBox = shape is Capsule || shape is Circle || shape is RoundedRectangle || shape is Rectangle
      picture = GlassSheet(pieces: [piece], spacing: 0).picture(within: isBox ? nil : outline(&moment))
    }
    picture.append(contentsOf: content.picture(&moment))
    return picture
  }

  private func outline(_ moment: inout Moment) -> Path {
    let frame = presentedFrame(&moment)
    return shape.path(in: CGRect(size: frame.size)).offsetBy(dx: frame.minX, dy: frame.minY)
  }

  /// The rounded rectangle that is most like its shape.
  fileprivate func piece(_ moment: inout Moment) -> GlassSheet.Piece? {
    let path = outline(&moment)
    let box = path.boundingRect
    guard glass.blur > 0, !box.isEmpty else { return nil }
    // A corner of radius r is r (1 - 1/√2) along the diagonal.
    var (low, high) = (CGFloat.zero, min(box.width, box.height) / 2)
    for _ in 0..<12 {
      let inset = (low + high) / 2 * (1 - 0.5.squareRoot())
      if path.contains(CGPoint(x: box.minX + inset, y: box.minY + inset)) {
        high = (low + high) / 2
      } else {
        low = (low + high) / 2
      }
    }
    let radius = shape is Capsule ? min(box.width, box.height) / 2 : high
    return GlassSheet.Piece(
      box: box, radius: radius, veil: moment.sample(veil).color, blur: glass.blur, pixelsPerPoint: scale)
  }
}

/// Draws the glass of the elements inside it, under all of their content.
final class GlassContainerElement: WrapperElement, ConfigurableElement {
  fileprivate var members: [GlassElement] = [] { didSet { setNeedsDisplay() } }
  fileprivate var hasBeenDrawn: Bool = false
  private var spacing: CGFloat = 0

  func configure(_ spacing: CGFloat, in _: EnvironmentValues) {
    self.spacing = max(spacing.finite, 0)
    setNeedsDisplay()
  }

  override func draw(_ moment: inout Moment) -> Picture {
    hasBeenDrawn = true
    var placed: [(piece: GlassSheet.Piece, presence: Double, options: GlassOptions)] = []
    for member in members {
      guard var piece = member.piece(&moment) else { continue }
      for element in member.lineage.dropFirst().prefix(while: { $0 !== self }) {
        if let transform = element.presentedTransform(&moment) {
          piece = piece.moved(to: CGRect(transform.apply(Rect(piece.box))))
        }
      }
      if let index = placed.firstIndex(where: { $0.options.union != nil && $0.options.union == member.options.union }) {
        placed[index].piece.box = placed[index].piece.box.union(piece.box)
      } else {
        placed.append((piece, moment.sample(member.presence), member.options))
      }
    }
    let settled = placed.filter { $0.presence == 1 }.map(\.piece.box)
    let pieces = placed.filter { $0.presence > 0.001 }.map { piece, presence, options in
      func distance(_ box: CGRect) -> CGFloat { hypot(box.midX - piece.box.midX, box.midY - piece.box.midY) }
      let source = options.transition == .matchedGeometry ? settled.min { distance($0) < distance($1) } : nil
      let seed = CGRect(origin: UnitPoint.center.point(in: source ?? piece.box), size: .zero)
      return piece.moved(to: Vector4(seed).interpolated(towards: Vector4(piece.box), amount: presence).rect)
    }
    var picture = GlassSheet(pieces: pieces, spacing: spacing).picture(within: nil)
    picture.append(contentsOf: content.picture(&moment))
    return picture
  }
}
