import Fixtures
import Foundation
import Testing

#if Window
  /// Each test has a display of its own. They take turns so that each has the processor in real time.
  @Suite(.serialized) struct PlayTests {
    @Test(arguments: [[], ["DISPLAY="]])
    func withNoDisplayItPointsToRender(variables: [String]) throws {
      let launcher = "-u DISPLAY -u WAYLAND_DISPLAY -u SDL_VIDEODRIVER".words + variables
      let outcome = try Workspace().brio("play in.json", launcher: launcher)
      #expect(outcome.status == 1)
      #expect(outcome.errors.contains("no display") && outcome.errors.contains("brio render"))
    }

    /// The square's left edge is at 4 N in frame N. The track starts at 42 and is 114 long.
    @Test func scrubberAndKeysMoveThroughAnAnimation() async throws {
      let window = try await PlayingWindow("in.json --size 280x32")
      func expectFrame(_ number: Int) async throws {
        let left = 108 + 4 * number
        try await eventually("frame \(number)") {
          let shot = try window.shot()
          return [left - 1, left, left + 15, left + 16].map { shot[$0, 1] == Ink.white } == [true, false, false, true]
        }
      }
      try await window.expect([28, 28, 28], at: 2, 62)
      try window.xdotool("key space to 103 48 click 1")
      try await expectFrame(6)
      try window.xdotool("key Right ctrl+period")
      try await expectFrame(8)
      try window.xdotool("key ctrl+comma ctrl+s")
      try await expectFrame(7)
      try await window.expect(message: "Saved in-1.png")
      let rendered = try window.scene.render("in.json --size 280x32 --frame 7")
      #expect(try DecodedFile(window.scene.folder["in-1.png"]).bytes == rendered.bytes)
      try await eventually("the note goes") { try window.shot()[140, 22] == Ink.white }
      try window.xdotool("to 60 48 mousedown 1 to 270 10 mouseup 1")
      try await expectFrame(11)
      try window.xdotool("to 15 48 click 1")
      try await window.expect(squareColor, at: 112, 1)
      #expect(try window.end().status == 0)
    }

    @Test func savedAnimationIsReloadedAndABadOneLeavesTheLast() async throws {
      let window = try await PlayingWindow("in.json --size 320x400")
      try window.xdotool("key space ctrl+r")
      try await window.expect(squareColor, at: 5, 195)
      try window.scene.folder.add("in.json", "{")
      try await window.expect(Ink.errorBanner, at: 2, 2)
      try await window.expect(message: "in.json: line 1")
      #expect(try window.shot()[5, 195] == Array(squareColor.prefix(3)))
      try window.save(slidingSquare().replacing("#e04020", with: "#0000ff"), as: "in.json")
      try await window.expect(Ink.blue, at: 5, 195)
      #expect(try window.shot()[2, 2] == Ink.white)
    }

    @Test func savedSceneIsReloadedThroughErrorsAndCrashes() async throws {
      func theme(_ color: String) -> String {
        "import SwiftUI\nstruct Theme: View { var body: some View { \(color) } }"
      }
      let files = ["App/Root.swift": sceneFile("Theme()"), "App/Parts/Theme.swift": theme("red")]
      let window = try await PlayingWindow("App --size 300x300", files: files)
      try await window.expect(Ink.red, at: 150, 290)
      try window.save(theme("green"), as: "App/Parts/Theme.swift")
      try await window.expect(Ink.green, at: 150, 290)
      try window.save(theme("gren"), as: "App/Parts/Theme.swift")
      try await window.expect(Ink.errorBanner, at: 2, 2)
      try await window.expect(message: "App/Parts/Theme.swift:2:")
      #expect(try window.shot()[150, 290] == Ink.green)

      try window.save(theme("[red][Int.random(in: 3...4)]"), as: "App/Parts/Theme.swift")
      try await window.expect(message: "The scene crashed on a failed check")
      try await window.find(title: "App")
      try await window.expect(Ink.errorBanner, at: 2, 2)
      try window.save(theme("blue"), as: "App/Parts/Theme.swift")
      try await window.expect(Ink.blue, at: 2, 2)
      #expect(try window.end().status == 0)
    }

    /// The screen is 600 pixels high, of which a title bar may take 64.
    @Test(arguments: [
      ("", "", "--size 100x50", [100, 50]), ("GDK_SCALE=2", "", "--size 100x50", [200, 100]),
      ("", "144", "--size 100x50", [150, 75]), ("GDK_SCALE=2", "", "--size 100x50 --scale 3", [300, 150]),
      ("", "", "--size 400x1000", [200, 500]),
    ])
    func windowHasTheScreensDensityAndFitsOnIt(variable: String, dpi: String, options: String, size: [Int]) async throws
    {
      let display = try await VirtualDisplay()
      try display.run("xprop -root -f RESOURCE_MANAGER 8s -set RESOURCE_MANAGER".words + ["Xft.dpi:\t\(dpi)\n"])
      let window = try await PlayingWindow(
        "still.json \(options)", files: ["still.json": slidingSquare(frames: 1)], environment: variable.words,
        on: display)
      let sharp = try window.scene.render("still.json --size \(size[0])x\(size[1]) --background white")
      try await eventually("the window is the rendering") { try window.shot() == VirtualDisplay.Shot(sharp) }
    }

    @Test func noteReachesTheAudioDeviceWhole() async throws {
      let body = "red.onAppear { Sound.note(\"A4\", duration: 0.5, timbre: .sine).play(after: 0.2) }"
      let window = try await PlayingWindow(
        "S.swift --size 50x50", files: ["S.swift": sceneFile(body)],
        environment: ["SDL_AUDIODRIVER=disk", "SDL_DISKAUDIOFILE=heard.raw"])
      // A gap, which a busy machine may cause, is silence and crosses nothing.
      func cycles() -> Int {
        let data = (try? Data(contentsOf: window.scene.folder["heard.raw"])) ?? Data()
        let samples = data.withUnsafeBytes { Array($0.bindMemory(to: Float.self)) }
        let left = stride(from: 0, to: samples.count, by: 2).map { samples[$0] }.filter { $0 != 0 }
        return zip(left, left.dropFirst()).count { $0 < 0 && $1 > 0 }
      }
      try await eventually("half a second of 440 Hz") { cycles() >= 219 }
      #expect(try window.end().status == 0)
      #expect(cycles() <= 221)
    }

    @Test func missingAudioDeviceIsOnlyAWarning() async throws {
      let window = try await PlayingWindow(
        "S.swift --size 50x50", files: ["S.swift": sceneFile("red.onAppear { Sound.note(\"A4\").play() }")],
        environment: ["SDL_AUDIODRIVER=none"])
      try await window.expect(message: "warning: There is no audio device")
      try await window.expect(Ink.red, at: 5, 5)
      #expect(try window.end().status == 0)
    }
  }
#else
  @Test func withoutTheTraitPlaySaysSo() throws {
    let outcome = try Workspace().brio("play in.json")
    #expect(outcome.status == 1)
    #expect(outcome.errors.contains("Window trait") && outcome.errors.contains("brio render"))
  }
#endif
