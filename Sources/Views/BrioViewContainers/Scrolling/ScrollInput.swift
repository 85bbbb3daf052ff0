@_spi(Engine) import BrioViewCore
@_spi(Engine) import BrioViewInput
import Foundation

/// How fingers, wheels and keys move a scroll view.
extension ScrollElement: GestureElement, ScrollingElement {
  private struct Pan {
    let start: CGPoint
    /// The offset that the finger asks for, from where it came down.
    var pull: CGSize = .zero
    var velocity: CGSize = .zero
    /// How far the finger has been from where it came down. Nil until the content follows it.
    var reach: CGFloat?
  }

  /// Seconds with no turn of the wheel, after which the content goes to a page or a view.
  private static let wheelPause: Double = 0.15

  var priority: GesturePriority { .scrolling }
  var mask: GestureMask { .all }
  var takesScrolling: Bool { !options.isDisabled }

  var gesture: AnyGesture<Void>? {
    guard isPresent, !options.isDisabled else { return nil }
    return AnyGesture(evaluate: recognize).onChanged(follow).onEnded(letGo)
      .onFinish { [self] in
        if phase == .tracking || phase == .interacting { letGo(Pan(start: .zero)) }
      }
      .map { _ in }
  }

  private func recognize(_ step: GestureStep, _ memory: GestureMemory) -> GesturePhase<Pan> {
    guard let finger = step.finger else { return .failed }
    var pan = memory.recall(Pan(start: step.location()))
    let drag = step.dragValue(from: pan.start)
    let main: Axis = abs(drag.translation.width) > abs(drag.translation.height) ? .horizontal : .vertical
    guard pan.reach != nil || (finger.hasSlipped && takes(drag.translation, along: main)) else {
      if !finger.hasSlipped { step.take(.waits) }
      return finger.isDown ? .possible(pan) : .failed
    }
    // The content starts from where it is, and has caught up with the finger after three times the slop.
    let reach = max(pan.reach ?? 0, finger.location.distance(to: finger.origin))
    let share: CGFloat = Double(1.5 - 1.5 * Contact.slop / reach).clampedToUnit
    pan.reach = reach
    pan.pull = CGSize(width: -forward * share * drag.translation.width, height: -share * drag.translation.height)
    pan.velocity = CGSize(width: -forward * drag.velocity.width, height: -drag.velocity.height)
    memory.note = pan
    return finger.isDown ? .active(pan) : .ended(pan)
  }

  private func takes(_ drag: CGSize, along axis: Axis) -> Bool {
    if options.yieldsAtTop, axis == .vertical, drag.height > 0, offset.y <= 0 { return false }
    return axes.contains(axis) && (self[axis].limit > 0 || !options.rigidAxes.includes(axis))
  }

  private func follow(_ pan: Pan) {
    wheelRest?.cancel()
    if pan.reach != nil, !isDragging {
      (isDragging, isPositionedByUser) = (true, true)
      didChange()
    }
    change { track, axis in
      // A tap does not stop a scroll that code has asked for.
      if track.phase == .animating, pan.reach == nil { return }
      if track.phase != .tracking { track.hold(time: graph.time) }
      track.pull(by: pan.pull[axis])
    }
  }

  private func letGo(_ pan: Pan) {
    isDragging = false
    didChange()
    change { track, axis in
      guard track.phase == .tracking else { return }
      let rest = restingPlace(
        along: axis, from: track.offset - pan.pull[axis],
        toward: track.offset + pan.velocity[axis] * ScrollTrack.coastingTime)
      track.release(velocity: pan.velocity[axis], toward: rest, time: graph.time)
    }
  }

  func turnPage(backward: Bool) {
    guard let axis = axes.last, !options.isDisabled else { return }
    isPositionedByUser = true
    change(along: [axis]) { track, _ in
      let target = track.clamped(track.destination + (backward ? -0.9 : 0.9) * track.viewport)
      let rest = restingPlace(along: axis, from: track.destination, toward: target)
      track.release(velocity: 0, toward: rest ?? target, time: graph.time)
    }
  }

  func jump(by distance: CGFloat, along axis: Axis) -> Bool {
    guard self[axis].clamped(self[axis].offset + distance) != self[axis].offset else { return false }
    isPositionedByUser = true
    change(along: [axis]) { track, _ in
      track.move(to: track.state(at: graph.time).offset + distance, transaction: Transaction(), time: graph.time)
    }
    wheelRest?.cancel()
    guard options.behavior != nil else { return true }
    wheelRest = graph.clock.schedule(at: graph.time + Self.wheelPause) { [weak self] in
      guard let self, let rest = nextRestingPlace(along: axis, forward: distance > 0) else { return }
      change(along: [axis]) { track, _ in track.release(velocity: 0, toward: rest, time: graph.time) }
    }
    return true
  }
}
