import Brio

/// How a window's pixels are shared between the source and the scrubber below it, and how large a point is.
struct WindowLayout: Equatable {
  /// What a title bar and a border may take, in points.
  private static let decorations = CGSize(width: 16, height: 64)
  /// The largest texture that graphics cards commonly take.
  private static let maximumSide: Double = 16384

  /// Pixels per point, if the user chose it.
  private let fixedScale: Double?
  /// The window system's units per point.
  private let zoom: Double
  private let density: Double
  /// In points. It is kept exactly for as long as the window has the pixels for it.
  var preferredSize: CGSize
  var hasScrubber: Bool
  /// Until the window is open, the one to ask for.
  var surface: Surface

  init(size: CGSize, scale: Double?, hasScrubber: Bool, screen: Screen) throws {
    (preferredSize, fixedScale, self.hasScrubber, density) = (size, scale, hasScrubber, screen.density)
    let bar = hasScrubber ? Scrubber.height : 0
    let fit = min(
      (screen.size.width - Self.decorations.width * density) / size.width,
      (screen.size.height - (Self.decorations.height + bar) * density) / size.height)
    // Twentieths make a scale that is easy to give to `brio render`.
    zoom = scale ?? min(density, max(fit < 0.05 ? fit : (fit * 20).rounded(.down) / 20, 0.001))
    surface = Surface(size: PixelSize(width: 1, height: 1), pixelsPerUnit: 1, refreshRate: 60)
    try require(
      max(size.width, size.height) * zoom + bar * density <= Self.maximumSide,
      "A window has at most \(Self.maximumSide.briefly) pixels a side; choose a smaller size or scale.")
    surface = Surface(size: windowSize(for: size), pixelsPerUnit: 1, refreshRate: 60)
  }

  /// Pixels for each of the source's points.
  var scale: Double { fixedScale ?? zoom * surface.pixelsPerUnit }
  /// Pixels for each point of the controls, which stay legible however the source is scaled.
  var controlScale: Double { density * surface.pixelsPerUnit }

  var viewport: Viewport {
    let pixels = PixelSize(width: surface.size.width, height: max(surface.size.height - barPixels, 1))
    let size =
      windowSize(for: preferredSize) == surface.size
      ? preferredSize
      : CGSize(
        width: (Double(pixels.width) / scale).tidied(to: 1000), height: (Double(pixels.height) / scale).tidied(to: 1000)
      )
    return Viewport(size: size, scale: scale, pixelWidth: pixels.width, pixelHeight: pixels.height)
  }

  func windowSize(for size: CGSize) -> PixelSize {
    func pixels(_ points: Double) -> Int { Int(min(max((points * scale).rounded(), 1), Self.maximumSide)) }
    return PixelSize(width: pixels(size.width), height: pixels(size.height) + barPixels)
  }

  private var barPixels: Int { hasScrubber ? Int((Scrubber.height * controlScale).rounded()) : 0 }
}

extension Double {
  /// Rounded to a number of steps for each unit, so that it is short when written in a script.
  func tidied(to steps: Double) -> Double { (self * steps).rounded() / steps + 0 }
}
