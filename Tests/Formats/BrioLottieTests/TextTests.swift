import BrioLottie
import BrioPicture
import BrioText
import Foundation
import Testing

/// At size 20, "A" is a square of 10 whose top left corner is its origin, and a space is as wide.
private func text(
  _ string: String, _ style: String = "", data: String = "", layer: String = "", font: String = "",
  fonts: FontSettings = FontSettings(), assets: URL? = nil
) throws -> LottieAnimation {
  let shape = #"{"ty":"gr","it":[{"ty":"sh","ks":\#(polyline([[0, 0], [50, 0], [50, 50], [0, 50]], closed: true))}]}"#
  let json = """
    {"w":100,"h":200,"fr":10,"op":100,
     "fonts":{"list":[{\(font)"fName":"Box-Bold","fFamily":"Box","fStyle":"Bold","ascent":50}]},
     "chars":[{"ch":"A","fFamily":"Box","style":"Bold","w":50,"data":{"shapes":[\(shape)]}},
              {"ch":" ","fFamily":"Box","style":"Bold","w":50,"data":{}}],
     "layers":[{\(layer)"ty":5,"t":{\(data)"d":{"k":[
       {"t":0,"s":{"f":"Box-Bold","s":20,"lh":30,"fc":[1,0,0],\(style)"t":"\(string)"}},
       {"t":50,"s":{"f":"Box-Bold","s":40,"fc":[1,0,0],"t":"A"}}]}}}]}
    """
  return try LottieAnimation(data: Data(json.utf8), assets: assets, fonts: fonts)
}

