import BrioPicture
import Glibc

extension FilterReader {
  /// Nil if it has no light.
  func lighting(_ element: Element, style: Style) -> PixelOperation.Lighting? {
    guard let source = children(of: element).lazy.compactMap(light).first else { return nil }
    let isSpecular = element.name == "feSpecularLighting"
    return PixelOperation.Lighting(
      source, color: style.color(.lightingColor, default: .white), height: element.number("surfaceScale") ?? 1,
      strength: element.number(isSpecular ? "specularConstant" : "diffuseConstant") ?? 1,
      shininess: isSpecular ? min(max(element.number("specularExponent") ?? 1, 1), 128) : nil)
  }

  private func light(_ element: Element) -> PixelOperation.Lighting.Source? {
    func radians(_ name: String) -> Double? { element.number(name).map { $0 * .pi / 180 } }
    func position(_ names: String...) -> SIMD3<Double> {
      let given = SIMD3(names.map { element.number($0) ?? 0 })
      guard let unitBox else { return given }
      let diagonal = Point(unitBox.width, unitBox.height).length / 2.0.squareRoot()
      return SIMD3(unitBox.minX, unitBox.minY, 0) + given * SIMD3(unitBox.width, unitBox.height, diagonal)
    }
    switch element.name {
    case "feDistantLight":
      let (azimuth, elevation) = (radians("azimuth") ?? 0, radians("elevation") ?? 0)
      return .distant(SIMD3(cos(azimuth) * cos(elevation), sin(azimuth) * cos(elevation), sin(elevation)))
    case "fePointLight":
      return .point(position("x", "y", "z"))
    case "feSpotLight":
      return .spot(
        position("x", "y", "z"), target: position("pointsAtX", "pointsAtY", "pointsAtZ"),
        exponent: element.number("specularExponent").flatMap { $0 > 0 ? $0 : nil } ?? 1,
        cone: radians("limitingConeAngle").map(cos) ?? -1)
    default:
      return nil
    }
  }
}
