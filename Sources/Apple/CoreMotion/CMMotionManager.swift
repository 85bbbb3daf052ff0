import BrioClock
import BrioStage
@_spi(Engine) import BrioViewCore
@_exported import Foundation

/// The sensors of a stage, which all follow its tilt. It never turns about the vertical, and is never shaken. Handlers
/// run on the stage's clock, whatever their queue.
public final class CMMotionManager: @unchecked Sendable {
  /// One sensor's series of readings.
  private final class Sensor {
    private(set) var reading: CMDeviceMotion?
    private var next: DelayedCall?

    var isActive: Bool { next != nil }

    func start(every interval: @escaping () -> Double, _ handler: @escaping (CMDeviceMotion) -> Void = { _ in }) {
      next?.cancel()
      let wait = interval() > 0.01 ? interval() : 0.01
      next = DelayedCall(after: wait) { [weak self] in
        guard let self else { return }
        let new = CMDeviceMotion(StageServices.current?.tilt ?? Tilt(), after: reading, interval: wait)
        reading = new
        start(every: interval, handler)
        handler(new)
      }
    }

    func stop() { next.take()?.cancel() }
  }

  public var deviceMotionUpdateInterval: TimeInterval = 1 / 60
  public var accelerometerUpdateInterval: TimeInterval = 1 / 60
  public var gyroUpdateInterval: TimeInterval = 1 / 60
  private let (motion, accelerometer, gyro) = (Sensor(), Sensor(), Sensor())

  public init() {}

  public var isDeviceMotionAvailable: Bool { true }
  public var isAccelerometerAvailable: Bool { true }
  public var isGyroAvailable: Bool { true }
  public var isDeviceMotionActive: Bool { motion.isActive }
  public var isAccelerometerActive: Bool { accelerometer.isActive }
  public var isGyroActive: Bool { gyro.isActive }
  public var deviceMotion: CMDeviceMotion? { motion.reading }
  public var accelerometerData: CMAccelerometerData? { accelerometer.reading }
  public var gyroData: CMGyroData? { gyro.reading }

  public func startDeviceMotionUpdates(
    using frame: CMAttitudeReferenceFrame = .xArbitraryZVertical, to queue: OperationQueue = .main,
    withHandler handler: @escaping (CMDeviceMotion?, (any Error)?) -> Void = { _, _ in }
  ) {
    motion.start(every: { [unowned self] in deviceMotionUpdateInterval }, { handler($0, nil) })
  }

  public func startAccelerometerUpdates(
    to queue: OperationQueue = .main,
    withHandler handler: @escaping (CMAccelerometerData?, (any Error)?) -> Void = { _, _ in }
  ) {
    accelerometer.start(every: { [unowned self] in accelerometerUpdateInterval }, { handler($0, nil) })
  }

  public func startGyroUpdates(
    to queue: OperationQueue = .main, withHandler handler: @escaping (CMGyroData?, (any Error)?) -> Void = { _, _ in }
  ) {
    gyro.start(every: { [unowned self] in gyroUpdateInterval }, { handler($0, nil) })
  }

  public func stopDeviceMotionUpdates() { motion.stop() }
  public func stopAccelerometerUpdates() { accelerometer.stop() }
  public func stopGyroUpdates() { gyro.stop() }
}

/// What an attitude is measured from. On a stage they are all the same.
public enum CMAttitudeReferenceFrame: Sendable {
  case xArbitraryZVertical, xArbitraryCorrectedZVertical, xMagneticNorthZVertical, xTrueNorthZVertical
}
