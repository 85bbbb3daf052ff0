import BrioKernelInterface

/// Works out a filter graph on a grid of pixels. Every result is a bitmap as large as the grid, and is let go after
/// its last use.
final class FilterRun {
  private struct Result {
    var bitmap: Bitmap
    var isLinear: Bool
  }

  let session: RenderSession
  /// It only scales and moves.
  let toGrid: Affine
  let width: Int
  let height: Int
  private let graph: FilterGraph
  private let content: Picture
  private var results: [FilterGraph.Input: Result] = [:]

  init(_ graph: FilterGraph, content: Picture, toGrid: Affine, width: Int, height: Int, in session: RenderSession) {
    (self.graph, self.content, self.toGrid, self.width, self.height) = (graph, content, toGrid, width, height)
    self.session = session
  }

  func result() -> Bitmap {
    var lastUses: [FilterGraph.Input: Int] = [.result(graph.nodes.count - 1): .max]
    for (index, node) in graph.nodes.enumerated().reversed() where lastUses[.result(index)] != nil {
      for input in node.inputs where lastUses[input] == nil { lastUses[input] = index }
    }
    let needed: [Int] = graph.nodes.indices.filter { lastUses[.result($0)] != nil }
    session.meter.foresee(needed.reduce(0) { $0 + leastWork(of: graph.nodes[$1]) })
    let keptResults = session.keepsResults
    session.keepsResults = false
    defer { session.keepsResults = keptResults }
    for index in needed where !session.meter.isSpent {
      results[.result(index)] =
        session.part {
          holdResults()
          return run(graph.nodes[index])
        }.result
      for input in graph.nodes[index].inputs where lastUses[input] == index { results[input] = nil }
    }
    holdResults()
    return bitmap(of: .result(graph.nodes.count - 1), isLinear: false)
  }

  private func holdResults() { session.meter.hold(results.values.reduce(0) { $0 + $1.bitmap.byteCount }) }

  private func leastWork(of node: FilterGraph.Node) -> Double {
    let area = pixels(of: node.region)
    guard case .pixels(let operation) = node.operation, !area.isEmpty else { return 0 }
    return operation.cost * area.width * area.height
  }

  private func run(_ node: FilterGraph.Node) -> Result {
    let area = pixels(of: node.region)
    guard !area.isEmpty else { return Result(bitmap: render(Picture(), transform: .identity), isLinear: false) }
    var isLinear = node.isLinear
    var picture = Picture()
    switch node.operation {
    case .picture(let source):
      (picture, isLinear) = (Picture(Layer(source, transform: toGrid)), false)
    case .effect(let filter):
      picture.append(Layer(image(of: node.inputs[0], isLinear: isLinear), filters: [onGrid(filter, isLinear)]))
    case .offset(let shift):
      isLinear = result(of: node.inputs[0]).isLinear
      let moved = toGrid.applyToVector(shift)
      picture.append(Layer(image(of: node.inputs[0], isLinear: isLinear), transform: .translation(moved.x, moved.y)))
    case .tile:
      isLinear = result(of: node.inputs[0]).isLinear
      var tile = graph.region
      if case .result(let index) = node.inputs[0], index >= 0 { tile = graph.nodes[index].region }
      let pattern = PatternPaint(
        image(of: node.inputs[0], isLinear: isLinear), tile: pixels(of: tile), transform: .identity)
      picture.append(Drawing(Outline(rect: area), paint: .pattern(pattern)))
    case .blend(let blend):
      for (position, input) in node.inputs.enumerated() {
        picture.append(Layer(image(of: input, isLinear: isLinear), blend: position == 0 ? .normal : blend))
      }
    case .pixels(let operation):
      let inputs = node.inputs.map { bitmap(of: $0, isLinear: isLinear) }
      session.meter.spend(leastWork(of: node))
      return Result(bitmap: run(operation, on: inputs, node: node, in: PixelArea(area)), isLinear: isLinear)
    }
    let clipped = Picture(Layer(picture, clip: Layer.Clip(Outline(rect: area))))
    return Result(bitmap: render(clipped, transform: .identity), isLinear: isLinear)
  }

  private func pixels(of region: Rect) -> Rect {
    toGrid.apply(region).outset(by: -1e-6).integral.intersection(Rect(width: Double(width), height: Double(height)))
  }

  private func onGrid(_ filter: Filter, _ isLinear: Bool) -> Filter {
    switch filter {
    case .blur(let sigmaX, let sigmaY):
      .blur(sigmaX: sigmaX * toGrid.a, sigmaY: sigmaY * toGrid.d)
    case .shadow(let color, let sigma, let offset, let keepsContent):
      .shadow(
        color: isLinear ? LinearLight.color(of: color) : color, sigma: sigma * toGrid.determinant.squareRoot(),
        offset: toGrid.applyToVector(offset), keepsContent: keepsContent)
    default:
      filter
    }
  }

  private func render(_ picture: Picture, transform: Affine) -> Bitmap {
    session.renderSurface(picture, transform: transform, width: width, height: height)
  }

  private func result(of input: FilterGraph.Input) -> Result {
    if let known = results[input] { return known }
    var bitmap = render(input == .content || input == .contentAlpha ? content : Picture(), transform: toGrid)
    if input == .contentAlpha {
      bitmap.withMutablePixels { for index in $0.indices { $0[index] &= 0xFF00_0000 } }
    }
    results[input] = Result(bitmap: bitmap, isLinear: false)
    return Result(bitmap: bitmap, isLinear: false)
  }

  private func bitmap(of input: FilterGraph.Input, isLinear: Bool) -> Bitmap {
    let result = result(of: input)
    guard result.isLinear != isLinear, input != .contentAlpha else { return result.bitmap }
    session.meter.spend(PixelOperation.transfer([]).cost * Double(width * height))
    let table = isLinear ? LinearLight.fromSRGB : LinearLight.toSRGB
    return transferred(
      result.bitmap, by: [table, table, table, Array(0...255)], in: PixelArea(columns: 0..<width, rows: 0..<height))
  }

  private func image(of input: FilterGraph.Input, isLinear: Bool) -> Picture {
    Picture(Drawing(bitmap(of: input, isLinear: isLinear), in: Rect(width: Double(width), height: Double(height))))
  }
}
