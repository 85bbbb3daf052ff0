import BrioFiles
import BrioPicture
@_spi(Engine) import BrioViewCore
import BrioViewDrawing
import Foundation

/// A Metal function with its arguments, as the renderer runs it.
struct MetalCall: ShaderCode {
  let function: ShaderFunction
  let arguments: [Shader.Argument]

  func resolve(for use: ShaderUse, dithers: Bool, in environment: EnvironmentValues) -> ResolvedShader? {
    guard let graph = environment.graph else { return nil }
    var block = ArgumentBlock()
    for argument in arguments { block.add(argument.value, in: environment, graph: graph) }
    do {
      let compiled = try graph.part(MetalLibraries()).function(
        function, use: use, arguments: block.expressions, graph: graph)
      let native = ShaderProgram.Native(
        entry: compiled.entry, identity: compiled.identity, dithers: dithers, images: block.images)
      return ResolvedShader(numbers: block.animated) { [block] size, animated in
        var program = ShaderProgram()
        (program.native, program.constants) = (native, block.constants(size: size, animated: animated))
        return program
      }
    } catch {
      graph.clock.fail(with: error)
      return nil
    }
  }
}

/// Lays arguments out as floats, and writes the C++ that reads each back.
private struct ArgumentBlock {
  private enum Slot {
    case animated, width, height
    case fixed(Float)
    /// Where a buffer starts, which is known only once all slots are.
    case start(ofBuffer: Int)
  }

  private enum Buffer {
    case floats(count: Int)
    case colors(count: Int)
    case bytes(Data)
  }

  private(set) var expressions: [String] = []
  private(set) var images: [ShaderProgram.Native.Image] = []
  private var slots: [Slot] = []
  private var buffers: [Buffer] = []
  private var slotValues: [Double] = []
  private var bufferValues: [Double] = []

  var animated: [Double] { slotValues + bufferValues }

  @MainActor
  mutating func add(_ value: Shader.Argument.Value, in environment: EnvironmentValues, graph: ViewGraph) {
    func parts(_ color: Color) -> [Double] { (0..<4).map { [all = Vector4(color.rgba(in: environment))] in all[$0] } }
    switch value {
    case .floats(let values): add("floats<\(values.count)>", values)
    case .color(let color): add("color", parts(color))
    case .boundingRect: add("floats<4>", slots: [.fixed(0), .fixed(0), .width, .height])
    case .floatArray(let values): add(.floats(count: values.count), count: values.count, values.map(Double.init))
    case .colorArray(let colors): add(.colors(count: colors.count), count: colors.count, colors.flatMap(parts))
    case .data(let data): add(.bytes(data), count: data.count, [])
    case .image(let image):
      let loaded = LoadedImage(image, font: .body, in: environment, graph: graph)
      let scale = loaded.pixelsPerPoint ?? environment.displayScale
      let sides = [loaded.size.width, loaded.size.height].map { min(max(($0 * scale).finite.rounded(), 1), 8192) }
      let frame = CGRect(x: 0, y: 0, width: sides[0], height: sides[1])
      let picture = loaded.picture(in: frame, paints: loaded.styles(in: environment).map { $0.paint(in: frame) })
      images.append(ShaderProgram.Native.Image(picture: picture, width: Int(frame.width), height: Int(frame.height)))
      add("image", slots: [Float(images.count), Float(frame.width), Float(frame.height)].map(Slot.fixed))
    }
  }

  func constants(size: CGSize, animated: [Double]) -> [Float] {
    var (values, stored) = (animated.prefix(slotValues.count), animated.dropFirst(slotValues.count))
    // Each buffer starts on 16 bytes, as a `float4` must.
    func padded(_ floats: [Float]) -> [Float] { floats + repeatElement(0, count: -floats.count & 3) }
    func floats(ofBytes bytes: UnsafeRawBufferPointer) -> [Float] {
      var floats = [Float](repeating: 0, count: (bytes.count + 3) / 4)
      floats.withUnsafeMutableBytes { $0.copyMemory(from: bytes) }
      return floats
    }
    func take(_ count: Int) -> [Float] {
      defer { stored = stored.dropFirst(count) }
      return stored.prefix(count).map(Float.init)
    }
    let contents = buffers.map { buffer in
      switch buffer {
      case .floats(let count): padded(take(count))
      case .colors(let count): padded(take(4 * count).map(Float16.init).withUnsafeBytes(floats))
      case .bytes(let data): padded(data.withUnsafeBytes(floats))
      }
    }
    let head = slots.map { slot in
      switch slot {
      case .animated: Float(values.popFirst() ?? 0)
      case .width: Float(size.width)
      case .height: Float(size.height)
      case .fixed(let value): value
      case .start(let buffer): Float((slots.count + 3) & ~3 + contents[..<buffer].joined().count)
      }
    }
    return padded(head) + contents.joined()
  }

  private mutating func add(_ reader: String, slots added: [Slot]) {
    expressions.append("\(reader)(\(slots.count))")
    slots += added
  }

  private mutating func add(_ reader: String, _ values: [Double]) {
    add(reader, slots: values.map { _ in .animated })
    slotValues += values
  }

  private mutating func add(_ buffer: Buffer, count: Int, _ values: [Double]) {
    add("buffer", slots: [.start(ofBuffer: buffers.count)])
    add("count", slots: [.fixed(Float(count))])
    buffers.append(buffer)
    bufferValues += values
  }
}
