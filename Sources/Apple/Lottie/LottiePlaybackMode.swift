import Foundation

public typealias AnimationProgressTime = CGFloat
public typealias AnimationFrameTime = CGFloat
public typealias LottieCompletionBlock = (_ completed: Bool) -> Void

/// What an animation does at its end.
public enum LottieLoopMode: Hashable, Sendable {
  case playOnce, loop, autoReverse
  case `repeat`(Float)
  /// Forward and back, so many times.
  case repeatBackwards(Float)
}

/// Whether an animation plays, and what of it.
public enum LottiePlaybackMode: Hashable, Sendable {
  public enum PausedState: Hashable, Sendable {
    case currentFrame
    case progress(AnimationProgressTime)
    case frame(AnimationFrameTime)
    case time(TimeInterval)
    case marker(String)
  }

  /// A start of nil is the frame that shows.
  public enum PlaybackMode: Hashable, Sendable {
    case fromProgress(AnimationProgressTime?, toProgress: AnimationProgressTime, loopMode: LottieLoopMode)
    case fromFrame(AnimationFrameTime?, toFrame: AnimationFrameTime, loopMode: LottieLoopMode)
    case fromMarker(String?, toMarker: String, playEndMarkerFrame: Bool = true, loopMode: LottieLoopMode)
    case marker(String, loopMode: LottieLoopMode)

    public static func toProgress(_ progress: AnimationProgressTime, loopMode: LottieLoopMode) -> Self {
      .fromProgress(nil, toProgress: progress, loopMode: loopMode)
    }

    public static func toFrame(_ frame: AnimationFrameTime, loopMode: LottieLoopMode) -> Self {
      .fromFrame(nil, toFrame: frame, loopMode: loopMode)
    }
  }

  case paused(at: PausedState)
  case playing(PlaybackMode)

  public static var paused: Self { .paused(at: .currentFrame) }
}

/// What happens when the app is in the background, which a stage never is.
public enum LottieBackgroundBehavior: Sendable {
  case stop, pause, pauseAndRestore, forceFinish, continuePlaying
}