private func animator(_ style: String, range: String = "") -> String { #""a":[{"s":{\#(range)},"a":{\#(style)}}],"# }

/// How strongly a range selects each letter, in percent.
private func strengths(_ range: String, in string: String = "AAAA") throws -> [Double] {
  try Frame(text(string, #""lh":0,"#, data: animator(#""p":{"k":[0,100]}"#, range: range))).starts.map { $0[1] }
}

@Test(arguments: [(0, 50.0), (1, 28), (2, 39)])
func pointTextIsTrackedAndJustifiedAroundTheOrigin(justification: Int, left: Double) throws {
  let frame = Frame(try text("AA ", #""tr":100,"ls":3,"j":\#(justification),"#, layer: #""ks":{"p":{"k":[50,0]}},"#))
  #expect(frame.starts == [[left, -3], [left + 12, -3]])
}

@Test func documentChangesInSteps() throws {
  let animation = try text(#"A\rA\u0003A"#)
  #expect(Frame(animation, at: 49).starts == [[0, 0], [0, 30], [0, 60]])
  #expect(Frame(animation, at: 50).vertices == [[[0, 0], [20, 0], [20, 20], [0, 20]]])
  #expect(animation.diagnostics.isEmpty)
}

@Test(arguments: [(0, [5.0, 25, 5, 15]), (1, [20, 40, 30, 40]), (3, [5, 40, 5, 15]), (6, [5, 40, 5, 40])])
func boxWrapsAtSpacesAndHangsFromTheAscent(justification: Int, lefts: [Double]) throws {
  let starts = Frame(try text("A A AA", #""sz":[45,90],"ps":[5,7],"j":\#(justification),"#)).starts
  #expect(starts.map { $0[0] } == lefts)
  #expect(starts.map { $0[1] } == [17, 17, 47, 47])
}

@Test func capitalsUseTheCapitalGlyph() throws {
  #expect(Frame(try text("aa", #""ca":1,"#)).starts == [[0, 0], [10, 0]])
  #expect(Frame(try text("aa", #""ca":2,"#)).starts == [[0, 0], [7.8, 0]])
}

@Test(arguments: [(true, 0.0), (false, 1)]) func strokeLiesOverOrUnderTheFill(isOver: Bool, red: Double) throws {
  let frame = Frame(try text("A", #""sc":[0,0,1],"sw":4,"of":\#(isOver),"#, layer: #""ks":{"p":{"k":[50,50]}},"#))
  #expect(frame.alphas((47, 55), (48, 55)) == [0, 1])
  #expect(frame.pixels[51, 55].red == red)
}

@Test(arguments: [
  (#""s":{"k":12.5},"e":{"k":75}"#, [50.0, 100, 100, 0]),
  (#""s":{"k":75},"e":{"k":50},"a":{"k":-40}"#, [0, 0, -40, 0]),
  (#""r":2,"e":{"k":1},"o":{"k":1.25}"#, [0, 75, 25, 0]), (#""r":2,"e":{"k":1.6},"sm":{"k":50}"#, [100, 70, 0, 0]),
  (#""r":2,"e":{"k":1.4},"sm":{"k":0}"#, [100, 0, 0, 0]), (#""sh":2,"e":{"k":50}"#, [25, 75, 100, 100]),
  (#""sh":3"#, [87.5, 62.5, 37.5, 12.5]), (#""sh":4"#, [25, 75, 75, 25]), (#""sh":5"#, [66.14, 96.82, 96.82, 66.14]),
  (#""sh":6"#, [14.64, 85.36, 85.36, 14.64]),
  // With both handles at (1, 0), x = 1 - (1 - t)³ and y = t³.
  (#""sh":2,"ne":{"k":100},"xe":{"k":-100}"#, [0.01, 0.3, 2.17, 12.5]),
])
func rangeSelectsByItsShape(range: String, expected: [Double]) throws {
  #expect(try strengths(range) == expected)
}

@Test(arguments: [(1, [100.0, 0, 0, 0]), (2, [100, 100, 0, 0]), (3, [100, 100, 100, 0]), (4, [100, 100, 100, 100])])
func rangeCountsItsOwnUnits(unit: Int, expected: [Double]) throws {
  #expect(try strengths(#""r":2,"e":{"k":2},"b":\#(unit)"#, in: #"A AA\rA"#) == expected)
}

@Test func randomOrderSelectsAsMany() throws {
  let shuffled = try strengths(#""rn":1,"e":{"k":50}"#, in: String(repeating: "A", count: 16))
  #expect(shuffled.count { $0 == 100 } == 8)
  #expect(shuffled != shuffled.sorted(by: >))
}

@Test(arguments: [(1, [2.5, 12.5, 32.5]), (2, [5, 10, 32.5]), (3, [10, 15, 25])])
func lettersScaleAroundTheirGroup(grouping: Int, lefts: [Double]) throws {
  let data = animator(#""s":{"k":[50,50]}"#) + #""m":{"g":\#(grouping),"a":{"k":[0,50]}},"#
  #expect(Frame(try text("AA A", data: data)).starts == lefts.map { [$0, 5] })
}

@Test func animatorTurnsTracksAndRecolours() throws {
  #expect(Frame(try text("A", data: animator(#""r":{"k":90}"#))).starts == [[5, -5]])
  #expect(Frame(try text("AA", #""j":2,"#, data: animator(#""t":{"k":6}"#))).starts == [[-13, 0], [3, 0]])
  #expect(Frame(try text(#"A\rA"#, data: animator(#""ls":{"k":[0,5]}"#))).starts == [[0, 0], [0, 35]])
  let style = animator(#""fh":{"k":240},"o":{"k":20}"#, range: #""a":{"k":50}"#)
  let pixel = Frame(try text("A", data: style, layer: #""ks":{"p":{"k":[50,50]}},"#)).pixels[55, 55]
  #expect(pixel == RGBA(red: 0, green: 1, blue: 0, alpha: 0.6))
}

@Test(arguments: [
  (#""f":{"k":35}"#, [[35.0, 0], [50, -5], [50, 5]]), (#""f":{"k":45},"p":{"k":0}"#, [[45, 0], [45, 10], [45, 20]]),
  (#""r":{"k":1}"#, [[50, 50], [50, 40], [50, 30]]), (#""a":{"k":1},"l":{"k":20}"#, [[0, 0], [50, 5], [50, 60]]),
])
func textFollowsAMask(options: String, starts: [[Double]]) throws {
  let mask = #""masksProperties":[{"mode":"n","pt":\#(polyline([[0, 0], [50, 0], [50, 50]]))}],"#
  #expect(Frame(try text("AAA", data: #""p":{"m":0,\#(options)},"#, layer: mask)).starts == starts)
}

@Test func missingGlyphsAreSetInASubstituteWithAWarning() throws {
  let animation = try text("AB", #""ls":-30,"#)
  #expect(Frame(animation).drawings.count == 2)
  #expect(animation.diagnostics.map { $0.message.contains("\"Box-Bold\" was not found") } == [true])
}

/// JetBrains Mono's letters are 0.6 em wide.
@Test(arguments: [true, false]) func fontFileOfTheAnimationIsUsed(isEmbedded: Bool) throws {
  let fonts = try #require(FileManager.default.subpaths(atPath: "/usr/share/fonts"))
  let url = URL(
    filePath: "/usr/share/fonts/" + (try #require(fonts.first { $0.hasSuffix("JetBrainsMono-Regular.ttf") })))
  let link =
    isEmbedded ? "data:font/ttf;base64," + (try Data(contentsOf: url).base64EncodedString()) : url.lastPathComponent
  let animation = try text(
    "ii i", #""sz":[40,90],"#, font: #""origin":3,"fPath":"\#(link)","#, fonts: FontSettings(usesDefaultFonts: false),
    assets: url.deletingLastPathComponent())
  #expect(animation.diagnostics.isEmpty)
  #expect(
    Frame(animation).drawings.map { Point($0.transform.tx.rounded(), $0.transform.ty) } == [
      Point(0, 10), Point(12, 10), Point(0, 40),
    ])
}

@Test func damagedOrRemoteFontIsNamed() throws {
  for (link, cause) in [("data:font/ttf;base64,AAAA", "not a TrueType"), ("https://example.com/a.ttf", "network")] {
    #expect(try text("A", font: #""fPath":"\#(link)","#).diagnostics.map { $0.message.contains(cause) } == [true])
  }
}

@Test func oldDocumentWithEmptyListsAndSeparateMarksIsDrawn() throws {
  let shapes = #"{"shapes":[{"ty":"sh","ks":\#(polyline([[0, 0], [9, 0], [9, 9]]))}]}"#
  let json = """
    {"w":100,"h":100,"fr":10,"op":1,"fonts":{"list":[{"fName":"T"}]},
     "chars":[{"ch":"\u{E01}","w":50,"data":\(shapes)},{"ch":"\u{E31}","data":\(shapes)},{"ch":" ","w":20,"data":[]}],
     "layers":[{"ty":5,"t":{"p":[],"m":[],"d":{"f":"T","s":100,"fc":[0,0,0],"t":" \u{E01}\u{E31}"}}}]}
    """
  #expect(Frame(try load(json)).starts == [[20, 0], [70, 0]])
}

@Test func endlessTextIsRefused() {
  #expect(throws: (any Error).self) { try text(String(repeating: "B", count: 200_000)) }
}

@Test func unknownShapeInAGlyphIsNamed() throws {
  let animation = try load(#"{"chars":[{"ch":"A","data":{"shapes":[{"ty":"el"}]}}],"# + file().dropFirst())
  #expect(animation.diagnostics.map(\.location) == ["animation: chars[0].data.shapes[0]"])
}
