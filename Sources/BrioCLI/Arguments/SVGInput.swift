import Brio
import Foundation

extension Settings {
  var isSVG: Bool { !isGallery && ["svg", "svgz"].contains(URL(argument: inputs[0]).pathExtension.lowercased()) }

  func loadSVG() throws -> SVGDocument {
    try template {
      try SVGDocument(contentsOf: URL(argument: inputs[0]), assets: assets, fonts: stage.fonts, limits: limits)
    }.setting(
      stage.parameters)
  }
}
