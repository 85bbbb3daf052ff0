@_spi(Engine) import BrioViewCore
import Foundation

extension View {
  /// Animates the view's place and size as one, and lays out what is inside it afresh for each frame. A view that is
  /// inserted meanwhile then moves with the rest, and does not appear where it will end.
  public func geometryGroup() -> some View { wrapped(in: GeometryGroupElement.self, ()) }
}

private final class GeometryGroupElement: WrapperElement, ConfigurableElement {
  /// The origin, and the size on offer.
  private var slot = Animated<Vector4>()
  /// Which of the lengths on offer are numbers. Others cannot be interpolated.
  private var bounded: [Bool] = []
  private var awaitsFrame: Bool = false

  func configure(_: Void, in _: EnvironmentValues) {}

  override func placeContent() {
    let lengths = [proposal.width, proposal.height].map { $0?.isFinite == true ? $0 : nil }
    if lengths.map({ $0 != nil }) != bounded { (slot, bounded) = (Animated(), lengths.map { $0 != nil }) }
    animate(&slot, to: Vector4(CGRect(x: frame.minX, y: frame.minY, width: lengths[0] ?? 0, height: lengths[1] ?? 0)))
    let now = slot.value(at: graph.time).rect
    let offer = ProposedViewSize(
      width: bounded[0] ? now.width : proposal.width, height: bounded[1] ? now.height : proposal.height)
    content.place(at: now.origin, proposal: offer)
    guard slot.isMoving(at: graph.time), !awaitsFrame else { return }
    awaitsFrame = true
    graph.onNextFrame { [weak self] in
      guard let self else { return }
      awaitsFrame = false
      graph.placeAgain { if !self.needsPlacement { self.placeContent() } }
    }
  }
}
