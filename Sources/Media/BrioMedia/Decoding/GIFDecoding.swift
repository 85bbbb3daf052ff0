import BrioFiles
import BrioPicture
import CGIF

extension ImageDecoder {
  static func readGIFHeader(_ bytes: [UInt8]) throws -> ImageHeader {
    guard bytes.count >= 10 else { throw damaged("GIF", "it has no header") }
    return ImageHeader(width: Int(bytes[6]) | Int(bytes[7]) << 8, height: Int(bytes[8]) | Int(bytes[9]) << 8)
  }

  /// The first frame.
  static func decodeGIF(_ bytes: [UInt8], limits: Limits) throws -> Bitmap {
    let header = try readGIFHeader(bytes)
    let file = try GIFReader(bytes)
    let clearIndex = try file.skipToFirstFrame()
    let frame = file.gif.pointee.Image
    try check(width: Int(frame.Width), height: Int(frame.Height), limits: limits)
    guard let map = (frame.ColorMap ?? file.gif.pointee.SColorMap)?.pointee else {
      throw damaged("GIF", "it has no palette")
    }
    let palette = (0..<256).map { (index: Int) -> UInt32 in
      guard index != clearIndex, index < map.ColorCount else { return 0 }
      let color = map.Colors[index]
      return UInt32(color.Red) | UInt32(color.Green) << 8 | UInt32(color.Blue) << 16 | 0xFF00_0000
    }
    let passes: [(first: Int, step: Int)] = frame.Interlace ? [(0, 8), (4, 8), (2, 4), (1, 2)] : [(0, 1)]
    var line: [UInt8] = Array(repeating: 0, count: Int(frame.Width))
    return try bitmap(width: header.width, height: header.height, limits: limits) { pixels in
      pixels.initialize(repeating: 0)
      for row in passes.flatMap({ stride(from: $0.first, to: Int(frame.Height), by: $0.step) }) {
        try file.check(DGifGetLine(file.gif, &line, frame.Width))
        let (left, y): (Int, Int) = (Int(frame.Left), Int(frame.Top) + row)
        guard y < header.height else { continue }
        for (x, index) in line.prefix(max(header.width - left, 0)).enumerated() {
          pixels[y * header.width + left + x] = palette[Int(index)]
        }
      }
    }
  }
}

private final class GIFReader {
  private final class Input {
    var rest: ArraySlice<UInt8> = []
  }

  let gif: UnsafeMutablePointer<GifFileType>
  private let input = Input()

  init(_ bytes: [UInt8]) throws {
    input.rest = bytes[...]
    let read: InputFunc = { gif, target, count in
      guard let data = gif?.pointee.UserData else { return 0 }
      let input = Unmanaged<Input>.fromOpaque(data).takeUnretainedValue()
      let part = input.rest.prefix(Int(count))
      _ = UnsafeMutableBufferPointer(start: target, count: part.count).initialize(from: part)
      input.rest = input.rest.dropFirst(part.count)
      return Int32(part.count)
    }
    guard let gif = DGifOpen(Unmanaged.passUnretained(input).toOpaque(), read, nil) else {
      throw ImageDecoder.damaged("GIF", "its header is not valid")
    }
    self.gif = gif
  }

  deinit { DGifCloseFile(gif, nil) }

  /// Returns the palette's transparent index, if it has one.
  func skipToFirstFrame() throws -> Int? {
    var clearIndex: Int?
    var record = UNDEFINED_RECORD_TYPE
    try check(DGifGetRecordType(gif, &record))
    while record == EXTENSION_RECORD_TYPE {
      var code: Int32 = 0
      var block: UnsafeMutablePointer<GifByteType>?
      try check(DGifGetExtension(gif, &code, &block))
      if code == GRAPHICS_EXT_FUNC_CODE, let block, block[0] == 4, block[1] & 1 == 1 { clearIndex = Int(block[4]) }
      while block != nil { try check(DGifGetExtensionNext(gif, &block)) }
      try check(DGifGetRecordType(gif, &record))
    }
    try check(record == IMAGE_DESC_RECORD_TYPE ? DGifGetImageDesc(gif) : GIF_ERROR)
    return clearIndex
  }

  func check(_ status: Int32) throws {
    guard status == GIF_OK else { throw ImageDecoder.damaged("GIF", "its pixels are cut short or not valid") }
  }
}
