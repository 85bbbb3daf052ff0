import BrioFiles
import BrioMedia

/// A font file that came with a document, under the name by which the document asks for it.
package struct EmbeddedFont: Sendable {
  let style: FontStyle

  /// - Throws: `BrioError` if the bytes are not a TrueType or OpenType font.
  package init(_ bytes: [UInt8], name: String) throws {
    let file = try bytes.withUnsafeBytes(MemoryFile.init)
    let styles = FontFile.open(file.path, keeping: file).flatMap(\.styles)
    guard
      var style = styles.first(where: { $0.names.contains(name.fontKey) })
        ?? styles.best(for: FontRequest(name: name).substitute)
    else { throw BrioError(.badInput, "It is not a TrueType or OpenType font.") }
    (style.names, style.families) = ([name.fontKey], [])
    self.style = style
  }
}
