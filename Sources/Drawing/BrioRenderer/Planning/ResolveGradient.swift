import BrioKernelInterface

extension GradientPaint {
  /// A gradient with no length or radius is its last colour, as in SVG.
  func resolved(transform outer: Affine, opacity: Double, arena: Arena) -> ResolvedPaint? {
    guard let last = stops.last, let toGradient = transform.then(outer).inverse else { return nil }
    guard stops.count > 1, let (shape, toShape) = geometry.normalized, toShape.isFinite else {
      return ResolvedPaint(last.color, opacity: opacity)
    }
    let isOpaque = opacity == 1 && stops.allSatisfy { $0.color.alpha >= 1 }
    let source = GradientSource(
      shape: shape, transform: toGradient.then(toShape), spread: spread,
      segments: segments(opacity: opacity, arena: arena), isOpaque: isOpaque,
      needsPremultiplying: !isOpaque && !mixesPremultiplied)
    var coversPlane = true
    if case .conical(let axis, _, let growth) = shape { coversPlane = (axis * axis).sum() - growth * growth < -1e-4 }
    return ResolvedPaint(
      .gradient(arena.store(source)), isOpaque: isOpaque && coversPlane, cost: 20 + 2 * Double(stops.count))
  }

  private func segments(opacity: Double, arena: Arena) -> UnsafePointer<GradientSource.Segment> {
    func levels(_ stop: Stop) -> SIMD4<Float> {
      let color = stop.color.clamped.faded(by: opacity)
      let scale = mixesPremultiplied ? color.alpha * 255 : 255
      return SIMD4(
        Float(color.red * scale), Float(color.green * scale), Float(color.blue * scale), Float(color.alpha * 255))
    }
    let segments =
      arena.allocate(GradientSource.Segment.self, count: stops.count + 1)
    var count = 0
    var start: Float = -2
    var color = levels(stops[0])
    for stop in stops {
      let end = Float(stop.offset.clampedToUnit)
      let next = levels(stop)
      if end > start + 1e-7 {
        segments[count] = GradientSource.Segment(
          start: start, end: end, color: color, slope: (next - color) / (end - start))
        count += 1
        start = end
      }
      color = next
    }
    segments[count] = GradientSource.Segment(start: start, end: 3, color: color, slope: .zero)
    return UnsafePointer(segments)
  }
}

extension GradientPaint.Geometry {
  /// The shape in its standard position and size, and the transform that leads there.
  fileprivate var normalized: (GradientSource.Shape, Affine)? {
    switch self {
    case .linear(let start, let end):
      let axis = (end - start) * (1 / (end - start).lengthSquared)
      return (.linear, Affine(a: axis.x, b: 0, c: axis.y, d: 0, tx: -start.dot(axis), ty: 0))

    case .radial(let center, let radius, let focus, let focusRadius):
      guard radius >= 0, focusRadius >= 0, center != focus || radius != focusRadius else { return nil }
      let scale = 1 / max(radius, focusRadius)
      let toShape = Affine.translation(-focus.x, -focus.y).then(.scale(scale, scale))
      if center == focus, focusRadius == 0 { return (.radial, toShape) }
      let axis = (center - focus) * scale
      let shape: GradientSource.Shape = .conical(
        axis: SIMD2(Float(axis.x), Float(axis.y)), startRadius: Float(focusRadius * scale),
        growth: Float((radius - focusRadius) * scale))
      return (shape, toShape)

    case .angular(let center, let startAngle, let endAngle):
      let turns = abs(endAngle - startAngle) / (2 * .pi)
      guard turns > 0, turns.isFinite else { return nil }
      // A short sweep has its seam in the middle of the gap; of a long one, the last full turn shows.
      let seam = turns < 1 ? (turns - 1) / 2 : turns - 1
      let direction: Double = endAngle > startAngle ? 1 : -1
      let toShape = Affine.translation(-center.x, -center.y)
        .then(.rotation(radians: -(startAngle + direction * seam * 2 * .pi))).then(.scale(1, direction))
      return (.angular(scale: Float(1 / turns), shift: Float(seam / turns)), toShape)
    }
  }
}
