import BrioGeometry
import BrioPicture
import Foundation

extension View {
  /// Moves what the view draws, leaving layout alone.
  public func offset(x: CGFloat = 0, y: CGFloat = 0) -> some View { transformed(by: .offset, Vector8(x, y)) }
  /// Moves what the view draws, leaving layout alone.
  public func offset(_ offset: CGSize) -> some View { self.offset(x: offset.width, y: offset.height) }

  /// Scales what the view draws, leaving layout alone.
  public func scaleEffect(x: CGFloat = 1, y: CGFloat = 1, anchor: UnitPoint = .center) -> some View {
    transformed(by: .scale, Vector8(x, y, anchor.x, anchor.y))
  }

  /// Scales what the view draws, leaving layout alone.
  public func scaleEffect(_ scale: CGFloat, anchor: UnitPoint = .center) -> some View {
    scaleEffect(x: scale, y: scale, anchor: anchor)
  }

  /// Scales what the view draws, leaving layout alone.
  public func scaleEffect(_ scale: CGSize, anchor: UnitPoint = .center) -> some View {
    scaleEffect(x: scale.width, y: scale.height, anchor: anchor)
  }

  /// Turns what the view draws, leaving layout alone.
  public func rotationEffect(_ angle: Angle, anchor: UnitPoint = .center) -> some View {
    transformed(by: .rotation, Vector8(angle.radians, anchor.x, anchor.y))
  }

  /// Turns what the view draws about an axis in space. The viewer is the view's longer side over `perspective` away.
  public func rotation3DEffect(
    _ angle: Angle, axis: (x: CGFloat, y: CGFloat, z: CGFloat), anchor: UnitPoint = .center, anchorZ: CGFloat = 0,
    perspective: CGFloat = 1
  ) -> some View {
    transformed(
      by: .rotation3D, Vector8(angle.radians, anchor.x, anchor.y, anchorZ, axis.x, axis.y, axis.z, perspective))
  }

  /// Transforms what the view draws, about its top left.
  public func transformEffect(_ transform: CGAffineTransform) -> some View {
    transformed(by: .affine, Vector8(transform))
  }

  package func transformed(by kind: TransformKind, _ numbers: Vector8) -> some View {
    wrapped(in: TransformElement.self, (kind, numbers))
  }
}

/// What a transform's numbers mean. They are what is animated, so a rotation turns and does not shrink on its way.
package enum TransformKind {
  case offset
  /// In multiples of the frame's size.
  case relativeOffset
  case scale, rotation, rotation3D, affine

  package func transform(_ n: Vector8, in frame: CGRect) -> Homography {
    func anchor(_ index: Int) -> CGPoint { UnitPoint(x: n[index], y: n[index + 1]).point(in: frame) }
    switch self {
    case .offset: return Homography(.translation(n[0], n[1]))
    case .relativeOffset: return Homography(.translation(n[0] * frame.width, n[1] * frame.height))
    case .scale: return Homography(Affine.scale(n[0], n[1]).about(anchor(2)))
    case .rotation: return Homography(Affine.rotation(radians: n[0]).about(anchor(1)))
    case .affine: return Homography(Affine(a: n[0], b: n[1], c: n[2], d: n[3], tx: n[4], ty: n[5]).about(frame.origin))
    case .rotation3D:
      var camera = CATransform3DIdentity
      camera.m34 = -n[7] / max(frame.width, frame.height, 1)
      let turned = CATransform3DRotate(
        CATransform3DTranslate(camera, 0, 0, n[3]), n[0], n[4], n[5], n[6])
      return ProjectionTransform(CATransform3DTranslate(turned, 0, 0, -n[3])).homography.about(anchor(1))
    }
  }
}

extension Vector8 {
  fileprivate var negatingFirst: Vector8 { Vector8(-self[0], self[1], self[2]) }

  package init(_ transform: CGAffineTransform) {
    self.init(transform.a, transform.b, transform.c, transform.d, transform.tx, transform.ty)
  }
}

extension Homography {
  package func about(_ point: CGPoint) -> Homography {
    Homography(.translation(-point.x, -point.y)).then(self).then(Homography(.translation(point.x, point.y)))
  }
}

extension Picture {
  package func transformed(by transform: Homography) -> Picture {
    // Rounding leaves a trace of perspective in a half or a whole turn, which would cost a resampling.
    var flat = transform
    if abs(flat.w.x) + abs(flat.w.y) < 1e-8 * abs(flat.w.z) { flat.w = SIMD3(0, 0, flat.w.z) }
    guard let affine = flat.affine else { return asOneLeaf { Layer($0, projection: transform) } }
    guard affine != .identity else { return self }
    guard items.count == 1, case .drawing(var drawing) = items[0].content else {
      return Picture(Layer(self, transform: affine))
    }
    drawing.transform = drawing.transform.then(affine)
    return Picture(drawing)
  }
}

private final class TransformElement: WrapperElement, ConfigurableElement {
  private var kind: TransformKind = .offset
  private var numbers = Animated<Vector8>()

  func configure(_ settings: (kind: TransformKind, numbers: Vector8), in _: EnvironmentValues) {
    if settings.kind != kind { numbers = Animated() }
    kind = settings.kind
    var target = settings.numbers
    if isRightToLeft, [.offset, .relativeOffset, .rotation].contains(kind) { target = target.negatingFirst }
    animate(&numbers, to: target)
  }

  override func draw(_ moment: inout Moment) -> Picture {
    content.picture(&moment).transformed(by: kind.transform(moment.sample(numbers), in: presentedFrame(&moment)))
  }

  override var drawsInItsFrame: Bool { true }
  override var settledTransform: Homography? { numbers.target.map { kind.transform($0, in: frame) } }

  override func presentedTransform(_ moment: inout Moment) -> Homography? {
    kind.transform(moment.sample(numbers), in: presentedFrame(&moment))
  }
}
