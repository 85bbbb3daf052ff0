import Foundation

/// A pinch.
public struct MagnifyGesture: Gesture {
  public struct Value: Equatable, Sendable {
    public var magnification: CGFloat
    public var startAnchor: UnitPoint
    public var startLocation: CGPoint
  }

  public var minimumScaleDelta: CGFloat

  public init(minimumScaleDelta: CGFloat = 0.01) { self.minimumScaleDelta = minimumScaleDelta }

  public var body: AnyGesture<Value> {
    AnyGesture<Pinch>.pinch { abs($0.scale - 1) >= minimumScaleDelta }
      .map { Value(magnification: $0.scale, startAnchor: $0.anchor, startLocation: $0.start) }
  }
}

/// A twist of two fingers.
public struct RotateGesture: Gesture {
  public struct Value: Equatable, Sendable {
    public var rotation: Angle
    public var startAnchor: UnitPoint
    public var startLocation: CGPoint
  }

  public var minimumAngleDelta: Angle

  public init(minimumAngleDelta: Angle = .degrees(1)) { self.minimumAngleDelta = minimumAngleDelta }

  public var body: AnyGesture<Value> {
    AnyGesture<Pinch>.pinch { abs($0.radians) >= minimumAngleDelta.radians }
      .map { Value(rotation: .radians($0.radians), startAnchor: $0.anchor, startLocation: $0.start) }
  }
}

/// A pinch, reported as its scale.
public struct MagnificationGesture: Gesture {
  public var minimumScaleDelta: CGFloat

  public init(minimumScaleDelta: CGFloat = 0.01) { self.minimumScaleDelta = minimumScaleDelta }
  public var body: AnyGesture<CGFloat> { MagnifyGesture(minimumScaleDelta: minimumScaleDelta).map(\.magnification) }
}

/// A twist of two fingers, reported as its angle.
public struct RotationGesture: Gesture {
  public var minimumAngleDelta: Angle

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
      let (start, size): (CGPoint, CGSize) = (step.location(), step.element.frame.size)
      var pinch: Pinch = memory.recall(
        Pinch(start: start, anchor: UnitPoint(x: start.x / max(size.width, 1), y: start.y / max(size.height, 1))))
      (pinch.scale, pinch.radians) = fingers
      pinch.hasBegun = pinch.hasBegun || begins(pinch)
      memory.note = pinch
      guard pinch.hasBegun else { return step.contact.isDown ? .possible(nil) : .failed }
      return step.contact.isDown ? .active(pinch) : .ended(pinch)
    }
  }
}
