import Fixtures
import Foundation
import Testing

@Suite struct LottieInputTests {
  /// Two seconds at 10 frames a second, from frame 100.
  private func workspace(_ members: String, layers: String = "") throws -> Workspace {
    let workspace = try Workspace()
    let json = #"{"w":32,"h":32,"fr":10,"ip":100,"op":120,\#(members),"layers":[\#(layers)]}"#
    try Data(json.utf8).write(to: workspace.folder["in.json"])
    return workspace
  }

  @Test func markerChoosesFrames() throws {
    let workspace = try workspace(#""markers":[{"cm":"intro ","tm":104,"dr":2},{"cm":"late","tm":130}]"#)
    #expect(try workspace.brio("info in.json").output.contains(#""intro" at frame 4, for 2 frames"#))
    #expect(try workspace.brio("render in.json --marker intro --fps 20 -o %02d.png").status == 0)
    #expect(workspace.folder.names == ["08.png", "09.png", "10.png", "11.png", "in.json"])
    for (name, message) in [("itnro", #"did you mean "intro"?"#), ("late", "outside the animation")] {
      let outcome = try workspace.brio("render in.json --marker \(name) -o out.png")
      #expect(outcome.status == 1 && outcome.errors.contains(message), "\(outcome.errors)")
    }
  }

  /// The file's pitch doubles at 0.5 s. It starts at 0.3 s, is heard from 0.5 s to 1.2 s, and again in the repeat.
  @Test func audioLayerIsTimedTrimmedAndRepeated() throws {
    let audio = #"{"ty":6,"refId":"tone","st":1,"ip":3,"op":10,"au":{"lv":{"k":[50,50]}}}"#
    let workspace = try workspace(
      #""assets":[{"id":"tone","p":"tone.wav"},{"id":"inner","layers":[\#(audio)]}]"#,
      layers: #"{"ty":0,"refId":"inner","st":102}"#)
    try DecodedSound.write("0.8*sin(2*PI*if(lt(t,0.5),500,1000)*t)", seconds: 3, to: workspace.folder["tone.wav"])
    #expect(try workspace.brio("render in.json -o out.mov --duration 4 --strict").status == 0)
    let sound = try #require(try DecodedSound(workspace.folder["out.mov"]))
    for start in [0, 96_000] {
      func part(_ from: Int, _ to: Int) -> ArraySlice<Float> { sound.left[start + from * 480..<start + to * 480] }
      #expect(part(5, 45).peak < 0.01 && part(125, 195).peak < 0.01)
      #expect(abs(part(55, 75).amplitude(at: 500) - 0.4) < 0.02)
      #expect(abs(part(85, 115).amplitude(at: 1000) - 0.4) < 0.02)
    }
    #expect(try workspace.brio("render in.json -o out.gif").errors.contains("holds no sound"))
  }

  @Test func damagedSoundIsNamed() throws {
    let workspace = try workspace(
      #""assets":[{"id":"a","p":"data:audio/mp3;base64,AAAA"}]"#, layers: #"{"ty":6,"refId":"a","st":100}"#)
    let outcome = try workspace.brio("render in.json -o out.mp4")
    #expect(outcome.status == 0 && outcome.errors.contains("assets[0]: The file is damaged"), "\(outcome.errors)")
  }
}
