import Brio
import BrioKit
import Foundation

extension Settings {
  /// Whether the output is one image of no chosen moment, which should show a finished card and not its first frame.
  var wantsStill: Bool {
    guard let output, let format = MediaFormat(fileExtension: output.pathExtension) else { return false }
    let isSequence = output.lastPathComponent.contains(/%0\dd|%d(?!\p{L})/)
    return rendering.frames == .all && format.maximumFrameRate == nil && !isSequence
  }

  func cardDesign() throws -> CardDesign {
    var design = card.design
    design.isTransparent = rendering.background != nil
    if !givenOptions.contains("palette"), hasLightBackground { design.palette = .light }
    design.goal = card.goal.map { $0 * (design.units == .metric ? 1000 : 1609.344) }
    guard let file = card.photo else {
      let needy = ["cutout", "zoom", "offset"].first(where: givenOptions.contains)
      if let option = needy ?? (card.takesPaletteFromPhoto ? "palette photo" : nil) {
        throw UsageError("--\(option) needs a photo; add --photo FILE.")
      }
      return design
    }
    if design.isTransparent, card.cutout == nil {
      throw UsageError("The photo would hide --background; add --cutout, or leave one of them out.")
    }
    if ["mp4", "m4v", "mov", "webm", "mkv"].contains(file.pathExtension.lowercased()) {
      guard !card.takesPaletteFromPhoto else { throw UsageError("--palette photo needs a still photo, not a video.") }
      design.backdrop = CardBackdrop(try Video(contentsOf: file, limits: limits))
    } else {
      let photo = try Photo(contentsOf: file, limits: limits)
      design.backdrop = CardBackdrop(photo)
      if card.takesPaletteFromPhoto { design.palette = try CardPalette(photo: photo) }
    }
    design.backdrop?.cutout = card.cutout
    design.backdrop?.zoom = card.zoom
    design.backdrop?.offset = card.offset
    return design
  }

  /// Whether white text would be lost on `--background`, which lies on white in a format without alpha.
  private var hasLightBackground: Bool {
    guard let color = rendering.background else { return false }
    let isOpaque = [.jpeg, .mp4].contains(output.flatMap { MediaFormat(fileExtension: $0.pathExtension) })
    let luma = 0.3 * color.red + 0.59 * color.green + 0.11 * color.blue
    return color.alpha * luma + (isOpaque ? 1 - color.alpha : 0) > 0.6
  }
}
