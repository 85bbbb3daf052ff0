import Brio

/// Where a gesture happens: a view's name as a `String`, a `FoundView`, or a `CGPoint` on the stage.
public protocol StageTarget {
  /// The place on the stage.
  @MainActor func point(on stage: TestStage) throws -> CGPoint
}

extension CGPoint: StageTarget {
  /// The point itself. Throws if a coordinate is not within ±1,000,000.
  public func point(on stage: TestStage) throws -> CGPoint {
    for number in [x, y] { try TestStage.check("A place on the stage", number, in: -1e6...1e6) }
    return self
  }
}

extension FoundView: StageTarget {
  /// The middle of what is visible of it. A view that is clear can be aimed at, but not one that is out of sight.
  public func point(on stage: TestStage) throws -> CGPoint {
    if let visibleFrame { return CGPoint(x: visibleFrame.midX, y: visibleFrame.midY) }
    guard CGRect(origin: .zero, size: stage.size).contains(point(.center)), opacity == 0 else {
      throw TestStage.Failure("The view \(self) is out of sight; scroll to it first.")
    }
    return point(.center)
  }
}

extension String: StageTarget {
  /// The place of the view that `TestStage.view(_:)` finds by this name.
  public func point(on stage: TestStage) throws -> CGPoint { try stage.view(self).point(on: stage) }
}
