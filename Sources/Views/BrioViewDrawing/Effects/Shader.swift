import BrioPicture
@_spi(Engine) import BrioViewCore
import Foundation

/// A formula for each pixel: a Metal function with its arguments, or a closure of `BrioShaders`. It is a style to fill
/// with, or an effect on a view.
public struct Shader: ShapeStyle {
  /// Whether a Metal function's colours are dithered, against banding.
  public var dithersColor: Bool = false
  package var code: any ShaderCode

  package init(code: any ShaderCode) { self.code = code }

  public func resolve(in environment: EnvironmentValues) -> AnyShapeStyle {
    AnyShapeStyle { resolved(for: .fill, in: $0).map { .shader($0, opacity: 1) } ?? .color(.clear) }
  }

  @MainActor
  func resolved(for use: ShaderUse, in environment: EnvironmentValues) -> ResolvedShader? {
    let shader = code.resolve(for: use, dithers: dithersColor, in: environment)
    if shader?.followsTime == true { environment.graph?.timedPaintCount += 1 }
    return shader
  }
}

/// What a shader is given, and what its result means.
package enum ShaderUse: Sendable {
  case fill, color, distortion, layer
}

/// A shader's formula, in one of the languages.
package protocol ShaderCode: Sendable {
  /// Nil if it cannot be drawn, which it has then reported.
  @MainActor func resolve(for use: ShaderUse, dithers: Bool, in environment: EnvironmentValues) -> ResolvedShader?
}

/// A shader with its colours and images looked up.
package final class ResolvedShader: Equatable {
  package let followsTime: Bool
  /// Its arguments, which animate.
  package let numbers: [Double]
  private let make: (CGSize, _ numbers: [Double]) -> ShaderProgram

  package init(followsTime: Bool = false, numbers: [Double] = [], make: @escaping (CGSize, [Double]) -> ShaderProgram) {
    (self.followsTime, self.numbers, self.make) = (followsTime, numbers, make)
  }

  package func program(_ size: CGSize) -> ShaderProgram { make(size, numbers) }

  func replacing(numbers: [Double]) -> ResolvedShader {
    ResolvedShader(followsTime: followsTime, numbers: numbers, make: make)
  }

  package static func == (first: ResolvedShader, second: ResolvedShader) -> Bool { first === second }
}
