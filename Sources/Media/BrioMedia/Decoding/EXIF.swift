import CEXIF
import Glibc

/// The little that is wanted of a photo's EXIF data. What is missing or damaged is left out.
struct EXIF {
  private(set) var orientation = Orientation(tag: 1)
  private(set) var captureTime: CaptureTime?

  init() {}

  /// As PNG and WebP hold it. Many programs leave JPEG's prefix on.
  init(chunk: ArraySlice<UInt8>) { self.init(tiff: chunk.dropFirst(chunk.starts(with: "Exif".utf8) ? 6 : 0)) }

  init(tiff: ArraySlice<UInt8>) {
    guard let data = exif_data_new() else { return }
    defer { exif_data_unref(data) }
    // By default libexif makes up missing tags, the time among them, and drops those that it does not know.
    exif_data_unset_option(data, EXIF_DATA_OPTION_FOLLOW_SPECIFICATION)
    exif_data_unset_option(data, EXIF_DATA_OPTION_IGNORE_UNKNOWN_TAGS)
    let block: [UInt8] = Array("Exif\0\0".utf8) + tiff.prefix(1 << 20)
    exif_data_load_data(data, block, UInt32(block.count))

    func value(_ tag: UInt32, in directory: UnsafeMutablePointer<ExifContent>?) -> [UInt8] {
      guard let entry = exif_content_get_entry(directory, ExifTag(tag))?.pointee, entry.data != nil else {
        return []
      }
      return Array(UnsafeBufferPointer(start: entry.data, count: Int(entry.size)))
    }
    func text(_ tag: UInt32) -> String {
      String(decoding: value(tag, in: data.pointee.ifd.2).prefix { $0 != 0 }, as: UTF8.self)
    }
    // In either byte order, the one byte that is not zero.
    orientation = Orientation(tag: Int(value(0x0112, in: data.pointee.ifd.0).max() ?? 1))
    // When it was taken, or else when it was digitised.
    captureTime =
      CaptureTime(text(0x9003), fraction: text(0x9291), offset: text(0x9011))
      ?? CaptureTime(text(0x9004), fraction: text(0x9292), offset: text(0x9012))
  }
}

/// What a camera's clock showed.
package struct CaptureTime: Sendable {
  /// Seconds since 1970, as if the clock were set to UTC.
  package let clock: Double
  /// The seconds that the clock was ahead of UTC, if the camera said.
  package let offset: Int?

  /// From texts such as `2025:06:01 09:41:00`, `250` and `+02:00`.
  init?(_ time: String, fraction: String, offset: String) {
    func numbers(_ text: some StringProtocol) -> [Int32] {
      text.utf8.split { !(0x30...0x39).contains($0) }.compactMap { Int32(String(decoding: $0, as: UTF8.self)) }
    }
    let parts = Array(numbers(time).prefix(6))
    let ranges: [ClosedRange<Int32>] = [1...9999, 1...12, 1...31, 0...23, 0...59, 0...60]
    guard parts.count == 6, zip(ranges, parts).allSatisfy({ $0.contains($1) }) else { return nil }
    var fields = tm()
    (fields.tm_year, fields.tm_mon, fields.tm_mday) = (parts[0] - 1900, parts[1] - 1, parts[2])
    (fields.tm_hour, fields.tm_min) = (parts[3], parts[4])
    let minute: Int = timegm(&fields)
    guard fields.tm_mday == parts[2] else { return nil }
    clock = Double(minute) + Double(parts[5]) + (Double("0." + fraction.prefix(while: \.isNumber)) ?? 0)
    let zone = numbers(offset)
    let sign = offset.first == "+" ? 1 : offset.first == "-" ? -1 : nil
    let isValid = zone.count == 2 && zone[0] < 18 && zone[1] < 60
    self.offset = isValid ? sign.map { $0 * Int(3600 * zone[0] + 60 * zone[1]) } : nil
  }
}
