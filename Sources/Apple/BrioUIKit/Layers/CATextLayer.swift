@_spi(Engine) import BrioViewCore
import BrioViewDrawing
import Foundation

public typealias CATextLayerAlignmentMode = NSTextAlignment

/// A layer that shows a text, from its top.
open class CATextLayer: CALayer {
  /// A `String`, or an `NSAttributedString` whose first attributes count for all of it.
  public var string: Any? { didSet { changed() } }
  /// A `UIFont` or a font's name. Its size is `fontSize`.
  public var font: Any? { didSet { changed() } }
  public var fontSize: CGFloat = 36 { didSet { changed() } }
  public var foregroundColor: CGColor? = CGColor(gray: 1, alpha: 1) { didSet { changed() } }
  public var alignmentMode: CATextLayerAlignmentMode = .natural { didSet { changed() } }
  public var isWrapped: Bool = false { didSet { changed() } }

  @_spi(Engine) open override class func make() -> CALayer { CATextLayer() }

  @_spi(Engine) open override var content: AnyView? {
    let rich = string as? NSAttributedString
    let attributes = rich.flatMap { $0.length > 0 ? $0.attributes(at: 0, effectiveRange: nil) : nil } ?? [:]
    let face = (font as? UIFont)?.font ?? (font as? String).map { .custom($0, fixedSize: fontSize) } ?? .body
    return AnyView(
      Text(verbatim: rich?.string ?? string as? String ?? "").font(attributes.font ?? face.withSize(fontSize))
        .foregroundColor(attributes.color ?? foregroundColor?.color).multilineTextAlignment(alignmentMode.ofLines)
        .fixedSize(horizontal: !isWrapped, vertical: true)
        .frame(
          minWidth: 0, maxWidth: .infinity, minHeight: 0, maxHeight: .infinity,
          alignment: Alignment(horizontal: alignmentMode.inFrame.horizontal, vertical: .top)
        )
        .clipped())
  }
}
