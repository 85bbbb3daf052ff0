import BrioFiles
import BrioPicture
import Synchronization

/// An image file whose header has been read. It keeps each size at which it has been decoded.
package final class ImageFile: Sendable {
  /// Smaller sizes are left to the renderer's mipmaps, since each would cost another decoding.
  private static let smallestSide: Int = 160
  /// Enough for the header of nearly any file.
  private static let headerBytes: Int = 512 << 10
  private static let serials = Atomic(0)

  package let serial: Int = serials.add(1, ordering: .relaxed).newValue
  private let header: ImageHeader
  private let name: String?
  private let limits: Limits
  private let read: @Sendable () throws -> [UInt8]
  private let decoded = Mutex<[Int: Result<Bitmap, any Error>]>([:])

  /// - Parameter name: For messages.
  package init(bytes: [UInt8], name: String? = nil, limits: Limits) throws {
    header = try Self.locating(at: name) { try ImageDecoder.readHeader(bytes, limits: limits) }
    (self.name, self.limits, read) = (name, limits, { bytes })
  }

  /// The file is read again when it is decoded.
  package init(path: String, limits: Limits) throws {
    let start = try InputFile.read(path: path, upTo: Self.headerBytes, limits: limits)
    // In the other formats, the orientation can lie anywhere.
    if [.jpeg, .gif].contains(try? ImageFormat(of: start)),
      let header = try? ImageDecoder.readHeader(start, limits: limits)
    {
      self.header = header
    } else {
      let bytes = try InputFile.read(path: path, limits: limits)
      header = try Self.locating(at: path) { try ImageDecoder.readHeader(bytes, limits: limits) }
    }
    (name, self.limits, read) = (path, limits, { try InputFile.read(path: path, limits: limits) })
  }

  package var width: Int { header.width }
  package var height: Int { header.height }
  package var captureTime: CaptureTime? { header.captureTime }

  /// The most halvings that leave it at least so large.
  package func halvings(keepingWidth least: Int, height leastHeight: Int) -> Int {
    min(width.halvings(keeping: least), height.halvings(keeping: leastHeight))
  }

  package func bitmap(halvings wanted: Int) throws -> Bitmap {
    // Beyond 12, the sums of a reduction could overflow.
    let halvings = min(wanted, max(width, height).halvings(keeping: Self.smallestSide), 12)
    return try decoded.withLock { known in
      if let result = known[halvings] { return result }
      let result: Result<Bitmap, any Error> = Result {
        try Self.locating(at: name) { try ImageDecoder.decode(read(), halvings: halvings, limits: limits) }
      }
      known[halvings] = result
      return result
    }.get()
  }

  /// - Parameter report: Told if the pixels turn out to be unreadable. A placeholder is then drawn.
  package func deferred(report: @escaping @Sendable (Diagnostic) -> Void) -> some DeferredImage {
    Deferred(file: self, report: report)
  }

  private static func locating<Value>(at name: String?, _ body: () throws -> Value) throws -> Value {
    do {
      return try body()
    } catch let error as BrioError {
      throw BrioError(error.kind, error.message, at: error.location ?? name)
    }
  }

  private struct Deferred: DeferredImage {
    let file: ImageFile
    let report: @Sendable (Diagnostic) -> Void

    var width: Int { file.width }
    var height: Int { file.height }

    var fingerprint: Fingerprint {
      var fingerprint = Fingerprint()
      fingerprint.add(file.serial, -1)
      return fingerprint
    }

    func bitmap(halvings: Int) -> Bitmap {
      do {
        return try file.bitmap(halvings: halvings)
      } catch {
        report(Diagnostic("An image cannot be read, so a placeholder is drawn. \(error)"))
        return .placeholder
      }
    }
  }
}

extension Bitmap {
  /// A faint grey, for pixels that could not be decoded.
  static let placeholder: Bitmap = {
    var bitmap = Bitmap(width: 1, height: 1)
    bitmap.withMutablePixels { $0[0] = 0x3319_1919 }
    return bitmap
  }()
}

extension ImageFile: Equatable {
  package static func == (a: ImageFile, b: ImageFile) -> Bool { a === b }
}
