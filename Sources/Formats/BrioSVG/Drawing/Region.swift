import BrioPicture

/// A fill or a stroke, and the elements with an id that it belongs to.
struct Region: Sendable {
  let owners: [Int]
  let outline: Outline
  var toPage: Affine
  /// A shape with no fill still has a path, but only its stroke can be hit.
  let isPainted: Bool

  func contains(_ point: Point) -> Bool {
    guard isPainted, let local = toPage.inverse?.apply(point), outline.bounds.contains(local) else { return false }
    var polygons = Polygons()
    let tolerance = max(outline.bounds.width, outline.bounds.height) / 2000
    switch outline.style {
    case .fill(let rule):
      polygons.addFill(of: outline.path, tolerance: tolerance)
      let winding = polygons.winding(around: local)
      return rule == .evenOdd ? !winding.isMultiple(of: 2) : winding != 0
    case .stroke(let pen):
      var stroker = Stroker()
      stroker.stroke(outline.path, with: pen, tolerance: tolerance, into: &polygons)
      return polygons.winding(around: local) != 0
    }
  }
}

extension Painter {
  func record(_ outline: Outline, _ scope: Scope, isPainted: Bool = true) {
    guard !scope.isResource else { return }
    regions?.append(Region(owners: scope.owners, outline: outline, toPage: scope.toPage, isPainted: isPainted))
  }

  /// Applies a transform, in the coordinates that `toPage` starts from, to the latest regions.
  func moveRegions(from first: Int, by transform: Affine, in toPage: Affine) {
    guard var moved = regions.take() else { return }
    let onPage = (toPage.inverse ?? .identity).then(transform).then(toPage)
    for index in first..<moved.count { moved[index].toPage = moved[index].toPage.then(onPage) }
    regions = moved
  }
}
