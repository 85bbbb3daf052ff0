import BrioFiles
import BrioGeometry
import BrioMotion

/// How a layer's paths give their handles.
enum SplineHandles {
  case relative, absolute

  /// Web editors may save a layer as their player has prepared it, marked "completed" and with absolute handles.
  init(in layer: JSONObject) throws {
    self = try layer.flag("completed") ? .absolute : .relative
  }
}

extension JSONValue {
  /// One of a list of numbers, the last standing in for any that are missing. A bare number is a list of one.
  func component(_ index: Int) throws -> Double {
    guard isArray else { return try quantity() }
    var elements = try array()
    guard var element = elements.next() else { throw error("Expected a number but found an empty array.") }
    for _ in 0..<index { element = elements.next() ?? element }
    return try element.quantity()
  }

  /// Two or three numbers.
  func vector(defaultZ: Double = 0) throws -> Vector {
    var elements = try array()
    guard let x = elements.next(), let y = elements.next() else {
      throw error("Expected at least two numbers.")
    }
    return try Vector(x.quantity(), y.quantity(), elements.next()?.quantity() ?? defaultZ)
  }

  /// The oldest exporters say beside the property, and not in it, whether a path is closed.
  func spline(handles: SplineHandles, closedByDefault: Bool) throws -> Spline {
    guard let object = try (isArray ? array().first : self)?.object() else { return Spline() }
    let points = try object.required("v").array()
    var incoming = try object["i"]?.array()
    var outgoing = try object["o"]?.array()
    guard incoming?.count ?? .max >= points.count, outgoing?.count ?? .max >= points.count else {
      throw object.value.error("The path has fewer handles than vertices.")
    }
    var spline = Spline(isClosed: try object["c"]?.boolean() ?? closedByDefault)
    spline.vertices.reserveCapacity(points.count)
    for element in points {
      let point = try element.vector().point
      let origin = handles == .absolute ? point : .zero
      try spline.vertices.append(
        Spline.Vertex(
          point: point, incoming: (incoming?.next()?.vector().point ?? origin) - origin,
          outgoing: (outgoing?.next()?.vector().point ?? origin) - origin))
    }
    return spline
  }
}

extension JSONObject {
  /// Nil for an object that is missing or empty.
  func options(_ name: StaticString) throws -> JSONObject? {
    try self[name].flatMap { $0.isEmpty ? nil : try $0.object() }
  }
}

extension CubicEasing {
  /// The easing of one component, from a keyframe to the next.
  init(leaving key: JSONObject, component: Int = 0) throws {
    guard let first = try key["o"]?.object(), let second = try key["i"]?.object() else {
      self = .linear
      return
    }
    try self.init(
      x1: first.required("x").component(component), y1: first.required("y").component(component),
      x2: second.required("x").component(component), y2: second.required("y").component(component))
  }
}

extension Vector.Tween {
  /// Nil if the value does not move.
  init?(leaving key: JSONObject, from start: Vector, to end: Vector) throws {
    let departure = try key["to"]?.vector().point ?? .zero
    let arrival = try key["ti"]?.vector().point ?? .zero
    let chord = end.point - start.point
    // Exporters give straight journeys handles too, rounded to three decimals.
    func bends(_ handle: Point) -> Bool {
      handle != .zero && (abs(handle.cross(chord)) >= 0.002 * chord.length || handle.length > chord.length)
    }
    if bends(departure) || bends(arrival) {
      var route = BezierPath()
      let curve = Cubic(start.point, start.point + departure, end.point + arrival, end.point)
      route.move(to: curve.start)
      route.addCubic(control1: curve.control1, control2: curve.control2, to: curve.end)
      self = try .curved(CubicEasing(leaving: key), PathMeasure(route), curve)
      return
    }
    guard start != end else { return nil }
    let first = try CubicEasing(leaving: key)
    let second = try CubicEasing(leaving: key, component: 1)
    let third = start.z == end.z ? first : try CubicEasing(leaving: key, component: 2)
    self = first == second && first == third ? .straight(first) : .separate(first, second, third)
  }
}
