import BrioViewContainers
import BrioViewControls
@_spi(Engine) import BrioViewCore
import BrioViewDrawing
@_spi(Engine) import BrioViewInput
import Foundation

/// A view that calls methods when something happens to it.
open class UIControl: UIView {
  public struct Event: OptionSet, Sendable {
    public let rawValue: UInt
    public init(rawValue: UInt) { self.rawValue = rawValue }
    public static let touchDown: Self = .init(rawValue: 1)
    public static let touchUpInside: Self = .init(rawValue: 2)
    public static let touchUpOutside: Self = .init(rawValue: 4)
    public static let touchCancel: Self = .init(rawValue: 8)
    public static let valueChanged: Self = .init(rawValue: 16)
    public static let editingChanged: Self = .init(rawValue: 32)
  }

  public struct State: OptionSet, Sendable {
    public let rawValue: UInt
    public init(rawValue: UInt) { self.rawValue = rawValue }
    public static let normal: Self = []
    public static let highlighted: Self = .init(rawValue: 1)
    public static let selected: Self = .init(rawValue: 4)
  }

  public var isEnabled: Bool {
    get { isUserInteractionEnabled }
    set { isUserInteractionEnabled = newValue }
  }
  private var actions: [(events: Event, calls: TargetActions)] = []

  public func addTarget(_ target: Any?, action: Selector, for events: Event) {
    var calls = TargetActions()
    calls.add(target, action)
    actions.append((events, calls))
    changed()
  }

  public func sendActions(for events: Event) {
    for action in actions where !action.events.isDisjoint(with: events) { action.calls.send(from: self) }
  }

  override var followsTouches: Bool { super.followsTouches || actions.contains { $0.events.rawValue & 15 != 0 } }

  open override func touchesBegan(_ touches: Set<UITouch>, with event: UIEvent?) { sendActions(for: .touchDown) }
  open override func touchesCancelled(_ touches: Set<UITouch>, with event: UIEvent?) { sendActions(for: .touchCancel) }

  open override func touchesEnded(_ touches: Set<UITouch>, with event: UIEvent?) {
    sendActions(for: touches.contains { bounds.contains($0.location(in: self)) } ? .touchUpInside : .touchUpOutside)
  }
}

/// A row of dots, one for each page.
open class UIPageControl: UIControl {
  public enum BackgroundStyle: Sendable {
    case automatic, prominent, minimal
  }

  public var numberOfPages: Int = 0 { didSet { changed() } }
  public var currentPage: Int = 0 { didSet { changed() } }
  public var hidesForSinglePage: Bool = false { didSet { changed() } }
  public var pageIndicatorTintColor: UIColor? { didSet { changed() } }
  public var currentPageIndicatorTintColor: UIColor? { didSet { changed() } }
  public var preferredIndicatorImage: UIImage? { didSet { changed() } }
  public var backgroundStyle: BackgroundStyle = .automatic { didSet { changed() } }

  open override class func appearance() -> UIPageControl { proxy(UIPageControl()) }
  open override var intrinsicContentSize: CGSize { CurrentStage.size(of: dots, for: .unspecified) }
  public override func contentHuggingPriority(for axis: Axis) -> UILayoutPriority {
    axis == .vertical ? .defaultHigh : .defaultLow
  }

  override func publishAppearance() {
    CurrentStage.graph?.controlAppearance.pageDot = pageIndicatorTintColor?.color
    CurrentStage.graph?.controlAppearance.currentPageDot = currentPageIndicatorTintColor?.color
  }

  @_spi(Engine) open override var content: AnyView? {
    AnyView(
      dots.touchableThroughout().onTapGesture { [self] location in
        let page = currentPage + (location.x < intrinsicContentSize.width / 2 ? -1 : 1)
        guard (0..<max(numberOfPages, 0)).contains(page) else { return }
        currentPage = page
        sendActions(for: .valueChanged)
      })
  }

  private var dots: some View {
    PageDots(
      count: hidesForSinglePage && numberOfPages == 1 ? 0 : numberOfPages, current: currentPage,
      hasBackground: backgroundStyle == .prominent, color: pageIndicatorTintColor?.color,
      currentColor: currentPageIndicatorTintColor?.color, image: preferredIndicatorImage?.image)
  }
}

/// A spinner.
open class UIActivityIndicatorView: UIView {
  public enum Style: Sendable {
    case medium, large
  }

  public var style: Style = .medium { didSet { changed() } }
  public var color: UIColor! = .systemGray { didSet { changed() } }
  public private(set) var isAnimating: Bool = false { didSet { changed() } }
  /// A spinner that has stopped is always hidden.
  public var hidesWhenStopped: Bool = true {
    didSet { if !hidesWhenStopped { CurrentStage.warn("A UIActivityIndicatorView that has stopped is hidden.") } }
  }

  public convenience init(style: Style) {
    self.init(frame: .zero)
    self.style = style
    bounds.size = intrinsicContentSize
  }

  public func startAnimating() { isAnimating = true }
  public func stopAnimating() { isAnimating = false }

  open override var intrinsicContentSize: CGSize {
    style == .large ? CGSize(width: 37, height: 37) : CGSize(width: 20, height: 20)
  }
  public override func contentHuggingPriority(for axis: Axis) -> UILayoutPriority { .defaultHigh }

  @_spi(Engine) open override var content: AnyView? {
    isAnimating ? AnyView(ProgressView().tint(color?.color).scaleEffect(intrinsicContentSize.width / 20)) : nil
  }
}
