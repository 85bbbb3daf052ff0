// Declarations that hide the system's, so that time, tasks and randomness in a scene follow its stage.
//
// A module hides what it re-exports only from files that do not import that themselves, whereas a module's own
// declarations hide everything. So `brio` and the BrioStandIns plugin also compile this file into the scene's module.
// Each signature must match the one that it hides. The comments say what happens on a stage; outside any, time and
// randomness are the system's.

// swift-format-ignore-file: AmbiguousTrailingClosureOverload

import BrioClock
import Foundation

// MARK: Time

/// A timer on the stage's clock, in place of Foundation's.
public typealias Timer = StageTimer

extension Date {
  /// The stage's start date, plus the time that has passed on it.
  public init() { self = StageTime.date }
  /// So many seconds after the stage's present date.
  public init(timeIntervalSinceNow: TimeInterval) { self = StageTime.date.addingTimeInterval(timeIntervalSinceNow) }
  /// The stage's start date, plus the time that has passed on it.
  public static var now: Date { StageTime.date }
  /// The stage's present date, in seconds since the start of 2001.
  public static var timeIntervalSinceReferenceDate: TimeInterval { StageTime.date.timeIntervalSinceReferenceDate }
  /// The static property hides this one too.
  public var timeIntervalSinceReferenceDate: TimeInterval { timeIntervalSince(Date(timeIntervalSinceReferenceDate: 0)) }
  /// The seconds from the stage's present date, which are negative for a date that has passed.
  public var timeIntervalSinceNow: TimeInterval { timeIntervalSince(StageTime.date) }
}

extension ProcessInfo {
  /// The seconds since the stage started.
  public var systemUptime: TimeInterval { StageTime.uptime }
}

extension ContinuousClock {
  /// An instant that moves on only as the stage's time does.
  public static var now: Instant { StageTime.continuousInstant }
  /// An instant that moves on only as the stage's time does.
  public var now: Instant { StageTime.continuousInstant }

  /// Suspends the task for a length of the stage's time. It throws if the task is cancelled.
  public func sleep(for duration: Swift.Duration, tolerance: Swift.Duration? = nil) async throws {
    try await StageTasks.sleep(for: duration, tolerance: tolerance, clock: self)
  }

  /// Suspends the task until the stage reaches an instant. It throws if the task is cancelled.
  public func sleep(until deadline: Instant, tolerance: Swift.Duration? = nil) async throws {
    try await StageTasks.sleep(until: deadline, tolerance: tolerance, clock: self)
  }
}

extension SuspendingClock {
  /// An instant that moves on only as the stage's time does.
  public static var now: Instant { StageTime.suspendingInstant }
  /// An instant that moves on only as the stage's time does.
  public var now: Instant { StageTime.suspendingInstant }

  /// Suspends the task for a length of the stage's time. It throws if the task is cancelled.
  public func sleep(for duration: Swift.Duration, tolerance: Swift.Duration? = nil) async throws {
    try await StageTasks.sleep(for: duration, tolerance: tolerance, clock: self)
  }

  /// Suspends the task until the stage reaches an instant. It throws if the task is cancelled.
  public func sleep(until deadline: Instant, tolerance: Swift.Duration? = nil) async throws {
    try await StageTasks.sleep(until: deadline, tolerance: tolerance, clock: self)
  }
}

extension ContinuousClock.Instant {
  /// An instant that moves on only as the stage's time does.
  public static var now: ContinuousClock.Instant { StageTime.continuousInstant }
}

extension SuspendingClock.Instant {
  /// An instant that moves on only as the stage's time does.
  public static var now: SuspendingClock.Instant { StageTime.suspendingInstant }
}

// MARK: Dispatch

extension DispatchTime {
  /// The stage's time, from which to count the deadline of `asyncAfter`.
  public static func now() -> DispatchTime { StageTime.dispatchTime }
}

