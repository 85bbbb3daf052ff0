import BrioPicture
@_spi(Engine) import BrioViewCore
import Foundation

extension View {
  /// Shows only the part of the view that lies inside a shape.
  public func clipShape(_ shape: some Shape, style: FillStyle = FillStyle()) -> some View {
    wrapped(in: ClipElement.self, (shape, style))
  }

  /// Shows only the part of the view that lies inside its frame. The edge is always antialiased.
  public func clipped(antialiased: Bool = false) -> some View { clipShape(Rectangle()) }

  /// Clips the view to its frame, with rounded corners.
  public func cornerRadius(_ radius: CGFloat, antialiased: Bool = true) -> some View {
    clipShape(RoundedRectangle(cornerRadius: radius), style: FillStyle(antialiased: antialiased))
  }
}

private final class ClipElement: WrapperElement, ConfigurableElement {
  private var shape = AnimatedShape()

  func configure(_ settings: (shape: any Shape, fill: FillStyle), in _: EnvironmentValues) {
    _ = shape.set(settings.shape, fill: settings.fill, for: self)
  }

  override func draw(_ moment: inout Moment) -> Picture {
    let frame = presentedFrame(&moment)
    let clip = Layer.Clip(shape.outline(size: frame.size, for: self, &moment))
    let local = Picture(Layer(content.picture(&moment), transform: .translation(-frame.minX, -frame.minY)))
    return Picture(Layer(local, transform: .translation(frame.minX, frame.minY), clip: clip))
  }

  override var drawsInItsFrame: Bool { true }
  override func admits(_ point: CGPoint, _ moment: inout Moment) -> Bool { shape.contains(point, for: self, &moment) }
}
