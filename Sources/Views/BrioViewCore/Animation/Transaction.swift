import BrioClock

/// What goes along with a change of state: above all, its animation.
public struct Transaction: Sendable {
  /// That of the changes being made.
  @MainActor package static var current = Transaction()

  /// Nil for none.
  public var animation: Animation?
  /// Keeps `animation` modifiers from adding their own.
  public var disablesAnimations: Bool = false
  var completion: AnimationCompletion?
  /// The animations that `animation(_:body:)` modifiers will restore for their content.
  var setAside: [Animation?] = []

  /// A transaction with no animation.
  public init() {}
  /// A transaction whose changes are animated, or made at once for nil.
  public init(animation: Animation?) { self.animation = animation }
}

/// When an animation counts as complete.
public struct AnimationCompletionCriteria: Hashable, Sendable {
  fileprivate let ending: Animation.Ending

  /// When it seems to be over, though a spring may still be settling.
  public static let logicallyComplete: AnimationCompletionCriteria = .init(ending: .logical)
  /// When it has come to rest.
  public static let removed: AnimationCompletionCriteria = .init(ending: .settled)
}

/// Finds how long the longest of a transaction's animations takes.
@MainActor
final class AnimationCompletion {
  private let ending: Animation.Ending
  private(set) var duration: Double = 0

  nonisolated init(_ criteria: AnimationCompletionCriteria) { ending = criteria.ending }

  func include(_ animation: Animation) { duration = max(duration, animation.duration(until: ending)) }
}

/// Makes changes under a transaction.
@discardableResult
public func withTransaction<Result>(_ transaction: Transaction, _ body: () throws -> Result) rethrows -> Result {
  // Off the main actor, each change is handed over to it, in order with these two.
  onMainActor { TransactionStack.push(transaction) }
  defer { onMainActor { TransactionStack.pop() } }
  return try body()
}

/// Animates all that follows from the changes that `body` makes.
@discardableResult
public func withAnimation<Result>(_ animation: Animation? = .default, _ body: () throws -> Result) rethrows -> Result {
  try withTransaction(Transaction(animation: animation), body)
}

/// Animates changes, and runs a closure when their animations are complete, or at once if there are none.
@discardableResult
public func withAnimation<Result>(
  _ animation: Animation? = .default, completionCriteria: AnimationCompletionCriteria = .logicallyComplete,
  _ body: () throws -> Result, completion: @escaping () -> Void
) rethrows -> Result {
  let tracker = AnimationCompletion(completionCriteria)
  var transaction = Transaction(animation: animation)
  transaction.completion = tracker
  nonisolated(unsafe) let completion = completion
  defer {
    onMainActor {
      guard let clock = StageClock.current else { return completion() }
      // In two steps, since the changes may have been made during an update, and are not applied yet.
      clock.schedule(at: clock.now) { clock.schedule(at: clock.now + tracker.duration) { completion() } }
    }
  }
  return try withTransaction(transaction, body)
}

@MainActor
private enum TransactionStack {
  private static var outer: [Transaction] = []

  static func push(_ transaction: Transaction) {
    ViewGraph.updateAllWaiting()
    outer.append(Transaction.current)
    Transaction.current = transaction
  }

  static func pop() {
    ViewGraph.updateAllWaiting()
    Transaction.current = outer.popLast() ?? Transaction()
  }
}