extension DispatchQueue {
  /// Runs work on the main queue at this instant of the stage, after what is already due.
  @preconcurrency
  public func async(
    group: DispatchGroup? = nil, qos: DispatchQoS = .unspecified, flags: DispatchWorkItemFlags = [],
    execute work: @escaping @Sendable @convention(block) () -> Void
  ) {
    StageDispatch.submit(to: self, group: group, DispatchWorkItem(qos: qos, flags: flags, block: work))
  }

  /// Runs an item on the main queue at this instant of the stage, unless it is cancelled first.
  public func async(execute workItem: DispatchWorkItem) { StageDispatch.submit(to: self, workItem) }

  /// Runs work on the main queue when the stage reaches a deadline.
  @preconcurrency
  public func asyncAfter(
    deadline: DispatchTime, qos: DispatchQoS = .unspecified, flags: DispatchWorkItemFlags = [],
    execute work: @escaping @Sendable @convention(block) () -> Void
  ) {
    StageDispatch.submit(to: self, deadline: deadline, DispatchWorkItem(qos: qos, flags: flags, block: work))
  }

  /// Runs an item on the main queue when the stage reaches a deadline, unless it is cancelled first.
  public func asyncAfter(deadline: DispatchTime, execute: DispatchWorkItem) {
    StageDispatch.submit(to: self, deadline: deadline, execute)
  }

  /// On a stage, runs the block in place, since every queue there is the main one.
  public func sync(execute block: () -> Void) { StageDispatch.perform(on: self, block) }
  /// On a stage, runs the work in place and returns its result.
  public func sync<T>(execute work: () throws -> T) rethrows -> T { try StageDispatch.perform(on: self, work) }
}

extension DispatchGroup {
  /// Runs work once the group is empty, which a stage checks every millisecond of its time.
  public func notify(
    qos: DispatchQoS = .unspecified, flags: DispatchWorkItemFlags = [], queue: DispatchQueue,
    execute work: @escaping @convention(block) () -> Void
  ) {
    StageDispatch.notify(self, on: queue, DispatchWorkItem(qos: qos, flags: flags, block: work))
  }
}

// MARK: Tasks

extension _Concurrency.Task where Failure == Never {
  /// Starts a task that the stage's time waits for, and that is cancelled when the rendering ends.
  @discardableResult
  public init(
    name: String? = nil, priority: _Concurrency.TaskPriority? = nil,
    @_inheritActorContext @_implicitSelfCapture operation: sending @escaping @isolated(any) () async -> Success
  ) {
    self = StageTasks.start(name: name, priority: priority, operation: operation)
  }

  /// Starts a task off the caller's actor. On a stage it still follows the clock, and inherits task-local values.
  @discardableResult
  public static func detached(
    name: String? = nil, priority: _Concurrency.TaskPriority? = nil,
    operation: sending @escaping @isolated(any) () async -> Success
  ) -> _Concurrency.Task<Success, Never> {
    StageTasks.start(name: name, priority: priority, isDetached: true, operation: operation)
  }
}

extension _Concurrency.Task where Failure == any Swift.Error {
  /// Starts a task that can fail, that the stage's time waits for, and that is cancelled when the rendering ends.
  @discardableResult
  public init(
    name: String? = nil, priority: _Concurrency.TaskPriority? = nil,
    @_inheritActorContext @_implicitSelfCapture operation: sending @escaping @isolated(any) () async throws -> Success
  ) {
    self = StageTasks.startThrowing(name: name, priority: priority, operation: operation)
  }

  /// Starts a task that can fail, off the caller's actor. On a stage it still follows the clock.
  @discardableResult
  public static func detached(
    name: String? = nil, priority: _Concurrency.TaskPriority? = nil,
    operation: sending @escaping @isolated(any) () async throws -> Success
  ) -> _Concurrency.Task<Success, any Swift.Error> {
    StageTasks.startThrowing(name: name, priority: priority, isDetached: true, operation: operation)
  }
}

extension _Concurrency.Task where Success == Never, Failure == Never {
  /// Lets the stage's other work, and its views, catch up.
  public static func yield() async { await StageTasks.yield() }
  /// Suspends the task for so many nanoseconds of the stage's time, or until it is cancelled.
  public static func sleep(_ duration: UInt64) async { try? await sleep(nanoseconds: duration) }

