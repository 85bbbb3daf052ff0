import BrioFiles
import BrioPicture
import Synchronization

/// Gives the frames of one playing of a video. Nothing is decoded until the renderer draws a frame.
package final class VideoDecoder: Sendable {
  private struct State {
    /// The most recently used comes last.
    var streams: [VideoStream] = []
    var damagedFrames: ClosedRange<Int>?
  }

  /// Enough for one that plays, one for a blurred copy and one that waits at the start.
  private static let mostStreams: Int = 3
  /// Smaller sizes are left to the renderer's mipmaps, since a change of size starts another ffmpeg.
  private static let smallestSide: Int = 480
  /// How many frames before the end the next lap is started, so that a window does not wait for it.
  private static let lead: Int = 12
  private static let serials = Atomic(0)

  package let file: VideoFile
  private let serial: Int = serials.add(1, ordering: .relaxed).newValue
  private let report: @Sendable (Diagnostic) -> Void
  private let state = Mutex(State())

  /// - Parameter report: Told if a frame turns out to be unreadable. A placeholder is then drawn.
  package init(_ file: VideoFile, report: @escaping @Sendable (Diagnostic) -> Void) {
    (self.file, self.report) = (file, report)
  }

  package func frame(_ number: Int) -> some DeferredImage { Frame(decoder: self, number: number) }

  private func bitmap(of frame: Int, halvings wanted: Int) -> Bitmap {
    let halvings = min(wanted, max(file.width, file.height).halvings(keeping: Self.smallestSide))
    return state.withLock { state in
      guard state.damagedFrames?.contains(frame) != true else { return .placeholder }
      do {
        let stream = try stream(for: frame, halvings: halvings, among: &state.streams)
        let isPlaying = stream.hasGivenFrames
        let bitmap = try stream.read(frame)
        if isPlaying, frame >= file.timing.count - Self.lead {
          _ = try self.stream(for: 0, halvings: halvings, among: &state.streams)
        }
        return bitmap
      } catch {
        state = State(damagedFrames: frame...file.timing.count)
        report(Diagnostic("A video cannot be read, so a placeholder is drawn. \(error)"))
        return .placeholder
      }
    }
  }

  private func stream(for frame: Int, halvings: Int, among streams: inout [VideoStream]) throws -> VideoStream {
    let nearest: (offset: Int, distance: Int)? = streams.enumerated().compactMap { offset, stream in
      stream.halvings == halvings ? stream.distance(to: frame).map { (offset, $0) } : nil
    }.min { $0.distance < $1.distance }
    let stream =
      try nearest.map { streams.remove(at: $0.offset) } ?? VideoStream(file, from: frame, halvings: halvings)
    streams = streams.suffix(Self.mostStreams - 1) + [stream]
    return stream
  }

  private struct Frame: DeferredImage {
    let decoder: VideoDecoder
    let number: Int

    var width: Int { decoder.file.width }
    var height: Int { decoder.file.height }

    var fingerprint: Fingerprint {
      var fingerprint = Fingerprint()
      fingerprint.add(decoder.serial, number)
      return fingerprint
    }

    func bitmap(halvings: Int) -> Bitmap { decoder.bitmap(of: number, halvings: halvings) }
  }
}
