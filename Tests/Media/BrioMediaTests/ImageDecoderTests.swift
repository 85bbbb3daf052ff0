import BrioFiles
import BrioMedia
import Fixtures
import Testing

/// A 40x24 image of one colour, encoded by ffmpeg.
private func image(_ codec: String, pixelFormat: String, color: String = "0x3080c0") throws -> [UInt8] {
  try Program.output(of: [
    "ffmpeg", "-v", "error", "-f", "lavfi", "-i", "color=\(color):40x24,format=rgba", "-frames:v", "1", "-c:v", codec,
    "-pix_fmt", pixelFormat, "-f", "image2pipe", "-",
  ])
}

private let codecs = [("png", "rgb24"), ("png", "rgb48be"), ("mjpeg", "yuvj420p"), ("libwebp", "bgra")]

@Test(arguments: codecs)
func decodesWhatAnotherProgramWrote(codec: String, pixelFormat: String) throws {
  let bitmap = try ImageDecoder.decode(image(codec, pixelFormat: pixelFormat), limits: Limits())
  #expect((bitmap.width, bitmap.height) == (40, 24))
  #expect(difference(bitmap.levels(20, 12), [0x30, 0x80, 0xC0, 255]) <= 3)
}

@Test func decodingPremultiplies() throws {
  let bitmap = try ImageDecoder.decode(image("png", pixelFormat: "rgba", color: "0xff640033"), limits: Limits())
  #expect(bitmap.withUnsafeBytes { Array($0.prefix(4)) } == [51, 20, 0, 51])
}

@Test(arguments: codecs)
func imageOverThePixelLimitIsRefused(codec: String, pixelFormat: String) throws {
  let bytes = try image(codec, pixelFormat: pixelFormat)
  var limits = Limits()
  limits.pixels = 40 * 24 - 1
  #expect(#expect(throws: BrioError.self) { try ImageDecoder.decode(bytes, limits: limits) }?.kind == .limitExceeded)
}

@Test(arguments: codecs)
func truncatedImageIsRefused(codec: String, pixelFormat: String) throws {
  let bytes = try image(codec, pixelFormat: pixelFormat)
  for length in 0..<bytes.count - 24 {
    let error = #expect(throws: BrioError.self) { try ImageDecoder.decode(Array(bytes[..<length]), limits: Limits()) }
    #expect(error?.kind == .badInput)
  }
}