  /// Suspends the task for so many nanoseconds of the stage's time. It throws if the task is cancelled.
  public static func sleep(nanoseconds duration: UInt64) async throws {
    try await StageTasks.sleep(for: .nanoseconds(duration), clock: .continuous)
  }

  /// Suspends the task for a length of the stage's time. A clock of your own keeps its own time.
  public static func sleep<C: _Concurrency.Clock>(
    for duration: C.Instant.Duration, tolerance: C.Instant.Duration? = nil, clock: C = .continuous
  ) async throws {
    try await StageTasks.sleep(for: duration, tolerance: tolerance, clock: clock)
  }

  /// Suspends the task until the stage reaches an instant. A clock of your own keeps its own time.
  public static func sleep<C: _Concurrency.Clock>(
    until deadline: C.Instant, tolerance: C.Instant.Duration? = nil, clock: C = .continuous
  ) async throws {
    try await StageTasks.sleep(until: deadline, tolerance: tolerance, clock: clock)
  }
}

// MARK: Randomness

/// Draws from the stage's seed, in place of the system's entropy.
public typealias SystemRandomNumberGenerator = StageRandomGenerator

extension FixedWidthInteger {
  /// A number below the upper bound, drawn from the stage's seed.
  public static func random(in range: Swift.Range<Self>) -> Self {
    StageRandomGenerator.lend { random(in: range, using: &$0) }
  }

  /// A number up to and including the upper bound, drawn from the stage's seed.
  public static func random(in range: ClosedRange<Self>) -> Self {
    StageRandomGenerator.lend { random(in: range, using: &$0) }
  }
}

extension BinaryFloatingPoint where RawSignificand: FixedWidthInteger {
  /// A number below the upper bound, drawn from the stage's seed.
  public static func random(in range: Swift.Range<Self>) -> Self {
    StageRandomGenerator.lend { random(in: range, using: &$0) }
  }

  /// A number up to and including the upper bound, drawn from the stage's seed.
  public static func random(in range: ClosedRange<Self>) -> Self {
    StageRandomGenerator.lend { random(in: range, using: &$0) }
  }
}

extension Bool {
  /// True or false with equal chance, drawn from the stage's seed.
  public static func random() -> Bool { StageRandomGenerator.lend { random(using: &$0) } }
}

extension Swift.Collection {
  /// An element drawn from the stage's seed, or nil if there is none.
  public func randomElement() -> Element? { StageRandomGenerator.lend { randomElement(using: &$0) } }
}

extension Swift.Sequence {
  /// The elements in an order drawn from the stage's seed.
  public func shuffled() -> [Element] { StageRandomGenerator.lend { shuffled(using: &$0) } }
}

extension MutableCollection where Self: RandomAccessCollection {
  /// Puts the elements in an order drawn from the stage's seed.
  public mutating func shuffle() { StageRandomGenerator.lend { shuffle(using: &$0) } }
}

extension UUID {
  /// A version 4 identifier drawn from the stage's seed, and so the same in each run.
  public init() { self = StageRandomGenerator().uuid() }
}

/// 32 bits drawn from the stage's seed.
public func arc4random() -> UInt32 { .random(in: .min ... .max) }
// swift-format-ignore: AlwaysUseLowerCamelCase
/// A number below the bound, drawn from the stage's seed. A bound of 0 gives 0.
public func arc4random_uniform(_ upperBound: UInt32) -> UInt32 { .random(in: 0..<Swift.max(upperBound, 1)) }
/// A number from 0 to below 1. Each stage has its own sequence, which starts from its seed.
public func drand48() -> Double { StageRandomGenerator().nextCongruential() }
/// Restarts the stage's sequence of `drand48`.
public func srand48(_ seed: Int) { StageRandomGenerator().seedCongruential(seed) }

extension StageRandomGenerator {
  fileprivate static func lend<Value>(to body: (inout StageRandomGenerator) -> Value) -> Value {
    var generator = StageRandomGenerator()
    return body(&generator)
  }
}
