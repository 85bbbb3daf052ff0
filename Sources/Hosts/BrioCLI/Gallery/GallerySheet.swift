import Brio
import BrioGallery
import Foundation

/// The gallery as one picture, with a poster of each scene.
struct GallerySheet: Sendable {
  private static let posterScale: Double = 0.5
  private static let longestRow: Int = 10

  let scenes: [GalleryScene]
  let settings: Settings

  @MainActor
  func write(to file: URL) async throws {
    var posters: [Bitmap] = []
    for scene in scenes {
      var stageSettings = try scene.demonstration()
      stageSettings.showsTouches = false
      var options = settings.rendering
      (options.frames, options.scale, options.quality) = (
        .time(scene.posterTime), options.scale * Self.posterScale, nil
      )
      posters.append(try await scene.stage(settings: stageSettings).bitmap(options: options))
    }
    let rows = (posters.count + Self.longestRow - 1) / Self.longestRow
    let columns = (posters.count + rows - 1) / rows
    let sheet =
      VStack(spacing: 14) {
        ForEach(0..<rows) { row in
          HStack(spacing: 14) {
            ForEach(posters.indices.dropFirst(row * columns).prefix(columns), id: \.self) { index in
              Image(posters[index], scale: settings.rendering.scale).clipShape(.rect(cornerRadius: 24))
                .overlay { RoundedRectangle(cornerRadius: 24).strokeBorder(.white.opacity(0.16)) }
            }
          }
        }
      }
      .padding(28).background(Color(white: 0.09))
    let renderer = ImageRenderer(content: AnyView(sheet))
    renderer.scale = settings.rendering.scale
    try await renderer.bitmap().write(to: file, quality: settings.rendering.quality)
  }
}
