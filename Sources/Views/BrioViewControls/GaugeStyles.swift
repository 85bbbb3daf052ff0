@_spi(Engine) import BrioViewCore
import BrioViewDrawing
import Foundation

/// The style of a gauge that has been given none.
public typealias DefaultGaugeStyle = LinearCapacityGaugeStyle

/// A thick bar that fills, between its label and its value.
public struct LinearCapacityGaugeStyle: GaugeStyle {
  /// It takes the tint.
  public nonisolated init() {}

  public func makeBody(configuration: Configuration) -> some View {
    VStack {
      configuration.label
      configuration.betweenBounds(FillingBar(fraction: configuration.value, style: .tint).frame(height: 16))
      configuration.currentValueLabel
    }
  }
}

extension GaugeStyle where Self == LinearCapacityGaugeStyle {
  /// A thick bar that fills, between its label and its value.
  public static var linearCapacity: Self { Self() }
}

/// A thin bar that fills, between its label and its value.
public struct AccessoryLinearCapacityGaugeStyle: GaugeStyle {
  /// It takes the tint.
  public nonisolated init() {}

  public func makeBody(configuration: Configuration) -> some View {
    VStack(alignment: .leading, spacing: 4) {
      configuration.label
      configuration.betweenBounds(FillingBar(fraction: configuration.value, style: .accessory).frame(height: 8))
      configuration.currentValueLabel.font(.caption).foregroundStyle(.secondary)
    }
  }
}

extension GaugeStyle where Self == AccessoryLinearCapacityGaugeStyle {
  /// A thin bar that fills, between its label and its value.
  public static var accessoryLinearCapacity: Self { Self() }
}

/// A line with a dot at the value.
public struct AccessoryLinearGaugeStyle: GaugeStyle {
  /// It takes the tint.
  public nonisolated init() {}

  public func makeBody(configuration: Configuration) -> some View {
    let line = GeometryReader { proxy in
      MarkedTrack(track: Capsule(), dot: CGPoint(x: 4 + (proxy.size.width - 8) * configuration.value, y: 4), width: 8)
    }
    HStack {
      configuration.minimumValueLabel ?? configuration.currentValueLabel
      line.frame(height: 8)
      configuration.maximumValueLabel
    }
    .font(.body.weight(.semibold))
  }
}

extension GaugeStyle where Self == AccessoryLinearGaugeStyle {
  /// A line with a dot at the value.
  public static var accessoryLinear: Self { Self() }
}

/// An open ring with a dot at the value.
public struct AccessoryCircularGaugeStyle: GaugeStyle {
  /// It takes the tint.
  public nonisolated init() {}

  public func makeBody(configuration: Configuration) -> some View {
    let angle = (150 + 240 * configuration.value) * .pi / 180
    let arc = Circle().inset(by: 3).trim(from: 0, to: 2.0 / 3).rotation(.degrees(150))
    MarkedTrack(
      track: arc.stroke(style: StrokeStyle(lineWidth: 6, lineCap: .round)),
      dot: CGPoint(x: 29 + 26 * cos(angle), y: 29 + 26 * sin(angle)), width: 6
    )
    .frame(width: 58, height: 58)
    .overlay { configuration.currentValueLabel.inDial }
    .overlay(alignment: .bottom) {
      HStack(spacing: 6) {
        configuration.minimumValueLabel ?? configuration.label
        configuration.maximumValueLabel
      }
      .font(.system(size: 11, weight: .medium)).lineLimit(1).minimumScaleFactor(0.5).frame(width: 40)
    }
  }
}

extension GaugeStyle where Self == AccessoryCircularGaugeStyle {
  /// An open ring with a dot at the value.
  public static var accessoryCircular: Self { Self() }
}

/// A ring that fills clockwise from the top.
public struct AccessoryCircularCapacityGaugeStyle: GaugeStyle {
  /// It takes the tint.
  public nonisolated init() {}

  public func makeBody(configuration: Configuration) -> some View {
    let ring = Circle().inset(by: 3)
    ZStack {
      ring.stroke(.accessory.opacity(0.3), lineWidth: 6)
      ring.trim(from: 0, to: configuration.value).rotation(.degrees(-90))
        .stroke(.accessory, style: StrokeStyle(lineWidth: 6, lineCap: .round))
      (configuration.currentValueLabel ?? configuration.label).inDial
    }
    .frame(width: 58, height: 58)
  }
}

extension GaugeStyle where Self == AccessoryCircularCapacityGaugeStyle {
  /// A ring that fills clockwise from the top.
  public static var accessoryCircularCapacity: Self { Self() }
}

extension ShapeStyle where Self == AnyShapeStyle {
  /// The tint if one has been set, or else the colour of text.
  fileprivate static var accessory: AnyShapeStyle {
    AnyShapeStyle { ($0.tint ?? AnyShapeStyle(Color.primary)).primitive(in: $0) }
  }
}

extension GaugeStyleConfiguration {
  @MainActor fileprivate func betweenBounds(_ bar: some View) -> some View {
    HStack {
      minimumValueLabel
      bar
      maximumValueLabel
    }
  }
}

extension View {
  fileprivate var inDial: some View {
    font(.system(size: 22, weight: .medium)).lineLimit(1).minimumScaleFactor(0.4).frame(width: 40)
  }
}

private struct FillingBar<Style: ShapeStyle>: View {
  let fraction: Double
  let style: Style

  var body: some View {
    Color.controlFill
      .overlay { GeometryReader { Rectangle().fill(style).frame(width: $0.size.width * fraction) } }
      .clipShape(Capsule())
  }
}

/// A track with a gap in it, and a dot in the gap.
private struct MarkedTrack<Track: View>: View {
  let track: Track
  let dot: CGPoint
  let width: CGFloat

  var body: some View {
    Rectangle().fill(.accessory).mask {
      ZStack {
        track.foregroundStyle(.black)
        Circle().fill(.black).frame(width: 2 * width, height: 2 * width).position(dot).blendMode(.destinationOut)
        Circle().fill(.black).frame(width: width, height: width).position(dot)
      }
      .compositingGroup()
    }
  }
}
