import Brio

/// Where snapshots are kept, and how they are compared.
public struct SnapshotOptions: Hashable, Sendable {
  /// The default is `__Snapshots__/NAME` beside the test's file `NAME.swift`.
  public var folder: URL?
  /// By how many levels of 255 a pixel may differ and still count as the same.
  public var levels: Int
  /// The share of the pixels, from 0 to 1, that may differ by more.
  public var differingShare: Double
  /// Stores what is drawn, in place of failing. The default is whether the environment has `BRIO_RECORD=1`.
  public var isRecording: Bool

  /// With `isRecording` nil, `BRIO_RECORD` decides.
  public init(folder: URL? = nil, levels: Int = 2, differingShare: Double = 0, isRecording: Bool? = nil) {
    (self.folder, self.levels, self.differingShare) = (folder, levels, differingShare)
    self.isRecording = isRecording ?? (ProcessInfo.processInfo.environment["BRIO_RECORD"] == "1")
  }
}

extension TestStage {
  /// Throws unless the present frame is like the stored `NAME.png`. It then leaves `NAME.actual.png` and
  /// `NAME.difference.png` beside that.
  public func expectSnapshot(_ name: String, file: String = #filePath) throws {
    try snapshots.compare(bitmap(), name: name, testFile: file)
  }

  /// Advances by so many seconds, and compares the `filmstrip` of them as `expectSnapshot` does a frame.
  public func expectFilmstrip(_ name: String, frames: Int = 6, over seconds: Double, file: String = #filePath)
    async throws
  {
    try snapshots.compare(await filmstrip(frames: frames, over: seconds), name: name, testFile: file)
  }
}

extension SnapshotOptions {
  fileprivate func compare(_ actual: Bitmap, name: String, testFile: String) throws {
    guard !name.isEmpty, !name.contains("/") else {
      throw TestStage.Failure("A snapshot's name is that of a file, with no folder and no extension, not \"\(name)\".")
    }
    let test = URL(filePath: testFile).deletingPathExtension()
    let folder =
      folder ?? test.deletingLastPathComponent().appending(path: "__Snapshots__/" + test.lastPathComponent)
    let (stored, drawn, marked) = (
      folder.appending(path: name + ".png"), folder.appending(path: name + ".actual.png"),
      folder.appending(path: name + ".difference.png")
    )
    for leftover in [drawn, marked] { try? FileManager.default.removeItem(at: leftover) }
    guard let mismatch = mismatch(of: actual, with: stored) else { return }
    try FileManager.default.createDirectory(at: folder, withIntermediateDirectories: true)
    try actual.write(to: isRecording ? stored : drawn)
    guard !isRecording else { return }
    try mismatch.picture?.write(to: marked)
    let lines = [
      "The snapshot \"\(name)\" \(mismatch.reason)", "  stored:     \(stored.path)", "  drawn:      \(drawn.path)",
      mismatch.picture.map { _ in "  difference: \(marked.path)" },
      "If what is drawn is right, run the test with BRIO_RECORD=1 to store it.",
    ]
    throw TestStage.Failure(lines.compactMap(\.self).joined(separator: "\n"))
  }

  private func mismatch(of actual: Bitmap, with file: URL) -> (reason: String, picture: Bitmap?)? {
    guard FileManager.default.fileExists(atPath: file.path) else { return ("has not been recorded.", nil) }
    let stored: Bitmap
    do {
      stored = try ImageDecoder.decode(InputFile.read(path: file.path, limits: Limits()), limits: Limits())
    } catch {
      return ("cannot be read. \(error)", nil)
    }
    guard stored.width == actual.width, stored.height == actual.height else {
      return ("has \(stored.width)x\(stored.height) pixels, but \(actual.width)x\(actual.height) are drawn.", nil)
    }
    guard stored != actual else { return nil }
    let difference = BitmapDifference(between: stored, and: actual, levels: levels)
    let total = actual.width * actual.height
    if Double(difference.count) <= differingShare * Double(total) { return nil }
    return (
      "differs in \(difference.count) of \(total) pixels, by up to \(difference.largest) levels.", difference.picture
    )
  }
}
