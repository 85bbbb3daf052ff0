/// An axis-aligned rectangle, stored by its edges so that unions and intersections are exact.
package struct Rect: Hashable, Sendable {
  package var minX: Double
  package var minY: Double
  package var maxX: Double
  package var maxY: Double

  package init(minX: Double, minY: Double, maxX: Double, maxY: Double) {
    self.minX = minX
    self.minY = minY
    self.maxX = maxX
    self.maxY = maxY
  }

  package init(x: Double = 0, y: Double = 0, width: Double, height: Double) {
    self.init(minX: x, minY: y, maxX: x + width, maxY: y + height)
  }

  /// Holds no point: the identity of `union`.
  package static var null: Rect { Rect(minX: .infinity, minY: .infinity, maxX: -.infinity, maxY: -.infinity) }
  /// Larger than any drawing, yet finite, so that transforming it gives no NaN.
  package static var everything: Rect { Rect(minX: -1e30, minY: -1e30, maxX: 1e30, maxY: 1e30) }

  package var width: Double { maxX - minX }
  package var height: Double { maxY - minY }
  package var center: Point { Point((minX + maxX) / 2, (minY + maxY) / 2) }
  /// Whether it holds no point at all. A line or a single point is empty but not null.
  package var isNull: Bool { !(minX <= maxX && minY <= maxY) }
  package var isEmpty: Bool { !(minX < maxX && minY < maxY) }
  /// Clockwise on screen from the top left.
  package var corners: [Point] { [Point(minX, minY), Point(maxX, minY), Point(maxX, maxY), Point(minX, maxY)] }

  package mutating func include(_ point: Point) {
    minX = point.x < minX ? point.x : minX
    minY = point.y < minY ? point.y : minY
    maxX = point.x > maxX ? point.x : maxX
    maxY = point.y > maxY ? point.y : maxY
  }

  package func union(_ other: Rect) -> Rect {
    Rect(
      minX: min(minX, other.minX), minY: min(minY, other.minY),
      maxX: max(maxX, other.maxX), maxY: max(maxY, other.maxY))
  }

  package func intersection(_ other: Rect) -> Rect {
    let common = Rect(
      minX: max(minX, other.minX), minY: max(minY, other.minY),
      maxX: min(maxX, other.maxX), maxY: min(maxY, other.maxY))
    return common.isNull ? .null : common
  }

  package func intersects(_ other: Rect) -> Bool {
    minX < other.maxX && other.minX < maxX && minY < other.maxY && other.minY < maxY
  }

  package func contains(_ point: Point) -> Bool {
    point.x >= minX && point.x <= maxX && point.y >= minY && point.y <= maxY
  }

  package func contains(_ other: Rect) -> Bool {
    other.minX >= minX && other.maxX <= maxX && other.minY >= minY && other.maxY <= maxY
  }

  package func outset(x: Double, y: Double) -> Rect {
    isNull ? .null : Rect(minX: minX - x, minY: minY - y, maxX: maxX + x, maxY: maxY + y)
  }

  package func outset(by distance: Double) -> Rect { outset(x: distance, y: distance) }

  package func offset(by shift: Point) -> Rect {
    Rect(minX: minX + shift.x, minY: minY + shift.y, maxX: maxX + shift.x, maxY: maxY + shift.y)
  }
}
