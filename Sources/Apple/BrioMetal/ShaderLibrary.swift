@_spi(Engine) import BrioViewCore
import BrioViewDrawing
import Foundation

/// The stitchable functions of some `.metal` files. Each is compiled when it is first drawn.
@dynamicMemberLookup
public struct ShaderLibrary: Equatable, Sendable {
  /// Nil for the scene's own files.
  let folder: String?

  /// The files beside the scene, and those in its assets folder.
  public static let `default`: ShaderLibrary = .init(folder: nil)

  /// The files of a package's target, for its `Bundle.module`.
  public static func bundle(_ bundle: Bundle) -> ShaderLibrary { ShaderLibrary(folder: bundle.folderUnlessMain) }

  public subscript(dynamicMember name: String) -> ShaderFunction { ShaderFunction(library: self, name: name) }
  public static subscript(dynamicMember name: String) -> ShaderFunction { Self.default[dynamicMember: name] }
}

/// A Metal function. Calling it with its arguments gives a shader.
@dynamicCallable
public struct ShaderFunction: Equatable, Sendable {
  public var library: ShaderLibrary
  public var name: String

  public init(library: ShaderLibrary, name: String) { (self.library, self.name) = (library, name) }

  public func dynamicallyCall(withArguments arguments: [Shader.Argument]) -> Shader {
    Shader(function: self, arguments: arguments)
  }
}

extension Shader {
  /// A value for a parameter of a Metal function.
  public struct Argument: Equatable, Sendable {
    enum Value: Equatable {
      case floats([Double])
      case boundingRect
      case color(Color)
      case floatArray([Float])
      case colorArray([Color])
      case image(Image)
      case data(Data)
    }

    let value: Value

    public static func float(_ x: some BinaryFloatingPoint) -> Self { floats(x) }
    public static func float2<T: BinaryFloatingPoint>(_ x: T, _ y: T) -> Self { floats(x, y) }
    public static func float3<T: BinaryFloatingPoint>(_ x: T, _ y: T, _ z: T) -> Self { floats(x, y, z) }
    public static func float4<T: BinaryFloatingPoint>(_ x: T, _ y: T, _ z: T, _ w: T) -> Self { floats(x, y, z, w) }
    public static func float2(_ point: CGPoint) -> Self { floats(point.x, point.y) }
    public static func float2(_ size: CGSize) -> Self { floats(size.width, size.height) }
    public static func float2(_ vector: CGVector) -> Self { floats(vector.dx, vector.dy) }

    /// The `float4` of x, y, width and height of the view or the shape.
    public static var boundingRect: Self { Self(value: .boundingRect) }
    /// A premultiplied `half4`.
    public static func color(_ color: Color) -> Self { Self(value: .color(color)) }
    /// A `device const float *` and an `int` count.
    public static func floatArray(_ array: [Float]) -> Self { Self(value: .floatArray(array)) }
    /// A `device const half4 *` and an `int` count.
    public static func colorArray(_ array: [Color]) -> Self { Self(value: .colorArray(array)) }
    /// A `texture2d<half>`.
    public static func image(_ image: Image) -> Self { Self(value: .image(image)) }
    /// A `device const void *` and an `int` size in bytes.
    public static func data(_ data: Data) -> Self { Self(value: .data(data)) }

    private static func floats<T: BinaryFloatingPoint>(_ values: T...) -> Self {
      Self(value: .floats(values.map { Double($0) }))
    }
  }

  /// What a shader is to be used for.
  public enum UsageType: Hashable, Sendable {
    case shapeStyle, colorEffect, distortionEffect, layerEffect
  }

  /// A Metal function with its arguments.
  public init(function: ShaderFunction, arguments: [Argument]) {
    self.init(code: MetalCall(function: function, arguments: arguments))
  }

  /// Those of a Metal function. A closure has none.
  public var arguments: [Argument] {
    get { (code as? MetalCall)?.arguments ?? [] }
    set { if let call = code as? MetalCall { code = MetalCall(function: call.function, arguments: newValue) } }
  }

  /// Does nothing: a stage's time stands still while a shader is compiled for its first frame.
  public func compile(as type: UsageType) async throws {}
}
