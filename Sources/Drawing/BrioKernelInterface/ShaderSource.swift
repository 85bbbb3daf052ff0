/// A shader, resolved to the pixels of a surface.
package struct ShaderSource {
  package var instructions: UnsafeBufferPointer<ShaderProgram.Instruction>
  /// Each spread over a tile.
  package var constants: UnsafePointer<SIMD16<Float>>
  package var registerCount: Int
  package var outputs: SIMD4<ShaderProgram.Operand>
  /// From the surface's pixels to the program's coordinates.
  package var toProgram: Affine
  /// What `sample` reads, with a transparent border, and the way there from the program's coordinates.
  package var content: (pixmap: Pixmap, mapping: Affine)?
  /// If set, it is called in place of the instructions.
  package var native:
    (entry: ShaderProgram.Native.Entry, frame: UnsafePointer<Float>, images: UnsafePointer<UnsafePointer<UInt32>>)?

  package init(
    instructions: UnsafeBufferPointer<ShaderProgram.Instruction>, constants: UnsafePointer<SIMD16<Float>>,
    registerCount: Int, outputs: SIMD4<ShaderProgram.Operand>, toProgram: Affine,
    content: (pixmap: Pixmap, mapping: Affine)?
  ) {
    (self.instructions, self.constants, self.registerCount) = (instructions, constants, registerCount)
    (self.outputs, self.toProgram, self.content) = (outputs, toProgram, content)
  }
}
