@_spi(Engine) import BrioViewCore
import Foundation

/// Which gestures take part when one is added.
public struct GestureMask: OptionSet, Sendable {
  public let rawValue: UInt32
  public init(rawValue: UInt32) { self.rawValue = rawValue }

  /// Turns off both the added gesture and those inside the view.
  public static let none: GestureMask = []
  /// The one that is added.
  public static let gesture: GestureMask = .init(rawValue: 1)
  /// Those inside the view.
  public static let subviews: GestureMask = .init(rawValue: 2)
  /// Both the added gesture and those inside the view.
  public static let all: GestureMask = [.gesture, .subviews]
}

extension View {
  /// Adds a gesture that comes after those inside the view.
  public func gesture(_ gesture: (some Gesture)?, including mask: GestureMask = .all) -> some View {
    recognizing(gesture, .normal, mask)
  }

  /// Adds a gesture that runs along with all others.
  public func simultaneousGesture(_ gesture: (some Gesture)?, including mask: GestureMask = .all) -> some View {
    recognizing(gesture, .simultaneous, mask)
  }

  /// Adds a gesture that comes before those inside the view.
  public func highPriorityGesture(_ gesture: (some Gesture)?, including mask: GestureMask = .all) -> some View {
    recognizing(gesture, .high, mask)
  }

  /// Adds a gesture that comes after those inside the view.
  public func gesture(_ gesture: some Gesture, isEnabled: Bool) -> some View {
    recognizing(gesture, .normal, isEnabled ? .all : .subviews)
  }

  /// Runs an action on a tap, or on several in quick succession.
  public func onTapGesture(count: Int = 1, perform action: @escaping () -> Void) -> some View {
    gesture(TapGesture(count: count).onEnded(action))
  }

  /// Runs an action with the place of a tap.
  @_disfavoredOverload
  public func onTapGesture(
    count: Int = 1, coordinateSpace: CoordinateSpace = .local, perform action: @escaping (CGPoint) -> Void
  ) -> some View {
    gesture(SpatialTapGesture(count: count, coordinateSpace: coordinateSpace).onEnded { action($0.location) })
  }

  /// Runs an action once a press has been held in place.
  public func onLongPressGesture(
    minimumDuration: Double = 0.5, maximumDistance: CGFloat = 10, perform action: @escaping () -> Void,
    onPressingChanged: ((Bool) -> Void)? = nil
  ) -> some View {
    let press = LongPressGesture(minimumDuration: minimumDuration, maximumDistance: maximumDistance)
    // With no duration, it is the usual way to follow a finger, and so goes on until that lifts.
    let pressing: AnyGesture<Void> =
      minimumDuration > 0
      ? press.map { _ in }
      : press.onEnded { _ in action() }.sequenced(before: DragGesture(minimumDistance: .infinity)).map { _ in }
    return gesture(
      pressing.onChanged { onPressingChanged?(true) }.onFinish { onPressingChanged?(false) }.onEnded {
        if minimumDuration > 0 { action() }
      })
  }

  /// Runs an action once a press has been held in place.
  @_disfavoredOverload
  public func onLongPressGesture(
    minimumDuration: Double = 0.5, maximumDistance: CGFloat = 10, pressing: ((Bool) -> Void)?,
    perform action: @escaping () -> Void
  ) -> some View {
    onLongPressGesture(
      minimumDuration: minimumDuration, maximumDistance: maximumDistance, perform: action, onPressingChanged: pressing)
  }

  private func recognizing(_ gesture: (some Gesture)?, _ priority: GesturePriority, _ mask: GestureMask)
    -> some View
  {
    wrapped(in: GestureModifierElement.self, .init(gesture: gesture?.map { _ in }, priority: priority, mask: mask))
  }
}

/// An element that has a gesture to enter for the touches that land in it.
@MainActor
package protocol GestureElement: Element {
  /// Nil while it is disabled.
  var gesture: AnyGesture<Void>? { get }
  var priority: GesturePriority { get }
  var mask: GestureMask { get }
}

/// How a gesture stands to those inside its view.
package enum GesturePriority {
  case normal, high, simultaneous, scrolling
}

private final class GestureModifierElement: WrapperElement, ConfigurableElement, GestureElement {
  struct Settings {
    let gesture: AnyGesture<Void>?
    let priority: GesturePriority
    let mask: GestureMask
  }

  private var enabledGesture: AnyGesture<Void>?
  private(set) var priority: GesturePriority = .normal
  private(set) var mask: GestureMask = .all

  func configure(_ settings: Settings, in environment: EnvironmentValues) {
    (priority, mask) = (settings.priority, settings.mask)
    enabledGesture = environment.isEnabled && mask.contains(.gesture) ? settings.gesture : nil
    if gesture == nil { graph.input.arena.withdraw(self) }
  }

  var gesture: AnyGesture<Void>? { isPresent ? enabledGesture : nil }

  override func presenceDidChange() {
    if !isPresent { graph.input.arena.withdraw(self) }
  }

  override func unmount() {
    super.unmount()
    enabledGesture = nil
  }
}
