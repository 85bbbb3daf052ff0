import BrioLottie
import BrioOwnViews
@_exported import BrioUIKit
@_spi(Engine) import BrioUIKit
@_spi(Engine) import BrioViewCore
import Foundation

/// A `LottieView` among UIKit's views.
open class LottieAnimationView: UIView {
  public var animation: LottieAnimation? { didSet { changed() } }
  public var loopMode: LottieLoopMode = .playOnce { didSet { changed() } }
  public var animationSpeed: CGFloat = 1 { didSet { changed() } }
  /// It has no effect.
  public var backgroundBehavior: LottieBackgroundBehavior = .pauseAndRestore
  private(set) var values: [String: LottieValue] = [:]
  /// Nil plays the whole animation, in `loopMode`.
  private var mode: LottiePlaybackMode? = .paused
  private var completion: LottieCompletionBlock?
  /// Tells one request to play from the next.
  private var requests: Int = 0

  public convenience init(animation: LottieAnimation?) {
    self.init(frame: CGRect(size: animation?.size ?? .zero))
    (self.animation, contentMode) = (animation, .scaleAspectFit)
  }

  public convenience init(name: String, bundle: Bundle = .main) { self.init(animation: .named(name, bundle: bundle)) }

  open override var intrinsicContentSize: CGSize { animation?.size ?? super.intrinsicContentSize }

  public var isAnimationPlaying: Bool { if case .paused = mode { false } else { true } }

  /// Reading it gives what it was last set to, not how far the animation has played.
  public var currentProgress: AnimationProgressTime = 0 { didSet { set(.paused(at: .progress(currentProgress))) } }

  public func play(completion: LottieCompletionBlock? = nil) { set(nil, completion) }
  public func pause() { set(.paused) }
  public func stop() { currentProgress = 0 }

  public func play(
    fromProgress: AnimationProgressTime? = nil, toProgress: AnimationProgressTime, loopMode: LottieLoopMode? = nil,
    completion: LottieCompletionBlock? = nil
  ) {
    set(.playing(.fromProgress(fromProgress, toProgress: toProgress, loopMode: loopMode ?? self.loopMode)), completion)
  }

  public func play(
    fromFrame: AnimationFrameTime? = nil, toFrame: AnimationFrameTime, loopMode: LottieLoopMode? = nil,
    completion: LottieCompletionBlock? = nil
  ) {
    set(.playing(.fromFrame(fromFrame, toFrame: toFrame, loopMode: loopMode ?? self.loopMode)), completion)
  }

  public func play(marker: String, loopMode: LottieLoopMode? = nil, completion: LottieCompletionBlock? = nil) {
    set(.playing(.marker(marker, loopMode: loopMode ?? self.loopMode)), completion)
  }

  public func setValueProvider(_ provider: AnyValueProvider, keypath: AnimationKeypath) {
    values[keypath.string] = provider.value
    changed()
  }

  @_spi(Engine) open override var content: AnyView? {
    let still = LottieView(animation: animation).animationSpeed(animationSpeed).animationDidFinish { [weak self] in
      guard let self else { return }
      let action = completion.take()
      pause()
      action?($0)
    }
    var view = mode.map(still.playbackMode) ?? still.playing(loopMode: loopMode)
    (view.playback.values, view.playback.request) = (values, requests)
    view.sizing = contentMode == .scaleToFill ? .stretched : .proposed(contentMode == .scaleAspectFill ? .fill : .fit)
    return AnyView(view)
  }

  private func set(_ new: LottiePlaybackMode?, _ completion: LottieCompletionBlock? = nil) {
    if new != mode { requests += 1 }
    (mode, self.completion) = (new, completion)
    changed()
  }
}
