import BrioFiles
import BrioPicture

extension EncodedImage {
  /// Reads only the header.
  ///
  /// - Parameters:
  ///   - readAgain: Gives the same bytes later, so that they need not be kept.
  ///   - report: Told why, if the pixels turn out to be unreadable.
  package init(
    _ bytes: [UInt8], readAgain: (@Sendable () throws -> [UInt8])? = nil, limits: Limits,
    report: @escaping @Sendable (String) -> Void
  ) throws {
    let header = try ImageFile(bytes: bytes, limits: limits)
    let read = readAgain ?? { bytes }
    self.init(file: bytes, width: header.width, height: header.height) { halvings in
      do {
        return try ImageDecoder.decode(read(), halvings: halvings, limits: limits)
      } catch {
        report((error as? BrioError)?.message ?? "\(error)")
        return nil
      }
    }
  }
}
