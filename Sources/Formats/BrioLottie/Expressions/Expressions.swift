import BrioFiles
import BrioJavaScript
import BrioLottieNames
import Synchronization

/// What all the players of an animation with expressions share.
final class Expressions: Sendable {
  private struct State {
    var programs: [String: Result<JSProgram, any Error>] = [:]
    var programBytes: Int = 0
    var diagnostics = DiagnosticList()
    var failedNodes: Set<Int> = []
    /// By the id of each layer's object.
    var contents: [Int: LayerModel.Content] = [:]
  }

  let project: Project
  let limits: Limits
  private let state = Mutex(State())

  init(_ project: Project, limits: Limits) { (self.project, self.limits) = (project, limits) }

  /// The failures so far.
  var diagnostics: [Diagnostic] { state.withLock { $0.diagnostics.all } }

  /// Equal scripts, which rigs have many of, are parsed once.
  func program(of node: ProjectNode) -> Result<JSProgram, any Error> {
    let source = (try? node.expression?.string()) ?? ""
    return state.withLock { state in
      if let known: Result<JSProgram, any Error> = state.programs[source] { return known }
      state.programBytes += source.utf8.count
      guard state.programBytes <= limits.documentValues else {
        return .failure(JSError("The file's scripts are over \(limits.documentValues) bytes (Limits.documentValues)."))
      }
      let program = Result { try JSProgram(source, limits: limits) }
      state.programs[source] = program
      return program
    }
  }

  /// Names each cause once, and each expression at most once.
  func report(_ error: any Error, in node: ProjectNode) {
    state.withLock { state in
      guard !state.diagnostics.isFull, state.failedNodes.insert(node.serial).inserted else {
        return
      }
      let script = error as? JSError
      let cause = (error as? JSLimit)?.message(limits) ?? script?.message.excerpt ?? "\(error)"
      let message =
        "An expression failed\(script?.line.map { " in line \($0)" } ?? ""), so its keyframes are used. \(cause)"
      state.diagnostics.add(message, at: node.expression?.location)
    }
  }

  /// What the layers draw, which scripts can measure once the whole file is read.
  func setContents(_ contents: [(Int, LayerModel.Content)]) {
    state.withLock { $0.contents = Dictionary(contents) { first, _ in first } }
  }

  func content(of layer: ProjectNode) -> LayerModel.Content? {
    layer.json.flatMap { object in state.withLock { $0.contents[object.value.id] } }
  }
}
