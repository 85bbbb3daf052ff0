extension Affine {
  /// Centres a box in a frame, as large as fits or as small as fills.
  package static func placing(_ box: Rect, in frame: Rect, fills: Bool = false) -> Affine {
    let (across, down) = (frame.width / box.width, frame.height / box.height)
    let scale: Double = fills ? max(across, down) : min(across, down)
    return Affine.translation(-box.minX, -box.minY).then(.scale(scale, scale))
      .then(
        .translation(
          frame.minX + (frame.width - scale * box.width) / 2, frame.minY + (frame.height - scale * box.height) / 2))
  }
}
