import Brio
import Brio3D
import BrioModels
import Foundation

/// A glTF, GLB or OBJ file.
struct ModelInput: FileInput {
  static let plural = "model files"
  static let summary = "A 3D model: .gltf, .glb or .obj"
  static func matches(_ file: URL) -> Bool { ["gltf", "glb", "obj"].contains(file.pathExtension.lowercased()) }

  let path: String

  func load(_ settings: Settings) throws -> any Renderable { try read(settings) }

  func report(_ settings: Settings) async throws -> any Report {
    try await AnimationReport(running: read(settings), format: "model")
  }

  @MainActor func model(_ settings: Settings) async throws -> (node: Node3D, warnings: [Diagnostic])? {
    let model = try read(settings)
    return (model.node, model.diagnostics)
  }

  private func read(_ settings: Settings) throws -> Model3D {
    try settings.template { try Model3D(contentsOf: url, assets: settings.assets, limits: settings.limits) }
  }
}
