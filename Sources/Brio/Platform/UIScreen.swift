import Foundation

/// The size of a stage, for code that runs outside any view.
struct ScreenMetrics: Sendable {
  var size: CGSize = CGSize(width: 390, height: 844)
  var scale: Double = 1
}

/// Stands for the stage whose code is running. Outside any stage it has a stage's default size.
public final class UIScreen: Sendable {
  /// The only screen.
  public static let main: UIScreen = UIScreen()

  /// In points.
  public var bounds: CGRect { CGRect(origin: .zero, size: metrics.size) }
  /// Pixels per point.
  public var scale: CGFloat { metrics.scale }

  private var metrics: ScreenMetrics { StageClock.current?[ScreenMetrics.self] ?? ScreenMetrics() }
}
