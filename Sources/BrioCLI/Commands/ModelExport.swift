import BrioActivity
import BrioGallery
import BrioKit
import BrioModels
import Foundation

extension Settings {
  private static let modelOptions: Set<String> = [
    "output", "assets", "appearance", "palette", "privacy", "limit", "strict", "quiet",
  ]

  var isModel: Bool {
    !isSwift && ["gltf", "glb", "obj"].contains(URL(argument: inputs[0]).pathExtension.lowercased())
  }

  /// Writes the object of a model file or of a gallery scene, or the route of a workout.
  @MainActor func exportModel(as format: ModelFile.Format, to output: URL) async throws {
    if let option: String = givenOptions.subtracting(Self.modelOptions).min() {
      throw UsageError("--\(option) does nothing to a model file; leave it out.")
    }
    if isModel {
      let model: Model3D = try Model3D(contentsOf: URL(argument: inputs[0]), assets: assets, limits: limits)
      return try await write(model.node, as: format, to: output, warnings: model.diagnostics)
    }
    if isSharing || isWorkout { return try await exportRoute(as: format, to: output) }
    guard isGallery, let model = try galleryScene().model else {
      let scenes: [String] = GalleryScene.all.filter { $0.model != nil }.map { "gallery:\($0.name)" }
      throw UsageError(
        "'\(inputs[0])' has no 3D object to write; give \((scenes + ["a model file", "a workout"]).joined(separator: " or "))."
      )
    }
    try await write(model(), as: format, to: output)
  }

  @MainActor private func exportRoute(as format: ModelFile.Format, to output: URL) async throws {
    let workout: Workout = try loadWorkout()
    guard let route: Route = workout.route(hidingEnds: card.design.privacy) else {
      let isShort: Bool = workout.route(hidingEnds: 0) != nil
      throw SceneError(
        inputs[0] + (isShort ? ": The route is too short to hide its ends; lower --privacy." : ": It has no route."))
    }
    let node: Node3D = Route3D(route, palette: try cardDesign().palette).model
    try await write(node, as: format, to: output, warnings: workout.diagnostics)
  }

  /// - Parameter warnings: What was already lost in making the node.
  @MainActor private func write(
    _ node: Node3D, as format: ModelFile.Format, to output: URL, warnings: [Diagnostic] = []
  )
    async throws
  {
    let file: ModelFile = try await ModelFile(node, format: format, settings: stage)
    let all: [Diagnostic] = warnings + file.diagnostics
    for warning in all { warn(warning) }
    if rendering.isStrict, let first: Diagnostic = all.first {
      throw SceneError("With --strict, a warning is a failure: \(first)")
    }
    try file.write(to: output)
  }
}
