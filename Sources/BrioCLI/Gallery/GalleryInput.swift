import Brio
import BrioGallery

extension Settings {
  private static let galleryPrefix: String = "gallery:"

  var isGallery: Bool { inputs.count == 1 && takesInput && inputs[0].hasPrefix(Self.galleryPrefix) }

  func galleryScene() throws -> GalleryScene {
    try GalleryScene.named(String(inputs[0].trimmingPrefix(Self.galleryPrefix)))
  }

  /// The scene that the input names, in its own settings wherever no option says otherwise.
  /// - Parameter isInteractive: Whether the viewer works it, in place of its script.
  func loadGalleryScene(isInteractive: Bool = false) throws -> Stage {
    let scene: GalleryScene = try galleryScene()
    let own: StageSettings = try scene.demonstration()
    var stage: StageSettings = stage
    stage.assets = assets
    if !givenOptions.contains("appearance") { stage.colorScheme = own.colorScheme }
    guard !isInteractive else { return try scene.stage(settings: stage) }
    stage.showsTouches = !givenOptions.contains("hide-touches")
    if !givenOptions.contains("script") {
      stage.script = own.script
      if !scene.script.isEmpty, rendering.size ?? GalleryScene.size != GalleryScene.size {
        warn("The scene's touches are placed for 390x844 and may miss; --scale only enlarges it.")
      }
    }
    return try scene.stage(settings: stage)
  }
}

extension GalleryScene {
  static func named(_ name: String) throws -> GalleryScene {
    if let scene: GalleryScene = all.first(where: { $0.name == name }) { return scene }
    let close: String? = Spelling.closest(to: name, among: all.map(\.name))
    let hint: String = close.map { "did you mean 'gallery:\($0)'?" } ?? "see 'brio gallery --list'."
    throw SceneError("The gallery has no scene '\(name)'; \(hint)")
  }
}
