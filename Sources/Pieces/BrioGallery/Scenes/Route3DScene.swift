import Brio3D
import BrioActivity
import BrioKit
import SwiftUI

extension GalleryScene {
  static let route3D = GalleryScene(
    name: "route-3d", title: "Route in 3D",
    summary: "A workout's track turns in space over a fading curtain, while a dot runs along it.",
    code: """
      let workout = try Workout(contentsOf: url)
      if let route = workout.route(hidingEnds: 200) {
        Route3D(route, palette: .ember)
      }
      """,
    script: """
      3.2 drag 290 420 120 420 0.5
      5.2 pinch 195 380 1.35 0 0.9
      7.2 pinch 195 380 0.74 0 0.7
      8.4 tap 280 762
      """, duration: 13, posterTime: 2.9,
    model: { Workout.ridgeLoop.route(hidingEnds: 0).map { Route3D($0).model } ?? Node3D {} },
    content: { RouteScreen() })
}

private struct RouteScreen: View {
  private static let outings: [(workout: Workout, palette: CardPalette)] = [(.ridgeLoop, .dark), (.twoValleys, .ember)]

  @State private var choice: Int = 0

  private var workout: Workout { Self.outings[choice].workout }
  private var palette: CardPalette { Self.outings[choice].palette }

  var body: some View {
    VStack(alignment: .leading, spacing: 0) {
      Text(workout.sport.name.uppercased()).font(.system(size: 12, weight: .semibold)).tracking(2.4)
        .foregroundStyle(palette.line)
      Text(workout.title ?? "").font(.system(size: 40, weight: .bold)).tracking(-0.8).padding(.top, 4)
      ZStack {
        if let route = workout.route(hidingEnds: 0) {
          Route3D(route, palette: palette, zoom: 1.08).id(choice).transition(.opacity)
        }
      }
      .padding(.horizontal, -28).padding(.top, 40)
      figures
      picker.padding(.top, 30)
    }
    .foregroundStyle(palette.text)
    .padding(.horizontal, 28).padding(.top, 76).padding(.bottom, 56)
    .background {
      palette.background.overlay {
        RadialGradient(
          colors: [0.16, 0.12, 0.06, 0.02, 0].map(palette.line.opacity), center: .center, startRadius: 0, endRadius: 400
        )
      }
    }
    .phoneChrome(.white)
  }

  private var figures: some View {
    HStack(spacing: 0) {
      ForEach([Statistic.distance, .elevationGain, .movingTime], id: \.self) { statistic in
        if let figure = workout.formatted(statistic, in: .metric) {
          VStack(alignment: .leading, spacing: 3) {
            Text(figure.label).font(.system(size: 13, weight: .medium)).opacity(0.6)
            Text(figure.description).font(.system(size: 21, weight: .semibold)).contentTransition(.numericText())
          }
          .frame(maxWidth: .infinity, alignment: .leading)
        }
      }
    }
  }

  private var picker: some View {
    SegmentedChoice(Self.outings.map { $0.workout.title ?? "" }, selection: $choice, tint: palette.line)
  }
}
