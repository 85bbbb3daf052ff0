extension Track {
  /// Elevations are averaged over this many metres of track to either side.
  private static let smoothingRadius: Double = 25
  /// A rise or a dip of fewer metres is noise.
  private static let leastClimb: Double = 3

  /// The sum of the climbs from each valley to the next peak. Needs the points' distances.
  var elevationGain: Double? {
    let heights = smoothedElevations
    guard let first = heights.first else { return nil }
    var (gain, extreme, isClimbing): (Double, Double, Bool) = (0, first, false)
    for height in heights {
      if height > extreme, isClimbing || height - extreme >= Self.leastClimb {
        (gain, extreme, isClimbing) = (gain + height - extreme, height, true)
      } else if height < extreme, !isClimbing || extreme - height >= Self.leastClimb {
        (extreme, isClimbing) = (height, false)
      }
    }
    return gain
  }

  /// Without the jumps between segments, which were not climbed.
  private var smoothedElevations: [Double] {
    var distances: [Double] = []
    var sums: [Double] = [0]
    var height: Double = 0
    for segment in segments {
      var last: Double?
      for point in segment {
        guard let elevation = point.elevation else { continue }
        (height, last) = (height + elevation - (last ?? elevation), elevation)
        // With no distances, as on a stair climber, a sample counts as a metre.
        distances.append(point.distance ?? Double(distances.count))
        sums.append(sums[sums.count - 1] + height)
      }
    }
    var (low, high) = (0, 0)
    return distances.map { distance in
      // The window narrows at the ends, so that it stays centred and a steady slope keeps its whole height.
      let radius: Double = min(Self.smoothingRadius, distance - distances[0], distances[distances.count - 1] - distance)
      while distances[low] < distance - radius { low += 1 }
      while high < distances.count, distances[high] <= distance + radius { high += 1 }
      return (sums[high] - sums[low]) / Double(high - low)
    }
  }
}
