import BrioFiles
import BrioLottie
import BrioPicture
import Foundation
import Testing

/// From (0, 0) at 1 s to (10, 20) at 2 s and (40, 20) at 3 s, with no easing.
private let journey = #"[{"t":10,"s":[0,0]},{"t":20,"s":[10,20]},{"t":30,"s":[40,20]}]"#

/// Turned a quarter, twice as large, and at (50, 60). Its slider counts frames.
private let controls = """
  {"ty":4,"ind":2,"nm":"Controls","ip":5,"op":90,"ks":{"p":{"k":[50,60]},"r":{"k":90},"s":{"k":[200,200]}},
   "masksProperties":[{"nm":"Window","mode":"n","pt":\(polyline([[0, 0], [30, 0], [30, 10]])),"o":{"k":70}}],
   "ef":[{"ty":5,"nm":"Speed","mn":"ADBE Slider Control","ef":[
           {"ty":0,"nm":"Slider","mn":"ADBE Slider Control-0001","v":{"k":0,"x":"timeToFrames()"}}]},
         {"ty":5,"nm":"Target","mn":"ADBE Layer Control","ef":[{"ty":10,"nm":"Layer","v":{"k":3}}]}],
   "shapes":[{"ty":"gr","nm":"Box","it":[
     {"ty":"rc","nm":"Outline","p":{"k":[1,2]},"s":{"k":[8,6]}},
     {"ty":"st","nm":"Pen","c":{"k":[1,0.5,0,1]},"w":{"k":2}},{"ty":"tr","p":{"k":[3,4]}}]}]},
  {"ty":3,"ind":3,"nm":"Child","parent":2,"ks":{"p":{"s":true,"x":{"k":5},"y":{"k":0,"x":"1 + 1"}}}}
  """

private func moved(by script: String) -> String {
  solid(
    #""ind":1,"ks":{"p":{"k":\#(journey),"x":\#(script.debugDescription.replacing("\\'", with: "'"))}},"#, width: 1,
    height: 1)
}

private func scene(_ script: String) throws -> LottieAnimation {
  let markers = #"{"nm":"Main","markers":[{"tm":20,"cm":"in","dr":5},{"tm":70,"cm":"out"}],"#
  return try load(markers + file(moved(by: script), controls, solid()).dropFirst())
}

private func check(_ script: String, at frame: Double, is expected: [Double]) throws {
  let animation = try scene(script)
  #expect(Frame(animation, at: frame).starts.last == expected)
  #expect(animation.diagnostics == [])
}

@Test(
  arguments: [
    ("value + [time, 1]", 15, [6.5, 11]), ("valueAtTime(time - 1)", 25, [5, 10]), ("velocity", 25, [30, 0]),
    ("[speedAtTime(1.5) ** 2, numKeys]", 0, [500, 3]), ("[nearestKey(time).index, key(3).time]", 16, [2, 3]),
    ("key(2).value", 0, [10, 20]), ("value[0] = 7; value", 20, [7, 20]), ("smooth(1, 3)", 20, [13.33, 16.67]),
    ("posterizeTime(1); value + time", 29, [12, 20]), ("thisLayer.position.valueAtTime(2) * 2", 0, [20, 40]),
    ("loopOut()", 35, [5, 10]), ("loopOut()", 25, [25, 20]), ("loopOut('pingpong')", 35, [25, 20]),
    ("loopOut('offset')", 55, [85, 50]), ("loopOut('continue')", 40, [70, 20]), ("loopOut('cycle', 1)", 42, [16, 20]),
    ("loopOutDuration('cycle', 0.5)", 31, [28, 20]), ("loopIn()", 5, [25, 20]), ("loopIn('pingpong', 1)", 8, [2, 4]),
    ("loopIn('offset')", 5, [-15, 0]), ("loopIn('continue')", 0, [-10, -20]),
    ("loopInDuration('cycle', 0.5)", 9, [4, 8]),
    ("var $bm_rt; $bm_rt = $bm_sum(value, mul([1, 2], $bm_neg(div(6, 2)))); 0", 20, [7, 14]),
  ] as [(String, Double, [Double])])
func propertyIsReadOverTime(script: String, frame: Double, expected: [Double]) throws {
  try check(script, at: frame, is: expected)
}

