import BrioGeometry
import BrioPicture
import Foundation

/// A transform of your own, which is worked out for each frame while its data animates.
public nonisolated protocol GeometryEffect: Animatable, ViewModifier {
  /// The transform for a view of some size, about its top left.
  func effectValue(size: CGSize) -> ProjectionTransform
}

extension GeometryEffect {
  @MainActor @preconcurrency
  public func body(content: Content) -> some View { content.wrapped(in: GeometryEffectElement.self, self) }
}

private struct FixedProjection: GeometryEffect {
  let transform: ProjectionTransform

  func effectValue(size: CGSize) -> ProjectionTransform { transform }
}

/// The modifier's node animates the effect, and hands it over for each frame.
private final class GeometryEffectElement: WrapperElement, ConfigurableElement {
  private var effect: (any GeometryEffect)?
  private var isMeasured: Bool = true

  func configure(_ effect: any GeometryEffect, in environment: EnvironmentValues) {
    (self.effect, isMeasured) = (effect, !environment.layoutIgnoresEffect)
    setNeedsDisplay()
  }

  override func draw(_ moment: inout Moment) -> Picture {
    content.picture(&moment).transformed(by: transform(in: presentedFrame(&moment)))
  }

  override var drawsInItsFrame: Bool { true }
  override var settledTransform: Homography? { isMeasured ? transform(in: frame) : nil }

  private func transform(in frame: CGRect) -> Homography {
    (trackingReads { effect?.effectValue(size: frame.size) } ?? ProjectionTransform()).homography.about(frame.origin)
  }
}

extension View {
  /// Projects what the view draws, about its top left.
  public func projectionEffect(_ transform: ProjectionTransform) -> some View {
    modifier(FixedProjection(transform: transform))
  }
}

extension EnvironmentValues {
  private enum IgnoredKey: EnvironmentKey { static var defaultValue: Bool { false } }

  package var layoutIgnoresEffect: Bool {
    get { self[IgnoredKey.self] }
    set { self[IgnoredKey.self] = newValue }
  }
}
