import BrioViewCore
import BrioViewDrawing
import Foundation

extension Shader {
  /// A formula for each pixel, written in Swift.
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
  ///
  /// - Parameter spacing: Lets a smooth formula be worked out only every so many points, and blended in between.
  /// - Parameter body: Gives a grey, or red, green and blue, or those and an alpha that they are not multiplied by.
  ///   For `distortionEffect` it gives a position.
  public init(spacing: CGFloat = 0, _ body: (ShaderPixel) -> ShaderValue) {
    self.init(code: RecordedShader(result: body(ShaderPixel()), spacing: spacing))
  }
}

extension Shader: View {
  public var body: some View { Rectangle().fill(self) }
}

private struct RecordedShader: ShaderCode {
  let result: ShaderValue
  let spacing: CGFloat

  func resolve(for use: ShaderUse, dithers: Bool, in environment: EnvironmentValues) -> ResolvedShader? {
    let shader = CompiledShader(
      use == .distortion ? ShaderPixel().color(at: result) : result, spacing: spacing, hasContent: use != .fill)
    if let problem = shader.problem {
      environment.graph?.warn("A shader is not drawn: \(problem)")
      return nil
    }
    let colors = shader.colors.map { $0.rgba(in: environment) }
    return ResolvedShader(followsTime: shader.followsTime) { [clock = environment.graph?.clock] size, _ in
      shader.program(size: size, time: clock?.now ?? 0, colors: colors)
    }
  }
}
