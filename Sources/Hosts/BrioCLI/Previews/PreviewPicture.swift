import Brio
import Foundation

/// One preview in one variant, and what has become of it.
struct PreviewPicture: Sendable {
  enum Outcome: Sendable {
    case drawn
    case failed(cause: String)
    /// The earlier run has no picture of this name.
    case new
    case changed(how: String, hasDifference: Bool)
    /// Only the earlier run has it.
    case removed
  }

  /// By so many levels of 255 a pixel may differ, as in a snapshot of `BrioTesting`.
  private static let levels: Int = 2

  /// The file and line, and the preview's name if it has one.
  let preview: String
  let variant: String
  let fileName: String
  var outcome: Outcome = .drawn
  var warnings: [String] = []

  /// What is wrong with it, as the rest of a sentence.
  var problem: String? {
    switch outcome {
    case .drawn: nil
    case .failed(let cause): "is not drawn: \(cause)"
    case .new: "is new."
    case .changed(let how, _): how
    case .removed: "is gone."
    }
  }

  /// If it differs from the earlier run's, leaves that in `old` and the pixels that differ in `difference`.
  mutating func compare(in folder: URL, with baseline: URL, limits: Limits) throws {
    func read(_ folder: URL) throws -> Bitmap {
      try ImageDecoder.decode(
        InputFile.read(path: folder.appending(path: fileName).path, limits: limits), limits: limits)
    }
    func keep(_ bitmap: Bitmap, in name: String) throws {
      try FileManager.default.createDirectory(at: folder.appending(path: name), withIntermediateDirectories: true)
      try bitmap.write(to: folder.appending(path: name + "/" + fileName))
    }
    if case .failed = outcome { return }
    guard FileManager.default.fileExists(atPath: baseline.appending(path: fileName).path) else {
      outcome = .new
      return
    }
    guard let old = try? read(baseline) else {
      outcome = .failed(cause: "The old \(fileName) cannot be read.")
      return
    }
    if case .removed = outcome { return try keep(old, in: "old") }
    let new = try read(folder)
    if old.width != new.width || old.height != new.height {
      outcome = .changed(
        how: "has \(new.width)x\(new.height) pixels, and had \(old.width)x\(old.height).", hasDifference: false)
    } else {
      guard old != new, case let difference = BitmapDifference(between: old, and: new, levels: Self.levels),
        difference.count > 0
      else { return }
      outcome = .changed(
        how: "differs in \(difference.count) pixels, by up to \(difference.largest) levels.", hasDifference: true)
      try keep(difference.picture, in: "difference")
    }
    try keep(old, in: "old")
  }
}
