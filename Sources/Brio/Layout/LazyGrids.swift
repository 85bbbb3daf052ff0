import Foundation

/// One column of a `LazyVGrid`, or one row of a `LazyHGrid`.
public struct GridItem: Sendable {
  /// How wide the column is.
  public enum Size: Sendable {
    case fixed(CGFloat)
    /// A share of the space, within bounds.
    case flexible(minimum: CGFloat = 10, maximum: CGFloat = .infinity)
    /// As many columns as fit into one share of the space.
    case adaptive(minimum: CGFloat, maximum: CGFloat = .infinity)
  }

  public var size: Size
  /// The space after it; by default, 8.
  public var spacing: CGFloat?
  /// Where a view goes in its cell; by default, in the middle.
  public var alignment: Alignment?

  public init(_ size: Size = .flexible(), spacing: CGFloat? = nil, alignment: Alignment? = nil) {
    (self.size, self.spacing, self.alignment) = (size, spacing, alignment)
  }
}

/// Views in columns, row after row. All of them are made at once.
public struct LazyVGrid<Content: View>: View {
  private let arranger: TrackArranger
  private let content: Content

  public init(
    columns: [GridItem], alignment: HorizontalAlignment = .center, spacing: CGFloat? = nil,
    @ViewBuilder content: () -> Content
  ) {
    arranger = TrackArranger(direction: .vertical, items: columns, alignment: alignment.key, spacing: spacing ?? 8)
    self.content = content()
  }

  public var body: some View { arranger(content) }
}

/// Views in rows, column after column. All of them are made at once.
public struct LazyHGrid<Content: View>: View {
  private let arranger: TrackArranger
  private let content: Content

  public init(
    rows: [GridItem], alignment: VerticalAlignment = .center, spacing: CGFloat? = nil,
    @ViewBuilder content: () -> Content
  ) {
    arranger = TrackArranger(direction: .horizontal, items: rows, alignment: alignment.key, spacing: spacing ?? 8)
    self.content = content()
  }

  public var body: some View { arranger(content) }
}

/// Fills tracks that run along `direction`, one line of cells at a time.
private struct TrackArranger: Arranger {
  private struct Track {
    let start: CGFloat
    let length: CGFloat
    let alignment: Alignment
  }

  let direction: Axis
  let items: [GridItem]
  let alignment: AlignmentKey
  let spacing: CGFloat

  func arrange(_ children: [Element], proposal: ProposedViewSize) -> Arrangement {
    let offered: CGFloat? = proposal[direction.other].flatMap { $0.isFinite ? $0 : nil }
    let tracks: [Track] = tracks(in: offered ?? 0)
    let used: CGFloat = tracks.last.map { $0.start + $0.length } ?? 0
    let breadth: CGFloat = max(offered ?? 0, used)
    func guide(_ length: CGFloat) -> CGFloat { ViewDimensions(size: CGSize(width: length, height: length))[alignment] }

    var slots: [Arrangement.Slot] = []
    var position: CGFloat = 0
    for first in stride(from: 0, to: children.count, by: tracks.count) {
      let line: [(Element, Track)] = Array(zip(children[first...], tracks))
      let length: CGFloat =
        line.map { $0.size(for: direction.proposal(along: nil, across: $1.length))[direction] }.max() ?? 0
      for (child, track) in line {
        let cell: CGSize = direction.size(along: length, across: track.length)
        let corner: CGPoint = direction.point(along: position, across: track.start + guide(breadth) - guide(used))
        slots.append(Arrangement.Slot(child, in: CGRect(origin: corner, size: cell), alignment: track.alignment))
      }
      position += length + spacing
    }
    return Arrangement(
      size: direction.size(along: children.isEmpty ? 0 : position - spacing, across: breadth), slots: slots)
  }

  private func tracks(in space: CGFloat) -> [Track] {
    let items: [GridItem] = items.isEmpty ? [GridItem()] : items
    var remaining: CGFloat = space - items.dropLast().reduce(0) { $0 + ($1.spacing ?? 8) }
    var sharers: Int = 0
    for item in items {
      if case .fixed(let length) = item.size { remaining -= length } else { sharers += 1 }
    }
    var tracks: [Track] = []
    var position: CGFloat = 0
    for item in items {
      let gap: CGFloat = item.spacing ?? 8
      let share: CGFloat = remaining / CGFloat(max(sharers, 1))
      var count: CGFloat = 1
      var length: CGFloat
      switch item.size {
      case .fixed(let fixed):
        length = fixed
      case .flexible(let minimum, let maximum):
        length = min(max(share, minimum), maximum)
        (remaining, sharers) = (remaining - length, sharers - 1)
      case .adaptive(let minimum, let maximum):
        count = min(max(((share + gap) / max(minimum + gap, 1)).finite.rounded(.down), 1), 10_000)
        length = min(max((share + gap) / count - gap, 0), maximum)
        (remaining, sharers) = (remaining - share, sharers - 1)
      }
      for _ in 0..<Int(count) {
        tracks.append(Track(start: position, length: length, alignment: item.alignment ?? .center))
        position += length + gap
      }
    }
    return tracks
  }
}

extension Arrangement.Slot {
  /// Offers a child the size of a cell, and aligns it there.
  @MainActor
  init(_ child: Element, in cell: CGRect, alignment: Alignment) {
    let offer: ProposedViewSize = ProposedViewSize(cell.size)
    let target: CGPoint = ViewDimensions(size: cell.size)[alignment]
    let own: CGPoint = child.dimensions(for: offer)[alignment]
    self.init(origin: CGPoint(x: cell.minX + target.x - own.x, y: cell.minY + target.y - own.y), proposal: offer)
  }
}
