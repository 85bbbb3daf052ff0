import BrioKernelInterface

extension RenderSession {
  /// A mesh is smooth, so it is drawn at a quarter of the resolution and enlarged.
  func image(of mesh: MeshPaint, transform: Affine) -> ImagePaint {
    let pixels = mesh.transform.then(transform).axisScales
    let width = 16 + Int((pixels.x / 2048).clampedToUnit * 512)
    let height = 16 + Int((pixels.y / 2048).clampedToUnit * 512)
    var key = mesh.fingerprint
    key.add(width, height)
    let surface = cachedSurface(for: key) {
      PlacedSurface(
        bitmap: mesh.bitmap(width: width, height: height), placement: .scale(1 / Double(width), 1 / Double(height)))
    }
    return ImagePaint(surface.bitmap, transform: surface.placement.then(mesh.transform))
  }
}

extension MeshPaint {
  /// A position in the low half, and a premultiplied colour in the high half.
  private typealias Sample = SIMD8<Double>

  /// Subdivides the rows and then the columns, and fills the small triangles that result.
  fileprivate func bitmap(width: Int, height: Int) -> Bitmap {
    let coarse = vertices.map { vertex in
      let color = vertex.color.clamped
      return Sample(
        lowHalf: SIMD4(vertex.position.x * Double(width), vertex.position.y * Double(height), 0, 0),
        highHalf: SIMD4(color.red, color.green, color.blue, 1) * color.alpha)
    }
    let rows = stride(from: 0, to: coarse.count, by: columns).map {
      subdivided(Array(coarse[$0..<$0 + columns]))
    }
    let fine = rows[0].indices.map { column in subdivided(rows.map { $0[column] }) }
    var bitmap = Bitmap(uninitializedWidth: width, height: height)
    bitmap.withMutablePixmap { target in
      target.pixels.update(repeating: background.premultipliedPixel, count: width * height)
      for (left, right) in zip(fine, fine.dropFirst()) {
        for row in 1..<left.count {
          fill(left[row - 1], right[row - 1], left[row], in: target)
          fill(right[row - 1], right[row], left[row], in: target)
        }
      }
    }
    return bitmap
  }

  /// A Catmull-Rom curve through the samples.
  private func subdivided(_ samples: [Sample]) -> [Sample] {
    let last = samples.count - 1
    func slope(_ index: Int) -> Sample {
      (samples[min(index + 1, last)] - samples[max(index - 1, 0)]) / Double(min(index + 1, last) - max(index - 1, 0))
    }
    let steps = max(64 / last, 4)
    return (0...last * steps).map { step in
      let index = min(step / steps, last - 1)
      let t = Double(step - index * steps) / Double(steps)
      let change = samples[index + 1] - samples[index]
      var bend = (slope(index) - change) * (1 - t) + (change - slope(index + 1)) * t
      if !smoothsColors { bend.highHalf = .zero }
      return samples[index] + (change + bend * (1 - t)) * t
    }
  }

  private func fill(_ a: Sample, _ b: Sample, _ c: Sample, in target: Pixmap) {
    let (origin, first, second) = (Point(a[0], a[1]), Point(b[0], b[1]), Point(c[0], c[1]))
    let area = (first - origin).cross(second - origin)
    var box: Rect = .null
    for corner in [origin, first, second] { box.include(corner) }
    box = box.intersection(Rect(width: Double(target.width), height: Double(target.height))).integral
    guard !box.isEmpty, area.isNormal else { return }
    for y in Int(box.minY)..<Int(box.maxY) {
      for x in Int(box.minX)..<Int(box.maxX) {
        let offset = Point(Double(x) + 0.5, Double(y) + 0.5) - origin
        let u = offset.cross(second - origin) / area
        let v = (first - origin).cross(offset) / area
        guard min(u, v, 1 - u - v) >= -1e-9 else { continue }
        let color = a.highHalf + (b.highHalf - a.highHalf) * u + (c.highHalf - a.highHalf) * v
        let straight = color / color.w
        target.pixels[y * target.width + x] =
          RGBA(red: straight.x, green: straight.y, blue: straight.z, alpha: color.w).premultipliedPixel
      }
    }
  }
}
