import BrioFiles
import BrioText
import FoundationEssentials

/// A Lottie animation, read and checked. It never changes, so any number of threads can play it at once.
public final class LottieAnimation: Sendable {
  /// The composition's width, in its own units, which are points unless a size is asked for.
  public let width: Double
  /// The composition's height, in the same units.
  public let height: Double
  /// Frames per second.
  public let frameRate: Double
  /// From the file's in point to its out point, rounded, and at least 1.
  public let frameCount: Int
  /// Each feature of the file that Brio does not draw, once, with the place where it first occurs.
  /// What shows only in playing, such as a damaged sound or an expression that fails at some times, is added then.
  public var diagnostics: [Diagnostic] {
    readingDiagnostics + findings.log.all + origin.container.imageWarnings.all
      + (expressions?.diagnostics ?? [])
  }
  /// In the file's order.
  public let markers: [Marker]
  /// The composition's name.
  public let name: String?
  /// The version of the tool that wrote the file.
  public let exporterVersion: String?
  /// The layers of the main composition, not counting those inside precompositions.
  public let layerCount: Int

  /// An estimate of the memory that it takes while it plays.
  package let heldBytes: Int
  let firstFrame: Double
  let composition: Composition
  let expressions: Expressions?
  let origin: Origin
  private let readingDiagnostics: [Diagnostic]
  private let findings: Findings

  /// The animations that a dotLottie archive lists. Other files have none.
  public var animationIDs: [String] { origin.container.manifest.animationIDs }
  /// Which of `animationIDs` this is.
  public var animationID: String? { origin.container.manifest.animationID }
  /// The archive's themes that suit this animation.
  public var themeIDs: [String] { origin.container.manifest.themeIDs }
  /// The theme that is applied, if any.
  public var themeID: String? { origin.container.manifest.themeID }

  /// The archive's state machines, the initial one first. A `LottieView` runs one.
  public var stateMachineIDs: [String] { origin.container.manifest.stateMachineIDs }

  /// In seconds.
  public var duration: Double { Double(frameCount) / frameRate }

  /// Reads a `.json`, `.lottie` or `.tgs` file, told apart by content.
  ///
  /// - Parameters:
  ///   - url: A file URL.
  ///   - animation: The id of one of a dotLottie's animations. By default, its initial one.
  ///   - theme: The id of one of its themes, or "" for none. By default, the animation's initial one.
  ///   - assets: The only folder from which linked images, fonts and sounds are read. By default, the file's own.
  ///   - fonts: Where to find fonts that the file names but does not carry.
  ///   - limits: Bounds on what the file may ask for.
  /// - Throws: `BrioError`, naming the cause and the place in the file.
  public convenience init(
    contentsOf url: URL, animation: String? = nil, theme: String? = nil, assets: URL? = nil,
    fonts: FontSettings = FontSettings(), limits: Limits = Limits()
  ) throws {
    let path = try url.localPath
    try self.init(
      bytes: InputFile.read(path: path, limits: limits), name: path, animation: animation, theme: theme,
      assets: assets.map(AssetFolder.init) ?? AssetFolder(holding: path), fonts: fonts,
      limits: limits)
  }

  /// Reads the content of a `.json`, `.lottie` or `.tgs` file.
  ///
  /// - Parameters:
  ///   - data: The file's content.
  ///   - name: What errors and diagnostics call the file.
  ///   - animation: The id of one of a dotLottie's animations. By default, its initial one.
  ///   - theme: The id of one of its themes, or "" for none. By default, the animation's initial one.
  ///   - assets: The only folder from which linked images, fonts and sounds are read. By default, none.
  ///   - fonts: Where to find fonts that the file names but does not carry.
  ///   - limits: Bounds on what the file may ask for.
  /// - Throws: `BrioError`, naming the cause and the place in the file.
  public convenience init(
    data: Data, name: String = "animation", animation: String? = nil, theme: String? = nil, assets: URL? = nil,
    fonts: FontSettings = FontSettings(),
    limits: Limits = Limits()
  ) throws {
    try InputFile.checkSize(data.count, name: name, limits: limits)
    try self.init(
      bytes: Array(data), name: name, animation: animation, theme: theme, assets: assets.map(AssetFolder.init),
      fonts: fonts, limits: limits)
  }

  private convenience init(
    bytes: [UInt8], name: String, animation: String?, theme: String?, assets: AssetFolder?, fonts: FontSettings,
    limits: Limits
  ) throws {
    let container = try Container(
      bytes, name: name, animation: animation, theme: theme, folder: assets, limits: limits)
    self.init(try Origin.reading(container, settings: .init(fonts: fonts, assets: assets?.path, limits: limits)))
  }

  init(_ reading: Origin.Reading) {
    let document = reading.document
    origin = reading.origin
    expressions = document.expressions
    heldBytes = document.heldBytes
    width = document.width
    height = document.height
    frameRate = document.frameRate
    frameCount = document.frameCount
    readingDiagnostics = document.diagnostics
    findings = document.findings
    markers = document.markers
    name = document.name
    exporterVersion = document.exporterVersion
    layerCount = document.composition.layers.count
    firstFrame = document.firstFrame
    composition = document.composition
  }

  /// Adds to `diagnostics`, once.
  package func report(_ diagnostic: Diagnostic) { findings.log.add(diagnostic) }
}
