/// A tile's premultiplied pixels with a word for each channel. Masking and shifting splits them without any shuffle.
struct Channels {
  var redBlue: Words
  var greenAlpha: Words

  @inline(__always) init(redBlue: Words, greenAlpha: Words) {
    self.redBlue = redBlue
    self.greenAlpha = greenAlpha
  }

  @inline(__always) init(_ pixels: Ints) {
    self.init(redBlue: Words(bits: pixels) & 255, greenAlpha: Words(bits: pixels) >> 8)
  }

  @inline(__always) var pixels: Ints { (redBlue | greenAlpha << 8).bits }
  /// The pixels, from levels that have eight bits of fraction.
  @inline(__always) var highBytes: Ints { (redBlue >> 8 | greenAlpha & 0xFF00).bits }
  @inline(__always) var alpha: Words { Words(perPixel: greenAlpha.bits >> 16) }

  @inline(__always) func map(_ change: (Words) -> Words) -> Channels {
    Channels(redBlue: change(redBlue), greenAlpha: change(greenAlpha))
  }

  @inline(__always) static func + (a: Channels, b: Channels) -> Channels {
    Channels(redBlue: a.redBlue + b.redBlue, greenAlpha: a.greenAlpha + b.greenAlpha)
  }

  @inline(__always) static func * (a: Channels, factor: Words) -> Channels {
    Channels(redBlue: a.redBlue * factor, greenAlpha: a.greenAlpha * factor)
  }

  @inline(__always) var dividedBy255: Channels {
    Channels(redBlue: redBlue.dividedBy255, greenAlpha: greenAlpha.dividedBy255)
  }

  /// Divided by a power of two, rounding to nearest.
  @inline(__always) func shifted(by count: UInt16) -> Channels {
    let half = Words(1 &<< (count &- 1))
    return Channels(redBlue: (redBlue + half) >> count, greenAlpha: (greenAlpha + half) >> count)
  }

  /// Multiplied by a level from 0 to 255.
  @inline(__always) func scaled(by level: Words) -> Channels { (self * level).dividedBy255 }

  /// Moves toward `other` by a level from 0 to 255.
  @inline(__always) func mixed(with other: Channels, level: Words) -> Channels {
    (self * (255 - level) + other * level).dividedBy255
  }

  /// Moves toward `other` by a weight from 0 to 256.
  @inline(__always) func mixed(with other: Channels, weight: Words) -> Channels {
    (self * (256 - weight) + other * weight).shifted(by: 8)
  }

  @inline(__always) func over(_ backdrop: Ints) -> Ints { (self + Channels(backdrop).scaled(by: 255 - alpha)).pixels }

  /// Source-over through a coverage, with a single rounding.
  @inline(__always) func over(_ backdrop: Ints, coverage: Words) -> Ints {
    (self * coverage + Channels(backdrop) * (255 - (alpha * coverage).dividedBy255)).dividedBy255.pixels
  }
}

/// Red, green and blue for each pixel of a tile.
struct Colors {
  var red: Floats
  var green: Floats
  var blue: Floats

  @inline(__always) init(red: Floats, green: Floats, blue: Floats) {
    self.red = red
    self.green = green
    self.blue = blue
  }

  /// The stored levels, from 0 to 255.
  @inline(__always) init(_ pixels: Ints) {
    self.init(red: Floats(pixels & 255), green: Floats(pixels >> 8 & 255), blue: Floats(pixels >> 16 & 255))
  }

  @inline(__always) func map(_ change: (Floats) -> Floats) -> Colors {
    Colors(red: change(red), green: change(green), blue: change(blue))
  }

  @inline(__always) func combined(with other: Colors, _ combine: (Floats, Floats) -> Floats) -> Colors {
    Colors(red: combine(red, other.red), green: combine(green, other.green), blue: combine(blue, other.blue))
  }

  @inline(__always) static func * (a: Colors, factor: Floats) -> Colors { a.map { $0 * factor } }
  @inline(__always) static func + (a: Colors, b: Colors) -> Colors { a.combined(with: b) { $0 + $1 } }

  /// Packs premultiplied levels, keeping each colour within its alpha. `rounding` is 0.5, or a dither pattern.
  @inline(__always) func pixels(alpha: Floats, rounding: Floats = 0.5) -> Ints {
    let limit = alpha.clamped(0, 255)
    @inline(__always) func level(_ value: Floats) -> Ints { (value.clamped(0, limit) + rounding).truncated }
    let redGreen = level(red) | level(green) << 8
    return redGreen | level(blue) << 16 | (limit + rounding).truncated << 24
  }
}
