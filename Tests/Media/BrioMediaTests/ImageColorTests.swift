import BrioFiles
import BrioMedia
import Fixtures
import Foundation
import Testing

private func bigEndian(_ numbers: [Int], size: Int = 4) -> [UInt8] {
  numbers.flatMap { number in (0..<size).reversed().map { UInt8(truncatingIfNeeded: number >> (8 * $0)) } }
}

private func chunk(_ kind: String, _ content: [UInt8]) -> [UInt8] {
  let body = Array(kind.utf8) + content
  let checksum = body.reduce(UInt32.max) { sum, byte in
    (0..<8).reduce(sum ^ UInt32(byte)) { sum, _ in sum >> 1 ^ (sum & 1 == 0 ? 0 : 0xEDB8_8320) }
  }
  return bigEndian([content.count]) + body + bigEndian([Int(~checksum)])
}

private let p3 = chunk("cHRM", bigEndian([31_270, 32_900, 68_000, 32_000, 26_500, 69_000, 15_000, 6000]))
private let linear = chunk("gAMA", bigEndian([100_000]))

@Suite struct ImageColorTests {
  private let folder: Folder

  init() throws { folder = try Folder() }

  private func decoded(_ bytes: [UInt8]) throws -> [Int] {
    try ImageDecoder.decode(bytes, limits: Limits()).levels(1, 1)
  }

  /// The stored colour is 192, 64, 48. Display P3 is by the matrix of CSS Color 4, and linear light by the curve of sRGB.
  @Test(
    arguments: [
      (chunk("cICP", [12, 13, 0, 1]), [208, 49, 37]), (p3, [208, 49, 37]), (linear, [225, 137, 120]),
      (chunk("cICP", [1, 8, 0, 1]), [225, 137, 120]), (chunk("gAMA", bigEndian([45_455])), [192, 64, 48]),
      (chunk("sRGB", [0]) + linear + p3, [192, 64, 48]), (linear + chunk("cICP", [1, 13, 0, 1]), [192, 64, 48]),
      (chunk("iCCP", [65, 0, 0, 1, 2, 3]) + linear, [225, 137, 120]),
      (chunk("gAMA", bigEndian([0])) + chunk("cHRM", bigEndian(Array(repeating: 0, count: 8))), [192, 64, 48]),
    ] as [([UInt8], [Int])])
  func aPNGsChunksCountInTheirOrderOfPrecedence(chunks: [UInt8], expected: [Int]) throws {
    let plain = try folder.run("convert -size 4x4 xc:#c04030 -strip PNG24:-")
    #expect(difference(try decoded(plain[..<33] + chunks + plain[33...]), expected + [255]) <= 1)
  }

  @Test func aGreyProfileIsAppliedAsImageMagickDoes() throws {
    try folder.run("convert -size 4x4 xc:#606060 -type Grayscale -profile /usr/share/color/icc/Gray.icc a.jpg")
    let expected = try folder.run("convert a.jpg -profile /usr/share/color/icc/sRGB.icc -depth 8 rgb:-").prefix(3).map(
      Int.init)
    #expect(abs(expected[0] - 0x60) > 10)
    #expect(difference(try decoded(Array(Data(contentsOf: folder["a.jpg"]))), expected) <= 2)
  }

  /// As iOS 18 writes it: a `tmap` item derived from the primary image and a gain map, and EXIF data tied to both.
  @Test func aPhotoWithAnHDRRenditionIsRead() throws {
    func box(_ kind: String, _ parts: [UInt8]...) -> [UInt8] {
      bigEndian([parts.joined().count + 8]) + Array(kind.utf8) + parts.joined()
    }
    func short(_ numbers: Int...) -> [UInt8] { bigEndian(numbers, size: 2) }
    try folder.run("convert -size 64x64 xc:#c04030 PNG24:a.png")
    try folder.run("heif-enc a.png -o a.heic")
    let plain = try Data(contentsOf: folder["a.heic"])
    func copied(_ kind: String) throws -> [UInt8] {
      let start = try #require(plain.range(of: Data(kind.utf8))).lowerBound - 4
      return Array(plain[start...].prefix(plain[start..<start + 4].reduce(0) { $0 << 8 | Int($1) }))
    }
    let (pixels, version) = (Array(try copied("mdat").dropFirst(8)), bigEndian([0]))
    let head = box("ftyp", Array("heic".utf8), version, Array("mif1heictmap".utf8))
    let items = ["hvc1", "hvc1", "tmap", "Exif"].enumerated().flatMap {
      box("infe", [2, 0, 0, 0], short($0 + 1, 0), Array($1.utf8), [0])
    }
    let places = (1...4).flatMap { short($0, 0, 1) + bigEndian([head.count + 8, pixels.count]) }
    let gainMap = box("auxC", version, Array("urn:com:apple:photo:2020:aux:hdrgainmap".utf8), [0])
    let properties = box(
      "iprp", box("ipco", try copied("hvcC"), try copied("ispe"), gainMap),
      box("ipma", version, bigEndian([2]), short(1), [2, 0x81, 2], short(2), [3, 0x81, 2, 0x83]))
    let references = box(
      "iref", version, box("auxl", short(2, 2, 1, 3)), box("dimg", short(3, 2, 1, 2)), box("cdsc", short(4, 2, 1, 3)))
    let meta = box(
      "meta", version, try copied("hdlr"), box("pitm", version, short(1)), box("iinf", version, short(4), items),
      references, properties, box("iloc", version, [0x44, 0], short(4), places))
    let photo = head + box("mdat", pixels) + meta
    #expect(difference(try decoded(photo), [192, 64, 48, 255]) <= 3)
  }
}
