/// Roughly what each kind of work costs for one pixel, where painting a flat colour costs 1.
package enum PaintingCost {
  /// Clearing a group's buffer and merging it.
  package static var group: Double { 8 }
  /// Making, blurring and drawing a surface of its own, whose memory also lasts for the frame.
  package static var surface: Double { 60 }
  /// For each pixel of an edge's length. It stands for the memory of its coverage more than for time.
  package static var edge: Double { 400 }
  /// How many times as large as its parent a surface may become.
  package static var surfaceGrowth: Double { 4 }
  /// The passes over a frame of a million pixels that an edge from corner to corner is worth.
  static var longestEdge: Double { 0.8 }
}

extension ScenePaint.Object {
  /// For each pixel of its bounds.
  package var cost: Double { PaintingCost.surface * mesh.layers }
}

extension Drawing {
  /// For each pixel that it covers.
  package var cost: Double {
    let blending: Double = blend == .normal ? 0 : PaintingCost.group
    switch paint {
    case .color: return blending + 1
    case .gradient(let gradient): return blending + 6 + Double(gradient.stops.count)
    case .image: return blending + 12
    default: return blending + PaintingCost.surface
    }
  }

  var mostOverdraw: Double {
    let own: Double = cost + outline.mostEdges * PaintingCost.longestEdge
    switch paint {
    case .pattern(let pattern): return own + 16 * pattern.content.mostOverdraw
    case .scene(let scene): return scene.moments.joined().reduce(own) { $0 + $1.cost }
    default: return own
    }
  }
}

extension Layer {
  var mostOverdraw: Double {
    var most: Double = content.mostOverdraw
    for filter in filters {
      if case .graph(let graph) = filter { most += graph.pictures.reduce(0) { $0 + $1.mostOverdraw } }
      most = (most + filter.cost) * PaintingCost.surfaceGrowth
    }
    most += (mask?.picture.mostOverdraw ?? 0) + (clip?.outline.mostEdges ?? 0) * PaintingCost.longestEdge
    return PaintingCost.group + (projection == nil ? most : (most + PaintingCost.surface) * PaintingCost.surfaceGrowth)
  }
}

extension Outline {
  fileprivate var mostEdges: Double {
    let points: Double = Double(path.points.count)
    guard case .stroke(let pen) = style else { return points }
    return 4 * (points + pen.dashCount(along: points * (bounds.width + bounds.height)))
  }
}

extension Pen {
  /// An upper bound, for one contour of this length.
  package func dashCount(along length: Double) -> Double {
    let period: Double = dashes.reduce(0, +)
    return period > 0 ? min(Double(dashes.count) * length / period, BezierPath.dashLimit) : 0
  }
}

extension Filter {
  /// For each pixel of its result.
  package var cost: Double {
    switch self {
    case .colorMatrix: 3 * PaintingCost.group
    case .blur, .shadow: PaintingCost.surface
    case .graph(let graph):
      graph.nodes.reduce(0) { $0 + $1.operation.cost + PaintingCost.surface * Double($1.inputs.count) }
    }
  }
}

extension FilterGraph {
  /// Those that its nodes draw.
  package var pictures: [Picture] {
    nodes.compactMap { if case .picture(let picture) = $0.operation { picture } else { nil } }
  }
}

extension FilterGraph.Operation {
  fileprivate var cost: Double {
    switch self {
    case .pixels(.convolution(let kernel)): 20 * Double(kernel.weights.count)
    case .pixels(.turbulence(let noise)): 150 * Double(noise.octaves + 1)
    case .pixels(.lighting), .pixels(.morphology): 400
    default: PaintingCost.surface
    }
  }
}
