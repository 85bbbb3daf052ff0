import Brio

/// The file to which a scene's input is written. It appears whole or not at all.
struct InputRecording {
  let url: URL

  /// Throws now if the file could not be written later.
  init(url: URL) throws {
    self.url = url
    try stage { _ in }
  }

  @MainActor
  func write(_ performance: StagePerformance, until end: Double) throws {
    let (rate, scale): (Double, Double) = (performance.frameRate, performance.viewport.scale)
    func exactly(_ number: Double) -> String { number == number.rounded() ? number.briefly : "\(number)" }
    let heading: [String] = [
      "# Recorded at \(rate.briefly) frames a second. For the same frames, render with this --script and",
      "# --fps \(exactly(rate)) --scale \(exactly(scale)) --duration \((end + 1 / rate).briefly)",
    ]
    let text: String = (heading + performance.tape.played.map(\.line)).joined(separator: "\n") + "\n"
    try stage { files in
      try OutputFile.create(path: files.temporaryPath(at: 0), contents: Array(text.utf8))
      try files.commit()
    }
  }

  private func stage(_ body: (StagedFiles) throws -> Void) throws {
    do {
      let files: StagedFiles = try StagedFiles(path: url.path)
      defer { files.discard() }
      try body(files)
    } catch let error as BrioError {
      throw BrioError(error.kind, error.message, at: url.relativePath)
    }
  }
}
