import Brio

/// One window and the devices around it. Calls can come from any thread.
protocol Desktop: Sendable {
  var screen: Screen { get }
  /// The size is in the window system's units, which on some systems are larger than pixels.
  func openWindow(title: String, width: Int, height: Int, receive: @escaping @Sendable (DesktopEvent) -> Void)
    async throws -> Surface
  func resizeWindow(to size: PixelSize)
  /// Returns once the bitmap is no longer needed.
  func present(_ bitmap: Bitmap) async
  /// Queues sound at `Soundtrack.sampleRate`.
  func play(_ samples: [SIMD2<Float>])
  func rumble(_ pulses: [RumblePulse])
  /// Blocks until the desktop answers.
  func clipboardText() -> String?
  func setClipboardText(_ text: String)
  func close() async
}

/// Throws if there is no display.
func connectToDesktop() async throws -> any Desktop {
  #if Window
    try await SDLDesktop()
  #else
    throw BrioError(
      .outputFailed,
      "Brio was built without its Window trait, so it cannot open a window; write a file with 'brio render', or build "
        + "with the trait.")
  #endif
}

struct Screen: Sendable {
  /// The room for a window, in the window system's units.
  let size: CGSize
  /// How many of those units the user wants for a point.
  let density: Double
}

struct PixelSize: Hashable, Sendable {
  let width: Int
  let height: Int
}

/// What a window draws on.
struct Surface: Hashable, Sendable {
  let size: PixelSize
  /// Pixels for each of the window system's units.
  let pixelsPerUnit: Double
  let refreshRate: Double
}
