import Fixtures
import Foundation

/// An X server of the test's own, whose screen is a file.
final class VirtualDisplay {
  /// RGB pixels, row after row.
  struct Shot: Equatable {
    let width: Int
    let height: Int
    let bytes: [UInt8]

    subscript(x: Int, y: Int) -> [Int] { bytes[(3 * (y * width + x))...].prefix(3).map(Int.init) }
  }

  private let folder: Folder
  private let server: Program
  private var name = ""

  init() async throws {
    folder = try Folder()
    let options = "-displayfd 1 -screen 0 800x600x24 -nolisten tcp -nocursor -noreset -r -fbdir ."
    server = try Program(["Xvfb"] + options.words, in: folder)
    try await eventually("Xvfb starts") { server.output.hasSuffix("\n") }
    name = ":" + server.output.dropLast()
  }

  deinit {
    kill(server.id, SIGTERM)
    _ = try? server.wait()
  }

  /// Goes before a program, and keeps it off the desktop and the speakers of whoever runs the tests.
  var launcher: [String] {
    "-u WAYLAND_DISPLAY -u SDL_VIDEODRIVER -u GDK_SCALE DISPLAY=\(name) SDL_AUDIODRIVER=dummy".words
  }

  @discardableResult
  func run(_ arguments: [String]) throws -> String { try Program(launcher + arguments).wait().output }

  /// The file is in X's window dump format: a header, a colour map, and then BGRX pixels.
  func shot(x: Int, y: Int, width: Int, height: Int) throws -> Shot {
    let dump = [UInt8](try Data(contentsOf: folder["Xvfb_screen0"]))
    func field(_ index: Int) -> Int { dump[(4 * index)...].prefix(4).reduce(0) { $0 << 8 + Int($1) } }
    let (start, rowLength) = (field(0) + 12 * field(19), field(12))
    var bytes = [UInt8](repeating: 0, count: 3 * width * height)
    for index in 0..<width * height {
      let pixel = start + (y + index / width) * rowLength + 4 * (x + index % width)
      (bytes[3 * index], bytes[3 * index + 1], bytes[3 * index + 2]) = (dump[pixel + 2], dump[pixel + 1], dump[pixel])
    }
    return Shot(width: width, height: height, bytes: bytes)
  }
}

extension VirtualDisplay.Shot {
  init(_ file: DecodedFile) {
    self.init(width: file.width, height: file.height, bytes: file.bytes.enumerated().filter { $0.0 % 4 < 3 }.map(\.1))
  }
}

extension String {
  var words: [String] { split(separator: " ").map(String.init) }
}
