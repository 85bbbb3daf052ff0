import BrioKernelInterface
import Glibc

/// Neighbouring wide blurs that overlap. They are merged on a coarse grid, which is then enlarged once.
///
/// Where they lie many deep, their faint tails add up to something that shows, and so would the steps of eight bits in
/// each. Those are blurred and merged in floating point, and rounded once.
struct BlurStack {
  fileprivate struct Member {
    let blur: LoneBlur
    /// From the content's coordinates to pixels.
    let transform: Affine
    /// In pixels, like the two rectangles.
    let sigma: Point
    let bounds: Rect

    /// Past 4.2 standard deviations, a hundred tails come to less than half a level.
    static let reach: Double = 4.2

    var ink: Rect { bounds.outset(x: Self.reach * sigma.x, y: Self.reach * sigma.y) }
    var texel: Point { Point(BlurAxis(sigma: sigma.x).factor, BlurAxis(sigma: sigma.y).factor) }
  }

  /// The fewest blurs over an average pixel for which merging saves work, and for which rounding each one shows.
  fileprivate static let shallow: Double = 2
  fileprivate static let deep: Double = 8

  fileprivate var members: [Member] = []
  fileprivate var key = Fingerprint()

  /// Takes the wide blurs at the start of some items, as long as they blend alike and in a way that can be regrouped.
  init(_ items: ArraySlice<Picture.Item>, transform: Affine) {
    key.add(transform)
    for item in items {
      guard let blur = LoneBlur(item), [.normal, .plusLighter, .screen].contains(blur.blend),
        members.isEmpty || blur.blend == blend, let sigma = blur.sigma(through: transform),
        BlurAxis(sigma: min(sigma.x, sigma.y)).factor > 1
      else { break }
      let whole = blur.transform.then(transform)
      members.append(Member(blur: blur, transform: whole, sigma: sigma, bounds: whole.apply(blur.content.bounds)))
      key.add(item.fingerprint)
    }
  }

  var count: Int { members.count }
  fileprivate var blend: Blend { members[0].blur.blend }

  /// The pixels to a cell of the grid. The sum of many tails is steeper than any of them, so it is finer than theirs.
  fileprivate var step: Double { members.reduce(Double.infinity) { min($0, $1.texel.x, $1.texel.y) } / 2 }

  /// Whether to plan it on that grid as on any surface. Shapes that touch would open seams there.
  fileprivate var suitsCoarsePlan: Bool { step >= 4 && members.allSatisfy(\.blur.content.isSingleShape) }

  /// The part of `frame` that it changes, and how many blurs lie over an average pixel of that.
  fileprivate func overlap(in frame: Rect) -> (region: Rect, depth: Double) {
    let inks = members.map { $0.ink.intersection(frame) }.filter { !$0.isEmpty }
    let region = inks.reduce(Rect.null) { $0.union($1) }
    return (region, inks.reduce(0) { $0 + $1.width * $1.height / (region.width * region.height) })
  }
}

extension Plan {
  /// Adds the runs of blurs that are better merged, and hands all other items to `addOthers`.
  func addMergingBlurs(
    _ items: ArraySlice<Picture.Item>, _ context: Context, addOthers: (ArraySlice<Picture.Item>) -> Void
  ) {
    var (next, start) = (items.startIndex, items.startIndex)
    while start + 1 < items.endIndex, !session.meter.isSpent {
      guard items[start].effectDepth > 0, items[start + 1].effectDepth > 0 else {
        start += 1
        continue
      }
      let stack = BlurStack(items[start...], transform: context.transform)
      let run = start..<start + max(stack.count, 1)
      start = run.upperBound
      let (region, depth) = stack.overlap(in: pixelBounds)
      guard depth >= BlurStack.deep || depth >= BlurStack.shallow && stack.suitsCoarsePlan else { continue }
      addOthers(items[next..<run.lowerBound])
      next = run.upperBound
      add(stack, of: items[run], in: region, isDeep: depth >= BlurStack.deep, context)
    }
    addOthers(items[next...])
  }

  private func add(
    _ stack: BlurStack, of items: ArraySlice<Picture.Item>, in region: Rect, isDeep: Bool, _ context: Context
  ) {
    let step = stack.step
    let grid = Affine.scale(1 / step, 1 / step).apply(region).outset(by: 1).integral
    var key = stack.key
    grid.add(to: &key)
    let surface = session.cachedSurface(for: key) {
      PlacedSurface(
        bitmap: isDeep
          ? session.merged(stack, grid: grid, step: step)
          : session.renderSurface(
            items.reduce(into: Picture()) { $0.append($1) },
            transform: context.transform.then(.scale(1 / step, 1 / step)).then(.translation(-grid.minX, -grid.minY)),
            width: Int(grid.width), height: Int(grid.height)),
        placement: Affine.translation(grid.minX, grid.minY).then(.scale(step, step)))
    }
    var context = context
    context.blend = stack.blend
    add(surface, key: key, toPixels: .identity, context)
  }
}

/// Blurs along one axis and changes to another grid at once: each target samples a Gaussian about its own centre.
private struct GaussianResampling {
  /// For each target, its first source and the weights from there on.
  let taps: [(first: Int, weights: [Float])]

