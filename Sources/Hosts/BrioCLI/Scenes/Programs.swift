import BrioSceneSource
import CScene
import Foundation

/// The command is linked twice. `brio` holds the Swift runtime and Foundation, and so starts in half the time.
/// `brio-scenes` has them as shared libraries, which a compiled scene and the toolchain's other modules need.
enum Programs {
  static let own = URL(filePath: "/proc/self/exe").resolvingSymlinksInPath()

  /// A file that scenes need, and that is built and installed beside the programs.
  static func part(_ name: String) throws -> URL {
    let part = own.deletingLastPathComponent().appending(path: name)
    guard access(part.path, R_OK) == 0 else {
      throw SceneError("A Swift scene needs \(part.path); install brio with 'make install' rather than by copying it.")
    }
    return part
  }

  static func sceneHost() throws -> URL { try part("brio-scenes") }

  /// What the linker tells this build of the scene host from any other by.
  static func sceneHostBuild() throws -> String { try buildOfSceneHost.get() }

  private static let buildOfSceneHost: Result<String, any Error> = Result {
    var bytes = [UInt8](repeating: 0, count: 64)
    let count = brio_build_id(try sceneHost().path, &bytes, bytes.count)
    return bytes.prefix(count).map { String(format: "%02x", $0) }.joined()
  }
}
