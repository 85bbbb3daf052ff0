import Foundation

/// One of a scene's Swift files.
struct SourceFile: Sendable {
  /// Folders that hold no part of an app, besides hidden ones and those whose names end in `Tests`.
  private static let skippedFolders: Set<String> = ["Pods", "Carthage", "DerivedData"]

  /// As the user wrote it, for messages.
  let path: String
  let text: String

  init(path: String, text: String) { (self.path, self.text) = (path, text) }

  private init(path: String) throws {
    let type: FileAttributeType? =
      (try? FileManager.default.attributesOfItem(atPath: URL(argument: path).resolvingSymlinksInPath().path))?[.type]
      as? FileAttributeType
    guard type != nil else { throw SceneError("\(path): There is no such file.") }
    guard type == .typeRegular, let data: Data = try? Data(contentsOf: URL(argument: path)) else {
      throw SceneError("\(path): The file cannot be read.")
    }
    self.path = path
    text = String(decoding: data.trimmingPrefix([0xEF, 0xBB, 0xBF]), as: UTF8.self)
  }

  /// The files that are named, and those in the folders that are, each once and in a fixed order.
  static func all(in inputs: [String]) throws -> [SourceFile] {
    let files: [SourceFile] = try search(inputs).files.map(SourceFile.init(path:))
    guard !files.isEmpty else { throw SceneError("\(inputs[0]): The folder holds no Swift files.") }
    return files
  }

  /// The paths of those files, and of the folders that were searched for them.
  static func search(_ inputs: [String]) -> (files: [String], folders: [String]) {
    var seen: Set<String> = []
    var folders: [String] = []
    func paths(at path: String) -> [String] {
      let url: URL = URL(argument: path)
      guard seen.insert(url.resolvingSymlinksInPath().path).inserted else { return [] }
      guard url.isFolder else { return [path] }
      folders.append(url.path)
      let names: [String] = ((try? FileManager.default.contentsOfDirectory(atPath: url.path)) ?? []).sorted()
      return names.filter { isPartOfApp($0, in: url) }.flatMap {
        paths(at: path + (path.hasSuffix("/") ? "" : "/") + $0)
      }
    }
    return (inputs.flatMap(paths), folders)
  }

  private static func isPartOfApp(_ name: String, in folder: URL) -> Bool {
    guard !name.hasPrefix(".") else { return false }
    guard folder.appending(path: name).isFolder else { return name.hasSuffix(".swift") && name != "Package.swift" }
    return !name.hasSuffix("Tests") && !skippedFolders.contains(name)
  }

  /// The text with its comments and strings blanked out, byte for byte. It is only searched for a few declarations, so
  /// a string inside an interpolation is left to count as code.
  var code: String {
    var bytes: [UInt8] = Array(text.utf8)
    var index: Int = 0
    func skip(_ token: String) -> Bool {
      guard bytes[index...].starts(with: token.utf8) else { return false }
      index += token.utf8.count
      return true
    }
    func skip(toEnd isAtEnd: () -> Bool) {
      while index < bytes.count, !isAtEnd() {
        if !skip(#"\\"#), !skip(#"\""#) { index += 1 }
      }
    }
    while index < bytes.count {
      let start: Int = index
      if skip("//") {
        skip { skip("\n") }
      } else if skip("/*") {
        var depth: Int = 1
        while depth > 0, index < bytes.count {
          if skip("*/") { depth -= 1 } else if skip("/*") { depth += 1 } else { index += 1 }
        }
      } else if skip(#"""""#) {
        skip { skip(#"""""#) }
      } else if skip("\"") {
        skip { skip("\"") || skip("\n") }
      } else {
        index += 1
        continue
      }
      for blank in start..<index where bytes[blank] != UInt8(ascii: "\n") { bytes[blank] = UInt8(ascii: " ") }
    }
    return String(decoding: bytes, as: UTF8.self)
  }

  /// The keys of its `@Parameter`s.
  var parameterKeys: [String] { text.matches(of: #/Parameter\(\s*"([^"]*)"/#).map { String($0.1) } }
}
