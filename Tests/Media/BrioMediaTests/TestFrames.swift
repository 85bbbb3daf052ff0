import BrioMedia
import BrioPicture
import Fixtures
import Foundation

extension Bitmap {
  /// From straight red, green, blue and alpha levels.
  init(width: Int, height: Int, color: (_ x: Int, _ y: Int) -> [Int]) {
    self.init(width: width, height: height)
    withMutablePixels { pixels in
      for index in pixels.indices {
        let unit = color(index % width, index / width).map { Double($0) / 255 }
        pixels[index] = RGBA(red: unit[0], green: unit[1], blue: unit[2], alpha: unit[3]).premultipliedPixel
      }
    }
  }

  func levels(_ x: Int, _ y: Int) -> [Int] {
    let color = self[x, y]
    return [color.red, color.green, color.blue, color.alpha].map { Int(($0 * 255).rounded()) }
  }
}

extension DecodedFile {
  func bitmap(_ frame: Int = 0) -> Bitmap { Bitmap(width: width, height: height) { self[$0, $1, frame: frame] } }
}

/// A square that moves over a clear background, rests, and then leaves.
let movingSquare: [Bitmap] = [1, 6, 13, 13, 20, 99].map { left in
  Bitmap(width: 33, height: 21) { x, y in
    (left..<left + 9).contains(x) && (5..<14).contains(y) ? [200, 10 * y, 30, 255] : [0, 0, 0, 0]
  }
}

extension Folder {
  /// Writes frames through the format's `FrameWriter`.
  func write(
    _ frames: [Bitmap], as format: MediaFormat, rate: Double = 25, quality: Int? = nil, loops: Int = 0, threads: Int = 2
  ) throws -> URL {
    let url = self["\(UUID()).\(format.fileExtensions[0])"]
    let files = try StagedFiles(path: url.path)
    defer { files.discard() }
    let encoding = Encoding(
      format: format, width: frames[0].width, height: frames[0].height, hasAlpha: !frames.allSatisfy(\.isOpaque),
      frameCount: frames.count, frameRate: FrameRate(rate), quality: quality ?? format.defaultQuality ?? 100,
      loops: loops, threads: threads)
    let writer = try encoding.makeWriter(to: files)
    defer { writer.stop() }
    try frames.forEach(writer.append)
    try writer.finish()
    try files.commit()
    return url
  }
}
