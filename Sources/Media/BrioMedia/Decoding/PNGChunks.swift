import CZlib

/// The chunks of a PNG that say how its pixels are meant, which libpng's simple reader would ignore or half apply.
struct PNGChunks {
  private static let described: Set<String> = ["cICP", "iCCP", "sRGB", "gAMA", "cHRM", "eXIf"]
  /// libpng would unpack and keep up to 8 MB from each, which no limit counts and nothing here reads.
  private static let text: Set<String> = ["tEXt", "zTXt", "iTXt"]
  private static let largestProfile: Int = 8 << 20

  private let bytes: [UInt8]
  private var contents: [String: ArraySlice<UInt8>] = [:]
  private var taken: [Range<Int>] = []

  init(_ bytes: [UInt8]) {
    self.bytes = bytes
    var start = 8
    while start + 12 <= bytes.count {
      let end = min(start + 12 + Int(bigEndianBytes: bytes[start..<start + 4]), bytes.count)
      let kind = String(decoding: bytes[start + 4..<start + 8], as: UTF8.self)
      if kind == "IEND" { break }
      if Self.described.contains(kind), contents[kind] == nil { contents[kind] = bytes[start + 8..<end - 4] }
      if Self.described.contains(kind) || Self.text.contains(kind) { taken.append(start..<end) }
      start = end
    }
  }

  /// The file without them, and without its text.
  var plainFile: [UInt8] {
    var (kept, next): ([UInt8], Int) = ([], 0)
    for range in taken {
      kept += bytes[next..<range.lowerBound]
      next = range.upperBound
    }
    return taken.isEmpty ? bytes : kept + bytes[next...]
  }

  var exif: EXIF { contents["eXIf"].map(EXIF.init(chunk:)) ?? EXIF() }

  /// In the order of precedence of PNG's third edition.
  var conversion: (any ColorConversion)? {
    if let codes = contents["cICP"].map(Array.init), codes.count == 4 {
      return ColorCoding(primaries: Int(codes[0]), transfer: Int(codes[1])).conversion
    }
    if let profile: ColorProfile { return profile }
    guard contents["sRGB"] == nil else { return nil }
    let points = numbers(of: "cHRM", count: 8)
    let stated: ColorCoding.Chromaticities = stride(from: 0, to: points.count, by: 2).map {
      SIMD2(points[$0], points[$0 + 1])
    }
    // Programs write a gamma of 2.2 to mean sRGB.
    let gamma = numbers(of: "gAMA", count: 1).map { 1 / $0 }.first {
      (0.1...10).contains($0) && abs($0 - 2.2) > 0.05
    }
    let areValid = !stated.isEmpty && stated.allSatisfy { $0.y > 0 && $0.sum() <= 1.001 }
    let chromaticities = areValid ? stated : ColorCoding.sRGBChromaticities
    return gamma == nil && chromaticities == ColorCoding.sRGBChromaticities
      ? nil : ColorProfile(chromaticities, gamma: gamma)
  }

  /// It follows a name, a zero and the number of a compression method.
  private var profile: ColorProfile? {
    guard let packed = contents["iCCP"].map({ Array($0.drop { $0 != 0 }.dropFirst(2)) }) else { return nil }
    let icc: [UInt8] = Array(unsafeUninitializedCapacity: Self.largestProfile) { buffer, count in
      var size = UInt(Self.largestProfile)
      if uncompress(buffer.baseAddress, &size, packed, UInt(packed.count)) == Z_OK { count = Int(size) }
    }
    return ColorProfile(icc: icc)
  }

  /// None unless there are so many.
  private func numbers(of kind: String, count: Int) -> [Double] {
    guard let content = contents[kind], content.count == 4 * count else { return [] }
    return (0..<count).map { Double(Int(bigEndianBytes: content.dropFirst(4 * $0).prefix(4))) / 100_000 }
  }
}
