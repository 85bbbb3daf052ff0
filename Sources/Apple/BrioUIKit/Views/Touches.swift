@_spi(Engine) import BrioViewCore
@_spi(Engine) import BrioViewInput
import Foundation

/// The finger on a view.
@MainActor @preconcurrency
public final class UITouch: NSObject {
  fileprivate var place: CGPoint
  fileprivate var previous: CGPoint
  public private(set) weak var view: UIView?

  fileprivate init(at place: CGPoint, on view: UIView) { (self.place, previous, self.view) = (place, place, view) }

  public var timestamp: Double { CurrentStage.time }
  public func location(in view: UIView?) -> CGPoint { view?.container.convert(place, from: nil) ?? place }
  public func previousLocation(in view: UIView?) -> CGPoint { view?.container.convert(previous, from: nil) ?? previous }
}

extension UIView {
  public func addGestureRecognizer(_ recognizer: UIGestureRecognizer) {
    recognizer.view?.removeGestureRecognizer(recognizer)
    gestureRecognizers = (gestureRecognizers ?? []) + [recognizer]
    recognizer.view = self
    changed()
  }

  public func removeGestureRecognizer(_ recognizer: UIGestureRecognizer) {
    gestureRecognizers?.removeAll { $0 === recognizer }
    recognizer.view = nil
    changed()
  }

  func answeringTouches(of content: some View) -> AnyView {
    let gestures =
      (gestureRecognizers ?? []).filter(\.isEnabled).compactMap(\.gesture) + (followsTouches ? [touches] : [])
    return gestures.reduce(AnyView(content)) { AnyView($0.simultaneousGesture($1)) }
  }

  private var touches: AnyGesture<Void> {
    DragGesture(minimumDistance: 0, coordinateSpace: .global)
      .onChanged { [self] value in
        guard let touch else {
          touch = UITouch(at: value.location, on: self)
          return touchesBegan(Set([touch].compactMap(\.self)), with: UIEvent())
        }
        (touch.previous, touch.place) = (touch.place, value.location)
        touchesMoved([touch], with: UIEvent())
      }
      .onEnded { [self] _ in touch.take().map { touchesEnded([$0], with: UIEvent()) } }
      .onFinish { [self] in touch.take().map { touchesCancelled([$0], with: UIEvent()) } }
      .map { _ in }
  }
}
