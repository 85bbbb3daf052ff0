@_spi(Engine) import BrioViewCore
@_spi(Engine) import BrioViewInput
import Foundation

/// A button's gesture. It reports whether the button shows as pressed, and succeeds if the finger lifts near it.
package struct PressGesture: Gesture {
  /// How far outside the button a finger may be.
  private static let reach: CGFloat = 40
  /// Keeps a button from flashing at the start of each scroll.
  private static let delayInScrollView: Double = 0.1

  package init() {}

  package var body: AnyGesture<Bool> {
    AnyGesture { step, memory in
      guard let finger = step.finger else { return .failed }
      let area = CGRect(size: step.element.frame.size).insetBy(dx: -Self.reach, dy: -Self.reach)
      let isNear = !finger.hasSlipped || area.contains(step.location())
      guard finger.isDown else { return isNear ? .ended(true) : .failed }
      if !finger.hasSlipped { step.take(.insists) }
      let showsAt = memory.recall(step.time + (step.isInScrollView ? Self.delayInScrollView : 0))
      return .possible(step.hasReached(showsAt) && !step.isOutranked ? isNear : nil)
    }
  }
}

/// A tap, or a drag that starts sideways, which leaves a finger that moves up or down to a scroll view.
package struct SlideGesture: Gesture {
  private static let threshold: CGFloat = 3

  package init() {}

  package var body: AnyGesture<DragGesture.Value> {
    AnyGesture { step, memory in
      guard let finger = step.finger else { return .failed }
      var progress: (start: CGPoint, hasBegun: Bool) = memory.recall((step.location(), false))
      let value = step.dragValue(from: progress.start)
      let sideways = abs(value.translation.width)
      if sideways >= max(Self.threshold, min(abs(value.translation.height), Contact.slop)) { progress.hasBegun = true }
      memory.note = progress
      guard finger.isDown else { return progress.hasBegun || !finger.hasSlipped ? .ended(value) : .failed }
      if !finger.hasSlipped { step.take(.insists) }
      return progress.hasBegun ? .active(value) : .possible(nil)
    }
  }
}
