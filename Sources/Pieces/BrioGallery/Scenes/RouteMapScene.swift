import BrioKit
import BrioMap
import SwiftUI

extension GalleryScene {
  static let routeMap = GalleryScene(
    name: "route-map", title: "Route map",
    summary: "A year of workouts, grouped into places: choose one, and the camera flies there as its routes draw.",
    code: """
      places = RoutePlace.grouping(workouts)

      RouteMap(places, selection: $place)
      """,
    script: """
      2.6 tap 195 750
      6.6 tap 340 92
      9.4 tap 92 516
      """, duration: 13.5, posterTime: 2.3
  ) { PlacesScreen() }
}

private struct PlacesScreen: View {
  private static let accent = Color(hex: 0xFF7A45)
  private static let land = Color(hex: 0x10141C)
  private static let water = Color(hex: 0x0B2236)
  private static let towns: [Town] = [
    Town("Alderport", at: Coordinate(latitude: 46.9, longitude: -30.1), runs: 46, turn: -0.42, seed: 7),
    Town("Wren Ferry", at: Coordinate(latitude: 46.1, longitude: -29.2), runs: 21, turn: 0.5, seed: 21),
    Town("Saltmere", at: Coordinate(latitude: 45.6, longitude: -30.9), runs: 12, turn: -0.1, seed: 4),
  ].compactMap(\.self)
  private static let places: [RoutePlace] = towns.map(\.place)

  @State private var selection: RoutePlace.ID? = "Alderport"

  private var shown: [Town] { Self.towns.filter { selection == nil || $0.place.id == selection } }

  var body: some View {
    RouteMap(
      Self.places, selection: $selection, style: RouteMapStyle(marker: Self.accent, ground: Color(hex: 0x08131F)),
      insets: EdgeInsets(top: 190, leading: 20, bottom: 170, trailing: 20)
    ) { map in
      Canvas { context, _ in drawIsland(on: map, in: context) }
      MapGrid(map).opacity(0.05 * min(max(12 - map.camera.zoom, 0), 1))
      Canvas { context, _ in
        for town in Self.towns { draw(town, on: map, in: context) }
      }
    }
    .overlay(alignment: .top) { header.background(scrim(from: .top, to: .bottom)) }
    .overlay(alignment: .bottom) { cards.background(scrim(from: .bottom, to: .top)) }
    .foregroundStyle(.white)
    .phoneChrome(.white)
  }

  private func scrim(from start: UnitPoint, to end: UnitPoint) -> some View {
    LinearGradient(colors: [0.95, 0.85, 0.55, 0].map(Color.mapGround.opacity), startPoint: start, endPoint: end)
      .allowsHitTesting(false)
  }

  private var header: some View {
    let runs = shown.map(\.place.lines.count).reduce(0, +)
    let kilometres = Int(shown.map(\.kilometres).reduce(0, +))
    return HStack(alignment: .top) {
      VStack(alignment: .leading, spacing: 3) {
        Text("THIS YEAR").font(.system(size: 12, weight: .bold)).tracking(1.4).foregroundStyle(Self.accent)
        Text(selection ?? "Everywhere").font(.system(size: 36, weight: .bold)).id(selection)
          .transition(.asymmetric(insertion: .opacity, removal: .identity))
        Text("\(runs) runs · \(kilometres) km").font(.system(size: 16, weight: .medium)).opacity(0.62)
          .contentTransition(.numericText())
      }
      Spacer()
      Button {
        selection = nil
      } label: {
        Image(systemName: "globe").font(.system(size: 19)).frame(width: 44, height: 44)
          .foregroundStyle(selection == nil ? Color.mapGround : .white)
          .background(selection == nil ? .white : Color(hex: 0x232935), in: Circle())
      }
      .buttonStyle(.plain)
      .accessibilityLabel("All places")
    }
    .padding(EdgeInsets(top: 70, leading: 24, bottom: 50, trailing: 24))
    .animation(.snappy, value: selection)
  }

  private var cards: some View {
    HStack(spacing: 8) {
      ForEach(Self.places) { place in
        Button {
          selection = place.id
        } label: {
          card(of: place, isChosen: place.id == selection)
        }
        .buttonStyle(.plain)
      }
    }
    .padding(EdgeInsets(top: 40, leading: 16, bottom: 36, trailing: 16))
    .animation(.snappy, value: selection)
  }

