@_spi(Engine) import BrioViewCore
import Foundation

/// Fills tracks that run along `direction`, one line of cells at a time.
struct TrackArranger: Arranger {
  struct Track {
    let start: CGFloat
    let length: CGFloat
    let alignment: Alignment
  }

  let direction: Axis
  let items: [GridItem]
  let alignment: AlignmentKey
  let spacing: CGFloat

  func arrange(_ children: [Element], proposal: ProposedViewSize) -> Arrangement {
    let (tracks, whole) = tracks(across: proposal[direction.other])
    var slots: [Arrangement.Slot] = []
    var position: CGFloat = 0
    var rest = children[...]
    while let first = rest.first {
      let line: [(Element, Track)] =
        first.traits.isSectionEdge
        ? [(first, whole)] : Array(zip(rest.prefix(tracks.count).prefix { !$0.traits.isSectionEdge }, tracks))
      rest = rest.dropFirst(line.count)
      let length = line.map(length).max() ?? 0
      slots += line.map { slot(for: $0, in: $1, start: position, length: length) }
      position += length + spacing
    }
    return Arrangement(
      size: direction.size(along: children.isEmpty ? 0 : position - spacing, across: whole.length), slots: slots)
  }

  func length(of child: Element, in track: Track) -> CGFloat {
    child.size(for: direction.proposal(along: nil, across: track.length))[direction]
  }

  func slot(for child: Element, in track: Track, start: CGFloat, length: CGFloat) -> Arrangement.Slot {
    let cell = CGRect(
      origin: direction.point(along: start, across: track.start),
      size: direction.size(along: length, across: track.length))
    return Arrangement.Slot(child, in: cell, alignment: track.alignment)
  }

  /// The tracks, aligned in the breadth offered, and one that spans all of that.
  func tracks(across offer: CGFloat?) -> (tracks: [Track], whole: Track) {
    let offered = offer.flatMap { $0.isFinite ? $0 : nil } ?? 0
    let tracks = tracks(in: offered)
    let used = tracks.last.map { $0.start + $0.length } ?? 0
    func guide(_ length: CGFloat) -> CGFloat { ViewDimensions(size: CGSize(width: length, height: length))[alignment] }
    let shift = guide(max(offered, used)) - guide(used)
    return (
      tracks.map { Track(start: $0.start + shift, length: $0.length, alignment: $0.alignment) },
      Track(start: 0, length: max(offered, used), alignment: .center)
    )
  }

  private func tracks(in space: CGFloat) -> [Track] {
    let items = items.isEmpty ? [GridItem()] : items
    var remaining = space - items.dropLast().reduce(0) { $0 + ($1.spacing ?? 8) }
    var sharers = 0
    for item in items {
      if case .fixed(let length) = item.size { remaining -= length } else { sharers += 1 }
    }
    var tracks: [Track] = []
    var position: CGFloat = 0
    for item in items {
      let gap = item.spacing ?? 8
      let share = remaining / CGFloat(max(sharers, 1))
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
    let offer = ProposedViewSize(cell.size)
    let target = ViewDimensions(size: cell.size)[alignment]
    let own = child.dimensions(for: offer)[alignment]
    self.init(origin: CGPoint(x: cell.minX + target.x - own.x, y: cell.minY + target.y - own.y), proposal: offer)
  }
}
