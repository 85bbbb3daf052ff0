/// Cuts edges until they meet only at their ends, and then finds those that part inside from outside.
///
/// A crossing is rounded to the lattice, which bends both edges a little and may make new crossings. So cutting is
/// repeated, and an edge that passes through the cell of another's end is bent to it, which brings that to an end.
struct Arrangement {
  typealias Node = Lattice.Node
  typealias Edge = Lattice.Edge

  /// What keeping an edge counts for, in comparisons of two. It bounds memory.
  private static var edgeCost: Int { 40 }

  private var remainingWork: Int

  init(segments: Int) {
    remainingWork = min(segments + 16, 4000) * 50_000
  }

  /// The edges with the inside on their right, each winding once. Nil when the allowance of work runs out.
  mutating func boundary(of input: [Edge], isInside: (SIMD2<Int>) -> Bool) -> [Edge]? {
    var edges = Self.merged(input)
    while true {
      guard let cuts = cuts(in: edges) else { return nil }
      if cuts.allSatisfy(\.isEmpty) { break }
      edges = Self.merged(zip(edges, cuts).flatMap(Self.pieces))
    }
    var boundary: [Edge] = []
    var crossing: [Edge] = []
    var next = 0
    // Coordinates are doubled, so that midpoints are whole. The ray runs up from a hair to the right of each.
    for edge in edges.sorted(by: { $0.start.x + $0.end.x < $1.start.x + $1.end.x }) {
      let middle: Node = edge.start &+ edge.end
      while next < edges.count, 2 * edges[next].start.x <= middle.x {
        crossing.append(edges[next])
        next += 1
      }
      crossing.removeAll { 2 * $0.end.x <= middle.x }
      remainingWork -= crossing.count
      if remainingWork < 0 { return nil }
      var left: SIMD2<Int> = .zero
      for other in crossing where (other.end &- other.start).cross(middle &- other.start &* 2) > 0 {
        left &+= other.winding
      }
      guard isInside(left) != isInside(left &+ edge.winding) else { continue }
      boundary.append(isInside(left) ? edge.reversed : edge)
      boundary[boundary.count - 1].winding = SIMD2(1, 0)
    }
    return boundary
  }

  /// Each edge running right or straight down, in order of their starts. Those that coincide become one.
  private static func merged(_ edges: [Edge]) -> [Edge] {
    var merged: [Edge] = []
    merged.reserveCapacity(edges.count)
    let sorted = edges.map { ($0.start.x, $0.start.y) < ($0.end.x, $0.end.y) ? $0 : $0.reversed }
      .sorted { ($0.start.x, $0.start.y, $0.end.x, $0.end.y) < ($1.start.x, $1.start.y, $1.end.x, $1.end.y) }
    for edge in sorted {
      if let last = merged.last, last.start == edge.start, last.end == edge.end {
        merged[merged.count - 1].winding &+= edge.winding
      } else {
        merged.append(edge)
      }
    }
    return merged.filter { $0.winding != .zero }
  }

  /// For each edge, the points to cut it at.
  private mutating func cuts(in edges: [Edge]) -> [[Node]]? {
    var cuts: [[Node]] = Array(repeating: [], count: edges.count)
    remainingWork -= edges.count * Self.edgeCost
    for (index, edge) in edges.enumerated() {
      let (top, bottom) = (min(edge.start.y, edge.end.y), max(edge.start.y, edge.end.y))
      var later = index + 1
      var found = 0
      func cut(_ position: Int, at node: Node) {
        guard node != edges[position].start, node != edges[position].end else { return }
        cuts[position].append(node)
        found += 1
      }
      while later < edges.count, edges[later].start.x <= edge.end.x {
        defer { later += 1 }
        let other = edges[later]
        guard max(other.start.y, other.end.y) >= top, min(other.start.y, other.end.y) <= bottom else { continue }
        let before = found
        if Self.passes(edge, through: other.start) { cut(index, at: other.start) }
        if Self.passes(edge, through: other.end) { cut(index, at: other.end) }
        if Self.passes(other, through: edge.start) { cut(later, at: edge.start) }
        if Self.passes(other, through: edge.end) { cut(later, at: edge.end) }
        if found == before, let node = Self.crossing(edge, other) {
          cut(index, at: node)
          cut(later, at: node)
        }
      }
      remainingWork -= later - index + found * Self.edgeCost
      if remainingWork < 0 { return nil }
    }
    return cuts
  }

  private static func passes(_ edge: Edge, through node: Node) -> Bool {
    let (along, offset): (Node, Node) = (edge.end &- edge.start, node &- edge.start)
    return 2 * abs(along.cross(offset)) < abs(along.x) + abs(along.y) && offset.dot(along) > 0
      && offset.dot(along) < along.dot(along)
  }

  private static func crossing(_ first: Edge, _ second: Edge) -> Node? {
    let (along, across): (Node, Node) = (first.end &- first.start, second.end &- second.start)
    let before = across.cross(first.start &- second.start)
    let after = across.cross(first.end &- second.start)
    guard before.signum() * after.signum() < 0,
      along.cross(second.start &- first.start).signum() * along.cross(second.end &- first.start).signum() < 0
    else { return nil }
    let share = Double(before) / Double(before - after)
    func step(_ length: Int) -> Int { Int((Double(length) * share + 0.5).rounded(.down)) }
    return first.start &+ Node(step(along.x), step(along.y))
  }

  private static func pieces(of edge: Edge, cutAt nodes: [Node]) -> [Edge] {
    let along: Node = edge.end &- edge.start
    var rest = edge
    var pieces: [Edge] = []
    for node in nodes.sorted(by: { ($0.dot(along), $0.x) < ($1.dot(along), $1.x) }) where node != rest.start {
      let share = Double((node &- edge.start).dot(along)) / Double(along.dot(along))
      var piece = rest
      (piece.end, piece.span.y) = (node, edge.span.x + (edge.span.y - edge.span.x) * share)
      (rest.start, rest.span.x) = (node, piece.span.y)
      pieces.append(piece)
    }
    return pieces + [rest]
  }
}
