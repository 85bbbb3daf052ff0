@_spi(Engine) import BrioViewCore
import BrioViewDrawing
import Foundation

/// A phone or a tablet, held one way: its screen, safe area and size classes.
public struct Device: Hashable, Sendable {
  enum Front {
    case homeButton, notch, island, tablet
  }

  /// Such as `iPhone 16 Pro`, or `iPhone 16 Pro landscape`.
  public private(set) var name: String
  /// In points.
  public private(set) var size: CGSize
  /// What the status bar, the camera and the home indicator take. Leading is left.
  public private(set) var safeAreaInsets: EdgeInsets
  let front: Front

  /// The phone that a Swift input is on if it is given no size: 390 by 844, with insets of 47 and 34.
  public static let standard: Device = .init("iPhone 16e", 390, 844, .notch, top: 47)

  /// All of them, upright.
  public static let all: [Device] = [
    Device("iPhone SE", 375, 667, .homeButton, top: 20), standard,
    Device("iPhone 16", 393, 852, .island, top: 59), Device("iPhone 16 Plus", 430, 932, .island, top: 59),
    Device("iPhone 16 Pro", 402, 874, .island, top: 62), Device("iPhone 16 Pro Max", 440, 956, .island, top: 62),
    Device("iPhone 17", 402, 874, .island, top: 62), Device("iPhone 17 Pro", 402, 874, .island, top: 62),
    Device("iPhone 17 Pro Max", 440, 956, .island, top: 62), Device("iPhone Air", 420, 912, .island, top: 68),
    Device("iPad mini", 744, 1133, .tablet, top: 24), Device("iPad", 820, 1180, .tablet, top: 24),
    Device("iPad Air 11", 820, 1180, .tablet, top: 24), Device("iPad Air 13", 1024, 1366, .tablet, top: 24),
    Device("iPad Pro 11", 834, 1210, .tablet, top: 24), Device("iPad Pro 13", 1032, 1376, .tablet, top: 24),
  ]

  private init(_ name: String, _ width: CGFloat, _ height: CGFloat, _ front: Front, top: CGFloat) {
    (self.name, size, self.front) = (name, CGSize(width: width, height: height), front)
    let bottom: CGFloat = front == .homeButton ? 0 : front == .tablet ? 20 : 34
    safeAreaInsets = EdgeInsets(top: top, leading: 0, bottom: bottom, trailing: 0)
  }

  /// Only letters and digits count, in any case, so `iphone-16-pro-landscape` will do. Xcode's `-inch` and what it puts
  /// in brackets are left out.
  public init?(named name: String) {
    func key(_ name: String) -> String {
      name.lowercased().replacing(/\(.*?\)|inch|portrait/, with: "").filter { $0.isLetter || $0.isNumber }
    }
    let wanted = key(name)
    guard let device = (Self.all + Self.all.map(\.landscape)).first(where: { key($0.name) == wanted }) else {
      return nil
    }
    self = device
  }

  /// The same device on its side.
  public var landscape: Device {
    guard !isLandscape else { return self }
    var turned = self
    (turned.name, turned.size) = (name + " landscape", CGSize(width: size.height, height: size.width))
    guard front != .tablet else { return turned }
    let side = front == .homeButton ? 0 : safeAreaInsets.top
    turned.safeAreaInsets = EdgeInsets(top: 0, leading: side, bottom: side > 0 ? 21 : 0, trailing: side)
    return turned
  }

  var isLandscape: Bool { size.width > size.height }

  /// Only the widest phones are regular on their sides.
  var horizontalSizeClass: UserInterfaceSizeClass { front == .tablet || size.width > 890 ? .regular : .compact }
  var verticalSizeClass: UserInterfaceSizeClass { isLandscape && front != .tablet ? .compact : .regular }
}
