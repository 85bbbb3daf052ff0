import BrioClock
import BrioViewCore
import BrioViewDrawing
import BrioViewInput
import Foundation

/// Turns a scene about its vertical axis, by itself and under a drag. After a flick it slows to its own speed again.
///
/// With reduced motion, only the finger turns it.
///
/// ```swift
/// Turntable { turn in Scene3D { time in medal.rotated(by: turn(time)) }.motionBlur() }
/// ```
public struct Turntable<Content: View>: View {
  /// A pure function of time, so that the turn is the same at any frame rate.
  private struct Spin {
    var angle: Double = 0
    var since: Double = 0
    /// In radians a second. Nil is the table's own.
    var velocity: Double?
    /// The angle at which a finger took hold, while it has.
    var grip: Double?
  }

  /// The seconds in which a flick loses all but 1/e of its extra speed.
  private static var slowingTime: Double { 0.6 }
  private static var radiansPerPoint: Double { .pi / 240 }

  private let period: Double
  private let content: (_ turn: @escaping (_ time: Double) -> Angle) -> Content

  @Environment(\.accessibilityReduceMotion) private var reducesMotion: Bool
  @State private var spin = Spin()
  @GestureState private var isHeld: Bool = false

  /// - Parameters:
  ///   - period: The seconds for one turn. With 0 it rests until it is dragged.
  ///   - content: Is given the angle as a function of the stage's time.
  public init(
    period: Double = 6, @ViewBuilder content: @escaping (_ turn: @escaping (_ time: Double) -> Angle) -> Content
  ) {
    (self.period, self.content) = (period, content)
  }

  public var body: some View {
    let (spin, speed) = (spin, ownSpeed)
    content { .radians(Self.angle(of: spin, at: $0, ownSpeed: speed)) }
      .contentShape(Rectangle())
      .gesture(
        DragGesture().updating($isHeld) { _, state, _ in state = true }.onChanged(follow).onEnded {
          letGo(velocity: $0.velocity.width)
        }
      )
      .onChange(of: isHeld) { if !isHeld { letGo(velocity: 0) } }
      .onAppear { self.spin.since = now }
  }

  private var now: Double { StageClock.current?.now ?? 0 }
  private var ownSpeed: Double { period.isNormal && !reducesMotion ? 2 * .pi / period : 0 }

  private static func angle(of spin: Spin, at time: Double, ownSpeed: Double) -> Double {
    guard spin.grip == nil else { return spin.angle }
    let elapsed = time - spin.since
    return spin.angle + ownSpeed * elapsed - ((spin.velocity ?? ownSpeed) - ownSpeed) * slowingTime
      * expm1(-elapsed / slowingTime)
  }

  private func follow(_ drag: DragGesture.Value) {
    let turned = drag.translation.width * Self.radiansPerPoint
    let grip = spin.grip ?? Self.angle(of: spin, at: now, ownSpeed: ownSpeed) - turned
    spin = Spin(angle: grip + turned, since: now, grip: grip)
  }

  private func letGo(velocity: CGFloat) {
    if spin.grip != nil {
      spin = Spin(angle: spin.angle, since: now, velocity: reducesMotion ? 0 : velocity * Self.radiansPerPoint)
    }
  }
}
