import BrioPicture

/// The shape or the `use` whose paints a marker or a used element may take.
final class PaintContext {
  let scope: Painter.Scope
  var box: Rect?
  /// Whether the box was wanted before it was known.
  var lacksBox: Bool = false

  init(_ scope: Painter.Scope, box: Rect? = nil) { (self.scope, self.box) = (scope, box) }
}

/// Gradients and patterns.
extension Painter {
  /// An element and those that it takes missing attributes and content from, by `href`.
  struct Lineage {
    let indices: [Int]
    let elements: [Element]

    subscript(attribute: String) -> String? { elements.lazy.compactMap { $0[attribute] }.first }
    /// The first that has children.
    var contentOwner: Int? { zip(indices, elements).first { !$1.children.isEmpty }?.0 }
  }

  func lineage(of index: Int, isKin: (Element) -> Bool) throws -> Lineage {
    var indices = [index]
    while let next = tree.index(ofLink: tree.elements[indices[indices.count - 1]]["href"]), isKin(tree.elements[next]),
      !indices.contains(next), indices.count < 32
    {
      try findings.charge(tree.elements[next].visitingWork, at: tree.elements[next])
      indices.append(next)
    }
    return Lineage(indices: indices, elements: indices.map { tree.elements[$0] })
  }

  @inline(never)
  func paint(_ choice: PaintChoice, box: Rect, of element: Element, _ scope: Scope) throws -> Paint? {
    switch choice {
    case .none: return nil
    case .color(let color): return .color(color)
    case .currentColor: return .color(scope.style.inherited.color)
    case .contextFill, .contextStroke:
      guard let context = scope.context else { return nil }
      var theirs = context.scope.style.inherited.stroke
      if case .contextFill = choice { theirs = context.scope.style.inherited.fill }
      if case .server = theirs, context.box == nil { context.lacksBox = true }
      return try paint(theirs, box: context.box ?? box, of: element, context.scope)?
        .moved(by: context.scope.toPage.then(scope.toPage.inverse ?? .identity))
    case .server(let link, let fallback):
      guard let index = tree.index(ofLink: link), tree.elements[index].isPaintServer else {
        if fallback == nil { warnOfMissing(link, at: element) }
        return try paint(fallback ?? .none, box: box, of: element, scope)
      }
      let served = try following(index) {
        try tree.elements[index].name == "pattern" ? pattern(index, box: box, scope) : gradient(index, box: box, scope)
      }
      return try served ?? paint(fallback ?? .none, box: box, of: element, scope)
    }
  }

  private func transform(of lineage: Lineage, _ scope: Scope) -> Affine {
    lineage.indices.first { tree.elements[$0].declared[.transform] != nil }
      .map { self.scope(ofResource: $0, usedFrom: scope).transform() } ?? .identity
  }

  @inline(never)
  private func gradient(_ index: Int, box: Rect, _ scope: Scope) throws -> Paint? {
    let lineage = try lineage(of: index) { $0.isPaintServer && $0.name != "pattern" }
    let stops = lineage.elements.lazy.map(stops).first { !$0.isEmpty } ?? []
    let stopWork = lineage.elements.flatMap(\.children).reduce(0) { $0 + tree.elements[$1].visitingWork }
    try findings.charge(8 * stops.count + stopWork, at: lineage.elements[0])
    guard stops.count > 1 else { return stops.first.map { .color($0.color) } }
    let fitsBox = lineage["gradientUnits"] != "userSpaceOnUse"
    guard !fitsBox || !box.isEmpty else { return nil }
    let ruler = fitsBox ? scope.ruler.unitSquare : scope.ruler
    func length(_ name: String, _ axis: Ruler.Axis, or fraction: Double) -> Double {
      given(name, axis) ?? ruler.measure(.fraction(fraction), along: axis)
    }
    func given(_ name: String, _ axis: Ruler.Axis) -> Double? {
      ruler.measure(
        lineage.elements.first { $0.name == lineage.elements[0].name && $0[name] != nil }?[name], along: axis)
    }
    let geometry: GradientPaint.Geometry
    if lineage.elements[0].name == "linearGradient" {
      geometry = .linear(
        start: Point(length("x1", .x, or: 0), length("y1", .y, or: 0)),
        end: Point(length("x2", .x, or: 1), length("y2", .y, or: 0)))
    } else {
      let center = Point(length("cx", .x, or: 0.5), length("cy", .y, or: 0.5))
      let radius = length("r", .diagonal, or: 0.5)
      guard radius > 0 else { return .color(stops[stops.count - 1].color) }
      geometry = .radial(
        center: center, radius: radius, focus: Point(given("fx", .x) ?? center.x, given("fy", .y) ?? center.y),
        focusRadius: max(length("fr", .diagonal, or: 0), 0))
    }
    let spread: GradientPaint.Spread =
      lineage["spreadMethod"] == "reflect" ? .reflect : lineage["spreadMethod"] == "repeat" ? .repeat : .pad
    let placement = transform(of: lineage, scope).then(fitsBox ? Affine(unitSquareTo: box) : .identity)
    return .gradient(GradientPaint(geometry, stops: stops, spread: spread, transform: placement))
  }

