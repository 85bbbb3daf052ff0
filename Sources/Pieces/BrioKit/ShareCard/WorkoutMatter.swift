import BrioActivity
import SwiftUI

extension CardMatter {
  init(_ content: CardContent, design: CardDesign) {
    let (units, sport) = (design.units, content.sport)
    let figures = content.figures.map { statistic, value in
      var figure = FlatCard.Figure(value)
      figure.identifier = statistic.name
      if statistic == .distance, let distance = content.distance {
        figure.counted = { FlatCard.Figure(units.format(distance: distance * $0, for: sport)) }
      }
      return figure
    }
    var goal: (label: String, share: Double)?
    if let wanted = design.goal, wanted > 0, wanted.isFinite, let distance = content.distance {
      goal = ("Goal \(units.format(distance: wanted, for: sport))", distance / wanted)
    }
    self.init(
      title: content.title, details: [design.place, content.date].compactMap { $0 }, symbol: sport.symbol,
      figures: figures,
      graph: content.graph.map { Graph($0, units: units) }, palette: design.palette, alignment: design.alignment,
      backdrop: design.backdrop, goal: goal, watermark: design.watermark, isTransparent: design.isTransparent)
  }
}

extension CardMatter.Graph {
  fileprivate init(_ graph: CardContent.Graph, units: UnitSystem) {
    switch graph {
    case .relief(let relief): self = .routeView { AnyView(FramedRoute(relief: relief, palette: $0, units: units)) }
    case .plan(let plan):
      self = .route(RouteLines(lines: plan.lines.map { $0.map { SIMD2($0.x, $0.y) } }, extent: plan.extent))
    case .profile(let profile): self = .profile(profile)
    case .splits(let splits): self = .splits(splits)
    }
  }
}

extension FlatCard.Figure {
  fileprivate init(_ value: FormattedValue) { self.init(value.label, value.value, unit: value.unit) }
}

/// A 3D route that fills its frame. Its inputs do not change during the entrance, so it is framed once.
private struct FramedRoute: View {
  let relief: RouteRelief
  let palette: CardPalette
  let units: UnitSystem

  @Environment(\.accessibilityReduceMotion) private var reducesMotion: Bool

  var body: some View {
    GeometryReader {
      Route3D(
        relief, palette: palette, units: units,
        framing: RouteFraming(relief, filling: $0.size, isTurning: !reducesMotion))
    }
    .padding(.horizontal, -18)
  }
}
