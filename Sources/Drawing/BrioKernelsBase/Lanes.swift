import CSIMD

/// A float for each pixel of a tile. Every operation is one call into the C header, where it inlines.
struct Floats: ExpressibleByFloatLiteral, ExpressibleByIntegerLiteral {
  var lanes: SIMD16<Float>

  @inline(__always) init(lanes: SIMD16<Float>) { self.lanes = lanes }
  @inline(__always) init(_ value: Float) { lanes = f_splat(value) }
  @inline(__always) init(_ ints: Ints) { lanes = f_from_ints(ints.lanes) }
  @inline(__always) init(floatLiteral value: Float) { self.init(value) }
  @inline(__always) init(integerLiteral value: Int32) { self.init(Float(value)) }

  /// Each pixel's position within its tile.
  @inline(__always) static var columns: Floats { Floats(lanes: f_columns()) }
  @inline(__always) static var rows: Floats { Floats(lanes: f_rows()) }

  /// From 0 to 15.
  @inline(__always) static var indices: Floats { rows * 4 + columns }

  @inline(__always) static func + (a: Floats, b: Floats) -> Floats { Floats(lanes: f_add(a.lanes, b.lanes)) }
  @inline(__always) static func - (a: Floats, b: Floats) -> Floats { Floats(lanes: f_sub(a.lanes, b.lanes)) }
  @inline(__always) static func * (a: Floats, b: Floats) -> Floats { Floats(lanes: f_mul(a.lanes, b.lanes)) }
  @inline(__always) static func / (a: Floats, b: Floats) -> Floats { Floats(lanes: f_div(a.lanes, b.lanes)) }
  @inline(__always) static func < (a: Floats, b: Floats) -> Ints { Ints(lanes: f_less(a.lanes, b.lanes)) }
  @inline(__always) static func <= (a: Floats, b: Floats) -> Ints { Ints(lanes: f_at_most(a.lanes, b.lanes)) }

  /// These three replace NaN with a bound.
  @inline(__always) func atMost(_ bound: Floats) -> Floats { Floats(lanes: f_min(lanes, bound.lanes)) }
  @inline(__always) func atLeast(_ bound: Floats) -> Floats { Floats(lanes: f_max(lanes, bound.lanes)) }
  @inline(__always) func clamped(_ low: Floats, _ high: Floats) -> Floats { atLeast(low).atMost(high) }

  /// For each lane, the one that `indices` names.
  @inline(__always) subscript(indices: Ints) -> Floats {
    Floats(lanes: f_from_bits(i_pick(f_to_bits(lanes), indices.lanes)))
  }
  /// Each lane's predecessor, which for the first is the last of `before`.
  @inline(__always) func delayed(after before: Floats) -> Floats { Floats(lanes: f_delay(before.lanes, lanes)) }

  @inline(__always) var magnitude: Floats { Floats(lanes: f_abs(lanes)) }
  @inline(__always) var squareRoot: Floats { Floats(lanes: f_sqrt(lanes)) }
  /// The values must fit in 32 bits.
  @inline(__always) var truncated: Ints { Ints(lanes: f_truncate(lanes)) }

  /// Rounded down, after clamping to ±2³⁰. The baseline has no instruction for it.
  @inline(__always) var floor: Floats {
    let whole = Floats(clamped(-1_073_741_824, 1_073_741_824).truncated)
    return (self < whole).select(whole - 1, whole)
  }
}

/// An integer for each pixel of a tile: an index, a whole pixel, or the result of a comparison.
struct Ints: ExpressibleByIntegerLiteral {
  var lanes: SIMD16<Int32>

  @inline(__always) init(lanes: SIMD16<Int32>) { self.lanes = lanes }
  @inline(__always) init(_ value: Int32) { lanes = i_splat(value) }
  @inline(__always) init(pixel: UInt32) { self.init(Int32(bitPattern: pixel)) }
  @inline(__always) init(integerLiteral value: Int32) { self.init(value) }
  @inline(__always) init(loading address: UnsafeRawPointer) { lanes = i_load(address) }

  @inline(__always) func store(to address: UnsafeMutableRawPointer) { i_store(address, lanes) }

