import BrioGeometry
import BrioPicture
@_spi(Engine) import BrioViewCore
import Foundation

extension View {
  /// Gives each pixel of the view the colour that a shader makes from its own.
  public func colorEffect(_ shader: Shader, isEnabled: Bool = true) -> some View {
    wrapped(in: ShaderElement.self, (isEnabled ? shader : nil, .color, .zero))
  }

  /// Shows, at each pixel, the view as it is at the position that a shader gives.
  ///
  /// - Parameter maxSampleOffset: How far that can be from the pixel, and so how far the view may spread.
  public func distortionEffect(_ shader: Shader, maxSampleOffset: CGSize, isEnabled: Bool = true) -> some View {
    wrapped(in: ShaderElement.self, (isEnabled ? shader : nil, .distortion, maxSampleOffset))
  }

  /// Gives each pixel the colour that a shader makes from any of the view's.
  ///
  /// - Parameter maxSampleOffset: How far from the pixel it reads, and so how far the view may spread.
  public func layerEffect(_ shader: Shader, maxSampleOffset: CGSize, isEnabled: Bool = true) -> some View {
    wrapped(in: ShaderElement.self, (isEnabled ? shader : nil, .layer, maxSampleOffset))
  }
}

extension VisualEffect {
  /// Gives each pixel the colour that a shader makes from its own.
  public func colorEffect(_ shader: Shader, isEnabled: Bool = true) -> EmptyVisualEffect {
    then(.zero) { view, _ in view.colorEffect(shader, isEnabled: isEnabled) }
  }

  /// Shows, at each pixel, the view as it is at the position that a shader gives.
  public func distortionEffect(_ shader: Shader, maxSampleOffset: CGSize, isEnabled: Bool = true) -> EmptyVisualEffect {
    then(.zero) { view, _ in view.distortionEffect(shader, maxSampleOffset: maxSampleOffset, isEnabled: isEnabled) }
  }

  /// Gives each pixel the colour that a shader makes from any of the view's.
  public func layerEffect(_ shader: Shader, maxSampleOffset: CGSize, isEnabled: Bool = true) -> EmptyVisualEffect {
    then(.zero) { view, _ in view.layerEffect(shader, maxSampleOffset: maxSampleOffset, isEnabled: isEnabled) }
  }
}

extension GraphicsContext.Shading {
  /// The colours of a shader, in the canvas's coordinates.
  public static func shader(_ shader: Shader) -> Self { style(shader) }
}

private final class ShaderElement: WrapperElement, ConfigurableElement {
  private var shader: ResolvedShader?
  private var numbers = Animated<VariableVector>()
  private var reach: Point = .zero

  func configure(_ settings: (shader: Shader?, use: ShaderUse, reach: CGSize), in environment: EnvironmentValues) {
    shader = settings.shader?.resolved(for: settings.use, in: environment)
    reach = Point(abs(settings.reach.width.finite), abs(settings.reach.height.finite))
    if shader?.numbers.count != numbers.target?.values.count { numbers = Animated() }
    animate(&numbers, to: VariableVector(values: shader?.numbers ?? []))
    setNeedsDisplay()
  }

  override func draw(_ moment: inout Moment) -> Picture {
    let picture = content.picture(&moment)
    guard let shader = shader?.replacing(numbers: moment.sample(numbers).values) else { return picture }
    if shader.followsTime { moment.isMoving = true }
    let frame = presentedFrame(&moment)
    let paint = ShaderPaint(shader.program(frame.size), origin: Point(frame.origin), content: picture, reach: reach)
    let area = Rect(frame).union(picture.bounds).intersection(Rect(frame).outset(by: 1e6)).outset(
      x: reach.x, y: reach.y)
    return Picture(Drawing(Outline(rect: area), paint: .shader(paint)))
  }

  override var drawsInItsFrame: Bool { true }
}
