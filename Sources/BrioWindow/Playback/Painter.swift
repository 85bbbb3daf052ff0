import Brio

/// Rasterises frames on a thread of its own and presents them. One that arrives while it is busy replaces any that
/// waits.
@MainActor
final class Painter {
  private struct Frame: Sendable {
    let picture: Picture
    let size: PixelSize
    let background: RGBA
  }

  private let frames: AsyncStream<Frame>.Continuation
  private let task: Task<Void, any Error>
  private var last: Frame?

  init(desktop: any Desktop, threads: Int?) {
    let stream: AsyncStream<Frame>
    (stream, frames) = AsyncStream.makeStream(bufferingPolicy: .bufferingNewest(1))
    task = Task.detached {
      try await RenderThread.run {
        let renderer: Renderer = Renderer(threads: threads)
        for await frame in stream {
          await desktop.present(
            try renderer.renderUnlessCancelled(
              frame.picture, width: frame.size.width, height: frame.size.height, background: frame.background))
        }
      }
    }
  }

  /// Does nothing if the frame is the same as the last.
  func paint(_ picture: Picture, size: PixelSize, background: RGBA) {
    if let last, last.picture.fingerprint == picture.fingerprint, last.size == size, last.background == background {
      return
    }
    let frame: Frame = Frame(picture: picture, size: size, background: background)
    last = frame
    frames.yield(frame)
  }

  func stop() async {
    task.cancel()
    _ = await task.result
  }
}
