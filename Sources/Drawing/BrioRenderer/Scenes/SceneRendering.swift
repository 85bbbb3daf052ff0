import BrioKernelInterface

extension Plan {
  /// A scene is drawn straight onto this surface's pixel grid, under any transform, into a bitmap of its own.
  func resolve(_ scene: ScenePaint, fingerprint: Fingerprint, bounds: Rect, _ context: Context) -> ResolvedPaint? {
    let region = bounds.intersection(pixelBounds).integral
    guard !region.isEmpty, scene.near > 0, scene.focalLength.isNormal else { return nil }
    // Rounded, so that a scene and its glow, which come here by different sums, share a bitmap.
    var toPixels = context.transform
    toPixels.tx = ((toPixels.tx - region.minX) * 4096).rounded() / 4096
    toPixels.ty = ((toPixels.ty - region.minY) * 4096).rounded() / 4096
    var key = fingerprint
    key.add(toPixels)
    key.add(region.width, region.height)
    let surface = session.cachedSurface(for: key) {
      let images = scene.moments.map {
        session.render($0, of: scene, toPixels: toPixels, width: Int(region.width), height: Int(region.height))
      }
      return PlacedSurface(bitmap: session.average(of: images), placement: .identity)
    }
    return session.resolve(
      .image(ImagePaint(surface.bitmap)), transform: .translation(region.minX, region.minY), opacity: context.opacity)
  }
}

extension RenderSession {
  fileprivate func render(
    _ objects: [ScenePaint.Object], of scene: ScenePaint, toPixels: Affine, width: Int, height: Int
  ) -> Bitmap {
    let corners = Double(objects.reduce(0) { $0 + $1.mesh.vertices.count + $1.mesh.triangles.count })
    meter.spend(1000 * corners + PaintingCost.surface * Double(objects.count))
    let room = meter.left.bytes
    var assembly = SceneAssembly(scene, toPixels: toPixels, width: width, height: height, room: room)
    if !meter.isSpent { assembly.add(objects) }
    meter.spend(assembly.work)
    meter.borrow(assembly.bytes + 4 * Double(width * height))
    guard !meter.isSpent else { return .standIn }
    makeRoom(for: assembly.bytes)
    let surface = TileRect(covering: Rect(width: Double(width), height: Double(height)))
    var bins: [[Int32]] = Array(repeating: [], count: surface.bands.count)
    for (index, triangle) in assembly.triangles.enumerated() {
      func band(_ corner: Int32) -> Int { Int(assembly.vertices[Int(corner)][13]) / (1024 * TileRect.stripsPerBand) }
      let (a, b, c) = (band(triangle.x), band(triangle.y), band(triangle.z))
      for band in max(min(a, b, c), 0)...min(max(a, b, c), bins.count - 1) { bins[band].append(Int32(index)) }
    }
    let lights = scene.lights.map { SceneJob.Light(place: SIMD4($0.place), color: SIMD3($0.color)) }
    let materials = arena.store(all: objects.map { resolve($0.material) })
    let lamps = UnsafeBufferPointer(
      start: arena.store(all: lights), count: lights.count)
    guard !assembly.triangles.isEmpty else {
      return renderSurface(Picture(), transform: .identity, width: width, height: height)
    }
    var bitmap = allocate(width: width, height: height)
    assembly.vertices.withUnsafeBufferPointer { vertices in
      assembly.triangles.withUnsafeBufferPointer { triangles in
        let job = SceneJob(
          vertices: vertices.baseAddress.unsafelyUnwrapped, triangles: triangles.baseAddress.unsafelyUnwrapped,
          materials: materials,
          lights: lamps, studio: Float(scene.studio))
        bitmap.withMutablePixmap { target in
          run(jobs: bins.count, tiles: 40 * surface.count) { [bins] band, worker in
            worker.samples.reserve(surface.width * TileRect.stripsPerBand * SceneJob.memoryPerTile)
            bins[band].withUnsafeBufferPointer {
              kernels.drawTriangles(
                $0, of: job, area: surface.part(inBand: band), memory: worker.samples.start, into: target)
            }
          }
        }
      }
    }
    return bitmap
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
