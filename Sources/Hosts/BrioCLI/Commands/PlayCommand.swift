import Brio
import BrioWindow
import Foundation

extension Command {
  static let play = Command(
    name: "play", operands: "INPUT", summary: "Play an animation in a window",
    details: """
      It reloads when INPUT is saved. A scene takes the mouse, touch and the keyboard; the arrow keys
      tilt it, Ctrl+wheel pinches, and Ctrl+Shift+wheel rotates.

      Keys:
        Ctrl+P          Pause or play (also Space, if INPUT is not a scene)
        Ctrl+, Ctrl+.   Step one frame back or on (also Left and Right, if INPUT is not a scene)
        Ctrl+R          Restart
        Ctrl+S          Save a screenshot in the working folder
        Ctrl+Q          Quit
      """,
    options: Option.window + [.threads, .assets, .limit, .quiet] + InputKinds.options, reloads: true,
    makeInput: Settings.anyInput
  ) { settings in
    var options = settings.playing
    let inputs = (settings.inputs + SourceFile.search(settings.inputs).files).map {
      URL(argument: $0).resolvingSymlinksInPath().path
    }
    if let file = options.recording, inputs.contains(file.resolvingSymlinksInPath().path) {
      throw UsageError(
        "--record would replace the input '\(file.relativePath)'; choose another name, such as taps.txt.")
    }
    (options.resumesRecording, options.limits) = (SceneHost.resumesRecording, settings.limits)
    (options.size, options.frameRate) = (settings.rendering.size, settings.rendering.frameRate)
    (options.background, options.threads) = (settings.rendering.background, settings.rendering.threads)
    let result: Result<Void, any Error> = await Interruption.cancelling { [options] in
      do {
        try await Reloader(settings: settings, options: options).run()
      } catch is CancellationError {
        // Ctrl-C is one of the ways to close the window.
      }
    }
    try result.get()
  }
}
