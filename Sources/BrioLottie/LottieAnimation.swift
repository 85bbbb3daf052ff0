import BrioFiles
import FoundationEssentials

/// A Lottie animation, read and checked. It never changes, so any number of threads can play it at once.
public final class LottieAnimation: Sendable {
  /// The composition's size, in its own units.
  public let width: Double
  public let height: Double
  /// Frames per second.
  public let frameRate: Double
  public let frameCount: Int
  /// Each feature of the file that Brio does not draw, once, with the place where it first occurs.
  public let diagnostics: [Diagnostic]
  /// The composition's name.
  public let name: String?
  /// The version of the tool that wrote the file.
  public let exporterVersion: String?
  /// The layers of the main composition, not counting those inside precompositions.
  public let layerCount: Int

  let firstFrame: Double
  let composition: Composition

  /// In seconds.
  public var duration: Double { Double(frameCount) / frameRate }

  /// Reads a `.json`, `.lottie` or `.tgs` file, told apart by content.
  ///
  /// - Parameters:
  ///   - url: A file URL.
  ///   - assets: The only folder from which linked images are read. By default, the file's own.
  ///   - limits: Bounds on what the file may ask for.
  /// - Throws: `BrioError`, naming the cause and the place in the file.
  public convenience init(contentsOf url: URL, assets: URL? = nil, limits: Limits = Limits()) throws {
    let path: String = try Self.path(of: url)
    try self.init(
      bytes: InputFile.read(path: path, limits: limits), name: path,
      assets: assets ?? url.deletingLastPathComponent(), limits: limits)
  }

  /// Reads the content of a `.json`, `.lottie` or `.tgs` file.
  ///
  /// - Parameters:
  ///   - data: The file's content.
  ///   - name: What errors and diagnostics call the file.
  ///   - assets: The only folder from which linked images are read. By default, none.
  ///   - limits: Bounds on what the file may ask for.
  /// - Throws: `BrioError`, naming the cause and the place in the file.
  public convenience init(data: Data, name: String = "animation", assets: URL? = nil, limits: Limits = Limits()) throws
  {
    try InputFile.checkSize(data.count, name: name, limits: limits)
    try self.init(bytes: Array(data), name: name, assets: assets, limits: limits)
  }

  private convenience init(bytes: [UInt8], name: String, assets: URL?, limits: Limits) throws {
    let folder: AssetFolder? = try assets.map { AssetFolder(path: try Self.path(of: $0)) }
    if let assets,
      (try? assets.resolvingSymlinksInPath().resourceValues(forKeys: [.isDirectoryKey]))?.isDirectory != true
    {
      throw BrioError(.badInput, "There is no such assets folder.", at: assets.relativePath)
    }
    let container: Container = try Container(bytes, name: name, folder: folder, limits: limits)
    self.init(
      try JSONDocument.read(container.json, name: container.jsonName, limits: limits) {
        try Document($0, container: container, limits: limits)
      })
  }

  private init(_ document: Document) {
    width = document.width
    height = document.height
    frameRate = document.frameRate
    frameCount = document.frameCount
    diagnostics = document.diagnostics
    name = document.name
    exporterVersion = document.exporterVersion
    layerCount = document.composition.layers.count
    firstFrame = document.firstFrame
    composition = document.composition
  }

  private static func path(of url: URL) throws -> String {
    guard url.isFileURL else {
      throw BrioError(.badInput, "Only local files are read; download this first.", at: url.absoluteString)
    }
    return url.path
  }
}
