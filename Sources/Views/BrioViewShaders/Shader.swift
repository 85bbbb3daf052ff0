import BrioViewCore
import BrioViewDrawing
import Foundation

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
