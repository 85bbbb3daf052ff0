import Brio
import BrioSceneSource
import Foundation

/// A `.brioscene` file: a zip archive of a manifest, a compiled scene, and its assets, packages' resources and shaders.
struct BuiltScene {
  struct Manifest: Codable {
    var format: Int = 1
    var brio: String = CommandLineTool.version
    /// The scene binds to the very build that made it.
    let build: String
    var parameters: [String] = []
    /// The environment variables that name the packages' folders, which have the same names.
    var bundles: [String] = []
    /// The folders of `--fonts`.
    var fonts: [String] = []
  }

  /// One to take files from.
  struct Folder {
    /// In the archive.
    let name: String
    let path: String
    var extensions: Set<String> = BuiltScene.assetExtensions
  }

  /// Other files of an assets folder are unlikely to be the scene's, and may be private.
  fileprivate static let assetExtensions = Set(
    """
    png jpg jpeg webp gif heic heif avif svg svgz pdf mp4 m4v mov webm mkv wav aif aiff aifc caf au flac mp3 aac m4a ogg oga \
    opus ttf otf ttc woff woff2 json lottie tgs srt vtt strings stringsdict xcstrings plist csv txt gpx tcx fit gz gltf glb \
    bin obj mtl metal h md tsv xml html
    """.split(separator: " ").map(String.init))

  private static var limits: Limits {
    var limits = Limits()
    (limits.fileBytes, limits.decompressedBytes) = (1 << 30, 1 << 30)
    return limits
  }

  let manifest: Manifest
  private let folder: URL

  var library: URL { folder.appending(path: "scene.so") }
  var assets: URL { folder.appending(path: "assets") }
  var fonts: [String] { manifest.fonts.map { folder.path + "/" + $0 } }

  /// Unpacks it into the cache, unless it is there.
  init(path: String) throws {
    let (archive, cache) = (try ZipArchive(path: path, limits: Self.limits), try BuildCache())
    guard let text = try archive.read("manifest.json"),
      let found = try? JSONDecoder().decode(Manifest.self, from: Data(text)),
      found.format == 1, try found.build == Programs.sceneHostBuild()
    else {
      throw BrioError(
        .badInput, "Another Brio built this scene, or none did; build it again with this one's 'brio build'.", at: path)
    }
    (manifest, folder) = (
      found, cache.location(for: [BuildCache.version(of: URL(argument: path))]).deletingPathExtension()
    )
    guard !cache.use(folder) else { return }
    let work = try cache.makeWorkFolder()
    defer { try? FileManager.default.removeItem(at: work) }
    try FileManager.default.createDirectory(at: work.appending(path: "assets"), withIntermediateDirectories: true)
    for name in archive.entryNames where !name.hasSuffix("/") && !name.split(separator: "/").contains("..") {
      let file = work.appending(path: name)
      try FileManager.default.createDirectory(at: file.deletingLastPathComponent(), withIntermediateDirectories: true)
      try Data(archive.read(name) ?? []).write(to: file)
    }
    // Another process may have been quicker.
    do { try cache.store(work, as: folder) } catch { if !cache.use(folder) { throw error } }
  }

  /// Tells the scene's code, which is about to be loaded, where its files are.
  func prepareProcess() {
    setenv(BuiltShaders.folderVariable, folder.path + "/shaders", 1)
    for name in manifest.bundles { setenv(name, folder.path + "/" + name, 1) }
  }

  /// - Parameter read: The files that the scene was seen to read, which are taken whatever their extensions.
  /// - Returns: The names of the files that were taken from the folders.
  static func write(
    _ manifest: Manifest, library: URL, shaders: URL, folders: [Folder], read: Set<String>, to output: URL
  ) throws -> [String] {
    var (paths, names) = (["scene.so": library.path], [String]())
    for name in AssetListing(root: shaders.path).paths { paths["shaders/" + name] = shaders.path + "/" + name }
    for folder in folders {
      for file in AssetListing(root: folder.path).paths where paths[folder.name + "/" + file] == nil {
        let (path, ending) = (folder.path + "/" + file, URL(filePath: file).pathExtension.lowercased())
        guard folder.extensions.contains(ending) || ending != "swift" && read.contains(path.canonicalPath) else {
          continue
        }
        paths[folder.name + "/" + file] = path
        names.append(file)
      }
    }
    guard try paths.values.reduce(0, { try $0 + FileReader(path: $1).size }) < limits.decompressedBytes else {
      throw BrioError(.limitExceeded, "The assets are over 1 GiB; name a folder of the scene's own with --assets.")
    }
    let encoder = JSONEncoder()
    encoder.outputFormatting = .sortedKeys
    // An empty folder would be lost, and a bundle needs one.
    let entries =
      try [("manifest.json", Array(encoder.encode(manifest)))]
      + (manifest.bundles + manifest.fonts).map { ($0 + "/.keep", []) }
      + paths.sorted(by: <).map { ($0, try InputFile.read(path: $1, limits: limits)) }
    let staged = try StagedFiles(path: output.path)
    defer { staged.discard() }
    try ZipArchive.write(entries, to: staged.temporaryPath(at: 0))
    try staged.commit()
    return names
  }
}
