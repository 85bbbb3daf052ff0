import BrioPicture

extension Picture {
  /// One picture for each item. A plain layer that holds something which needs the pixels below it is taken apart, so
  /// that the rest of it stays vectors.
  var parts: [Picture] {
    items.flatMap { item -> [Picture] in
      switch item.content {
      case .drawing(let drawing): return [Picture(drawing)]
      case .layer(let layer):
        guard !layer.isolatesContent, layer.content.needsPixelsBelow else { return [Picture(layer)] }
        return layer.content.parts.map { Picture(Layer($0, transform: layer.transform, clip: layer.clip)) }
      }
    }
  }

  /// Whether it has frosted glass, or a blend mode that the formats lack and that reaches what lies below.
  var needsPixelsBelow: Bool { needsPixelsBelow(countingBlends: true) }

  private func needsPixelsBelow(countingBlends: Bool) -> Bool {
    items.contains { item in
      switch item.content {
      case .drawing(let drawing):
        if case .backdrop = drawing.paint { return true }
        return countingBlends && !drawing.blend.isPortable
      case .layer(let layer):
        return (countingBlends && !layer.blend.isPortable)
          || layer.content.needsPixelsBelow(countingBlends: countingBlends && !layer.isolatesContent)
      }
    }
  }
}

extension Blend {
  fileprivate var isPortable: Bool { rawValue <= Blend.luminosity.rawValue }

  /// As CSS writes it.
  var name: String { Self.named.first { $0.value == self }?.key ?? "normal" }
}

extension GradientPaint {
  /// The gradient in the form that a `Mark` wants, if it has one.
  func plain(opacity: Double) -> GradientPaint? {
    switch geometry {
    case .linear(let start, let end): guard start != end else { return nil }
    // Viewers disagree about a focus that lies outside.
    case .radial(let center, let radius, let focus, let inner):
      guard center.distance(to: focus) + inner < radius, inner >= 0 else { return nil }
    case .angular: return nil
    }
    guard let first = stops.first, let last = stops.last, transform.inverse != nil else { return nil }
    var plain = GradientPaint(geometry, stops: [], spread: spread, transform: transform)
    for stop in [Stop(offset: 0, color: first.color)] + stops + [Stop(offset: 1, color: last.color)] {
      let next = Stop(
        offset: max(stop.offset.clampedToUnit, plain.stops.last?.offset ?? 0),
        color: stop.color.clamped.faded(by: opacity))
      if let previous = plain.stops.last, mixesPremultiplied, previous.color.alpha != next.color.alpha {
        plain.stops += (0...8).map { Self.premultipliedMix(previous, next, by: Double($0) / 8) }
      } else if plain.stops.last != next {
        plain.stops.append(next)
      }
    }
    return plain
  }

  private static func premultipliedMix(_ a: Stop, _ b: Stop, by fraction: Double) -> Stop {
    let alpha = a.color.alpha + (b.color.alpha - a.color.alpha) * fraction
    let share = alpha > 0 ? b.color.alpha * fraction / alpha : 1 - fraction
    func mixed(_ channel: KeyPath<RGBA, Double>) -> Double {
      a.color[keyPath: channel] * (1 - share) + b.color[keyPath: channel] * share
    }
    return Stop(
      offset: a.offset + (b.offset - a.offset) * fraction,
      color: RGBA(red: mixed(\.red), green: mixed(\.green), blue: mixed(\.blue), alpha: alpha))
  }
}
