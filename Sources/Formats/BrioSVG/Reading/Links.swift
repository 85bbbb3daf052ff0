import BrioFiles

/// Where the files that a document links to are read.
struct Links: Sendable {
  let assets: AssetFolder
  let documentFolder: String

  /// Without links, only data URLs are read.
  static func read(_ link: String, with links: Links?, limits: Limits) throws -> [UInt8] {
    if DataURL.matches(link) { return try DataURL.decode(link) }
    guard !link.prefix(while: { $0 != "/" }).contains(":"), !link.hasPrefix("//") else {
      throw BrioError(.badInput, "Nothing is fetched from an address; embed the file or put it in the assets folder.")
    }
    guard let links else { throw BrioError(.badInput, "There is no assets folder to read it from.") }
    let path = String(decoding: DataURL.unescaped(Array(link.utf8)), as: UTF8.self)
    return try links.assets.read(path, from: links.documentFolder, limits: limits)
  }
}
