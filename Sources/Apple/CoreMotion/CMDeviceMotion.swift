import BrioClock
import BrioStage
import Foundation

/// Along the device's axes: x to the right, y to the top, and z out of the screen.
public struct CMAcceleration: Sendable {
  public var x: Double, y: Double, z: Double

  public init(x: Double = 0, y: Double = 0, z: Double = 0) { (self.x, self.y, self.z) = (x, y, z) }
}

/// In radians a second.
public typealias CMRotationRate = CMAcceleration
public typealias CMAccelerometerData = CMDeviceMotion
public typealias CMGyroData = CMDeviceMotion

/// A rotation.
public struct CMQuaternion: Sendable {
  public var x: Double, y: Double, z: Double, w: Double
}

/// How the device is held, in radians from lying face up.
public final class CMAttitude: @unchecked Sendable {
  public private(set) var roll: Double
  public private(set) var pitch: Double
  public var yaw: Double { 0 }

  fileprivate init(roll: Double, pitch: Double) { (self.roll, self.pitch) = (roll, pitch) }

  public var quaternion: CMQuaternion {
    let (up, aside) = (pitch / 2, roll / 2)
    return CMQuaternion(
      x: sin(up) * cos(aside), y: cos(up) * sin(aside), z: sin(up) * sin(aside), w: cos(up) * cos(aside))
  }

  /// Subtracts the other's angles, which is exact where only one of them differs.
  public func multiply(byInverseOf other: CMAttitude) { (roll, pitch) = (roll - other.roll, pitch - other.pitch) }
}

/// One reading of the sensors.
public final class CMDeviceMotion: Sendable {
  public let timestamp: TimeInterval = StageTime.uptime
  public let attitude: CMAttitude
  public let gravity: CMAcceleration
  public let rotationRate: CMRotationRate
  private let tilt: Tilt

  init(_ tilt: Tilt, after earlier: CMDeviceMotion?, interval: Double) {
    (self.tilt, attitude) = (tilt, CMAttitude(roll: tilt.roll, pitch: tilt.pitch))
    gravity = CMAcceleration(
      x: sin(tilt.roll) * cos(tilt.pitch), y: -sin(tilt.pitch), z: -cos(tilt.roll) * cos(tilt.pitch))
    let before = earlier?.tilt ?? tilt
    let pitching = (tilt.pitch - before.pitch) / interval
    rotationRate = CMRotationRate(
      x: pitching * cos(tilt.roll), y: (tilt.roll - before.roll) / interval, z: pitching * sin(tilt.roll))
  }

  public var userAcceleration: CMAcceleration { CMAcceleration() }
  /// What the accelerometer reads, which is gravity alone.
  public var acceleration: CMAcceleration { gravity }
}
