/// The time of a frame, and whether anything drawn for it would look different later.
struct Moment {
  let time: Double
  var isMoving: Bool = false

  mutating func sample<Value>(_ animated: Animated<Value>) -> Value {
    if animated.isMoving(at: time) { isMoving = true }
    return animated.value(at: time)
  }

  mutating func sample<Value>(_ animated: AnimatedValue<Value>) -> Value? {
    if animated.isMoving(at: time) { isMoving = true }
    return animated.value(at: time)
  }
}
