import BrioGeometry
import BrioPicture
@_spi(Engine) import BrioViewCore
import BrioViewDrawing
import BrioViewInput
import Foundation

extension Device {
  private static let bezelWidth: CGFloat = 16

  var sizeWithBezel: CGSize { CGRect(size: size).insetBy(dx: -Self.bezelWidth, dy: -Self.bezelWidth).size }

  /// The screen's picture inside the outline, in points.
  func framing(_ picture: Picture, background: RGBA) -> Picture {
    let radius: CGFloat = front == .homeButton ? 2 : front == .tablet ? 18 : front == .notch ? 47 : 55
    func plate(_ outset: CGFloat) -> Outline {
      let rect = CGRect(size: size).insetBy(dx: -outset, dy: -outset)
      return Outline(Path(roundedRect: rect, cornerRadius: radius + outset).bezier)
    }
    var screen = Picture(Drawing(plate(100), paint: .color(background)))
    screen.append(contentsOf: picture)
    var whole = Picture()
    for (outset, level) in [(Self.bezelWidth, 0.24), (Self.bezelWidth - 1, 0.52), (Self.bezelWidth - 4, 0.03)] {
      whole.append(Drawing(plate(outset), paint: .color(RGBA(red: level, green: level, blue: level + 0.02, alpha: 1))))
    }
    whole.append(Layer(screen, clip: Layer.Clip(plate(0)), isIsolated: true))
    return Picture(Layer(whole, transform: .translation(Self.bezelWidth, Self.bezelWidth)))
  }
}

/// What the system draws over an app: the status bar, the camera and the home indicator.
struct SystemOverlay: View {
  let device: Device
  let hidesStatusBar: Bool

  var body: some View {
    let insets = device.safeAreaInsets
    Color.clear
      .overlay(alignment: .top) { if insets.top > 0, !hidesStatusBar { statusBar.frame(height: insets.top) } }
      .overlay(alignment: device.isLandscape ? .leading : .top) { camera }
      .overlay(alignment: .bottom) {
        if insets.bottom > 0 { Capsule().frame(width: device.size.width * 0.35, height: 5).padding(.bottom, 8) }
      }
      .environment(\.layoutDirection, .leftToRight).allowsHitTesting(false)
  }

  private var hasCutout: Bool { device.front == .notch || device.front == .island }

  private var statusBar: some View {
    let ear = hasCutout ? (device.size.width - (device.front == .notch ? 162 : 126)) / 2 : nil
    return HStack {
      Text(verbatim: "9:41").font(.system(size: 17, weight: .semibold)).frame(width: ear)
      Spacer()
      HStack(spacing: 7) {
        HStack(alignment: .bottom, spacing: 2) {
          ForEach(0..<4) { RoundedRectangle(cornerRadius: 1).frame(width: 3, height: 4.5 + 2.5 * CGFloat($0)) }
        }
        Image(systemName: "wifi").font(.system(size: 14, weight: .semibold))
        RoundedRectangle(cornerRadius: 2).frame(width: 21, height: 9).padding(2)
          .overlay { RoundedRectangle(cornerRadius: 4).strokeBorder(lineWidth: 1).opacity(0.4) }
      }
      .frame(width: ear)
    }
    .padding(.horizontal, hasCutout ? 0 : 12).padding(.top, hasCutout ? 2 : 0)
    .frame(width: hasCutout ? nil : device.size.width / 0.75).scaleEffect(hasCutout ? 1 : 0.75)
  }

  @ViewBuilder private var camera: some View {
    let (length, depth, gap): (CGFloat, CGFloat, CGFloat) = device.front == .notch ? (162, 54, -22) : (126, 37, 12)
    if hasCutout {
      RoundedRectangle(cornerRadius: 20).fill(.black)
        .frame(width: device.isLandscape ? depth : length, height: device.isLandscape ? length : depth)
        .padding(device.isLandscape ? .leading : .top, gap)
    }
  }
}

enum StatusBarHiddenKey: PreferenceKey {
  static var defaultValue: Bool { false }
  static func reduce(value: inout Bool, nextValue: () -> Bool) { value = value || nextValue() }
}

extension View {
  /// Hides the status bar that a bezel has.
  public func statusBarHidden(_ hidden: Bool = true) -> some View {
    transformPreference(StatusBarHiddenKey.self) { $0 = $0 || hidden }
  }

  /// Hides the status bar that a bezel has.
  public func statusBar(hidden: Bool) -> some View { statusBarHidden(hidden) }
}
