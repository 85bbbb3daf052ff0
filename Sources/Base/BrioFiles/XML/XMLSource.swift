/// The document in a file. Expat reads its encoding from its declaration.
struct XMLSource {
  /// Without white space before the declaration, or the zeros that a power cut leaves at the end.
  let bytes: ArraySlice<UInt8>
  let skippedLines: Int
  /// Whether a byte order mark overrules the declaration, which editors leave as it is when they change the encoding.
  let isUTF8: Bool

  init(_ file: [UInt8], name: String) {
    // A file that is cut short inside a character goes to expat as it is.
    let converted = try? file.withoutByteOrderMark(name: name)
    let text = converted ?? file
    let start = text.firstIndex { ![0x20, 0x09, 0x0A, 0x0D].contains($0) } ?? text.count
    // In UTF-16, zeros are halves of characters.
    let range = text.prefix(2).contains(0) ? text.indices : start..<max((text.lastIndex { $0 != 0 } ?? 0) + 1, start)
    (bytes, isUTF8) = (text[range.clamped(to: text.indices)], converted != nil)
    skippedLines = text[..<bytes.startIndex].count { $0 == 0x0A }
  }
}
