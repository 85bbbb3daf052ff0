import BrioPicture

extension View {
  /// Makes each leaf of the view less opaque.
  public func opacity(_ opacity: Double) -> some View { wrapped(in: OpacityElement.self, opacity) }

  /// Keeps the view's place, but does not draw it.
  public func hidden() -> some View { opacity(0) }

}

private final class OpacityElement: WrapperElement, ConfigurableElement {
  private var opacity = Animated<Double>()

  func configure(_ value: Double, in _: EnvironmentValues) { animate(&opacity, to: value) }

  override var isReachable: Bool { opacity.target ?? 1 > 0 }

  override func draw(_ moment: inout Moment) -> Picture {
    let amount = moment.sample(opacity)
    return content.picture(&moment).fadingLeaves(by: amount)
  }
}