  private func stops(of gradient: Element) -> [GradientPaint.Stop] {
    gradient.children.filter { tree.elements[$0].name == "stop" }.map {
      GradientPaint.Stop(
        offset: tree.elements[$0]["offset"]?.amount?.clampedToUnit ?? 0,
        color: style(of: $0).color(.stopColor, opacity: .stopOpacity, default: .black))
    }
  }

  @inline(never)
  private func pattern(_ index: Int, box: Rect, _ scope: Scope) throws -> Paint? {
    let lineage = try lineage(of: index) { $0.name == "pattern" }
    let fitsBox = lineage["patternUnits"] != "userSpaceOnUse"
    let frame = scope.region({ lineage[$0] }, in: fitsBox ? box : nil, default: Rect(width: 0, height: 0))
    guard !frame.isEmpty, let owner = lineage.contentOwner else { return nil }
    let tile = Rect(width: frame.width, height: frame.height)
    var placement: Affine =
      lineage["patternContentUnits"] == "objectBoundingBox" ? .scale(box.width, box.height) : .identity
    if let viewBox = lineage.elements.lazy.compactMap(\.viewBox).first {
      placement = Fitting(lineage["preserveAspectRatio"]).transform(from: viewBox, to: tile)
    }
    let content = try drawChildren(of: owner, in: self.scope(ofResource: owner, usedFrom: scope)).picture
    return .pattern(
      PatternPaint(
        content.placed(by: placement), tile: tile,
        transform: Affine.translation(frame.minX, frame.minY).then(transform(of: lineage, scope))))
  }
}

extension Painter.Scope {
  /// The `x`, `y`, `width` and `height` of a resource, as fractions of a box if there is one.
  ///
  /// - Parameter fractions: What stands in for each one that is missing.
  func region(_ attribute: (String) -> String?, in box: Rect?, default fractions: Rect) -> Rect {
    let ruler = box == nil ? ruler : ruler.unitSquare
    func length(_ name: String, _ axis: Ruler.Axis, or fraction: Double) -> Double {
      ruler.measure(Length(attribute(name)) ?? .fraction(fraction), along: axis)
    }
    let region = Rect(
      x: length("x", .x, or: fractions.minX), y: length("y", .y, or: fractions.minY),
      width: length("width", .x, or: fractions.width), height: length("height", .y, or: fractions.height))
    guard !region.isEmpty, box?.isEmpty != true else { return .null }
    return box.map { Affine(unitSquareTo: $0).apply(region) } ?? region
  }
}

extension Paint {
  /// The same paint for a shape whose coordinates the transform leads to.
  func moved(by transform: Affine) -> Paint {
    switch self {
    case .gradient(var gradient):
      gradient.transform = gradient.transform.then(transform)
      return .gradient(gradient)
    case .pattern(var pattern):
      pattern.transform = pattern.transform.then(transform)
      return .pattern(pattern)
    default:
      return self
    }
  }
}