@Test(
  arguments: [
    ("linear(2, 1, 5, [0, 8], [40])", [10, 6]), ("[linear(9, 1, 5, 0, 40), linear(0.25, 4, 8)]", [40, 5]),
    ("[ease(0.25, 0, 64), easeIn(0.25, 0, 64)]", [10, 7]), ("[easeOut(0.25, 0, 64), clamp(12, 0, 10)]", [19, 10]),
    ("[length([1, 1], [4, 5]), dot([1, 2], [3, 4])]", [5, 11]), ("normalize([3, 4])", [0.6, 0.8]),
    ("cross([0, 2, 0], [0, 0, 3])", [6, 0]), ("[radiansToDegrees(Math.PI), framesToTime(25)]", [180, 2.5]),
    ("rgbToHsl([0.25, 0.75, 0.75, 1])", [0.5, 0.5]), ("hslToRgb([1 / 12, 1, 0.5, 1])", [1, 0.5]),
    ("hexToRgb('#ff3300')", [1, 0.2]), ("lookAt([0, 0, 0], [5, 0, 5])", [0, 45]),
    ("[+(timeToTimecode(61.5) == '00:01:01:15'), 0]", [1, 0]),
  ] as [(String, [Double])])
func functionFollowsItsFormula(script: String, expected: [Double]) throws { try check(script, at: 0, is: expected) }

@Test(
  arguments: [
    ("L.transform.position", [50, 60]), ("L('ADBE Transform Group')('ADBE Scale')", [200, 200]),
    ("[thisComp.layer(2).rotation, comp('Main').layer(thisLayer, 2).index]", [90, 3]),
    ("[L.effect('Speed')('Slider'), L(4)(1)('ADBE Slider Control-0001').valueAtTime(2)]", [12, 20]),
    ("L.effect('Target')(1).position", [5, 2]), ("L.content('Box').content('Outline').size", [8, 6]),
    ("L.content(1).transform.position", [3, 4]), ("L(2)('Box')(2)('Pen')('Color')", [1, 0.5]),
    ("L.content('Box').content(2).strokeWidth.propertyGroup(3)(3)(2)", [3, 4]),
    ("[L.inPoint, L.mask('Window').maskOpacity]", [0.5, 70]),
    ("[thisComp.width, 1 / thisComp.frameDuration]", [100, 10]),
    ("L.toComp([5, 0])", [50, 70]), ("thisComp.layer('Child').toWorld([0, 0])", [46, 70]),
    ("L.fromComp([50, 70])", [5, 0]), ("L.toCompVec([1, 0])", [0, 2]),
    ("L.mask(1).maskPath.points()[2]", [30, 10]), ("L.mask(1).maskPath.pointOnPath(0.875)", [30, 5]),
    ("L.mask(1).maskPath.tangentOnPath(0.875)", [0, 1]),
    ("r = L.sourceRectAtTime(); [r.left, r.height]", [0, 6]),
    ("r = L.sourceRectAtTime(0, true); [r.top, r.width]", [2, 10]),
    ("m = thisComp.marker; [m.key('in').duration, m.nearestKey(5).time]", [0.5, 7]),
  ] as [(String, [Double])])
func referenceIsFoundByNameIndexOrMatchName(script: String, expected: [Double]) throws {
  try check("L = thisComp.layer('Controls'); " + script, at: 12, is: expected)
}

@Test func pathAndCountFollowTheirExpressions() throws {
  let path = #"{"ty":"sh","ks":{"k":{"v":[[1,2]]},"x":"createPath(points().concat([[time, 9]]), [], [], false)"}}"#
  let repeater = #"{"ty":"rp","c":{"k":1,"x":"time"},"tr":{}}"#
  let frame = try Frame(layers: shapeLayer(path, stroke, repeater), at: 70)
  #expect(frame.vertices == Array(repeating: [[1, 2], [7, 9]], count: 7))
}

