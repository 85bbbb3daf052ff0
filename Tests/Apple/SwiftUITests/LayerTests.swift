import BrioTesting
import SwiftUI
import Testing

@MainActor struct LayerTests {
  private let root = UIView()
  private let square = CALayer()

  /// A red square of 20 points at the top left.
  private func stage(_ prepare: () -> Void = {}) async throws -> TestStage {
    try await TestStage {
      (square.frame, square.backgroundColor) = (CGRect(x: 0, y: 0, width: 20, height: 20), UIColor.red.cgColor)
      root.layer.addSublayer(square)
      prepare()
    } square: {
      Wrapped(view: root)
    }
  }

  private func slide(_ keyPath: String = "position.x", from: Any = 10, to: Any = 110) -> CABasicAnimation {
    let animation = CABasicAnimation(keyPath: keyPath)
    (animation.fromValue, animation.toValue, animation.duration) = (from, to, 1)
    return animation
  }

  private func left(of stage: TestStage, at time: Double) async throws -> CGFloat {
    try await stage.advance(to: time)
    return stage.bounds(of: red).minX
  }

  @Test func basicAnimationRunsAndIsThenRemoved() async throws {
    let stage = try await stage { square.add(slide(), forKey: "slide") }
    #expect(try await left(of: stage, at: 0.25) == 25)
    #expect(try await stage.change { square.presentation()?.position.x } == 35 && square.position.x == 10)
    #expect(try await left(of: stage, at: 1.1) == 0)
    #expect(square.animationKeys() == nil && !stage.isMoving)
  }

  @Test func animationReversesRepeatsAndFills() async throws {
    let animation = slide()
    (animation.autoreverses, animation.repeatCount, animation.beginTime) = (true, 1.5, 0.5)
    (animation.fillMode, animation.isRemovedOnCompletion) = (.forwards, false)
    let stage = try await stage { square.add(animation, forKey: nil) }
    for (time, x) in [(0.25, 0.0), (1, 50), (1.75, 75), (3, 50), (9, 100)] {
      #expect(try await left(of: stage, at: time) == x)
    }
  }

  @Test func keyframesFollowTheirTimesAndAGroupItsOwnClock() async throws {
    let (frames, group) = (CAKeyframeAnimation(keyPath: "position"), CAAnimationGroup())
    frames.values = [10, 110, 50].map { NSValue(cgPoint: CGPoint(x: $0, y: 10)) }
    (frames.keyTimes, group.animations, group.duration, group.speed) = ([0, 0.25, 1], [frames], 4, 2)
    let stage = try await stage { square.add(group, forKey: nil) }
    #expect(try await left(of: stage, at: 0.25) == 50)
    #expect(try await left(of: stage, at: 1.25) == 70)
  }

  @Test func springFollowsTheOscillatorsFormula() async throws {
    let spring = CASpringAnimation(keyPath: "position.x")
    (spring.fromValue, spring.toValue, spring.duration) = (10, 110, 2)
    let stage = try await stage { square.add(spring, forKey: nil) }
    // Mass 1, stiffness 100 and damping 10 decay at 5 and ring at √75.
    let (time, ringing) = (0.3, 75.0.squareRoot())
    let expected = 100 * (1 - exp(-5 * time) * (cos(ringing * time) + 5 / ringing * sin(ringing * time)))
    #expect(abs(try await left(of: stage, at: time) - expected) <= 1)
  }

  @Test func loneLayerAnimatesItsChangesUnlessActionsAreOff() async throws {
    let stage = try await stage()
    _ = stage.bitmap()
    try await stage.change {
      CATransaction.setAnimationDuration(1)
      CATransaction.setAnimationTimingFunction(CAMediaTimingFunction(name: .linear))
      square.position.x = 110
    }
    #expect(try await left(of: stage, at: 0.5) == 50)
    try await stage.advance(to: 2)
    try await stage.change {
      CATransaction.setDisableActions(true)
      square.position.x = 30
    }
    #expect(stage.bounds(of: red).minX == 20)
  }

  @Test func pausedLayerHoldsItsTime() async throws {
    let stage = try await stage { square.add(slide(), forKey: nil) }
    try await stage.advance(to: 0.5)
    try await stage.change {
      (square.timeOffset, square.speed) = (square.convertTime(CACurrentMediaTime(), from: nil), 0)
    }
    #expect(try await left(of: stage, at: 3) == 50)
  }

