#if Window
  import CSDL
  import Fixtures
  import Synchronization

  /// A controller that SDL takes for a real one. Virtual ones have no sensors, so their readings are injected.
  @MainActor
  struct VirtualController {
    /// The low and the high motor's strengths, each time that they were set.
    nonisolated static let rumbles = Mutex<[[UInt16]]>([])

    private let index: Int32
    private let id: SDL_JoystickID

    init() async throws {
      Self.rumbles.withLock { $0 = [] }
      var description = SDL_VirtualJoystickDesc()
      description.version = UInt16(SDL_VIRTUAL_JOYSTICK_DESC_VERSION)
      description.type = UInt16(SDL_JOYSTICK_TYPE_GAMECONTROLLER.rawValue)
      (description.naxes, description.nbuttons) = (6, 15)
      description.Rumble = noteRumble
      index = SDL_JoystickAttachVirtualEx(&description)
      id = SDL_JoystickGetDeviceInstanceID(index)
      try await eventually("the controller is opened") { [id] in SDL_GameControllerFromInstanceID(id) != nil }
    }

    func report(_ sensor: SDL_SensorType, _ x: Double, _ y: Double, _ z: Double, times: Int = 1) {
      for _ in 0..<times {
        push(SDL_CONTROLLERSENSORUPDATE) {
          ($0.csensor.which, $0.csensor.sensor) = (id, sensor.rawValue)
          $0.csensor.data = (Float(x), Float(y), Float(z))
        }
      }
    }

    func unplug() { SDL_JoystickDetachVirtual(index) }
  }

  private func noteRumble(_: UnsafeMutableRawPointer?, low: UInt16, high: UInt16) -> Int32 {
    VirtualController.rumbles.withLock { $0.append([low, high]) }
    return 0
  }
#endif
