import Brio

/// Rasterises frames on a thread of its own and presents them. One that arrives while it is busy replaces any that
/// waits.
@MainActor
final class Painter {
  private struct Frame: Sendable {
    let picture: Picture
    let size: PixelSize
    let background: RGBA
    let limits: FrameLimits
  }

  private let frames: AsyncStream<Frame>.Continuation
  private let task: Task<Void, any Error>
  private var last: Frame?

  /// - Parameter didRefuse: Told why a frame is past its limits, and is not shown.
  init(desktop: any Desktop, threads: Int?, didRefuse: @escaping @MainActor (BrioError) -> Void) {
    let stream: AsyncStream<Frame>
    (stream, frames) = AsyncStream.makeStream(bufferingPolicy: .bufferingNewest(1))
    task = Task.detached {
      try await RenderThread.run {
        let renderer = makeRenderer(threads: threads)
        for await frame in stream {
          do {
            await desktop.present(
              try frame.limits.render(
                frame.picture, width: frame.size.width, height: frame.size.height, background: frame.background,
                with: renderer))
          } catch let error as BrioError {
            await didRefuse(error)
          }
        }
      }
    }
  }

  /// Does nothing if the frame is the same as the last.
  func paint(_ picture: Picture, size: PixelSize, background: RGBA, limits: FrameLimits) {
    if let last, last.picture.fingerprint == picture.fingerprint, last.size == size, last.background == background {
      return
    }
    let frame = Frame(picture: picture, size: size, background: background, limits: limits)
    last = frame
    frames.yield(frame)
  }

  func stop() async {
    task.cancel()
    _ = await task.result
  }
}
