import BrioClock
import BrioPicture
import BrioViewCore
import BrioViewDrawing
import Foundation

/// Objects in space, as a view that takes all the space offered and is clear wherever there is no object.
///
/// ```swift
/// Scene3D { time in
///   Node3D(ring, material: Material3D(.yellow, metalness: 1, roughness: 0.2)).rotated(by: .degrees(60 * time))
/// }
/// .bloom()
/// ```
public struct Scene3D: View {
  private let camera: Camera3D
  private let studio: Double
  private let content: (Double) -> [Node3D]
  private var isMoving: Bool = true
  private var shutter: Double = 0
  private var glow: (intensity: Double, radius: Double, threshold: Double)?

  /// A scene that is a function of the stage's time, in seconds, and is drawn again for each frame.
  ///
  /// - Parameters:
  ///   - camera: Where it is seen from.
  ///   - studioLight: How bright the built-in studio is. It moves with the camera. At 0, only the scene's own lights
  ///     are left.
  ///   - isPaused: Keeps it from being drawn again for each frame.
  ///   - content: The nodes.
  public init(
    camera: Camera3D = Camera3D(), studioLight: Double = 1, isPaused: Bool = false,
    @Node3DBuilder content: @escaping (_ time: Double) -> [Node3D]
  ) {
    (self.camera, studio, isMoving, self.content) = (camera, studioLight, !isPaused, content)
  }

  /// A scene that changes only when the view around it does.
  public init(camera: Camera3D = Camera3D(), studioLight: Double = 1, @Node3DBuilder content: () -> [Node3D]) {
    let nodes = content()
    (self.camera, studio, isMoving, self.content) = (camera, studioLight, false, { _ in nodes })
  }

  /// Lets bright parts glow.
  ///
  /// - Parameters:
  ///   - intensity: From 0 to 1.
  ///   - radius: The standard deviation, in points.
  ///   - threshold: The level, from 0 to 1, above which a colour glows.
  public func bloom(intensity: Double = 0.7, radius: CGFloat = 5, threshold: Double = 0.75) -> Scene3D {
    var scene = self
    scene.glow = (intensity, Double(radius), threshold)
    return scene
  }

  /// Smears objects along the way that the scene's function has moved them in so many seconds. Fast motion costs up to
  /// eight times as much to draw.
  public func motionBlur(shutter: Double = 1.0 / 120) -> Scene3D {
    var scene = self
    scene.shutter = shutter
    return scene
  }

  public var body: some View {
    TimelineView(.animation(paused: !isMoving)) { _ in
      let time = StageClock.current?.now ?? 0
      let now = leaves(at: time)
      let views = SceneComposer.views(in: now)
      Canvas { context, size in
        var composer = SceneComposer(
          now, scene: camera.emptyScene(size: size, studio: studio), context: context)
        if shutter > 0, isMoving { composer.addMotion { leaves(at: time - $0 * shutter) } }
        let objects = composer.objects(in: size)
        context.add(objects)
        if let glow {
          context.add(
            objects.glowing(radius: glow.radius, threshold: glow.threshold), opacity: glow.intensity,
            blend: .plusLighter)
        }
        composer.drawLabels()
      } symbols: {
        ForEach(views.indices, id: \.self) { views[$0].tag($0) }
      }
    }
  }

  private func leaves(at time: Double) -> [Node3D] { content(time).flatMap { $0.leaves(in: camera.view) } }
}

extension GraphicsContext {
  fileprivate func add(_ picture: Picture, opacity: Double, blend: BlendMode) {
    var context = self
    (context.opacity, context.blendMode) = (opacity, blend)
    context.add(picture)
  }
}

extension Picture {
  /// Its colours, as opaque as they are brighter than a threshold, blurred.
  fileprivate func glowing(radius: Double, threshold: Double) -> Picture {
    let gain = Float(1 / max(1 - threshold.clampedToUnit, 0.01))
    let bright = ColorTransform(
      alpha: SIMD4(0.2126, 0.7152, 0.0722, 1) * gain, bias: SIMD4(0, 0, 0, 1 - 2 * gain))
    return Picture(Layer(self, filters: [.colorMatrix(bright), .blur(sigmaX: radius, sigmaY: radius)]))
  }
}
