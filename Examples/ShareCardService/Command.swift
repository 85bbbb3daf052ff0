import Foundation

/// Serves one request: `ShareCardService [TITLE] < run.gpx > card.png`.
@main struct Command {
  static func main() async throws {
    let upload: Data = try FileHandle.standardInput.readToEnd() ?? Data()
    let response: CardService.Response = try await CardService()
      .respond(to: upload, title: CommandLine.arguments.dropFirst().first)
    try (response.status == 200 ? FileHandle.standardOutput : .standardError).write(contentsOf: response.body)
    exit(response.status == 200 ? 0 : 1)
  }
}
