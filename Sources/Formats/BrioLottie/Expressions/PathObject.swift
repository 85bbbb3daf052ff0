import BrioGeometry
import BrioJavaScript

/// A path in a script's hands.
final class PathObject: JSHost {
  let spline: Spline

  init(_ spline: Spline) { self.spline = spline }

  func member(_ name: String, in interpreter: JSInterpreter) throws -> JSValue? {
    Self.methods[name].map(JSValue.native)
  }

  /// A path property has these too.
  static let methods: [String: JSNative] = JSNative.table([
    "points": listing { $0.point }, "inTangents": listing { $0.incoming }, "outTangents": listing { $0.outgoing },
    "isClosed": { .boolean(try $0.spline(timeArgument: 0).isClosed) }, "createPath": { try $0.createPath() },
    "pointOnPath": locating { point, _ in point }, "tangentOnPath": locating { $1 },
    "normalOnPath": locating { $1.perpendicular },
  ])

  private static func listing(_ part: @escaping @Sendable (Spline.Vertex) -> Point) -> JSNative.Body {
    { call in
      try call.interpreter.array(
        call.spline(timeArgument: 0).vertices.map(part).map { try call.interpreter.array(numbers: [$0.x, $0.y]) })
    }
  }

  private static func locating(_ part: @escaping @Sendable (_ point: Point, _ tangent: Point) -> Point) -> JSNative.Body
  {
    { call in
      let spline = try call.spline(timeArgument: 1)
      try call.interpreter.charge(steps: 32 * spline.vertices.count)
      let measure = PathMeasure(spline.path)
      let place =
        measure.location(at: try call.number(0, else: 0.5).clampedToUnit * measure.length)
        ?? (spline.vertices.first?.point ?? .zero, Point(1, 0))
      let result = part(place.point, place.tangent)
      return try call.interpreter.array(numbers: [result.x, result.y])
    }
  }
}

extension JSCall {
  fileprivate func spline(timeArgument: Int) throws -> Spline {
    if case .host(let path as PathObject) = this { return path.spline }
    guard case .path(let spline) = try evaluation.value(of: subject, at: time(timeArgument), in: interpreter) else {
      throw JSError("This property is not a path.")
    }
    return spline
  }

  func createPath() throws -> JSValue {
    let lists = try (0..<3).map { index in
      try (interpreter.elements(self[index]) ?? []).map { element in
        guard let numbers = try interpreter.numbers(element),
          numbers.prefix(2).allSatisfy({ abs($0) <= 1e15 })
        else { throw JSError("A point must be an array of numbers within ±1e15.") }
        return Point(numbers[padded: 0], numbers[padded: 1])
      }
    }
    let points = self[0].isNothing ? [.zero, Point(100, 0), Point(100, 100), Point(0, 100)] : lists[0]
    try interpreter.charge(bytes: points.count * MemoryLayout<Spline.Vertex>.stride)
    let vertices = points.enumerated().map { index, point in
      Spline.Vertex(
        point: point, incoming: lists[1].dropFirst(index).first ?? .zero,
        outgoing: lists[2].dropFirst(index).first ?? .zero)
    }
    return .host(
      PathObject(Spline(vertices: vertices, isClosed: try self[3].isNothing || interpreter.plain(self[3]).isTrue)))
  }
}
