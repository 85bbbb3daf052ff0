#if Window
  import Brio
  import BrioWindow
  import CSDL
  import Fixtures
  import Testing

  extension WindowTests {
    /// At rest, an accelerometer reads gravity's strength in the direction that is up. SDL's x is to the right, y is
    /// up, and z is toward the player, so lowering the right or the near edge makes x or z negative.
    @Test func controllerSensorsTiltTheScene() async throws {
      let seen = Box(Tilt())
      try await whilePlaying(TiltReader(seen: seen)) {
        let controller = try await VirtualController()
        controller.report(SDL_SENSOR_ACCEL, -9.81 * sin(0.3), 9.81 * cos(0.3), 0)
        try await eventually("a roll") { seen.value.isNear(roll: 0.3, pitch: 0) }
        controller.report(SDL_SENSOR_ACCEL, .nan, 0, 0)
        controller.report(SDL_SENSOR_ACCEL, 0, 9.81 * cos(0.2), -9.81 * sin(0.2), times: 500)
        try await eventually("a pitch") { seen.value.isNear(roll: 0, pitch: 0.2) }
        // An anticlockwise turn about x lowers the near edge. With no rate stated, 50 readings are 0.2 s.
        controller.report(SDL_SENSOR_GYRO, 1, 0, 0, times: 50)
        try await eventually("a turn") { seen.value.isNear(roll: 0, pitch: 0.4) }
        controller.unplug()
        try await eventually("level") { seen.value == Tilt() }
      }
    }

    @Test func hapticsRumbleAndStop() async throws {
      struct Buzzer: View {
        let count: Box<Int>

        var body: some View {
          Color.red.sensoryFeedback(trigger: count.value) {
            $1 == 1 ? .impact(weight: .heavy, intensity: 0.5) : .success
          }
        }
      }
      let count = Box(0)
      func pulses() -> [[UInt16]] { VirtualController.rumbles.withLock { $0.filter { $0 != [0, 0] } } }
      func isStill() -> Bool { VirtualController.rumbles.withLock { $0.last == [0, 0] } }
      try await whilePlaying(Buzzer(count: count)) {
        let controller = try await VirtualController()
        defer { controller.unplug() }
        count.value = 1
        try await eventually("one pulse") { pulses().count == 1 && isStill() }
        #expect(pulses()[0][0] == UInt16.max / 2)
        count.value = 2
        try await eventually("two more") { pulses().count == 3 && isStill() }
      }
    }

    @Test func twoFingersPinchAndRotate() async throws {
      struct Pinchable: View {
        let seen: Box<[Double]>

        var body: some View {
          Color.red.onTapGesture { seen.value.append(0) }.gesture(
            MagnifyGesture().simultaneously(with: RotateGesture()).onEnded {
              seen.value += [$0.first?.magnification ?? 0, $0.second?.rotation.radians ?? 0]
            })
        }
      }
      func finger(_ type: SDL_EventType, _ id: Int64, _ x: Float, _ y: Float) {
        push(type) { ($0.tfinger.touchId, $0.tfinger.fingerId, $0.tfinger.x, $0.tfinger.y) = (7, id, x, y) }
      }
      let seen = Box<[Double]>([])
      try await whilePlaying(Pinchable(seen: seen)) {
        finger(SDL_FINGERDOWN, 1, 0.25, 0.25)
        finger(SDL_FINGERDOWN, 2, 0.5, 0.25)
        finger(SDL_FINGERMOTION, 2, 0.25, 0.75)
        finger(SDL_FINGERUP, 2, 0.25, 0.75)
        finger(SDL_FINGERUP, 1, 0.25, 0.25)
        finger(SDL_FINGERDOWN, 3, 0.5, 0.5)
        finger(SDL_FINGERUP, 3, 0.5, 0.5)
        try await eventually("a pinch and a tap") { seen.value.count >= 3 }
      }
      #expect(seen.value == [2, 1.5708, 0])
    }

    @Test func headTrackerTiltsTheSceneFromLoopbackOnly() async throws {
      let (port, seen) = (try UDPSocket().port, Box(Tilt()))
      func listeners() throws -> [Substring] {
        try String(contentsOfFile: "/proc/net/udp", encoding: .utf8).split(separator: "\n")
          .map { $0.split(separator: " ")[1] }.filter { $0.hasSuffix(String(format: ":%04X", port)) }
      }
      try await whilePlaying(TiltReader(seen: seen), options: PlayOptions(headTrackerPort: Int(port))) {
        #expect(try listeners().map { $0.prefix(8) } == ["0100007F"])
        let tracker = try UDPSocket()
        tracker.send([1, 2, 3, 30, -10, 5], to: port)
        for bad in [[0, 0, 0, 80], [0, 0, 0, .nan, 0, 0], [0, 0, 0, 1e300, 0, 0], [0, 0, 0, 80, 0, 0, 0]] {
          tracker.send(bad, to: port)
        }
        try await Task.sleep(for: .seconds(0.2))
        try await eventually("the pose") { seen.value.isNear(roll: .pi / 6, pitch: .pi / 18) }
      }
      try await eventually("the port is closed") { try listeners().isEmpty }
    }

    @Test func headTrackersPortThatIsTakenIsAnError() async throws {
      let rival = try UDPSocket()
      let error = await #expect(throws: BrioError.self) {
        try await whilePlaying(Color.red, options: PlayOptions(headTrackerPort: Int(rival.port))) {}
      }
      #expect(error?.message.contains("127.0.0.1:\(rival.port)") == true)
    }
  }

  /// Bound to a free port of the loopback address.
  private final class UDPSocket {
    private let descriptor = socket(AF_INET, Int32(SOCK_DGRAM.rawValue | SOCK_CLOEXEC.rawValue), 0)
    private(set) var port: UInt16 = 0

    init() throws {
      var length = socklen_t(16)
      port = try withAddress(port: 0) { address in
        try #require(bind(descriptor, address, length) == 0 && getsockname(descriptor, address, &length) == 0)
        return UnsafeRawPointer(address).load(as: sockaddr_in.self).sin_port.bigEndian
      }
    }

    deinit { close(descriptor) }

    func send(_ numbers: [Double], to port: UInt16) {
      _ = withAddress(port: port) { sendto(descriptor, numbers, 8 * numbers.count, 0, $0, 16) }
    }

    private func withAddress<Result>(port: UInt16, _ body: (UnsafeMutablePointer<sockaddr>) throws -> Result) rethrows
      -> Result
    {
      var address = sockaddr_in()
      (address.sin_family, address.sin_port) = (sa_family_t(AF_INET), port.bigEndian)
      address.sin_addr.s_addr = INADDR_LOOPBACK.bigEndian
      return try withUnsafeMutablePointer(to: &address) {
        try $0.withMemoryRebound(to: sockaddr.self, capacity: 1, body)
      }
    }
  }
#endif
