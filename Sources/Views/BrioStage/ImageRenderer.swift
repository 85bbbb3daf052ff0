import BrioExport
import BrioFiles
import BrioMedia
import BrioPicture
@_spi(Engine) import BrioViewCore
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
  public var settings: StageSettings = .init()
  /// What the last drawing could not show as it was meant.
  public private(set) var diagnostics: [Diagnostic] = []

  /// Nothing is laid out or drawn until a bitmap or a file is asked for.
  public init(content: Content) { self.content = content }

  /// Draws the view. Pixels are made off the main actor.
  public func bitmap() async throws -> Bitmap { try await render { try await $0.bitmap(options: $1) } }

  /// Draws the view as a PNG, JPEG, WebP, SVG or PDF file.
  public func encoded(as format: MediaFormat, quality: Int? = nil) async throws -> Data {
    try require(
      format.holdsStills || format.isVector, "A view is written as PNG, JPEG, WebP, SVG or PDF, not as \(format).")
    return try await render(quality: quality) { try await $0.encoded(as: format, options: $1) }
  }

  private func render<Output>(quality: Int? = nil, _ output: @MainActor (Still, RenderOptions) async throws -> Output)
    async throws -> Output
  {
    let stage = LiveStage(proposal: proposedSize, fillsProposal: false, scale: scale, settings: settings) {
      content
    }
    try await stage.advance(to: 0)
    let still = Still(picture: stage.picture(), size: stage.contentSize)
    defer { diagnostics = stage.diagnostics }
    return try await output(
      still, RenderOptions(scale: scale, background: isOpaque ? .black : .clear, quality: quality))
  }
}

private struct Still: Renderable {
  let picture: Picture
  let size: CGSize

  var diagnostics: [Diagnostic] { [] }

  var frameSource: FrameSource {
    var source = FrameSource(size: size) {
      StillPlayhead(picture: Picture(Layer(picture, transform: .scale($0.scale, $0.scale))))
    }
    source.isStill = true
    return source
  }
}
