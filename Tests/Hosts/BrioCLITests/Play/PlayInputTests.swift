import Fixtures
import Foundation
import Testing

#if Window
  /// At 300x300: a lamp at the top left, a puck beside it, a list, a field, and a strip that never stops changing.
  private let playground = sceneFile(
    state: """
      @State var isOn = false
      @State var isHovered = false
      @State var shift = CGSize.zero
      @State var text = ""
      @State var zoom = 1.0
      @Environment(\\.tilt) var tilt
      final class Counter { var draws = 0.0 }
      @State var counter = Counter()
      """,
    """
    VStack(alignment: .leading, spacing: 0) {
      HStack(spacing: 0) {
        (isOn ? green : red).frame(width: 50).onTapGesture { withAnimation { isOn.toggle() } }
        blue.frame(width: 50).offset(shift).gesture(DragGesture().onChanged { shift = $0.translation })
        Spacer()
        (isHovered ? green : red).frame(width: 50).onHover { isHovered = $0 }
      }.frame(height: 50)
      ScrollView { VStack(spacing: 0) { red.frame(height: 100); blue.frame(height: 400) } }.frame(height: 80)
      TextField("Name", text: $text).frame(height: 40).background(text == "Hi there" ? green : text == "pasted" ? blue : red)
      (zoom > 1.2 ? green : red).frame(height: 40).gesture(MagnifyGesture().onEnded { zoom = $0.magnification })
      (tilt.roll > 0.4 ? green : tilt.roll == 0 ? red : blue).frame(height: 40)
      TimelineView(.animation) { timeline in
        Canvas { context, _ in
          counter.draws += 1
          let x = (counter.draws + 37 * timeline.date.timeIntervalSinceReferenceDate).truncatingRemainder(dividingBy: 250)
          context.fill(Path(ellipseIn: CGRect(x: x, y: .random(in: 0...20), width: 20, height: 20)), with: .color(.black))
        }
      }
    }
    """)

  extension PlayTests {
    @Test func sceneTakesEveryInputAndItsRecordingReplaysExactly() async throws {
      let window = try await PlayingWindow("S.swift --size 300x300 --record taps.txt", files: ["S.swift": playground])
      try await window.expect(Ink.red, at: 25, 25)
      try window.xdotool("to 25 25 click 1")
      try await window.expect(Ink.green, at: 25, 25)
      try window.xdotool("to 75 25 mousedown 1 sleep 0.05 to 110 25 sleep 0.05 to 175 25 mouseup 1")
      try await window.expect(Ink.blue, at: 198, 25)
      #expect(try [75, 148, 202].map { try window.shot()[$0, 25] } == [Ink.white, Ink.white, Ink.white])
      try window.xdotool("to 275 25")
      try await window.expect(Ink.green, at: 275, 25)
      try window.xdotool("to 150 90 click --repeat 3 --delay 20 5")
      try await window.expect(Ink.blue, at: 150, 52)
      try window.xdotool("to 150 190 keydown ctrl click --repeat 2 --delay 20 4 keyup ctrl")
      try await window.expect(Ink.green, at: 150, 190)
      try window.xdotool("keydown Right")
      try await window.expect(Ink.green, at: 150, 230)
      try window.xdotool("keyup Right")
      try await window.expect(Ink.red, at: 150, 230)

      try window.xdotool("to 150 150 click 1")
      try window.display.run(["xdotool", "type", "Hi thre!"])
      try window.xdotool("key BackSpace Left Left ctrl+1 alt+f e")
      try await window.expect(Ink.green, at: 290, 132)
      try await window.offer("pasted")
      try window.xdotool("key ctrl+a ctrl+v")
      try await window.expect(Ink.blue, at: 290, 132)
      try window.xdotool("windowsize @ 360 320")
      try await window.expect(Ink.red, at: 355, 230)

      try window.xdotool("to 25 25 click 1 sleep 0.1 key ctrl+p ctrl+s")
      try await window.expect(message: "Saved S-1.png")
      let time = try #require(window.program.errors.firstMatch(of: #/frame at ([\d.]+) s/#).flatMap { Double($0.1) })
      let live = try window.shot()
      #expect(try window.end(by: SIGINT).status == 0)

      let script = try window.scene.folder.text(of: "taps.txt")
      #expect(script.hasPrefix("# Recorded at 60 frames a second"))
      #expect(script.split(separator: "\n").first { !$0.hasPrefix("#") } == "0 size 300 300")
      #expect(script.contains(" paste pasted\n") && !script.contains(" clipboard "))
      let replay = try window.scene.render(
        "S.swift --script taps.txt --frame \(Int((time * 60).rounded()))")
      #expect(try replay.bytes == DecodedFile(window.scene.folder["S-1.png"]).bytes)
      // The player's note lies over the rows below these.
      #expect(live.bytes.starts(with: VirtualDisplay.Shot(replay).bytes.prefix(3 * 360 * 270)))
    }

    @Test func clipboardIsRecordedOnlyWhenTheSceneReadsIt() async throws {
      let file = sceneFile(
        state: "@State var text: String?",
        """
        Button { text = UIPasteboard.general.string; UIPasteboard.general.string = "answer" } label: {
          text == "wanted" ? green : red
        }
        """)
      let window = try await PlayingWindow("S.swift --size 100x100 --record taps.txt", files: ["S.swift": file])
      try await window.expect(Ink.red, at: 50, 50)
      try await window.offer("secret")
      try window.xdotool("key ctrl+v Tab sleep 0.3")
      try await window.offer("wanted")
      try window.xdotool("key space")
      try await window.expect(Ink.green, at: 50, 50)
      try await eventually("the scene's copy arrives") { try window.display.run("xclip -o -sel c".words) == "answer" }
      #expect(try window.end().status == 0)
      let script = try window.scene.folder.text(of: "taps.txt")
      #expect(script.contains(" clipboard wanted\n") && !script.contains("secret"))
      #expect(
        try window.scene.render("S.swift --script taps.txt --time 100")[50, 50] == Ink.green + [255])
    }

    @Test func scriptPlaysInTheWindowAndCanBeScrubbed() async throws {
      let file = sceneFile(state: "@State var taps = 0", "[red, green, blue][taps].onTapGesture { taps += 1 }")
      let files = ["S.swift": file, "in.txt": "0 size 100 100\n0.1 size 280 100\n0.2 tap 50 50\n500 tap 50 50"]
      let window = try await PlayingWindow("S.swift --script in.txt --duration 1000", files: files)
      try await window.expect(Ink.green, at: 275, 50)
      try window.xdotool("key ctrl+p to 130 116 click 1")
      try await window.expect(Ink.blue, at: 275, 50)
      try window.xdotool("to 60 116 click 1")
      try await window.expect(Ink.green, at: 275, 50)
    }

    @Test func recordingMayNotReplaceTheInput() throws {
      let outcome = try SceneWorkspace(["S.swift": sceneFile("red")]).brio("play S.swift --record ./S.swift")
      #expect(outcome.status == 2 && outcome.errors.contains("would replace the input"))
    }

    @Test func recordingThatCannotBeWrittenIsRefusedAtTheStart() throws {
      let outcome = try SceneWorkspace(["S.swift": sceneFile("red")]).brio("play S.swift --record missing/taps.txt")
      #expect(outcome.status == 1)
      #expect(outcome.errors.contains("missing/taps.txt: Its folder does not exist"))
    }
  }

  extension PlayingWindow {
    /// Puts text on the display's clipboard. The program that holds it ends with the display.
    fileprivate func offer(_ text: String) async throws {
      let file = try scene.folder.add("clip-" + text, text)
      try display.run("xclip -sel c".words + [file.path])
      try await eventually("the clipboard is set") { try display.run("xclip -o -sel c".words) == text }
    }
  }
#endif
