import Foundation

/// How fingers, wheels and keys move a scroll view.
extension ScrollElement: GestureElement {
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

  var gesture: AnyGesture<Void>? {
    guard !options.isDisabled else { return nil }
    return AnyGesture(evaluate: recognize).onChanged(follow).onEnded(letGo)
      .onFinish { [self] in
        if phase == .tracking || phase == .interacting { letGo(Pan(start: .zero)) }
      }
      .map { _ in }
  }

  private func recognize(_ step: GestureStep, _ memory: GestureMemory) -> GesturePhase<Pan> {
    guard let finger = step.finger else { return .failed }
    var pan: Pan = memory.recall(Pan(start: step.location()))
    let drag: DragGesture.Value = step.dragValue(from: pan.start)
    let main: Axis = abs(drag.translation.width) > abs(drag.translation.height) ? .horizontal : .vertical
    guard pan.reach != nil || (finger.hasSlipped && axes.contains(main)) else {
      if !finger.hasSlipped { step.take(.waits) }
      return finger.isDown ? .possible(pan) : .failed
    }
    // The content starts from where it is, and has caught up with the finger after three times the slop.
    let reach: CGFloat = max(pan.reach ?? 0, finger.location.distance(to: finger.origin))
    let share: CGFloat = Double(1.5 - 1.5 * Contact.slop / reach).clampedToUnit
    pan.reach = reach
    pan.pull = CGSize(width: -share * drag.translation.width, height: -share * drag.translation.height)
    pan.velocity = CGSize(width: -drag.velocity.width, height: -drag.velocity.height)
    memory.note = pan
    return finger.isDown ? .active(pan) : .ended(pan)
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
      let rest: CGFloat? = restingPlace(
        along: axis, from: track.offset - pan.pull[axis],
        toward: track.offset + pan.velocity[axis] * ScrollTrack.coastingTime)
      track.release(velocity: pan.velocity[axis], toward: rest, time: graph.time)
    }
  }

  /// - Parameter scrollViews: Innermost first. The first that can still move that way does.
  static func turnWheel(by amount: CGSize, over scrollViews: [ScrollElement]) {
    let enabled: [ScrollElement] = scrollViews.filter { !$0.options.isDisabled }
    // Most wheels turn only one way.
    let isSideways: Bool = amount.width == 0 && !enabled.contains { $0.axes.contains(.vertical) }
    let amount: CGSize = isSideways ? CGSize(width: amount.height, height: 0) : amount
    for axis in Axis.allCases where amount[axis] != 0 {
      enabled.first { $0[axis].clamped($0[axis].offset + amount[axis]) != $0[axis].offset }?.jump(
        by: amount[axis], along: axis)
    }
  }

  func turnPage(backward: Bool) {
    guard let axis = axes.last, !options.isDisabled else { return }
    isPositionedByUser = true
    change(along: [axis]) { track, _ in
      let target: CGFloat = track.clamped(track.destination + (backward ? -0.9 : 0.9) * track.viewport)
      let rest: CGFloat? = restingPlace(along: axis, from: track.destination, toward: target)
      track.release(velocity: 0, toward: rest ?? target, time: graph.time)
    }
  }

  private func jump(by distance: CGFloat, along axis: Axis) {
    isPositionedByUser = true
    change(along: [axis]) { track, _ in
      track.move(to: track.state(at: graph.time).offset + distance, transaction: Transaction(), time: graph.time)
    }
    wheelRest?.cancel()
    guard options.behavior != nil else { return }
    wheelRest = graph.clock.schedule(at: graph.time + Self.wheelPause) { [weak self] in
      guard let self, let rest = nextRestingPlace(along: axis, forward: distance > 0) else { return }
      change(along: [axis]) { track, _ in track.release(velocity: 0, toward: rest, time: graph.time) }
    }
  }
}
