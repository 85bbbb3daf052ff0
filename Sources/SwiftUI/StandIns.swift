// Declarations that hide the system's, so that time, tasks and randomness in a scene follow its stage.
//
// A module hides what it re-exports only from files that do not import that themselves, whereas a module's own
// declarations hide everything. So `brio` and the BrioStandIns plugin also compile this file into the scene's module.
// Each signature must match the one that it hides.

// swift-format-ignore-file: AmbiguousTrailingClosureOverload

import BrioClock
import Foundation

// MARK: Time

public typealias Timer = StageTimer

extension Date {
  public init() { self = StageTime.date }
  public init(timeIntervalSinceNow: TimeInterval) { self = StageTime.date.addingTimeInterval(timeIntervalSinceNow) }
  public static var now: Date { StageTime.date }
  public static var timeIntervalSinceReferenceDate: TimeInterval { StageTime.date.timeIntervalSinceReferenceDate }
  /// The static property hides this one too.
  public var timeIntervalSinceReferenceDate: TimeInterval { timeIntervalSince(Date(timeIntervalSinceReferenceDate: 0)) }
  public var timeIntervalSinceNow: TimeInterval { timeIntervalSince(StageTime.date) }
}

extension ProcessInfo {
  public var systemUptime: TimeInterval { StageTime.uptime }
}

extension ContinuousClock {
  public static var now: Instant { StageTime.continuousInstant }
  public var now: Instant { StageTime.continuousInstant }

  public func sleep(for duration: Swift.Duration, tolerance: Swift.Duration? = nil) async throws {
    try await StageTasks.sleep(for: duration, tolerance: tolerance, clock: self)
  }

  public func sleep(until deadline: Instant, tolerance: Swift.Duration? = nil) async throws {
    try await StageTasks.sleep(until: deadline, tolerance: tolerance, clock: self)
  }
}

extension SuspendingClock {
  public static var now: Instant { StageTime.suspendingInstant }
  public var now: Instant { StageTime.suspendingInstant }

  public func sleep(for duration: Swift.Duration, tolerance: Swift.Duration? = nil) async throws {
    try await StageTasks.sleep(for: duration, tolerance: tolerance, clock: self)
  }

  public func sleep(until deadline: Instant, tolerance: Swift.Duration? = nil) async throws {
    try await StageTasks.sleep(until: deadline, tolerance: tolerance, clock: self)
  }
}

extension ContinuousClock.Instant {
  public static var now: ContinuousClock.Instant { StageTime.continuousInstant }
}

extension SuspendingClock.Instant {
  public static var now: SuspendingClock.Instant { StageTime.suspendingInstant }
}

// MARK: Dispatch

extension DispatchTime {
  public static func now() -> DispatchTime { StageTime.dispatchTime }
}

extension DispatchQueue {
  @preconcurrency
  public func async(
    group: DispatchGroup? = nil, qos: DispatchQoS = .unspecified, flags: DispatchWorkItemFlags = [],
    execute work: @escaping @Sendable @convention(block) () -> Void
  ) {
    StageDispatch.submit(to: self, group: group, DispatchWorkItem(qos: qos, flags: flags, block: work))
  }

  public func async(execute workItem: DispatchWorkItem) { StageDispatch.submit(to: self, workItem) }

  @preconcurrency
  public func asyncAfter(
    deadline: DispatchTime, qos: DispatchQoS = .unspecified, flags: DispatchWorkItemFlags = [],
    execute work: @escaping @Sendable @convention(block) () -> Void
  ) {
    StageDispatch.submit(to: self, deadline: deadline, DispatchWorkItem(qos: qos, flags: flags, block: work))
  }

  public func asyncAfter(deadline: DispatchTime, execute: DispatchWorkItem) {
    StageDispatch.submit(to: self, deadline: deadline, execute)
  }

  public func sync(execute block: () -> Void) { StageDispatch.perform(on: self, block) }
  public func sync<T>(execute work: () throws -> T) rethrows -> T { try StageDispatch.perform(on: self, work) }
}

extension DispatchGroup {
  public func notify(
    qos: DispatchQoS = .unspecified, flags: DispatchWorkItemFlags = [], queue: DispatchQueue,
    execute work: @escaping @convention(block) () -> Void
  ) {
    StageDispatch.notify(self, on: queue, DispatchWorkItem(qos: qos, flags: flags, block: work))
  }
}

// MARK: Tasks

