/// When each frame of a video shows. Frames count from 0, and need not be evenly spaced.
package struct VideoTiming: Sendable {
  /// In seconds.
  package let duration: Double
  /// In seconds on the file's own clock, rising.
  private let starts: [Double]
  private let keyStarts: [Double]
  /// Containers round their times, Matroska to milliseconds. A frame that starts this soon counts as started.
  private let slack: Double

  /// Nil if there are no frames.
  init?(_ listing: FrameListing) {
    func seconds(_ packets: [FrameListing.Packet]) -> [Double] {
      Set(packets.map(\.time)).sorted().map { Double($0) * listing.tick }
    }
    // An edit, such as a phone's trim, keeps the frames that it cuts and marks them.
    let shown = listing.packets.filter { !$0.isDiscarded }
    (starts, keyStarts) = (seconds(shown), seconds(listing.packets.filter(\.isKey)).filter { abs($0) < 2e9 })
    guard let last = shown.max(by: { $0.time < $1.time }), abs(starts[0]) < 1e9 else { return nil }
    let span = starts[starts.count - 1] - starts[0]
    let usual = starts.count > 1 ? span / Double(starts.count - 1) : 1
    let length = span + (last.length > 0 ? Double(last.length) * listing.tick : usual)
    guard length > 0, length < 1e9 else { return nil }
    // Rounding would otherwise add up, lap after lap. Usual rates are whole, or 1000/1001 of a whole.
    let (count, tick) = (Double(starts.count), listing.tick)
    let rate = (count / length).rounded()
    let exact = [count / rate, count / rate * 1.001].min { abs($0 - length) < abs($1 - length) }
    duration = exact.flatMap { tick <= 1e-3 && abs($0 - length) < 1.5 * tick ? $0 : nil } ?? length
    slack = min(tick, 1e-3) / 2 + 1e-7
  }

  package var count: Int { starts.count }

  /// The frame that shows when the video has looped for so many seconds.
  package func frame(after seconds: Double) -> Int {
    let place = (max(seconds, 0) + slack).truncatingRemainder(dividingBy: duration)
    return max(starts.count(notAbove: starts[0] + place) - 1, 0)
  }

  func start(of frame: Int) -> Double { starts[frame] }

  /// Where decoding must begin to be sure of a frame, or nil for the file's start. That is one key frame further back
  /// than should be needed, because containers differ in which of a frame's two times they seek by.
  func seekTime(for frame: Int) -> Double? {
    let earlier = keyStarts.count(notAbove: starts[frame])
    return earlier > 2 ? keyStarts[earlier - 2] : nil
  }
}

extension [Double] {
  /// For a rising list.
  fileprivate func count(notAbove limit: Double) -> Int {
    var (low, high) = (0, count)
    while low < high {
      let middle = (low + high) / 2
      if self[middle] <= limit { low = middle + 1 } else { high = middle }
    }
    return low
  }
}
