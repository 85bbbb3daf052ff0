import BrioPicture
import BrioViewContainers
import BrioViewControls
@_spi(Engine) import BrioViewCore
import BrioViewDrawing
@_spi(Engine) import BrioViewInput
import BrioViewLists
import Foundation

extension View {
  /// A covered screen keeps its state and its layout, but has disappeared, and takes no input.
  /// - Parameter linger: For how many seconds it is still drawn, while another comes over it.
  func covered(_ isCovered: Bool, linger: Double) -> some View {
    CoveredView(content: wrapped(in: CoverElement.self, (isCovered, linger)), isCovered: isCovered)
  }
}

private struct CoveredView: PrimitiveView {
  let content: any View
  let isCovered: Bool

  func makeNode(at site: NodeSite) -> Node { CoveredNode(self, at: site) }
}

private final class CoveredNode: ViewNode<CoveredView> {
  override func update() {
    setChild(view.content)
    setCovered(view.isCovered)
  }
}

private final class CoverElement: WrapperElement, ConfigurableElement {
  /// Nil while it is not covered.
  private var vanishesAt: Double?

  func configure(_ settings: (isCovered: Bool, linger: Double), in _: EnvironmentValues) {
    guard settings.isCovered != (vanishesAt != nil) else { return }
    vanishesAt = settings.isCovered ? graph.time + (hasBeenPlaced ? settings.linger : 0) : nil
    setNeedsDisplay()
  }

  override func draw(_ moment: inout Moment) -> Picture {
    guard moment.time < vanishesAt ?? .infinity else { return Picture() }
    if vanishesAt != nil { moment.isMoving = true }
    return content.picture(&moment)
  }

  override var isReachable: Bool { vanishesAt == nil }
}
