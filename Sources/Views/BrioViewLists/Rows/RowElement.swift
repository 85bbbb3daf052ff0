import BrioGeometry
import BrioPicture
import BrioViewContainers
import BrioViewControls
@_spi(Engine) import BrioViewCore
import BrioViewDrawing
@_spi(Engine) import BrioViewInput
import Foundation

/// What a list gives each of its rows.
struct RowContext {
  let selection: ListSelection?
  /// The row whose swipe actions show.
  let openRow: Signal<ObjectIdentifier?>
}

/// One view of a list. It shows the view through a `Row`, and adds what depends on its neighbours: the gaps between
/// groups, their corners, and the lines between rows.
final class RowElement: WrapperElement, ConfigurableElement, SectionedElement {
  private static let cornerRadius: CGFloat = 10

  var place: SectionPlace? {
    didSet {
      guard place != oldValue else { return }
      setNeedsLayout()
      setNeedsDisplay()
    }
  }

  private lazy var shown = ChildList(owner: self)
  private var settings: (context: RowContext, environment: EnvironmentValues)?
  private var look = ListLook()
  private var row = RowTraits()
  private var line: (color: RGBA, thickness: CGFloat) = (.clear, 1)
  private var awaitsShowing: Bool = false
  private var lineStart: CGFloat = 0

  func configure(_ context: RowContext, in environment: EnvironmentValues) {
    if look != environment.listLook { setNeedsLayout() }
    (settings, look, awaitsShowing) = ((context, environment), environment.listLook, true)
    show()
  }

  /// The content's traits may have changed.
  override func childNeedsLayout() {
    super.childNeedsLayout()
    guard !awaitsShowing else { return }
    awaitsShowing = true
    graph.beforeNextLayout { [weak self] in self?.show() }
  }

  private func show() {
    defer { awaitsShowing = false }
    guard awaitsShowing, let (context, environment) = settings, isPresent else { return }
    row = content.traits[RowTraitsKey.self]
    line = ((row.separatorColor ?? .separator).rgba(in: environment), 1 / max(environment.displayScale, 1))
    let subject = ExistingElementView(element: content)
    if content.traits.isSectionEdge {
      let isPlain = look.kind == .plain
      shown.update(
        subject.padding(row.insets ?? EdgeInsets(top: isPlain ? 14 : 7, leading: 20, bottom: 6, trailing: 20))
          .frame(maxWidth: .infinity, alignment: .leading).background(
            isPlain ? environment.screenBackground : .clear, in: .rect),
        in: environment)
    } else {
      shown.update(Row(subject: subject, traits: row, tag: content.tag, context: context), in: environment)
    }
    setNeedsDisplay()
  }

  // MARK: Layout

  private func margins(in width: CGFloat?) -> EdgeInsets {
    let side: CGFloat = look.kind != .insetGrouped ? 0 : width ?? 0 > 400 ? 20 : 16
    let half = look.kind == .plain ? 0 : look.sectionGap / 2
    let below =
      place?.endsGroup == true
      ? (place?.role == .footer ? half / 3 : half) : place?.isLastRow == false ? look.rowGap : 0
    return EdgeInsets(
      top: place?.startsGroup == true ? (place?.role == .header ? half / 2 : half) : 0, leading: side, bottom: below,
      trailing: side)
  }

  override func contentProposal(for proposal: ProposedViewSize) -> ProposedViewSize {
    ProposedViewSize(width: proposal.width.map { max($0 - margins(in: $0)[.horizontal], 0) }, height: nil)
  }

  override func measure(_ proposal: ProposedViewSize) -> CGSize {
    let (size, margins) = (
      shown.elements.first?.size(for: contentProposal(for: proposal)) ?? .zero, margins(in: proposal.width)
    )
    return CGSize(width: size.width + margins[.horizontal], height: size.height + margins[.vertical])
  }

  override func placeContent() {
    guard !shown.elements.isEmpty else { return }
    let cell = frame.inset(by: margins(in: proposal.width))
    shown.place(0, at: cell.origin, proposal: contentProposal(for: proposal))
    // As on iOS, the line starts under the row's first text.
    let start = mirrored((content.outermost(TextElement.self).first ?? content).frame).minX - cell.minX
    lineStart = start < cell.width / 2 ? max(start, 0) : 20
  }

  override func explicitAlignment(_ key: AlignmentKey, proposal: ProposedViewSize) -> CGFloat? { nil }
  override var subviews: [Element] { shown.shownElements }
  override var drawsInItsFrame: Bool { true }

  // MARK: Drawing

  override func draw(_ moment: inout Moment) -> Picture {
    var picture = shown.picture(&moment)
    guard let place, place.role == .row else { return picture }
    let cell = presentedFrame(&moment).inset(by: margins(in: proposal.width))
    let (isFirst, isLast) = (place.isFirstRow || look.rowGap > 0, place.isLastRow || look.rowGap > 0)
    func addLine(at y: CGFloat, from start: CGFloat) {
      let rect = CGRect(x: cell.minX + start, y: y, width: cell.width - start, height: line.thickness)
      picture.append(Drawing(Outline(rect: Rect(mirrored(rect))), paint: .color(line.color)))
    }
    let hasEndLines = look.kind != .insetGrouped && !look.hidesSectionLines
    if isFirst, hasEndLines, look.kind == .grouped, !row.hidesTopSeparator { addLine(at: cell.minY, from: 0) }
    if !isLast || hasEndLines, !row.hidesBottomSeparator {
      addLine(at: cell.maxY - line.thickness, from: isLast && look.kind == .grouped ? 0 : lineStart)
    }
    let radius = look.kind == .insetGrouped ? Self.cornerRadius : 0
    let (top, bottom) = (isFirst ? radius : 0, isLast ? radius : 0)
    let shape = UnevenRoundedRectangle(
      topLeadingRadius: top, bottomLeadingRadius: bottom, bottomTrailingRadius: bottom, topTrailingRadius: top)
    return Picture(Layer(picture, clip: Layer.Clip(Outline(shape.path(in: cell).bezier))))
  }
}
