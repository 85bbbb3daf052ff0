import BrioFiles
import Testing

private final class Transcript: XMLHandler {
  var bytes: [UInt8] = []

  func start(_ tag: XMLTag, in reader: XMLReader) {
    let attributes = tag.attributes.map { " \($0.namespace.map { $0 + "|" } ?? "")\($0.name)=\($0.value)" }
    bytes += "(\(tag.namespace.map { $0 + "|" } ?? "")\(tag.name)\(attributes.joined()):".utf8
  }
  func text(_ piece: UnsafeRawBufferPointer) { bytes += piece }
  func end(in reader: XMLReader) { bytes += ")".utf8 }
}

private func read(_ bytes: some Sequence<UInt8>, limits: Limits = Limits()) throws -> String {
  let transcript = Transcript()
  try XMLReader.read(Array(bytes), name: "a.xml", limits: limits, into: transcript)
  return String(decoding: transcript.bytes, as: UTF8.self)
}

private func failure(_ text: String, limits: Limits = Limits()) -> BrioError? {
  #expect(throws: BrioError.self) { try read(text.utf8, limits: limits) }
}

@Test func xmlPrefixesResolveWithinTheirScope() throws {
  let text = #"<a xmlns="u" xmlns:p="v" x="1" p:y="2"><p:b xmlns:p="w"/><p:c/><d xmlns=""/><q:e/></a>"#
  #expect(try read(text.utf8) == "(u|a x=1 v|y=2:(w|b:)(v|c:)(d:)(e:))")
}

@Test(arguments: ["UTF-8", "UTF-16", "ISO-8859-1"])
func byteOrderMarkOverrulesTheDeclaration(label: String) throws {
  let text = "\u{FEFF}\n <?xml version='1.0' encoding='\(label)'?><a>café au lait</a>"
  let little = text.utf16.flatMap { [UInt8($0 & 255), UInt8($0 >> 8)] }
  let big = text.utf16.flatMap { [UInt8($0 >> 8), UInt8($0 & 255)] }
  for bytes in [Array(text.utf8), little, big] { #expect(try read(bytes) == "(a:café au lait)") }
}

@Test(arguments: [
  Array("<a>caf".utf8) + [0xE9] + "</a>".utf8, Array("<?xml version='1.0' encoding='UTF-16'?><a/>".utf8),
])
func xmlThatIsNotInItsDeclaredEncodingNamesTheCause(bytes: [UInt8]) {
  let error = #expect(throws: BrioError.self) { try read(bytes) }
  #expect(error?.message.contains("the encoding that it declares") == true)
}

@Test func curlyQuotesAreNotBlamedOnTheEncoding() {
  #expect(failure("<a width=“9”/>")?.message.contains("not valid XML") == true)
}

@Test func xmlWithAByteOrderMarkMayBeCutInsideACharacter() throws {
  let transcript = Transcript()
  let bytes = Array("\u{FEFF}<a><b/>é".utf8.dropLast())
  #expect(try XMLReader.read(bytes, name: "a", limits: Limits(), mayBeCutShort: true, into: transcript) != nil)
  #expect(String(decoding: transcript.bytes, as: UTF8.self) == "(a:(b:)")
}

@Test func xmlInAnotherCodePageFollowsItsDeclaration() throws {
  let bytes = Array("<?xml version='1.0' encoding='windows-1251'?><a>".utf8) + [0xC4, 0xE0] + "</a>".utf8
  #expect(try read(bytes) == "(a:Да)")
}

@Test func xmlExpandsItsOwnEntitiesAndNoOthers() throws {
  #expect(try read(#"<!DOCTYPE a [<!ENTITY e "x&amp;y">]><a b="&e;">&e;</a>"#.utf8) == "(a b=x&y:x&y)")
  #expect(try read(#"<!DOCTYPE a SYSTEM "a.dtd"><a/>"#.utf8) == "(a:)")
  for doctype in [#"[<!ENTITY e SYSTEM "other.txt">]"#, #"SYSTEM "a.dtd""#] {
    #expect(failure("<!DOCTYPE a \(doctype)><a>&e;</a>")?.message.contains("another file") == true)
  }
}

@Test(arguments: [(levels: 9, copies: 10), (levels: 200, copies: 1)])
func xmlEntitiesAreBounded(levels: Int, copies: Int) {
  let entities = (1...levels).map { "<!ENTITY e\($0) '\(String(repeating: "&e\($0 - 1);", count: copies))'>" }
  let text = "<!DOCTYPE a [<!ENTITY e0 'some words of text'>\(entities.joined())]><a>&e\(levels);</a>"
  #expect(failure(text)?.kind == .limitExceeded)
}

@Test func xmlKeepsToTheLimits() throws {
  var limits = Limits()
  (limits.nesting, limits.documentValues) = (2, 12)
  #expect(try read("<a><b/><b/></a>".utf8, limits: limits) == "(a:(b:)(b:))")
  #expect(failure("<a><b><c/></b></a>", limits: limits)?.kind == .limitExceeded)
  #expect(failure("<a><b/><b c=''/></a>", limits: limits)?.kind == .limitExceeded)
}

@Test func xmlErrorsNameTheLine() {
  #expect(failure("\n\n<a>\n<b></a>")?.description == "a.xml: line 4: This is not valid XML: mismatched tag.")
  #expect(failure("<a>\n<b")?.message.contains("truncated") == true)
}
