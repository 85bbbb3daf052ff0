import CExpat

enum CodePage {
  /// Tells expat of a one-byte encoding that it does not know. False if the system does not know it either.
  static func describe(encoding name: UnsafePointer<CChar>, in info: UnsafeMutablePointer<XML_Encoding>) -> Bool {
    guard let converter = iconv_open("UTF-32LE", name), Int(bitPattern: converter) != -1 else { return false }
    defer { iconv_close(converter) }
    let map = UnsafeMutableRawPointer(info).assumingMemoryBound(to: Int32.self)
    let scratch: UnsafeMutablePointer<CChar> = .allocate(capacity: 5)
    defer { scratch.deallocate() }
    for byte in 0..<256 {
      scratch[4] = CChar(truncatingIfNeeded: byte)
      var (input, output): (UnsafeMutablePointer<CChar>?, UnsafeMutablePointer<CChar>?) = (scratch + 4, scratch)
      var (inputLeft, outputLeft) = (1, 4)
      _ = iconv(converter, &input, &inputLeft, &output, &outputLeft)
      _ = iconv(converter, nil, nil, &output, &outputLeft)
      map[byte] = outputLeft == 0 ? UnsafeRawPointer(scratch).loadUnaligned(as: Int32.self).littleEndian : -1
    }
    return true
  }

}
