#if Window
  import Brio
  internal import CSDL

  /// The game controllers that are plugged in. All of them rumble, and the first whose sensors report gives the tilt.
  final class SDLControllers {
    /// The seconds between polls while sensors are read or motors run, and otherwise, when only plugging in matters.
    private static let intervals: (busy: Double, idle: Double) = (1.0 / 120, 1)

    private var handles: [SDL_JoystickID: OpaquePointer] = [:]
    private var withSensors: Set<SDL_JoystickID> = []
    private var motion: (id: SDL_JoystickID, filter: MotionFilter)?
    private var newTilt: Tilt?
    private var pulses: [(start: Double, pulse: RumblePulse)] = []
    /// SDL stops a motor only when it is polled.
    private var rumbleEnd: Double = 0
    private var lastPoll: Double = 0

    /// Nil if the system has no way to reach controllers.
    init?() {
      guard SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER) == 0 else { return nil }
    }

    deinit {
      for handle in handles.values { SDL_GameControllerClose(handle) }
      SDL_QuitSubSystem(SDL_INIT_GAMECONTROLLER)
    }

    var millisecondsToNextPoll: Int32 { Int32(max((nextPoll - wallTime) * 1000, 0).rounded(.up)) }

    func pollIfDue() {
      let now = wallTime
      guard now >= nextPoll else { return }
      lastPoll = now
      SDL_GameControllerUpdate()
      guard let next = pulses.first, next.start <= now else { return }
      pulses.removeFirst()
      rumbleEnd = now + next.pulse.duration + 0.01
      for handle in handles.values {
        SDL_GameControllerRumble(
          handle, UInt16(next.pulse.low * 65535), UInt16(next.pulse.high * 65535), UInt32(next.pulse.duration * 1000))
      }
    }

    /// Replaces what is left of the last pattern.
    func play(_ pattern: [RumblePulse]) {
      if !handles.isEmpty { pulses = pattern.map { (wallTime + $0.delay, $0) } }
    }

    func takeTilt() -> Tilt? { newTilt.take() }

    func handle(_ event: SDL_Event) {
      switch SDL_EventType(event.type) {
      case SDL_CONTROLLERDEVICEADDED: open(index: event.cdevice.which)
      case SDL_CONTROLLERDEVICEREMOVED: close(id: event.cdevice.which)
      case SDL_CONTROLLERSENSORUPDATE: read(event.csensor)
      default: break
      }
    }

    private var nextPoll: Double {
      let isBusy = !withSensors.isEmpty || !pulses.isEmpty || lastPoll < rumbleEnd
      return lastPoll + (isBusy ? Self.intervals.busy : Self.intervals.idle)
    }

    private func open(index: Int32) {
      let id = SDL_JoystickGetDeviceInstanceID(index)
      guard handles[id] == nil, let handle = SDL_GameControllerOpen(index) else { return }
      handles[id] = handle
      guard SDL_GameControllerSetSensorEnabled(handle, SDL_SENSOR_ACCEL, SDL_TRUE) == 0 else { return }
      SDL_GameControllerSetSensorEnabled(handle, SDL_SENSOR_GYRO, SDL_TRUE)
      withSensors.insert(id)
    }

    private func close(id: SDL_JoystickID) {
      if let handle = handles.removeValue(forKey: id) { SDL_GameControllerClose(handle) }
      withSensors.remove(id)
      if motion?.id == id { (motion, newTilt) = (nil, Tilt()) }
    }

    private func read(_ event: SDL_ControllerSensorEvent) {
      guard let handle = handles[event.which] else { return }
      if motion == nil {
        let rate = Double(SDL_GameControllerGetSensorDataRate(handle, SDL_SENSOR_ACCEL))
        let hasGyroscope = SDL_GameControllerHasSensor(handle, SDL_SENSOR_GYRO) == SDL_TRUE
        motion = (event.which, MotionFilter(sampleRate: rate > 0 ? rate : 250, hasGyroscope: hasGyroscope))
      }
      guard motion?.id == event.which else { return }
      let reading = SIMD3(Double(event.data.0), Double(event.data.1), Double(event.data.2))
      if event.sensor == SDL_SENSOR_ACCEL.rawValue { motion?.filter.add(acceleration: reading) }
      if event.sensor == SDL_SENSOR_GYRO.rawValue { motion?.filter.add(rotation: reading) }
      newTilt = motion?.filter.tilt
    }
  }
#endif
