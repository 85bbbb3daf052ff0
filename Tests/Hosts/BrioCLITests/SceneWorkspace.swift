import Fixtures
import Foundation

/// A workspace for Swift scenes, with a cache of its own.
struct SceneWorkspace {
  let workspace: Workspace
  let cache: Folder
  var folder: Folder { workspace.folder }

  /// The names may have folders in them.
  init(_ files: [String: String]) throws {
    (workspace, cache) = (try Workspace(), try Folder())
    for (name, text) in files {
      try FileManager.default.createDirectory(
        at: folder[name].deletingLastPathComponent(), withIntermediateDirectories: true)
      try folder.add(name, text)
    }
  }

  /// The compiler's own cache is shared, or each test would rebuild the system's modules.
  var launcher: [String] {
    ["XDG_CACHE_HOME=" + cache.url.path, "CLANG_MODULE_CACHE_PATH=" + Bundle.main.bundlePath + "/SceneModuleCache"]
  }

  @discardableResult
  func brio(_ line: String) throws -> Program.Outcome { try workspace.brio(line, launcher: launcher) }

  /// The frames of a rendering that must succeed.
  func render(_ line: String, to name: String = "out.png", opening file: String? = nil) throws -> DecodedFile {
    let outcome = try brio("render \(line) -o \(name)")
    guard outcome.status == 0 else { throw Failure(errors: outcome.errors) }
    return try DecodedFile(folder[file ?? name])
  }

  struct Failure: Error {
    let errors: String
  }
}
