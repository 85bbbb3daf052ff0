import BrioActivity
import SwiftUI

/// A quantity over the course of a workout.
struct Profile: Sendable {
  private static let steps: Int = 240

  let name: String
  /// Evenly spaced, from 0 at the foot of the graph to at most 1.
  let heights: [Double]
  /// The index of the greatest.
  let peak: Int
  let peakLabel: String
  let endLabel: String

  init?(elevationOf workout: Workout, units: UnitSystem) {
    self.init(elevations: workout.segments.joined().map { ($0.distance, $0.elevation) }, of: workout, units: units)
  }

  /// Only of what is shown of the route, since the height of a home helps to find it.
  init?(elevationOf route: Route, in workout: Workout, units: UnitSystem) {
    self.init(elevations: route.segments.joined().map { ($0.distance, $0.elevation) }, of: workout, units: units)
  }

  private init?(elevations: [(Double?, Double?)], of workout: Workout, units: UnitSystem) {
    self.init(elevations, name: "Elevation", leastRange: 30, end: workout.formatted(.distance, in: units)) {
      units.format(elevation: $0).description
    }
  }

  init?(heartRateOf workout: Workout) {
    self.init(
      workout.segments.joined().map { ($0.time, $0.heartRate) }, name: "Heart rate", leastRange: 30,
      end: workout.formatted(.elapsedTime, in: .metric)
    ) { "\(Int($0.rounded())) bpm" }
  }

  /// - Parameter leastRange: What the graph's height stands for at least, so that noise does not look like hills.
  private init?(
    _ readings: [(place: Double?, value: Double?)], name: String,
    leastRange: Double, end: FormattedValue?, label: (Double) -> String
  ) {
    var samples: [(place: Double, value: SIMD2<Double>)] = []
    for case (let place?, let value?) in readings where place >= samples.last?.place ?? place {
      samples.append((place, SIMD2(value, 0)))
    }
    guard let greatest = samples.map(\.value.x).max(),
      case let values = smoothed(evenlySpaced(samples, steps: Self.steps), passes: 2).map(\.x), values.count > 1,
      let low = values.min(), let high = values.max()
    else { return nil }
    (self.name, peakLabel, endLabel) = (name, label(greatest), end?.description ?? "")
    heights = values.map { 0.14 + 0.86 * ($0 - low) / max(high - low, leastRange) }
    peak = values.firstIndex(of: high) ?? 0
  }
}

/// A profile as a line over a fading fill, which is drawn from the left.
struct ProfileGraph: View {
  let profile: Profile
  let palette: CardPalette
  let age: Double

  var body: some View {
    VStack(spacing: 6) {
      Canvas { context, size in
        let top: CGFloat = min(30, size.height / 2)
        // Room for the marker, should the peak be at an end.
        let inset: CGFloat = 6
        let points: [CGPoint] = profile.heights.indices.map {
          CGPoint(
            x: inset + (size.width - 2 * inset) * Double($0) / Double(profile.heights.count - 1),
            y: size.height - (size.height - top) * profile.heights[$0])
        }
        let reach: CGFloat = size.width * age.eased(from: 0, over: 2.2)
        var clipped = context
        clipped.clip(to: Path(CGRect(x: -4, y: 0, width: reach + 8, height: size.height)))
        clipped.fill(
          Path { $0.addLines(points + [size.width - inset, inset].map { CGPoint(x: $0, y: size.height) }) },
          with: .linearGradient(
            Gradient(colors: [0.5, 0.2, 0.03].map(palette.line.opacity)), startPoint: CGPoint(x: 0, y: top),
            endPoint: CGPoint(x: 0, y: size.height)))
        clipped.stroke(
          Path { $0.addLines(points) }, with: .color(palette.line),
          style: StrokeStyle(lineWidth: 2, lineCap: .round, lineJoin: .round))
        let peak = points[profile.peak]
        context.opacity = age.eased(from: 1.2, over: 0.8)
        context.drawMarker(at: peak, color: palette.marker)
        context.drawCallout(profile.peakLabel, above: CGPoint(x: peak.x, y: peak.y - 12), within: size.width)
      }
      GraphCaption(leading: profile.name, trailing: profile.endLabel)
    }
  }
}
