/// Noise comes from integer hashes, which every CPU tier works out alike.
enum Noise {
  private static var steps: (Ints, Ints, Ints) {
    (Ints(pixel: 0x9E37_79B1), Ints(pixel: 0x85EB_CA77), Ints(pixel: 0xC2B2_AE3D))
  }

  /// From 0 to below 1.
  @inline(__always)
  static func random(_ x: Ints, _ y: Ints, _ z: Ints) -> Floats {
    Floats(mixed(mixed(mixed(x + steps.0) + y) + z) >> 8) * Floats(1 / 16_777_216)
  }

  /// The same for whole coordinates, at half the cost.
  @inline(__always)
  static func grain(_ x: Ints, _ y: Ints) -> Floats {
    Floats(mixed(x * steps.0 + y * steps.1 + steps.2) >> 8) * Floats(1 / 16_777_216)
  }

  /// Perlin's gradient noise: 0 at whole coordinates, and within -1 and 1.
  @inline(__always)
  static func gradient(_ x: Floats, _ y: Floats, _ z: Floats) -> Floats {
    let (cellX, cellY, cellZ) = (x.floor, y.floor, z.floor)
    let (inX, inY, inZ) = (x - cellX, y - cellY, z - cellZ)
    let corner = cellX.truncated * steps.0 + cellY.truncated * steps.1 + cellZ.truncated * steps.2
    @inline(__always) func slope(_ key: Ints, _ x: Floats, _ y: Floats, _ z: Floats) -> Floats {
      let hash = mixed(key + 1)
      @inline(__always) func part(_ shift: Int32) -> Floats { Floats(hash >> shift & 1023) - 511.5 }
      return part(2) * x + part(12) * y + part(22) * z
    }
    @inline(__always) func blend(_ low: Floats, _ high: Floats, _ t: Floats) -> Floats {
      low + (high - low) * (t * t * t * (t * (t * 6 - 15) + 10))
    }
    @inline(__always) func row(_ key: Ints, _ y: Floats, _ z: Floats) -> Floats {
      blend(slope(key, inX, y, z), slope(key + steps.0, inX - 1, y, z), inX)
    }
    @inline(__always) func plane(_ key: Ints, _ z: Floats) -> Floats {
      blend(row(key, inY, z), row(key + steps.1, inY - 1, z), inY)
    }
    return (blend(plane(corner, inZ), plane(corner + steps.2, inZ - 1), inZ) * Floats(1.4 / 511.5)).clamped(-1, 1)
  }

  /// The finaliser of MurmurHash3.
  @inline(__always)
  private static func mixed(_ key: Ints) -> Ints {
    let first = (key ^ (key >> 16)) * Ints(pixel: 0x85EB_CA6B)
    let second = (first ^ first >> 13) * Ints(pixel: 0xC2B2_AE35)
    return second ^ second >> 16
  }
}
