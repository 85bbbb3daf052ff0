import BrioPicture
import Glibc

/// Finds the bands of rows in which a frame differs from the one before. It keeps pixels of its own: if it kept the
/// bitmap, the renderer would have to copy all of that to draw the next.
struct ChangedBands {
  private static let height: Int = HiddenColors.blockSide

  private var last: Bitmap? = nil

  mutating func forEach(in frame: Bitmap, _ body: (_ rows: Range<Int>, _ hasChanged: Bool) -> Void) {
    let isFirst = last == nil
    var kept = last.take() ?? Bitmap(uninitializedWidth: frame.width, height: frame.height)
    kept.withMutablePixels { kept in
      for top in stride(from: 0, to: frame.height, by: Self.height) {
        let rows = top..<min(top + Self.height, frame.height)
        let (start, count) = (top * frame.width, rows.count * frame.width)
        let (old, new) = (kept.baseAddress.unsafelyUnwrapped + start, frame.pixelAddress + start)
        let hasChanged = isFirst || memcmp(old, new, 4 * count) != 0
        if hasChanged { old.update(from: new, count: count) }
        body(rows, hasChanged)
      }
    }
    last = kept
  }
}
