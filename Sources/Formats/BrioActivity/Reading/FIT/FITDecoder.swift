/// The framing of the FIT protocol: a header, definition and data messages, and a checksum. It knows nothing of what
/// the messages mean.
struct FITDecoder {
  /// Why the rest of a file cannot be read.
  enum Fault: Error {
    case cutShort, damaged
  }

  private static let shortestHeader: Int = 12
  /// CRC-16 with the reflected polynomial 0xA001.
  private static let checksums: [UInt16] = (0..<256).map { byte in
    (0..<8).reduce(UInt16(byte)) { sum, _ in sum >> 1 ^ (sum & 1 == 0 ? 0 : 0xA001) }
  }

  private(set) var rest: ArraySlice<UInt8>
  private var definitions: [FITDefinition?] = []
  private var lastTimestamp: UInt32?

  static func matches(_ bytes: ArraySlice<UInt8>) -> Bool {
    bytes.dropFirst(8).starts(with: ".FIT".utf8) && bytes[bytes.startIndex] >= shortestHeader
  }

  init(_ bytes: [UInt8]) {
    rest = bytes[...]
  }

  /// Decodes the next file of a chain, and returns whether its checksum is right or absent.
  mutating func decodeFile(_ receive: (FITMessage, _ offset: Int) throws -> Void) throws -> Bool {
    guard Self.matches(rest) else { throw rest.count < Self.shortestHeader ? Fault.cutShort : Fault.damaged }
    let file = rest
    let size: Int = try take(Int(file[file.startIndex])).dropFirst(4).prefix(4).integer()
    // A device fills in the size last, so it is still zero if the battery ran out.
    let end = size == 0 && rest.count > 2 ? .max : rest.startIndex + size
    (definitions, lastTimestamp) = (Array(repeating: nil, count: 16), nil)
    while rest.startIndex < end {
      let offset = rest.startIndex
      if let message = try next() { try receive(message, offset) }
    }
    guard rest.startIndex == end else { throw Fault.damaged }
    let stated: UInt16 = try take(2).integer()
    let table = Self.checksums
    return stated == 0 || stated == file[..<end].reduce(0) { $0 >> 8 ^ table[Int(($0 ^ UInt16($1)) & 0xFF)] }
  }

  /// Nil for a definition.
  private mutating func next() throws -> FITMessage? {
    let header = try byte()
    let isCompressed = header & 0x80 != 0
    let local = Int(isCompressed ? header >> 5 & 3 : header & 0x0F)
    if !isCompressed, header & 0x40 != 0 {
      definitions[local] = try definition(hasDeveloperFields: header & 0x20 != 0)
      return nil
    }
    guard let definition = definitions[local] else { throw Fault.damaged }
    var message = FITMessage(definition: definition, bytes: try take(definition.size))
    if let own = message[FITMessage.timestampField].flatMap({ UInt32(exactly: $0) }) {
      lastTimestamp = own
    } else if isCompressed, let last = lastTimestamp {
      // The header holds the low five bits, which roll over every 32 seconds.
      lastTimestamp = last &+ (UInt32(header) &- last) & 0x1F
    } else {
      return message
    }
    message.timestamp = lastTimestamp.map { Double($0) }
    return message
  }

  private mutating func definition(hasDeveloperFields: Bool) throws -> FITDefinition {
    _ = try byte()
    let architecture = try byte()
    guard architecture <= 1 else { throw Fault.damaged }
    let globalNumber: Int = try take(2).integer(isBigEndian: architecture == 1)
    var fields: [FITDefinition.Field] = []
    var size = 0
    for _ in 0..<(try byte()) {
      let field = try FITDefinition.Field(
        number: byte(), offset: size, size: Int(byte()), baseType: byte())
      if field.size > 0 { fields.append(field) }
      size += field.size
    }
    // Only the app that wrote a developer field knows its meaning, so it is stepped over.
    for _ in 0..<(hasDeveloperFields ? try byte() : 0) { size += Int(try take(3).dropFirst().first ?? 0) }
    return FITDefinition(globalNumber: globalNumber, isBigEndian: architecture == 1, fields: fields, size: size)
  }

  private mutating func byte() throws -> UInt8 {
    guard let byte = rest.popFirst() else { throw Fault.cutShort }
    return byte
  }

  private mutating func take(_ count: Int) throws -> ArraySlice<UInt8> {
    guard count <= rest.count else { throw Fault.cutShort }
    defer { rest.removeFirst(count) }
    return rest.prefix(count)
  }
}
