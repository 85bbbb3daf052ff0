@_spi(Engine) import BrioViewCore
import BrioViewDrawing
import Foundation

/// How particles are born, move and look. Lengths are in points and times in seconds. Each particle takes its own value
/// from each range.
public struct ParticleSystem: Equatable, Sendable {
  /// Where particles are born, around the emitter's position.
  public struct Emitter: Equatable, Sendable {
    var extent: CGSize = .zero
    var radius: CGFloat?

    /// All at the position itself.
    public static let point: Emitter = .init()
    /// A level line, as a share of the view's width.
    public static func line(width: CGFloat = 1) -> Emitter { area(width: width, height: 0) }
    /// A rectangle, as shares of the view's size.
    public static func area(width: CGFloat = 1, height: CGFloat = 1) -> Emitter {
      Emitter(extent: CGSize(width: width, height: height))
    }
    /// A circle. An angle of 0 leads straight away from its centre.
    public static func ring(radius: CGFloat) -> Emitter { Emitter(radius: radius) }
  }

  /// When particles are born, in seconds from when emitting starts.
  public struct Emission: Equatable, Sendable {
    let count: Int
    /// From one group of `count` to the next.
    let interval: Double
    let start: Double
    let end: Double
    var isShell: Bool = false

    /// So many a second, evenly.
    public static func rate(_ perSecond: Double, from start: Double = 0, until end: Double = .infinity) -> Emission {
      Emission(count: perSecond > 0 ? 1 : 0, interval: 1 / perSecond, start: start, end: end)
    }

    /// So many at once, and again after each interval if there is one.
    public static func burst(_ count: Int, at time: Double = 0, every interval: Double = .infinity) -> Emission {
      Emission(count: count, interval: interval, start: time, end: .infinity)
    }

    /// A burst whose particles share one place of the emitter and one colour, and fly apart as a sphere does.
    public static func shell(_ count: Int, at time: Double = 0, every interval: Double = .infinity) -> Emission {
      Emission(count: count, interval: interval, start: time, end: .infinity, isShell: true)
    }
  }

  /// What a particle looks like, unless its view is given views to use.
  public struct Sprite: Equatable, Sendable {
    enum Shape { case square, disc, glow }

    let shape: Shape
    package let size: CGSize

    /// With a crisp edge.
    public static func disc(diameter: CGFloat) -> Sprite {
      Sprite(shape: .disc, size: CGSize(width: diameter, height: diameter))
    }
    /// Fading from the centre to nothing at the edge.
    public static func glow(diameter: CGFloat) -> Sprite {
      Sprite(shape: .glow, size: CGSize(width: diameter, height: diameter))
    }
    /// With crisp edges.
    public static func rectangle(width: CGFloat, height: CGFloat) -> Sprite {
      Sprite(shape: .square, size: CGSize(width: width, height: height))
    }
  }

  /// The colour that multiplies a particle's sprite.
  public struct Tint: Equatable, Sendable {
    enum Rule: Equatable {
      case inTurn, anywhere, overLife
      case hue(step: Double, saturation: Double, brightness: Double)
    }

    let rule: Rule
    package var colors: [Color] = []

    /// The colours in turn.
    public static func each(_ colors: [Color]) -> Tint { Tint(rule: .inTurn, colors: colors) }
    /// Any mixture of two colours.
    public static func between(_ first: Color, _ second: Color) -> Tint {
      Tint(rule: .anywhere, colors: [first, second])
    }
    /// Through the colours, evenly, from birth to death.
    public static func overLife(_ colors: [Color]) -> Tint { Tint(rule: .overLife, colors: colors) }

    /// A hue that moves on by a share of the colour wheel with each particle.
    public static func hue(step: Double, saturation: Double = 1, brightness: Double = 1) -> Tint {
      Tint(rule: .hue(step: step, saturation: saturation, brightness: brightness))
    }
  }

  /// The shape in which particles are born; by default, a point.
  public var emitter: Emitter = .point
  /// In the view. Changing it moves the emitter, under any animation, and leaves the particles in the air where they
  /// are.
  public var position: UnitPoint = .center
  /// From `position` to the emitter.
  public var offset: CGSize = .zero
  /// They run side by side. By default there are 60 particles a second, for ever.
  public var emissions: [Emission] = [.rate(60)]
  /// How long it has already been emitting when its view appears.
  public var headStart: Double = 0
  /// With the stage's seed, this decides all its random numbers.
  public var seed: UInt64 = 0

  /// The seconds from birth to death.
  public var life: ClosedRange<Double> = 1...1
  /// At birth, in points a second.
  public var speed: ClosedRange<Double> = 100...100
  /// The direction at birth. 0 is to the right, and 90° is down.
  public var angle: ClosedRange<Angle> = .zero ... .degrees(360)
  /// In points a second, each second.
  public var gravity: CGVector = .zero
  /// Speed falls by a factor of e in 1 / `drag` seconds, and gravity brings it no further than `gravity` / `drag`.
  public var drag: Double = 0
  /// How far it drifts from side to side.
  public var sway: CGFloat = 0

  /// By default, a glow of 16 points.
  public var sprite: Sprite = .glow(diameter: 16)
  /// Multiplies the sprite's size at birth.
  public var scale: ClosedRange<Double> = 1...1
  /// What is added to the scale each second.
  public var growth: Double = 0
  /// At birth.
  public var rotation: ClosedRange<Angle> = .zero ... .zero
  /// In radians a second.
  public var spin: ClosedRange<Double> = 0...0
  /// Turning over in space, about an axis of its own, in radians a second. With any, it is born at any tilt.
  public var tumble: ClosedRange<Double> = 0...0
  /// Points it the way it moves, and draws it out by the distance that it covers in so many seconds.
  public var streak: Double = 0
  /// By default white, which leaves a sprite's own colours.
  public var tint: Tint = .each([.white])
  /// Passed through evenly, from birth to death.
  public var opacities: [Double] = [1, 0]
  /// Whether particles add up, as light does.
  public var isAdditive: Bool = false

  /// Sixty white glows a second, from the centre.
  public init() {}

  /// This system with some changes: `ParticleSystem.snow.with { $0.sway = 40 }`.
  public func with(_ change: (inout ParticleSystem) -> Void) -> ParticleSystem {
    var changed = self
    change(&changed)
    return changed
  }
}
