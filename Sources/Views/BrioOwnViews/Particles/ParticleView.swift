import BrioGeometry
import BrioPicture
@_spi(Engine) import BrioViewCore
import Foundation

/// Shows a particle system in all the space offered. It takes no input, and does not clip.
///
/// ```swift
/// ParticleView(.confetti, isEmitting: hasWon)
/// ParticleView(hearts, trigger: likes) { Image(systemName: "heart.fill").foregroundStyle(.pink) }
/// ```
///
/// Where a particle is, is a formula of its number and the time, so the picture is the same at any frame rate.
public struct ParticleView: View {
  private let settings: ParticleElement.Settings

  /// Emits from the moment that it appears.
  ///
  /// - Parameters:
  ///   - isEmitting: When it turns false, the particles in the air live on. When it turns true, the emissions start
  ///     over.
  ///   - sprites: Views that the particles take in turn, at their ideal size, in place of the system's sprite.
  public init(
    _ system: ParticleSystem, isEmitting: Bool = true, @ViewBuilder sprites: () -> some View = { EmptyView() }
  ) {
    settings = .init(system: system, isEmitting: isEmitting, trigger: nil, sprites: sprites())
  }

  /// Emits nothing at first, and starts the emissions over whenever a value changes.
  public init(_ system: ParticleSystem, trigger: some Hashable, @ViewBuilder sprites: () -> some View = { EmptyView() })
  {
    settings = .init(system: system, isEmitting: true, trigger: trigger, sprites: sprites())
  }

  public var body: some View { ElementView(ParticleElement.self, settings) }
}

private final class ParticleElement: Element, ConfigurableElement {
  struct Settings {
    let system: ParticleSystem
    let isEmitting: Bool
    let trigger: AnyHashable?
    let sprites: any View
  }

  private static let particleLimit: Int = 1_000_000

  private lazy var sprites = ChildList(owner: self)
  private var last: Settings?
  /// Those whose particles may still be alive. Only the last can be going on.
  private var emissions: [Emission] = []
  private var position = Animated<UnitPoint.AnimatableData>()
  private var runs: Int = 0

  func configure(_ settings: Settings, in environment: EnvironmentValues) {
    sprites.update(settings.sprites, in: environment)
    let system = settings.system
    position.set(system.position.animatableData, transaction: transaction, time: graph.time)
    let colors = system.tint.colors.map { Vector4($0.rgba(in: environment).clamped).values }
    let startsOver =
      settings.trigger == nil
      ? settings.isEmitting && last?.isEmitting != true : last != nil && settings.trigger != last?.trigger
    let current: Emission? = emissions.last?.end == .infinity ? emissions.last : nil
    defer { last = settings }
    guard startsOver || !settings.isEmitting || system != current?.system || colors != current?.colors else { return }
    if current != nil { emissions[emissions.count - 1].end = graph.time }
    setNeedsDisplay()
    guard settings.isEmitting, startsOver || current != nil else { return }
    if startsOver { runs += 1 }
    let start = graph.time - (last == nil ? max(system.headStart, 0) : 0)
    emissions.append(
      Emission(
        system: system, colors: colors, position: position,
        seed: graph.services.seed &+ system.seed &* 0x9E37_79B9 &+ UInt64(runs) << 40,
        origin: startsOver ? start : current?.origin ?? start, start: start))
  }

  override func hasOwnSize(for proposal: ProposedViewSize) -> Bool { true }
  override func placeContent() { sprites.placeAtOrigin() }
  override var isReachable: Bool { false }

  override func draw(_ moment: inout Moment) -> Picture {
    emissions.removeAll { $0.end + $0.system.life.upperBound <= moment.time }
    if emissions.contains(where: { $0.lastDeath > moment.time }) { moment.isMoving = true }
    let frame = presentedFrame(&moment)
    var looks: [SpriteBatch.Look] = [.square, .disc, .glow]
    var views: [Emission.Look] = []
    for element in sprites.elements {
      let picture = element.picture(&moment)
      // Large enough for shadows, and centred on the view.
      let size =
        Point(max(-picture.bounds.minX, picture.bounds.maxX), max(-picture.bounds.minY, picture.bounds.maxY)) * 2
      guard !picture.isEmpty, size.isFinite else { continue }
      views.append((looks.count, size))
      looks.append(.picture(Picture(Layer(picture, transform: .scale(1 / size.x, 1 / size.y)))))
    }
    var particles: [SpriteBatch.Sprite] = []
    for emission in emissions {
      let sprite: ParticleSystem.Sprite = emission.system.sprite
      let own: Emission.Look = (
        sprite.shape == .square ? 0 : sprite.shape == .disc ? 1 : 2, Point(sprite.size.width, sprite.size.height)
      )
      let fits: Bool = emission.addParticles(
        at: moment.time, in: frame, looks: sprites.elements.isEmpty ? [own] : views, limit: Self.particleLimit,
        to: &particles)
      if !fits {
        graph.warn("A particle system has over \(Self.particleLimit) particles at once; some are left out.")
      }
    }
    guard !particles.isEmpty else { return Picture() }
    return Picture(Drawing(SpriteBatch(looks: looks, sprites: particles, isAdditive: last?.system.isAdditive == true)))
  }
}
