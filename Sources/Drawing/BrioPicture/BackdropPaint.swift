/// What has been drawn before, blurred and recoloured: frosted glass. Inside a blur or a projection, it sees only what
/// that layer has drawn.
package struct BackdropPaint: Sendable {
  package var sigma: Double
  /// If set, its alpha scales `sigma` at each point. It is in the shape's coordinates, and rules out `colors` and `veil`.
  package var sigmaMask: Picture?
  package var colors: ColorTransform
  /// Laid over the result.
  package var veil: RGBA
  package var opacity: Double
  /// If set, the result is shown through this shader, whose content it becomes.
  package var lens: ShaderPaint?

  package init(sigma: Double, colors: ColorTransform = ColorTransform(), veil: RGBA = .clear, opacity: Double = 1) {
    self.sigma = sigma
    self.colors = colors
    self.veil = veil
    self.opacity = opacity
  }
}