  /// Both ranges are in cells of their own grid, whose sizes are `texel` and `step` pixels.
  init(sigma: Double, sources: Range<Double>, texel: Double, targets: Range<Double>, step: Double) {
    // Averaging over a texel, and enlarging the result, blur a little themselves.
    let spread = (sigma * sigma - (texel * texel - 1) / 12 - (step > 1 ? step * step / 6 : 0)).squareRoot() / texel
    let (reach, count) = (BlurStack.Member.reach * spread, sources.upperBound - sources.lowerBound)
    taps = stride(from: targets.lowerBound, to: targets.upperBound, by: 1).map { target in
      let centre = (target + 0.5) * step / texel - sources.lowerBound - 0.5
      let first = min(max((centre - reach).rounded(.up), 0), count)
      let weights = stride(from: first, through: min(centre + reach, count - 1), by: 1).map {
        Float(exp(-($0 - centre) * ($0 - centre) / (2 * spread * spread)) / (spread * (2 * Double.pi).squareRoot()))
      }
      return (Int(first), weights)
    }
  }

  var weightCount: Double { Double(taps.reduce(0) { $0 + $1.weights.count }) }
}

extension RenderSession {
  private typealias Light = SIMD4<Float>

  fileprivate func merged(_ stack: BlurStack, grid: Rect, step: Double) -> Bitmap {
    meter.hold(16 * grid.width * grid.height)
    var bitmap = allocate(width: Int(grid.width), height: Int(grid.height))
    guard !meter.isSpent else { return bitmap }
    var sum = [Light](repeating: .zero, count: bitmap.width * bitmap.height)
    for member in stack.members where !meter.isSpent && !(heedsCancellation && Task.isCancelled) {
      _ = part { add(member, to: &sum, grid: grid, step: step) }
    }
    bitmap.withMutablePixels { pixels in
      for index in sum.indices {
        let levels = pointwiseMin(sum[index], .one) * 255 + 0.5
        pixels[index] = UInt32(levels.x) | UInt32(levels.y) << 8 | UInt32(levels.z) << 16 | UInt32(levels.w) << 24
      }
    }
    return bitmap
  }

  private func add(_ member: BlurStack.Member, to sum: inout [Light], grid: Rect, step: Double) {
    let (texel, reach) = (member.texel, member.sigma * BlurStack.Member.reach)
    let near = Affine.scale(step, step).apply(grid).outset(x: reach.x, y: reach.y).intersection(member.bounds)
    let target = Affine.scale(1 / step, 1 / step).apply(member.ink).integral.intersection(grid)
    guard !near.isEmpty, !target.isEmpty else { return }
    let toTexels = Affine.scale(1 / texel.x, 1 / texel.y)
    let source = toTexels.apply(near).integral
    guard !source.isEmpty, max(source.width, source.height) <= Double(Bitmap.maximumSide) else { return }
    let sharp = renderReduced(
      member.blur.content, transform: member.transform.then(toTexels).then(.translation(-source.minX, -source.minY)),
      width: Int(source.width), height: Int(source.height), texelArea: texel.x * texel.y)
    let across = GaussianResampling(
      sigma: member.sigma.x, sources: source.minX..<source.maxX, texel: texel.x, targets: target.minX..<target.maxX,
      step: step)
    let down = GaussianResampling(
      sigma: member.sigma.y, sources: source.minY..<source.maxY, texel: texel.y, targets: target.minY..<target.maxY,
      step: step)
    meter.hold(16 * (target.width + 1) * (source.height + 1) + 16 * source.width)
    meter.spend(
      PaintingCost.floatTap
        * (across.weightCount * (source.height + 20) + down.weightCount * (target.width + 20)
          + 4 * target.width * target.height))
    guard !meter.isSpent else { return }

    let width = Int(target.width)
    let rows = blurredRows(of: sharp, across, opacity: Float(member.blur.opacity))
    var row = [Light](repeating: .zero, count: width)
    for (y, taps) in down.taps.enumerated() {
      for x in 0..<width { row[x] = .zero }
      for (offset, weight) in taps.weights.enumerated() {
        let start = (taps.first + offset) * width
        for x in 0..<width { row[x] += weight * rows[start + x] }
      }
      let start = (Int(target.minY - grid.minY) + y) * Int(grid.width) + Int(target.minX - grid.minX)
      for x in 0..<width {
        let (top, below) = (pointwiseMin(row[x], .one), sum[start + x])
        switch member.blur.blend {
        case .plusLighter: sum[start + x] = top + below
        case .screen: sum[start + x] = top + below * (1 - top)
        default: sum[start + x] = top + below * (1 - top.w)
        }
      }
    }
  }

  private func blurredRows(of bitmap: Bitmap, _ across: GaussianResampling, opacity: Float) -> [Light] {
    var rows: [Light] = []
    rows.reserveCapacity(across.taps.count * bitmap.height)
    bitmap.withPixels { pixels in
      for y in 0..<bitmap.height {
        let row = pixels[y * bitmap.width..<(y + 1) * bitmap.width].map {
          Light(Float($0 & 255), Float($0 >> 8 & 255), Float($0 >> 16 & 255), Float($0 >> 24)) * (opacity / 255)
        }
        for taps in across.taps {
          var total = Light.zero
          for (offset, weight) in taps.weights.enumerated() { total += weight * row[taps.first + offset] }
          rows.append(total)
        }
      }
    }
    return rows
  }
}
