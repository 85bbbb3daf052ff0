import Brio
import CScene
import Foundation

/// Tells the trace of the files that a scene's own code uses, as with `Data(contentsOf:)`.
enum SceneFiles {
  static func trace(library: String) {
    brio_observe_files(library) { path, use in SceneFiles.note(String(cString: path), use) }
  }

  private static func note(_ path: String, _ use: brio_file_use) {
    guard !["/proc/", "/sys/", "/dev/"].contains(where: path.hasPrefix) else { return }
    switch use {
    case .read:
      FileTrace.process.noteReading(path)
    case .sought:
      FileTrace.process.noteLooking(for: path)
    case .listed, .walked:
      let dependency = Dependency(use == .listed ? .entries : .search, path)
      FileTrace.process.note(dependency, version: Versions().version(of: dependency))
    }
  }
}
