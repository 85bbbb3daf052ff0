import Brio

/// What `brio info` prints, as JSON or as a table.
protocol Report: Encodable {
  var rows: [(String, String)] { get }
}

struct ReportedWarning: Encodable {
  let message: String
  let location: String?

  init(_ diagnostic: Diagnostic) { (message, location) = (diagnostic.message, diagnostic.location) }

  var row: (String, String) { ("Warning", (location.map { $0 + ": " } ?? "") + message) }
}
