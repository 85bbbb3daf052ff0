#if Window
  import Brio
  internal import CSDL

  /// All that SDL's thread owns, and the loop in which it sleeps until there is an event or work.
  final class SDLLoop {
    /// The environment can override each.
    private static let hints: KeyValuePairs<String, String> = [
      "SDL_NO_SIGNAL_HANDLERS": "1", "SDL_VIDEO_ALLOW_SCREENSAVER": "1", "SDL_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR": "0",
      "SDL_MOUSE_FOCUS_CLICKTHROUGH": "1", "SDL_TOUCH_MOUSE_EVENTS": "0", "SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS": "1",
      // Otherwise SDL wakes every millisecond for as long as a controller is plugged in.
      "SDL_AUTO_UPDATE_JOYSTICKS": "0",
    ]

    let screen: Screen
    private(set) var window: SDLWindow?
    private(set) var controllers: SDLControllers?
    private var speaker: SDLSpeaker?
    private var hasAudio: Bool = true
    private var reader = SDLEventReader()
    private var receive: (DesktopEvent) -> Void = { _ in }
    private var isRunning: Bool = true

    init() throws {
      for (name, value) in Self.hints { SDL_SetHint(name, value) }
      let driver = try Self.startVideo()
      var bounds = SDL_Rect(x: 0, y: 0, w: 1920, h: 1080)
      SDL_GetDisplayUsableBounds(0, &bounds)
      screen = Screen(
        size: CGSize(width: Int(bounds.w), height: Int(bounds.h)), density: driver == "x11" ? ScreenDensity.onX11 : 1)
    }

    func openWindow(title: String, width: Int, height: Int, receive: @escaping (DesktopEvent) -> Void) throws -> Surface
    {
      let window = try SDLWindow(title: title, width: width, height: height)
      (self.window, self.receive, controllers) = (window, receive, SDLControllers())
      return window.surface
    }

    func play(_ samples: [SIMD2<Float>]) {
      guard hasAudio else { return }
      speaker = speaker ?? SDLSpeaker()
      speaker?.play(samples)
      hasAudio = speaker != nil
      if !hasAudio { receive(.warning("There is no audio device, so sounds are not heard.")) }
    }

    func run(doingWork: () -> Void) {
      while true {
        doingWork()
        guard isRunning else { return }
        window?.presentIfNeeded()
        var event = SDL_Event()
        var hasEvent = SDL_WaitEventTimeout(&event, controllers?.millisecondsToNextPoll ?? 1000) != 0
        controllers?.pollIfDue()
        if speaker?.isIdle == true { speaker = nil }
        while hasEvent || SDL_PollEvent(&event) != 0 {
          hasEvent = false
          controllers?.handle(event)
          if let window, let translated = reader.read(event, in: window) { receive(translated) }
        }
        if let tilt = controllers?.takeTilt() { receive(.tilt(tilt, from: .controller)) }
      }
    }

    func stop() {
      (window, controllers, speaker, isRunning) = (nil, nil, nil, false)
      SDL_QuitSubSystem(SDL_INIT_VIDEO)
    }

    /// Returns the driver's name. With no display, SDL would take over a console or draw where nobody can see.
    private static func startVideo() throws -> String {
      let isChosen = SDL_GetHint("SDL_VIDEODRIVER").map { $0.pointee != 0 } ?? false
      let names = ["DISPLAY", "WAYLAND_DISPLAY"].compactMap { name in
        ProcessInfo.processInfo.environment[name].flatMap { $0.isEmpty ? nil : "\(name)=\($0)" }
      }
      var reason = "neither DISPLAY nor WAYLAND_DISPLAY is set"
      if isChosen || !names.isEmpty {
        let didStart = SDL_InitSubSystem(SDL_INIT_VIDEO) == 0
        let driver = SDL_GetCurrentVideoDriver().map { String(cString: $0) } ?? ""
        if didStart, isChosen || ["x11", "wayland"].contains(driver) { return driver }
        reason = isChosen ? String(cString: SDL_GetError()) : "nothing answers at " + names.joined(separator: " or ")
        if didStart { SDL_QuitSubSystem(SDL_INIT_VIDEO) }
      }
      throw BrioError(
        .outputFailed, "There is no display to open a window on (\(reason)); use 'brio render' to write a file.")
    }
  }
#endif
