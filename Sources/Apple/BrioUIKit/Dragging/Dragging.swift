import BrioGeometry
import BrioPicture
@_spi(Engine) import BrioViewCore
import BrioViewDrawing
@_spi(Engine) import BrioViewInput
import Foundation

extension View {
  /// Lifts the view after a long press, for a view that has `onDrop`. It stays among its neighbours, and so is cut off
  /// by a scroll view around it.
  public func onDrag(_ data: @escaping () -> NSItemProvider) -> some View { modifier(DragSource(makeItem: data)) }

  public func draggable(_ payload: @autoclosure @escaping () -> some Transferable) -> some View {
    onDrag { NSItemProvider(object: payload()) }
  }
}

private struct DragSource: ViewModifier {
  @State private var session = DragSession()
  @State private var finger: CGPoint?
  let makeItem: () -> NSItemProvider

  func body(content: Content) -> some View {
    let drag = LongPressGesture().sequenced(before: DragGesture(minimumDistance: 0, coordinateSpace: .global))
      .map { value -> CGPoint? in if case .second(_, let drag) = value { drag?.location } else { nil } }
      .onChanged { point in
        finger = point
        point.map { session.move(to: $0, makeItem: makeItem) }
      }
      .onEnded { session.end(at: $0) }
      .onFinish {
        session.end(at: nil)
        finger = nil
      }
    content.wrapped(in: LiftedElement.self, (session, finger)).gesture(drag).zIndex(
      finger == nil ? 0 : .greatestFiniteMagnitude)
  }
}

@MainActor
private final class DragSession {
  weak var source: Element?
  private var item: NSItemProvider?
  private var target: DropElement?
  private var isWelcome: Bool = true
  private var place: CGPoint = .zero

  nonisolated init() {}

  func move(to point: CGPoint, makeItem: () -> NSItemProvider) {
    let item = item ?? makeItem()
    (self.item, place) = (item, point)
    let found = source?.lineage.reduce(nil) { $1 }.flatMap { Self.target(in: $0, for: item, at: point) }
    if found !== target {
      target.map { $0.delegate?.dropExited(info: $0.info(item, at: point)) }
      found.map { $0.delegate?.dropEntered(info: $0.info(item, at: point)) }
      target = found
    }
    let operation = found.flatMap { $0.delegate?.dropUpdated(info: $0.info(item, at: point)) }?.operation
    isWelcome = operation != .cancel && operation != .forbidden
  }

  /// - Parameter point: Nil if the drag is cancelled.
  func end(at point: CGPoint?) {
    guard let item = item.take(), let target = target.take() else { return }
    let info = target.info(item, at: point ?? place)
    if point != nil, isWelcome {
      _ = target.delegate?.performDrop(info: info)
    } else {
      target.delegate?.dropExited(info: info)
    }
  }

  /// The frontmost and innermost.
  private static func target(in element: Element, for item: NSItemProvider, at point: CGPoint) -> DropElement? {
    guard element.isReachable else { return nil }
    for inner in element.subviews.reversed() { if let found = target(in: inner, for: item, at: point) { return found } }
    return (element as? DropElement).flatMap { $0.accepts(item, at: point) ? $0 : nil }
  }
}

/// Dims the view, and shows it again under the finger.
private final class LiftedElement: WrapperElement, ConfigurableElement {
  private var finger: CGPoint?

  func configure(_ settings: (session: DragSession, finger: CGPoint?), in _: EnvironmentValues) {
    (settings.session.source, finger) = (self, settings.finger)
    setNeedsDisplay()
  }

  override var drawsInItsFrame: Bool { true }

  override func draw(_ moment: inout Moment) -> Picture {
    let own = content.picture(&moment)
    guard let point = finger.flatMap({ toStage.inverse?.apply(Point($0)) }) else { return own }
    let centre = Rect(presentedFrame(&moment)).center
    let lift = Affine.translation(-centre.x, -centre.y).then(.scale(1.05, 1.05)).then(.translation(point.x, point.y))
    var picture = Picture(Layer(own, opacity: 0.4))
    picture.append(
      Layer(own, transform: lift, filters: [.shadow(color: RGBA.black.faded(by: 0.25), sigma: 10, offset: Point(0, 6))])
    )
    return picture
  }
}
