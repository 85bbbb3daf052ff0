import Synchronization

/// The text that a stage has to paste.
package final class Clipboard: Sendable {
  /// The desktop's clipboard, for a stage in a window.
  package struct Host: Sendable {
    package let read: @Sendable () -> String?
    package let write: @Sendable (String) -> Void

    package init(read: @escaping @Sendable () -> String?, write: @escaping @Sendable (String) -> Void) {
      (self.read, self.write) = (read, write)
    }
  }

  private let state = Mutex<(text: String?, host: Host?)>((nil, nil))

  package init() {}

  package func connect(to host: Host) { state.withLock { $0.host = host } }

  package var text: String? {
    let current = state.withLock { $0 }
    return current.host.map { $0.read() } ?? current.text
  }

  /// For text that comes from outside the scene.
  package func receive(_ text: String) { state.withLock { $0.text = text } }

  package func copy(_ text: String?) {
    let host = state.withLock {
      $0.text = text
      return $0.host
    }
    host?.write(text ?? "")
  }
}
