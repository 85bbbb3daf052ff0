/// The time of a frame, and whether anything drawn for it would look different later.
@_spi(Engine) public struct Moment {
  package let time: Double
  package var isMoving: Bool = false

  package init(time: Double, isMoving: Bool = false) {
    self.time = time
    self.isMoving = isMoving
  }

  package mutating func sample<Value>(_ animated: Animated<Value>) -> Value {
    if animated.isMoving(at: time) { isMoving = true }
    return animated.value(at: time)
  }

  package mutating func sample<Value>(_ animated: AnimatedValue<Value>) -> Value? {
    if animated.isMoving(at: time) { isMoving = true }
    return animated.value(at: time)
  }
}
