import BrioPicture
@_spi(Engine) import BrioViewCore
import BrioViewDrawing
@_spi(Engine) import BrioViewInput
import Foundation

/// Makes a view out of the elements of another, which it can look at and show with `ExistingElementView`.
package struct ElementReader: View {
  fileprivate let source: any View
  fileprivate let make: ([Element]) -> any View

  package init(_ source: any View, @ViewBuilder make: @escaping ([Element]) -> some View) {
    (self.source, self.make) = (source, make)
  }

  package var body: some View { ElementView(ReaderElement.self, self) }
}

private final class ReaderElement: Element, ConfigurableElement {
  private lazy var source = ChildList(owner: self)
  private lazy var shown = ChildList(owner: self)
  private var reader: (view: ElementReader, environment: EnvironmentValues)?
  private var awaitsReading: Bool = false

  func configure(_ view: ElementReader, in environment: EnvironmentValues) {
    (reader, awaitsReading) = ((view, environment), true)
    source.update(view.source, in: environment)
    read()
  }

  /// The elements, or their traits, may have changed.
  override func childNeedsLayout() {
    super.childNeedsLayout()
    guard !awaitsReading else { return }
    awaitsReading = true
    graph.beforeNextLayout { [weak self] in self?.read() }
  }

  private func read() {
    defer { awaitsReading = false }
    guard awaitsReading, let reader, node?.isMounted == true else { return }
    let elements = source.host.contentElements
    let made = trackingReads { reader.view.make(elements) }
    let view = AnyView(made)
    shown.update(ZStack { view }, in: reader.environment)
  }

  override func measure(_ proposal: ProposedViewSize) -> CGSize { shown.elements.first?.size(for: proposal) ?? .zero }
  override func placeContent() { if !shown.elements.isEmpty { shown.place(0, at: frame.origin, proposal: proposal) } }
  override func draw(_ moment: inout Moment) -> Picture { shown.picture(&moment) }
  override var subviews: [Element] { shown.shownElements }
  override var drawsInItsFrame: Bool { false }
}
