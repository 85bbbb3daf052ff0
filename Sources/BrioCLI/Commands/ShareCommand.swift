import Brio
import Foundation

extension Command {
  static let share: Command = Command(
    name: "share", operands: "WORKOUT... -o FILE", summary: "Make a card of a workout, as an image or a video",
    details: """
      WORKOUT is a GPX, TCX or FIT file, plain or gzipped. A PNG or JPEG shows the finished card.
      Any --background takes the place of the palette's, so that 'clear' gives an overlay.
      A .glb or .usdz file holds the route in 3D, which phones can show in AR.
      """,
    options: [.output(help: "The file to write")] + Option.workouts + Option.card + [
      .scale, .frame, .time, .frames, .duration, .shareRate, .background, .threads, .quality, .loops, .audio, .strict,
      .quiet,
    ] + Option.text
  ) { settings in
    guard settings.inputs.count == 1, !URL(argument: settings.inputs[0]).isFolder else {
      throw UsageError("A card shows one workout, so give one file.")
    }
    var settings: Settings = settings
    settings.rendering.frameRate = settings.rendering.frameRate ?? 30
    try await settings.export { try $0.loadCard() }
  }
}

extension Option {
  fileprivate static let shareRate: Option = Option(
    name: fps.name, valueName: fps.valueName, help: "Frames a second (default: 30)", apply: fps.apply)
}
