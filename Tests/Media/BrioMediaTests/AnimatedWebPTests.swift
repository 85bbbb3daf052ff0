import BrioMedia
import BrioPicture
import Fixtures
import Foundation
import Testing

/// libwebp's tools take each file apart, and ffmpeg's own decoder reads the frame.
struct AnimatedWebPTests {
  let folder: Folder

  init() throws { folder = try Folder() }

  private func firstFrame(_ image: Bitmap) throws -> (file: DecodedFile, bytes: Data) {
    try folder.run("webpmux -get frame 1 \(folder.write([image, image], as: .webP).path) -o part.webp")
    return try (DecodedFile(folder["part.webp"]), Data(contentsOf: folder["part.webp"]))
  }

  private func noise(_ seed: Int) -> Int {
    (0..<3).reduce(seed + 1) { value, _ in (value ^ value >> 29) &* 0x2545_F491_4F6C_DD1D } >> 40 & 255
  }

  /// Each row is one of the eight before it, moved sideways, which uses every short code for a distance.
  @Test(arguments: [(1, 1), (1, 300), (5, 200), (15, 90), (130, 700), (5000, 9)])
  func alphaIsExactAtAnyDistance(width: Int, height: Int) throws {
    var levels = (0..<width * height).map { noise($0) % 255 }
    for index in levels.indices.dropFirst(8 * width + 8) where index % 61 < 50 {
      let distance = index / 61 % 8 * width + index / 488 % 18 - 8
      if distance > 0 { levels[index] = levels[max(index - distance, 0)] }
    }
    let image = Bitmap(width: width, height: height) { x, y in [x % 256, y % 256, 99, levels[y * width + x]] }
    let file = try firstFrame(image).file
    #expect(levels.indices.map { Int(file.bytes[4 * $0 + 3]) } == levels)
  }

  /// Every row is the one above plus a constant, so as differences it is flat.
  @Test func smoothAlphaIsStoredAsDifferences() throws {
    func alpha(_ x: Int, _ y: Int) -> Int { noise(x) / 2 + y }
    let (file, bytes) = try firstFrame(Bitmap(width: 200, height: 120) { x, y in [x, y, 0, alpha(x, y)] })
    #expect((0..<200 * 120).allSatisfy { file[$0 % 200, $0 / 200][3] == alpha($0 % 200, $0 / 200) })
    let (start, end) = try (#require(bytes.range(of: Data("ALPH".utf8))), #require(bytes.range(of: Data("VP8 ".utf8))))
    #expect(end.lowerBound - start.lowerBound < 600)
  }

  @Test(arguments: [2, 16, 17, 256]) func shapesOfOneColourAreLossless(levels: Int) throws {
    let image = Bitmap(width: 300, height: 200) { x, y in
      [230, 40, 120, y < 60 ? 0 : noise(x / 3 + y * 100) % levels * 255 / (levels - 1)]
    }
    let (file, bytes) = try firstFrame(image)
    #expect(bytes.contains(Data("VP8L".utf8)))
    #expect(file.bitmap() == image)
  }

  /// It has few colours too, but would be larger without loss.
  @Test func greyPhotographWithAClearCornerIsLossy() throws {
    let image = Bitmap(width: 64, height: 64) { x, y in
      Array(repeating: noise(x + 64 * y) / 2, count: 3) + [x + y < 9 ? 0 : 255]
    }
    #expect(try firstFrame(image).bytes.contains(Data("VP8 ".utf8)))
  }

  @Test(arguments: [255, 170]) func flatColoursSurviveWithinThreeLevels(alpha: Int) throws {
    let image = Bitmap(width: 257, height: 67) { x, y in
      (y < 32 ? VideoTests.colors[min(x / 32, 7)] : [x % 256, 3 * y, 9]) + [alpha]
    }
    let (file, bytes) = try firstFrame(image)
    #expect(bytes.contains(Data("VP8 ".utf8)))
    for (bar, color) in VideoTests.colors.enumerated() {
      #expect(difference(file[32 * bar + 16, 16], color + [alpha]) <= 3)
    }
  }

  @Test func colouredEdgesAreNearerThanWithLibwebpAlone() throws {
    let image = Bitmap(width: 96, height: 96) { x, y in VideoTests.colors[2 + (x + 2 * y) / 13 % 5] + [255] }
    func error(_ name: String) throws -> Int {
      try folder.run("dwebp -quiet \(name) -o seen.png")
      let file = try DecodedFile(folder["seen.png"])
      return (0..<96 * 96).reduce(0) { sum, index in
        zip(file[index % 96, index / 96], image.levels(index % 96, index / 96)).reduce(sum) {
          $0 + ($1.0 - $1.1) * ($1.0 - $1.1)
        }
      }
    }
    _ = try firstFrame(image)
    try folder.run("cwebp -quiet -q 90 \(folder.write([image], as: .png).path) -o theirs.webp")
    #expect(try error("part.webp") < error("theirs.webp"))
  }
}
