import Foundation

/// The page that shows an app's previews, with those that need attention first.
struct PreviewPage {
  let title: String
  let summary: String
  let pictures: [PreviewPicture]

  var html: String {
    var order: [String] = []
    var groups: [String: [PreviewPicture]] = [:]
    for picture in pictures {
      if groups[picture.preview] == nil { order.append(picture.preview) }
      groups[picture.preview, default: []].append(picture)
    }
    let all = order.compactMap { groups[$0] }
    let troubled = all.filter { $0.contains { $0.problem != nil } }
    let sections = (troubled + all.filter { $0.allSatisfy { $0.problem == nil } }).map(section)
    return """
      <!doctype html>
      <html lang="en">
      <meta charset="utf-8">
      <meta name="viewport" content="width=device-width, initial-scale=1">
      <title>Previews of \(title.htmlEscaped)</title>
      <style>
      :root { color-scheme: light dark; font: 15px/1.4 system-ui, sans-serif }
      body { margin: 2rem; display: flex; flex-wrap: wrap; gap: 1rem 2.5rem; align-items: start }
      header, .problem { flex-basis: 100% }
      h2 { font-size: 1rem; overflow-wrap: anywhere }
      section div { display: flex; flex-wrap: wrap; gap: 1rem }
      figure { margin: 0 }
      img { max-width: 100%; max-height: 560px; border: 1px solid #8886; border-radius: 8px }
      figcaption, li { opacity: 0.75 }
      ul { max-width: 40ch; padding-left: 1rem }
      pre { white-space: pre-wrap; color: light-dark(#b3261e, #ff8a80) }
      </style>
      <header><h1>Previews of \(title.htmlEscaped)</h1><p>\(summary.htmlEscaped)</p></header>
      \(sections.joined(separator: "\n"))
      </html>

      """
  }

  private func section(_ pictures: [PreviewPicture]) -> String {
    let problems = pictures.compactMap { picture in
      picture.problem.map { "<pre>\("\(picture.fileName) \($0)".htmlEscaped)</pre>" }
    }
    let warnings = Set(pictures.flatMap(\.warnings)).sorted().map { "<li>\($0.htmlEscaped)</li>" }
    return
      "<section\(problems.isEmpty ? "" : " class=\"problem\"")><h2>\(pictures[0].preview.htmlEscaped)</h2>\(problems.joined())"
      + "<div>\(pictures.flatMap(figures).joined())</div>\(warnings.isEmpty ? "" : "<ul>\(warnings.joined())</ul>")</section>"
  }

  private func figures(_ picture: PreviewPicture) -> [String] {
    func figure(_ folder: String = "", _ role: String = "") -> String {
      let source =
        folder
        + (picture.fileName.addingPercentEncoding(
          withAllowedCharacters: .alphanumerics.union(.init(charactersIn: "-_."))) ?? "")
      let caption = [role, picture.variant].filter { !$0.isEmpty }.joined(separator: ": ").htmlEscaped
      return
        "<figure><a href=\"\(source)\"><img loading=\"lazy\" src=\"\(source)\" alt=\"\(picture.fileName.htmlEscaped)\"></a>"
        + "<figcaption>\(caption)</figcaption></figure>"
    }
    return switch picture.outcome {
    case .drawn: [figure()]
    case .failed: []
    case .new: [figure("", "New")]
    case .removed: [figure("old/", "Old")]
    case .changed(_, let hasDifference):
      [figure("old/", "Old"), figure("", "New")] + (hasDifference ? [figure("difference/", "Difference")] : [])
    }
  }
}
