@_spi(Engine) import BrioViewCore
import Foundation

/// A hairline across a stack.
public struct Divider: View {
  @Environment(\.displayScale) private var scale: CGFloat

  /// One pixel thick: upright in an `HStack`, and otherwise level.
  public nonisolated init() {}
  public var body: some View { Color.separator.wrapped(in: HairlineElement.self, 1 / max(scale, 1)) }
}

private final class HairlineElement: WrapperElement, ConfigurableElement {
  private var thickness: CGFloat = 1

  func configure(_ thickness: CGFloat, in _: EnvironmentValues) {
    if thickness != self.thickness { setNeedsLayout() }
    self.thickness = thickness
  }

  override func contentProposal(for proposal: ProposedViewSize) -> ProposedViewSize {
    let axis = stackAxis ?? .vertical
    return axis.proposal(along: thickness, across: proposal[axis.other])
  }
}
