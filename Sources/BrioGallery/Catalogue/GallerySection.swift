/// Scenes of one kind, in the order in which they are shown.
package struct GallerySection: Sendable {
  package static let all: [GallerySection] = [
    GallerySection(title: "Motion and effects", scenes: effects),
    GallerySection(title: "Controls", scenes: controls),
    GallerySection(title: "3D, maps and sharing", scenes: sharing),
  ]

  package let title: String
  package let scenes: [GalleryScene]

  @SceneList private static var effects: [GalleryScene] {
    GalleryScene.kineticPoster
    GalleryScene.lightTrails
    GalleryScene.confetti
    GalleryScene.aurora
    GalleryScene.neonSign
    GalleryScene.countdown
    GalleryScene.syncFlow
  }

  @SceneList private static var controls: [GalleryScene] {
    GalleryScene.goalPicker
    GalleryScene.holdToStop
    GalleryScene.accessCode
    GalleryScene.mediaAlert
    GalleryScene.photoFan
    GalleryScene.verticalPicker
    GalleryScene.blurHeader
    GalleryScene.pullToRefresh
    GalleryScene.onboardingCarousel
    GalleryScene.scrubGraph
    GalleryScene.habitGrid
    GalleryScene.stepSequencer
    GalleryScene.activityDial
  }

  @SceneList private static var sharing: [GalleryScene] {
    GalleryScene.route3D
    GalleryScene.routeMap
    GalleryScene.medal3D
    GalleryScene.sneaker3D
    GalleryScene.shareCard
  }
}

/// Keeps a list at one scene a line, with no commas, which Git merges by itself.
@resultBuilder
private enum SceneList {
  static func buildBlock(_ scenes: GalleryScene...) -> [GalleryScene] { scenes }
}
