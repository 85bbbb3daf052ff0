import Brio
import CScene
import Foundation

/// The side of `SceneLauncher` in the process that runs the scene.
enum SceneHost {
  static let libraryVariable: String = "BRIO_COMPILED_SCENE"
  private static let library: String? = ProcessInfo.processInfo.environment[libraryVariable]
  static let crashVariable: String = "BRIO_SCENE_CRASH"
  /// Set if this process takes the place of one whose scene crashed, and is to wait for the scene to be changed.
  static let earlierCrash: String? = isThisProcess ? ProcessInfo.processInfo.environment[crashVariable] : nil

  /// Names the file in which a batch wants to be told what its job read and wrote.
  static let traceVariable: String = "BRIO_SCENE_TRACE"

  static var isThisProcess: Bool { library != nil }

  static func handOver(_ trace: FileTrace) throws {
    guard isThisProcess, let path: String = ProcessInfo.processInfo.environment[traceVariable] else { return }
    try JSONEncoder().encode(trace.inputs.merging(trace.outputs) { $1 }).write(to: URL(filePath: path))
  }

  /// Does nothing in any other process.
  static func prepare() {
    guard isThisProcess else { return }
    unsetenv(libraryVariable)
    brio_prepare_scene_process()
    Console.divertPrinting()
    atexit {
      Console.report("error: The scene called exit. Nothing was written.")
      SceneHost.end(status: 1)
    }
  }

  /// Passes by the handler that catches the scene's own calls to `exit`.
  static func end(status: Int32) -> Never {
    fflush(nil)
    _exit(status)
  }

  static func loadStage(from library: String? = library, settings: StageSettings) throws -> Stage {
    typealias Entry = @convention(c) @Sendable (UnsafeMutableRawPointer) -> Void
    guard let library, let handle: UnsafeMutableRawPointer = dlopen(library, RTLD_NOW),
      let symbol: UnsafeMutableRawPointer = dlsym(handle, SceneProgram.entryName)
    else { throw SceneError("The compiled scene cannot be loaded: \(dlerror().map { String(cString: $0) } ?? "")") }
    let entry: Entry = unsafeBitCast(symbol, to: Entry.self)
    return Stage(settings: settings) {
      var root: AnyView?
      withUnsafeMutablePointer(to: &root) { entry($0) }
      return root
    }
  }
}
