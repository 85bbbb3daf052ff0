/// The values at `steps + 1` evenly spaced places from the first sample's to the last one's, along straight lines.
///
/// - Parameter samples: Not empty, and in order of their places.
func evenlySpaced<Value: SIMD<Double>>(_ samples: [(place: Double, value: Value)], steps: Int) -> [Value] {
  let (start, end) = (samples[0].place, samples[samples.count - 1].place)
  guard steps > 0, end > start else { return [samples[0].value] }
  var next = 1
  return (0...steps).map { step in
    let place = start + (end - start) * Double(step) / Double(steps)
    while next < samples.count - 1, samples[next].place < place { next += 1 }
    let width = samples[next].place - samples[next - 1].place
    let share = width > 0 ? min(max((place - samples[next - 1].place) / width, 0), 1) : 1
    return samples[next - 1].value + (samples[next].value - samples[next - 1].value) * share
  }
}

/// Each pass mixes every value with its two neighbours, 1:2:1. The ends stay.
func smoothed<Value: SIMD<Double>>(_ values: [Value], passes: Int) -> [Value] {
  guard values.count > 2 else { return values }
  var result = values
  for _ in 0..<passes {
    let before = result
    for index in 1..<values.count - 1 {
      let neighbours = before[index - 1] + before[index + 1]
      result[index] = neighbours * 0.25 + before[index] * 0.5
    }
  }
  return result
}
