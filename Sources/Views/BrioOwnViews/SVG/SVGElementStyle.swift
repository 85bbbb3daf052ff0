import BrioGeometry
import BrioPicture
import BrioSVG
@_spi(Engine) import BrioViewCore
import BrioViewDrawing
import Foundation

/// The arguments of `SVGView.element`.
struct SVGElementStyle {
  let fill: Color?
  let stroke: Color?
  let lineWidth: CGFloat?
  let trim: ClosedRange<Double>
  let opacity: Double
  let scale: CGFloat
  let rotation: Angle
  let offset: CGSize

  /// Keeps the values of an earlier style wherever this one has the defaults.
  func over(_ earlier: SVGElementStyle?) -> SVGElementStyle {
    guard let earlier else { return self }
    return SVGElementStyle(
      fill: fill ?? earlier.fill, stroke: stroke ?? earlier.stroke, lineWidth: lineWidth ?? earlier.lineWidth,
      trim: trim == 0...1 ? earlier.trim : trim, opacity: opacity * earlier.opacity, scale: scale * earlier.scale,
      rotation: Angle(radians: rotation.radians + earlier.rotation.radians),
      offset: CGSize(width: offset.width + earlier.offset.width, height: offset.height + earlier.offset.height))
  }

  /// All zeros is the file's own look. An optional value is followed by how far it applies, and is multiplied by that.
  @MainActor
  func vector(in environment: EnvironmentValues) -> VariableVector {
    func numbers(_ color: Color?) -> [Double] {
      let values = color.map { Vector4($0.rgba(in: environment)).values } ?? .zero
      return [values.x, values.y, values.z, values.w, color == nil ? 0 : 1]
    }
    let width = [Double(lineWidth ?? 0), lineWidth == nil ? 0 : 1]
    let rest = [
      trim.lowerBound, trim.upperBound - 1, opacity - 1, Double(scale) - 1, rotation.radians, Double(offset.width),
      Double(offset.height),
    ]
    return VariableVector(values: (numbers(fill) + numbers(stroke) + width + rest).map { $0.isFinite ? $0 : 0 })
  }
}

extension Restyling {
  package init(_ vector: VariableVector) {
    let n = vector.values + repeatElement(0, count: 19)
    func color(at start: Int) -> Share<RGBA> {
      let amount = n[start + 4]
      return Share(Vector4(SIMD4(n[start..<start + 4]) / max(amount, 1e-9)).color, amount: amount.clampedToUnit)
    }
    self.init()
    (fill, stroke, lineWidth) = (color(at: 0), color(at: 5), Share(n[10] / max(n[11], 1e-9), amount: max(n[11], 0)))
    (trim, opacity, scale) = (Point(n[12], n[13] + 1), (n[14] + 1).clampedToUnit, n[15] + 1)
    (radians, offset) = (n[16], Point(n[17], n[18]))
  }
}
