import Brio
import BrioGeometry

extension TestStage {
  /// The present frame, over the colour scheme's white or black.
  public func bitmap() -> Bitmap {
    func pixels(_ points: CGFloat) -> Int { min(max(Int((points * scale).rounded()), 1), Bitmap.maximumSide) }
    let picture = Picture(Layer(catchUp(), transform: .scale(scale, scale)))
    let (width, height) = (pixels(size.width), pixels(size.height))
    let frame = picture.blending(with: live.colorScheme.background, width: width, height: height)
    return renderer.render(frame.picture, width: width, height: height, background: frame.background)
  }

  /// The colour of one pixel of the present frame.
  public func color(at target: some StageTarget) throws -> RGBA {
    let point = try target.point(on: self)
    guard CGRect(origin: .zero, size: size).contains(point) else {
      throw Failure(
        "\(point.x.shown), \(point.y.shown) is outside the stage of \(size.width.shown)x\(size.height.shown).")
    }
    let frame = bitmap()
    return frame[min(Int(point.x * scale), frame.width - 1), min(Int(point.y * scale), frame.height - 1)]
  }

  /// Whether a pixel has a colour, as the stage's colour scheme resolves it, to within so many levels of 255.
  public func shows(_ color: Color, at target: some StageTarget, within levels: Int = 2) throws -> Bool {
    var environment = EnvironmentValues()
    environment.colorScheme = live.colorScheme
    let (own, ground) = (color.resolve(in: environment), live.colorScheme.background)
    func laid(_ value: Float, over below: Double) -> Double { below + (Double(value) - below) * Double(own.opacity) }
    let expected = RGBA(
      red: laid(own.red, over: ground.red), green: laid(own.green, over: ground.green),
      blue: laid(own.blue, over: ground.blue))
    return try self.color(at: target).isClose(to: expected, within: levels)
  }

  /// Advances by so many seconds, and returns frames from its start to its end, evenly spaced, in rows of up to six.
  public func filmstrip(frames count: Int = 6, over seconds: Double) async throws -> Bitmap {
    try Self.check("The number of frames", Double(count), in: 2...120)
    let first = bitmap()
    let (start, columns, gap) = (time, min(count, 6), 4)
    let (across, down) = (first.width + gap, first.height + gap)
    let (width, height) = (columns * across - gap, (count + columns - 1) / columns * down - gap)
    guard max(width, height) <= Bitmap.maximumSide, width * height <= Limits().pixels else {
      throw Failure("A filmstrip of \(width)x\(height) pixels is too large; take fewer frames or a smaller scale.")
    }
    var sheet = Picture()
    for index in 0..<count {
      if index > 0 { try await advance(to: start + seconds * Double(index) / Double(count - 1)) }
      let frame = index == 0 ? first : bitmap()
      let cell = Rect(
        x: Double(index % columns * across), y: Double(index / columns * down), width: Double(first.width),
        height: Double(first.height))
      // A stage that has grown meanwhile is reduced to fit.
      let factor = min(cell.width / Double(frame.width), cell.height / Double(frame.height), 1)
      let place = Rect(
        x: cell.minX, y: cell.minY, width: factor * Double(frame.width), height: factor * Double(frame.height))
      sheet.append(Drawing(frame, in: place))
    }
    return makeRenderer().render(sheet, width: width, height: height, background: RGBA(red: 0.5, green: 0.5, blue: 0.5))
  }
}

extension RGBA {
  /// Whether each component is within so many levels of 255 of the other colour's.
  public func isClose(to other: RGBA, within levels: Int = 2) -> Bool {
    [red - other.red, green - other.green, blue - other.blue, alpha - other.alpha].allSatisfy {
      (abs($0) * 255).rounded() <= Double(levels)
    }
  }
}
