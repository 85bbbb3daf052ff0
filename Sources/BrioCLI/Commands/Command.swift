/// One of the things that `brio` does.
struct Command: Sendable {
  static let all: [Command] = [.render, .play, .info, .bench, .gallery, .share, .batch, .join, .doctor, .completions]

  let name: String
  let operands: String
  let summary: String
  let details: String
  let options: [Option]
  /// Whether it goes on to load the input again each time that it is saved.
  var reloads: Bool = false
  let run: @Sendable (Settings) async throws -> Void

  var takesInput: Bool { operands.hasPrefix("INPUT") }
  var takesWorkouts: Bool { operands.hasPrefix("WORKOUT") }
  var takesOperands: Bool { operands.first?.isLetter == true }
  var usage: String {
    ["brio", name, operands, options.isEmpty ? "" : "[options]"].filter { !$0.isEmpty }.joined(separator: " ")
  }
}
