import BrioMap
import SwiftUI

/// One place's routes, which draw themselves when they appear and fade when the camera leaves.
struct PlaceRoutes: View {
  let place: RoutePlace
  let map: MapProjection
  let color: Color
  let isCurrent: Bool
  let delay: Double
  /// By default, from 1.5 to 2.5 by zoom.
  var width: CGFloat? = nil
  @State private var hasAppeared: Bool = false
  @Environment(\.accessibilityReduceMotion) private var reducesMotion: Bool

  var body: some View {
    Strokes(
      lines: place.lines, map: map, color: color, width: width ?? 1.5 + min(max((map.camera.zoom - 10) / 5, 0), 1),
      drawn: hasAppeared || reducesMotion ? 1 : 0,
      strength: isCurrent ? 1 : 0
    )
    .animation(reducesMotion ? nil : .easeIn(duration: 0.7), value: isCurrent)
    .onAppear {
      withAnimation(.timingCurve(.easeOut(.quadratic), duration: RouteMapStyle.drawingDuration).delay(delay)) {
        hasAppeared = true
      }
    }
    .allowsHitTesting(false)
    .accessibilityLabel("Routes in \(place.name)")
  }
}

private struct Strokes: View, @MainActor Animatable {
  let lines: [MapLine]
  let map: MapProjection
  let color: Color
  let width: CGFloat
  var drawn: Double
  var strength: Double

  var animatableData: AnimatablePair<Double, Double> {
    get { AnimatablePair(drawn, strength) }
    set { (drawn, strength) = (newValue.first, newValue.second) }
  }

  var body: some View {
    let pen = StrokeStyle(lineWidth: width, lineCap: .round, lineJoin: .round)
    Canvas { context, _ in
      guard strength > 0 else { return }
      context.opacity = strength
      for line in lines { context.stroke(map.path(of: line, upTo: drawn), with: .color(color), style: pen) }
    }
  }
}
