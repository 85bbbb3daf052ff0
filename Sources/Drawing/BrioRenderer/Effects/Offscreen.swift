import BrioKernelInterface

/// An effect's pixels, and where they belong.
struct PlacedSurface {
  let bitmap: Bitmap
  /// From the bitmap's pixels to the coordinates that the effect was worked out in.
  let placement: Affine
}

extension RenderSession {
  /// Renders a picture into a new bitmap of the given size.
  func renderSurface(
    _ picture: Picture, transform: Affine, width: Int, height: Int, as resolution: Plan.Resolution = .sixteenPixels
  ) -> Bitmap {
    let bitmap = part {
      let side = resolution.side
      let plan = Plan(
        picture, transform: transform.then(.scale(Double(side), Double(side))), width: side * width,
        height: side * height, session: self)
      var everything = Damage(surface: plan.surface)
      everything.addEverything()
      var bitmap = allocate(width: width, height: height)
      plan.composite(everything, as: resolution, into: &bitmap)
      return bitmap
    }.result
    meter.hold(bitmap.byteCount)
    return bitmap
  }

  /// The part of a transformed picture that lies on a grid of texels, each `reduction` wide.
  func surface(of picture: Picture, transform: Affine, grid: Rect, reduction: Double) -> PlacedSurface {
    let placement = Affine.translation(grid.minX, grid.minY).then(.scale(reduction, reduction))
    var key = picture.fingerprint
    key.add(transform)
    key.add(reduction)
    grid.add(to: &key)
    return cachedSurface(for: key) {
      let toGrid = transform.then(placement.inverse ?? .identity)
      return PlacedSurface(
        bitmap: renderSurface(picture, transform: toGrid, width: Int(grid.width), height: Int(grid.height)),
        placement: placement)
    }
  }

  /// The key must stand for everything that `render` depends on.
  func cachedSurface(for key: Fingerprint, render: () -> PlacedSurface) -> PlacedSurface {
    if let surface = inUse.surfaces[key] { return surface }
    let known: (PlacedSurface, Meter.Bill)? = effects.value(for: key)
    let (surface, bill) = known ?? part(render)
    if known != nil {
      meter.add(bill)
    } else if keepsResults {
      effects.insert((surface, bill), bytes: surface.bitmap.byteCount, for: key)
    }
    meter.hold(surface.bitmap.byteCount)
    inUse.surfaces[key] = surface
    return surface
  }
}

extension Plan {
  /// Draws a surface whose placement leads to coordinates that `toPixels` maps to this plan's.
  func add(_ surface: PlacedSurface, key: Fingerprint, toPixels: Affine, _ context: Context) {
    var context = context
    context.transform = surface.placement.then(toPixels)
    guard
      let paint = session.resolve(
        .image(ImagePaint(surface.bitmap)), transform: context.transform, opacity: context.opacity)
    else { return }
    let frame = Rect(width: Double(surface.bitmap.width), height: Double(surface.bitmap.height))
    addDraw(paint, through: Outline(rect: frame), fingerprint: key, bounds: context.transform.apply(frame), context)
  }

  /// How much to shrink a surface of this size so that a strong skew or perspective cannot make it huge.
  func reduction(forWidth width: Double, height: Double) -> Double {
    let budget = PaintingCost.surfaceGrowth * (pixelBounds.width + 64) * (pixelBounds.height + 64)
    let side = Double(Bitmap.maximumSide - 256)
    return max(1, (width * height / budget).squareRoot(), max(width, height) / side)
  }
}

extension Rect {
  /// The smallest rectangle of whole numbers around this one.
  package var integral: Rect {
    Rect(minX: minX.rounded(.down), minY: minY.rounded(.down), maxX: maxX.rounded(.up), maxY: maxY.rounded(.up))
  }

  func add(to fingerprint: inout Fingerprint) {
    fingerprint.add(minX, minY)
    fingerprint.add(maxX, maxY)
  }
}
