import Foundation

/// One or more taps.
public struct TapGesture: Gesture {
  public var count: Int

  public init(count: Int = 1) { self.count = count }
  public var body: AnyGesture<Void> { SpatialTapGesture(count: count).map { _ in } }
}

/// One or more taps, reported with their place.
public struct SpatialTapGesture: Gesture {
  public struct Value: Equatable, Sendable {
    public var location: CGPoint
  }

  /// The longest pause between two taps, in seconds.
  static let longestPause: Double = 0.3

  public var count: Int
  public var coordinateSpace: CoordinateSpace

  public init(count: Int = 1, coordinateSpace: CoordinateSpace = .local) {
    (self.count, self.coordinateSpace) = (count, coordinateSpace)
  }

  public var body: AnyGesture<Value> {
    AnyGesture { step, memory in
      guard let finger = step.finger, !finger.hasSlipped else { return .failed }
      let first: Int = memory.recall(finger.number)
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
  public var minimumDuration: Double
  public var maximumDistance: CGFloat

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
  public struct Value: Equatable, Sendable {
    public var time: Date
    public var location: CGPoint
    public var startLocation: CGPoint
    /// In points a second, over the last twentieth of a second.
    public var velocity: CGSize

    /// Where the drag would come to rest if it were let go now: a quarter of a second further on.
    public var predictedEndLocation: CGPoint {
      CGPoint(x: location.x + velocity.width / 4, y: location.y + velocity.height / 4)
    }

    public var translation: CGSize { displacement(to: location) }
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

  public var minimumDistance: CGFloat
  public var coordinateSpace: CoordinateSpace

  public init(minimumDistance: CGFloat = 10, coordinateSpace: CoordinateSpace = .local) {
    (self.minimumDistance, self.coordinateSpace) = (minimumDistance, coordinateSpace)
  }

  public var body: AnyGesture<Value> {
    AnyGesture { step, memory in
      guard let finger = step.finger else { return .failed }
      var progress: Progress = memory.recall(
        Progress(onStage: finger.origin, start: step.element.convert(finger.origin, to: coordinateSpace)))
      guard progress.hasBegun || finger.location.distance(to: progress.onStage) >= minimumDistance - 1e-9 else {
        step.take(.waits)
        return finger.isDown ? .possible(nil) : .failed
      }
      progress.hasBegun = true
      memory.note = progress
      step.threshold = minimumDistance
      let value: Value = step.dragValue(from: progress.start, in: coordinateSpace)
      return finger.isDown ? .active(value) : .ended(value)
    }
  }
}

extension GestureStep {
  func dragValue(from start: CGPoint, in space: CoordinateSpace = .local) -> DragGesture.Value {
    let here: CGPoint = location(in: space)
    // A short way ahead, since perspective bends a long one.
    let lead: Double = 1e-3
    let next: CGPoint = element.convert(
      CGPoint(
        x: contact.location.x + contact.velocity.width * lead, y: contact.location.y + contact.velocity.height * lead),
      to: space)
    return DragGesture.Value(
      time: element.graph.clock.startDate.addingTimeInterval(contact.time), location: here, startLocation: start,
      velocity: CGSize(width: (next.x - here.x) / lead, height: (next.y - here.y) / lead))
  }
}
