import BrioFiles
import BrioMedia
import BrioPicture
import BrioViewDrawing
import Foundation

/// An image file as a phone or a camera saves it: JPEG, HEIC, AVIF, PNG, WebP or GIF.
///
/// Making one reads only what the file says about itself. Shown as an `Image`, it is decoded when it is first drawn, no
/// more finely than it is drawn, upright and in sRGB. Copies share those pixels, so keep the value and reuse it.
public struct Photo: Hashable, Sendable {
  let file: ImageFile

  /// Throws a `BrioError` that says what the file is, if it cannot be read. The file must stay until it is drawn.
  public init(contentsOf url: URL, limits: Limits = Limits()) throws {
    file = try ImageFile(path: url.shortLocalPath, limits: limits)
  }

  /// From the bytes of a file.
  public init(data: Data, limits: Limits = Limits()) throws { file = try ImageFile(bytes: Array(data), limits: limits) }

  /// In pixels, once it is upright.
  public var width: Int { file.width }
  /// In pixels, once it is upright.
  public var height: Int { file.height }

  /// The offset from UTC of the camera's clock, if its EXIF data has it.
  public var captureTimeZone: TimeZone? { file.captureTime?.offset.flatMap(TimeZone.init(secondsFromGMT:)) }

  /// When it was taken, if its EXIF data says.
  ///
  /// - Parameter timeZone: What the camera's clock was set to, for a photo that has no `captureTimeZone`.
  public func captureDate(assuming timeZone: TimeZone) -> Date? {
    guard let time = file.captureTime else { return nil }
    let zone = captureTimeZone ?? timeZone
    let clock = Date(timeIntervalSince1970: time.clock)
    // The first guess can lie on the wrong side of a change to summer time.
    let guess = clock - Double(zone.secondsFromGMT(for: clock))
    return clock - Double(zone.secondsFromGMT(for: guess))
  }

  /// Decodes it now. Throws if its pixels are damaged.
  ///
  /// - Parameter size: In pixels. The photo may be halved for as long as it stays this large; by default it is whole.
  public func bitmap(atLeast size: CGSize? = nil) throws -> Bitmap {
    func pixels(_ length: CGFloat) -> Int { length < 1e9 ? Int(max(length, 1).rounded(.up)) : .max }
    return try file.bitmap(
      halvings: size.map { file.halvings(keepingWidth: pixels($0.width), height: pixels($0.height)) } ?? 0)
  }

  public static func == (a: Photo, b: Photo) -> Bool { a.file === b.file }
  public func hash(into hasher: inout Hasher) { hasher.combine(file.serial) }
}

extension Image {
  /// Pixels that are already in memory.
  ///
  /// - Parameter scale: The bitmap's pixels per point.
  public init(_ bitmap: Bitmap, scale: CGFloat = 1) {
    self.init(source: .bitmap(bitmap, scale: Self.usable(scale)))
  }

  /// A photo, which is decoded when it is first drawn.
  ///
  /// - Parameter scale: The photo's pixels per point.
  public init(_ photo: Photo, scale: CGFloat = 1) { self.init(source: .file(photo.file, scale: Self.usable(scale))) }

}
