@_spi(Engine) import BrioViewCore
import Foundation

/// A pinch.
public struct MagnifyGesture: Gesture {
  /// The state of a pinch.
  public struct Value: Equatable, Sendable {
    /// The distance between the fingers, over what it was when they came down.
    public var magnification: CGFloat
    /// Where the middle of the two fingers started, as shares of the view's size.
    public var startAnchor: UnitPoint
    /// Where the middle of the two fingers started, in the view's coordinates.
    public var startLocation: CGPoint
  }

  /// How far the scale must get from 1 before anything is reported.
  public var minimumScaleDelta: CGFloat

  /// By default it begins at a change of 1%.
  public init(minimumScaleDelta: CGFloat = 0.01) { self.minimumScaleDelta = minimumScaleDelta }

  public var body: AnyGesture<Value> {
    AnyGesture<Pinch>.pinch { abs($0.scale - 1) >= minimumScaleDelta }
      .map { Value(magnification: $0.scale, startAnchor: $0.anchor, startLocation: $0.start) }
  }
}

/// A twist of two fingers.
public struct RotateGesture: Gesture {
  /// The state of a twist.
  public struct Value: Equatable, Sendable {
    /// The clockwise turn since the fingers came down.
    public var rotation: Angle
    /// Where the middle of the two fingers started, as shares of the view's size.
    public var startAnchor: UnitPoint
    /// Where the middle of the two fingers started, in the view's coordinates.
    public var startLocation: CGPoint
  }

  /// How far the fingers must turn, either way, before anything is reported.
  public var minimumAngleDelta: Angle

  /// By default it begins at a turn of one degree.
  public init(minimumAngleDelta: Angle = .degrees(1)) { self.minimumAngleDelta = minimumAngleDelta }

  public var body: AnyGesture<Value> {
    AnyGesture<Pinch>.pinch { abs($0.radians) >= minimumAngleDelta.radians }
      .map { Value(rotation: .radians($0.radians), startAnchor: $0.anchor, startLocation: $0.start) }
  }
}

/// A pinch, reported as its scale.
public struct MagnificationGesture: Gesture {
  /// How far the scale must get from 1 before anything is reported.
  public var minimumScaleDelta: CGFloat

  /// By default it begins at a change of 1%.
  public init(minimumScaleDelta: CGFloat = 0.01) { self.minimumScaleDelta = minimumScaleDelta }
  public var body: AnyGesture<CGFloat> { MagnifyGesture(minimumScaleDelta: minimumScaleDelta).map(\.magnification) }
}

/// A twist of two fingers, reported as its angle.
public struct RotationGesture: Gesture {
  /// How far the fingers must turn, either way, before anything is reported.
  public var minimumAngleDelta: Angle

  /// By default it begins at a turn of one degree.
  public init(minimumAngleDelta: Angle = .degrees(1)) { self.minimumAngleDelta = minimumAngleDelta }
  public var body: AnyGesture<Angle> { RotateGesture(minimumAngleDelta: minimumAngleDelta).map(\.rotation) }
}

private struct Pinch {
  let start: CGPoint
  let anchor: UnitPoint
  var scale: Double = 1
  var radians: Double = 0
  var hasBegun: Bool = false
}

extension AnyGesture<Pinch> {
  fileprivate static func pinch(beginsWhen begins: @escaping (Pinch) -> Bool) -> AnyGesture<Pinch> {
    AnyGesture { step, memory in
      guard let fingers = step.contact.pinch else { return .failed }
      let (start, size) = (step.location(), step.element.frame.size)
      var pinch = memory.recall(
        Pinch(start: start, anchor: UnitPoint(x: start.x / max(size.width, 1), y: start.y / max(size.height, 1))))
      (pinch.scale, pinch.radians) = fingers
      pinch.hasBegun = pinch.hasBegun || begins(pinch)
      memory.note = pinch
      guard pinch.hasBegun else { return step.contact.isDown ? .possible(nil) : .failed }
      return step.contact.isDown ? .active(pinch) : .ended(pinch)
    }
  }
}
