/// A formula for a pixel's colour, as a list of operations. The renderer runs each over many pixels at once, so that
/// choosing the operation costs next to nothing.
package struct ShaderProgram: Sendable {
  package enum Operation: UInt8, Sendable {
    /// The pixel's centre, in the paint's coordinates.
    case x, y
    /// From 0 to 1, and fixed for each pixel of the surface.
    case grain
    case add, subtract, multiply, divide, minimum, maximum
    case magnitude, floor, squareRoot, sine, exp2, log2
    /// The angle of (second, first), from -π to π.
    case arctangent
    case hypotenuse
    /// The first times the second, plus the third.
    case multiplyAdd
    /// From the first to the second, by the third.
    case mix
    /// Clamps to 0...1, and eases as 3t² - 2t³.
    case ease
    /// The second where the first is above 0, and otherwise the third.
    case select
    /// Of three coordinates: gradient noise from -1 to 1, or an unrelated number from 0 to 1 for each place.
    case noise, random
    /// The content's pixel at a place. Only `channel` can read it.
    case sample
    /// Of a sample, premultiplied and from 0 to 1. The second is a constant from 0 for red to 3 for alpha.
    case channel
  }

  /// A register's number, or the complement of a constant's.
  package typealias Operand = Int32

  package struct Instruction: Sendable {
    package let operation: Operation
    package let result: Int32
    package let operands: (Operand, Operand, Operand)

    package init(_ operation: Operation, result: Int32, operands: (Operand, Operand, Operand)) {
      (self.operation, self.result, self.operands) = (operation, result, operands)
    }
  }

  /// A formula that has been compiled to machine code, and takes the place of the instructions.
  package struct Native: Sendable {
    /// Fills `count` tiles from tile (x, y). The frame is a header and then the constants. The header has the affine maps
    /// from pixels to the program's coordinates and from those to the content's pixels, the content's number among the
    /// images with its width and height, and 1 for dithering or else 0. The content is image 0.
    package typealias Entry =
      @convention(c) @Sendable (
        _ frame: UnsafePointer<Float>, _ images: UnsafePointer<UnsafePointer<UInt32>>, _ x: Int32, _ y: Int32,
        _ count: Int32,
        _ output: UnsafeMutableRawPointer
      ) -> Void

    package struct Image: Sendable {
      package let picture: Picture
      package let width: Int
      package let height: Int

      package init(picture: Picture, width: Int, height: Int) {
        (self.picture, self.width, self.height) = (picture, width, height)
      }
    }

    package static var headerCount: Int { 16 }

    package let entry: Entry
    /// The same for the same code, in any process.
    package let identity: UInt64
    package let dithers: Bool
    /// Numbered from 1.
    package let images: [Image]

    package init(entry: Entry, identity: UInt64, dithers: Bool, images: [Image]) {
      (self.entry, self.identity, self.dithers, self.images) = (entry, identity, dithers, images)
    }
  }

  package var native: Native?
  package var instructions: [Instruction] = []
  package var constants: [Float] = []
  package var registerCount: Int = 0
  /// Red, green, blue and alpha, not premultiplied.
  package var outputs: SIMD4<Operand> = .zero
  /// How far apart, in the paint's coordinates, the places may be at which it is worked out.
  package var spacing: Double = 0

  package init() {}
}

/// A shader as paint.
package struct ShaderPaint: Sendable {
  package var program: ShaderProgram
  /// Where the program's (0, 0) lies in the shape's coordinates.
  package var origin: Point
  package var opacity: Double
  /// What `sample` reads, in the shape's coordinates.
  package var content: Picture
  /// How far from a pixel it may do so.
  package var reach: Point

  package init(
    _ program: ShaderProgram, origin: Point, opacity: Double = 1, content: Picture = Picture(), reach: Point = .zero
  ) {
    (self.program, self.origin, self.opacity, self.content, self.reach) = (program, origin, opacity, content, reach)
  }

  func add(to fingerprint: inout Fingerprint) {
    for step in program.instructions {
      fingerprint.add(Int(step.operation.rawValue) << 32 + Int(step.result), Int(step.operands.0))
      fingerprint.add(Int(step.operands.1), Int(step.operands.2))
    }
    for constant in program.constants { fingerprint.add(Int(constant.bitPattern)) }
    if let native = program.native {
      fingerprint.add(bits: native.identity, native.dithers ? 1 : 0)
      for image in native.images { fingerprint.add(image.picture.fingerprint) }
    }
    for channel in 0..<4 { fingerprint.add(Int(program.outputs[channel])) }
    fingerprint.add(program.spacing)
    fingerprint.add(origin)
    fingerprint.add(reach)
    fingerprint.add(bits: opacity.bitPattern, content.fingerprint.value)
  }
}
