import BrioPicture
import Glibc

/// The attributes of each primitive, with the defaults of Filter Effects Level 1.
extension FilterReader {
  private static let operators: [String: Blend] = [
    "in": .sourceIn, "out": .sourceOut, "atop": .sourceAtop, "xor": .xor, "lighter": .plusLighter,
  ]
  /// Further octaves change less than one level.
  private static let mostOctaves: Double = 10
  private static var unchanged: FilterGraph.Operation { .offset(.zero) }
  private static var nothing: FilterGraph.Operation { .picture(Picture()) }

  /// Nil if the element is no primitive.
  @inline(never)
  func operation(_ index: Int, area: Rect) throws -> FilterGraph.Operation? {
    let element = painter.tree.elements[index]
    let style = painter.style(of: index)
    let flood = style.color(.floodColor, opacity: .floodOpacity, default: .black)
    func shift(default fallback: Double) -> Point {
      Point(lengths(element["dx"], default: fallback).x, lengths(element["dy"], default: fallback).y)
    }
    switch element.name {
    case "feFlood":
      return .picture(
        Picture(Drawing(Outline(rect: area.outset(by: max(area.width, area.height))), paint: .color(flood))))
    case "feImage": return .picture(try image(element, style: style, area: area))
    case "feOffset": return .offset(shift(default: 0))
    case "feTile": return .tile
    case "feMerge": return .blend(.normal)
    case "feBlend": return .blend(element["mode"].flatMap { Blend.named[$0] } ?? .normal)
    case "feComposite":
      guard element["operator"] == "arithmetic" else {
        return .blend(element["operator"].flatMap { Self.operators[$0] } ?? .normal)
      }
      // The inputs lie bottom first, so `in2` comes before `in`.
      return .pixels(.arithmetic(SIMD4(["k1", "k3", "k2", "k4"].map { Float(element.number($0) ?? 0) })))
    case "feGaussianBlur":
      let sigma = lengths(element["stdDeviation"], default: 0)
      return min(sigma.x, sigma.y) < 0 ? Self.unchanged : .effect(.blur(sigmaX: sigma.x, sigmaY: sigma.y))
    case "feDropShadow":
      let sigma = lengths(element["stdDeviation"], default: 2)
      return .effect(.shadow(color: flood, sigma: (sigma.x + sigma.y) / 2, offset: shift(default: 2)))
    case "feMorphology":
      let radius = lengths(element["radius"], default: 0)
      guard min(radius.x, radius.y) >= 0 else { return Self.unchanged }
      return .pixels(.morphology(radius: radius, grows: element["operator"] == "dilate"))
    case "feDisplacementMap":
      let channels = ["xChannelSelector", "yChannelSelector"].map {
        ["R", "G", "B"].firstIndex(of: element[$0]) ?? 3
      }
      return .pixels(.displacement(scale: lengths(element["scale"], default: 0), channels: SIMD2(channels)))
    case "feColorMatrix": return .pixels(.colorMatrix(Self.colorMatrix(element)))
    case "feComponentTransfer":
      let functions = children(of: element)
      return .pixels(
        .transfer(
          ["feFuncR", "feFuncG", "feFuncB", "feFuncA"].map { name in Self.table(functions.last { $0.name == name }) }))
    case "feConvolveMatrix": return try convolution(element).map { .pixels(.convolution($0)) } ?? Self.nothing
    case "feTurbulence": return .pixels(.turbulence(Self.turbulence(element)))
    case "feDiffuseLighting", "feSpecularLighting":
      return lighting(element, style: style).map { .pixels(.lighting($0)) } ?? Self.nothing
    default: return nil
    }
  }

  private func image(_ element: Element, style: Style, area: Rect) throws -> Picture {
    guard element["href"]?.trimmed.hasPrefix("#") == true else {
      return try painter.resources.image(of: element, findings: painter.findings)
        .map { painter.picture(of: $0, in: area, element: element, style: style) } ?? Picture()
    }
    guard let target = painter.tree.index(ofLink: element["href"]) else { return Picture() }
    let outer = painter.scope(ofResource: painter.tree.elements[target].parent ?? 0, usedFrom: scope)
    return try painter.draw(target, in: outer).picture.placed(by: .translation(area.minX, area.minY))
  }

