import BrioMotion
import Testing

@Test(arguments: [[0.25, 0.1, 0.25, 1], [0.42, 0, 0.58, 1], [0, 1, 0, 1], [0.9, -2, 0.1, 3], [1, 0, 1, 0]])
func easingFollowsTheParametricCurve(handles: [Double]) {
  let easing = CubicEasing(x1: handles[0], y1: handles[1], x2: handles[2], y2: handles[3])
  for t in stride(from: 0.05, to: 1, by: 0.05) {
    let weights = (3 * (1 - t) * (1 - t) * t, 3 * (1 - t) * t * t, t * t * t)
    let x = weights.0 * handles[0] + weights.1 * handles[2] + weights.2
    let y = weights.0 * handles[1] + weights.1 * handles[3] + weights.2
    #expect(abs(easing.value(at: x) - y) < 1e-7)
    #expect(easing.bounds.contains(y))
  }
}

@Test func easingPassesThroughAVerticalTangent() {
  #expect(abs(CubicEasing(x1: 1, y1: 0, x2: 0, y2: 1).value(at: 0.5) - 0.5) < 1e-3)
}

@Test func easingClampsTime() {
  let easing = CubicEasing(x1: 0.3, y1: -1, x2: 0.7, y2: 2)
  let times: [Double] = [-1, 0, .nan, 1, 2]
  #expect(times.map(easing.value) == [0, 0, 0, 1, 1])
}
