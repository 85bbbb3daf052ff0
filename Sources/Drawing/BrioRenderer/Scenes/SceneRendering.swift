import BrioKernelInterface

extension Plan {
  /// A scene is drawn straight onto this surface's pixel grid, under any transform, into a bitmap of its own.
  func resolve(_ scene: ScenePaint, fingerprint: Fingerprint, bounds: Rect, _ context: Context) -> ResolvedPaint? {
    let region = bounds.intersection(pixelBounds).integral
    guard !region.isEmpty, scene.near > 0, scene.focalLength.isNormal else { return nil }
    let toPixels = context.transform.then(.translation(-region.minX, -region.minY))
    var key = fingerprint
    key.add(toPixels)
    key.add(region.width, region.height)
    let surface = session.cachedSurface(for: key) {
      let images = session.renderMoments(of: scene, toPixels: toPixels, width: Int(region.width), height: Int(region.height))
      return PlacedSurface(bitmap: session.average(of: images), placement: .identity)
    }
    return session.resolve(
      .image(ImagePaint(surface.bitmap)), transform: .translation(region.minX, region.minY), opacity: context.opacity)
  }
}

extension RenderSession {
  /// Moments are drawn together until their triangles take so many bytes.
  private static let bytesDrawnTogether: Double = 16e6

  fileprivate func renderMoments(of scene: ScenePaint, toPixels: Affine, width: Int, height: Int) -> [Bitmap] {
    let lights = scene.lights.map { SceneJob.Light(place: SIMD4($0.place), color: SIMD3($0.color)) }
    let lamps = UnsafeBufferPointer(start: arena.store(all: lights), count: lights.count)
    var (images, waiting, bytes): ([Bitmap], [SceneMoment], Double) = ([], [], 0)
    for (index, objects) in scene.moments.enumerated() {
      let corners = Double(objects.reduce(0) { $0 + $1.mesh.vertices.count + $1.mesh.triangles.count })
      meter.spend(1000 * corners + PaintingCost.surface * Double(objects.count))
      var assembly = SceneAssembly(scene, toPixels: toPixels, width: width, height: height, room: meter.left.bytes)
      if !meter.isSpent { assembly.add(objects) }
      bytes += assembly.bytes
      meter.spend(assembly.work)
      meter.borrow(bytes + 4 * Double(width * height))
      guard !meter.isSpent else { return [.standIn] }
      makeRoom(for: bytes)
      let materials = arena.store(all: objects.map { resolve($0.material) })
      let image = allocate(width: width, height: height)
      waiting.append(SceneMoment(assembly, materials: materials, image: image, place: (index, scene.moments.count)))
      guard !meter.isSpent else { return [.standIn] }
      guard bytes > Self.bytesDrawnTogether || index == scene.moments.count - 1 else { continue }
      draw(waiting, lights: lamps, studio: Float(scene.studio))
      (images, waiting, bytes) = (images + waiting.map(\.image), [], 0)
    }
    return images
  }

  /// A band is drawn for one moment after another, since they read nearly the same texels.
  private func draw(_ moments: [SceneMoment], lights: UnsafeBufferPointer<SceneJob.Light>, studio: Float) {
    let surface = moments[0].surface
    run(jobs: surface.bands.count, tiles: 40 * surface.count) { band, worker in
      worker.samples.reserve(surface.width * TileRect.stripsPerBand * SceneJob.memoryPerTile)
      for moment in moments {
        moment.withJob(lights: lights, studio: studio, band: band) { job, order in
          kernels.drawTriangles(
            order, of: job, area: surface.part(inBand: band), memory: worker.samples.start, into: moment.image.pixmap)
        }
      }
    }
  }

  private func resolve(_ material: SurfaceMaterial) -> SceneJob.Material {
    var known: [Int: SceneJob.Map] = [:]
    var maps: [SurfaceMaterial.Map: SceneJob.Map] = [:]
    for map in SurfaceMaterial.Map.allCases {
      guard let (source, repeats) = material.maps[map] else { continue }
      let bitmap: Bitmap =
        switch source {
        case .bitmap(let bitmap): bitmap
        case .picture(let picture, let width, let height):
          surface(
            of: picture, transform: .identity, grid: Rect(width: Double(width), height: Double(height)), reduction: 1
          ).bitmap
        }
      let key = 2 * bitmap.serial + (repeats ? 1 : 0)
      known[key] =
        known[key]
        ?? arena.store(
          TextureSource(
            levels: texture(for: bitmap).levels(forShrink: .infinity, in: self), mapping: Homography(.identity),
            repeats: repeats, isSmooth: true))
      maps[map] = known[key]
    }
    let (color, glow) = (material.color.clamped, material.emission.clamped)
    return SceneJob.Material(
      isLit: material.isLit, coverage: material.coverage,
      color: SIMD4(SIMD4(color.red, color.green, color.blue, color.alpha)),
      emission: SIMD3(SIMD3(glow.red, glow.green, glow.blue)),
      finish: SIMD3(SIMD3(material.metalness.clampedToUnit, material.roughness.clampedToUnit, material.normalStrength)),
      maps: maps)
  }

  /// Of bitmaps of one size.
  fileprivate func average(of images: [Bitmap]) -> Bitmap {
    guard images.count > 1 else { return images.first ?? Bitmap(width: 1, height: 1) }
    defer { withExtendedLifetime(images) {} }
    let sources = UnsafeBufferPointer(
      start: arena.store(all: images.map(\.pixmap)), count: images.count)
    return makeBitmap(width: images[0].width, height: images[0].height, cost: images.count) {
      kernels.average(sources, rows: $0, into: $1)
    }
  }
}
