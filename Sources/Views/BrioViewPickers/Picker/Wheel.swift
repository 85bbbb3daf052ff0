import BrioViewControls
@_spi(Engine) import BrioViewCore
import BrioViewDrawing
import BrioViewInput
import Foundation

struct WheelPicker: View {
  let options: PickerOptions

  var body: some View {
    Wheel(count: options.all.count, selected: options.selectedIndex ?? 0) {
      options.all[$0].choose?()
    } row: {
      options.all[$0].view
    }
    .onWheelBand()
  }
}

extension View {
  /// Puts wheels in front of the band that marks their chosen rows.
  func onWheelBand() -> some View {
    frame(minWidth: 0, idealWidth: 320, maxWidth: .infinity)
      .background { RoundedRectangle(cornerRadius: 8).fill(Color.pickerFill).frame(height: 34).padding(.horizontal, 9) }
      .dimmedIfDisabled()
  }
}

/// Rows on a drum, which a finger turns and which comes to rest on one of them.
struct Wheel<Row: View>: View {
  /// In rows, how far the finger has turned it.
  @State private var turn: Double = 0
  /// How often an endless one has gone round.
  @State private var laps: Int = 0
  let count: Int
  let selected: Int
  var isEndless: Bool = false
  let choose: (Int) -> Void
  @ViewBuilder let row: (Int) -> Row

  var body: some View {
    Drum(position: Double(rest) + turn, count: count, isEndless: isEndless, row: row)
      .font(.system(size: 21)).lineLimit(1)
      .frame(minWidth: 0, maxWidth: .infinity, minHeight: 0, idealHeight: DrumShape.height, maxHeight: DrumShape.height)
      .clipped().touchableThroughout()
      .overlay {
        GeometryReader { proxy in
          Color.clear.touchableThroughout().gesture(
            DragGesture(minimumDistance: 0).onChanged { turn = -$0.translation.height / DrumShape.rowHeight }
              .onEnded { lift($0, middle: proxy.size.height / 2) })
        }
      }
      .adjustedByKeyboard { settle(by: -$0) }
  }

  private var rest: Int { selected + laps * count }

  private func lift(_ drag: DragGesture.Value, middle: CGFloat) {
    guard abs(drag.translation.height) < 4 else {
      return settle(by: -drag.predictedEndTranslation.height / DrumShape.rowHeight)
    }
    let sine = min(max((drag.location.y - middle) / DrumShape.radius, -1), 1)
    settle(by: asin(sine) / DrumShape.rowAngle)
  }

  private func settle(by rows: Double) {
    guard count > 0, abs(rows) < 1e6 else {
      turn = 0
      return
    }
    let wanted = rest + Int(rows.rounded())
    let index = isEndless ? wanted.wrapped(into: count) : min(max(wanted, 0), count - 1)
    withAnimation(.smooth(duration: 0.4)) {
      (turn, laps) = (0, isEndless ? (wanted - index) / count : 0)
      choose(index)
    }
  }
}

private enum DrumShape {
  static let height: CGFloat = 216
  static let rowHeight: CGFloat = 32
  static let radius: CGFloat = 92
  static let rowAngle: Double = rowHeight / radius
}

/// The rows in sight, for a wheel that has a fractional row at its middle.
private struct Drum<Row: View>: View, Animatable {
  nonisolated var position: Double
  let count: Int
  let isEndless: Bool
  let row: (Int) -> Row

  nonisolated var animatableData: Double {
    get { position }
    set { position = newValue }
  }

  var body: some View {
    let middle = abs(position) < 1e9 ? Int(position.rounded()) : 0
    ZStack {
      ForEach((middle - 4...middle + 4).filter { isEndless || (0..<count).contains($0) }, id: \.self) { index in
        let distance = Double(index) - position
        let angle = distance * DrumShape.rowAngle
        row(index.wrapped(into: count)).scaleEffect(x: 1, y: max(cos(angle), 0.01))
          .offset(y: DrumShape.radius * sin(angle))
          .opacity(max(1.5 - 1.5 * abs(distance), 0.42 * cos(angle)).clampedToUnit).transition(.identity)
      }
    }
  }
}

extension Int {
  fileprivate func wrapped(into count: Int) -> Int { (self % count + count) % count }
}
