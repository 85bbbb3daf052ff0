import Foundation

extension NotificationCenter {
  /// The notifications of one name.
  public typealias Publisher = AnyPublisher<Notification, Never>

  /// Publishes the notifications of a name as they are posted, by any object or by one.
  public func publisher(for name: Notification.Name, object: AnyObject? = nil) -> Publisher {
    AnyPublisher { _, send in
      // It is called on the thread that posts, as a subject's subscribers are.
      nonisolated(unsafe) let send = send
      let observer = self.addObserver(forName: name, object: object, queue: nil) { send($0) }
      return AnyCancellable { self.removeObserver(observer) }
    }
  }
}
