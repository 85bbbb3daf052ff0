import BrioPicture
import BrioText
@_spi(Engine) import BrioViewCore
import Foundation

/// Draws text in its own way, line by line or letter by letter.
@MainActor @preconcurrency
public protocol TextRenderer: Animatable {
  /// Draws the laid-out text, whose top left corner is at the origin.
  func draw(layout: Text.Layout, in ctx: inout GraphicsContext)
  /// The room that the text takes. By default, its own size.
  func sizeThatFits(proposal: ProposedViewSize, text: TextProxy) -> CGSize
}

extension TextRenderer {
  /// The size that the text would have without a renderer.
  public func sizeThatFits(proposal: ProposedViewSize, text: TextProxy) -> CGSize { text.sizeThatFits(proposal) }
}

/// Measures text for a renderer.
public struct TextProxy {
  package let text: ShapedText
  let paragraph: ParagraphStyling

  /// The size that the text takes when it is wrapped and cut for a proposal.
  public func sizeThatFits(_ proposal: ProposedViewSize) -> CGSize {
    FittedText(text, paragraph: paragraph, proposal: proposal).size
  }
}

/// A value that marks part of a text for a renderer.
public protocol TextAttribute: Hashable {}

/// Attributes are immutable values, and are read only where views are.
struct TextAttributeValue: Equatable, @unchecked Sendable {
  let value: AnyHashable
}

extension Text {
  /// Marks this text, so that a renderer can find its runs.
  public func customAttribute(_ value: some TextAttribute) -> Text {
    var text = self
    text.attributes.append(TextAttributeValue(value: value))
    return text
  }
}

extension EnvironmentValues {
  private enum RendererKey: EnvironmentKey { static var defaultValue: (any TextRenderer)? { nil } }

  var textRenderer: (any TextRenderer)? {
    get { self[RendererKey.self] }
    set { self[RendererKey.self] = newValue }
  }
}

extension View {
  /// Has a renderer draw each text in this view.
  public func textRenderer(_ renderer: some TextRenderer) -> some View {
    RendererView(content: self, renderer: renderer)
  }
}

private struct RendererView<Custom: TextRenderer>: PrimitiveView, WrappingView {
  let content: any View
  let renderer: Custom

  func makeNode(at site: NodeSite) -> Node { RendererNode(self, at: site) }
}

/// Keeps a renderer's dynamic properties. Each text animates the renderer for itself.
private final class RendererNode<Custom: TextRenderer>: ViewNode<RendererView<Custom>> {
  private let layout: TypeLayout = .of(Custom.self)
  private lazy var storage: [AnyObject?] = Array(repeating: nil, count: layout.propertyCount)
  private var inner = EnvironmentValues()

  override func update() {
    var renderer = view.renderer
    let hasNewInput = layout.install(in: &renderer, storage: &storage, node: self)
    var changed = environment
    (changed.textRenderer, changed.letterEffect) = (renderer, nil)
    if hasNewInput || isInvalidated || !changed.isEquivalent(to: inner) { inner = changed }
    setChild(view.content, in: inner)
  }
}

extension GraphicsContext {
  /// Draws a whole line at its place in the text, as one thing.
  public func draw(_ line: Text.Layout.Line, options: Text.Layout.DrawingOptions = []) {
    var picture = Picture()
    for run in line { picture.append(contentsOf: run.whole.picture) }
    add(picture)
  }

  /// Draws a run at its place in the text, as one thing.
  public func draw(_ run: Text.Layout.Run, options: Text.Layout.DrawingOptions = []) { add(run.whole.picture) }
  /// Draws a letter, or several, at its place in the text.
  public func draw(_ slice: Text.Layout.RunSlice, options: Text.Layout.DrawingOptions = []) { add(slice.picture) }
}
