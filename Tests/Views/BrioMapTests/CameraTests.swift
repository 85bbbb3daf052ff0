import Brio
import BrioMap
import BrioTesting
import Testing

func at(_ latitude: Double, _ longitude: Double) -> Coordinate { Coordinate(latitude: latitude, longitude: longitude) }

@MainActor @Suite struct CameraTests {
  @Observable final class Model {
    var camera = MapCamera(center: at(0, 0), zoom: 10)
    @ObservationIgnored var zooms: [Double] = []
  }

  struct Flying: View {
    let model: Model

    var body: some View {
      MapView(camera: model.camera) { map in
        let _ = model.zooms.append(map.camera.zoom)
      }
    }
  }

  private let square = CGSize(width: 256, height: 256)

  private func between(_ start: MapCamera, _ end: MapCamera, _ share: Double) -> MapCamera {
    var camera = end
    camera.animatableData = start.animatableData + (end.animatableData - start.animatableData).scaled(by: share)
    return camera
  }

  @Test func projectionIsWebMercator() {
    let map = MapProjection(camera: MapCamera(center: at(0, 0), zoom: 0), size: square)
    let point = map.point(for: at(45, 90))
    #expect(abs(point.x - 192) < 1e-9)
    #expect(abs(point.y - 128 * (1 - log(tan(Double.pi / 4 + .pi / 8)) / .pi)) < 1e-9)
    #expect(abs(map.coordinate(at: CGPoint(x: 64, y: 0)).latitude - 85.051_128_78) < 1e-7)
    #expect(map.point(for: at(90, 0)).y == 0)
  }

  @Test func cameraFitsWithinTheInsetsAcrossLongitude180() throws {
    let region = try #require(MapRegion(enclosing: [at(0, 179), at(0.1, -179), at(.nan, 0)]))
    let insets = EdgeInsets(top: 100, leading: 16, bottom: 0, trailing: 40)
    let map = MapProjection(camera: MapCamera(fitting: region, in: square, insets: insets), size: square)
    #expect(abs(map.point(for: at(0, 179)).x - 16) < 1e-6 && abs(map.point(for: at(0, -179)).x - 216) < 1e-6)
    #expect(abs(map.rect(for: region).midY - 178) < 1e-6)
  }

  @Test func onePointIsSeenFromTheMaximumZoom() throws {
    let camera = MapCamera(fitting: try #require(MapRegion(enclosing: [at(10, 20)])), in: square, maximumZoom: 15)
    #expect(camera.zoom == 15 && camera.center.distance(to: at(10, 20)) < 0.001)
    #expect(MapCamera(center: at(.infinity, .nan), zoom: .nan) == MapCamera(center: at(0, 0), zoom: 0))
  }

  @Test func flightRisesAndTakesTheShorterWay() {
    let (start, end) = (MapCamera(center: at(0, 170), zoom: 12), MapCamera(center: at(0, -170), zoom: 12))
    let top = between(start, end, 0.5)
    // A semicircle over a chord of 20 degrees, whose height is the ground under 250 points.
    let height = hypot(10.0 / 360, 250 / (256 * 4096.0))
    #expect(abs(top.zoom - log2(250 / 256 / height)) < 1e-6 && abs(abs(top.center.longitude) - 180) < 1e-6)
    #expect(between(start, end, 1e-9).center.distance(to: start.center) < 0.01)
    #expect(abs(between(start, end, 1 - 1e-9).zoom - 12) < 1e-5)
    #expect(abs(between(start, MapCamera(center: at(0, 170), zoom: 4), 0.25).zoom - 10) < 1e-9)
  }

  @Test func aSecondFlightTakesOverWithNoJump() async throws {
    let model = Model()
    let stage = try await TestStage { Flying(model: model) }
    for longitude in [5.0, -3] {
      try await stage.change {
        withAnimation(.easeInOut(duration: 2)) { model.camera = MapCamera(center: at(1, longitude), zoom: 11) }
      }
      try await stage.advance(by: 1)
    }
    try await stage.settle()
    #expect(zip(model.zooms, model.zooms.dropFirst()).allSatisfy { abs($0 - $1) < 0.3 })
    #expect(model.zooms.last == 11)
    #expect(model.zooms.contains { $0 < 8 })
  }

  private func corners(of path: Path) -> [CGPoint] {
    var corners: [CGPoint] = []
    // swift-format-ignore: ReplaceForEachWithForLoop
    path.forEach {
      if case .line(let point) = $0 { corners.append(point) }
      if case .move(let point) = $0 { corners.append(point) }
    }
    return corners
  }

  @Test(arguments: [1000, 200_000]) func lineCostsWhatCanBeSeenAndStaysWithinHalfAPoint(points: Int) throws {
    let ring = (0...points).map { Double($0) / Double(points) * 2 * .pi }.map { at(0.01 * sin($0), 0.01 * cos($0)) }
    let line = try #require(MapLine(segments: [ring]))
    let map = MapProjection(camera: MapCamera(fitting: line.region, in: square), size: square)
    let corners = corners(of: map.path(of: line))
    #expect(corners.count < 200)
    for (a, b) in zip(corners, corners.dropFirst()) {
      #expect(abs(hypot((a.x + b.x) / 2 - 128, (a.y + b.y) / 2 - 128) - 128) < 0.5)
    }
    let quarter = try #require(map.path(of: line, upTo: 0.25).currentPoint)
    #expect(hypot(quarter.x - 128, quarter.y) < 0.5)
    #expect(MapProjection(camera: MapCamera(center: at(0, 0), zoom: 18), size: square).path(of: line).isEmpty)
  }

  @Test func segmentsAreNotJoinedAndNonsenseIsLeftOut() throws {
    let line = try #require(MapLine(segments: [[at(0, -90), at(.nan, 0), at(0, -45)], [], [at(0, 45), at(0, 90)]]))
    let map = MapProjection(camera: MapCamera(center: at(0, 0), zoom: 0), size: square)
    #expect(corners(of: map.path(of: line, upTo: 0.75)).map(\.x) == [64, 96, 160, 176])
    #expect(MapLine(segments: [[at(.nan, 0)]]) == nil)
  }
}
