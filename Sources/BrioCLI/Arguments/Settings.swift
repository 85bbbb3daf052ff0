import Brio
import BrioActivity
import BrioModels
import BrioWindow
import Foundation

/// All that the arguments of one command say.
struct Settings: Sendable {
  /// Only a Swift scene has more than one.
  var inputs: [String] = []
  var output: URL? = nil
  var assets: URL? = nil
  var rendering: RenderOptions = RenderOptions()
  var playing: PlayOptions = PlayOptions()
  var stage: StageSettings = StageSettings()
  var card: CardSettings = CardSettings()
  var map: MapSettings = MapSettings()
  var rootView: String? = nil
  var marker: String? = nil
  var animationID: String? = nil
  var themeID: String? = nil
  var keyPattern: String? = nil
  /// Whether the inputs are workouts and folders of them, whatever they are called.
  var isSharing: Bool = false
  /// False if the inputs are of the command's own kind, and so never a scene.
  var takesInput: Bool = true
  /// The scenes that `brio gallery` is limited to.
  var galleryNames: [String] = []
  var printsJSON: Bool = false
  var isQuiet: Bool = false
  /// Their long names.
  var givenOptions: Set<String> = []
  var givenValues: [(option: Option, value: String)] = []
  /// A batch changes these for its jobs.
  var showsProgress: Bool = true
  var showWarning: @Sendable (String) -> Void = { Console.report("warning: " + $0) }
  var templates: TemplateCache? = nil

  var limits: Limits { rendering.limits }

  var isSwift: Bool {
    !inputs.isEmpty && !isGallery && takesInput
      && inputs.allSatisfy { $0.hasSuffix(".swift") || URL(argument: $0).isFolder }
  }

  var isWorkout: Bool { !inputs.isEmpty && !isGallery && !isSwift && Workout.isWorkout(at: URL(argument: inputs[0])) }

  /// Where a Swift scene's images, colours and fonts are.
  var sceneAssets: URL {
    let input: URL = URL(argument: inputs[0])
    return assets ?? (input.isFolder ? input : input.deletingLastPathComponent())
  }

  func loadInput() throws -> any Renderable {
    if isGallery { return try loadGalleryScene() }
    let input: URL = URL(argument: inputs[0])
    if isModel { return try template { try Model3D(contentsOf: input, assets: assets, limits: limits) } }
    if isSVG { return try loadSVG() }
    if isWorkout { return try loadCard() }
    guard isSwift else { return try loadLottie() }
    return try SceneHost.loadStage(settings: stageWithAssets)
  }

  /// `rendering`, with the frames of the marker if one was named.
  func rendering(for source: any Renderable) throws -> RenderOptions {
    guard let marker else { return rendering }
    guard let animation: LottieAnimation = source as? LottieAnimation else {
      throw UsageError("--marker is for Lottie files, and '\(inputs[0])' is not one.")
    }
    var options: RenderOptions = rendering
    options.frames = try .marker(marker, of: animation)
    return options
  }

  var stageWithAssets: StageSettings {
    var stage: StageSettings = stage
    stage.assets = sceneAssets
    return stage
  }

  func reportWarnings(of source: some Renderable) async {
    for diagnostic in await source.diagnostics { warn(diagnostic) }
  }

  func warn(_ warning: some CustomStringConvertible) {
    if !isQuiet { showWarning(warning.description) }
  }
}