extension _Concurrency.Task where Failure == Never {
  @discardableResult
  public init(
    name: String? = nil, priority: _Concurrency.TaskPriority? = nil,
    @_inheritActorContext @_implicitSelfCapture operation: sending @escaping @isolated(any) () async -> Success
  ) {
    self = StageTasks.start(name: name, priority: priority, operation: operation)
  }

  @discardableResult
  public static func detached(
    name: String? = nil, priority: _Concurrency.TaskPriority? = nil,
    operation: sending @escaping @isolated(any) () async -> Success
  ) -> _Concurrency.Task<Success, Never> {
    StageTasks.start(name: name, priority: priority, isDetached: true, operation: operation)
  }
}

extension _Concurrency.Task where Failure == any Swift.Error {
  @discardableResult
  public init(
    name: String? = nil, priority: _Concurrency.TaskPriority? = nil,
    @_inheritActorContext @_implicitSelfCapture operation: sending @escaping @isolated(any) () async throws -> Success
  ) {
    self = StageTasks.startThrowing(name: name, priority: priority, operation: operation)
  }

  @discardableResult
  public static func detached(
    name: String? = nil, priority: _Concurrency.TaskPriority? = nil,
    operation: sending @escaping @isolated(any) () async throws -> Success
  ) -> _Concurrency.Task<Success, any Swift.Error> {
    StageTasks.startThrowing(name: name, priority: priority, isDetached: true, operation: operation)
  }
}

extension _Concurrency.Task where Success == Never, Failure == Never {
  public static func yield() async { await StageTasks.yield() }
  public static func sleep(_ duration: UInt64) async { try? await sleep(nanoseconds: duration) }

  public static func sleep(nanoseconds duration: UInt64) async throws {
    try await StageTasks.sleep(for: .nanoseconds(duration), clock: .continuous)
  }

  public static func sleep<C: _Concurrency.Clock>(
    for duration: C.Instant.Duration, tolerance: C.Instant.Duration? = nil, clock: C = .continuous
  ) async throws {
    try await StageTasks.sleep(for: duration, tolerance: tolerance, clock: clock)
  }

  public static func sleep<C: _Concurrency.Clock>(
    until deadline: C.Instant, tolerance: C.Instant.Duration? = nil, clock: C = .continuous
  ) async throws {
    try await StageTasks.sleep(until: deadline, tolerance: tolerance, clock: clock)
  }
}

// MARK: Randomness

public typealias SystemRandomNumberGenerator = StageRandomGenerator

extension FixedWidthInteger {
  public static func random(in range: Swift.Range<Self>) -> Self {
    StageRandomGenerator.lend { random(in: range, using: &$0) }
  }

  public static func random(in range: ClosedRange<Self>) -> Self {
    StageRandomGenerator.lend { random(in: range, using: &$0) }
  }
}

extension BinaryFloatingPoint where RawSignificand: FixedWidthInteger {
  public static func random(in range: Swift.Range<Self>) -> Self {
    StageRandomGenerator.lend { random(in: range, using: &$0) }
  }

  public static func random(in range: ClosedRange<Self>) -> Self {
    StageRandomGenerator.lend { random(in: range, using: &$0) }
  }
}

extension Bool {
  public static func random() -> Bool { StageRandomGenerator.lend { random(using: &$0) } }
}

extension Swift.Collection {
  public func randomElement() -> Element? { StageRandomGenerator.lend { randomElement(using: &$0) } }
}

extension Swift.Sequence {
  public func shuffled() -> [Element] { StageRandomGenerator.lend { shuffled(using: &$0) } }
}

extension MutableCollection where Self: RandomAccessCollection {
  public mutating func shuffle() { StageRandomGenerator.lend { shuffle(using: &$0) } }
}

extension UUID {
  public init() { self = StageRandomGenerator().uuid() }
}

public func arc4random() -> UInt32 { .random(in: .min ... .max) }
// swift-format-ignore: AlwaysUseLowerCamelCase
public func arc4random_uniform(_ upperBound: UInt32) -> UInt32 { .random(in: 0..<Swift.max(upperBound, 1)) }
public func drand48() -> Double { StageRandomGenerator().nextCongruential() }
public func srand48(_ seed: Int) { StageRandomGenerator().seedCongruential(seed) }

extension StageRandomGenerator {
  fileprivate static func lend<Value>(to body: (inout StageRandomGenerator) -> Value) -> Value {
    var generator: StageRandomGenerator = StageRandomGenerator()
    return body(&generator)
  }
}
