import BrioGeometry
import BrioPicture
@_spi(Engine) import BrioViewCore
import BrioViewDrawing
@_spi(Engine) import BrioViewInput
import Foundation

extension View {
  /// Lets Tab reach the view, and Space or Return work it.
  func workedByKeyboard(_ action: @escaping () -> Void) -> some View {
    wrapped(in: KeyedElement.self, [.space: action, .return: action])
  }

  /// Lets Tab reach the view, and the arrow keys work it.
  package func adjustedByKeyboard(_ adjust: @escaping (_ direction: Double) -> Void) -> some View {
    let (less, more) = ({ adjust(-1) }, { adjust(1) })
    return wrapped(in: KeyedElement.self, [.left: less, .down: less, .right: more, .up: more])
  }
}

private final class KeyedElement: ControlElement, ConfigurableElement {
  private var tint = RGBA.black
  private var actions: [Keystroke.Key: () -> Void] = [:]

  func configure(_ actions: [Keystroke.Key: () -> Void], in environment: EnvironmentValues) {
    self.actions = actions
    adopt(environment, tint: &tint)
  }

  override var takesArrowKeys: Bool { actions[.left] != nil }
  override func handle(_ stroke: Keystroke) -> Bool { actions[stroke.key]?() != nil }

  override func draw(_ moment: inout Moment) -> Picture {
    var picture = content.picture(&moment)
    guard isFocused else { return picture }
    let ring = Path(roundedRect: presentedFrame(&moment).insetBy(dx: -3, dy: -3), cornerRadius: 9)
    picture.append(Drawing(Outline(ring.bezier, .stroke(Pen(width: 3))), paint: .color(tint.faded(by: 0.6))))
    return picture
  }
}

extension ControlElement {
  /// Also works out the colour in which the control shows that it has the focus.
  final func adopt(_ environment: EnvironmentValues, tint: inout RGBA) {
    adopt(environment)
    var color = Color.accentColor.rgba(in: environment)
    if case .color(let chosen) = TintShapeStyle().primitive(in: environment) { color = chosen }
    if color != tint, isFocused { setNeedsDisplay() }
    tint = color
  }
}