  private static func colorMatrix(_ element: Element) -> ColorTransform {
    let values = element["values"]?.numbers.map(Float.init) ?? []
    switch element["type"] {
    case "saturate": return .saturation(Double(max(values.first ?? 1, 0)))
    case "hueRotate": return .hueRotation(radians: Double(values.first ?? 0) * .pi / 180)
    case "luminanceToAlpha": return .luminanceToAlpha
    default:
      guard values.count == 20 else { return ColorTransform() }
      func row(_ index: Int) -> SIMD4<Float> { SIMD4(values[5 * index..<5 * index + 4]) }
      return ColorTransform(
        red: row(0), green: row(1), blue: row(2), alpha: row(3),
        bias: SIMD4(values[4], values[9], values[14], values[19]))
    }
  }

  private static func table(_ function: Element?) -> [UInt8] {
    guard let function else { return Array(0...255) }
    let values = function["tableValues"]?.numbers ?? []
    let n = [("slope", 1), ("intercept", 0), ("amplitude", 1), ("exponent", 1), ("offset", 0)].map {
      function.number($0.0) ?? $0.1
    }
    func transfer(_ level: Double) -> Double {
      switch function["type"] {
      case "table" where !values.isEmpty:
        let position = level * Double(values.count - 1)
        let (low, high) = (values[Int(position)], values[Int(position.rounded(.up))])
        return low + (high - low) * (position - position.rounded(.down))
      case "discrete" where !values.isEmpty: return values[min(Int(level * Double(values.count)), values.count - 1)]
      case "linear": return n[0] * level + n[1]
      case "gamma": return n[2] * pow(level, n[3]) + n[4]
      default: return level
      }
    }
    return (0...255).map { UInt8(transfer(Double($0) / 255).clampedToUnit * 255 + 0.5) }
  }

  private func convolution(_ element: Element) throws -> PixelOperation.Convolution? {
    let order = Point(pair: element["order"]) ?? Point(3, 3)
    let (columns, rows) = (order.x.rounded(.down), order.y.rounded(.down))
    let weights = element["kernelMatrix"]?.numbers ?? []
    let target = Point(element.number("targetX") ?? columns / 2, element.number("targetY") ?? rows / 2)
    guard min(columns, rows) >= 1, Double(weights.count) == columns * rows, (0..<columns).contains(target.x),
      (0..<rows).contains(target.y)
    else { return nil }
    try painter.findings.charge(weights.count * Self.primitiveWork, at: element)
    let divisor = [element.number("divisor") ?? 0, weights.reduce(0, +)].first { abs($0) > 1e-9 } ?? 1
    var convolution = PixelOperation.Convolution(
      weights: weights.reversed().map { Float($0 / divisor) }, columns: Int(columns),
      target: SIMD2(Int(target.x), Int(target.y)))
    convolution.bias = Float(element.number("bias") ?? 0)
    convolution.edge = element["edgeMode"] == "wrap" ? .wrap : element["edgeMode"] == "none" ? .clear : .duplicate
    convolution.keepsAlpha = element["preserveAlpha"] == "true"
    return convolution
  }

  private static func turbulence(_ element: Element) -> PixelOperation.Turbulence {
    let frequency = Point(pair: element["baseFrequency"]) ?? .zero
    var turbulence = PixelOperation.Turbulence(
      frequency: min(frequency.x, frequency.y) < 0 ? .zero : frequency,
      octaves: Int(min(max(element.number("numOctaves") ?? 1, 0), mostOctaves)),
      seed: Int(min(max(element.number("seed") ?? 0, -1e15), 1e15)))
    turbulence.isFractal = element["type"] == "fractalNoise"
    turbulence.isStitched = element["stitchTiles"] == "stitch"
    return turbulence
  }
}
