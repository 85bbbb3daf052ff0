import Brio
import Foundation

/// What `brio info` says of anything that has frames.
struct AnimationReport: Report {
  struct Marker: Encodable {
    let name: String
    let frame: Double
    let frames: Double
  }

  let format: String
  var name: String?
  var exporterVersion: String?
  let width: Double
  let height: Double
  let fps: Double
  let frames: Int
  let duration: Double
  var layers: Int?
  var markers: [Marker]?
  var template: TemplateReport?
  let warnings: [ReportedWarning]

  var rows: [(String, String)] {
    let facts: [(String, String?)] = [
      ("Name", name),
      ("Format", format.capitalized + (exporterVersion.map { " \($0)" } ?? "")),
      ("Size", String(format: "%gx%g", width, height)),
      ("Length", String(format: "%g s, %ld frames at %g a second", duration, frames, fps)),
      ("Layers", layers.map(String.init)),
    ]
    let markerRows = (markers ?? []).map {
      ("Marker", "\($0.name.debugDescription) " + String(format: "at frame %g, for %g frames", $0.frame, $0.frames))
    }
    return facts.compactMap { label, value in value.map { (label, $0) } } + markerRows + (template?.rows ?? [])
      + warnings.map(\.row)
  }
}

extension AnimationReport {
  /// A scene has no length of its own, and finds what to warn of only as it runs.
  init(running scene: any Renderable, format: String) async throws {
    let (first, duration) = (try await scene.bitmap(), await scene.frameSource.defaultDuration)
    self.init(
      format: format, width: Double(first.width), height: Double(first.height), fps: 60,
      frames: Int((duration * 60 - 0.001).rounded(.up)), duration: duration,
      warnings: await scene.diagnostics.map(ReportedWarning.init))
  }
}
