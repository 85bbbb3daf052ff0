import BrioFiles
import BrioPicture
import BrioText
import FoundationEssentials

/// An SVG drawing, read and checked. It never changes, so any number of threads can draw it at once.
public final class SVGDocument: Sendable {
  /// The drawing's own width, in points: as stated, or else that of its view box or of its content.
  public let width: Double
  /// Its height, found in the same way.
  public let height: Double
  /// Each thing in the file that Brio does not draw, once, with the line where it first occurs.
  /// Damage to the pixels of a large image is found, and added, when it is drawn.
  public var diagnostics: [Diagnostic] { loadingDiagnostics + resources.diagnostics }

  /// At the drawing's own size.
  package let picture: Picture
  /// An estimate of the memory that it takes.
  package let heldBytes: Int
  let tree: Tree
  let name: String
  private let resources: Resources
  private let limits: Limits
  /// Those that reading gave, apart from drawing.
  private let readingDiagnostics: [Diagnostic]
  private let readingBytes: Int
  private let loadingDiagnostics: [Diagnostic]

  /// The ids of its elements, in the order written.
  public var ids: [String] { tree.indices.sorted { $0.value < $1.value }.map(\.key) }

  /// Whether its size is given in millimetres, inches or the like.
  package var hasPhysicalSize: Bool {
    let side = (tree.elements[0]["width"] ?? tree.elements[0]["height"] ?? "").trimmed
    return ["mm", "cm", "in", "pt", "pc"].contains(where: side.hasSuffix) && !side.hasSuffix("vmin")
  }

  /// Reads a `.svg` or `.svgz` file, told apart by content.
  ///
  /// - Parameters:
  ///   - url: A file URL.
  ///   - assets: The only folder from which linked images and style sheets are read. By default, the file's own.
  ///   - fonts: Where its text finds fonts.
  ///   - limits: Bounds on what the file may ask for.
  /// - Throws: `BrioError`, naming the cause and the line.
  public convenience init(
    contentsOf url: URL, assets: URL? = nil, fonts: FontSettings = FontSettings(), limits: Limits = Limits()
  ) throws {
    let (path, folder) = (try url.localPath, url.deletingLastPathComponent())
    let links = Links(assets: try AssetFolder(assets ?? folder), documentFolder: folder.path)
    try self.init(
      InputFile.read(path: path, limits: limits), name: path, links: links,
      fonts: FontLibrary(fonts, assets: (assets ?? folder).path), limits: limits)
  }

  /// Reads the content of a `.svg` or `.svgz` file.
  ///
  /// - Parameters:
  ///   - data: The file's content.
  ///   - name: What errors and diagnostics call the file.
  ///   - assets: The only folder from which linked images and style sheets are read. By default, none.
  ///   - fonts: Where its text finds fonts.
  ///   - limits: Bounds on what the file may ask for.
  /// - Throws: `BrioError`, naming the cause and the line.
  public convenience init(
    data: Data, name: String = "drawing", assets: URL? = nil, fonts: FontSettings = FontSettings(),
    limits: Limits = Limits()
  ) throws {
    try InputFile.checkSize(data.count, name: name, limits: limits)
    let links = try assets.map { Links(assets: try AssetFolder($0), documentFolder: $0.path) }
    try self.init(
      Array(data), name: name, links: links, fonts: FontLibrary(fonts, assets: assets?.path), limits: limits)
  }

  private convenience init(_ bytes: [UInt8], name: String, links: Links?, fonts: FontLibrary, limits: Limits) throws {
    let findings = Findings(name: name, limits: limits)
    let tree = try Tree(bytes, links: links, findings: findings)
    try self.init(
      tree, name: name, resources: Resources(fonts: fonts, links: links), limits: limits,
      diagnostics: findings.diagnostics, bytes: findings.heldBytes)
  }

  private init(_ tree: Tree, name: String, resources: Resources, limits: Limits, diagnostics: [Diagnostic], bytes: Int)
    throws
  {
    let findings = Findings(name: name, limits: limits)
    try findings.hold(bytes)
    let page = try Painter(tree, resources: resources, findings: findings).page(size: nil)
    (self.tree, self.name, self.resources, self.limits, readingDiagnostics) = (
      tree, name, resources, limits, diagnostics
    )
    (readingBytes, heldBytes) = (bytes, findings.heldBytes + resources.heldBytes)
    (picture, width, height, loadingDiagnostics) = (
      page.picture, page.size.x, page.size.y, diagnostics + findings.diagnostics
    )
  }

  /// A copy in which some elements have other values. Nothing is read again.
  ///
  /// - Parameter values: Each key is an id, a dot, and then a style property, an attribute or `text`, as in
  ///   `["title.text": "Hello", "sky.fill": "#08f"]`. Text is only ever text.
  /// - Throws: `BrioError` for an unknown key, with the nearest known one, or for a value of the wrong kind.
  public func setting(_ values: [String: String]) throws -> SVGDocument {
    guard !values.isEmpty else { return self }
    var tree = tree
    let resources = Resources(copying: resources)
    for (key, value) in values.sorted(by: { $0.key < $1.key }) {
      try tree.set(key, to: value, file: name) { image in
        guard case .failure(let error) = resources.read(image, findings: Findings(name: name, limits: limits)) else {
          return
        }
        throw BrioError(
          error.kind, "The image \"\(value.excerpt)\" for \(key.excerpt) cannot be used. \(error.message)", at: name)
      }
    }
    return try SVGDocument(
      tree, name: name, resources: resources, limits: limits, diagnostics: readingDiagnostics, bytes: readingBytes)
  }

  func painter() -> Painter { Painter(tree, resources: resources, findings: Findings(name: name, limits: limits)) }
}
