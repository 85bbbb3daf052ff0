import BrioGeometry
import BrioText
import Foundation

/// Where a caret stands, from the top left of a text.
struct CaretStop {
  var x: Double = 0
  var line: Int = 0
  var top: Double = 0
  var bottom: Double = 0

  /// One before each character, and one after the last. A ligature is shared evenly.
  static func all(in block: TextBlock?, of characters: [Character], wraps: Bool) -> [CaretStop] {
    guard let lines = block?.lines, !lines.isEmpty else {
      return Array(repeating: CaretStop(), count: characters.count + 1)
    }
    func stop(_ x: Double, on index: Int) -> CaretStop {
      let line = lines[index]
      return CaretStop(
        x: line.origin.x + x, line: index, top: line.origin.y - line.ascent, bottom: line.origin.y + line.descent)
    }
    var found = [CaretStop?](repeating: nil, count: characters.count + 1)
    for (number, line) in lines.enumerated() {
      let clusters = line.clusters.filter { $0.characterIndex < characters.count }
        .sorted { $0.characterIndex < $1.characterIndex }
      guard let last = clusters.last?.characterIndex else { continue }
      // The last cluster ends where the spaces that were dropped from the line begin.
      let lineEnd = wraps ? characters[(last + 1)...].firstIndex(where: \.isWhitespace) : nil
      for (cluster, end) in zip(clusters, clusters.dropFirst().map(\.characterIndex) + [lineEnd ?? characters.count]) {
        for index in cluster.characterIndex...end {
          let share = Double(index - cluster.characterIndex) / Double(max(end - cluster.characterIndex, 1))
          found[index] = stop(cluster.x + cluster.advance * (cluster.isRightToLeft ? 1 - share : share), on: number)
        }
      }
    }
    var stops = [found[0] ?? stop(0, on: 0)]
    for index in characters.indices {
      let (previous, own) = (stops[index], found[index + 1])
      let startsLine = wraps && characters[index].isNewline && own?.line ?? 0 <= previous.line
      stops.append(startsLine ? stop(0, on: min(previous.line + 1, lines.count - 1)) : own ?? previous)
    }
    return stops
  }
}

extension [CaretStop] {
  /// On the nearest line, the nearest stop.
  func place(nearest point: CGPoint) -> Int {
    func distance(_ stop: CaretStop) -> (Double, Double) {
      (Swift.max(stop.top - point.y, point.y - stop.bottom, 0), abs(stop.x - point.x))
    }
    return indices.min { distance(self[$0]) < distance(self[$1]) } ?? 0
  }
}
