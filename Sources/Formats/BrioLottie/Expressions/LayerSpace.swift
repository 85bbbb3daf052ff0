import BrioJavaScript
import BrioLottieNames
import BrioPicture

extension JSCall {
  /// Takes a point between a layer's space and its composition's.
  func convert(toWorld: Bool, isDirection: Bool = false, isOnSurface: Bool = false) throws -> JSValue {
    guard let numbers = try interpreter.numbers(self[0]) else { throw JSError("A point must be an array.") }
    let point = SIMD3(numbers[padded: 0], numbers[padded: 1], numbers[padded: 2])
    var matrix = SpaceMatrix()
    var next: ProjectNode? = try subject.layer
    while let layer = next {
      matrix = matrix.then(try ownMatrix(of: layer, at: time(1)))
      next = try layer.parentLayer(in: interpreter)
    }
    if isOnSurface { matrix = SpaceMatrix(matrix.flattened) }
    if isDirection { matrix.origin = .zero }
    var result = SpaceMatrix(origin: point).then(matrix).origin
    if !toWorld {
      // Cramer's rule.
      func volume(_ a: SIMD3<Double>, _ b: SIMD3<Double>, _ c: SIMD3<Double>) -> Double {
        a.x * (b.y * c.z - b.z * c.y) + a.y * (b.z * c.x - b.x * c.z) + a.z * (b.x * c.y - b.y * c.x)
      }
      let (x, y, z): (SIMD3<Double>, SIMD3<Double>, SIMD3<Double>) = (matrix.xAxis, matrix.yAxis, matrix.zAxis)
      let offset = point - matrix.origin
      // A layer that has shrunk to nothing has only one place.
      let whole = volume(x, y, z)
      result = whole == 0 ? .zero : SIMD3(volume(offset, y, z), volume(x, offset, z), volume(x, y, offset)) / whole
    }
    return try interpreter.array(numbers: [result.x, result.y, isOnSurface ? 0 : result.z])
  }

  private func ownMatrix(of layer: ProjectNode, at time: Double?) throws -> SpaceMatrix {
    let group = layer.child(attribute: "transform")
    func vector(_ attribute: String, at time: Double?) throws -> Vector {
      guard let node = group?.child(attribute: attribute) else { return .zero }
      let numbers = try evaluation.value(of: node, at: time, in: interpreter).numbers
      return Vector(numbers[padded: 0], numbers[padded: 1], numbers.count > 2 ? numbers[2] : node.label.fallback)
    }
    func fixed(_ attribute: String) throws -> Property<Vector> { .constant(try vector(attribute, at: time)) }
    func angle(_ attribute: String) throws -> Property<Double> { .constant(try vector(attribute, at: time).x) }
    var transform = try Transform(
      anchor: fixed("anchorPoint"), position: .joined(fixed("position")), scale: fixed("scale"),
      rotation: angle("rotation"), skew: angle("skew"), skewAxis: angle("skewAxis"))
    if layer.flag("ddd") {
      transform.tilt = try .init(
        aroundX: angle("xRotation"), aroundY: angle("yRotation"), orientation: fixed("orientation"))
    }
    var moment = Moment(0)
    if layer.flag("ao"), let position = group?.child(attribute: "position") {
      // The last step of the journey so far, as a journey that has just ended.
      let keys = try evaluation.runner.track(
        of: position.kind == .vector ? position : group?.child(index: 3) ?? position
      ).keyTimes
      let now = try time ?? evaluation.now()
      let end = max(min(now, keys.last ?? now), (keys.first ?? -.infinity) + 0.05)
      let here = try vector("position", at: time)
      let step = try vector("position", at: end).point - vector("position", at: end - 0.05).point
      let before = Vector(here.x - step.x, here.y - step.y, here.z)
      transform.position = .joined(
        .animated([.init(time: -1, value: before, tween: .straight(.linear)), .init(time: 0, value: here)]))
      transform.followsPath = true
    }
    return transform.matrix(at: &moment)
  }

  /// The bounds of what a layer draws, before its masks, effects and transform.
  func sourceRect() throws -> JSValue {
    let (layer, runner) = (try subject.layer, try evaluation.runner)
    let size = layer.size(in: runner.expressions.project)
    var rect = Rect(width: size.width, height: size.height)
    if layer.number("ty") == 4 || layer.number("ty") == 5 {
      if runner.isTrying { throw ExpressionRunner.Postponed() }
      guard let content = runner.expressions.content(of: layer) else {
        throw JSError("A hidden layer cannot be measured.")
      }
      let model = LayerModel(
        content: content, transform: Transform(), inPoint: 0, outPoint: 0, masks: [], effects: [], blend: .normal,
        isHidden: true)
      try interpreter.charge(steps: Int(min(model.cost.work, 1e15)))
      try runner.budget.descend(4 * model.cost.depth)
      defer { runner.budget.ascend(4 * model.cost.depth) }
      let picture = try evaluation.at(time(0)) { LayerNode(model, frame: Rect(width: 0, height: 0)).picture(at: &$0) }
      if let error: any Error = runner.interruption.take() { throw error }
      rect = picture.pathBounds(placedBy: .identity, includesStrokes: self[1].isTrue)
      if rect.isNull { rect = Rect(width: 0, height: 0) }
    }
    return try interpreter.object([
      "left": .number(rect.minX), "top": .number(rect.minY), "width": .number(rect.width),
      "height": .number(rect.height),
    ])
  }
}

extension Picture {
  fileprivate func pathBounds(placedBy placement: Affine, includesStrokes: Bool) -> Rect {
    items.reduce(Rect.null) { bounds, item in
      switch item.content {
      case .layer(let layer):
        return bounds.union(
          layer.content.pathBounds(placedBy: layer.transform.then(placement), includesStrokes: includesStrokes))
      case .drawing(let drawing):
        let matrix = drawing.transform.then(placement)
        var own: Rect = .null
        drawing.outline.path.applying(matrix).forEachSegment { segment in
          switch segment {
          case .move(let point), .line(_, let point): own.include(point)
          case .cubic(let curve): for step in 1...16 { own.include(curve.point(at: Double(step) / 16)) }
          case .close: break
          }
        }
        guard includesStrokes, case .stroke(let pen) = drawing.outline.style else { return bounds.union(own) }
        return bounds.union(own.outset(by: pen.width / 2 * matrix.maximumScale))
      }
    }
  }
}
