/// A path indexed by distance along it, for trimming, dashing and following.
///
/// Distances run through the contours in order, with nothing between one contour and the next.
package struct PathMeasure: Sendable {
  /// The stretch of distance that one contour takes up.
  package struct Contour: Sendable {
    package var start: Double
    package var end: Double
    package var isClosed: Bool
    var pieces: Range<Int>
  }

  private struct Piece: Sendable {
    var curve: Cubic
    var isLine: Bool
    var start: Double
    var end: Double
    /// The length from the piece's start to the end of each quarter of its parameter range.
    var quarters: SIMD4<Double>
  }

  /// The contours that have any length.
  package private(set) var contours: [Contour] = []
  package private(set) var length: Double = 0
  private var pieces: [Piece] = []

  package init(_ path: BezierPath) {
    pieces.reserveCapacity(path.verbs.count)
    path.forEachSegment { segment in
      switch segment {
      case .move: endContour(closed: false)
      case .line(let start, let end): addLine(start, end)
      case .cubic(let curve): addCurve(curve)
      case .close(let start, let end):
        addLine(start, end)
        endContour(closed: true)
      }
    }
    endContour(closed: false)
  }

  /// The point and unit direction at a distance, which is clamped to the path. Nil if the path has no length.
  package func location(at distance: Double) -> (point: Point, tangent: Point)? {
    guard !pieces.isEmpty else { return nil }
    let piece = pieces[pieceIndex(after: distance, in: pieces.indices)]
    let t = parameter(at: distance, in: piece)
    return (piece.curve.point(at: t), piece.curve.tangent(at: t) ?? Point(1, 0))
  }

  /// The part between two distances. A closed contour that is included whole stays closed.
  package func part(from start: Double, to end: Double) -> BezierPath {
    var path = BezierPath()
    appendPart(from: start, to: end, to: &path)
    return path
  }

  /// Adds the part between two distances. With `continuing`, it extends the last contour of `path`, as is needed
  /// to cross the seam of a closed contour.
  package func appendPart(from start: Double, to end: Double, to path: inout BezierPath, continuing: Bool = false) {
    guard start < end else { return }
    var continuing = continuing
    for contour in contours where contour.end > start && contour.start < end {
      appendPart(of: contour, from: start, to: end, to: &path, continuing: continuing)
      continuing = false
    }
  }

  func appendPart(of contour: Contour, from start: Double, to end: Double, to path: inout BezierPath, continuing: Bool)
  {
    var needsMove = !continuing || path.isEmpty
    for index in pieceIndex(after: start, in: contour.pieces)..<contour.pieces.upperBound {
      let piece = pieces[index]
      let isWhole = start <= piece.start && end >= piece.end
      let part =
        isWhole
        ? piece.curve : piece.curve.part(from: parameter(at: start, in: piece), to: parameter(at: end, in: piece))
      if needsMove { path.move(to: part.start) }
      needsMove = false
      if piece.isLine {
        path.addLine(to: part.end)
      } else {
        path.addCubic(control1: part.control1, control2: part.control2, to: part.end)
      }
      if piece.end >= end { break }
    }
    if contour.isClosed, !continuing, start <= contour.start, end >= contour.end { path.close() }
  }

  private mutating func addLine(_ start: Point, _ end: Point) {
    add(Cubic(line: start, end), isLine: true, quarters: SIMD4(0.25, 0.5, 0.75, 1) * start.distance(to: end))
  }

  private mutating func addCurve(_ curve: Cubic) {
    var quarters: SIMD4<Double> = .zero
    var total: Double = 0
    for index in 0..<4 {
      total += curve.length(from: Double(index) / 4, to: Double(index + 1) / 4)
      quarters[index] = total
    }
    add(curve, isLine: false, quarters: quarters)
  }

  private mutating func add(_ curve: Cubic, isLine: Bool, quarters: SIMD4<Double>) {
    let end = length + quarters.w
    guard end > length, end.isFinite else { return }
    pieces.append(Piece(curve: curve, isLine: isLine, start: length, end: end, quarters: quarters))
    length = end
  }

  private mutating func endContour(closed: Bool) {
    let first = contours.last?.pieces.upperBound ?? 0
    guard first < pieces.count else { return }
    contours.append(Contour(start: pieces[first].start, end: length, isClosed: closed, pieces: first..<pieces.count))
  }

  /// The first piece that ends beyond `distance`, or else the last.
  private func pieceIndex(after distance: Double, in range: Range<Int>) -> Int {
    var low = range.lowerBound
    var high = range.upperBound - 1
    while low < high {
      let middle = (low + high) / 2
      if pieces[middle].end > distance { high = middle } else { low = middle + 1 }
    }
    return low
  }

  /// Inverts arc length by Newton's method, kept inside a bracket because the speed can be zero.
  private func parameter(at distance: Double, in piece: Piece) -> Double {
    guard distance > piece.start else { return 0 }
    guard distance < piece.end else { return 1 }
    let target = distance - piece.start
    if piece.isLine { return target / piece.quarters.w }
    var quarter = 0
    while quarter < 3, piece.quarters[quarter] < target { quarter += 1 }
    let before = quarter == 0 ? 0 : piece.quarters[quarter - 1]
    let base = Double(quarter) / 4
    var low = base
    var high = base + 0.25
    var t = base + 0.25 * min((target - before) / (piece.quarters[quarter] - before), 1)
    for _ in 0..<16 {
      let error = before + piece.curve.length(from: base, to: t) - target
      if abs(error) <= 1e-6 * piece.quarters.w { break }
      if error > 0 { high = t } else { low = t }
      let next = t - error / piece.curve.derivative(at: t).length
      t = next > low && next < high ? next : (low + high) / 2
    }
    return t
  }
}
