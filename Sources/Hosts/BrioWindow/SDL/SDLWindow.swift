#if Window
  import Brio
  internal import CSDL

  /// A window that shows one bitmap, pixel for pixel, at its top left.
  final class SDLWindow {
    private let window: OpaquePointer
    private let renderer: OpaquePointer
    private var texture: (handle: OpaquePointer, size: PixelSize)?
    var needsPresenting: Bool = false

    init(title: String, width: Int, height: Int) throws {
      var failure: BrioError { BrioError(.outputFailed, "Cannot open a window: \(String(cString: SDL_GetError())).") }
      let centred = Int32(SDL_WINDOWPOS_CENTERED_MASK)
      let flags = SDL_WINDOW_RESIZABLE.rawValue | SDL_WINDOW_ALLOW_HIGHDPI.rawValue | SDL_WINDOW_HIDDEN.rawValue
      guard let window = SDL_CreateWindow(title, centred, centred, Int32(width), Int32(height), flags) else {
        throw failure
      }
      guard
        let renderer = SDL_CreateRenderer(window, -1, SDL_RENDERER_PRESENTVSYNC.rawValue)
          ?? SDL_CreateRenderer(window, -1, 0)
      else {
        defer { SDL_DestroyWindow(window) }
        throw failure
      }
      (self.window, self.renderer) = (window, renderer)
      SDL_ShowWindow(window)
      SDL_StartTextInput()
    }

    deinit {
      SDL_DestroyRenderer(renderer)
      SDL_DestroyWindow(window)
    }

    var surface: Surface {
      var (units, width, height): (Int32, Int32, Int32) = (1, 1, 1)
      SDL_GetWindowSize(window, &units, nil)
      SDL_GetRendererOutputSize(renderer, &width, &height)
      var mode = SDL_DisplayMode()
      SDL_GetCurrentDisplayMode(max(SDL_GetWindowDisplayIndex(window), 0), &mode)
      func side(_ pixels: Int32) -> Int { min(max(Int(pixels), 1), Bitmap.maximumSide) }
      return Surface(
        size: PixelSize(width: side(width), height: side(height)),
        // The ratio of two rounded widths wavers as the window is resized, and desktops scale in steps of 5% or more.
        pixelsPerUnit: max((Double(width) / Double(max(units, 1))).tidied(to: 20), 1),
        refreshRate: mode.refresh_rate > 0 ? Double(mode.refresh_rate) : 60)
    }

    func resize(to size: PixelSize) {
      let ratio = surface.pixelsPerUnit
      SDL_SetWindowSize(
        window, Int32((Double(size.width) / ratio).rounded()), Int32((Double(size.height) / ratio).rounded()))
    }

    func upload(_ bitmap: Bitmap) {
      let size = PixelSize(width: bitmap.width, height: bitmap.height)
      if texture?.size != size {
        if let old = texture { SDL_DestroyTexture(old.handle) }
        // Frames are opaque, and a format without alpha is copied and not blended.
        texture = SDL_CreateTexture(
          renderer, SDL_PIXELFORMAT_XBGR8888.rawValue, Int32(SDL_TEXTUREACCESS_STREAMING.rawValue), Int32(size.width),
          Int32(size.height)
        ).map { ($0, size) }
      }
      guard let texture else { return }
      _ = bitmap.withUnsafeBytes { SDL_UpdateTexture(texture.handle, nil, $0.baseAddress, Int32(4 * size.width)) }
      needsPresenting = true
    }

    func presentIfNeeded() {
      guard needsPresenting, let texture else { return }
      needsPresenting = false
      var place = SDL_Rect(x: 0, y: 0, w: Int32(texture.size.width), h: Int32(texture.size.height))
      SDL_RenderClear(renderer)
      SDL_RenderCopy(renderer, texture.handle, nil, &place)
      SDL_RenderPresent(renderer)
    }
  }
#endif
