#if Window
  import Brio
  import BrioWindow
  import CSDL
  import Fixtures

  /// Plays a view with SDL's driver that shows nothing, for as long as `body` runs.
  @MainActor
  func whilePlaying(
    _ view: some View & Sendable, options: PlayOptions = PlayOptions(), _ body: () async throws -> Void
  ) async throws {
    for hint in ["SDL_VIDEODRIVER", "SDL_AUDIODRIVER"] { SDL_SetHintWithPriority(hint, "dummy", SDL_HINT_OVERRIDE) }
    let started = Box(false)
    let stage = Stage(size: CGSize(width: 200, height: 200)) { view.onAppear { started.value = true } }
    let playing = Task {
      defer { started.value = true }
      try await stage.play(options: options)
    }
    var failure: (any Error)?
    do {
      try await eventually("the scene starts") { started.value }
      try await body()
    } catch {
      failure = error
      // A window that has not opened yet would miss the event.
      playing.cancel()
    }
    push(SDL_QUIT) { _ in }
    let result = await playing.result
    if let failure { throw failure }
    try result.get()
  }

  func push(_ type: SDL_EventType, _ fill: (inout SDL_Event) -> Void) {
    var event = SDL_Event()
    fill(&event)
    event.type = type.rawValue
    SDL_PushEvent(&event)
  }

  @MainActor @Observable
  final class Box<Value> {
    var value: Value

    init(_ value: Value) { self.value = value }
  }

  struct TiltReader: View {
    let seen: Box<Tilt>
    @Environment(\.tilt) private var tilt

    var body: some View { Color.red.onChange(of: tilt) { seen.value = tilt } }
  }

  extension Tilt {
    /// The margin is that within which a sensor's trembling is ignored.
    func isNear(roll: Double, pitch: Double) -> Bool {
      abs(self.roll - roll) < 0.004 && abs(self.pitch - pitch) < 0.004
    }
  }
#endif
