import BrioMedia
import BrioPicture
import Fixtures
import Foundation
import Testing

struct VideoTests {
  static let colors = [
    [0, 0, 0], [255, 255, 255], [255, 0, 0], [0, 255, 0], [0, 0, 255], [255, 193, 69], [27, 15, 58], [128, 128, 128],
  ]

  let folder: Folder

  init() throws { folder = try Folder() }

  func bars(alpha: Int) -> Bitmap { Bitmap(width: 256, height: 32) { x, _ in Self.colors[x / 32] + [alpha] } }

  @Test(arguments: [MediaFormat.mp4, .webM, .mov])
  func flatColoursSurviveWithinThreeLevels(format: MediaFormat) throws {
    let file = try DecodedFile(folder.write(Array(repeating: bars(alpha: 255), count: 10), as: format))
    #expect(file.frameCount == 10)
    #expect(abs(file.duration - 0.4) < 0.001)
    for key in ["color_space", "color_primaries", "color_transfer"] { #expect(file.facts[key] == "bt709") }
    #expect(file.facts["color_range"] == "tv")
    for (bar, color) in Self.colors.enumerated() {
      #expect(difference(file[32 * bar + 16, 16, frame: 9], color + [255]) <= 3)
    }
  }

  @Test(arguments: [MediaFormat.webM, .mov])
  func alphaIsStraight(format: MediaFormat) throws {
    let file = try DecodedFile(folder.write([bars(alpha: 170), bars(alpha: 0)], as: format))
    for (bar, color) in Self.colors.enumerated() {
      #expect(difference(file[32 * bar + 16, 16], color + [170]) <= 3)
      #expect(file[32 * bar + 16, 16, frame: 1][3] <= 1)
    }
  }

  /// Black beside the disc would be an edge for the encoder to spend bytes on, and would darken the rim.
  @Test func clearPixelsBesideAShapeTakeItsColour() throws {
    let disc = Bitmap(width: 32, height: 32) { x, y in
      [255, 193, 69, Int(255 * min(max(11 - hypot(Double(x - 16), Double(y - 16)), 0), 1))]
    }
    let file = try DecodedFile(folder.write([disc], as: .webM))
    #expect((0..<32 * 32).allSatisfy { difference(file[$0 % 32, $0 / 32], [255, 193, 69]) <= 4 })
    #expect(file[1, 1][3] <= 2 && file[16, 16][3] >= 253)
  }

  /// One stripe changes in each frame, and the others are taken from the frame before.
  @Test(arguments: [(MediaFormat.mp4, 255), (.webM, 170)])
  func unchangedRowsKeepTheirLatestColour(format: MediaFormat, alpha: Int) throws {
    func color(stripe: Int, frame: Int) -> [Int] { Self.colors[(stripe + (frame + stripe) / 4) % 8] + [alpha] }
    let frames = (0..<14).map { frame in Bitmap(width: 33, height: 91) { _, y in color(stripe: y / 24, frame: frame) } }
    let file = try DecodedFile(folder.write(frames, as: format, quality: 100))
    for frame in frames.indices {
      for y in [0, 15, 16, 32, 40, 56, 64, 80, 90] {
        #expect(difference(file[32, y, frame: frame], color(stripe: y / 24, frame: frame)) <= 8)
      }
    }
  }

  @Test(arguments: [(MediaFormat.mp4, 34, 18), (.webM, 33, 17), (.mov, 33, 17)])
  func oddSizesKeepTheirColourToTheEdge(format: MediaFormat, width: Int, height: Int) throws {
    let file = try DecodedFile(
      folder.write([Bitmap(width: 33, height: 17) { _, _ in [40, 180, 90, 255] }], as: format))
    #expect((file.width, file.height) == (width, height))
    #expect(difference(file[width - 1, height - 1], [40, 180, 90, 255]) <= 3)
  }

  @Test(arguments: [(29.9700012207031, "30000/1001"), (23.976, "24000/1001"), (12.5, "25/2"), (60, "60/1")])
  func fractionalRatesAreStoredExactly(rate: Double, fraction: String) throws {
    let file = try DecodedFile(folder.write(Array(repeating: bars(alpha: 255), count: 30), as: .mp4, rate: rate))
    #expect(file.facts["avg_frame_rate"] == fraction)
    #expect(abs(file.duration - 30 / rate) < 0.002)
  }

  /// Beyond 2.5 megapixels, the encoders are run in another way, to save memory.
  @Test(arguments: [MediaFormat.mp4, .webM, .mov]) func largeFramesKeepTheirOrderColourAndAlpha(format: MediaFormat)
    throws
  {
    let colors = (0..<4).map { Self.colors[2 + $0] + [format == .mp4 ? 255 : 255 - 40 * $0] }
    let frames = colors.map { color in
      var frame = Bitmap(width: 2002, height: 1252)
      let pixel = Bitmap(width: 1, height: 1) { _, _ in color }.withPixels { $0[0] }
      frame.withMutablePixels { $0.update(repeating: pixel) }
      return frame
    }
    let file = try DecodedFile(folder.write(frames, as: format))
    #expect(file.frameCount == 4 && abs(file.duration - 0.16) < 0.001 && file.facts["r_frame_rate"] == "25/1")
    for key in ["color_space", "color_primaries", "color_transfer"] { #expect(file.facts[key] == "bt709") }
    for (index, color) in colors.enumerated() { #expect(difference(file[2001, 1251, frame: index], color) <= 3) }
  }

  @Test func mp4PlaysBeforeItHasLoaded() throws {
    let data = try Data(contentsOf: folder.write([bars(alpha: 255)], as: .mp4))
    let index = try #require(data.range(of: Data("moov".utf8)))
    let media = try #require(data.range(of: Data("mdat".utf8)))
    #expect(index.lowerBound < media.lowerBound)
  }
}