@Test func sourceTextFollowsItsExpressionAndCanBeMeasured() throws {
  let glyph = #"{"ch":"A","w":50,"data":{"shapes":[{"ty":"sh","ks":\#(polyline([[0, 0], [50, 0], [50, -50]]))}]}}"#
  let text = #"{"ty":5,"t":{"d":{"x":"value.repeat(time)","k":[{"t":0,"s":{"f":"F","s":20,"fc":[1,0,0],"t":"A"}}]}}}"#
  let box = moved(by: "[thisComp.layer(2).sourceRectAtTime().width, thisComp.layer(2).text.sourceText.length]")
  let animation = try load(#"{"fonts":{"list":[{"fName":"F"}]},"chars":[\#(glyph)],"# + file(box, text).dropFirst())
  #expect(Frame(animation, at: 30).starts == [[0, 0], [10, 0], [20, 0], [30, 3]])
}

@Test func expressionSelectorWeighsEachLetter() throws {
  let glyph = #"{"ch":"A","w":50,"data":{"shapes":[{"ty":"sh","ks":\#(polyline([[0, 0], [50, 0], [50, 50]]))}]}}"#
  let animator = #"{"s":{"t":1,"x":"selectorValue * textIndex / textTotal * time"},"a":{"p":{"k":[0,80]}}}"#
  let text = #"{"ty":5,"t":{"a":[\#(animator)],"d":{"k":[{"t":0,"s":{"f":"F","s":20,"fc":[1,0,0],"t":"AA"}}]}}}"#
  let animation = try load(#"{"fonts":{"list":[{"fName":"F"}]},"chars":[\#(glyph)],"# + file(text).dropFirst())
  #expect(Frame(animation, at: 5).starts == [[0, 20], [10, 40]] && animation.diagnostics.isEmpty)
}

@Test(arguments: ["wiggle(2, 30) - value", "random([-30, -30], [30, 30])", "[30 * noise(time), 30 * Math.random()]"])
func randomnessStaysInRangeAndDependsOnlyOnTheFrame(script: String) throws {
  let places = try (0..<60).map { try #require(Frame(scene(script), at: Double($0)).starts.last) }
  #expect(places.joined().allSatisfy { abs($0) <= 30 })
  #expect(Set(places).count > 50 && places.joined().contains { abs($0) > 10 })
  let player = LottiePlayer(try scene(script))
  let backwards: [[Double]] = (0..<60).reversed().map { (frame: Int) in
    Frame(player.picture(atFrame: Double(frame))).starts.last ?? []
  }
  #expect(backwards == Array(places.reversed()))
}

@Test func timelessSeedHoldsItsNumbers() throws {
  func place(seed: Int, at frame: Double) throws -> [Double]? {
    try Frame(scene("seedRandom(\(seed), true); random([90, 90])"), at: frame).starts.last
  }
  #expect(try place(seed: 1, at: 0) == place(seed: 1, at: 40))
  #expect(try place(seed: 1, at: 0) != place(seed: 2, at: 0))
}

@Test(arguments: [
  ("1 +", "Expected a value"), ("\n thisComp.layer('Gone')", "line 2"), ("5", "array of at least 2"),
  ("[NaN, 0]", "not a number"),
  ("for (;;) try { 1 } catch (e) {}", "expressionSteps"), ("function f() { f() } f()", "expressionDepth"),
  ("Array(1e9)", "expressionBytes"),
])
func failingExpressionKeepsItsKeyframesAndWarnsOnce(script: String, cause: String) throws {
  let animation = try scene(script)
  #expect(animation.diagnostics.first?.message.contains(cause) == true)
  #expect(Frame(animation, at: 15).starts.last == [5, 10])
  #expect(animation.diagnostics.map(\.location) == ["animation: layers[0].ks.p.x"])
}

@Test func lateFailureIsReportedWhenItHappens() throws {
  let animation = try scene("if (time > 2) throw 'late ' + time; [1, 1]")
  #expect(Frame(animation, at: 20).starts.last == [1, 1] && animation.diagnostics.isEmpty)
  #expect([25, 30].map { Frame(animation, at: $0).starts.last } == [[25, 20], [40, 20]])
  #expect(animation.diagnostics.map { $0.message.hasSuffix("late 2.5") } == [true])
}

@Test func cycleIsCutAtTheKeyframesOfWhereItStarted() throws {
  let layers = [(1, 2, 10), (2, 1, 30)].map {
    solid(#""ind":\#($0),"ks":{"p":{"k":[\#($2),0],"x":"thisComp.layer(\#($1)).position + [1, time]"}},"#)
  }
  #expect(try Frame(layers: layers[0], layers[1], at: 10).starts == [[32, 2], [12, 2]])
}

@Test func framesStepsAreBoundedWhateverWasDrawnBefore() throws {
  var limits = Limits()
  limits.frameExpressionSteps = 20000
  let layer = solid(#""ks":{"p":{"k":[0,0],"x":"for (var i = 0; i < 100 * time; i++); [1, 1]"}},"#)
  let json = file(Array(repeating: layer, count: 10).joined(separator: ","))
  let animation = try LottieAnimation(data: Data(json.utf8), limits: limits)
  let player = LottiePlayer(animation)
  for _ in 0..<3 {
    for frame in [3.0, 4, 5] { #expect(Set(Frame(player.picture(atFrame: frame)).starts) == [[1, 1]]) }
  }
  #expect(animation.diagnostics.isEmpty)
  let starved = Frame(player.picture(atFrame: 60)).starts
  #expect(starved == Frame(animation, at: 60).starts && Set(starved) == [[1, 1], [0, 0]])
  #expect(animation.diagnostics.map { $0.message.contains("frameExpressionSteps") } == [true])
}

@Test func countFromAnExpressionMeetsTheLimitsOfWork() throws {
  let star = #"{"ty":"sr","or":{"k":5},"pt":{"k":5,"x":"SCRIPT"}}"#
  #expect(throws: BrioError.self) { try load(file(shapeLayer(star.replacing("SCRIPT", with: "1e12 * time"), fill))) }
  let animation = try load(file(shapeLayer(star.replacing("SCRIPT", with: "time == 0.1 ? 1e12 : 5"), fill)))
  #expect(Frame(animation, at: 1).vertices.map(\.count) == [10])
  #expect(animation.diagnostics.count == 1)
}
