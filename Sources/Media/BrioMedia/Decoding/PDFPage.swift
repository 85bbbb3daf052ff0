import BrioFiles

/// The first page of a PDF as an image, which is how many apps keep their artwork. Poppler's program draws it, so a
/// damaged file cannot harm this process.
package enum PDFPage {
  /// Pixels per point: the finest that Xcode draws such artwork at.
  package static let scale: Double = 3
  private static let longestSide: Int = 8192

  package static func image(of bytes: [UInt8], name: String, limits: Limits) throws -> ImageFile {
    let file = try bytes.withUnsafeBytes { try MemoryFile($0) }
    defer { withExtendedLifetime(file) {} }
    let crop = ["-W", "\(longestSide + 1)", "-H", "\(longestSide + 1)"]
    guard
      let program = try? FFmpegProcess(
        program: "pdftocairo",
        arguments: ["-png", "-transp", "-singlefile", "-r", "\(72 * scale)"] + crop + [file.path, "-"],
        readsOutput: true)
    else {
      throw BrioError(
        .badInput, "A PDF needs the pdftocairo program; install it (sudo apt install poppler-utils).", at: name)
    }
    let image: ImageFile
    do {
      image = try ImageFile(bytes: program.readToEnd(limit: limits.decompressedBytes), name: name, limits: limits)
    } catch let error as BrioError where error.kind != .limitExceeded {
      throw BrioError(.badInput, "The PDF is damaged or locked; export it again, or as a PNG.", at: name)
    }
    guard max(image.width, image.height) <= longestSide else {
      throw BrioError(
        .limitExceeded, "The PDF's page is over \(longestSide / Int(scale)) points on a side; export it smaller.",
        at: name)
    }
    return image
  }
}
