/// One of the things that `brio` does.
struct Command: Sendable {
  static let all: [Command] = [.render, .info, .bench]

  let name: String
  let operands: String
  let summary: String
  let details: String
  let options: [Option]
  let run: @Sendable (Settings) async throws -> Void

  var usage: String { "brio \(name) \(operands) [options]" }
}
