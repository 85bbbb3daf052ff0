import Brio
import Foundation

/// What `brio info` says of an SVG file.
struct SVGReport: Encodable {
  let format: String = "svg"
  let width: Double
  let height: Double
  let ids: [String]
  let warnings: [ReportedWarning]

  init(_ document: SVGDocument) {
    (width, height, ids, warnings) = (
      document.width, document.height, document.ids, document.diagnostics.map(ReportedWarning.init)
    )
  }

  var rows: [(String, String)] {
    let shown: String = ids.prefix(40).map(\.excerpt).joined(separator: ", ")
    let more: String = ids.count > 40 ? " and \(ids.count - 40) more; --json lists them all" : ""
    return [("Format", "SVG"), ("Size", String(format: "%gx%g", width, height))]
      + (ids.isEmpty ? [] : [("Ids", shown + more)])
      + warnings.map(\.row)
  }
}
