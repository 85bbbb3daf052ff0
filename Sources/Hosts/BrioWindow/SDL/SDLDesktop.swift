#if Window
  import Brio
  import Synchronization
  internal import CSDL

  /// Runs SDL on a thread of its own. SDL wants all its calls from one thread, which the main actor on Linux is not,
  /// and there it can block while it waits for events or for the display.
  final class SDLDesktop: Desktop {
    private typealias Work = @Sendable (SDLLoop) -> Void

    /// SDL has one queue of events for the whole process.
    private static let isInUse = Atomic(false)

    /// Work for the thread. It is nil once the thread takes no more.
    private final class Inbox: Sendable {
      let work = Mutex<[Work]?>([])
    }

    let screen: Screen
    private let inbox: Inbox

    init() async throws {
      guard !Self.isInUse.exchange(true, ordering: .acquiring) else {
        throw BrioError(.outputFailed, "A window is already open, and a process can have only one at a time.")
      }
      let inbox = Inbox()
      self.inbox = inbox
      screen = try await withCheckedThrowingContinuation { continuation in
        Thread.detachNewThread {
          Thread.current.name = "brio.window"
          do {
            let loop = try SDLLoop()
            continuation.resume(returning: loop.screen)
            loop.run { for work in inbox.work.withLock({ $0.takeAll() }) { work(loop) } }
          } catch {
            Self.isInUse.store(false, ordering: .releasing)
            continuation.resume(throwing: error)
          }
        }
      }
    }

    func openWindow(title: String, width: Int, height: Int, receive: @escaping @Sendable (DesktopEvent) -> Void)
      async throws -> Surface
    {
      try await withCheckedThrowingContinuation { continuation in
        perform { loop in
          continuation.resume(
            with: Result { try loop.openWindow(title: title, width: width, height: height, receive: receive) })
        }
      }
    }

    func resizeWindow(to size: PixelSize) { perform { $0.window?.resize(to: size) } }
    func play(_ samples: [SIMD2<Float>]) { perform { $0.play(samples) } }
    func rumble(_ pulses: [RumblePulse]) { perform { $0.controllers?.play(pulses) } }
    func setClipboardText(_ text: String) { perform { _ in SDL_SetClipboardText(text) } }

    func present(_ bitmap: Bitmap) async {
      // The renderer reuses the pixels only if nothing else holds them by the time that it goes on.
      let lent = Mutex<Bitmap?>(bitmap)
      await withCheckedContinuation { continuation in
        let isAccepted = perform { loop in
          lent.withLock { if let bitmap = $0.take() { loop.window?.upload(bitmap) } }
          continuation.resume()
        }
        if !isAccepted { continuation.resume() }
      }
    }

    func clipboardText() -> String? {
      let answer = Mutex("")
      let done = DispatchSemaphore(value: 0)
      let isAccepted = perform { _ in
        defer { done.signal() }
        guard let text = SDL_GetClipboardText() else { return }
        answer.withLock { $0 = String(cString: text) }
        SDL_free(text)
      }
      if isAccepted { done.wait() }
      return answer.withLock { $0.isEmpty ? nil : $0 }
    }

    func close() async {
      await withCheckedContinuation { continuation in
        perform { [inbox] loop in
          for work in inbox.work.withLock({ $0.take() }) ?? [] { work(loop) }
          loop.stop()
          Self.isInUse.store(false, ordering: .releasing)
          continuation.resume()
        }
      }
    }

    /// False if the desktop is closed.
    @discardableResult
    private func perform(_ work: @escaping Work) -> Bool {
      inbox.work.withLock { waiting in
        guard waiting?.append(work) != nil else { return false }
        var wakeUp = SDL_Event()
        wakeUp.type = SDL_USEREVENT.rawValue
        SDL_PushEvent(&wakeUp)
        return true
      }
    }
  }

  extension Optional where Wrapped: RangeReplaceableCollection {
    fileprivate mutating func takeAll() -> Wrapped {
      defer { self?.removeAll() }
      return self ?? Wrapped()
    }
  }
#endif
