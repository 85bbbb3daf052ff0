import Fixtures
import Foundation
import Testing

#if Window
  private func counter(_ colors: String) -> String {
    sceneFile(state: "@State var taps = 0", "[\(colors)][taps].onTapGesture { taps += 1 }")
  }

  extension PlayTests {
    @Test func recordingHoldsNoSecureText() async throws {
      let file = sceneFile(
        state: #"@State var name = ""; @State var word = """#,
        """
        VStack(spacing: 0) {
          TextField("Name", text: $name).frame(height: 50)
          SecureField("Password", text: $word).frame(height: 50)
          name == "ada" && word.count == 4 ? green : red
        }
        """)
      let window = try await PlayingWindow("S.swift --size 200x200 --record taps.txt", files: ["S.swift": file])
      try await window.expect(Ink.red, at: 100, 150)
      try window.xdotool("to 100 25 click 1 sleep 0.2 type ada")
      try window.xdotool("to 100 75 click 1 sleep 0.2 type QXJZ")
      try await window.expect(Ink.green, at: 100, 150)
      #expect(try window.end().status == 0)
      #expect(try !window.scene.folder.text(of: "taps.txt").contains(where: "QXJZ".contains))
      #expect(try window.scene.render("S.swift --script taps.txt --time 100")[100, 150] == Ink.green + [255])
    }

    @Test func secureTextStaysSecretWhenAReloadPutsAPlainFieldInItsPlace() async throws {
      func form(_ field: String, _ done: String) -> String {
        sceneFile(
          state: #"@State var word = """#,
          #"VStack(spacing: 0) { \#(field)("Word", text: $word).frame(height: 50); word.count == 4 ? \#(done) : red }"#)
      }
      let window = try await PlayingWindow(
        "S.swift --size 200x200 --record taps.txt", files: ["S.swift": form("SecureField", "green")])
      try await window.expect(Ink.red, at: 100, 150)
      try window.xdotool("to 100 25 click 1 sleep 0.2 type QXJZ")
      try await window.expect(Ink.green, at: 100, 150)
      try window.save(form("TextField", "blue"), as: "S.swift")
      try await window.expect(Ink.blue, at: 100, 150)
      #expect(try window.end().status == 0)
      #expect(try !window.scene.folder.text(of: "taps.txt").contains(where: "QXJZ".contains))
    }

    @Test func recordingSurvivesAReloadAndACrash() async throws {
      let window = try await PlayingWindow(
        "S.swift --size 200x200 --record taps.txt", files: ["S.swift": counter("red, green")])
      func taps() throws -> Int { try window.scene.folder.text(of: "taps.txt").ranges(of: " up ").count }
      try await window.expect(Ink.red, at: 100, 190)
      try window.xdotool("to 100 100 click 1")
      try await window.expect(Ink.green, at: 100, 190)
      try window.save(counter("red, blue"), as: "S.swift")
      try await window.expect(Ink.blue, at: 100, 190)
      try window.xdotool("to 110 100 click 1")
      try await window.expect(message: "The scene crashed")
      #expect(try taps() == 2)
      try await window.find(title: "S.swift")
      try window.save(counter("red, blue, green"), as: "S.swift")
      try await window.expect(Ink.green, at: 100, 190)
      #expect(try window.end().status == 0 && taps() == 2)
    }

    @Test func emptyTakeReplacesNoFile() async throws {
      let files = ["S.swift": counter("red"), "taps.txt": "1 tap 5 5\n"]
      let window = try await PlayingWindow("S.swift --size 100x100 --record taps.txt", files: files)
      try await window.expect(Ink.red, at: 50, 50)
      try window.xdotool("to 20 20 to 40 40")
      #expect(try window.end(by: SIGINT).errors.contains("no input to record"))
      #expect(try window.scene.folder.text(of: "taps.txt") == files["taps.txt"])
    }

    @Test func frameThatIsPastALimitIsRefusedInTheWindowToo() async throws {
      let coats = String(repeating: #"<rect width="400" height="400" fill-opacity="0.1"/>"#, count: 500)
      let file = #"<svg xmlns="http://www.w3.org/2000/svg" width="400" height="400">\#(coats)</svg>"#
      let window = try await PlayingWindow("a.svg --limit overdraw=40", files: ["a.svg": file])
      try await window.expect(message: "Limits.overdraw")
      try await window.expect(Ink.errorBanner, at: 2, 2)
    }
  }
#endif