  @Test func transformComesApartAndTogetherAgain() async throws {
    var deep = CATransform3DIdentity
    deep.m34 = -1 / 500
    for matrix in [
      CATransform3DRotate(CATransform3DTranslate(deep, 5, 6, 0), 2.5, 0, 1, 0),
      CATransform3DScale(CATransform3DMakeRotation(1, 1, 2, 3), 2, -3, 1),
    ] {
      let layer = CALayer()
      layer.transform = matrix
      layer.setValue(layer.value(forKeyPath: "transform.translation.x"), forKeyPath: "transform.translation.x")
      let fields: [KeyPath<CATransform3D, CGFloat>] = [
        \.m11, \.m12, \.m13, \.m14, \.m21, \.m22, \.m23, \.m31, \.m33, \.m34, \.m41, \.m42,
      ]
      #expect(fields.allSatisfy { abs(layer.transform[keyPath: $0] - matrix[keyPath: $0]) < 1e-9 })
    }
  }

  @Test func shapeLayerStrokesPartOfItsPath() async throws {
    let (shape, path) = (CAShapeLayer(), CGMutablePath())
    path.addLines(between: [CGPoint(x: 0, y: 100), CGPoint(x: 200, y: 100)])
    (shape.path, shape.strokeColor, shape.lineWidth, shape.strokeStart) = (path, UIColor.blue.cgColor, 10, 0.1)
    let stage = try await stage {
      root.layer.addSublayer(shape)
      shape.add(slide("strokeEnd", from: 0, to: 1), forKey: nil)
    }
    try await stage.advance(to: 0.5)
    #expect(stage.bounds(of: blue) == CGRect(x: 20, y: 95, width: 80, height: 10))
  }

  @Test func gradientLayerIsMaskedByAnotherLayer() async throws {
    let (gradient, mask) = (CAGradientLayer(), CALayer())
    (gradient.frame, gradient.colors) = (
      CGRect(x: 100, y: 0, width: 100, height: 200), [UIColor.black.cgColor, UIColor.blue.cgColor]
    )
    (mask.frame, mask.backgroundColor, gradient.mask) = (
      CGRect(x: 50, y: 0, width: 50, height: 200), UIColor.black.cgColor, mask
    )
    let stage = try await stage { root.layer.addSublayer(gradient) }
    #expect(abs(stage.levels(175, 100)[2] - 128) <= 2 && stage.levels(125, 100) == white)
  }

  @Test func replicatorMovesAndDelaysItsCopies() async throws {
    let replicator = CAReplicatorLayer()
    (replicator.instanceCount, replicator.instanceDelay) = (3, 0.25)
    replicator.instanceTransform = CATransform3DMakeTranslation(0, 50, 0)
    let stage = try await stage {
      root.layer.addSublayer(replicator)
      replicator.addSublayer(square)
      square.add(slide(), forKey: nil)
    }
    try await stage.advance(to: 1.25)
    #expect([stage.levels(10, 10), stage.levels(85, 110), stage.levels(10, 110)] == [red, red, white])
  }

  @Test func emitterThrowsParticlesThatFall() async throws {
    let (emitter, cell) = (CAEmitterLayer(), CAEmitterCell())
    let stage = try await stage {
      let format = UIGraphicsImageRendererFormat()
      format.scale = 1
      cell.contents =
        UIGraphicsImageRenderer(size: CGSize(width: 10, height: 10), format: format).image {
          UIColor.white.setFill()
          $0.fill(CGRect(x: 0, y: 0, width: 10, height: 10))
        }.cgImage
      (cell.color, cell.birthRate, cell.lifetime, cell.velocity, cell.yAcceleration) = (
        UIColor.blue.cgColor, 1, 0.9, 100, 400
      )
      (emitter.emitterCells, emitter.emitterPosition) = ([cell], CGPoint(x: 50, y: 50))
      root.layer.addSublayer(emitter)
    }
    try await stage.advance(to: 1.5)
    let found = stage.bounds(of: blue)
    #expect(abs(found.midX - 100) <= 1 && abs(found.midY - 100) <= 1 && abs(found.width - 10) <= 2)
  }
}
