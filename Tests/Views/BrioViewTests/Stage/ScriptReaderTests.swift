import Brio
@_spi(Engine) import BrioViewInput
import Fixtures
import Testing

private func at(_ x: Double, _ y: Double) -> CGPoint { CGPoint(x: x, y: y) }
private func events(_ text: String) throws -> [InputEvent] { try Script(text).entries.map(\.event) }

@Suite struct ScriptReaderTests {
  @Test(
    arguments: [
      ("tap 1 2", [.down(at(1, 2)), .up(at(1, 2))]), ("down 1.5 -2", [.down(at(1.5, -2))]),
      ("move +1 .5", [.move(at(1, 0.5))]), ("up 1e2 −3", [.up(at(100, -3))]), ("leave", [.leave]),
      ("scroll 1 2 3 4", [.scroll(at: at(1, 2), by: CGSize(width: 3, height: 4))]),
      ("pinching 1 2 3 4", [.pinch(at: at(1, 2), scale: 3, radians: 4)]), ("unpinch", [.pinchEnd]),
      ("type Hello,  World ", [.type("Hello,  World")]), ("type C# # a comment", [.type("C#")]),
      ("type #1", [.type("#1")]), (#"type " a # \"b\"\n" # c"#, [.type(" a # \"b\"\n")]),
      (#"type "a" and "b""#, [.type(#""a" and "b""#)]), ("paste 123 456", [.paste("123 456")]),
      ("clipboard é", [.clipboard("é")]), ("key Enter", [.key(Keystroke(.return))]),
      ("key Shift+Tab", [.key(Keystroke(.tab, shift: true))]), ("key cmd-A", [.key(Keystroke(.a, control: true))]),
      ("key Q", [.type("Q")]), ("tilt 0.1 -0.2", [.tilt(Tilt(roll: 0.1, pitch: -0.2))]),
      ("size 30 40", [.resize(CGSize(width: 30, height: 40))]),
      ("drag 1 2 3 4 0", [.down(at(1, 2)), .move(at(3, 4)), .up(at(3, 4))]),
    ] as [(String, [InputEvent])])
  func verbGivesItsEvents(line: String, expected: [InputEvent]) throws {
    #expect(try Script("0.5 " + line).entries == expected.map { Script.Entry(time: 0.5, event: $0) })
  }

  @Test func dragMovesEvenlyAt120StepsASecond() throws {
    let entries = try Script("1 drag 0 10 120 10 0.5").entries
    #expect(entries.count == 62 && entries.first?.event == .down(at(0, 10)))
    #expect(entries.last == Script.Entry(time: 1.5, event: .up(at(120, 10))))
    #expect(entries.allSatisfy { isClose($0.event.pointer?.x ?? -1, 240 * ($0.time - 1), within: 1e-6) })
  }

  @Test func glideEasesFromWhereThePointerIs() throws {
    let entries = try Script("1 glide 164 0 1\n0 down 100 0").entries
    // Smoothstep is 5/32 at a quarter.
    #expect([30, 60, 120].map { entries[$0].event } == [110, 132, 164].map { .move(at($0, 0)) })
  }

  @Test func pinchGoesFromNoChangeToItsScaleAndTurn() throws {
    let entries = try Script("0 pinch 5 6 3 1 1").entries
    let expected = [0, 0.5, 1].map { InputEvent.pinch(at: at(5, 6), scale: 1 + 2 * $0, radians: $0) } + [.pinchEnd]
    #expect([0, 60, 120, 121].map { entries[$0].event } == expected)
  }

  @Test func eventsAreInOrderOfTimeAndThenOfLines() throws {
    #expect(try events("2 type c\n1 type a\n2 type d\n1 type b") == ["a", "b", "c", "d"].map { .type($0) })
    #expect(try events("1 tap 9 9\n0.7 drag 0 0 5 5 0.3").suffix(3) == [.up(at(5, 5)), .down(at(9, 9)), .up(at(9, 9))])
    #expect(try Script("# nothing\n\n").duration == 0 && Script("3 leave\n1 drag 0 0 1 1 4").duration == 5)
  }

  @Test(arguments: [
    ("tap 1 2", "SECONDS VERB"), ("-1 tap 1 2", "SECONDS VERB"), ("nan leave", "SECONDS VERB"), ("1", "SECONDS VERB"),
    ("0,5 tap 1 2", "SECONDS VERB"), ("1 tpa 1 2", "did you mean 'tap'?"), ("1 wiggle", "the verbs are tap, down"),
    ("1 tap 1", "takes X Y"), ("1 tap 1 2 3", "takes X Y"), ("1 leave 1", "no arguments"), ("1 type ", "takes TEXT"),
    ("1 tap 1 inf", "'inf' is not a number"), ("1 tap 1,5 2", "'1,5' is not a number"), ("1 tap 1e7 2", "1,000,000"),
    ("1 drag 0 0 1 1 -1", "from 0 to 600"), ("1 glide 0 0 601", "from 0 to 600"), ("1 pinch 0 0 0 0 1", "above 0"),
    ("1 size 0 10", "above 0"), ("1 key F13", "no key 'F13'"), ("1 key alt+tab", "no key"),
  ])
  func badLineIsReportedWithItsNumber(line: String, message: String) {
    for ending in ["\n", "\r\n", "\r"] {
      let error = #expect(throws: BrioError.self) {
        try Script(["# title", "", "0 leave", line, "9 leave"].joined(separator: ending))
      }
      #expect(error?.kind == .badInput && error?.location == "line 4" && error?.message.contains(message) == true)
    }
  }

  @Test func filesAsPeopleSaveThemReadAlike() throws {
    let clean = "0.5 tap 10 20\n1 type Zoë\n2 key return\n"
    let untidy = "# Demo\r\n\r\n \t\r\n\t0.50\tTAP\t10\u{A0}20 # first\r\n1  Type\tZoë  \r\n2 KEY Return"
    let folder = try Folder()
    var files = [Data(clean.replacing("\n", with: "\r").utf8), Data(untidy.utf8)]
    for encoding in [String.Encoding.utf8, .utf16LittleEndian, .utf16BigEndian] {
      files.append(try #require(("\u{FEFF}" + untidy).data(using: encoding)))
    }
    for file in files {
      try file.write(to: folder["taps.txt"])
      #expect(try Script(contentsOf: folder["taps.txt"]) == Script(clean))
    }
    for encoding in [String.Encoding.isoLatin1, .utf16LittleEndian] {
      try untidy.data(using: encoding)?.write(to: folder["taps.txt"])
      let error = #expect(throws: BrioError.self) { try Script(contentsOf: folder["taps.txt"]) }
      #expect(error?.message.contains("save it as UTF-8") == true)
    }
    #expect(try Script("\u{FEFF}0 leave\n\u{FEFF}1 leave").entries.count == 2)
    let error = #expect(throws: BrioError.self) { try Script(contentsOf: folder.add("bad.txt", "\nnonsense")) }
    #expect(error?.location?.hasSuffix("bad.txt: line 2") == true)
  }

  @Test func writtenLinesReadBackExactly() throws {
    let texts = [
      "", " ", "a b", "#", "a #b", "\"", "\"a\"", "\\", "\\n", "\r\n", "\t", "\u{301}", "\u{2028}", "👩‍👩‍👧", "\0",
    ]
    var all: [InputEvent] = texts.flatMap { [.type($0), .paste($0), .clipboard($0)] } + [.leave, .pinchEnd]
    for number in [1.0 / 3, 0.1 + 0.2, 1e-7, 999_999.999] {
      all += [.down(at(number, -number)), .move(at(-number, 0)), .up(at(number, 1))]
      all += [.scroll(at: .zero, by: CGSize(width: number, height: -1)), .resize(CGSize(width: number, height: 1))]
      all += [.pinch(at: .zero, scale: number, radians: -number), .tilt(Tilt(roll: number, pitch: -number))]
    }
    for key in Keystroke.Key.allCases {
      all += [true, false].map { .key(Keystroke(key, shift: $0, control: true)) }
      if key.rawValue.count > 1 { all += [true, false].map { .key(Keystroke(key, shift: $0)) } }
    }
    let entries = all.enumerated().map { Script.Entry(time: Double($0) / 7, event: $1) }
    #expect(try Script(entries.map(\.line).joined(separator: "\n")).entries == entries)
  }

  @Test func endlessScriptIsRefused() {
    let error = #expect(throws: BrioError.self) { try Script(String(repeating: "0 glide 1 1 600\n", count: 1000)) }
    #expect(error?.kind == .limitExceeded && error?.location == "line 28")
  }
}
