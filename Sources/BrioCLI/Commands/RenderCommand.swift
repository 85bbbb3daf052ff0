import Brio
import BrioModels
import Foundation

extension Command {
  static let render: Command = Command(
    name: "render", operands: "INPUT -o FILE", summary: "Render an animation to an image or a video",
    details: """
      FILE's extension sets the format: .png, .jpg, .webp, .gif, .apng, .mp4, .webm, .mov, .svg or .pdf.
      A name like frame-%04d.png makes one file for each frame. Video needs ffmpeg.
      .glb and .usdz write the object of a 3D input, which phones can show in AR.
      """,
    options: [.output(help: "The file to write")] + Option.drawing + [
      .shard, .quality, .loops, .audio, .assets, .limit, .strict, .quiet,
    ]
      + Option.lottie + Option.scene
  ) { try await $0.export { try $0.loadInput() } }
}

extension Settings {
  /// Writes what `load` gives to the output, with a progress bar, and then reports its warnings.
  func export(_ load: (Settings) throws -> any Renderable) async throws {
    guard let output else { throw UsageError("No output was given; add -o FILE.") }
    if let format: ModelFile.Format = ModelFile.Format(of: output) {
      return try await exportModel(as: format, to: output)
    }
    let source: any Renderable = try load(self)
    var rendering: RenderOptions = try rendering(for: source)
    if rendering.shard != nil { rendering.shard?.label = try contentLabel() }
    let bar: ProgressBar? = isQuiet || !showsProgress ? nil : ProgressBar.onTerminal()
    let result: Result<Void, any Error> = await Interruption.cancelling { [rendering] in
      try await source.export(to: output, options: rendering) { bar?.show($0) }
    }
    bar?.erase()
    await reportWarnings(of: source)
    try result.get()
  }
}
