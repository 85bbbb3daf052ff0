import BrioPicture

/// One of EXIF's eight ways in which stored pixels can lie.
struct Orientation {
  let swapsAxes: Bool
  /// Whether the stored columns, and rows, are read from the far end.
  private let reversesColumns: Bool
  private let reversesRows: Bool

  /// An unknown number means upright.
  init(tag: Int) {
    (swapsAxes, reversesColumns, reversesRows) = (
      (5...8).contains(tag), [2, 3, 7, 8].contains(tag), [3, 4, 6, 7].contains(tag)
    )
  }

  func upright(_ stored: Bitmap) -> Bitmap {
    guard swapsAxes || reversesColumns || reversesRows else { return stored }
    let (width, height) = swapsAxes ? (stored.height, stored.width) : (stored.width, stored.height)
    let (column, row) = (reversesColumns ? -1 : 1, reversesRows ? -stored.width : stored.width)
    let (right, down) = swapsAxes ? (row, column) : (column, row)
    let start = (reversesColumns ? stored.width - 1 : 0) + (reversesRows ? (stored.height - 1) * stored.width : 0)
    var result = Bitmap(uninitializedWidth: width, height: height)
    result.withMutablePixels { target in
      stored.withPixels { source in
        // In strips, so that a turn reads each cache line once.
        for left in stride(from: 0, to: width, by: 64) {
          for y in 0..<height {
            for x in left..<min(left + 64, width) { target[y * width + x] = source[start + y * down + x * right] }
          }
        }
      }
    }
    return result
  }
}
