@_exported import Brio

/// A formula for each pixel, written in Swift. It is a style to fill with, a view, or an effect on another view.
///
/// ```swift
/// Shader { pixel in
///   let wave = sin(pixel.uv.x * 20 + pixel.time * speed)
///   return mix(ShaderValue(.indigo), ShaderValue(.pink), wave * 0.5 + 0.5)
/// }
/// ```
///
/// The closure runs once, and what it does with its values is recorded and run by the renderer's SIMD kernels. So loops
/// and functions cost only their operations, and any Swift value that it reads is a parameter.
public struct Shader: ShapeStyle {
  fileprivate let result: ShaderValue
  fileprivate let spacing: CGFloat

  /// - Parameter spacing: Lets a smooth formula be worked out only every so many points, and blended in between.
  /// - Parameter body: Gives a grey, or red, green and blue, or those and an alpha that they are not multiplied by.
  ///   For `distortionEffect` it gives a position.
  public init(spacing: CGFloat = 0, _ body: (ShaderPixel) -> ShaderValue) {
    (self.spacing, result) = (spacing, body(ShaderPixel()))
  }

  public func resolve(in environment: EnvironmentValues) -> AnyShapeStyle {
    AnyShapeStyle(shader: CompiledShader(result, spacing: spacing, hasContent: false))
  }
}

extension Shader: View {
  public var body: some View { Rectangle().fill(self) }
}

/// What a shader knows about the pixel that it is working on.
public struct ShaderPixel: Sendable {
  /// In points from the view's top left.
  public let position: ShaderValue = vector(ShaderValue(.x), ShaderValue(.y))
  /// That of the view, in points.
  public let size: ShaderValue = ShaderValue(parts: [Term(.width), Term(.height)])
  /// The stage's, in seconds. A shader that uses it is drawn again for each frame.
  public let time: ShaderValue = ShaderValue(parts: [Term(.time)])
  /// From 0 to 1, different for each pixel of the output, and the same in every frame.
  public let grain: ShaderValue = ShaderValue(.grain)

  /// The position from (0, 0) at the top left to (1, 1).
  public var uv: ShaderValue { position / size }
  /// In an effect, the view's own colour here.
  public var color: ShaderValue { color(at: position) }

  /// In an effect, the view's colour at a position, which is clear outside it.
  public func color(at position: ShaderValue) -> ShaderValue {
    guard position.parts.count == 2 else {
      return position.mistaken("a position has 2 components, not \(position.parts.count).")
    }
    let texel: ShaderValue = ShaderValue(.sample, position.x, position.y)
    let channels: ShaderValue = ShaderValue(.channel, texel, vector(0, 1, 2, 3))
    return vector(channels.rgb * (ShaderValue(1) / max(channels.alpha, 1e-6)), channels.alpha)
  }
}

extension View {
  /// Gives each pixel of the view the colour that a shader makes from `pixel.color`.
  public func colorEffect(_ shader: Shader, isEnabled: Bool = true) -> some View {
    layerEffect(shader, maxSampleOffset: .zero, isEnabled: isEnabled)
  }

  /// Shows, at each pixel, the view as it is at the position that a shader gives.
  ///
  /// - Parameter maxSampleOffset: How far that can be from the pixel, and so how far the view may spread.
  public func distortionEffect(_ shader: Shader, maxSampleOffset: CGSize, isEnabled: Bool = true) -> some View {
    layerEffect(
      Shader(spacing: shader.spacing) { $0.color(at: shader.result) }, maxSampleOffset: maxSampleOffset,
      isEnabled: isEnabled)
  }

  /// Gives each pixel the colour that a shader makes from any of the view's, read with `pixel.color(at:)`.
  ///
  /// - Parameter maxSampleOffset: How far from the pixel it reads, and so how far the view may spread.
  public func layerEffect(_ shader: Shader, maxSampleOffset: CGSize, isEnabled: Bool = true) -> some View {
    shaded(
      by: isEnabled ? CompiledShader(shader.result, spacing: shader.spacing, hasContent: true) : nil,
      reach: maxSampleOffset)
  }
}
