/// The text of an element or an attribute, read as a value. Text that makes no sense is absent, with a warning.
struct XMLField {
  private let bytes: ArraySlice<UInt8>
  private let recording: Recording
  let reader: XMLReader

  init(_ text: [UInt8], recording: Recording, reader: XMLReader) {
    var bytes = text.drop { $0 <= 0x20 }
    while let last = bytes.last, last <= 0x20 { bytes.removeLast() }
    (self.bytes, self.recording, self.reader) = (bytes, recording, reader)
  }

  var string: String { String(decoding: bytes, as: UTF8.self) }

  /// Takes a comma as the decimal mark too, as apps write it in some locales.
  var number: Double? {
    guard !bytes.isEmpty else { return nil }
    guard let value = Double(string) ?? Double(string.split(separator: ",").joined(separator: ".")) else {
      recording.warn("A value is not a number, and was left out.", at: reader.location)
      return nil
    }
    return value.isFinite ? value : nil
  }

  /// Seconds since 1970.
  var time: Double? {
    guard !bytes.isEmpty else { return nil }
    guard let stamp = Timestamp(bytes) else {
      recording.warn("A time is not of the form 2024-05-04T07:30:00Z, and was left out.", at: reader.location)
      return nil
    }
    // An offset of zero is only another way to write UTC.
    if !recording.hasSamples { recording.offsetFromUTC = stamp.offset == 0 ? nil : stamp.offset }
    return stamp.seconds
  }
}
