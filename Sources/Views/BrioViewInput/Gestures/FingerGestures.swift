@_spi(Engine) import BrioViewCore
import Foundation

/// One or more taps.
public struct TapGesture: Gesture {
  /// How many taps it takes, each within 0.3 s of the last.
  public var count: Int

  /// A tap may slip by less than 10 points, and be held for any time.
  public init(count: Int = 1) { self.count = count }
  public var body: AnyGesture<Void> { SpatialTapGesture(count: count).map { _ in } }
}

/// One or more taps, reported with their place.
public struct SpatialTapGesture: Gesture {
  /// What a tap reports.
  public struct Value: Equatable, Sendable {
    /// Where the last tap lifted, in the gesture's coordinate space.
    public var location: CGPoint
  }

  /// The longest pause between two taps, in seconds.
  package static let longestPause: Double = 0.3

  /// How many taps it takes, each within 0.3 s of the last.
  public var count: Int
  /// The space in which places are reported.
  public var coordinateSpace: CoordinateSpace

  /// A tap may slip by less than 10 points, and be held for any time.
  public init(count: Int = 1, coordinateSpace: CoordinateSpace = .local) {
    (self.count, self.coordinateSpace) = (count, coordinateSpace)
  }

  public var body: AnyGesture<Value> {
    AnyGesture { step, memory in
      guard let finger = step.finger, !finger.hasSlipped else { return .failed }
      let first = memory.recall(finger.number)
      if !finger.isDown {
        if finger.number - first + 1 >= count { return .ended(Value(location: step.location(in: coordinateSpace))) }
        if step.hasReached(finger.time + Self.longestPause) { return .failed }
      }
      step.take(.waits)
      return .possible(nil)
    }
  }
}

/// A press that is held in place. It reports true from the moment that the finger is down.
public struct LongPressGesture: Gesture {
  /// The seconds after which it succeeds, without waiting for the finger to lift.
  public var minimumDuration: Double
  /// How far the finger may stray before it fails, in points on the stage.
  public var maximumDistance: CGFloat

  /// Takes a time in seconds and a distance in points.
  public init(minimumDuration: Double = 0.5, maximumDistance: CGFloat = 10) {
    (self.minimumDuration, self.maximumDistance) = (minimumDuration, maximumDistance)
  }

  public var body: AnyGesture<Bool> {
    AnyGesture { step, memory in
      guard let finger = step.finger, finger.isDown else { return .failed }
      let start: (time: Double, location: CGPoint) = memory.recall((step.time, finger.location))
      if finger.location.distance(to: start.location) > maximumDistance { return .failed }
      // Never in the first step, so that it is seen to be pressed however short its time.
      if step.hasReached(start.time + max(1e-6, minimumDuration)) { return .ended(true) }
      step.take(.insists)
      return .possible(true)
    }
  }
}

/// A press that moves.
public struct DragGesture: Gesture {
  /// The state of a drag, in the gesture's coordinate space.
  public struct Value: Equatable, Sendable {
    /// When the finger last came down, moved or lifted, on the stage's clock.
    public var time: Date
    /// Where the finger is now.
    public var location: CGPoint
    /// Where the finger came down, not where the drag was recognised.
    public var startLocation: CGPoint
    /// In points a second, over the last twentieth of a second.
    public var velocity: CGSize

    /// Where the drag would come to rest if it were let go now: a quarter of a second further on.
    public var predictedEndLocation: CGPoint {
      CGPoint(x: location.x + velocity.width / 4, y: location.y + velocity.height / 4)
    }

    /// From `startLocation` to `location`.
    public var translation: CGSize { displacement(to: location) }
    /// From `startLocation` to `predictedEndLocation`.
    public var predictedEndTranslation: CGSize { displacement(to: predictedEndLocation) }

    private func displacement(to point: CGPoint) -> CGSize {
      CGSize(width: point.x - startLocation.x, height: point.y - startLocation.y)
    }
  }

  private struct Progress {
    let onStage: CGPoint
    let start: CGPoint
    var hasBegun: Bool = false
  }

  /// How far the finger must go before anything is reported, in points on the stage.
  public var minimumDistance: CGFloat
  /// The space in which places are reported.
  public var coordinateSpace: CoordinateSpace

  /// With a distance of 0, it begins as soon as the finger is down.
  public init(minimumDistance: CGFloat = 10, coordinateSpace: CoordinateSpace = .local) {
    (self.minimumDistance, self.coordinateSpace) = (minimumDistance, coordinateSpace)
  }

  public var body: AnyGesture<Value> {
    AnyGesture { step, memory in
      guard let finger = step.finger else { return .failed }
      var progress = memory.recall(
        Progress(onStage: finger.origin, start: step.element.convert(finger.origin, to: coordinateSpace)))
      guard progress.hasBegun || finger.location.distance(to: progress.onStage) >= minimumDistance - 1e-9 else {
        step.take(.waits)
        return finger.isDown ? .possible(nil) : .failed
      }
      progress.hasBegun = true
      memory.note = progress
      step.threshold = minimumDistance
      let value = step.dragValue(from: progress.start, in: coordinateSpace)
      return finger.isDown ? .active(value) : .ended(value)
    }
  }
}

extension GestureStep {
  package func dragValue(from start: CGPoint, in space: CoordinateSpace = .local) -> DragGesture.Value {
    let here = location(in: space)
    // A short way ahead, since perspective bends a long one.
    let lead = 1e-3
    let next = element.convert(
      CGPoint(
        x: contact.location.x + contact.velocity.width * lead, y: contact.location.y + contact.velocity.height * lead),
      to: space)
    return DragGesture.Value(
      time: element.graph.clock.startDate.addingTimeInterval(contact.time), location: here, startLocation: start,
      velocity: CGSize(width: (next.x - here.x) / lead, height: (next.y - here.y) / lead))
  }
}
