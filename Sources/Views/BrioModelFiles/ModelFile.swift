import BrioFiles
import BrioMedia
import BrioStage
import BrioView3D
import Foundation

/// A node's objects as a file for other programs. One unit is a metre.
///
/// ```swift
/// try await ModelFile(medal.scaled(by: 0.04), format: .usdz).write(to: URL(filePath: "medal.usdz"))
/// ```
public struct ModelFile: Sendable {
  /// More formats may be added.
  public struct Format: Hashable, Sendable {
    let fileExtension: String

    /// Binary glTF 2.0, for the web and Android.
    public static let glb: Format = .init(fileExtension: "glb")
    /// Universal Scene Description, for Apple's Quick Look.
    public static let usdz: Format = .init(fileExtension: "usdz")

    private init(fileExtension: String) { self.fileExtension = fileExtension }

    /// The one that a file's extension names.
    public init?(of url: URL) {
      self.init(fileExtension: url.pathExtension.lowercased())
      guard [.glb, .usdz].contains(self) else { return nil }
    }
  }

  /// Decides the extension that `write(to:)` accepts.
  public let format: Format
  /// The whole file, with its textures inside.
  public let data: Data
  /// What the node has that the file does not.
  public let diagnostics: [Diagnostic]

  /// - Parameters:
  ///   - node: Its labels and lights are left out.
  ///   - format: What kind of file to make.
  ///   - settings: For colours that follow the appearance, and for views in textures, which are drawn as they first appear.
  @MainActor
  public init(_ node: Node3D, format: Format, settings: StageSettings = StageSettings()) async throws {
    var baker = SceneBaker(settings: settings)
    let scene = try await baker.bake(node)
    let (bytes, warnings) = try await Self.encode(scene, format: format)
    (self.format, data) = (format, Data(bytes))
    diagnostics = (baker.warnings + warnings).distinct.map { Diagnostic($0) }
  }

  /// The file appears whole or not at all. Its extension has to be the format's.
  public func write(to url: URL) throws {
    guard url.isFileURL, url.pathExtension.lowercased() == format.fileExtension else {
      throw BrioError(
        .badOption, "The output must be a file that ends in .\(format.fileExtension).", at: url.relativePath)
    }
    do {
      let files = try StagedFiles(path: url.path)
      defer { files.discard() }
      try OutputFile.create(path: files.temporaryPath(at: 0), contents: Array(data))
      try files.commit()
    } catch let error as BrioError {
      throw BrioError(error.kind, error.message, at: url.relativePath)
    }
  }

  @concurrent
  private static func encode(_ scene: BakedScene, format: Format) async throws -> ([UInt8], [String]) {
    let images = try scene.images.map { Array(try $0.encoded(as: .png)) }
    let (bytes, warnings) =
      format == .glb
      ? (try GLBWriter.file(scene.objects, images: images), []) : USDWriter.file(scene.objects, images: images)
    guard bytes.count <= UInt32.max else { throw BrioError(.outputFailed, "The model is over the format's 4 GB.") }
    return (bytes, warnings)
  }
}
