import BrioPicture
import BrioViewDrawing
import Foundation

/// A shader's terms as instructions for those that differ between pixels, and as a recipe for the constants.
package struct CompiledShader {
  /// The operands are places in `uniforms`. That of a colour is its place in `colors`.
  private typealias Uniform = (source: Term.Source, operands: [Int])

  private(set) var problem: String?
  private(set) var followsTime: Bool = false
  private(set) var colors: [Color] = []
  private var uniforms: [Uniform] = []
  private var skeleton = ShaderProgram()

  package init(_ result: ShaderValue, spacing: Double, hasContent: Bool) {
    skeleton.spacing = spacing > 0 ? spacing : 0
    let one = Term(.number(1))
    let parts = result.parts
    let outputs =
      parts.count == 1 ? [parts[0], parts[0], parts[0], one] : parts.count == 3 ? parts + [one] : parts
    problem = result.problem ?? (outputs.count == 4 ? nil : "a colour has 1, 3 or 4 components, not \(parts.count).")
    guard problem == nil else { return }
    compile(outputs)
    if !hasContent, skeleton.instructions.contains(where: { $0.operation == .sample }) {
      problem = "only an effect on a view has colours to read; a fill has none."
    }
  }

  package func program(size: CGSize, time: Double, colors: [RGBA]) -> ShaderProgram {
    var values: [Double] = []
    for (source, operands) in uniforms {
      func operand(_ index: Int) -> Double { index < operands.count ? values[operands[index]] : 0 }
      switch source {
      case .number(let number): values.append(number)
      case .time: values.append(time)
      case .width: values.append(size.width)
      case .height: values.append(size.height)
      case .color(_, let channel):
        let color = colors[operands[0]]
        values.append([color.red, color.green, color.blue, color.alpha][channel])
      case .operation(let operation): values.append(operation.apply(operand(0), operand(1), operand(2)) ?? 0)
      }
    }
    var program = skeleton
    program.constants = values.map(Float.init)
    return program
  }

  /// A register is used again once its term has been read for the last time, which keeps them all in cache.
  private mutating func compile(_ outputs: [Term]) {
    let terms = Term.inOrder(outputs)
    var readsLeft: [ObjectIdentifier: Int] = [:]
    for term in terms.flatMap(\.operands) + outputs { readsLeft[ObjectIdentifier(term), default: 0] += 1 }
    var places: [ObjectIdentifier: ShaderProgram.Operand] = [:]
    var free: [Int32] = []
    for term in terms {
      let operands = term.operands.compactMap { places[ObjectIdentifier($0)] }
      guard case .operation(let operation) = term.source, !term.isUniform else {
        places[ObjectIdentifier(term)] = ~Int32(uniforms.count)
        addUniform(term.source, operands: operands.map { Int(~$0) })
        continue
      }
      for (operand, place) in zip(term.operands, operands) where place >= 0 {
        readsLeft[ObjectIdentifier(operand), default: 0] -= 1
        if readsLeft[ObjectIdentifier(operand)] == 0 { free.append(place) }
      }
      let result = free.popLast() ?? Int32(skeleton.registerCount)
      skeleton.registerCount = max(skeleton.registerCount, Int(result) + 1)
      places[ObjectIdentifier(term)] = result
      let padded = operands + [0, 0, 0]
      skeleton.instructions.append(.init(operation, result: result, operands: (padded[0], padded[1], padded[2])))
    }
    skeleton.outputs = SIMD4(outputs.compactMap { places[ObjectIdentifier($0)] })
  }

  private mutating func addUniform(_ source: Term.Source, operands: [Int]) {
    if case .time = source { followsTime = true }
    guard case .color(let color, _) = source else { return uniforms.append((source, operands)) }
    if colors.last != color { colors.append(color) }
    uniforms.append((source, [colors.count - 1]))
  }
}
