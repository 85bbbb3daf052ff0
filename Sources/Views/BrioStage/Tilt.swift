@_spi(Engine) import BrioViewCore
import Synchronization

/// How the device is held, in radians from level.
public struct Tilt: Hashable, Sendable {
  /// Positive when the right edge is lower.
  public var roll: Double
  /// Positive when the bottom edge is lower.
  public var pitch: Double

  /// Takes radians. By default the device is level.
  public init(roll: Double = 0, pitch: Double = 0) { (self.roll, self.pitch) = (roll, pitch) }
}

extension EnvironmentValues {
  private enum TiltKey: EnvironmentKey { static var defaultValue: Tilt { Tilt() } }

  /// From a controller, a head tracker, the arrow keys or a script.
  public var tilt: Tilt {
    get { self[TiltKey.self] }
    set { self[TiltKey.self] = newValue }
  }
}

extension StageServices {
  private final class TiltSensor: Sendable {
    let tilt = Mutex(Tilt())
  }

  /// How the stage is held now.
  package var tilt: Tilt {
    get { part(TiltSensor()).tilt.withLock { $0 } }
    set { part(TiltSensor()).tilt.withLock { $0 = newValue } }
  }
}
