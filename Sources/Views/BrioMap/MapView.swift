import BrioViewCore
import BrioViewDrawing

/// A Web Mercator map, which takes all the space offered: a plain ground, any tiles, and your content over them.
///
/// ```swift
/// MapView(camera: camera) { map in
///   map.path(of: line).stroke(.white, lineWidth: 2)
///   Circle().frame(width: 8).position(map.point(for: summit))
/// }
/// ```
public struct MapView<Content: View>: View, @MainActor Animatable {
  private var camera: MapCamera
  private let ground: Color
  private let tiles: MapTiles?
  private let tileOpacity: Double
  private let content: (MapProjection) -> Content

  /// - Parameters:
  ///   - camera: Change it within an animation to fly there.
  ///   - ground: Shows wherever there is no tile.
  ///   - tiles: Their attribution is drawn in the bottom trailing corner, over the content.
  ///   - tileOpacity: Below 1 the tiles fade into the ground, so that lines stand out.
  ///   - content: Views to stack over the map. It is called for each frame of a flight.
  public init(
    camera: MapCamera, ground: Color = .mapGround, tiles: MapTiles? = nil, tileOpacity: Double = 1,
    @ViewBuilder content: @escaping (MapProjection) -> Content
  ) {
    (self.camera, self.ground, self.tiles, self.tileOpacity) = (camera, ground, tiles, tileOpacity)
    self.content = content
  }

  public var animatableData: MapCamera.AnimatableData {
    get { camera.animatableData }
    set { camera.animatableData = newValue }
  }

  public var body: some View {
    GeometryReader { proxy in
      let map = MapProjection(camera: camera, size: proxy.size)
      ZStack {
        ground
        if let tiles {
          Canvas { context, _ in
            context.opacity = tileOpacity
            context.add(
              tiles.picture(
                in: map, pixelsPerPoint: context.environment.displayScale, report: context.environment.reportWarning))
          }
        }
        content(map)
      }
      .frame(width: proxy.size.width, height: proxy.size.height)
    }
    .overlay(alignment: .bottomTrailing) {
      if let credit = tiles?.attribution {
        Text(verbatim: credit).font(.system(size: 9, weight: .medium)).foregroundStyle(.white.opacity(0.9))
          .multilineTextAlignment(.trailing)
          .padding(EdgeInsets(top: 2, leading: 6, bottom: 2, trailing: 6))
          .background(.black.opacity(0.55), in: RoundedRectangle(cornerRadius: 5))
          .padding(5)
          .accessibilityIdentifier("map.attribution")
      }
    }
    .clipped()
  }
}

extension Color {
  /// The nearly black blue of a map with no tiles.
  public static var mapGround: Color { Color(red: 11 / 255, green: 14 / 255, blue: 20 / 255) }
}
