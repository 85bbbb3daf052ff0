import Brio
import Foundation

extension Command {
  static let info: Command = Command(
    name: "info", operands: "INPUT", summary: "Describe an animation",
    details: "It prints the size, the length, and whatever Brio cannot draw.", options: [.json, .assets]
  ) { settings in
    let report: InfoReport = InfoReport(try settings.loadInput())
    try settings.printsJSON ? Console.output(json: report) : Console.output(report.text)
  }
}

private struct InfoReport: Encodable {
  struct Warning: Encodable {
    let message: String
    let location: String?
  }

  let format: String = "lottie"
  let name: String?
  let exporterVersion: String?
  let width: Double
  let height: Double
  let fps: Double
  let frames: Int
  let duration: Double
  let layers: Int
  let warnings: [Warning]

  init(_ animation: LottieAnimation) {
    name = animation.name
    exporterVersion = animation.exporterVersion
    width = animation.width
    height = animation.height
    fps = animation.frameRate
    frames = animation.frameCount
    duration = animation.duration
    layers = animation.layerCount
    warnings = animation.diagnostics.map { Warning(message: $0.message, location: $0.location) }
  }

  var text: String {
    let facts: [(String, String?)] = [
      ("Name", name),
      ("Format", "Lottie" + (exporterVersion.map { " \($0)" } ?? "")),
      ("Size", String(format: "%gx%g", width, height)),
      ("Length", String(format: "%g s, %ld frames at %g a second", duration, frames, fps)),
      ("Layers", "\(layers)"),
    ]
    return Console.table(
      facts.compactMap { label, value in value.map { (label, $0) } }
        + warnings.map { ("Warning", ($0.location.map { $0 + ": " } ?? "") + $0.message) })
  }
}
