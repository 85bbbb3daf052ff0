import BrioPicture
import BrioViewCore
import BrioViewDrawing

extension RGBA {
  package init(_ color: Color, in environment: EnvironmentValues) {
    let resolved = color.resolve(in: environment)
    self =
      RGBA(
        red: Double(resolved.red), green: Double(resolved.green), blue: Double(resolved.blue),
        alpha: Double(resolved.opacity)
      ).clamped
  }

  package init(linear light: SIMD4<Double>) {
    self.init(SRGB.encoded(SIMD3(light.x, light.y, light.z)), alpha: light.w)
  }
}
