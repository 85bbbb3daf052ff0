/// A direction or a place in space for each pixel of a tile.
struct Vectors {
  var x: Floats
  var y: Floats
  var z: Floats

  @inline(__always) init(_ x: Floats, _ y: Floats, _ z: Floats) { (self.x, self.y, self.z) = (x, y, z) }
  @inline(__always) init(_ x: Float, _ y: Float, _ z: Float) { self.init(Floats(x), Floats(y), Floats(z)) }
  @inline(__always) init(_ all: SIMD3<Float>) { self.init(all.x, all.y, all.z) }

  @inline(__always) static func + (a: Vectors, b: Vectors) -> Vectors { Vectors(a.x + b.x, a.y + b.y, a.z + b.z) }
  @inline(__always) static func - (a: Vectors, b: Vectors) -> Vectors { Vectors(a.x - b.x, a.y - b.y, a.z - b.z) }
  @inline(__always) static func * (a: Vectors, factor: Floats) -> Vectors {
    Vectors(a.x * factor, a.y * factor, a.z * factor)
  }

  @inline(__always) func dot(_ other: Vectors) -> Floats { x * other.x + y * other.y + z * other.z }
  @inline(__always) var unit: Vectors { self * (1 / dot(self).atLeast(1e-30).squareRoot) }
}

extension Colors {
  @inline(__always) init(_ red: Float, _ green: Float, _ blue: Float) {
    self.init(red: Floats(red), green: Floats(green), blue: Floats(blue))
  }
  @inline(__always) static func * (a: Colors, b: Colors) -> Colors { a.combined(with: b) { $0 * $1 } }

  /// From sRGB values between 0 and 1. The cubic is within 0.002 of the standard's curve.
  @inline(__always) var linear: Colors {
    map { value in
      let slope = (value * 0.305_306 + 0.682_171) * value + 0.012_523
      return value * slope.atLeast(Floats(1 / 12.92))
    }
  }

  @inline(__always) var sRGB: Colors {
    map { value in
      let curve = (value.log2 * Floats(1 / 2.4)).exp2 * 1.055 - 0.055
      return (value < 0.003_130_8).select(value * 12.92, curve)
    }
  }

  /// The highlight compression of Khronos's PBR Neutral: up to 0.76 a colour stays as it is, and beyond it bends toward white.
  @inline(__always) var toneMapped: Colors {
    let peak = red.atLeast(green).atLeast(blue).atLeast(0.76)
    let newPeak = 1 - 0.0576 / (peak - 0.52)
    let kept = 1 / ((peak - newPeak) * 0.15 + 1)
    let (scale, white) = (newPeak / peak * kept, newPeak * (1 - kept))
    return map { $0 * scale + white }
  }
}
