import Brio
import Foundation

/// All that the arguments of one command say.
struct Settings: Sendable {
  var input: String = ""
  var output: URL? = nil
  var assets: URL? = nil
  var rendering: RenderOptions = RenderOptions()
  var printsJSON: Bool = false
  var isQuiet: Bool = false

  func loadInput() throws -> LottieAnimation {
    try LottieAnimation(contentsOf: URL(argument: input), assets: assets)
  }

  func reportWarnings(of source: some Renderable) async {
    guard !isQuiet else { return }
    for diagnostic in await source.diagnostics { Console.report("warning: \(diagnostic)") }
  }
}

extension URL {
  /// The shell has already expanded what was to be expanded, so a tilde that is left is part of a name.
  init(argument path: String) { self.init(filePath: path.hasPrefix("~") ? "./" + path : path) }
}
