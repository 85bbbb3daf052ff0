import BrioViewContainers
@_spi(Engine) import BrioViewCore
import Foundation

/// What is told as a scroll view moves.
@MainActor @preconcurrency
public protocol UIScrollViewDelegate: AnyObject {
  func scrollViewDidScroll(_ scrollView: UIScrollView)
  func scrollViewWillBeginDragging(_ scrollView: UIScrollView)
  func scrollViewDidEndDragging(_ scrollView: UIScrollView, willDecelerate decelerate: Bool)
  func scrollViewDidEndDecelerating(_ scrollView: UIScrollView)
}

extension UIScrollViewDelegate {
  public func scrollViewDidScroll(_ scrollView: UIScrollView) {}
  public func scrollViewWillBeginDragging(_ scrollView: UIScrollView) {}
  public func scrollViewDidEndDragging(_ scrollView: UIScrollView, willDecelerate decelerate: Bool) {}
  public func scrollViewDidEndDecelerating(_ scrollView: UIScrollView) {}
}

/// A SwiftUI scroll view around its subviews. It does not zoom.
open class UIScrollView: UIView {
  public weak var delegate: (any UIScrollViewDelegate)?
  public var isPagingEnabled: Bool = false { didSet { changed() } }
  public var isScrollEnabled: Bool = true { didSet { changed() } }
  public var bounces: Bool = true { didSet { changed() } }
  public var alwaysBounceVertical: Bool = false { didSet { changed() } }
  public var alwaysBounceHorizontal: Bool = false { didSet { changed() } }
  public var showsVerticalScrollIndicator: Bool = true { didSet { changed() } }
  public var showsHorizontalScrollIndicator: Bool = true { didSet { changed() } }
  public var contentSize: CGSize = .zero { didSet { if contentSize != oldValue { changed() } } }

  private let canvas = UIView()
  private var offset: CGPoint = .zero
  private var position = ScrollPosition()
  private var moveAnimation: Animation?
  private var phase: ScrollPhase = .idle

  open override class func appearance() -> UIScrollView { proxy(UIScrollView()) }

  public var contentOffset: CGPoint {
    get { offset }
    set { setContentOffset(newValue, animated: false) }
  }
  public var isDragging: Bool { phase == .interacting }
  public var isDecelerating: Bool { phase == .decelerating }

  public func setContentOffset(_ contentOffset: CGPoint, animated: Bool) {
    guard contentOffset != offset else { return }
    let duration = CATransaction.current.viewAnimation?.timing.duration ?? (animated ? 0.3 : nil)
    (offset, moveAnimation) = (contentOffset, duration.map(Animation.easeInOut))
    position.scrollTo(point: contentOffset)
    changed()
  }

  override var container: CALayer { canvas.layer }

  override func publishAppearance() {
    CurrentStage.graph?.controlAppearance.scrollViewsBounce = bounces
    if isPagingEnabled || backgroundColor != nil { super.publishAppearance() }
  }

  @_spi(Engine) open override var content: AnyView? {
    let isWide = contentSize.width > bounds.width + 0.5 || alwaysBounceHorizontal
    let isTall = contentSize.height > bounds.height + 0.5 || alwaysBounceVertical
    let axes = Axis.Set(isWide ? [.horizontal] : []).union(isTall || !isWide ? [.vertical] : [])
    let scrollView = ScrollView(
      axes, showsIndicators: isWide ? showsHorizontalScrollIndicator : showsVerticalScrollIndicator
    ) {
      LayerView(layer: canvas.layer, fills: true).frame(
        width: max(contentSize.width, bounds.width), height: max(contentSize.height, bounds.height))
    }
    .scrollPosition(
      Binding { [position] in
        position
      } set: { [weak self] in
        self?.position = $0
      }
    )
    // In this order, the offset is up to date when a phase ends.
    .onScrollPhaseChange { [weak self] in self?.change(from: $0, to: $1) }
    .onScrollGeometryChange(for: CGPoint.self, of: \.contentOffset) { [weak self] old, new in
      guard let self, old != new else { return }
      offset = new
      delegate?.scrollViewDidScroll(self)
    }
    .scrollDisabled(!isScrollEnabled).scrollBounceBehavior(isTall ? .always : .basedOnSize).scrollBounces(bounces)
    .animation(moveAnimation, value: position).ignoresSafeArea()
    return isPagingEnabled ? AnyView(scrollView.scrollTargetBehavior(.paging)) : AnyView(scrollView)
  }

  private func change(from old: ScrollPhase, to new: ScrollPhase) {
    phase = new
    if new == .interacting { delegate?.scrollViewWillBeginDragging(self) }
    if old == .interacting { delegate?.scrollViewDidEndDragging(self, willDecelerate: new == .decelerating) }
    if old == .decelerating, new == .idle { delegate?.scrollViewDidEndDecelerating(self) }
  }
}
