import Brio
import BrioModels
import Foundation

/// What `brio info` says of a Lottie file, a model or a scene.
struct InfoReport: Encodable {
  struct Marker: Encodable {
    let name: String
    let frame: Double
    let frames: Double
  }

  let format: String
  let name: String?
  let exporterVersion: String?
  let width: Double
  let height: Double
  let fps: Double
  let frames: Int
  let duration: Double
  let layers: Int?
  let markers: [Marker]?
  let template: TemplateReport?
  let warnings: [ReportedWarning]

  init(_ source: any Renderable, keys: String?) async throws {
    template = try (source as? LottieAnimation).map { try TemplateReport($0, keys: keys) }
    if let animation: LottieAnimation = source as? LottieAnimation {
      (format, name, exporterVersion, layers) = (
        "lottie", animation.name, animation.exporterVersion, animation.layerCount
      )
      (width, height) = (animation.width, animation.height)
      (fps, frames, duration) = (animation.frameRate, animation.frameCount, animation.duration)
    } else {
      // A scene has no length of its own, and finds what to warn of only as it runs.
      let first: Bitmap = try await source.bitmap()
      (format, name, exporterVersion, layers) = (source is Model3D ? "model" : "swift", nil, nil, nil)
      (width, height) = (Double(first.width), Double(first.height))
      (fps, duration) = (60, source is Model3D ? Model3D.turnDuration : (source as? Stage)?.defaultDuration ?? 5)
      frames = Int((duration * fps - 0.001).rounded(.up))
    }
    markers = (source as? LottieAnimation).flatMap { $0.markers.isEmpty ? nil : $0.markers }?.map {
      Marker(name: $0.name, frame: $0.frames.lowerBound, frames: $0.frames.upperBound - $0.frames.lowerBound)
    }
    warnings = await source.diagnostics.map(ReportedWarning.init)
  }

  func text(listsKeys: Bool) -> String {
    let facts: [(String, String?)] = [
      ("Name", name),
      ("Format", format.capitalized + (exporterVersion.map { " \($0)" } ?? "")),
      ("Size", String(format: "%gx%g", width, height)),
      ("Length", String(format: "%g s, %ld frames at %g a second", duration, frames, fps)),
      ("Layers", layers.map(String.init)),
    ]
    let markerRows: [(String, String)] = (markers ?? []).map {
      ("Marker", "\($0.name.debugDescription) " + String(format: "at frame %g, for %g frames", $0.frame, $0.frames))
    }
    return Console.table(
      facts.compactMap { label, value in value.map { (label, $0) } } + markerRows
        + (template?.rows(listsAll: listsKeys) ?? [])
        + warnings.map(\.row))
  }
}
