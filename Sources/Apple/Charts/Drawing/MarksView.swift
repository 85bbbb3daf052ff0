@_spi(Engine) import BrioViewCore
import BrioViewDrawing
import Foundation

/// The marks, as shapes in a plot of some size. The engine animates them as it does any view.
struct MarksView: View {
  /// A mark, or all those of a line or an area.
  private struct Figure: Identifiable {
    let id: [AnyHashable]
    var items: [ChartModel.Placed]
  }

  let model: ChartModel
  let styles: MarkStyles
  let size: CGSize

  var body: some View {
    ZStack {
      ForEach(figures) { figure in
        ZStack { view(of: figure.items) }.zIndex(figure.items[0].mark.zIndex ?? 0)
      }
      ForEach(model.placed.filter { !$0.mark.annotations.isEmpty }, id: \.mark.id) { item in
        ForEach(item.mark.annotations.indices, id: \.self) { index in
          let note = item.mark.annotations[index]
          AnnotationArranger(note: note, target: target(of: item))(VStack { note.content })
        }
        .zIndex(item.mark.zIndex ?? 0)
      }
    }
    .frame(width: size.width, height: size.height)
  }

  private var figures: [Figure] {
    var (figures, places) = ([Figure](), [[AnyHashable]: Int]())
    for item in model.placed {
      let mark = item.mark
      let isSeries = mark.kind == .line || mark.kind == .area
      let id: [AnyHashable] =
        isSeries ? [mark.kind, mark.series, mark.styleKey, mark.symbolKey, mark.lineStyleKey] : mark.id
      if isSeries, let place = places[id] {
        figures[place].items.append(item)
      } else {
        // Rows with one identifier are still drawn.
        figures.append(Figure(id: places[id] == nil ? id : id + [figures.count], items: [item]))
        places[id] = figures.count - 1
      }
    }
    return figures
  }

  @ViewBuilder
  private func view(of items: [ChartModel.Placed]) -> some View {
    let (mark, frames) = (items[0].mark, items.map(frame))
    let (style, method) = (styles.style(of: mark), mark.interpolation ?? .linear)
    switch mark.kind {
    case .bar, .rectangle:
      let shape = RoundedRectangle(cornerRadius: mark.cornerRadius ?? 0)
      mark.affecting(shape.fill(style)).frame(width: frames[0].width, height: frames[0].height).position(
        frames[0].middle)
    case .point:
      symbol(of: items[0])
    case .rule:
      let ends = [frames[0].origin, CGPoint(x: frames[0].maxX, y: frames[0].maxY)]
      mark.affecting(SeriesShape(upper: ends).stroke(style, style: styles.stroke(of: mark)))
    case .line:
      mark.affecting(
        SeriesShape(upper: frames.map(\.middle), method: method).stroke(style, style: styles.stroke(of: mark)))
      ForEach(items.filter { styles.symbol(of: $0.mark) != nil }, id: \.mark.id) { symbol(of: $0) }
    case .area:
      let edges = items.map { (start: point(of: $0, atEnd: false), end: point(of: $0, atEnd: true)) }
      mark.affecting(SeriesShape(upper: edges.map(\.end), lower: edges.map(\.start), method: method).fill(style))
    case .sector:
      mark.affecting(SectorShape(animatableData: sector(of: items[0])).fill(style)).offset(mark.offset)
    }
  }

  private func symbol(of item: ChartModel.Placed) -> some View {
    let side = styles.symbolSize(of: item.mark)
    return item.mark.affecting(styles.symbol(of: item.mark).foregroundStyle(styles.style(of: item.mark)))
      .frame(width: side.width, height: side.height).position(frame(of: item).middle)
  }

