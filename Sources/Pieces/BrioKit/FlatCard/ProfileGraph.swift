import SwiftUI

/// A quantity over the course of a workout.
struct Profile: Sendable {
  let name: String
  /// Evenly spaced, from 0 at the foot of the graph to at most 1.
  let heights: [Double]
  /// The index of the greatest.
  let peak: Int
  let peakLabel: String
  let endLabel: String

  /// - Parameter leastRange: What the graph's height stands for at least, so that noise does not look like hills.
  init?(_ values: [Double], name: String, leastRange: Double, peakLabel: String, endLabel: String) {
    guard values.count > 1, let low = values.min(), let high = values.max() else { return nil }
    (self.name, self.peakLabel, self.endLabel) = (name, peakLabel, endLabel)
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
