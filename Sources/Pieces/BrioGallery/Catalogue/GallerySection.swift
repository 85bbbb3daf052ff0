/// Scenes of one kind, in the order in which they are shown.
package struct GallerySection: Sendable {
  package static let all: [GallerySection] = [
    GallerySection(title: "Motion and effects", scenes: effects),
    GallerySection(title: "Controls", scenes: controls),
    GallerySection(title: "3D, maps and sharing", scenes: sharing),
  ]

  package let title: String
  package let scenes: [GalleryScene]

  private static let effects: [GalleryScene] = [
    .kineticPoster, .lightTrails, .confetti, .aurora, .neonSign, .countdown, .syncFlow,
  ]

  private static let controls: [GalleryScene] = [
    .goalPicker, .holdToStop, .accessCode, .mediaAlert, .photoFan, .verticalPicker, .blurHeader, .pullToRefresh,
    .onboardingCarousel, .scrubGraph, .habitGrid, .stepSequencer, .activityDial,
  ]

  private static let sharing: [GalleryScene] = [
    .route3D, .routeMap, .medal3D, .sneaker3D, .shareCard,
  ]
}
