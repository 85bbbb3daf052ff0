import BrioPicture
@_spi(Engine) import BrioViewCore
import Foundation

/// Gives the plot, which is the first child, all the room that the labels around it leave.
struct AxesArranger: Arranger {
  private static let gap: CGFloat = 4

  /// One for each further child.
  let labels: [AxisItem]
  let scales: [Scale]

  func arrange(_ children: [Element], proposal: ProposedViewSize) -> Arrangement {
    guard let plot = children.first else { return Arrangement(size: .zero, slots: []) }
    let sizes = children.dropFirst().map { $0.size(for: .unspecified) }
    func margin(_ edge: Edge) -> CGFloat {
      zip(labels, sizes).filter { $0.0.edge == edge && !$0.0.isInset }.map { $1[$0.axis.other] + Self.gap }.max() ?? 0
    }
    let insets = EdgeInsets(
      top: margin(.top), leading: margin(.leading), bottom: margin(.bottom), trailing: margin(.trailing))
    let room = CGRect(size: proposal.replacingUnspecifiedDimensions(by: CGSize(width: 300, height: 120))).inset(
      by: insets)
    let offer = ProposedViewSize(room.size)
    let frame = CGRect(origin: room.origin, size: plot.size(for: offer))
    var slots = [Arrangement.Slot(origin: frame.origin, proposal: offer)]
    var taken: [Axis: [CGRect]] = [:]
    for (label, size) in zip(labels, sizes) {
      let (axis, length) = (label.axis, frame.size[label.axis].finite)
      let along =
        scales[Int(axis.rawValue)].position(of: label.coordinate, in: length) - label.alignment * size[axis]
        + (label.alignment == 0 ? Self.gap : 0)
      let isBefore = label.edge == .top || label.edge == .leading
      let across =
        (isBefore ? 0 : frame.size[axis.other].finite)
        + (isBefore != label.isInset ? -size[axis.other] - Self.gap : Self.gap)
      let place = CGRect(origin: axis.point(along: along, across: across), size: size).offsetBy(
        dx: frame.minX, dy: frame.minY)
      let overflows = axis == .horizontal && label.alignment == 0 && place.maxX > frame.maxX + insets.trailing
      let isShown = label.part.mayOverlap || !overflows && !taken[axis, default: []].contains { $0.intersects(place) }
      if isShown { taken[axis, default: []].append(place) }
      // A label that is offered nothing hides itself.
      slots.append(Arrangement.Slot(origin: place.origin, proposal: isShown ? .unspecified : .zero))
    }
    return Arrangement(size: frame.inset(by: insets, times: -1).size, slots: slots)
  }
}

/// Draws its content at its ideal size, unless it is offered no room.
final class DroppableElement: WrapperElement, ConfigurableElement {
  func configure(_: Void, in _: EnvironmentValues) {}

  override func contentProposal(for proposal: ProposedViewSize) -> ProposedViewSize { .unspecified }

  override func placeContent() {
    super.placeContent()
    setNeedsDisplay()
  }

  override func draw(_ moment: inout Moment) -> Picture { proposal == .zero ? Picture() : content.picture(&moment) }
}
