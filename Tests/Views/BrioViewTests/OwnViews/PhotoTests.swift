import Brio
import Fixtures
import Testing

/// The files are written by ImageMagick, heif-enc and ExifTool.
@MainActor struct PhotoTests {
  let folder: Folder

  /// `quarters.png` is 640x480, in four colours.
  init() throws {
    folder = try Folder()
    try folder.run(
      "convert ( xc:#c04030 xc:#30a050 +append ) ( xc:#3060c0 xc:#e0d040 +append ) -append -sample 640x480! -depth 8",
      "PNG24:quarters.png")
  }

  private let colors = [[0xC0, 0x40, 0x30], [0x30, 0xA0, 0x50], [0x30, 0x60, 0xC0], [0xE0, 0xD0, 0x40]].flatMap(\.self)

  private func quarters(_ bitmap: Bitmap) -> [Int] {
    [(1, 1), (3, 1), (1, 3), (3, 3)].flatMap { (x: Int, y: Int) -> [Int] in
      let color = bitmap[bitmap.width * x / 4, bitmap.height * y / 4]
      return [color.red, color.green, color.blue].map { Int(($0 * 255).rounded()) }
    }
  }

  private func photo(_ name: String) throws -> Photo { try Photo(contentsOf: folder[name]) }

  @Test(arguments: 1...8, ["a.jpg", "a.png", "a.webp"]) func orientationIsAsImageMagickHasIt(tag: Int, name: String)
    throws
  {
    try folder.run("convert quarters.png -quality 100 \(name)")
    try folder.run("exiftool -n -Orientation=\(tag) -ExifByteOrder=\(tag % 2 == 0 ? "II" : "MM") \(name)")
    let corners = [
      "TopLeft", "TopRight", "BottomRight", "BottomLeft", "LeftTop", "RightTop", "RightBottom", "LeftBottom",
    ]
    try folder.run("convert quarters.png -orient \(corners[tag - 1]) -auto-orient -strip upright.png")
    let (turned, expected) = (try photo(name), try photo("upright.png"))
    #expect(try turned.bitmap().width == turned.width)
    #expect((turned.width, turned.height) == (expected.width, expected.height))
    for size in [nil, CGSize(width: 100, height: 100)] {
      #expect(difference(quarters(try turned.bitmap(atLeast: size)), quarters(try expected.bitmap())) <= 2)
    }
  }

  @Test(arguments: [
    "convert quarters.png -interlace JPEG a.jpg", "convert quarters.png -colorspace CMYK a.jpg",
    "convert quarters.png -interlace GIF a.gif", "heif-enc quarters.png -o a.heic",
    "heif-enc -t 160 quarters.png -o a.heic", "heif-enc quarters.png -o a.avif",
  ])
  func everyKindIsReadWholeAndReduced(command: String) throws {
    try folder.run(command)
    let photo = try photo(String(command.split(separator: " ").last ?? ""))
    for (least, width) in [(640, 640), (321, 640), (320, 320), (100, 160)] {
      let bitmap = try photo.bitmap(atLeast: CGSize(width: least, height: 1))
      #expect((bitmap.width, bitmap.height) == (width, width * 3 / 4))
      #expect(difference(quarters(bitmap), colors) <= 4)
    }
  }

  @Test func theOrientationOfALargeWebPLiesAtItsEnd() throws {
    try folder.run("convert -size 800x400 xc: +noise Random -define webp:lossless=true a.webp")
    try folder.run("exiftool -n -Orientation=6 a.webp")
    #expect(try Data(contentsOf: folder["a.webp"]).count > 600_000 && photo("a.webp").width == 400)
  }

  @Test func greyJPEGIsRead() throws {
    try folder.run("convert -size 33x17 xc:#606060 -type Grayscale a.jpg")
    #expect(difference(quarters(try photo("a.jpg").bitmap()), Array(repeating: 0x60, count: 12)) <= 1)
  }

  @Test func displayP3IsConvertedToSRGB() throws {
    try folder.run(
      "ffmpeg -v error -i quarters.png -pix_fmt yuv444p -colorspace bt470bg -color_primaries smpte432", "-color_trc",
      "iec61966-2-1", "-cpu-used", "8", "a.avif")
    // From the matrix of CSS Color 4.
    #expect(difference(Array(quarters(try photo("a.avif").bitmap()).prefix(3)), [208, 49, 37]) <= 4)
  }

