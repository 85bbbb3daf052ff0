import BrioKernelInterface

/// The noise of `feTurbulence`. The specification fixes its random numbers, so that all renderers draw the same clouds.
struct PerlinNoise {
  /// Added to coordinates so that they are positive.
  private static let origin: Double = 4096

  private let settings: PixelOperation.Turbulence
  private var frequency: Point
  /// The lattice cells that the tile spans, if the noise is stitched.
  private var cells: Rect?
  private var shuffle: [Int] = Array(0..<256)
  /// For each lattice index, the gradients of the four channels.
  private var slopesX: [SIMD4<Float>] = Array(repeating: .zero, count: 256)
  private var slopesY: [SIMD4<Float>] = Array(repeating: .zero, count: 256)

  init(_ settings: PixelOperation.Turbulence, tile: Rect) {
    (self.settings, frequency) = (settings, settings.frequency)
    // Park and Miller's minimal standard generator.
    let modulus = 2_147_483_647
    var state = settings.seed <= 0 ? -(settings.seed % (modulus - 1)) + 1 : min(settings.seed, modulus - 1)
    func random() -> Int {
      state = state * 16807 % modulus
      return state
    }
    for channel in 0..<4 {
      for index in 0..<256 {
        let slope = Point(Double(random() % 512 - 256), Double(random() % 512 - 256)).normalized ?? .zero
        (slopesX[index][channel], slopesY[index][channel]) = (Float(slope.x), Float(slope.y))
      }
    }
    for index in (1..<256).reversed() { shuffle.swapAt(index, random() % 256) }

    guard settings.isStitched, !tile.isEmpty else { return }
    func wholeCells(_ wanted: Double) -> Double {
      let (fewer, more) = (wanted.rounded(.down), wanted.rounded(.up))
      return wanted / fewer < more / wanted ? fewer : more
    }
    let counts = Point(wholeCells(frequency.x * tile.width), wholeCells(frequency.y * tile.height))
    frequency = Point(counts.x / tile.width, counts.y / tile.height)
    cells = Rect(
      x: (tile.minX * frequency.x).rounded(.down), y: (tile.minY * frequency.y).rounded(.down), width: counts.x,
      height: counts.y)
  }

  /// Straight red, green, blue and alpha.
  func color(at point: Point) -> SIMD4<Float> {
    var sum: SIMD4<Float> = .zero
    var zoom: Double = 1
    for _ in 0..<settings.octaves {
      let across = Cell(point.x * frequency.x * zoom, wrap: cells.map { ($0.maxX * zoom, $0.width * zoom) })
      let down = Cell(point.y * frequency.y * zoom, wrap: cells.map { ($0.maxY * zoom, $0.height * zoom) })
      func row(_ index: Int, _ dy: Float) -> SIMD4<Float> {
        let (left, right) = (
          shuffle[(shuffle[across.first] + index) & 255], shuffle[(shuffle[across.second] + index) & 255]
        )
        let start = slopesX[left] * across.fraction + slopesY[left] * dy
        let end = slopesX[right] * (across.fraction - 1) + slopesY[right] * dy
        return start + (end - start) * across.eased
      }
      let top = row(down.first, down.fraction)
      let noise = top + (row(down.second, down.fraction - 1) - top) * down.eased
      sum += (settings.isFractal ? noise : noise.replacing(with: -noise, where: noise .< 0)) / Float(zoom)
      zoom *= 2
    }
    return settings.isFractal ? (sum + 1) / 2 : sum
  }

  /// The two lattice lines around a coordinate.
  private struct Cell {
    let first: Int
    let second: Int
    let fraction: Float

    var eased: Float { fraction * fraction * (3 - 2 * fraction) }

    init(_ coordinate: Double, wrap: (end: Double, period: Double)?) {
      let position = abs(coordinate) < 1e15 ? coordinate : 0
      let line = Double(Int(position + origin)) - origin
      func index(_ line: Double) -> Int {
        guard let wrap, line >= wrap.end, wrap.period < 1e15 else { return Int(line) & 255 }
        return Int(line - wrap.period) & 255
      }
      (first, second, fraction) = (index(line), index(line + 1), Float(position - line))
    }
  }
}
