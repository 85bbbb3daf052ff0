/// The colour at each point of a shape, in the shape's own coordinates.
package enum Paint: Sendable {
  case color(RGBA)
  indirect case gradient(GradientPaint)
  indirect case image(ImagePaint)
  indirect case mesh(MeshPaint)
  indirect case backdrop(BackdropPaint)
  indirect case shader(ShaderPaint)
  case sprites(SpriteBatch)
  indirect case scene(ScenePaint)
  indirect case pattern(PatternPaint)

  func add(to fingerprint: inout Fingerprint) {
    switch self {
    case .color(let color):
      fingerprint.add(color)
    case .gradient(let gradient):
      gradient.add(to: &fingerprint)
    case .image(let image):
      fingerprint.add(image.pixels.fingerprint)
      fingerprint.add(image.repeats ? 1 : 0, image.isSmooth ? 1 : 0)
      fingerprint.add(image.transform)
    case .mesh(let mesh):
      fingerprint.add(mesh.fingerprint)
      fingerprint.add(mesh.transform)
    case .backdrop(let backdrop):
      fingerprint.add(backdrop.sigma, backdrop.opacity)
      fingerprint.add(backdrop.veil)
      Filter.colorMatrix(backdrop.colors).add(to: &fingerprint)
      if let mask = backdrop.sigmaMask { fingerprint.add(mask.fingerprint) }
    case .shader(let shader):
      shader.add(to: &fingerprint)
    case .scene(let scene):
      scene.add(to: &fingerprint)
    case .sprites(let batch):
      fingerprint.add(batch.fingerprint)
    case .pattern(let pattern):
      fingerprint.add(pattern.content.fingerprint)
      fingerprint.add(Outline(rect: pattern.tile).fingerprint)
      fingerprint.add(pattern.transform)
    }
  }
}

/// Colours that blend from stop to stop, in sRGB.
package struct GradientPaint: Sendable {
  package struct Stop: Hashable, Sendable {
    /// From 0 to 1. A stop that lies before an earlier one is moved up to it; equal offsets make a hard edge.
    package var offset: Double
    package var color: RGBA

    package init(offset: Double, color: RGBA) {
      self.offset = offset
      self.color = color
    }
  }

  package enum Geometry: Hashable, Sendable {
    case linear(start: Point, end: Point)
    /// Circles that run from the focal circle (offset 0) to the outer one (offset 1), as in SVG 2.
    case radial(center: Point, radius: Double, focus: Point, focusRadius: Double)
    /// A clockwise sweep between two angles, in radians from the x axis.
    case angular(center: Point, startAngle: Double, endAngle: Double)
  }

  /// What lies beyond offsets 0 and 1.
  package enum Spread: UInt8, Sendable {
    case pad, `repeat`, reflect
  }

  package var geometry: Geometry
  package var stops: [Stop]
  package var spread: Spread
  /// From the gradient's coordinates to the shape's.
  package var transform: Affine
  /// Lottie and SVG mix colour and alpha apart. Mixing premultiplied colours instead keeps a fade to clear from greying.
  package var mixesPremultiplied: Bool

  package init(
    _ geometry: Geometry, stops: [Stop], spread: Spread = .pad, transform: Affine = .identity,
    mixesPremultiplied: Bool = false
  ) {
    self.geometry = geometry
    self.stops = stops
    self.spread = spread
    self.transform = transform
    self.mixesPremultiplied = mixesPremultiplied
  }

  func add(to fingerprint: inout Fingerprint) {
    switch geometry {
    case .linear(let start, let end):
      fingerprint.add(1, stops.count)
      fingerprint.add(start)
      fingerprint.add(end)
    case .radial(let center, let radius, let focus, let focusRadius):
      fingerprint.add(2, stops.count)
      fingerprint.add(center)
      fingerprint.add(focus)
      fingerprint.add(radius, focusRadius)
    case .angular(let center, let startAngle, let endAngle):
      fingerprint.add(3, stops.count)
      fingerprint.add(center)
      fingerprint.add(startAngle, endAngle)
    }
    fingerprint.add(Int(spread.rawValue), mixesPremultiplied ? 1 : 0)
    fingerprint.add(transform)
    for stop in stops {
      fingerprint.add(stop.offset)
      fingerprint.add(stop.color)
    }
  }
}

/// A bitmap as paint. Beyond its edges it repeats, or else its edge pixels go on.
package struct ImagePaint: Sendable {
  package enum Pixels: Sendable {
    case bitmap(Bitmap)
    case deferred(any DeferredImage)

    package var size: (width: Int, height: Int) {
      switch self {
      case .bitmap(let bitmap): (bitmap.width, bitmap.height)
      case .deferred(let image): (image.width, image.height)
      }
    }

    package var fingerprint: Fingerprint {
      var fingerprint: Fingerprint = Fingerprint()
      switch self {
      case .bitmap(let bitmap): fingerprint.add(bitmap.serial, -2)
      case .deferred(let image): fingerprint = image.fingerprint
      }
      return fingerprint
    }
  }

  package var pixels: Pixels
  /// From the bitmap's pixels to the shape's coordinates.
  package var transform: Affine
  package var repeats: Bool
  /// Mipmapped, bilinear filtering. Otherwise the nearest pixel is taken.
  package var isSmooth: Bool

  package init(_ bitmap: Bitmap, transform: Affine = .identity, repeats: Bool = false, isSmooth: Bool = true) {
    self.init(.bitmap(bitmap), transform: transform, repeats: repeats, isSmooth: isSmooth)
  }

  package init(_ pixels: Pixels, transform: Affine = .identity, repeats: Bool = false, isSmooth: Bool = true) {
    self.pixels = pixels
    self.transform = transform
    self.repeats = repeats
    self.isSmooth = isSmooth
  }
}

/// What has been drawn before, blurred and recoloured: frosted glass. Inside a blur or a projection, it sees only what
/// that layer has drawn.
package struct BackdropPaint: Sendable {
  package var sigma: Double
  /// If set, its alpha scales `sigma` at each point. It is in the shape's coordinates, and rules out `colors` and `veil`.
  package var sigmaMask: Picture?
  package var colors: ColorTransform
  /// Laid over the result.
  package var veil: RGBA
  package var opacity: Double

  package init(sigma: Double, colors: ColorTransform = ColorTransform(), veil: RGBA = .clear, opacity: Double = 1) {
    self.sigma = sigma
    self.colors = colors
    self.veil = veil
    self.opacity = opacity
  }
}
