import BrioGeometry
import BrioPicture
@_spi(Engine) import BrioViewCore
import Foundation

/// Blurs what has been drawn behind it, with no veil. It takes all the space offered, and no input.
///
/// ```swift
/// BackdropBlur(radius: 12) { LinearGradient(colors: [.black, .clear], startPoint: .top, endPoint: .bottom) }
/// ```
public struct BackdropBlur: View {
  private let settings: BackdropBlurElement.Settings

  /// A blur of one strength throughout.
  ///
  /// - Parameter radius: The standard deviation, as for `blur`.
  public init(radius: CGFloat) { settings = (radius, nil) }

  /// A blur whose radius at each point is `radius` times the opacity of a mask there.
  public init(radius: CGFloat, @ViewBuilder mask: () -> some View) { settings = (radius, mask()) }

  public var body: some View { ElementView(BackdropBlurElement.self, settings) }
}

private final class BackdropBlurElement: Element, ConfigurableElement {
  typealias Settings = (radius: CGFloat, mask: (any View)?)

  private lazy var mask = ChildList(owner: self)
  private var hasMask: Bool = false
  private var radius = Animated<Double>()

  func configure(_ settings: Settings, in environment: EnvironmentValues) {
    if hasMask != (settings.mask != nil) { setNeedsDisplay() }
    hasMask = settings.mask != nil
    mask.update(settings.mask ?? EmptyView(), in: environment)
    animate(&radius, to: settings.radius.finite)
  }

  override func hasOwnSize(for proposal: ProposedViewSize) -> Bool { true }
  override func placeContent() { mask.placeAll(in: frame, alignment: .center) }
  override var isReachable: Bool { false }

  override func draw(_ moment: inout Moment) -> Picture {
    var paint = BackdropPaint(sigma: moment.sample(radius))
    if hasMask { paint.sigmaMask = mask.picture(&moment) }
    guard paint.sigma > 0 else { return Picture() }
    return Picture(Drawing(Outline(rect: Rect(presentedFrame(&moment))), paint: .backdrop(paint)))
  }
}
