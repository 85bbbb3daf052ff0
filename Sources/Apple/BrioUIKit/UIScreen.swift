@_spi(Engine) import BrioViewCore
import Foundation

/// Stands for the stage whose code is running. Outside any stage it has a stage's default size.
public final class UIScreen: Sendable {
  /// The only screen.
  public static let main: UIScreen = .init()

  /// In points.
  public var bounds: CGRect { CGRect(origin: .zero, size: metrics.size) }
  /// The same as `scale`.
  public var nativeScale: CGFloat { scale }
  /// That of a `CADisplayLink`.
  public var maximumFramesPerSecond: Int { 60 }

  /// Pixels per point.
  public var scale: CGFloat { metrics.scale }

  private var metrics: ScreenMetrics { StageServices.current?.screen ?? ScreenMetrics() }
}
