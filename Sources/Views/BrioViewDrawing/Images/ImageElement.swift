import BrioGeometry
import BrioPicture
@_spi(Engine) import BrioViewCore
import Foundation

final class ImageElement: Element, ConfigurableElement {
  /// An image that is giving way to the present one.
  private struct Replacement {
    let image: LoadedImage
    let paints: [Paint]
    let size: CGSize
    let effect: SymbolEffectConfiguration?
    var progress = Animated<Double>()
  }

  private var image: LoadedImage?
  private var styles: [AnimatedStyle] = []
  private var replacement: Replacement?
  private var effects: [RunningSymbolEffect] = []

  func configure(_ settings: Image, in environment: EnvironmentValues) {
    let loaded = LoadedImage(
      settings, font: environment.textStyling.resolvedFont, in: environment, graph: graph)
    if settings.resizing == .tile, settings.capInsets != EdgeInsets() {
      graph.warn("Cap insets are not applied to a tiled image.")
    }
    if loaded != image {
      if let image, image.name != loaded.name { replace(image, with: environment.contentTransition) }
      if loaded.size != image?.size || loaded.isResizable != image?.isResizable { setNeedsLayout() }
      image = loaded
      setNeedsDisplay()
    }
    let resolved = loaded.styles(in: environment)
    if styles.count != resolved.count { styles = resolved.map { _ in AnimatedStyle() } }
    for (index, style) in resolved.enumerated() { styles[index].set(style, for: self) }
    let requests = loaded.symbol == nil ? [] : environment.symbolEffects
    if effects.count != requests.count {
      effects = requests.map { RunningSymbolEffect($0, time: graph.time) }
      setNeedsDisplay()
    }
    for (index, request) in requests.enumerated() where effects[index].update(request, time: graph.time) {
      setNeedsDisplay()
    }
  }

  private func replace(_ old: LoadedImage, with transition: ContentTransition) {
    var transaction = transaction
    let symbolic =
      old.symbol == nil ? nil : transition.symbolReplacement
    if symbolic?.effect.isByLayer == true { graph.warn("A symbol is replaced as a whole: byLayer is not applied.") }
    if let symbolic { transaction.animation = Animation.linear(duration: 0.4).speed(symbolic.options.speed) }
    guard hasBeenPlaced, transaction.animation != nil, transition != .identity else {
      replacement = nil
      return
    }
    let paints = styles.map { $0.target?.paint(in: CGRect(size: frame.size)) ?? .color(.clear) }
    replacement = Replacement(image: old, paints: paints, size: frame.size, effect: symbolic?.effect)
    replacement?.progress.set(0, transaction: transaction, time: graph.time)
    replacement?.progress.set(1, transaction: transaction, time: graph.time)
  }

  override func measure(_ proposal: ProposedViewSize) -> CGSize {
    guard let image else { return .zero }
    return image.isResizable ? proposal.replacingUnspecifiedDimensions(by: image.size) : image.size
  }

  override func explicitAlignment(_ key: AlignmentKey, proposal: ProposedViewSize) -> CGFloat? {
    guard key.isBaseline, let image, !image.isResizable else { return nil }
    return image.baseline
  }

  override func draw(_ moment: inout Moment) -> Picture {
    guard let image else { return Picture() }
    let shown = presentedFrame(&moment)
    let time = moment.time
    if replacement?.progress.isMoving(at: time) == false { replacement = nil }
    if effects.contains(where: { $0.isMoving(at: time) }) { moment.isMoving = true }
    // While one symbol replaces another, each keeps its own shape.
    let size = replacement == nil || image.symbol == nil ? shown.size : frame.size
    var paints: [Paint] = []
    for style in styles { paints.append(style.paint(in: CGRect(size: size), &moment)) }
    var picture = image.picture(in: CGRect(size: size), paints: paints) { layer in
      effects.reduce(Pose()) { $0.combined(with: $1.pose(ofLayer: layer, in: image, at: time)) }
    }
    func centered(_ picture: Picture, size: CGSize) -> Picture {
      Picture(Layer(picture, transform: .translation(shown.midX - size.width / 2, shown.midY - size.height / 2)))
    }
    picture = centered(picture, size: size)
    if let replacement {
      let progress: Double = moment.sample(replacement.progress)
      let oldSize = image.symbol == nil ? size : replacement.size
      let old = centered(
        replacement.image.picture(in: CGRect(size: oldSize), paints: replacement.paints), size: oldSize)
      let poses: (old: Pose, new: Pose) =
        replacement.effect?.replacementPoses(at: progress)
        ?? (Pose(opacity: 1 - progress), Pose(opacity: progress))
      // Added, two fading pictures stay opaque where both are.
      var arriving = poses.new.layer(picture, about: Rect(shown).center)
      arriving.blend = .plusLighter
      picture = Picture(poses.old.layer(old, about: Rect(shown).center))
      picture.append(arriving)
    }
    return Picture(Layer(picture, isIsolated: true))
  }
}