  private func ends(of item: ChartModel.Placed, along axis: Axis) -> (start: CGFloat, end: CGFloat) {
    let (scale, length, shift) = (model[axis], size[axis], item.mark.offset[axis])
    switch item.spans[Int(axis.rawValue)] {
    case .edges(let start, let end):
      // A bar stops at the edge of a domain that leaves out zero.
      let base = item.mark.kind == .rule ? start : min(max(start, scale.domain.lowerBound), scale.domain.upperBound)
      return (scale.position(of: base, in: length) + shift, scale.position(of: end, in: length) + shift)
    case .centred(let low, let high, let dimension):
      let (start, end) = (scale.position(of: low, in: length), scale.position(of: high, in: length))
      let room = abs(end - start)
      let hasWidth = item.mark.kind == .bar || item.mark.kind == .rectangle
      let width = hasWidth ? dimension.length(in: room > 0 ? room : 10, automatic: room > 0 ? 0.7 * room : 8) : 0
      return ((start + end - width) / 2 + shift, (start + end + width) / 2 + shift)
    case .across(let start, let end):
      return ((start ?? 0) + shift, (end.map { $0 < 0 ? length + $0 : $0 } ?? length) + shift)
    case .fixed(let place):
      return ((place ?? length / 2) + shift, (place ?? length / 2) + shift)
    }
  }

  private func point(of item: ChartModel.Placed, atEnd: Bool) -> CGPoint {
    let (x, y) = (ends(of: item, along: .horizontal), ends(of: item, along: .vertical))
    return atEnd ? CGPoint(x: x.end, y: y.end) : CGPoint(x: x.start, y: y.start)
  }

  private func frame(of item: ChartModel.Placed) -> CGRect {
    let (start, end) = (point(of: item, atEnd: false), point(of: item, atEnd: true))
    return CGRect(x: start.x, y: start.y, width: end.x - start.x, height: end.y - start.y).standardized
  }

  private func sector(of item: ChartModel.Placed) -> Vector8 {
    let turns = item.spans[1].coordinates.map { model.wholeAngle > 0 ? $0 / model.wholeAngle : 0 }
    let room = min(size.width, size.height) / 2
    let outer = item.mark.radii.outer.length(in: room, automatic: room, sides: 1)
    let inner = item.mark.radii.inner.length(in: outer, automatic: 0, sides: 1)
    return Vector8(turns.first ?? 0, turns.last ?? 0, inner, outer, item.mark.radii.inset, item.mark.cornerRadius ?? 0)
  }

  /// What a mark's notes lie beside.
  private func target(of item: ChartModel.Placed) -> CGRect {
    guard item.mark.kind == .sector else {
      let side = styles.symbol(of: item.mark) == nil ? .zero : styles.symbolSize(of: item.mark)
      return frame(of: item).insetBy(dx: -side.width / 2, dy: -side.height / 2)
    }
    let slice = sector(of: item)
    let (angle, radius) = ((slice[0] + slice[1]) * .pi, slice[2] > 0 ? (slice[2] + slice[3]) / 2 : 0.62 * slice[3])
    return CGRect(
      x: size.width / 2 + radius * sin(angle), y: size.height / 2 - radius * cos(angle), width: 0, height: 0)
  }
}

private struct AnnotationArranger: Arranger {
  let note: Mark.Annotation
  let target: CGRect

  func arrange(_ children: [Element], proposal: ProposedViewSize) -> Arrangement {
    let plot = proposal.replacingUnspecifiedDimensions()
    let slots = children.map { child in
      let own = child.dimensions(for: .unspecified)
      func start(_ axis: Axis, fits: Bool) -> CGFloat {
        let (side, length) = (note.position.side[axis], own.size[axis])
        let aligned = ViewDimensions(size: target.size)[note.alignment][axis] - own[note.alignment][axis]
        let start =
          target.origin[axis]
          + (side < 0 ? -length - note.spacing : side > 0 ? target.size[axis] + note.spacing : aligned)
        return fits ? max(min(start, plot[axis] - length), 0) : start
      }
      let origin = CGPoint(
        x: start(.horizontal, fits: note.overflow.x.fits), y: start(.vertical, fits: note.overflow.y.fits))
      return Arrangement.Slot(origin: origin, proposal: .unspecified)
    }
    return Arrangement(size: plot, slots: slots)
  }
}

extension Mark {
  @MainActor
  fileprivate func affecting(_ view: some View) -> AnyView { effects.reduce(AnyView(view)) { $1($0) } }
}

extension CGRect {
  fileprivate var middle: CGPoint { CGPoint(x: midX, y: midY) }
}
