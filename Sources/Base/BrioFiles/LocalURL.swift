import FoundationEssentials

extension URL {
  package var localPath: String {
    get throws {
      guard isFileURL else {
        throw BrioError(.badInput, "Only local files are read; download this first.", at: absoluteString)
      }
      return path
    }
  }

  /// As it was written if that leads to the file from here, which reads better in a message.
  package var shortLocalPath: String {
    get throws { try localPath == URL(filePath: relativePath).path ? relativePath : path }
  }
}

extension AssetFolder {
  /// Throws unless the folder exists.
  package init(_ url: URL) throws {
    self.init(path: try url.localPath)
    guard FileManager.default.fileExists(atPath: url.path + "/.") else {
      throw BrioError(.badInput, "There is no such assets folder.", at: url.relativePath)
    }
  }
}
