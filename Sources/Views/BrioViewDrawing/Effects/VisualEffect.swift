import BrioPicture
@_spi(Engine) import BrioViewCore
import Foundation

/// Changes to how a view is drawn, which leave layout alone. Each call adds one.
@MainActor @preconcurrency
public protocol VisualEffect {
  /// All of its changes.
  var erased: EmptyVisualEffect { get }
}

/// No change, to which an effect's calls add theirs.
public struct EmptyVisualEffect: VisualEffect {
  /// Its numbers are kept apart from its modifier, so that two effects can be mixed.
  fileprivate struct Step {
    var numbers: Vector8
    let modify: (AnyView, Vector8) -> AnyView
  }

  fileprivate var steps: [Step] = []

  public var erased: EmptyVisualEffect { self }

  fileprivate func apply(to view: AnyView) -> AnyView { steps.reduce(view) { $1.modify($0, $1.numbers) } }

  /// Effects that are made of different calls do not mix, and change over halfway.
  package func mixed(with other: EmptyVisualEffect, by amount: Double) -> EmptyVisualEffect {
    guard amount > 0, steps.count == other.steps.count else { return amount < 0.5 ? self : other }
    return EmptyVisualEffect(
      steps: zip(steps, other.steps).map {
        Step(numbers: $0.numbers + ($1.numbers - $0.numbers).scaled(by: amount), modify: $1.modify)
      })
  }
}

extension VisualEffect {
  func then(_ numbers: Vector8, _ modify: @escaping (AnyView, Vector8) -> some View) -> EmptyVisualEffect {
    EmptyVisualEffect(steps: erased.steps + [EmptyVisualEffect.Step(numbers: numbers) { AnyView(modify($0, $1)) }])
  }

  package func animated(_ animation: Animation, value: Double) -> EmptyVisualEffect {
    then(.zero) { view, _ in view.animation(animation, value: value) }
  }

  /// Moves what the view draws, in points.
  public func offset(_ offset: CGSize) -> EmptyVisualEffect { self.offset(x: offset.width, y: offset.height) }
  /// Moves what the view draws, in points.
  public func offset(x: CGFloat = 0, y: CGFloat = 0) -> EmptyVisualEffect {
    then(Vector8(x, y)) { $0.offset(x: $1[0], y: $1[1]) }
  }
  /// Makes each leaf of the view less opaque: 0 hides it, and 1 changes nothing.
  public func opacity(_ opacity: Double) -> EmptyVisualEffect { then(Vector8(opacity)) { $0.opacity($1[0]) } }
  /// Adds an amount to red, green and blue: -1 gives black, and 1 white.
  public func brightness(_ amount: Double) -> EmptyVisualEffect { then(Vector8(amount)) { $0.brightness($1[0]) } }
  /// Scales colours about mid-grey: 1 changes nothing, and -1 inverts them.
  public func contrast(_ amount: Double) -> EmptyVisualEffect { then(Vector8(amount)) { $0.contrast($1[0]) } }
  /// At 0 all is grey, 1 changes nothing, and more is more vivid.
  public func saturation(_ amount: Double) -> EmptyVisualEffect { then(Vector8(amount)) { $0.saturation($1[0]) } }
  /// At 0 nothing changes, and at 1 all is grey.
  public func grayscale(_ amount: Double) -> EmptyVisualEffect { saturation(1 - amount) }
  /// Turns each colour round the colour wheel.
  public func hueRotation(_ angle: Angle) -> EmptyVisualEffect {
    then(Vector8(angle.radians)) { $0.hueRotation(.radians($1[0])) }
  }

  /// Blurs the view, with `radius` as the standard deviation. An opaque blur keeps its edges hard.
  public func blur(radius: CGFloat, opaque: Bool = false) -> EmptyVisualEffect {
    then(Vector8(radius)) { $0.blur(radius: $1[0], opaque: opaque) }
  }

  /// Transforms what the view draws, about its top left.
  public func transformEffect(_ transform: CGAffineTransform) -> EmptyVisualEffect {
    then(Vector8(transform)) { $0.transformed(by: .affine, $1) }
  }

  /// Scales each axis by a factor of its own, leaving the anchor in place.
  public func scaleEffect(x: CGFloat = 1, y: CGFloat = 1, anchor: UnitPoint = .center) -> EmptyVisualEffect {
    then(Vector8(x, y, anchor.x, anchor.y)) { $0.transformed(by: .scale, $1) }
  }

  /// Scales both axes alike, leaving the anchor in place.
  public func scaleEffect(_ scale: CGFloat, anchor: UnitPoint = .center) -> EmptyVisualEffect {
    scaleEffect(x: scale, y: scale, anchor: anchor)
  }

  /// Turns what the view draws clockwise about the anchor.
  public func rotationEffect(_ angle: Angle, anchor: UnitPoint = .center) -> EmptyVisualEffect {
    then(Vector8(angle.radians, anchor.x, anchor.y)) { $0.transformed(by: .rotation, $1) }
  }

  /// Turns what the view draws about an axis in space. The viewer is its longer side over `perspective` away.
  public func rotation3DEffect(
    _ angle: Angle, axis: (x: CGFloat, y: CGFloat, z: CGFloat), anchor: UnitPoint = .center, anchorZ: CGFloat = 0,
    perspective: CGFloat = 1
  ) -> EmptyVisualEffect {
    then(Vector8(angle.radians, anchor.x, anchor.y, anchorZ, axis.x, axis.y, axis.z, perspective)) {
      $0.transformed(by: .rotation3D, $1)
    }
  }
}

extension View {
  /// Changes how the view is drawn, given its size and place.
  public func visualEffect(_ effect: @escaping @MainActor (EmptyVisualEffect, GeometryProxy) -> VisualEffect)
    -> some View
  {
    wrapped(in: VisualEffectElement.self) { effect($0, $1).erased }
  }
}

/// Measures its content, but shows it through a geometry reader that applies the effects.
private final class VisualEffectElement: WrapperElement, ConfigurableElement {
  private lazy var reader = ChildList(owner: self)

  func configure(
    _ effect: @escaping @MainActor (EmptyVisualEffect, GeometryProxy) -> EmptyVisualEffect,
    in environment: EnvironmentValues
  ) {
    let subject = AnyView(ExistingElementView(element: content))
    reader.update(GeometryReader { effect(EmptyVisualEffect(), $0).apply(to: subject) }, in: environment)
  }

  override var subviews: [Element] { reader.shownElements }
  override func placeContent() { reader.placeAll(in: frame, alignment: .topLeading) }
  override func draw(_ moment: inout Moment) -> Picture { reader.picture(&moment) }
}
