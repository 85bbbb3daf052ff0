import BrioClock
import BrioGeometry
import BrioPicture
import BrioText
@_spi(Engine) import BrioViewCore
import Foundation

package final class TextElement: Element, ConfigurableElement {
  private var spans: [TextSpan] = []
  private var shaped: ShapedText?
  private var looks: [RunLook] = []
  private var styles: [AnimatedStyle] = []
  private var paragraph = ParagraphStyling()
  private var environment = EnvironmentValues()
  private var renderer = AnimatedValue<any TextRenderer>()
  private var settledRenderer: (any TextRenderer)?
  private var letterEffect: (any SliceEffect)?
  /// When the string last changed.
  private var startTime: Double = 0
  private var tick: StageClock.Event?
  /// What was last placed, which a change animates from.
  package private(set) var shown: PlacedText?
  private var morph: TextMorph?
  private var numericValue: Double?

  /// As a reader sees it, so without zero-width spaces.
  package var string: String { spans.map(\.text).joined().filter { $0 != "\u{200B}" } }

  package func configure(_ text: Text, in environment: EnvironmentValues) {
    let styled = StyledText(text, in: environment, graph: graph)
    self.environment = environment
    if styled.spans != spans {
      if !styled.spans.lazy.map(\.text).elementsEqual(spans.lazy.map(\.text)) { startTime = graph.time }
      spans = styled.spans
      shaped = graph.resources.typesetter.shape(spans, warn: graph.warn)
      setNeedsLayout()
    }
    if styled.looks != looks || environment.directedParagraph != paragraph {
      (looks, paragraph) = (styled.looks, environment.directedParagraph)
      setNeedsLayout()
    }
    if styles.count != styled.styles.count { styles = styled.styles.map { _ in AnimatedStyle() } }
    for (index, style) in styled.styles.enumerated() { styles[index].set(style, for: self) }
    configureCustomDrawing()
    tick?.cancel()
    tick = styled.lifetime.map { graph.clock.schedule(at: graph.time + $0) { [weak node] in node?.invalidate() } }
  }

  private func configureCustomDrawing() {
    if letterEffect != nil || environment.letterEffect != nil { setNeedsDisplay() }
    letterEffect = environment.letterEffect
    guard settledRenderer != nil || environment.textRenderer != nil else { return }
    settledRenderer = environment.textRenderer
    if let settledRenderer { renderer.set(settledRenderer, transaction: transaction, time: graph.time) }
    setNeedsLayout()
    setNeedsDisplay()
  }

  package override func unmount() {
    super.unmount()
    tick?.cancel()
  }

  package override var traits: Traits { Traits(spacing: .text) }

  private func fit(_ proposal: ProposedViewSize) -> FittedText? {
    shaped.map { FittedText($0, paragraph: paragraph, proposal: proposal) }
  }

  package override func measure(_ proposal: ProposedViewSize) -> CGSize {
    guard let shaped else { return .zero }
    let proxy = TextProxy(text: shaped, paragraph: paragraph)
    guard let settledRenderer else { return proxy.sizeThatFits(proposal) }
    func size() -> CGSize { settledRenderer.sizeThatFits(proposal: proposal, text: proxy) }
    // The node tracks these reads, since the element's own tracking starts afresh with each drawing.
    return node?.trackingReads(size) ?? size()
  }

  package override func explicitAlignment(_ key: AlignmentKey, proposal: ProposedViewSize) -> CGFloat? {
    guard key.isBaseline else { return nil }
    return key == .firstBaseline ? fit(proposal)?.firstBaseline : fit(proposal)?.lastBaseline
  }

  package override func placeContent() {
    guard let fitted = fit(proposal) else { return }
    let placed = PlacedText(
      fitted: fitted, spans: spans, looks: looks, frame: frame,
      paints: styles.map { $0.target?.paint(in: fitted.paintFrame) ?? .color(.clear) })
    let transition = environment.contentTransition
    defer { (shown, numericValue) = (placed, transition.numericValue) }
    guard let old = shown, !placed.looksLike(old) else { return }
    setNeedsDisplay()
    guard transaction.animation != nil, transition != .identity, settledRenderer == nil, letterEffect == nil else {
      morph = nil
      return
    }
    if morph?.isMoving(at: graph.time) != true { morph = TextMorph(old) }
    morph?.change(
      from: old, to: placed, roll: transition.roll(from: numericValue), transaction: transaction, time: graph.time)
  }

  package override func draw(_ moment: inout Moment) -> Picture {
    guard let shown, shown.looks.count == styles.count else { return Picture() }
    let frame = presentedFrame(&moment)
    var paints: [Paint] = []
    for style in styles { paints.append(style.paint(in: shown.fitted.paintFrame, &moment)) }
    self.shown?.paints = paints
    var origin = frame.origin
    let picture: Picture
    if morph?.isMoving(at: moment.time) == true, let morph {
      picture = morph.picture(paints: paints, &moment)
    } else {
      morph = nil
      picture = still(shown, paints: paints, &moment)
      // Under matched geometry or a sudden change of text, the frame may not have the text's size.
      origin.x += (frame.width - self.frame.width) / 2
      origin.y += (frame.height - self.frame.height) / 2
    }
    return Picture(Layer(picture, transform: .translation(origin.x, origin.y), isIsolated: true))
  }

  private func still(_ text: PlacedText, paints: [Paint], _ moment: inout Moment) -> Picture {
    func layout() -> Text.Layout { Text.Layout(text.fitted, looks: text.looks, paints: paints) }
    if let letterEffect {
      let slices = layout().flatMap { $0.flatMap { $0 } }
      return trackingReads { letterEffect.picture(of: slices, time: moment.time - startTime, &moment) }
    }
    guard settledRenderer != nil, let renderer = moment.sample(renderer) else {
      return text.fitted.picture(looks: text.looks, paints: paints)
    }
    var context = GraphicsContext(bounds: CGRect(size: frame.size), environment: environment)
    let recording = context.recording
    trackingReads { renderer.draw(layout: layout(), in: &context) }
    return recording.picture
  }
}

/// A text as layout has left it.
package struct PlacedText {
  package let fitted: FittedText
  package let spans: [TextSpan]
  package let looks: [RunLook]
  package let frame: CGRect
  var paints: [Paint]

  func looksLike(_ other: PlacedText) -> Bool {
    spans == other.spans && looks == other.looks && fitted.scale == other.fitted.scale
      && fitted.block.lines.elementsEqual(other.fitted.block.lines) { $0.origin == $1.origin && $0.width == $1.width }
  }
}
