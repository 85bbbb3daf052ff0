import BrioPicture
@_spi(Engine) import BrioViewCore
import Foundation

/// Shows the first of its views whose ideal size fits the space on offer, or else the last.
public struct ViewThatFits<Content: View>: View {
  private let axes: Axis.Set
  private let content: Content

  /// Only the lengths along these axes have to fit.
  public init(in axes: Axis.Set = [.horizontal, .vertical], @ViewBuilder content: () -> Content) {
    (self.axes, self.content) = (axes, content())
  }

  public var body: some View { ElementView(FittingElement.self, (axes, content)) }
}

private final class FittingElement: Element, ConfigurableElement {
  private lazy var candidates = ChildList(owner: self)
  private var axes: Axis.Set = []
  private var shown: Element?

  func configure(_ settings: (axes: Axis.Set, content: any View), in environment: EnvironmentValues) {
    if settings.axes != axes { setNeedsLayout() }
    axes = settings.axes
    candidates.update(settings.content, in: environment)
  }

  private func choice(for proposal: ProposedViewSize) -> Int? {
    let width = axes.contains(.horizontal) ? proposal.width : nil
    let height = axes.contains(.vertical) ? proposal.height : nil
    let ideal = ProposedViewSize(
      width: width == nil ? proposal.width : nil, height: height == nil ? proposal.height : nil)
    let elements = candidates.elements
    return elements.firstIndex {
      let size = $0.size(for: ideal)
      return size.width <= (width ?? .infinity) + 1e-6 && size.height <= (height ?? .infinity) + 1e-6
    } ?? elements.indices.last
  }

  override func measure(_ proposal: ProposedViewSize) -> CGSize {
    choice(for: proposal).map { candidates.elements[$0].size(for: proposal) } ?? .zero
  }

  override func placeContent() {
    let index = choice(for: proposal)
    let chosen = index.map { candidates.elements[$0] }
    if chosen !== shown { setNeedsDisplay() }
    shown = chosen
    if let index { candidates.place(index, at: frame.origin, proposal: proposal) }
  }

  override func explicitAlignment(_ key: AlignmentKey, proposal: ProposedViewSize) -> CGFloat? {
    choice(for: proposal).flatMap { candidates.elements[$0].explicitAlignment(key, proposal: proposal) }
  }

  override func draw(_ moment: inout Moment) -> Picture { shown?.picture(&moment) ?? Picture() }
  override var drawsInItsFrame: Bool { false }
  override var subviews: [Element] { shown.map { [$0] } ?? [] }
}
