@_spi(Engine) import BrioViewCore
import BrioViewDrawing
import Foundation

/// The kind of a device.
public enum UIUserInterfaceIdiom: Sendable {
  case unspecified, phone, pad, tv, carPlay, mac, vision
}

/// Which way up a device is.
public enum UIDeviceOrientation: Sendable {
  case unknown, portrait, portraitUpsideDown, landscapeLeft, landscapeRight, faceUp, faceDown

  public var isPortrait: Bool { self == .portrait || self == .portraitUpsideDown }
  public var isLandscape: Bool { self == .landscapeLeft || self == .landscapeRight }
}

/// The device of the stage whose code is running, judged by its size.
public final class UIDevice: Sendable {
  public static let current: UIDevice = .init()
  /// A stage never posts it.
  public static let orientationDidChangeNotification: Notification.Name = .init("UIDeviceOrientationDidChange")

  private var size: CGSize { UIScreen.main.bounds.size }

  public var userInterfaceIdiom: UIUserInterfaceIdiom { min(size.width, size.height) >= 744 ? .pad : .phone }
  public var orientation: UIDeviceOrientation { size.width > size.height ? .landscapeLeft : .portrait }
  public var model: String { userInterfaceIdiom == .pad ? "iPad" : "iPhone" }
  public var name: String { model }
  public var systemName: String { "iOS" }
  public var systemVersion: String { "18.0" }
}

/// A light or a dark appearance.
public enum UIUserInterfaceStyle: Sendable {
  case unspecified, light, dark
}

/// The appearance that a view is shown in.
public final class UITraitCollection: Sendable {
  public let userInterfaceStyle: UIUserInterfaceStyle

  public init(userInterfaceStyle: UIUserInterfaceStyle) { self.userInterfaceStyle = userInterfaceStyle }

  @MainActor @preconcurrency
  public static var current: UITraitCollection {
    .init(userInterfaceStyle: CurrentStage.environment.colorScheme == .dark ? .dark : .light)
  }

  public var displayScale: CGFloat { UIScreen.main.scale }
}
