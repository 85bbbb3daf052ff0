import SwiftUI

/// A frosted button that unfolds its options upward as soon as it is touched, so that one stroke opens it, chooses and
/// closes it. After a tap it stays open for another.
///
/// ```swift
/// VerticalPicker("Light", selection: $light, options: Light.allCases) { Image(systemName: $0.symbol) }
/// ```
public struct VerticalPicker<Option: Hashable, Label: View>: View {
  private struct Touch {
    let start: Date
    var hasMoved: Bool = false
  }

  private static var side: CGFloat { 60 }
  private static var openSide: CGFloat { 77 }
  private static var fullPitch: CGFloat { 0.8 * openSide }

  private let caption: String
  private let options: [Option]
  private let label: (Option) -> Label
  @Binding private var selection: Option

  @Environment(\.accessibilityReduceMotion) private var reducesMotion: Bool
  @GestureState private var isTouched: Bool = false
  @State private var touch: Touch?
  @State private var staysOpen: Bool = false
  @State private var roomAbove: CGFloat = .infinity
  @State private var choices: Int = 0

  /// - Parameters:
  ///   - caption: Stands under the button.
  ///   - selection: Changes as the finger passes each option.
  ///   - options: From the bottom up. If there are more than fit on the screen, they close up and shrink.
  ///   - label: An icon or a short word.
  public init(
    _ caption: String, selection: Binding<Option>, options: [Option], @ViewBuilder label: @escaping (Option) -> Label
  ) {
    self.caption = caption
    self.options = options
    self.label = label
    _selection = selection
  }

  public var body: some View {
    VStack(spacing: 8) {
      Color.clear
        .frame(width: Self.side, height: Self.side)
        .overlay { column }
        .gesture(stroke)
        .background { if staysOpen { surroundings } }
        .onGeometryChange(for: CGFloat.self, of: { $0.frame(in: .global).minY }, action: { roomAbove = $0 })
      Text(caption)
        .font(.system(size: 12, weight: .semibold))
        .lineLimit(1)
        .frame(width: Self.openSide)
        .offset(y: (width - Self.side) / 2)
    }
    .animation(reducesMotion ? nil : .spring(response: 0.45, dampingFraction: 0.92), value: isOpen)
    .animation(reducesMotion ? nil : .spring(response: 0.25, dampingFraction: 0.92), value: selection)
    .sensoryFeedback(.selection, trigger: choices)
    .onChange(of: isTouched) { if !isTouched { touch = nil } }
    .zIndex(isOpen ? 1 : 0)
  }

  private var isOpen: Bool { (isTouched || staysOpen) && !options.isEmpty }
  private var width: CGFloat { isOpen ? Self.openSide : Self.side }
  private var gaps: CGFloat { CGFloat(max(options.count - 1, 0)) }
  private var pitch: CGFloat { min(Self.fullPitch, max(roomAbove - 20, Self.fullPitch) / max(gaps, 1)) }

  private var column: some View {
    let rise = isOpen ? pitch : 0
    let scale = isOpen ? pitch / Self.fullPitch : 1
    let chosen: Int? = options.firstIndex(of: selection)
    let outline = RoundedRectangle(cornerRadius: isOpen ? 28 : 20, style: .continuous)
    return ZStack {
      RoundedRectangle(cornerRadius: 20, style: .continuous)
        .frame(width: isOpen ? Self.fullPitch : 48, height: isOpen ? pitch : 48)
        .opacity(isOpen && chosen != nil ? 0.3 : 0)
        .offset(y: -rise * CGFloat(chosen ?? 0))
      ForEach(Array(options.enumerated()), id: \.offset) { index, option in
        label(option)
          .font(.system(size: 24, weight: .semibold))
          .lineLimit(1)
          .minimumScaleFactor(0.5)
          .frame(width: 48, height: 48)
          .accessibilityIdentifier("vertical-picker.option")
          .accessibilityAddTraits(index == chosen ? [.isButton, .isSelected] : .isButton)
          .accessibilityAction { selection = option }
          .scaleEffect(scale)
          .opacity(index == chosen ? 1 : isOpen ? 0.85 : 0)
          .offset(y: -rise * CGFloat(index))
      }
    }
    .frame(width: width, height: width)
    .frame(height: width + rise * gaps, alignment: .bottom)
    .background(.white.opacity(0.08), in: outline)
    .background(.ultraThinMaterial, in: outline)
    .overlay { outline.strokeBorder(.white.opacity(0.18), lineWidth: 0.5) }
    .contentShape(outline)
    .accessibilityIdentifier("vertical-picker")
    .offset(y: -rise * gaps / 2)
  }

  /// Far larger than any screen, so that a tap anywhere else folds it.
  private var surroundings: some View {
    Color.clear.frame(width: 10_000, height: 10_000).contentShape(Rectangle())
      .onTapGesture { staysOpen = false }
      .accessibilityHidden(true)
  }

  private var stroke: some Gesture {
    DragGesture(minimumDistance: 0)
      .updating($isTouched) { _, isTouched, _ in isTouched = true }
      .onChanged { drag in
        var now = touch ?? Touch(start: drag.time)
        if hypot(drag.translation.width, drag.translation.height) >= 10 { now.hasMoved = true }
        touch = now
        if now.hasMoved || staysOpen { choose(at: drag.location.y) }
      }
      .onEnded { drag in
        let isTap = touch.map { !$0.hasMoved && drag.time.timeIntervalSince($0.start) < 0.4 } ?? true
        staysOpen = isTap && !staysOpen && !options.isEmpty
        touch = nil
      }
  }

  private func choose(at y: CGFloat) {
    guard !options.isEmpty else { return }
    let nearest = options[Int(min(max(((Self.side / 2 - y) / pitch).rounded(), 0), gaps))]
    guard nearest != selection else { return }
    selection = nearest
    choices += 1
  }
}
