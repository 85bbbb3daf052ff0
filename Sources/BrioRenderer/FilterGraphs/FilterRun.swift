import BrioKernelInterface

/// Works out a filter graph on a grid of pixels. Every result is a bitmap as large as the grid, and is let go after
/// its last use.
final class FilterRun {
  private struct Result {
    var bitmap: Bitmap
    var isLinear: Bool
  }

  /// Apart from the frame's, whose caches would keep every result.
  let session: RenderSession
  /// It only scales and moves.
  let toGrid: Affine
  let width: Int
  let height: Int
  private let graph: FilterGraph
  private let content: Picture
  private var results: [FilterGraph.Input: Result] = [:]

  init(_ graph: FilterGraph, content: Picture, toGrid: Affine, width: Int, height: Int, like outer: RenderSession) {
    (self.graph, self.content, self.toGrid, self.width, self.height) = (graph, content, toGrid, width, height)
    session = RenderSession(kernels: outer.kernels, threads: outer.threadCount)
    session.heedsCancellation = outer.heedsCancellation
  }

  func result() -> Bitmap {
    var lastUses: [FilterGraph.Input: Int] = [.result(graph.nodes.count - 1): .max]
    for (index, node) in graph.nodes.enumerated().reversed() where lastUses[.result(index)] != nil {
      for input in node.inputs where lastUses[input] == nil { lastUses[input] = index }
    }
    for (index, node) in graph.nodes.enumerated() where lastUses[.result(index)] != nil {
      results[.result(index)] = run(node)
      for input in node.inputs where lastUses[input] == index { results[input] = nil }
      session.endFrame()
    }
    return bitmap(of: .result(graph.nodes.count - 1), isLinear: false)
  }

  private func run(_ node: FilterGraph.Node) -> Result {
    let area: Rect = pixels(of: node.region)
    guard !area.isEmpty else { return Result(bitmap: Bitmap(width: width, height: height), isLinear: false) }
    var isLinear: Bool = node.isLinear
    var picture: Picture = Picture()
    switch node.operation {
    case .picture(let source):
      (picture, isLinear) = (Picture(Layer(source, transform: toGrid)), false)
    case .effect(let filter):
      picture.append(Layer(image(of: node.inputs[0], isLinear: isLinear), filters: [onGrid(filter, isLinear)]))
    case .offset(let shift):
      isLinear = result(of: node.inputs[0]).isLinear
      let moved: Point = toGrid.applyToVector(shift)
      picture.append(Layer(image(of: node.inputs[0], isLinear: isLinear), transform: .translation(moved.x, moved.y)))
    case .tile:
      isLinear = result(of: node.inputs[0]).isLinear
      var tile: Rect = graph.region
      if case .result(let index) = node.inputs[0], index >= 0 { tile = graph.nodes[index].region }
      let pattern: PatternPaint = PatternPaint(
        image(of: node.inputs[0], isLinear: isLinear), tile: pixels(of: tile), transform: .identity)
      picture.append(Drawing(Outline(rect: area), paint: .pattern(pattern)))
    case .blend(let blend):
      for (position, input) in node.inputs.enumerated() {
        picture.append(Layer(image(of: input, isLinear: isLinear), blend: position == 0 ? .normal : blend))
      }
    case .pixels(let operation):
      let inputs: [Bitmap] = node.inputs.map { bitmap(of: $0, isLinear: isLinear) }
      return Result(bitmap: run(operation, on: inputs, node: node, in: PixelArea(area)), isLinear: isLinear)
    }
    let clipped: Picture = Picture(Layer(picture, clip: Layer.Clip(Outline(rect: area))))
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
    var bitmap: Bitmap = render(input == .content || input == .contentAlpha ? content : Picture(), transform: toGrid)
    if input == .contentAlpha {
      bitmap.withMutablePixels { for index in $0.indices { $0[index] &= 0xFF00_0000 } }
    }
    results[input] = Result(bitmap: bitmap, isLinear: false)
    return Result(bitmap: bitmap, isLinear: false)
  }

  private func bitmap(of input: FilterGraph.Input, isLinear: Bool) -> Bitmap {
    let result: Result = result(of: input)
    guard result.isLinear != isLinear, input != .contentAlpha else { return result.bitmap }
    let table: [UInt8] = isLinear ? LinearLight.fromSRGB : LinearLight.toSRGB
    return transferred(
      result.bitmap, by: [table, table, table, Array(0...255)], in: PixelArea(columns: 0..<width, rows: 0..<height))
  }

  private func image(of input: FilterGraph.Input, isLinear: Bool) -> Picture {
    Picture(Drawing(bitmap(of: input, isLinear: isLinear), in: Rect(width: Double(width), height: Double(height))))
  }
}
