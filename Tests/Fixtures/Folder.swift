import Foundation

/// A temporary folder that is removed with all it holds.
package final class Folder: Sendable {
  package let url = URL.temporaryDirectory.appending(path: "brio-test-\(UUID())")

  package init() throws { try FileManager.default.createDirectory(at: url, withIntermediateDirectories: true) }

  deinit { try? FileManager.default.removeItem(at: url) }

  package subscript(name: String) -> URL { url.appending(path: name) }

  /// Sorted, with the hidden ones.
  package var names: [String] { ((try? FileManager.default.contentsOfDirectory(atPath: url.path)) ?? []).sorted() }

  @discardableResult
  package func add(_ name: String, _ text: String) throws -> URL {
    try Data(text.utf8).write(to: self[name])
    return self[name]
  }

  package func text(of name: String) throws -> String { try String(contentsOf: self[name], encoding: .utf8) }
}
