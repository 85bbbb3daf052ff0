import BrioKernelInterface

/// Estimates what a picture would cost to draw, in pixels of flat colour, without drawing any of it.
///
/// It follows `Plan` loosely, and takes no account of caches, so its verdict is the same for a frame in any sequence.
package struct Workload {
  /// Small frames count as this large, since much of their work does not shrink with them.
  private static let leastPixels: Double = 1_000_000
  /// Planning one item, however small it is.
  private static let itemCost: Double = 10_000

  /// A surface: how the content maps to its pixels, and which of those there are.
  private struct Target {
    var transform: Affine
    var window: Rect

    func area(of bounds: Rect) -> Double { transform.apply(bounds).intersection(window).area }
  }

  private var allowance: Double

  /// Allows for painting a frame `overdraw` times with a flat colour.
  package init(width: Int, height: Int, overdraw: Int) {
    allowance = Double(overdraw) * max(Double(width) * Double(height), Self.leastPixels)
  }

  /// Counts a picture that is drawn into a new bitmap. False once the allowance is spent.
  package mutating func admits(_ picture: Picture, width: Int, height: Int) -> Bool {
    let frame: Rect = Rect(width: Double(width), height: Double(height))
    allowance -= frame.area * PaintingCost.group
    add(picture, to: Target(transform: .identity, window: frame), times: 1)
    return allowance >= 0
  }

  /// Whether one frame is within the allowance.
  package static func of(_ picture: Picture, width: Int, height: Int, isWithin overdraw: Int) -> Bool {
    let frame: Rect = Rect(width: Double(width), height: Double(height))
    // A long thin frame has longer edges than `mostOverdraw` allows for.
    let slenderness: Double = max((frame.width + frame.height) * 500 / max(frame.area, leastPixels), 1)
    if picture.mostOverdraw * slenderness <= Double(overdraw) { return true }
    var workload: Workload = Workload(width: width, height: height, overdraw: overdraw)
    return workload.admits(picture, width: width, height: height)
  }

  private mutating func add(_ picture: Picture, to target: Target, times: Double) {
    for item in picture.items where allowance >= 0 {
      let area: Double = target.area(of: item.bounds)
      allowance -= Self.itemCost * times
      guard area > 0 else { continue }
      switch item.content {
      case .drawing(let drawing): add(drawing, area: area, to: target, times: times)
      case .layer(let layer): add(layer, area: area, to: target, times: times)
      }
    }
  }

  private mutating func add(_ drawing: Drawing, area: Double, to outer: Target, times: Double) {
    let target: Target = Target(transform: drawing.transform.then(outer.transform), window: outer.window)
    let edges: Double = edgeLength(of: drawing.outline, in: target)
    var ink: Double = area
    if case .stroke(let pen) = drawing.outline.style {
      ink = Double.minimum(area, edges * (pen.width * target.transform.maximumScale + 4))
    }
    allowance -= (ink * drawing.cost + edges * PaintingCost.edge) * times
    if case .scene(let scene) = drawing.paint {
      for object in scene.moments.joined() {
        allowance -=
          target.area(of: scene.bounds(of: object).intersection(drawing.outline.bounds)) * object.cost * times
      }
    }
    guard case .pattern(let pattern) = drawing.paint else { return }
    let transform: Affine = pattern.transform.then(target.transform)
    let tile: Target = Target(transform: transform, window: transform.apply(pattern.tile))
    // A tile too large for a surface is drawn again wherever it shows.
    let isHuge: Bool = tile.window.area > PaintingCost.surfaceGrowth * target.window.area
    add(pattern.content, to: reduced(tile, by: 1, within: target), times: isHuge ? 4 * times : times)
  }

  private mutating func add(_ layer: Layer, area: Double, to outer: Target, times: Double) {
    var target: Target = Target(transform: layer.transform.then(outer.transform), window: outer.window)
    if layer.isolatesContent { allowance -= area * PaintingCost.group * times }
    if let affine = layer.projection?.affine {
      target.transform = affine.then(target.transform)
    } else if layer.projection != nil {
      let flat: Rect = layer.filters.reduce(layer.content.bounds) { $1.bounds(around: $0) }
      let scale: Double = (PaintingCost.surfaceGrowth * area / flat.area).squareRoot()
      target = Target(transform: .scale(scale, scale), window: Affine.scale(scale, scale).apply(flat))
      allowance -= target.window.area * PaintingCost.surface * times
    }
    if let clip = layer.clip { allowance -= edgeLength(of: clip.outline, in: target) * PaintingCost.edge * times }
    if let mask = layer.mask { add(mask.picture, to: target, times: times) }
    let ink: Rect = layer.filters.reduce(layer.content.bounds) { $1.bounds(around: $0) }
    for filter in layer.filters.reversed() {
      allowance -= target.area(of: ink) * PaintingCost.group * times
      let surface: Target = surface(for: filter, ink: ink, in: target)
      allowance -= surface.area(of: ink) * filter.cost * times
      if case .graph(let graph) = filter {
        for picture in graph.pictures { add(picture, to: surface, times: times) }
      }
      // What casts a shadow is also drawn sharp, which is the greater part.
      if case .shadow(_, _, _, keepsContent: true) = filter { continue }
      target = surface
    }
    add(layer.content, to: target, times: times)
  }

  private func surface(for filter: Filter, ink: Rect, in target: Target) -> Target {
    func blurred(by sigma: Double) -> Target {
      let pixels: Double = sigma > 0 ? min(sigma * target.transform.maximumScale, 1e9) : 0
      let window: Rect = target.window.outset(by: Filter.blurReach * pixels).intersection(target.transform.apply(ink))
      return reduced(Target(transform: target.transform, window: window), by: max(pixels / 10, 1), within: target)
    }
    switch filter {
    case .colorMatrix: return target
    case .blur(let sigmaX, let sigmaY): return blurred(by: min(sigmaX, sigmaY))
    case .shadow(_, let sigma, _, _): return blurred(by: sigma)
    case .graph(let graph):
      let needed: Rect = target.transform.inverse.map { graph.area(neededFor: $0.apply(target.window)) } ?? .null
      return reduced(Target(transform: target.transform, window: target.transform.apply(needed)), by: 1, within: target)
    }
  }

  private func reduced(_ surface: Target, by least: Double, within parent: Target) -> Target {
    let most: Double = PaintingCost.surfaceGrowth * parent.window.outset(by: 32).area
    let scale: Double = 1 / max(least, most > 0 ? (surface.window.area / most).squareRoot() : 1)
    let shrinking: Affine = .scale(scale, scale)
    return Target(transform: surface.transform.then(shrinking), window: shrinking.apply(surface.window))
  }

  private func edgeLength(of outline: Outline, in target: Target) -> Double {
    guard !target.window.isEmpty else { return 0 }
    let longest: Double = target.window.width + target.window.height
    var (length, shownLength): (Double, Double) = (0, 0)
    for (from, to) in zip(outline.path.points, outline.path.points.dropFirst()) {
      length += from.distance(to: to)
      shownLength += Double.minimum(target.transform.applyToVector(to - from).length, longest)
    }
    guard case .stroke(let pen) = outline.style else { return shownLength }
    let ends: Double = Double(outline.path.verbs.count) + pen.dashCount(along: length)
    let width: Double = Double.minimum(pen.width * target.transform.maximumScale, longest)
    return 2 * shownLength + ends * (width + 1)
  }
}

extension Rect {
  fileprivate var area: Double { isEmpty ? 0 : width * height }
}
