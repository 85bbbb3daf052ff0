import BrioGeometry
import BrioPicture
@_spi(Engine) import BrioViewCore
import Foundation

/// The root of a stage. It centres the scene in the safe area, and shows sheets, alerts and menus over it.
package final class WindowElement: WrapperElement, ConfigurableElement {
  package struct Settings: Equatable {
    let insets: EdgeInsets
    /// False if the stage is as large as the scene.
    let fillsProposal: Bool

    package init(insets: EdgeInsets, fillsProposal: Bool) {
      (self.insets, self.fillsProposal) = (insets, fillsProposal)
    }
  }

  /// How far in from each side a screen moves, behind a sheet.
  private static let recess: CGFloat = 16

  private var settings = Settings(insets: EdgeInsets(), fillsProposal: true)
  private var background = RGBA.white
  private var area: SafeArea?
  private var layers: [WindowLayerElement] { graph.windowLayers.elements }

  package func configure(_ settings: Settings, in environment: EnvironmentValues) {
    if settings != self.settings { setNeedsLayout() }
    self.settings = settings
    background = Color(light: 0xFFFFFF, dark: 0x121212).rgba(in: environment)
    graph.windowLayers.window = self
  }

  package override func contentProposal(for proposal: ProposedViewSize) -> ProposedViewSize {
    ProposedViewSize(
      width: proposal.width.map { $0 - settings.insets[.horizontal] },
      height: proposal.height.map { $0 - settings.insets[.vertical] })
  }

  package override func measure(_ proposal: ProposedViewSize) -> CGSize {
    let size = super.measure(proposal)
    return settings.fillsProposal ? proposal.replacingUnspecifiedDimensions(by: size) : size
  }

  package override func placeContent() {
    let (safe, offer) = (frame.inset(by: settings.insets), contentProposal(for: proposal))
    area = .make(inner: safe, outer: frame, reusing: area)
    setContentSafeArea(area)
    content.place(
      at: UnitPoint.center.origin(of: content.size(for: offer), pinnedAt: UnitPoint.center.point(in: safe)),
      proposal: offer)
    for layer in layers {
      layer.parent = self
      layer.place(at: safe.origin, proposal: ProposedViewSize(safe.size))
    }
  }

  package override func draw(_ moment: inout Moment) -> Picture {
    var picture = content.picture(&moment)
    for layer in layers {
      let share = moment.sample(layer.recession)
      if share > 0 { picture = receded(picture, by: share) }
      picture.append(contentsOf: layer.picture(&moment))
    }
    return picture
  }

  package override var subviews: [Element] { [content] + layers }

  /// A smaller card on black.
  private func receded(_ picture: Picture, by share: Double) -> Picture {
    let whole = Outline(rect: Rect(frame))
    var card = Picture(Drawing(whole, paint: .color(background)))
    card.append(contentsOf: picture)
    let scale = 1 - 2 * Self.recess * share / max(frame.width, 1)
    let move = Affine.scale(scale, scale).then(.translation(Self.recess * share, max(settings.insets.top, 20) * share))
    var result = Picture(Drawing(whole, paint: .color(.black)))
    let edge = Outline(Path(roundedRect: frame, cornerRadius: 10 * share).bezier)
    result.append(Layer(card, transform: move, clip: Layer.Clip(edge)))
    return result
  }
}
