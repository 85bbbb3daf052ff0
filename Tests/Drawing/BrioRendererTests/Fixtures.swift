import BrioPicture
import BrioRenderer
import Fixtures
import Testing

extension CPUTier: CustomTestStringConvertible {
  public var testDescription: String { name }
}

extension Picture {
  init(_ drawings: [Drawing]) {
    self.init()
    for drawing in drawings { append(drawing) }
  }

  func rendered(_ width: Int, _ height: Int, tier: CPUTier = .current, background: RGBA = .clear) -> Bitmap {
    CPURenderer(threads: 1, tier: tier).render(self, width: width, height: height, background: background)
  }

  func adding(_ layer: Layer) -> Picture {
    var picture = self
    picture.append(layer)
    return picture
  }
}

extension RGBA {
  static let red = RGBA(red: 1, green: 0, blue: 0)
  static let blue = RGBA(red: 0, green: 0, blue: 1)
}

func box(_ x: Double, _ y: Double, _ width: Double, _ height: Double, _ color: RGBA = .white, blend: Blend = .normal)
  -> Drawing
{
  Drawing(Outline(rect: Rect(x: x, y: y, width: width, height: height)), paint: .color(color), blend: blend)
}

extension Bitmap {
  init(width: Int, height: Int, color: (Int, Int) -> RGBA) {
    self.init(width: width, height: height)
    withMutablePixels { for index in $0.indices { $0[index] = color(index % width, index / width).premultipliedPixel } }
  }

  /// The stored, premultiplied levels.
  func levels(_ x: Int, _ y: Int) -> SIMD4<Double> {
    let pixel = withPixels { $0[y * width + x] }
    return SIMD4(Double(pixel & 255), Double(pixel >> 8 & 255), Double(pixel >> 16 & 255), Double(pixel >> 24))
  }

  /// The largest difference, in levels, from a formula. Pixels for which it gives nil are left out.
  func error(from expected: (Int, Int) -> SIMD4<Double>?) -> Double {
    var worst = 0.0
    for y in 0..<height {
      for x in 0..<width {
        guard let difference = expected(x, y).map({ $0 - levels(x, y) }) else { continue }
        worst = difference.sum().isNaN ? .infinity : max(worst, difference.max(), -difference.min())
      }
    }
    return worst
  }
}

extension SeededRandom {
  mutating func point(_ low: Double, _ high: Double) -> Point { Point(number(low, high), number(low, high)) }

  mutating func color() -> RGBA {
    func unit(_ value: Double) -> Double { value.clampedToUnit }
    return RGBA(
      red: unit(number(-0.1, 1.1)), green: unit(number(-0.1, 1.1)), blue: number(), alpha: unit(number(-0.1, 1.5)))
  }
}