  private func card(of place: RoutePlace, isChosen: Bool) -> some View {
    let size = CGSize(width: 46, height: 46)
    let map = MapProjection(camera: MapCamera(fitting: place.region, in: size), size: size)
    let shape = RoundedRectangle(cornerRadius: 20, style: .continuous)
    return VStack(alignment: .leading, spacing: 1) {
      Path { path in for line in place.lines.prefix(4) { path.addPath(map.path(of: line)) } }
        .stroke(isChosen ? Self.accent : .white.opacity(0.45), style: StrokeStyle(lineWidth: 1.2, lineJoin: .round))
        .frame(width: size.width, height: size.height)
        .padding(.bottom, 7)
      Text(place.name).font(.system(size: 14, weight: .semibold))
      Text("\(place.lines.count) runs").font(.system(size: 12, weight: .medium)).opacity(0.55)
    }
    .padding(12)
    .frame(maxWidth: .infinity, alignment: .leading)
    .background(Color(hex: isChosen ? 0x262B37 : 0x181D27), in: shape)
    .overlay(shape.strokeBorder(isChosen ? Self.accent : .white.opacity(0.07), lineWidth: isChosen ? 1.5 : 1))
  }

  private func polygon(_ corners: [Coordinate], on map: MapProjection) -> Path {
    Path { $0.addLines(corners.map(map.point)) }
  }

  /// The coast, and then lines of equal height.
  private static let contours: [[Coordinate]] = [1, 0.8, 0.62, 0.45, 0.3, 0.16].map { (size: Double) in
    (0...360).map { step in
      let angle = Double(step) * .pi / 180
      let ripples = [2, 3, 5, 8, 13, 21, 34, 55].map { (count: Double) in
        sin(count * (angle + 1.3 * count) + 3 * size) * (0.5 - 0.25 * size) / count * pow(size, count / 30)
      }.reduce(0, +)
      let radius = size * (1 + ripples)
      return Coordinate(latitude: 46.2 + 1.2 * radius * sin(angle), longitude: -30.1 + 1.4 * radius * cos(angle))
    }
  }

  private func drawIsland(on map: MapProjection, in context: GraphicsContext) {
    guard map.camera.zoom < 11 else {
      return context.fill(Path(CGRect(origin: .zero, size: map.size)), with: .color(Self.land))
    }
    var context = context
    context.fill(polygon(Self.contours[0], on: map), with: .color(Self.land))
    context.opacity = min(1, (11 - map.camera.zoom) / 2)
    for (index, contour) in Self.contours.enumerated() {
      context.stroke(polygon(contour, on: map), with: .color(Color(hex: index == 0 ? 0x3D6282 : 0x283140)))
    }
  }

  private func draw(_ town: Town, on map: MapProjection, in context: GraphicsContext) {
    let middle = map.point(for: town.center)
    let edge = Coordinate(latitude: town.center.latitude + 0.037, longitude: town.center.longitude)
    let radius = middle.y - map.point(for: edge).y
    guard map.camera.zoom > 8, CGRect(origin: .zero, size: map.size).insetBy(dx: -radius, dy: -radius).contains(middle)
    else { return }
    func fading(_ color: Color, reach: CGFloat = 1) -> GraphicsContext.Shading {
      .radialGradient(
        Gradient(colors: [color, color.opacity(0)]), center: middle, startRadius: radius * 0.6,
        endRadius: radius * reach)
    }
    var context = context
    context.opacity = min(1, (map.camera.zoom - 8) / 2)
    context.fill(polygon(town.river, on: map), with: fading(Self.water, reach: 1.8))
    for park in town.parks { context.fill(polygon(park, on: map), with: .color(Color(hex: 0x11261F))) }
    context.stroke(map.path(of: town.streets), with: fading(Color(hex: 0x222936)), lineWidth: min(0.8, radius / 300))
    context.stroke(map.path(of: town.avenues), with: fading(Color(hex: 0x2C3545)), lineWidth: min(1.6, radius / 150))
  }
}
