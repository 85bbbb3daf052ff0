import Brio

/// Listens on the loopback address for OpenTrack's "UDP over network" output. A datagram is six little-endian doubles:
/// x, y and z, then yaw, pitch and roll in degrees.
final class HeadTracker {
  private let source: any DispatchSourceRead

  init(port: UInt16, receive: @escaping @Sendable (Tilt) -> Void) throws {
    let kind = SOCK_DGRAM.rawValue | SOCK_NONBLOCK.rawValue | SOCK_CLOEXEC.rawValue
    let descriptor = socket(AF_INET, Int32(kind), 0)
    var address = sockaddr_in()
    address.sin_family = sa_family_t(AF_INET)
    (address.sin_port, address.sin_addr.s_addr) = (port.bigEndian, INADDR_LOOPBACK.bigEndian)
    let isBound = withUnsafePointer(to: address) {
      let generic = UnsafeRawPointer($0).assumingMemoryBound(to: sockaddr.self)
      return descriptor >= 0 && bind(descriptor, generic, socklen_t(MemoryLayout<sockaddr_in>.size)) == 0
    }
    guard isBound else {
      let reason = String(cString: strerror(errno))
      close(descriptor)
      throw BrioError(
        .badOption, "Cannot listen for a head tracker on 127.0.0.1:\(port) (\(reason)); choose another port.")
    }
    source = DispatchSource.makeReadSource(fileDescriptor: descriptor, queue: .global(qos: .userInteractive))
    source.setEventHandler { if let tilt = Self.read(from: descriptor) { receive(tilt) } }
    source.setCancelHandler { close(descriptor) }
    source.activate()
  }

  deinit { source.cancel() }

  /// Nil for a datagram that is not a pose.
  private static func read(from descriptor: Int32) -> Tilt? {
    var words: [UInt64] = Array(repeating: 0, count: 6)
    guard recv(descriptor, &words, 48, Int32(MSG_TRUNC)) == 48 else { return nil }
    let degrees = words[3...4].map { Double(bitPattern: UInt64(littleEndian: $0)) }
    guard degrees.allSatisfy({ abs($0) <= 360 }) else { return nil }
    // The scene leans the way that the head turns, and OpenTrack's pitch is positive when looking up.
    return Tilt(roll: degrees[0] * .pi / 180, pitch: -degrees[1] * .pi / 180)
  }
}
