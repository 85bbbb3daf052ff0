import BrioFiles
import Testing

private func read<Result>(_ text: String, limits: Limits = Limits(), _ body: (JSONValue) throws -> Result) throws
  -> Result
{
  try JSONDocument.read(Array(text.utf8), name: "a.json", limits: limits, body)
}

@Test(arguments: [
  "0", "-0.5", "12.375", "1e3", "-2.5E-2", "0.1", "123456789012345678901234567890", "0.000000000000000000000123",
])
func numbersAreReadExactly(text: String) throws {
  #expect(try read(text) { try $0.number() } == Double(text))
}

/// Short ones are read in another way, unless the text ends within eight bytes.
@Test(arguments: ["", "        "])
func numbersOfEveryLengthAreReadExactly(padding: String) throws {
  let wholes = ["0"] + (1...7).map { "9071253".prefix($0) }
  let fractions = [""] + (1...8).map { "." + "05918274".prefix($0) }
  for sign in ["", "-"] {
    for text in wholes.flatMap({ whole in fractions.flatMap { [sign + whole + $0, sign + whole + $0 + "E2"] } }) {
      let number = try read("[\(text)]" + padding) { try $0.array().first?.number() }
      #expect(number?.bitPattern == Double(text)?.bitPattern, "\(text)")
    }
  }
}

@Test func keysOfEveryLengthAreToldApart() throws {
  let text = #"{"":0,"a":1,"ab":2,"abcdef":6,"abcdefg":7,"abcdefgh":8,"abcdefghi":9,"é":10,"a\"":11,   "z"   :   12}"#
  try read(text) { root in
    let object = try root.object()
    let keys: [StaticString] = ["", "a", "ab", "abcdef", "abcdefg", "abcdefgh", "abcdefghi", "é", "a\"", "z", "abc"]
    #expect(try keys.map { try object[$0]?.integer() } == [0, 1, 2, 6, 7, 8, 9, 10, 11, 12, nil])
  }
}

@Test func stringsAreUnescaped() throws {
  let text = #""a\n\"\\\/\u00e9\ud83d\ude00 long enough for a whole word é""#
  #expect(try read(text) { try $0.string() } == "a\n\"\\/é😀 long enough for a whole word é")
}

@Test func membersAreFoundByTheirWholeKey() throws {
  try read(#"{"a":[{"b":0}], "b":1, "\u0063":2, "longKeyNumber1":3, "longKeyNumber2":4, "b":5, "n":null}"#) { root in
    let object = try root.object()
    let members = [
      object["b"], object["c"], object["longKeyNumber1"], object["longKeyNumber2"], object["n"], object["z"],
    ]
    #expect(try members.map { try $0?.integer() } == [5, 2, 3, 4, nil, nil])
  }
}

@Test(arguments: [
  "", " ", "{", "[1,]", "[,1]", "[1 2]", "[1}", #"{"a":1,}"#, #"{"a"}"#, #"{"a":}"#, "{a:1}", "01", "1.", ".5", "-",
  "1e", "+1", "-01", "1.e2", "1.2.3", "--1",
  "NaN", "tru", "1e999", "[] []", #""\x""#, #""\u12""#, #""\u+123""#, "\"a\nb\"", "\"open",
])
func invalidJSONIsRefused(text: String) {
  for padding in ["", "        "] { #expect(throws: BrioError.self) { try read(text + padding) { _ in } } }
}

@Test func syntaxErrorNamesLineAndColumn() {
  let error = #expect(throws: BrioError.self) { try read("{\n \"é\": ?}") { _ in } }
  #expect(error?.location == "a.json: line 2, column 7")
}

@Test func wrongTypeNamesItsPath() {
  let error = #expect(throws: BrioError.self) {
    try read(#"{"x":[1], "layers":[{}, {"ks":"no"}]}"#) { try $0.object().objects("layers")[1].required("ks").number() }
  }
  #expect(error?.description == "a.json: layers[1].ks: Expected a number but found a string.")
}

@Test(arguments: [true, false], [true, false])
func utf16IsReadByItsByteOrderMark(isBigEndian: Bool, hasMark: Bool) throws {
  let bytes = ((hasMark ? "\u{FEFF}" : "") + "\"é😀\"").utf16.flatMap {
    isBigEndian ? [UInt8($0 >> 8), UInt8($0 & 255)] : [UInt8($0 & 255), UInt8($0 >> 8)]
  }
  func read() throws -> String { try JSONDocument.read(bytes, name: "a", limits: Limits()) { try $0.string() } }
  if hasMark {
    #expect(try read() == "é😀")
  } else {
    let error = #expect(throws: BrioError.self, performing: read)
    #expect(error?.message.contains("save it as UTF-8") == true)
  }
}

@Test func nestingAndValuesAreLimited() throws {
  var limits = Limits()
  (limits.nesting, limits.documentValues) = (3, 6)
  try read("[[[1,2,3]]]", limits: limits) { _ in }
  for text in ["[[[[]]]]", "[1,2,3,4,5,6]"] {
    #expect(#expect(throws: BrioError.self) { try read(text, limits: limits) { _ in } }?.kind == .limitExceeded)
  }
}
