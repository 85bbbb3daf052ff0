@_spi(Engine) import BrioViewCore
@_spi(Engine) import BrioViewInput
import Foundation

/// What may keep a recognizer from beginning. All of a view's recognizers work at once.
@MainActor @preconcurrency
public protocol UIGestureRecognizerDelegate: AnyObject {
  func gestureRecognizerShouldBegin(_ gestureRecognizer: UIGestureRecognizer) -> Bool
}

extension UIGestureRecognizerDelegate {
  public func gestureRecognizerShouldBegin(_ gestureRecognizer: UIGestureRecognizer) -> Bool { true }
}

/// One of SwiftUI's gestures, which calls methods as UIKit's would.
@MainActor @preconcurrency
open class UIGestureRecognizer: NSObject {
  public enum State: Sendable {
    case possible, began, changed, ended, cancelled, failed

    public static var recognized: State { .ended }
  }

  public private(set) var state: State = .possible
  public internal(set) weak var view: UIView?
  public weak var delegate: (any UIGestureRecognizerDelegate)?
  public var isEnabled: Bool = true { didSet { view?.changed() } }
  /// It has no effect: a view's own touches always go on.
  public var cancelsTouchesInView: Bool = true
  /// On the stage.
  fileprivate var place: CGPoint = .zero
  private var actions = TargetActions()

  public init(target: Any?, action: Selector?) { actions.add(target, action) }
  public override convenience init() { self.init(target: nil, action: nil) }

  var gesture: AnyGesture<Void>? { nil }

  public func addTarget(_ target: Any, action: Selector) { actions.add(target, action) }
  public var numberOfTouches: Int { 1 }
  public func location(in view: UIView?) -> CGPoint { view?.container.convert(place, from: nil) ?? place }
  /// All touches are at the gesture's own place.
  public func location(ofTouch index: Int, in view: UIView?) -> CGPoint { location(in: view) }

  fileprivate func advance() {
    if state == .possible, delegate?.gestureRecognizerShouldBegin(self) == false { state = .failed }
    guard state != .failed else { return }
    state = state == .possible ? .began : .changed
    actions.send(from: self)
  }

  fileprivate func end(as ending: State) {
    defer { state = .possible }
    guard state == .began || state == .changed else { return }
    state = ending
    actions.send(from: self)
  }

  /// For a gesture that has no course, but only an end.
  fileprivate func recognize() {
    guard delegate?.gestureRecognizerShouldBegin(self) != false else { return }
    state = .began
    end(as: .ended)
  }

  /// - Parameter take: Notes a value, and says whether the gesture is under way.
  fileprivate func following<Followed: Gesture>(_ gesture: Followed, _ take: @escaping (Followed.Value) -> Bool)
    -> AnyGesture<Void>
  where Followed.Value: Equatable {
    gesture.onChanged { [self] in if take($0) { advance() } }
      .onEnded { [self] in
        _ = take($0)
        end(as: .ended)
      }
      .onFinish { [self] in end(as: .cancelled) }.map { _ in }
  }
}

open class UITapGestureRecognizer: UIGestureRecognizer {
  public var numberOfTapsRequired: Int = 1

  override var gesture: AnyGesture<Void>? {
    SpatialTapGesture(count: numberOfTapsRequired, coordinateSpace: .global).onEnded { [self] in
      place = $0.location
      recognize()
    }.map { _ in }
  }
}

open class UIPanGestureRecognizer: UIGestureRecognizer {
  /// A stage has one finger, so a pan that needs more never begins.
  public var minimumNumberOfTouches: Int = 1
  public var maximumNumberOfTouches: Int = .max
  private var start: CGPoint = .zero
  private var speed: CGSize = .zero

  override var gesture: AnyGesture<Void>? {
    following(DragGesture(coordinateSpace: .global)) { [self] value in
      if state == .possible { start = value.startLocation }
      (place, speed) = (value.location, value.velocity)
      return minimumNumberOfTouches <= 1
    }
  }

  public func translation(in view: UIView?) -> CGPoint {
    vector(CGSize(width: place.x - start.x, height: place.y - start.y), in: view)
  }
  public func velocity(in view: UIView?) -> CGPoint { vector(speed, in: view) }

  public func setTranslation(_ translation: CGPoint, in view: UIView?) {
    let onStage = CGSize(width: translation.x, height: translation.y).applying(view?.layer.toStage ?? .identity)
    start = CGPoint(x: place.x - onStage.width, y: place.y - onStage.height)
  }

  private func vector(_ onStage: CGSize, in view: UIView?) -> CGPoint {
    let local = onStage.applying(view?.layer.toStage.inverted() ?? .identity)
    return CGPoint(x: local.width, y: local.height)
  }
}

open class UILongPressGestureRecognizer: UIGestureRecognizer {
  public var minimumPressDuration: Double = 0.5
  public var allowableMovement: CGFloat = 10

  override var gesture: AnyGesture<Void>? {
    let hold = LongPressGesture(minimumDuration: minimumPressDuration, maximumDistance: allowableMovement)
    return following(
      hold.sequenced(before: DragGesture(minimumDistance: 0, coordinateSpace: .global)).map { value -> CGPoint? in
        if case .second(true, let drag) = value { drag?.location } else { nil }
      }
    ) { [self] location in
      place = location ?? place
      return location != nil
    }
  }
}

open class UIPinchGestureRecognizer: UIGestureRecognizer {
  public var scale: CGFloat = 1
  private var last: CGFloat = 1

  public override var numberOfTouches: Int { 2 }

  override var gesture: AnyGesture<Void>? {
    following(MagnifyGesture()) { [self] value in
      scale = state == .possible ? value.magnification : scale * value.magnification / last
      (last, place) = (value.magnification, view?.convert(value.startLocation, to: nil) ?? .zero)
      return true
    }
  }
}

open class UIRotationGestureRecognizer: UIGestureRecognizer {
  public var rotation: CGFloat = 0
  private var last: CGFloat = 0

  public override var numberOfTouches: Int { 2 }

  override var gesture: AnyGesture<Void>? {
    following(RotateGesture()) { [self] value in
      rotation = state == .possible ? value.rotation.radians : rotation + value.rotation.radians - last
      (last, place) = (value.rotation.radians, view?.convert(value.startLocation, to: nil) ?? .zero)
      return true
    }
  }
}

open class UISwipeGestureRecognizer: UIGestureRecognizer {
  public struct Direction: OptionSet, Sendable {
    public let rawValue: UInt
    public init(rawValue: UInt) { self.rawValue = rawValue }
    public static let right: Self = .init(rawValue: 1)
    public static let left: Self = .init(rawValue: 2)
    public static let up: Self = .init(rawValue: 4)
    public static let down: Self = .init(rawValue: 8)
  }

  public var direction: Direction = .right

  override var gesture: AnyGesture<Void>? {
    DragGesture(minimumDistance: 40, coordinateSpace: .global).onEnded { [self] value in
      let (x, y) = (value.translation.width, value.translation.height)
      place = value.startLocation
      if direction.contains(abs(x) > abs(y) ? (x > 0 ? .right : .left) : y > 0 ? .down : .up) { recognize() }
    }.map { _ in }
  }
}
