/// Two paths cut into matching pieces, so that one can turn smoothly into the other.
///
/// Contours are paired in order; one that has no partner shrinks to its middle. Two closed contours are turned until
/// their points lie closest, and run the same way round.
package struct PathMorph: Sendable {
  private struct Contour {
    var curves: [Cubic]
    var isClosed: Bool
  }

  private var pairs: [(from: Contour, to: Contour)] = []

  package init(from: BezierPath, to: BezierPath) {
    let first = Self.contours(of: from)
    var second = Self.contours(of: to)
    // All are reversed or none, so that holes stay holes.
    if let a = first.first, let b = second.first, a.isClosed, b.isClosed, Self.area(a) * Self.area(b) < 0 {
      second = second.map { contour in
        Contour(
          curves: contour.curves.reversed().map { Cubic($0.end, $0.control2, $0.control1, $0.start) },
          isClosed: contour.isClosed)
      }
    }
    for index in 0..<max(first.count, second.count) {
      var a = index < first.count ? first[index] : Self.collapsed(second[index])
      var b = index < second.count ? second[index] : Self.collapsed(first[index])
      let count = max(a.curves.count, b.curves.count, 48)
      a.curves = Self.divided(a.curves, into: count)
      b.curves = Self.divided(b.curves, into: count)
      if a.isClosed, b.isClosed { b.curves = Self.turned(b.curves, toward: a.curves) }
      pairs.append((a, b))
    }
  }

  /// At 0 and 1 it traces the two paths exactly.
  package func path(at progress: Double) -> BezierPath {
    var path = BezierPath()
    for (from, to) in pairs {
      path.move(to: from.curves[0].start.mixed(with: to.curves[0].start, by: progress))
      for (a, b) in zip(from.curves, to.curves) {
        path.addCubic(
          control1: a.control1.mixed(with: b.control1, by: progress),
          control2: a.control2.mixed(with: b.control2, by: progress),
          to: a.end.mixed(with: b.end, by: progress))
      }
      if (from.isClosed || progress >= 1) && (to.isClosed || progress <= 0) { path.close() }
    }
    return path
  }

  private static func contours(of path: BezierPath) -> [Contour] {
    var contours: [Contour] = []
    path.forEachSegment { segment in
      switch segment {
      case .move: contours.append(Contour(curves: [], isClosed: false))
      case .line(let start, let end): contours[contours.count - 1].curves.append(Cubic(line: start, end))
      case .cubic(let curve): contours[contours.count - 1].curves.append(curve)
      case .close(let start, let end):
        if start != end { contours[contours.count - 1].curves.append(Cubic(line: start, end)) }
        contours[contours.count - 1].isClosed = true
      }
    }
    return contours.filter { !$0.curves.isEmpty }
  }

  private static func area(_ contour: Contour) -> Double {
    contour.curves.reduce(0) { $0 + $1.start.cross($1.point(at: 0.5)) + $1.point(at: 0.5).cross($1.end) }
  }

  private static func collapsed(_ contour: Contour) -> Contour {
    let middle = contour.curves.reduce(Rect.null) { $0.union($1.controlBounds) }.center
    return Contour(curves: [Cubic(line: middle, middle)], isClosed: contour.isClosed)
  }

  /// Each curve gets one piece, and a share of the rest by its length.
  private static func divided(_ curves: [Cubic], into count: Int) -> [Cubic] {
    let lengths = curves.map { $0.length(from: 0, to: 1) }
    let total = lengths.reduce(0, +)
    var travelled: Double = 0
    var pieces: [Cubic] = []
    for (index, curve) in curves.enumerated() {
      travelled += lengths[index]
      let share = index < curves.count - 1 && total.isNormal ? travelled / total : 1
      let parts = max(Int((share * Double(count - curves.count)).rounded()) + index + 1 - pieces.count, 1)
      pieces += (0..<parts).map { curve.part(from: Double($0) / Double(parts), to: Double($0 + 1) / Double(parts)) }
    }
    return pieces
  }

  private static func turned(_ curves: [Cubic], toward others: [Cubic]) -> [Cubic] {
    let step = curves.count / 256 + 1
    func distance(_ shift: Int) -> Double {
      stride(from: 0, to: curves.count, by: step).reduce(0) {
        $0 + (curves[($1 + shift) % curves.count].start - others[$1].start).lengthSquared
      }
    }
    let best = stride(from: 0, to: curves.count, by: step).map { (distance($0), $0) }.min { $0.0 < $1.0 }?.1 ?? 0
    return Array(curves[best...] + curves[..<best])
  }
}
