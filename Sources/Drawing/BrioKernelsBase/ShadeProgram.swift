import BrioKernelInterface
import CSIMD

extension ShaderSource {
  /// The tiles in a register: few enough that a program's registers stay in the first cache.
  private static var chunk: Int { 16 }
  private typealias Register = UnsafeMutablePointer<SIMD16<Float>>

  func shade(x: Int, y: Int, count: Int, into output: UnsafeMutablePointer<Tile>) {
    if let native { return native.entry(native.frame, native.images, Int32(x), Int32(y), Int32(count), output) }
    let registers: Register = UnsafeMutableRawPointer.allocate(
      byteCount: 64 * Self.chunk * (registerCount + 1), alignment: 64
    )
    .assumingMemoryBound(to: SIMD16<Float>.self)
    defer { registers.deallocate() }
    let dither = (Floats(lanes: f_bayer()) + 0.5) * 0.0625
    for start in stride(from: 0, to: count, by: Self.chunk) {
      let length = min(Self.chunk, count - start)
      for instruction in instructions { run(instruction, x: x + start, y: y, count: length, registers: registers) }
      let (red, green) = (values(outputs.x, registers), values(outputs.y, registers))
      let (blue, alpha) = (values(outputs.z, registers), values(outputs.w, registers))
      for index in 0..<length {
        let level = alpha[index].clamped(0, 1) * 255
        let colors = Colors(red: red[index], green: green[index], blue: blue[index]) * level
        output[start + index] = colors.pixels(alpha: level, rounding: dither).lanes
      }
    }
  }

  /// A register, or a constant, which is the same tile throughout.
  private struct Values {
    let start: UnsafePointer<SIMD16<Float>>
    let step: Int

    @inline(__always) subscript(index: Int) -> Floats { Floats(lanes: start[index * step]) }
  }

  @inline(__always)
  private func values(_ operand: ShaderProgram.Operand, _ registers: Register) -> Values {
    operand < 0
      ? Values(start: constants + Int(~operand), step: 0)
      : Values(start: registers + Int(operand) * Self.chunk, step: 1)
  }

  @inline(__always)
  private func run(_ instruction: ShaderProgram.Instruction, x: Int, y: Int, count: Int, registers: Register) {
    let result = registers + Int(instruction.result) * Self.chunk
    let (a, b) = (
      values(instruction.operands.0, registers), values(instruction.operands.1, registers)
    )
    let c = values(instruction.operands.2, registers)
    @inline(__always) func each(_ value: (Int) -> Floats) {
      for index in 0..<count { result[index] = value(index).lanes }
    }
    @inline(__always) func coordinate(_ alongX: Double, _ alongY: Double, _ shift: Double) {
      let inTile: Floats = .columns * Floats(Float(alongX)) + .rows * Floats(Float(alongY))
      let rowStart = alongX * 0.5 + alongY * (Double(4 * y) + 0.5) + shift
      each { index in
        let corner = alongX * Double(4 * (x + index)) + rowStart
        return inTile + Floats(Float(corner))
      }
    }
    switch instruction.operation {
    case .x: coordinate(toProgram.a, toProgram.c, toProgram.tx)
    case .y: coordinate(toProgram.b, toProgram.d, toProgram.ty)
    case .grain:
      each {
        Noise.grain(Floats.columns.truncated + Ints(Int32(4 * (x + $0))), Floats.rows.truncated + Ints(Int32(4 * y)))
      }
    case .add: each { a[$0] + b[$0] }
    case .subtract: each { a[$0] - b[$0] }
    case .multiply: each { a[$0] * b[$0] }
    case .divide: each { a[$0] / b[$0] }
    case .minimum: each { a[$0].atMost(b[$0]) }
    case .maximum: each { a[$0].atLeast(b[$0]) }
    case .magnitude: each { a[$0].magnitude }
    case .floor: each { a[$0].floor }
    case .squareRoot: each { a[$0].squareRoot }
    case .sine: each { a[$0].sine }
    case .exp2: each { a[$0].exp2 }
    case .log2: each { a[$0].log2 }
    case .arctangent:
      each { index in
        let angle = turns(b[index], a[index])
        return (a[index] < 0).select(angle - 1, angle) * Floats(2 * Float.pi)
      }
    case .hypotenuse: each { (a[$0] * a[$0] + b[$0] * b[$0]).squareRoot }
    case .multiplyAdd: each { a[$0] * b[$0] + c[$0] }
    case .mix: each { a[$0] + (b[$0] - a[$0]) * c[$0] }
    case .ease:
      each { index in
        let t = a[index].clamped(0, 1)
        return t * t * (3 - (t + t))
      }
    case .select: each { (0 < a[$0]).select(b[$0], c[$0]) }
    case .noise: each { Noise.gradient(a[$0], b[$0], c[$0]) }
    // Adding zero makes the two zeros one.
    case .random: each { Noise.random((a[$0] + 0).bits, (b[$0] + 0).bits, (c[$0] + 0).bits) }
    case .sample:
      guard let (pixmap, mapping) = content else { return each { _ in 0 } }
      each { index in
        let u =
          a[index] * Floats(Float(mapping.a)) + b[index] * Floats(Float(mapping.c)) + Floats(Float(mapping.tx))
        let v =
          a[index] * Floats(Float(mapping.b)) + b[index] * Floats(Float(mapping.d)) + Floats(Float(mapping.ty))
        return Floats(bits: pixmap.bilinear(u, v, repeats: false).pixels)
      }
    case .channel:
      let shift = 8 * Int32(b[0].lanes[0])
      each { Floats(a[$0].bits >> shift & 255) * Floats(1 / 255) }
    }
  }
}