  @Test func embeddedProfileIsAppliedAsImageMagickDoes() throws {
    try folder.run("convert quarters.png -profile /usr/share/color/icc/compatibleWithAdobeRGB1998.icc a.jpg")
    try folder.run("convert a.jpg -profile /usr/share/color/icc/sRGB.icc -strip PNG24:converted.png")
    try folder.run("heif-enc a.jpg -o a.heic")
    let expected = quarters(try photo("converted.png").bitmap())
    #expect(difference(expected, colors) > 20)
    try folder.run("convert a.jpg PNG24:a.png")
    try folder.run("cwebp -lossless -metadata icc a.jpg -o a.webp")
    for name in ["a.jpg", "a.png", "a.webp"] { #expect(difference(quarters(try photo(name).bitmap()), expected) <= 2) }
    #expect(difference(quarters(try photo("a.heic").bitmap()), expected) <= 8)
  }

  @Test(arguments: ["convert quarters.png a.jpg", "heif-enc quarters.png -o a.heic"])
  func captureTimeFollowsItsOffsetOrElseTheZoneAssumed(command: String) throws {
    let name = String(command.split(separator: " ").last ?? "")
    let tokyo = try #require(TimeZone(secondsFromGMT: 9 * 3600))
    try folder.run(command)
    #expect(try photo(name).captureDate(assuming: tokyo) == nil)
    try folder.run("exiftool -SubSecTimeOriginal=25", "-DateTimeOriginal=2025:06:01 09:41:07", name)
    #expect(try photo(name).captureDate(assuming: tokyo) == Date("2025-06-01T00:41:07Z", strategy: .iso8601) + 0.25)
    #expect(try photo(name).captureTimeZone == nil)
    try folder.run("exiftool -OffsetTimeOriginal=-03:30", name)
    #expect(try photo(name).captureDate(assuming: tokyo) == Date("2025-06-01T13:11:07Z", strategy: .iso8601) + 0.25)
    try folder.run("exiftool -n", "-DateTimeOriginal=0000:00:00 00:00:00", name)
    #expect(try photo(name).captureDate(assuming: tokyo) == nil)
  }

  @Test(arguments: [("a.tiff", "a TIFF"), ("a.bmp", "a BMP"), ("a.psd", "a PSD"), ("a.ppm", "not an image")])
  func otherFormatsAreNamed(name: String, kind: String) throws {
    try folder.run("convert quarters.png \(name)")
    let error = try #require(throws: BrioError.self) { try photo(name) }
    #expect(error.message.contains(kind) && error.location?.hasSuffix(name) == true)
  }

  @Test(arguments: ["heif-enc quarters.png -o a.heic", "convert quarters.png a.gif"])
  func cutFileIsRefused(command: String) throws {
    try folder.run(command)
    let data = try Data(contentsOf: folder[String(command.split(separator: " ").last ?? "")])
    for length in stride(from: 0, to: data.count - 24, by: 23) {
      #expect(throws: BrioError.self) { try Photo(data: data.prefix(length)).bitmap() }
    }
  }

  @Test func largeNamedPhotoIsUprightAndItsDamageIsAWarning() async throws {
    try folder.run("convert quarters.png -sample 2401x1801! -rotate -90 big.jpg")
    try folder.run("exiftool -n -Orientation=6 big.jpg")
    try Data(contentsOf: folder["big.jpg"]).prefix(9000).write(to: folder["cut.jpg"])
    func stage(_ name: String) -> Stage {
      Stage(size: CGSize(width: 80, height: 60), settings: StageSettings(assets: folder.url)) {
        Image(name).resizable().scaledToFit()
      }
    }
    #expect(difference(quarters(try await stage("big").bitmap()), colors) <= 3)
    let cut = stage("cut")
    _ = try await cut.bitmap()
    #expect(cut.diagnostics.count == 1 && cut.diagnostics[0].message.contains("cut.jpg: The JPEG image is damaged"))
    await #expect(throws: BrioError.self) { try await stage("cut").bitmap(options: RenderOptions(isStrict: true)) }
  }
}
