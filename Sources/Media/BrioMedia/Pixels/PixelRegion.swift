import BrioPicture
import Glibc

/// A rectangle of whole pixels that is not empty.
struct PixelRegion: Sendable {
  var columns: Range<Int>
  var rows: Range<Int>

  /// Stands in for a frame in which nothing changes, since no format allows an empty one.
  static let firstPixel = PixelRegion(columns: 0..<1, rows: 0..<1)

  func union(_ other: PixelRegion?) -> PixelRegion {
    guard let other else { return self }
    func span(_ a: Range<Int>, _ b: Range<Int>) -> Range<Int> {
      min(a.lowerBound, b.lowerBound)..<max(a.upperBound, b.upperBound)
    }
    return PixelRegion(columns: span(columns, other.columns), rows: span(rows, other.rows))
  }
}

extension PixelRegion {
  init(wholeOf bitmap: Bitmap) { self.init(columns: 0..<bitmap.width, rows: 0..<bitmap.height) }

  /// What a frame of an animation has to store.
  init(changedFrom previous: Bitmap?, to frame: Bitmap) {
    self = previous.map { Self.bounds(between: $0, and: frame, where: !=) ?? .firstPixel } ?? Self(wholeOf: frame)
  }

  /// The bounds of the pixels for which `differs` holds. It must not hold for equal pixels.
  @inline(__always)
  static func bounds(between old: Bitmap, and new: Bitmap, where differs: (UInt32, UInt32) -> Bool) -> PixelRegion? {
    let width = new.width
    return old.withPixels { oldPixels in
      new.withPixels { newPixels in
        guard let old = oldPixels.baseAddress,
          let new = newPixels.baseAddress
        else { return nil }
        var bounds: PixelRegion? = nil
        for row in 0..<newPixels.count / width where memcmp(old + row * width, new + row * width, 4 * width) != 0 {
          func matches(_ column: Int) -> Bool { differs(old[row &* width &+ column], new[row &* width &+ column]) }
          guard let first = (0..<width).first(where: matches), let last = (0..<width).last(where: matches)
          else { continue }
          bounds = PixelRegion(columns: first..<last + 1, rows: row..<row + 1).union(bounds)
        }
        return bounds
      }
    }
  }
}

extension Bitmap {
  /// A copy of a region's pixels, row after row.
  func pixels(in region: PixelRegion) -> [UInt32] {
    var copy: [UInt32] = []
    copy.reserveCapacity(region.columns.count * region.rows.count)
    withPixels { pixels in
      for row in region.rows {
        let start = row * width + region.columns.lowerBound
        copy.append(contentsOf: UnsafeBufferPointer(rebasing: pixels[start..<start + region.columns.count]))
      }
    }
    return copy
  }

  /// The same with straight alpha.
  func straightPixels(in region: PixelRegion) -> [UInt32] {
    var copy = pixels(in: region)
    copy.withUnsafeMutableBufferPointer { Alpha.unpremultiply($0) }
    return copy
  }
}
