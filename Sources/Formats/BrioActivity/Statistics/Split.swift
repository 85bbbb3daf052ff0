import Foundation

/// One kilometre or mile of a workout, or what is left at its end.
public struct Split: Hashable, Sendable {
  /// In metres.
  public let distance: Double
  /// Counted as the workout's is.
  public let movingTime: TimeInterval

  /// In metres a second. Nil if no time passed.
  public var speed: Double? { movingTime > 0 ? distance / movingTime : nil }
}

extension Workout {
  private static let mostSplits: Double = 100_000
  /// A shorter remainder, in metres, has no meaningful pace and joins the split before it.
  private static let shortestSplit: Double = 10

  /// Each kilometre or mile in turn. Empty unless the samples have times and account for the distance.
  public func splits(in units: UnitSystem) -> [Split] {
    let length = units.longUnit.metres
    guard let end = segments.last?.last, let total = end.distance,
      let totalTime = end.movingTime, total / length <= Self.mostSplits
    else { return [] }
    var splits: [Split] = []
    var before: (distance: Double, time: Double) = (0, 0)
    var (mark, lastTime): (Double, Double) = (length, 0)
    for point in segments.joined() {
      guard let distance = point.distance, let time = point.movingTime else { continue }
      while mark <= min(distance, total - Self.shortestSplit) {
        let crossing =
          before.time + (time - before.time) * (mark - before.distance) / (distance - before.distance)
        splits.append(Split(distance: length, movingTime: crossing - lastTime))
        (mark, lastTime) = (mark + length, crossing)
      }
      before = (distance, time)
    }
    return splits + [Split(distance: total - (mark - length), movingTime: totalTime - lastTime)]
  }
}
