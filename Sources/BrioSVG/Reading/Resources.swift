import BrioFiles
import BrioMedia
import BrioPicture
import BrioText
import Synchronization

/// A document's fonts and images, which all its restyled copies share. Each image is decoded once.
final class Resources: Sendable {
  struct Image {
    let picture: Picture
    let size: Point
    /// The work of drawing it once.
    var work: Int = 0
    var bitmap: Bitmap?
    var warnings: [String] = []
  }

  private struct Store {
    var images: [String: Result<Image, BrioError>] = [:]
    var pixels: Int = 0
    /// Of the image files, and of what they unpack to.
    var bytes: Int = 0
  }

  /// An SVG image may hold one of its own, but no more.
  private static let deepestDocument: Int = 2

  let fonts: FontLibrary
  let links: Links?
  private let depth: Int
  private let store: Mutex<Store> = Mutex(Store())

  init(fonts: FontLibrary, links: Links?, depth: Int = 0) {
    (self.fonts, self.links, self.depth) = (fonts, links, depth)
  }

  /// Nil, with a warning, if it cannot be read. All the images share one allowance of pixels and one of bytes.
  func image(of element: Element, findings: Findings) throws -> Image? {
    guard let link = element["href"]?.trimmed, !link.isEmpty else { return nil }
    let result: Result<Image, BrioError> = store.withLock { store in
      if let known = store.images[link] { return known }
      var limits: Limits = findings.limits
      limits.pixels -= store.pixels
      limits.decompressedBytes -= store.bytes
      let result: Result<Image, BrioError> = Result { try load(link, limits: limits, store: &store) }
        .mapError { $0 as? BrioError ?? BrioError(.badInput, "\($0)") }
      store.images[link] = result
      return result
    }
    switch result {
    case .success(let image):
      try findings.charge(image.work + link.utf8.count / 64, at: element)
      for warning in image.warnings { findings.warn("In an SVG image: " + warning, at: element) }
      return image
    case .failure(let error):
      if error.kind == .limitExceeded { throw findings.refusal("An image is too large. \(error.message)", at: element) }
      let subject: String = DataURL.matches(link) ? "An embedded image" : "The image \"\(link.excerpt)\""
      findings.warn("\(subject) is not drawn. \(error.message)", at: element)
      return nil
    }
  }

  private func addSpending(to outer: inout Store) {
    let (pixels, bytes): (Int, Int) = store.withLock { ($0.pixels, $0.bytes) }
    outer.pixels += pixels
    outer.bytes += bytes
  }

  private func load(_ link: String, limits: Limits, store: inout Store) throws -> Image {
    let bytes: [UInt8] = try Links.read(link, with: links, limits: limits)
    guard bytes.count <= limits.decompressedBytes else {
      throw BrioError(.limitExceeded, "With it, the images have too many bytes (Limits.decompressedBytes).")
    }
    store.bytes += bytes.count
    guard Gzip.matches(bytes) || String(savedText: Array(bytes.prefix(256))).trimmed.hasPrefix("<") else {
      do {
        let bitmap: Bitmap = try ImageDecoder.decode(bytes, limits: limits)
        store.pixels += bitmap.width * bitmap.height
        return Image(picture: Picture(), size: Point(Double(bitmap.width), Double(bitmap.height)), bitmap: bitmap)
      } catch {
        store.pixels += ImageDecoder.statedPixels(in: bytes, limits: limits)
        throw error
      }
    }
    guard depth < Self.deepestDocument else { throw BrioError(.badInput, "It lies within two other SVG images.") }
    // As in a browser, an SVG image reads no files. The depth is halved, since its pass runs within this one.
    var limits: Limits = limits
    limits.nesting /= 2
    let findings: Findings = Findings(name: "image", limits: limits)
    let resources: Resources = Resources(fonts: fonts, links: nil, depth: depth + 1)
    defer {
      store.bytes += findings.unpackedBytes
      resources.addSpending(to: &store)
    }
    let tree: Tree = try Tree(bytes, links: nil, findings: findings)
    let drawing: Painter.Page = try Painter(tree, resources: resources, findings: findings).page(size: nil)
    return Image(
      picture: drawing.picture, size: drawing.size, work: findings.work, warnings: findings.diagnostics.map(\.message))
  }
}
