import Fixtures
import Foundation

/// `brio play` on a virtual display, to be worked with xdotool.
final class PlayingWindow {
  let scene: SceneWorkspace
  let display: VirtualDisplay
  let program: Program
  private var id = ""
  private var hasEnded = false

  init(
    _ line: String, files: [String: String] = [:], environment: [String] = [], on given: VirtualDisplay? = nil
  ) async throws {
    scene = try SceneWorkspace(files)
    if let given { display = given } else { display = try await VirtualDisplay() }
    program = try scene.workspace.start(
      ["play"] + line.words, launcher: display.launcher + scene.launcher + environment)
    try await find(title: line.words[0])
  }

  deinit {
    if !hasEnded { _ = try? end(by: SIGTERM) }
  }

  func find(title: String) async throws {
    try await eventually("the window opens") {
      id = try display.run(["xdotool", "search", "--onlyvisible", "--name", title]).filter(\.isNumber)
      return !id.isEmpty
    }
    try xdotool("windowfocus @")
  }

  /// `@` stands for the window, and `to X Y` moves the pointer within it.
  func xdotool(_ line: String) throws {
    let words = line.words.flatMap { $0 == "to" ? ["mousemove", "--window", id] : [$0 == "@" ? id : $0] }
    try display.run(["xdotool"] + words)
  }

  func shot() throws -> VirtualDisplay.Shot {
    let lines = try display.run(["xdotool", "getwindowgeometry", "--shell", id]).split(separator: "\n")
    let numbers = lines.compactMap { Int($0.drop { $0 != "=" }.dropFirst()) }
    guard numbers.count >= 5 else { throw SceneWorkspace.Failure(errors: program.errors) }
    return try display.shot(x: numbers[1], y: numbers[2], width: numbers[3], height: numbers[4])
  }

  func expect(_ color: [Int], at x: Int, _ y: Int, file: String = #fileID, line: Int = #line) async throws {
    try await eventually("\(color) at \(x), \(y)", file: file, line: line) {
      let shot = try shot()
      return x < shot.width && y < shot.height && difference(shot[x, y], color) <= 1
    }
  }

  func expect(message: String, file: String = #fileID, line: Int = #line) async throws {
    try await eventually("'\(message)' is reported", file: file, line: line) { program.errors.contains(message) }
  }

  /// As editors do that never leave a file half written.
  func save(_ text: String, as name: String) throws {
    rename(try scene.folder.add(".saving", text).path, scene.folder[name].path)
  }

  /// With no signal, it presses the key that quits.
  func end(by signal: Int32? = nil) throws -> Program.Outcome {
    if let signal { kill(program.id, signal) } else { try xdotool("key ctrl+q") }
    hasEnded = true
    return try program.wait()
  }
}

enum Ink {
  static let (white, red, green, blue) = ([255, 255, 255], [255, 0, 0], [0, 255, 0], [0, 0, 255])
  static let errorBanner = [153, 20, 26]
}

/// A scene file with pure colours at hand.
func sceneFile(state: String = "", _ body: String) -> String {
  """
  import SwiftUI
  let (red, green, blue) = (Color(red: 1, green: 0, blue: 0), Color(red: 0, green: 1, blue: 0), Color(red: 0, green: 0, blue: 1))
  struct Root: View {
    \(state)
    var body: some View { \(body) }
  }
  #Preview { Root() }
  """
}
