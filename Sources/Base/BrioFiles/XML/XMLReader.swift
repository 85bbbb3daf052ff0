import CExpat
import Glibc

/// Receives a document's parts in order. What it throws ends the reading.
package protocol XMLHandler: AnyObject {
  func start(_ tag: XMLTag, in reader: XMLReader) throws
  /// UTF-8, with entities expanded. One run of text may come in several pieces.
  func text(_ piece: UnsafeRawBufferPointer)
  func end(in reader: XMLReader) throws
  /// A processing instruction, such as `xml-stylesheet`.
  func instruction(_ target: String, in reader: XMLReader)
}

extension XMLHandler {
  package func instruction(_ target: String, in reader: XMLReader) {}
}

/// Streams XML to a handler, through expat. It builds no tree, and never reads another file.
package final class XMLReader {
  /// Entities may add this many bytes, or this many times the document's size if that is more.
  private static let expansion: (bytes: UInt64, factor: Float) = (8 << 20, 4)
  /// An element takes several times as long to read as a value of JSON.
  private static let valuesPerElement: Int = 4
  private static let earlyEnds: [XML_Error] = [
    XML_ERROR_NO_ELEMENTS, XML_ERROR_UNCLOSED_TOKEN, XML_ERROR_PARTIAL_CHAR, XML_ERROR_UNCLOSED_CDATA_SECTION,
  ]

  private let parser: XML_Parser
  private let source: XMLSource
  private let name: String
  private let limits: Limits
  private let handler: any XMLHandler
  private let namespaces = XMLNamespaces()
  private var depth: Int = 0
  private var values: Int = 0
  private var referringEntities: Int = 0
  private var failure: (any Error)?

  /// Returns nil for a whole document. One that ends inside its root element is an error, unless `mayBeCutShort`:
  /// then the result is the place where it ends.
  @discardableResult
  package static func read(
    _ bytes: [UInt8], name: String, limits: Limits, mayBeCutShort: Bool = false, into handler: some XMLHandler
  ) throws -> String? {
    let reader = try XMLReader(XMLSource(bytes, name: name), name: name, limits: limits, handler: handler)
    if bytes.count > 1 << 20 { try reader.checkValues(estimatedValues(in: bytes)) }
    if reader.source.bytes.withUnsafeBytes(reader.feed) { return nil }
    if let failure: any Error = reader.failure { throw failure }
    let code = XML_GetErrorCode(reader.parser)
    if earlyEnds.contains(code) {
      if mayBeCutShort, reader.depth > 0 { return reader.location }
      throw reader.error("The XML ends too early; the file may be truncated.")
    }
    guard code != XML_ERROR_AMPLIFICATION_LIMIT_BREACH else {
      throw reader.error(
        "The XML's entities expand to over the limit of \(Int(expansion.factor)) times its size.", kind: .limitExceeded)
    }
    let place = reader.source.bytes.dropFirst(max(Int(XML_GetCurrentByteIndex(reader.parser)), 0))
    let isUndecodable = String(decoding: place.prefix(4), as: UTF8.self).unicodeScalars.first == "\u{FFFD}"
    guard code != XML_ERROR_INCORRECT_ENCODING, code != XML_ERROR_UNKNOWN_ENCODING,
      code != XML_ERROR_INVALID_TOKEN || !isUndecodable
    else {
      throw reader.error(
        "The text cannot be read in the encoding that it declares, by default UTF-8; save it as UTF-8.")
    }
    throw reader.error("This is not valid XML: \(String(cString: XML_ErrorString(code))).")
  }

  /// Whether a file starts as XML does, after any byte order mark and white space.
  package static func matches(_ bytes: [UInt8]) -> Bool {
    !bytes.starts(with: [0, 0]) && bytes.prefix(256).first { $0 > 0x20 && $0 < 0x80 } == UInt8(ascii: "<")
      && !bytes.starts(with: [0xFF, 0xD8])
  }

  /// Counting tags and attributes is far quicker than reading them.
  private static func estimatedValues(in bytes: [UInt8]) -> Int {
    var (total, piece, largestPiece) = (0, 0, 0)
    for index in bytes.indices.dropLast() {
      let (byte, next) = (bytes[index], bytes[index + 1])
      if byte == UInt8(ascii: "<") {
        total += next >= UInt8(ascii: "A") ? valuesPerElement : 0
        (largestPiece, piece) = (max(largestPiece, piece), 0)
      } else if byte == UInt8(ascii: "=") {
        (total, piece) = (total + 1, piece + 64)
      } else if byte <= 32, byte > 0, next > 32 {
        piece += 1
      }
    }
    // Expat holds a whole tag before it reports any of it, and is slow with many attributes or words in one.
    return max(total, largestPiece, piece)
  }

  /// The file and the line that is being read.
  package var location: String { "\(name): line \(line)" }
  package var line: Int { Int(XML_GetCurrentLineNumber(parser)) + source.skippedLines }

  package func error(_ message: String, kind: BrioError.Kind = .badInput) -> BrioError {
    BrioError(kind, message, at: location)
  }

  private init(_ source: XMLSource, name: String, limits: Limits, handler: any XMLHandler) throws {
    guard let parser = source.isUTF8 ? XML_ParserCreate("UTF-8") : XML_ParserCreate(nil) else {
      throw BrioError(.badInput, "Expat could not be started.", at: name)
    }
    (self.parser, self.source, self.name, self.limits, self.handler) = (parser, source, name, limits, handler)
    XML_SetUserData(parser, Unmanaged.passUnretained(self).toOpaque())
    XML_SetBillionLaughsAttackProtectionActivationThreshold(parser, Self.expansion.bytes)
    XML_SetBillionLaughsAttackProtectionMaximumAmplification(parser, Self.expansion.factor)
    XML_SetUnknownEncodingHandler(
      parser,
      { _, name, info in
        guard let name, let info else { return 0 }
        return CodePage.describe(encoding: name, in: info) ? 1 : 0
      }, nil)
    listenForContent()
    listenForEntities()
  }

  deinit { XML_ParserFree(parser) }

  private func feed(_ bytes: UnsafeRawBufferPointer) -> Bool {
    var (position, size): (Int, Int) = (0, 1 << 16)
    while position < bytes.count {
      let (count, valuesBefore): (Int, Int) = (min(size, bytes.count - position), values)
      let piece = bytes.baseAddress?.advanced(by: position).assumingMemoryBound(to: CChar.self)
      guard XML_Parse(parser, piece, Int32(count), 0) == XML_STATUS_OK else { return false }
      position += count
      // Expat scans an unfinished token again with each piece, which would take quadratic time for a huge one.
      size = values == valuesBefore ? min(size * 2, 1 << 28) : 1 << 16
    }
    return XML_Parse(parser, nil, 0, 1) == XML_STATUS_OK
  }

  /// An error cannot pass through expat, so it is kept until expat returns.
  private static func call(_ context: UnsafeMutableRawPointer?, _ body: (XMLReader) throws -> Void) {
    guard let context else { return }
    let reader: XMLReader = Unmanaged.fromOpaque(context).takeUnretainedValue()
    guard reader.failure == nil else { return }
    do {
      try body(reader)
    } catch {
      reader.failure = error
      XML_StopParser(reader.parser, 0)
    }
  }

  private func listenForContent() {
    XML_SetStartElementHandler(parser) { context, name, pairs in
      guard let name, let pairs else { return }
      XMLReader.call(context) { try $0.start(XMLTag(qualifiedName: name, pairs: pairs, namespaces: $0.namespaces)) }
    }
    XML_SetCharacterDataHandler(parser) { context, text, count in
      XMLReader.call(context) { $0.handler.text(UnsafeRawBufferPointer(start: text, count: Int(count))) }
    }
    XML_SetProcessingInstructionHandler(parser) { context, target, _ in
      if let target { XMLReader.call(context) { $0.handler.instruction(String(cString: target), in: $0) } }
    }
    XML_SetEndElementHandler(parser) { context, _ in
      XMLReader.call(context) { reader in
        try reader.handler.end(in: reader)
        reader.namespaces.leave(depth: reader.depth)
        reader.depth -= 1
      }
    }
  }

  private func listenForEntities() {
    XML_SetEntityDeclHandler(parser) { context, _, _, value, count, _, _, _, _ in
      guard UnsafeRawBufferPointer(start: value, count: Int(count)).contains(UInt8(ascii: "&")) else { return }
      // Expat expands a chain of entities by recursion.
      XMLReader.call(context) { reader in
        reader.referringEntities += 1
        try reader.checkNesting(reader.referringEntities, of: "entities")
      }
    }
    XML_SetExternalEntityRefHandlerArg(parser, Unmanaged.passUnretained(self).toOpaque())
    XML_SetExternalEntityRefHandler(parser) { context, _, _, _, _ in
      XMLReader.call(UnsafeMutableRawPointer(context)) { throw $0.externalEntity }
      return 0
    }
    XML_SetSkippedEntityHandler(parser) { context, _, isParameter in
      if isParameter == 0 { XMLReader.call(context) { throw $0.externalEntity } }
    }
  }

  private var externalEntity: BrioError { error("The XML uses an entity from another file, which is never read.") }

  private func start(_ tag: XMLTag) throws {
    depth += 1
    try checkNesting(depth, of: "elements")
    var written = XML_GetSpecifiedAttributeCount(parser) / 2
    values += Self.valuesPerElement
    tag.forEachPair { name, value in
      // A default from the DTD takes no room in the file, so it counts by its length.
      values += written > 0 ? 1 : strlen(name) + strlen(value)
      written -= 1
    }
    try checkValues(values)
    namespaces.enter(tag, depth: depth)
    try handler.start(tag, in: self)
  }

  private func checkValues(_ count: Int) throws {
    guard count > limits.documentValues else { return }
    throw error("The XML has more than \(limits.documentValues) values (Limits.documentValues).", kind: .limitExceeded)
  }

  private func checkNesting(_ count: Int, of parts: String) throws {
    guard count > limits.nesting else { return }
    throw error("The XML nests more than \(limits.nesting) \(parts) (Limits.nesting).", kind: .limitExceeded)
  }
}
