import Foundation

/// Changes to how a view is drawn, which leave layout alone. Each call adds one.
@MainActor @preconcurrency
public struct VisualEffect {
  fileprivate var apply: (AnyView) -> AnyView = { $0 }

  private func then(_ next: @escaping (AnyView) -> some View) -> VisualEffect {
    VisualEffect { AnyView(next(apply($0))) }
  }

  public func offset(_ offset: CGSize) -> VisualEffect { then { $0.offset(offset) } }
  public func offset(x: CGFloat = 0, y: CGFloat = 0) -> VisualEffect { offset(CGSize(width: x, height: y)) }
  public func opacity(_ opacity: Double) -> VisualEffect { then { $0.opacity(opacity) } }
  public func blur(radius: CGFloat, opaque: Bool = false) -> VisualEffect {
    then { $0.blur(radius: radius, opaque: opaque) }
  }
  public func brightness(_ amount: Double) -> VisualEffect { then { $0.brightness(amount) } }
  public func contrast(_ amount: Double) -> VisualEffect { then { $0.contrast(amount) } }
  public func saturation(_ amount: Double) -> VisualEffect { then { $0.saturation(amount) } }
  public func grayscale(_ amount: Double) -> VisualEffect { then { $0.grayscale(amount) } }
  public func hueRotation(_ angle: Angle) -> VisualEffect { then { $0.hueRotation(angle) } }
  public func transformEffect(_ transform: CGAffineTransform) -> VisualEffect { then { $0.transformEffect(transform) } }

  public func scaleEffect(x: CGFloat = 1, y: CGFloat = 1, anchor: UnitPoint = .center) -> VisualEffect {
    then { $0.scaleEffect(x: x, y: y, anchor: anchor) }
  }

  public func scaleEffect(_ scale: CGFloat, anchor: UnitPoint = .center) -> VisualEffect {
    scaleEffect(x: scale, y: scale, anchor: anchor)
  }

  public func rotationEffect(_ angle: Angle, anchor: UnitPoint = .center) -> VisualEffect {
    then { $0.rotationEffect(angle, anchor: anchor) }
  }

  public func rotation3DEffect(
    _ angle: Angle, axis: (x: CGFloat, y: CGFloat, z: CGFloat), anchor: UnitPoint = .center, anchorZ: CGFloat = 0,
    perspective: CGFloat = 1
  ) -> VisualEffect {
    then { $0.rotation3DEffect(angle, axis: axis, anchor: anchor, anchorZ: anchorZ, perspective: perspective) }
  }
}

/// The effect that a `visualEffect` closure starts from.
public typealias EmptyVisualEffect = VisualEffect

extension View {
  /// Changes how the view is drawn, given its size and place.
  public func visualEffect(_ effect: @escaping @MainActor (EmptyVisualEffect, GeometryProxy) -> VisualEffect)
    -> some View
  {
    wrapped(in: VisualEffectElement.self, effect)
  }
}

/// Measures its content, but shows it through a geometry reader that applies the effects.
private final class VisualEffectElement: WrapperElement, ConfigurableElement {
  private lazy var reader: ChildList = ChildList(owner: self)

  func configure(
    _ effect: @escaping @MainActor (VisualEffect, GeometryProxy) -> VisualEffect, in environment: EnvironmentValues
  ) {
    let subject: AnyView = AnyView(ExistingElementView(element: content))
    reader.update(GeometryReader { effect(VisualEffect(), $0).apply(subject) }, in: environment)
  }

  override func placeContent() { reader.placeAll(in: frame, alignment: .topLeading) }
  override func draw(_ moment: inout Moment) -> Picture { reader.picture(&moment) }
}
