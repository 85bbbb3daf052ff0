import BrioClock
@_spi(Engine) import BrioViewCore
import Foundation

/// A method to call. Linux has no Objective-C runtime, so `brio` turns each `#selector` into one of these, which has
/// the method itself.
public struct Selector: Hashable, @unchecked Sendable, CustomStringConvertible {
  public let description: String
  private var call: ((_ target: Any?, _ sender: Any) -> Void?)?

  /// A name alone, which cannot be called.
  public init(_ name: String) { description = name }

  public init(_ name: String, _ method: @escaping () -> Void) {
    (description, call) = (name, { _, _ in method() })
  }

  public init<Sender>(_ name: String, _ method: @escaping (Sender) -> Void) {
    (description, call) = (name, { _, sender in (sender as? Sender).map(method) })
  }

  public init<Target>(_ name: String, _ method: @escaping (Target) -> () -> Void) {
    (description, call) = (name, { target, _ in (target as? Target).map { method($0)() } })
  }

  public init<Target, Sender>(_ name: String, _ method: @escaping (Target) -> (Sender) -> Void) {
    (description, call) = (
      name, { target, sender in (target as? Target).flatMap { (sender as? Sender).map(method($0)) } }
    )
  }

  /// A method of any other form, which cannot be called.
  @_disfavoredOverload
  public init(_ name: String, _ method: Any) { description = name }

  @MainActor
  func send(to target: Any?, from sender: Any) {
    if call?(target, sender) == nil {
      CurrentStage.warn("The action \(description) is not sent: Linux has no Objective-C runtime.")
    }
  }

  public static func == (a: Selector, b: Selector) -> Bool { a.description == b.description }
  public func hash(into hasher: inout Hasher) { hasher.combine(description) }
}

/// Methods to call on objects that are not kept alive for it.
@MainActor
struct TargetActions {
  private struct Entry {
    weak var target: AnyObject?
    let action: Selector
  }

  private var entries: [Entry] = []

  mutating func add(_ target: Any?, _ action: Selector?) {
    if let action { entries.append(Entry(target: target.map { $0 as AnyObject }, action: action)) }
  }

  func send(from sender: Any) {
    for entry in entries where entry.target != nil { entry.action.send(to: entry.target, from: sender) }
  }
}

extension StageTimer {
  /// A timer that has been started, and that calls a method.
  @MainActor @preconcurrency @discardableResult
  public static func scheduledTimer(
    timeInterval: TimeInterval, target: Any, selector: Selector, userInfo: Any?, repeats: Bool
  ) -> StageTimer {
    scheduledTimer(withTimeInterval: timeInterval, repeats: repeats) { selector.send(to: target, from: $0) }
  }
}

extension NotificationCenter {
  /// Calls a method for each such notification, for as long as the observer lives.
  @MainActor @preconcurrency
  public func addObserver(_ observer: Any, selector: Selector, name: Notification.Name?, object: Any?) {
    var calls = TargetActions()
    calls.add(observer, selector)
    _ = addObserver(forName: name, object: object, queue: nil) { [calls] notification in
      nonisolated(unsafe) let notification = notification
      onMainActor { calls.send(from: notification) }
    }
  }
}
