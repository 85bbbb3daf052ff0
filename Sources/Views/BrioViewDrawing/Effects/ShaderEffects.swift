import BrioGeometry
import BrioPicture
@_spi(Engine) import BrioViewCore
import Foundation

/// A shader as the view engine needs it. `BrioShaders` has the language that makes one.
package protocol ShaderCode: Sendable {
  /// What is wrong with it, which keeps it from being drawn.
  var problem: String? { get }
  var followsTime: Bool { get }
  var colors: [Color] { get }
  func program(size: CGSize, time: Double, colors: [RGBA]) -> ShaderProgram
}

/// A shader with its colours looked up, on the clock of a stage.
package final class ResolvedShader: Equatable {
  package let followsTime: Bool
  package let program: (CGSize) -> ShaderProgram

  @MainActor
  package init?(_ code: any ShaderCode, in environment: EnvironmentValues) {
    if let problem = code.problem {
      environment.graph?.warn("A shader is not drawn: \(problem)")
      return nil
    }
    let colors = code.colors.map { $0.rgba(in: environment) }
    followsTime = code.followsTime
    if followsTime { environment.graph?.timedPaintCount += 1 }
    program = { [clock = environment.graph?.clock] in code.program(size: $0, time: clock?.now ?? 0, colors: colors) }
  }

  package static func == (first: ResolvedShader, second: ResolvedShader) -> Bool { first === second }
}

extension AnyShapeStyle {
  package init(shader code: any ShaderCode) {
    self.init { ResolvedShader(code, in: $0).map { .shader($0, opacity: 1) } ?? .color(.clear) }
  }
}

extension View {
  /// Draws the view through a shader that may read it up to `reach` away. Nil draws it as it is.
  package func shaded(by code: (any ShaderCode)?, reach: CGSize) -> some View {
    wrapped(in: ShaderElement.self, (code, reach))
  }
}

private final class ShaderElement: WrapperElement, ConfigurableElement {
  private var shader: ResolvedShader?
  private var reach: Point = .zero

  func configure(_ settings: (code: (any ShaderCode)?, reach: CGSize), in environment: EnvironmentValues) {
    shader = settings.code.flatMap { ResolvedShader($0, in: environment) }
    reach = Point(abs(settings.reach.width.finite), abs(settings.reach.height.finite))
    setNeedsDisplay()
  }

  override func draw(_ moment: inout Moment) -> Picture {
    let picture = content.picture(&moment)
    guard let shader else { return picture }
    if shader.followsTime { moment.isMoving = true }
    let frame = presentedFrame(&moment)
    let paint = ShaderPaint(
      shader.program(frame.size), origin: Point(frame.origin), content: picture, reach: reach)
    let area = Rect(frame).union(picture.bounds).intersection(Rect(frame).outset(by: 1e6)).outset(
      x: reach.x, y: reach.y)
    return Picture(Drawing(Outline(rect: area), paint: .shader(paint)))
  }

  override var drawsInItsFrame: Bool { true }
}
