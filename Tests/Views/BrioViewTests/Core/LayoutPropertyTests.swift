import Brio
import Fixtures
import Testing

/// A random tree of stacks, padding and blocks, whose size follows from sums and maxima.
private indirect enum Tree {
  case block(Double, Double)
  case padded(Tree, Double)
  case stack([Tree], isRow: Bool, spacing: Double)

  init(depth: Int, _ random: inout SeededRandom) {
    let (first, second) = (random.number(1, 20).rounded(), random.number(1, 20).rounded())
    if depth == 0 {
      self = .block(first, second)
    } else if random.chance(0.25) {
      self = .padded(Tree(depth: depth - 1, &random), first)
    } else {
      let children = (0...Int(second) % 4).map { _ in Tree(depth: depth - 1, &random) }
      self = .stack(children, isRow: random.chance(0.5), spacing: first)
    }
  }

  /// Its size, and its blocks' frames when stacks align to the top and the leading edge.
  var layout: (size: CGSize, frames: [CGRect]) {
    switch self {
    case .block(let width, let height):
      return (CGSize(width: width, height: height), [CGRect(x: 0, y: 0, width: width, height: height)])
    case .padded(let child, let margin):
      let (size, frames) = child.layout
      return (
        CGSize(width: size.width + 2 * margin, height: size.height + 2 * margin),
        frames.map { $0.offsetBy(dx: margin, dy: margin) }
      )
    case .stack(let children, let isRow, let spacing):
      var (along, across, frames) = (CGFloat(0), CGFloat(0), [CGRect]())
      for (size, inner) in children.map(\.layout) {
        frames += inner.map { $0.offsetBy(dx: isRow ? along : 0, dy: isRow ? 0 : along) }
        along += (isRow ? size.width : size.height) + spacing
        across = max(across, isRow ? size.height : size.width)
      }
      along -= spacing
      return (CGSize(width: isRow ? along : across, height: isRow ? across : along), frames)
    }
  }

  @MainActor var view: AnyView {
    switch self {
    case .block(let width, let height): return AnyView(BrioViewTests.block(width, height))
    case .padded(let child, let margin): return AnyView(child.view.padding(margin))
    case .stack(let children, let isRow, let spacing):
      let content = ForEach(children.indices, id: \.self) { children[$0].view }
      return isRow
        ? AnyView(HStack(alignment: .top, spacing: spacing) { content })
        : AnyView(VStack(alignment: .leading, spacing: spacing) { content })
    }
  }
}

@MainActor @Suite struct LayoutPropertyTests {
  @Test(arguments: 1...40) func rigidTreeIsLaidOutBySumsWhateverIsProposed(seed: Int) {
    var random = SeededRandom(seed: seed)
    let tree = Tree(depth: 4, &random)
    let (width, height) = (random.number(1, 900).rounded(), random.number(1, 900).rounded())
    let stage = LiveStage(width, height) { tree.view.frame(width: width, height: height, alignment: .topLeading) }
    #expect(stage.frames == tree.layout.frames.map { [$0.minX, $0.minY, $0.width, $0.height].map(Double.init) })
  }

  @Test(arguments: 1...40) func flexibleChildrenFillARowWithinTheirBounds(seed: Int) {
    var random = SeededRandom(seed: seed)
    let (mosts, width, spacing) = (
      (0..<5).map { _ in random.number(5, 200) }, random.number(99, 900), random.number(0, 9)
    )
    let frames = LiveStage(width, 10) {
      HStack(spacing: spacing) { ForEach(mosts, id: \.self) { Color.red.frame(maxWidth: $0) } }
    }.frames
    #expect(isClose(frames.map { $0[2] }.reduce(0, +), min(mosts.reduce(0, +), width - 4 * spacing), within: 0.05))
    #expect(zip(frames, mosts).allSatisfy { $0[2] <= $1 + 0.01 })
    #expect(zip(frames, frames.dropFirst()).allSatisfy { isClose($1[0] - $0[0] - $0[2], spacing, within: 0.02) })
  }
}
