import Synchronization

/// The text that a stage has to paste.
package final class Clipboard: Sendable {
  /// The desktop's clipboard, for a stage in a window.
  package struct Host: Sendable {
    let read: @Sendable () -> String?
    let write: @Sendable (String) -> Void

    package init(read: @escaping @Sendable () -> String?, write: @escaping @Sendable (String) -> Void) {
      (self.read, self.write) = (read, write)
    }
  }

  private let state: Mutex<(text: String?, host: Host?)> = Mutex((nil, nil))

  package func connect(to host: Host) { state.withLock { $0.host = host } }

  var text: String? {
    let current: (text: String?, host: Host?) = state.withLock { $0 }
    return current.host.map { $0.read() } ?? current.text
  }

  /// For text that comes from outside the scene.
  func receive(_ text: String) { state.withLock { $0.text = text } }

  func copy(_ text: String?) {
    let host: Host? = state.withLock {
      $0.text = text
      return $0.host
    }
    host?.write(text ?? "")
  }
}
