import Brio
import BrioActivity
import BrioKit
import Foundation

extension Settings {
  /// Whether the output is one image of no chosen moment, which should show a finished card and not its first frame.
  var wantsStill: Bool {
    guard let output, let format: MediaFormat = MediaFormat(fileExtension: output.pathExtension) else { return false }
    return rendering.frames == .all && [.png, .jpeg].contains(format) && !output.lastPathComponent.contains(/%\d*d/)
  }

  func loadWorkout() throws -> Workout { try Workout(contentsOf: URL(argument: inputs[0]), limits: limits) }

  /// The card of the workout that is the input.
  func loadCard() throws -> Stage {
    let share: ShareCard = ShareCard(try loadWorkout(), design: try cardDesign())
    return wantsStill ? share.still(card.aspect, settings: stage) : share.video(card.aspect, settings: stage)
  }

  func cardDesign() throws -> CardDesign {
    var design: CardDesign = card.design
    design.isTransparent = rendering.background != nil
    if !givenOptions.contains("palette"), hasLightBackground { design.palette = .light }
    design.goal = card.goal.map { $0 * (design.units == .metric ? 1000 : 1609.344) }
    guard let file: URL = card.photo else {
      let needy: String? = ["cutout", "zoom", "offset"].first(where: givenOptions.contains)
      if let option: String = needy ?? (card.takesPaletteFromPhoto ? "palette photo" : nil) {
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
      let photo: Photo = try Photo(contentsOf: file, limits: limits)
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
    guard let color: RGBA = rendering.background else { return false }
    let isOpaque: Bool = [.jpeg, .mp4].contains(output.flatMap { MediaFormat(fileExtension: $0.pathExtension) })
    let luma: Double = 0.3 * color.red + 0.59 * color.green + 0.11 * color.blue
    return color.alpha * luma + (isOpaque ? 1 - color.alpha : 0) > 0.6
  }
}
