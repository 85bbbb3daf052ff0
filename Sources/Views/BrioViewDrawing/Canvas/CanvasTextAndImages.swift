import BrioGeometry
import BrioPicture
import BrioText
@_spi(Engine) import BrioViewCore
import Foundation

extension GraphicsContext {
  /// Text that is ready to be measured and drawn.
  public struct ResolvedText {
    /// Paints the parts that have no foreground style of their own.
    public var shading: Shading = .foreground
    fileprivate let styled: StyledText?
    fileprivate let shaped: ShapedText?
    fileprivate let paragraph: ParagraphStyling

    /// The size that it takes when it is wrapped and cut to fit a size.
    public func measure(in size: CGSize) -> CGSize { fit(ProposedViewSize(size))?.size ?? .zero }
    /// From the top to the baseline of the first line, when it is fitted into a size.
    public func firstBaseline(in size: CGSize) -> CGFloat { fit(ProposedViewSize(size))?.firstBaseline ?? 0 }
    /// From the top to the baseline of the last line, when it is fitted into a size.
    public func lastBaseline(in size: CGSize) -> CGFloat { fit(ProposedViewSize(size))?.lastBaseline ?? 0 }

    fileprivate func fit(_ proposal: ProposedViewSize) -> FittedText? {
      shaped.map { FittedText($0, paragraph: paragraph, proposal: proposal) }
    }
  }

  /// An image that is ready to be measured and drawn.
  public struct ResolvedImage {
    /// Paints a symbol or a template image, in place of the foreground style.
    public var shading: Shading?
    fileprivate let image: LoadedImage?

    /// Its ideal size, in points.
    public var size: CGSize { image?.size ?? .zero }
    /// The distance from the top to the baseline.
    public var baseline: CGFloat { image?.baseline ?? 0 }
  }

  /// Shapes text in the canvas's environment, to be measured or drawn many times.
  public func resolve(_ text: Text) -> ResolvedText {
    guard let graph = environment.graph else { return ResolvedText(styled: nil, shaped: nil, paragraph: .init()) }
    let styled = StyledText(text, in: environment, graph: graph)
    return ResolvedText(
      styled: styled, shaped: graph.resources.typesetter.shape(styled.spans, warn: graph.warn),
      paragraph: environment.paragraph)
  }

  /// Looks an image up in the canvas's environment. A symbol takes its size from the font there.
  public func resolve(_ image: Image) -> ResolvedImage {
    ResolvedImage(
      image: environment.graph.map {
        LoadedImage(image, font: environment.textStyling.resolvedFont, in: environment, graph: $0)
      })
  }

  /// Draws text at its ideal size.
  public func draw(_ text: ResolvedText, at point: CGPoint, anchor: UnitPoint = .center) {
    guard let fitted = text.fit(.unspecified) else { return }
    draw(text, fitted: fitted, origin: anchor.origin(of: fitted.size, pinnedAt: point))
  }

  /// Draws text from a rectangle's top left, wrapped and cut to fit it.
  public func draw(_ text: ResolvedText, in rect: CGRect) {
    if let fitted = text.fit(ProposedViewSize(rect.size)) { draw(text, fitted: fitted, origin: rect.origin) }
  }

  /// Draws text at its ideal size, with its anchor on a point.
  public func draw(_ text: Text, at point: CGPoint, anchor: UnitPoint = .center) {
    draw(resolve(text), at: point, anchor: anchor)
  }

  /// Draws text from a rectangle's top left, wrapped and cut to fit it.
  public func draw(_ text: Text, in rect: CGRect) { draw(resolve(text), in: rect) }

  /// Draws an image at its own size, with its anchor on a point.
  public func draw(_ image: ResolvedImage, at point: CGPoint, anchor: UnitPoint = .center) {
    draw(image, in: CGRect(origin: anchor.origin(of: image.size, pinnedAt: point), size: image.size))
  }

  /// Stretches an image over a rectangle.
  public func draw(_ image: ResolvedImage, in rect: CGRect) {
    guard let loaded = image.image else { return }
    let paints =
      image.shading.map { [$0.paint(in: environment, bounds: rect)] }
      ?? loaded.styles(in: environment).map { $0.paint(in: rect) }
    add(loaded.picture(in: rect, paints: paints))
  }

  /// Draws an image at its own size, with its anchor on a point.
  public func draw(_ image: Image, at point: CGPoint, anchor: UnitPoint = .center) {
    draw(resolve(image), at: point, anchor: anchor)
  }

  /// Stretches an image over a rectangle, whether or not it is resizable.
  public func draw(_ image: Image, in rect: CGRect) { draw(resolve(image), in: rect) }

  private func draw(_ text: ResolvedText, fitted: FittedText, origin: CGPoint) {
    guard let styled = text.styled else { return }
    func picture(_ shade: Paint, where isWanted: (RunLook) -> Bool = { _ in true }) -> Picture {
      let paints = zip(styled.looks, styled.styles).map { look, style in
        !isWanted(look) ? .color(.clear) : look.hasOwnStyle ? style.paint(in: fitted.paintFrame) : shade
      }
      return Picture(
        Layer(fitted.picture(looks: styled.looks, paints: paints), transform: .translation(origin.x, origin.y)))
    }
    let shade = text.shading.paint(in: environment, bounds: CGRect(origin: origin, size: fitted.size))
    guard shade.solidColor == nil else { return add(picture(shade)) }
    // A gradient is in the canvas's coordinates, not the text's.
    var both: Picture = .stencilled(shade) { picture(.color($0)) { !$0.hasOwnStyle } }
    both.append(contentsOf: picture(.color(.clear)))
    add(both)
  }
}
