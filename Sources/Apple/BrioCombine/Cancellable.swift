import Foundation

/// Something that goes on until it is told to stop.
public protocol Cancellable {
  /// Stops it.
  func cancel()
}

/// A subscription that ends when it is cancelled or no longer kept.
public final class AnyCancellable: Cancellable, Hashable {
  private let lock = NSLock()
  private var action: (() -> Void)?

  /// Calls the closure once, on cancellation.
  public init(_ cancel: @escaping () -> Void) { action = cancel }
  /// Cancels another cancellable.
  public convenience init(_ canceller: some Cancellable) { self.init(canceller.cancel) }

  deinit { action?() }

  public func cancel() { lock.withLock { action.take() }?() }

  public static func == (first: AnyCancellable, second: AnyCancellable) -> Bool { first === second }
  public func hash(into hasher: inout Hasher) { hasher.combine(ObjectIdentifier(self)) }
}

extension Cancellable {
  /// Keeps this going for as long as it is in the set.
  public func store(in set: inout Set<AnyCancellable>) { set.insert(self as? AnyCancellable ?? AnyCancellable(self)) }

  /// Keeps this going for as long as it is in the collection.
  public func store(in collection: inout some RangeReplaceableCollection<AnyCancellable>) {
    collection.append(self as? AnyCancellable ?? AnyCancellable(self))
  }
}
