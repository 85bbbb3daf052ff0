import BrioViewControls
@_spi(Engine) import BrioViewCore
import BrioViewDrawing
import BrioViewLists
import BrioViewNavigation
import Foundation

/// A label and a well of colour, which opens a sheet with a grid of colours.
public struct ColorPicker<Label: View>: View {
  @Environment(\.hidesLabels) private var hidesLabel: Bool
  @State private var isOpen: Bool = false
  @Binding private var selection: Color
  private let supportsOpacity: Bool
  private let label: Label

  /// With `supportsOpacity`, the sheet also has a slider for that.
  public init(selection: Binding<Color>, supportsOpacity: Bool = true, @ViewBuilder label: () -> Label) {
    _selection = selection
    (self.supportsOpacity, self.label) = (supportsOpacity, label())
  }

  public var body: some View {
    HStack {
      if !hidesLabel {
        label
        Spacer(minLength: 0)
      }
      Button(action: { isOpen = true }, label: { well }).buttonStyle(.plain)
    }
    .sheet(isPresented: $isOpen) {
      ColorSheet(selection: $selection, supportsOpacity: supportsOpacity) { isOpen = false }
        .presentationDetents([.height(supportsOpacity ? 520 : 440)])
    }
  }

  private var well: some View {
    let hues = (0...6).map { Color(hue: 1 - Double($0) / 6, saturation: 0.75, brightness: 0.95) }
    return Circle().strokeBorder(AngularGradient(colors: hues, center: .center), lineWidth: 3)
      .overlay { Circle().fill(selection).padding(5) }.frame(width: 28, height: 28).touchableThroughout()
  }
}

extension ColorPicker where Label == Text {
  /// A colour picker whose label is a line of text.
  public init(_ titleKey: LocalizedStringKey, selection: Binding<Color>, supportsOpacity: Bool = true) {
    self.init(selection: selection, supportsOpacity: supportsOpacity) { Text(titleKey) }
  }

  /// Takes a title that is not a literal, and so is not read as Markdown.
  @_disfavoredOverload
  public init(_ title: some StringProtocol, selection: Binding<Color>, supportsOpacity: Bool = true) {
    self.init(selection: selection, supportsOpacity: supportsOpacity) { Text(title) }
  }
}

private struct ColorSheet: View {
  /// In degrees, from cyan by way of blue and red to green.
  private static let hues: [Double] = [195, 218, 255, 283, 340, 5, 20, 37, 45, 57, 66, 97]

  @Environment(\.self) private var environment: EnvironmentValues
  @Binding var selection: Color
  let supportsOpacity: Bool
  let close: @MainActor () -> Void

  var body: some View {
    let current = selection.resolve(in: environment)
    var opaque = current
    opaque.opacity = 1
    let opacity = Binding(get: { Double(current.opacity) }, set: { [opaque] in selection = Color(opaque).opacity($0) })
    return VStack(alignment: .leading, spacing: 16) {
      Text("Colors").font(.headline).frame(maxWidth: .infinity, minHeight: 30).overlay(alignment: .trailing) {
        Button(action: close) {
          Image(systemName: "xmark").font(.system(size: 13, weight: .bold)).foregroundStyle(Color.secondary)
            .frame(width: 30, height: 30).background(Color.pickerFill, in: .circle)
        }
        .buttonStyle(.plain).accessibilityLabel("Close")
      }
      grid(marking: opaque, opacity: supportsOpacity ? opacity.wrappedValue : 1)
      if supportsOpacity {
        Text("OPACITY").font(.footnote.weight(.semibold)).foregroundStyle(Color.secondary)
        Slider(value: opacity).tint(Color(opaque))
      }
      RoundedRectangle(cornerRadius: 10).fill(selection).frame(width: 48, height: 48)
    }
    .padding(16).frame(maxHeight: .infinity, alignment: .top)
  }

  private func grid(marking chosen: Color.Resolved, opacity: Double) -> some View {
    VStack(spacing: 0) {
      ForEach(0..<10) { row in
        HStack(spacing: 0) {
          ForEach(0..<12) { column in
            let color = Self.color(row: row, column: column)
            color.border(
              row == 0 && column < 3 ? .black : .white, width: color.resolve(in: environment) == chosen ? 3 : 0
            )
            .onTapGesture { selection = opacity < 1 ? color.opacity(opacity) : color }
          }
        }
      }
    }
    .frame(height: 300).clipShape(.rect(cornerRadius: 8))
  }

  /// Greys along the top, and then each hue from dark to pale.
  private static func color(row: Int, column: Int) -> Color {
    guard row > 0 else { return Color(white: 1 - Double(column) / 11) }
    return Color(
      hue: hues[column] / 360, saturation: min(1, 1 - 0.2 * Double(row - 5)),
      brightness: min(1, 0.15 + 0.17 * Double(row)))
  }
}
