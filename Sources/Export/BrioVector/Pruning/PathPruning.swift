import BrioPicture

extension Outline {
  /// The same outline wherever it can be seen, without the contours and the stretches of them that cannot.
  ///
  /// - Parameter shows: Whether anything within some bounds may be seen.
  func shownPart(rasterizer: PageRasterizer, shows: (Rect) throws -> Bool) throws -> Outline {
    guard case .stroke(var pen) = style else {
      return try path.shownPart(isStroked: false, shows: shows).map { Outline($0, style, isCrisp: isCrisp) } ?? self
    }
    let reach = pen.reach
    func shownPart(of path: BezierPath) throws -> BezierPath? {
      try rasterizer.spend(work: 500 * Double(path.points.count))
      return try path.shownPart(isStroked: true) { try shows($0.outset(by: reach)) }
    }
    guard var shown = try shownPart(of: path) else { return self }
    if !pen.dashes.isEmpty {
      // Cutting the path would shift its pattern, so it is cut into dashes first.
      let dashes = path.dashed(pen.dashes, phase: pen.dashPhase)
      try rasterizer.spend(work: 4000 * Double(dashes.verbs.count), bytes: 20 * Double(dashes.points.count))
      (shown, pen.dashes) = (try shownPart(of: dashes) ?? dashes, [])
    }
    return Outline(shown, .stroke(pen), isCrisp: isCrisp)
  }
}

extension BezierPath {
  /// Nil if nothing is left out. A hidden stretch of a fill becomes a straight line, which changes the winding only
  /// within the stretch's own bounds.
  fileprivate func shownPart(isStroked: Bool, shows: (Rect) throws -> Bool) throws -> BezierPath? {
    var (result, isChanged) = (BezierPath(), false)
    try forEachContour { contour, isClosed in
      let hidden = try contour[...].hiddenStretches(shows: shows)
      guard hidden.first != contour.indices else {
        isChanged = true
        return
      }
      let isCut = isStroked && !hidden.isEmpty
      isChanged = isChanged || isCut || hidden.contains { $0.count > 1 || contour[$0.lowerBound].isCurved }
      var stretches = zip([0] + hidden.map(\.upperBound), hidden.map(\.lowerBound) + [contour.count])
        .map { $0..<$1 }
      // A closed stroke has a join, not two caps, where it starts.
      let wrapped = isCut && isClosed ? stretches.removeFirst() : 0..<0
      for (number, stretch) in stretches.enumerated() {
        let segments = Array(contour[stretch]) + (number == stretches.count - 1 ? contour[wrapped] : [])
        if isCut {
          if let first = segments.first { result.move(to: first.curve.start) }
        } else if number == 0 {
          result.move(to: contour[0].curve.start)
        } else {
          result.addLine(to: contour[stretch.lowerBound - 1].curve.end)
        }
        for segment in segments { result.add(segment) }
      }
      if isClosed, !isCut { result.close() }
    }
    return isChanged ? result : nil
  }

  private func forEachContour(_ visit: ([Segment], _ isClosed: Bool) throws -> Void) throws {
    var contour: [Segment] = []
    var outcome: Result<Void, any Error> = .success(())
    func finish(isClosed: Bool) {
      if case .success = outcome, !contour.isEmpty { outcome = Result { try visit(contour, isClosed) } }
      contour.removeAll(keepingCapacity: true)
    }
    forEachSegment { segment in
      switch segment {
      case .move: finish(isClosed: false)
      case .line(let start, let end): contour.append(Segment(curve: Cubic(line: start, end), isCurved: false))
      case .cubic(let curve): contour.append(Segment(curve: curve, isCurved: true))
      case .close(let start, let end):
        if start != end || contour.isEmpty { contour.append(Segment(curve: Cubic(line: start, end), isCurved: false)) }
        finish(isClosed: true)
      }
    }
    finish(isClosed: false)
    try outcome.get()
  }

  private mutating func add(_ segment: Segment) {
    guard segment.isCurved else { return addLine(to: segment.curve.end) }
    addCubic(control1: segment.curve.control1, control2: segment.curve.control2, to: segment.curve.end)
  }
}

private struct Segment {
  let curve: Cubic
  let isCurved: Bool
}

extension ArraySlice<Segment> {
  /// In order. Each is hidden as a whole, with all that lies within its bounds.
  fileprivate func hiddenStretches(shows: (Rect) throws -> Bool) throws -> [Range<Int>] {
    guard try shows(reduce(Rect.null) { $0.union($1.curve.controlBounds) }) else { return [indices] }
    guard count > 1 else { return [] }
    let middle = startIndex + count / 2
    return try self[..<middle].hiddenStretches(shows: shows) + self[middle...].hiddenStretches(shows: shows)
  }
}
