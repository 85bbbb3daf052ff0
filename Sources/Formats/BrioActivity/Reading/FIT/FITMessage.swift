/// The layout that a definition message gives to the data messages that follow it.
struct FITDefinition {
  struct Field {
    let number: UInt8
    let offset: Int
    let size: Int
    let baseType: UInt8
  }

  let globalNumber: Int
  let isBigEndian: Bool
  let fields: [Field]
  /// Of a data message, with its developer fields and without its header.
  let size: Int
}

/// A data message. A field that is missing, or holds its type's mark for "invalid", is nil.
struct FITMessage {
  static let timestampField: UInt8 = 253

  let definition: FITDefinition
  let bytes: ArraySlice<UInt8>
  /// From its own field or from a compressed header.
  var timestamp: Double?

  /// Of an array, the first element.
  subscript(number: UInt8) -> Double? {
    guard let field = definition.fields.first(where: { $0.number == number }) else { return nil }
    func read<Value: FixedWidthInteger>(invalid: Value) -> Value? {
      let width = Value.bitWidth / 8
      guard field.size >= width else { return nil }
      let value: Value = content(of: field).prefix(width).integer(isBigEndian: definition.isBigEndian)
      return value == invalid ? nil : value
    }
    switch field.baseType & 0x1F {
    case 0, 2, 13: return read(invalid: UInt8.max).map { Double($0) }
    case 1: return read(invalid: Int8.max).map { Double($0) }
    case 3: return read(invalid: Int16.max).map { Double($0) }
    case 4: return read(invalid: UInt16.max).map { Double($0) }
    case 5: return read(invalid: Int32.max).map { Double($0) }
    case 6: return read(invalid: UInt32.max).map { Double($0) }
    case 8: return read(invalid: UInt32.max).map { Double(Float(bitPattern: $0)) }.flatMap { $0.isFinite ? $0 : nil }
    case 9: return read(invalid: UInt64.max).map { Double(bitPattern: $0) }.flatMap { $0.isFinite ? $0 : nil }
    case 10: return read(invalid: UInt8.zero).map { Double($0) }
    case 11: return read(invalid: UInt16.zero).map { Double($0) }
    case 12: return read(invalid: UInt32.zero).map { Double($0) }
    case 14: return read(invalid: Int64.max).map { Double($0) }
    case 15: return read(invalid: UInt64.max).map { Double($0) }
    case 16: return read(invalid: UInt64.zero).map { Double($0) }
    default: return nil
    }
  }

  func content(of number: UInt8) -> ArraySlice<UInt8>? {
    definition.fields.first { $0.number == number }.map { content(of: $0) }
  }

  func string(_ number: UInt8) -> String? {
    content(of: number).flatMap { String(validating: $0.prefix { $0 != 0 }, as: UTF8.self) }
  }

  private func content(of field: FITDefinition.Field) -> ArraySlice<UInt8> {
    bytes[bytes.startIndex + field.offset..<bytes.startIndex + field.offset + field.size]
  }
}

extension ArraySlice<UInt8> {
  /// All the bytes as one number.
  func integer<Value: FixedWidthInteger>(isBigEndian: Bool = false) -> Value {
    func append(_ value: UInt64, _ byte: UInt8) -> UInt64 { value << 8 | UInt64(byte) }
    return Value(truncatingIfNeeded: isBigEndian ? reduce(0, append) : reversed().reduce(0, append))
  }
}
