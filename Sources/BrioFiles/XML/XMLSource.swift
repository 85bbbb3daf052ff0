import CExpat

/// Where a document lies in a file, and its encoding. Editors change an encoding and leave its declaration, so the
/// bytes are believed first.
struct XMLSource {
  /// Without a byte order mark, white space before the declaration, or the zeros that a power cut leaves at the end.
  let range: Range<Int>
  let skippedLines: Int
  /// Nil leaves it to the declaration.
  let encoding: String?

  init(_ bytes: [UInt8]) {
    let isBigEndian: Bool = bytes.utf16HighByte == 0
    let width: Int = bytes.utf16HighByte == nil ? 1 : 2
    func unit(at index: Int) -> Int {
      width == 1
        ? Int(bytes[index]) : Int(bytes[index + (isBigEndian ? 0 : 1)]) << 8 | Int(bytes[index + (isBigEndian ? 1 : 0)])
    }
    var start: Int = bytes.starts(with: [0xEF, 0xBB, 0xBF]) ? 3 : width == 2 && unit(at: 0) == 0xFEFF ? 2 : 0
    var end: Int = bytes.count - bytes.count % width
    var lines: Int = 0
    while start < end, [0x20, 0x09, 0x0A, 0x0D].contains(unit(at: start)) {
      if unit(at: start) == 0x0A { lines += 1 }
      start += width
    }
    while end > start, unit(at: end - width) == 0 { end -= width }
    (range, skippedLines) = (start..<end, lines)
    encoding = width == 2 ? (isBigEndian ? "UTF-16BE" : "UTF-16LE") : Self.narrowEncoding(of: bytes[range])
  }

  private static func narrowEncoding(of text: ArraySlice<UInt8>) -> String? {
    if isUTF8(text) { return "UTF-8" }
    let declaration: [Substring] = String(decoding: text.prefix(200).prefix { $0 != UInt8(ascii: ">") }, as: UTF8.self)
      .lowercased().split { " \t=\"'".contains($0) || $0.isNewline }
    let label: Substring? = declaration.drop { $0 != "encoding" }.dropFirst().first
    return label.map { $0.hasPrefix("utf") || $0.hasSuffix("ascii") } ?? true ? "windows-1252" : nil
  }

  /// The last character may be cut short.
  private static func isUTF8(_ text: ArraySlice<UInt8>) -> Bool {
    guard let first: Int = text.firstIndex(where: { $0 >= 0x80 }) else { return true }
    var rest: ArraySlice<UInt8> = text[first...]
    while let last: UInt8 = rest.last, last >= 0x80 { rest.removeLast() }
    return !transcode(rest.makeIterator(), from: UTF8.self, to: UTF8.self, stoppingOnError: true) { _ in }
  }

  /// Tells expat of a one-byte encoding that it does not know. False if the system does not know it either.
  static func describe(encoding name: UnsafePointer<CChar>, in info: UnsafeMutablePointer<XML_Encoding>) -> Bool {
    guard let converter: iconv_t = iconv_open("UTF-32LE", name), Int(bitPattern: converter) != -1 else { return false }
    defer { iconv_close(converter) }
    let map: UnsafeMutablePointer<Int32> = UnsafeMutableRawPointer(info).assumingMemoryBound(to: Int32.self)
    let scratch: UnsafeMutablePointer<CChar> = .allocate(capacity: 5)
    defer { scratch.deallocate() }
    for byte in 0..<256 {
      scratch[4] = CChar(truncatingIfNeeded: byte)
      var (input, output): (UnsafeMutablePointer<CChar>?, UnsafeMutablePointer<CChar>?) = (scratch + 4, scratch)
      var (inputLeft, outputLeft): (Int, Int) = (1, 4)
      _ = iconv(converter, &input, &inputLeft, &output, &outputLeft)
      _ = iconv(converter, nil, nil, &output, &outputLeft)
      map[byte] = outputLeft == 0 ? UnsafeRawPointer(scratch).loadUnaligned(as: Int32.self).littleEndian : -1
    }
    return true
  }
}
