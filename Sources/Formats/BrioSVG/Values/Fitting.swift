import BrioGeometry

/// `preserveAspectRatio`: how a box is placed in a viewport of another shape.
struct Fitting {
  /// From 0 to 1 on each axis, or nil to stretch.
  private var alignment: Point? = .init(0.5, 0.5)
  private var covers: Bool = false

  init(_ text: String?) {
    let words = text?.words.filter { $0 != "defer" } ?? []
    let places: [Substring: Double] = ["Min": 0, "Mid": 0.5, "Max": 1]
    guard let first = words.first else { return }
    if first == "none" { alignment = nil }
    guard first.count == 8, let x = places[first.dropFirst().prefix(3)], let y = places[first.suffix(3)] else { return }
    (alignment, covers) = (Point(x, y), words.last == "slice")
  }

  func transform(from box: Rect, to viewport: Rect) -> Affine {
    var scale = Point(viewport.width / box.width, viewport.height / box.height)
    if alignment != nil { scale = Point(1, 1) * (covers ? max(scale.x, scale.y) : min(scale.x, scale.y)) }
    let spare = Point(viewport.width - box.width * scale.x, viewport.height - box.height * scale.y)
    return Affine.translation(-box.minX, -box.minY).then(.scale(scale.x, scale.y))
      .then(.translation(viewport.minX + spare.x * (alignment?.x ?? 0), viewport.minY + spare.y * (alignment?.y ?? 0)))
  }
}
