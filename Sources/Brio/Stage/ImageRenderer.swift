import Foundation

/// Draws a view as it first appears, at the size that it chooses, on a clear background.
@MainActor
public final class ImageRenderer<Content: View> {
  /// The view.
  public var content: Content
  /// What the view is offered. By default it takes its ideal size.
  public var proposedSize: ProposedViewSize = .unspecified
  /// Pixels per point.
  public var scale: CGFloat = 1
  /// Lays the view over black.
  public var isOpaque: Bool = false
  /// The appearance, assets and so on.
  public var settings: StageSettings = StageSettings()
  /// What the last drawing could not show as it was meant.
  public private(set) var diagnostics: [Diagnostic] = []

  public init(content: Content) { self.content = content }

  /// Draws the view. Pixels are made off the main actor.
  public func bitmap() async throws -> Bitmap {
    let stage: LiveStage = LiveStage(proposal: proposedSize, fillsProposal: false, scale: scale, settings: settings) {
      content
    }
    try await stage.advance(to: 0)
    let still: Still = Still(picture: stage.picture(), size: stage.contentSize)
    defer { diagnostics = stage.diagnostics }
    return try await still.bitmap(options: RenderOptions(scale: scale, background: isOpaque ? .black : .clear))
  }

  /// Draws the view as a PNG, JPEG or WebP file.
  public func encoded(as format: MediaFormat, quality: Int? = nil) async throws -> Data {
    let bitmap: Bitmap = try await bitmap()
    return try await RenderThread.run { @Sendable in try bitmap.encoded(as: format, quality: quality) }
  }
}

private struct Still: Renderable, Playhead {
  var picture: Picture
  let size: CGSize

  var diagnostics: [Diagnostic] { [] }

  var frameSource: FrameSource {
    FrameSource(size: size) {
      Still(picture: Picture(Layer(picture, transform: .scale($0.scale, $0.scale))), size: size)
    }
  }

  nonisolated(nonsending) func picture(at time: Double) async -> Picture { picture }
}