  @inline(__always) static func + (a: Ints, b: Ints) -> Ints { Ints(lanes: i_add(a.lanes, b.lanes)) }
  @inline(__always) static func - (a: Ints, b: Ints) -> Ints { Ints(lanes: i_sub(a.lanes, b.lanes)) }
  @inline(__always) static func * (a: Ints, b: Ints) -> Ints { Ints(lanes: i_mul(a.lanes, b.lanes)) }
  @inline(__always) static func & (a: Ints, b: Ints) -> Ints { Ints(lanes: i_and(a.lanes, b.lanes)) }
  @inline(__always) static func | (a: Ints, b: Ints) -> Ints { Ints(lanes: i_or(a.lanes, b.lanes)) }
  @inline(__always) static func ^ (a: Ints, b: Ints) -> Ints { Ints(lanes: i_xor(a.lanes, b.lanes)) }
  @inline(__always) static func << (a: Ints, count: Int32) -> Ints { Ints(lanes: i_left(a.lanes, count)) }
  /// Shifts zeros in.
  @inline(__always) static func >> (a: Ints, count: Int32) -> Ints { Ints(lanes: i_right(a.lanes, count)) }
  @inline(__always) static func < (a: Ints, b: Ints) -> Ints { Ints(lanes: i_less(a.lanes, b.lanes)) }

  @inline(__always) func clamped(_ low: Ints, _ high: Ints) -> Ints {
    Ints(lanes: i_min(i_max(lanes, low.lanes), high.lanes))
  }
  @inline(__always) func equals(_ other: Ints) -> Ints { Ints(lanes: i_equal(lanes, other.lanes)) }
  @inline(__always) var isZero: Bool { i_is_zero(lanes) }
  @inline(__always) var greatest: Int32 { i_greatest(lanes) }

  /// For each lane, the one of its own row that `columns` names. A column past 3 gives any value.
  @inline(__always) func picking(_ columns: Ints) -> Ints { Ints(lanes: i_pick_columns(lanes, columns.lanes)) }

  /// Of whole pixels.
  @inline(__always) var isOpaque: Bool { ((self >> 24) ^ 255).isZero }

  @inline(__always) var isAllTrue: Bool { i_all_negative(lanes) }
  @inline(__always) func select(_ yes: Floats, _ no: Floats) -> Floats {
    Floats(lanes: f_select(lanes, yes.lanes, no.lanes))
  }
  @inline(__always) func select(_ yes: Ints, _ no: Ints) -> Ints { Ints(lanes: i_select(lanes, yes.lanes, no.lanes)) }
}

/// Two 16-bit words for each pixel of a tile: room for the product of two levels.
struct Words: ExpressibleByIntegerLiteral {
  var lanes: SIMD32<UInt16>

  @inline(__always) init(lanes: SIMD32<UInt16>) { self.lanes = lanes }
  @inline(__always) init(_ value: UInt16) { lanes = w_splat(value) }
  @inline(__always) init(integerLiteral value: UInt16) { self.init(value) }
  @inline(__always) init(bits: Ints) { lanes = w_from_bits(bits.lanes) }
  /// Each pixel's value in both of its words.
  @inline(__always) init(perPixel values: Ints) { self.init(bits: values | values << 16) }
  @inline(__always) init(coverage: SIMD16<UInt8>) { self.init(perPixel: Ints(lanes: i_from_bytes(coverage))) }

  @inline(__always) var bits: Ints { Ints(lanes: w_to_bits(lanes)) }

  @inline(__always) static func + (a: Words, b: Words) -> Words { Words(lanes: w_add(a.lanes, b.lanes)) }
  @inline(__always) static func - (a: Words, b: Words) -> Words { Words(lanes: w_sub(a.lanes, b.lanes)) }
  @inline(__always) static func * (a: Words, b: Words) -> Words { Words(lanes: w_mul(a.lanes, b.lanes)) }
  @inline(__always) static func & (a: Words, b: Words) -> Words { Words(lanes: w_and(a.lanes, b.lanes)) }
  @inline(__always) static func | (a: Words, b: Words) -> Words { Words(lanes: w_or(a.lanes, b.lanes)) }
  @inline(__always) static func << (a: Words, count: UInt16) -> Words { Words(lanes: w_left(a.lanes, count)) }
  @inline(__always) static func >> (a: Words, count: UInt16) -> Words { Words(lanes: w_right(a.lanes, count)) }

  @inline(__always) func picking(_ columns: Ints) -> Words { Words(bits: bits.picking(columns)) }
  @inline(__always) func atMost(_ bound: Words) -> Words { Words(lanes: w_min(lanes, bound.lanes)) }
  @inline(__always) func timesFraction(_ over65536: Words) -> Words {
    Words(lanes: w_mul_high(lanes, over65536.lanes))
  }
  /// Rounded to nearest, exactly.
  @inline(__always) var dividedBy255: Words { (self + 128).timesFraction(257) }
}
