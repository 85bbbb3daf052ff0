import BrioKernelInterface

/// How texture coordinates change from a pixel in the middle of a tile to its neighbours.
struct TextureSlopes {
  let right: (u: Float, v: Float)
  let below: (u: Float, v: Float)

  @inline(__always)
  init(_ us: Floats, _ vs: Floats) {
    let (u, v) = (us.lanes, vs.lanes)
    (right, below) = ((u[6] - u[5], v[6] - v[5]), (u[9] - u[5], v[9] - v[5]))
  }
}

/// The parallelogram of texels that a pixel in the middle of a tile covers.
struct Footprint {
  /// Samples within a pixel. Both counts are powers of two.
  struct Grid {
    var columns: Int = 1
    var rows: Int = 1
    /// The most texels between neighbouring samples.
    var step: Float = 0
  }

  /// The squares of the texels from one pixel to the next.
  private let across: Float
  private let down: Float
  private let area: Float

  /// - Parameter scale: The texels in a unit of each coordinate.
  @inline(__always)
  init(_ slopes: TextureSlopes, scale: SIMD2<Float> = SIMD2(1, 1)) {
    let right = (u: slopes.right.u * scale.x, v: slopes.right.v * scale.y)
    let below = (u: slopes.below.u * scale.x, v: slopes.below.v * scale.y)
    across = right.u * right.u + right.v * right.v
    down = below.u * below.u + below.v * below.v
    area = abs(right.u * below.v - right.v * below.u)
  }

  /// The longer side, in texels.
  @inline(__always) var length: Float { squaredLength.squareRoot() }
  @inline(__always) var squaredLength: Float { max(across, down) }
  /// Whether one sample would be plainly too blurred across it. `grid` then has at least two.
  @inline(__always) var isNarrow: Bool { length > widestStep }

  /// At most 16 samples, whose sum fits a channel's word.
  var grid: Grid {
    var grid = Grid()
    var (width, height) = (across.squareRoot(), down.squareRoot())
    while max(width, height) > widestStep, grid.columns * grid.rows < 16 {
      if width > height {
        (grid.columns, width) = (2 * grid.columns, width / 2)
      } else {
        (grid.rows, height) = (2 * grid.rows, height / 2)
      }
    }
    grid.step = max(width, height)
    return grid
  }

  @inline(__always) private var widestStep: Float {
    1.3 * max(area / length, Float(TextureSource.minificationAllowance))
  }
}
