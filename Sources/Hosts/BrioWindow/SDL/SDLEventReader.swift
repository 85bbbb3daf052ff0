@_spi(Engine) import BrioViewInput

#if Window
  import Brio
  internal import CSDL

  /// Reads SDL's events for the window, the mouse, fingers and the keyboard.
  struct SDLEventReader {
    private static let keys: [SDL_KeyCode.RawValue: DesktopEvent.Key] = Dictionary(
      uniqueKeysWithValues: [
        (SDLK_TAB, Keystroke.Key.tab), (SDLK_SPACE, .space), (SDLK_RETURN, .return), (SDLK_KP_ENTER, .return),
        (SDLK_ESCAPE, .escape), (SDLK_BACKSPACE, .backspace), (SDLK_DELETE, .delete), (SDLK_LEFT, .left),
        (SDLK_RIGHT, .right), (SDLK_UP, .up), (SDLK_DOWN, .down), (SDLK_HOME, .home), (SDLK_END, .end),
        (SDLK_PAGEUP, .pageup), (SDLK_PAGEDOWN, .pagedown),
      ].map { ($0.rawValue, .named($1)) } + [(SDLK_LCTRL.rawValue, .control), (SDLK_RCTRL.rawValue, .control)])

    private var surface: Surface?
    /// In pixels. A wheel's event does not say where it is.
    private var pointer: CGPoint = .zero
    /// As of the last event that was read. SDL's own state is ahead of its queue.
    private var modifiers = DesktopEvent.Modifiers()

    /// X11 reports text for a key that is pressed with Ctrl or Alt too. AltGr is the right Alt, and does type.
    private var isShortcut: Bool = false

    mutating func read(_ event: SDL_Event, in window: SDLWindow) -> DesktopEvent? {
      let surface = surface ?? window.surface
      self.surface = surface
      func pixels(_ x: Int32, _ y: Int32) -> CGPoint {
        CGPoint(x: Double(x) * surface.pixelsPerUnit, y: Double(y) * surface.pixelsPerUnit)
      }
      switch SDL_EventType(event.type) {
      case SDL_QUIT: return .close
      case SDL_WINDOWEVENT: return read(event.window, in: window)
      case SDL_MOUSEMOTION:
        pointer = pixels(event.motion.x, event.motion.y)
        return .move(pointer)
      case SDL_MOUSEBUTTONDOWN, SDL_MOUSEBUTTONUP:
        guard event.button.button == SDL_BUTTON_LEFT else { return nil }
        pointer = pixels(event.button.x, event.button.y)
        return event.type == SDL_MOUSEBUTTONDOWN.rawValue ? .down(pointer) : .up(pointer)
      case SDL_MOUSEWHEEL:
        let notches = CGSize(width: Double(event.wheel.preciseX), height: -Double(event.wheel.preciseY))
        return .wheel(at: pointer, by: notches, modifiers)
      case SDL_FINGERDOWN: return Self.read(event.tfinger, .down, on: surface)
      case SDL_FINGERMOTION: return Self.read(event.tfinger, .move, on: surface)
      case SDL_FINGERUP: return Self.read(event.tfinger, .up, on: surface)
      case SDL_TEXTINPUT:
        guard !isShortcut else { return nil }
        return .text(withUnsafeBytes(of: event.text.text) { String(decoding: $0.prefix { $0 != 0 }, as: UTF8.self) })
      case SDL_KEYDOWN, SDL_KEYUP: return read(event.key)
      default: return nil
      }
    }

    private mutating func read(_ event: SDL_WindowEvent, in window: SDLWindow) -> DesktopEvent? {
      switch SDL_WindowEventID(UInt32(event.event)) {
      case SDL_WINDOWEVENT_LEAVE: return .leave
      case SDL_WINDOWEVENT_FOCUS_LOST:
        modifiers = DesktopEvent.Modifiers()
        isShortcut = false
        return .focusLost
      case SDL_WINDOWEVENT_EXPOSED, SDL_WINDOWEVENT_SIZE_CHANGED, SDL_WINDOWEVENT_DISPLAY_CHANGED:
        window.needsPresenting = true
        let current = window.surface
        surface = current
        return .surface(current)
      default: return nil
      }
    }

    private mutating func read(_ event: SDL_KeyboardEvent) -> DesktopEvent? {
      func isHeld(_ key: SDL_Keymod) -> Bool { UInt32(event.keysym.mod) & key.rawValue != 0 }
      modifiers = DesktopEvent.Modifiers(hasShift: isHeld(KMOD_SHIFT), hasControl: isHeld(KMOD_CTRL))
      isShortcut = (isHeld(KMOD_CTRL) || isHeld(KMOD_LALT) || isHeld(KMOD_GUI)) && !isHeld(KMOD_RALT)
      let code = UInt32(truncatingIfNeeded: event.keysym.sym)
      // With a layout that has no Latin letters, shortcuts go by where the keys are.
      let position = event.keysym.scancode.rawValue &- SDL_SCANCODE_A.rawValue
      let letter = Unicode.Scalar(code > 127 && position < 26 ? 97 + position : code)
      guard let key = Self.keys[code] ?? letter.map({ .character(Character($0)) }) else { return nil }
      return event.type == SDL_KEYDOWN.rawValue ? .keyDown(key, modifiers) : .keyUp(key)
    }

    /// Nil for a touchpad, whose fingers already move the pointer and the wheel.
    private static func read(_ event: SDL_TouchFingerEvent, _ phase: DesktopEvent.FingerPhase, on surface: Surface)
      -> DesktopEvent?
    {
      guard SDL_GetTouchDeviceType(event.touchId).rawValue <= SDL_TOUCH_DEVICE_DIRECT.rawValue else { return nil }
      let place = CGPoint(
        x: Double(event.x) * Double(surface.size.width), y: Double(event.y) * Double(surface.size.height))
      return .finger(id: event.fingerId, at: place, phase)
    }
  }
#endif
