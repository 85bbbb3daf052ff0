// swift-format-ignore-file: AlwaysUseLowerCamelCase

public typealias CMTimeScale = Int32

/// A time in a file. It is kept as seconds, and so is not rounded to its scale.
public struct CMTime: Hashable, Comparable, Sendable {
  public static let zero: CMTime = .init(value: 0, timescale: 1)

  public let seconds: Double

  public init(seconds: Double, preferredTimescale: CMTimeScale) { self.seconds = seconds }
  public init(value: Int64, timescale: CMTimeScale) { seconds = Double(value) / Double(timescale) }

  public static func < (a: CMTime, b: CMTime) -> Bool { a.seconds < b.seconds }
  public static func + (a: CMTime, b: CMTime) -> CMTime {
    CMTime(seconds: a.seconds + b.seconds, preferredTimescale: 1)
  }
  public static func - (a: CMTime, b: CMTime) -> CMTime {
    CMTime(seconds: a.seconds - b.seconds, preferredTimescale: 1)
  }
}

public func CMTimeMake(value: Int64, timescale: CMTimeScale) -> CMTime { CMTime(value: value, timescale: timescale) }
public func CMTimeGetSeconds(_ time: CMTime) -> Double { time.seconds }
