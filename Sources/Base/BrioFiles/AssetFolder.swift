import Glibc

/// The one folder from which a document's linked files may be read.
package struct AssetFolder: Sendable {
  package let path: String

  package init(path: String) {
    self.path = path
  }

  /// The folder that a file is in.
  package init(holding file: String) {
    let end = file.utf8.lastIndex(of: UInt8(ascii: "/"))
    path = end.map { $0 == file.startIndex ? "/" : String(file[..<$0]) } ?? "."
  }

  /// Refuses a link that is absolute, has a `..` step, or leaves the folder through a symbolic link.
  package func read(_ link: String, limits: Limits) throws -> [UInt8] {
    try Self.checkLength(of: link)
    let refusal = BrioError(.badInput, "The link leads outside the assets folder.", at: link.excerpt)
    let slash = UInt8(ascii: "/")
    let climbs = link.utf8.split(separator: slash).contains { $0.elementsEqual("..".utf8) }
    guard link.utf8.first != slash, !link.utf8.contains(0), !climbs else { throw refusal }
    let root = try Self.resolve(path)
    // A link that leads nowhere today may lead to a file tomorrow.
    if access(root + "/" + link, F_OK) != 0 { FileTrace.current?.noteReading(path + "/" + link) }
    let target = try Self.resolve(root + "/" + link)
    guard
      target.utf8.split(separator: slash).starts(with: root.utf8.split(separator: slash), by: { $0.elementsEqual($1) })
    else { throw refusal }
    // And a symbolic link may lead to another.
    FileTrace.current?.noteReading(path + "/" + link)
    return try InputFile.read(path: target, limits: limits)
  }

  /// Reads a link that counts from a document's own folder, and so may climb as far as this one. For a document that
  /// lies elsewhere, it counts from this folder.
  package func read(_ link: String, from documentFolder: String, limits: Limits) throws -> [UInt8] {
    try Self.checkLength(of: link)
    let root: [Substring] = try Self.resolve(path).split(separator: "/")
    let start = (try? Self.resolve(documentFolder).split(separator: "/")) ?? root
    var steps = start.starts(with: root) ? Array(start.dropFirst(root.count)) : []
    for step in link.split(separator: "/") where step != "." {
      if step == "..", steps.last ?? ".." != ".." { steps.removeLast() } else { steps.append(step) }
    }
    return try read(link.hasPrefix("/") ? link : steps.joined(separator: "/"), limits: limits)
  }

  /// Refuses a link that is longer than any path, before splitting it takes many times its size.
  package static func checkLength(of link: String) throws {
    guard link.utf8.count > Int(PATH_MAX) else { return }
    throw BrioError(.badInput, "The link is over \(PATH_MAX) bytes long.", at: link.excerpt)
  }

  private static func resolve(_ path: String) throws -> String {
    guard let resolved = realpath(path, nil) else {
      throw InputFile.systemError(at: path.excerpt)
    }
    defer { free(resolved) }
    return String(cString: resolved)
  }
}
