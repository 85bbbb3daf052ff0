import SwiftUI

/// A kind of goal, and the value that has been chosen for it.
public struct GoalType: Identifiable, Equatable, Sendable {
  /// How a value reads.
  public enum Format: Equatable, Sendable {
    /// With from 0 to 6 decimals.
    case number(decimals: Int)
    /// Minutes as hours and minutes, or seconds as minutes and seconds: 90 is 1:30.
    case clock
  }

  /// The name on its pill.
  public let id: String
  /// It is shown, changed and confirmed within the range. An open goal has none.
  public var value: Double?
  /// Written beside the value.
  public let unit: String
  /// Of its pill and its glow.
  public let color: Color
  fileprivate let prompt: String
  fileprivate let initial: Double
  fileprivate let range: ClosedRange<Double>
  fileprivate let step: Double
  fileprivate let format: Format

  /// A goal that starts at `value`, and goes back to that on a double tap. With no value, it is open.
  ///
  /// The range is kept within ±10⁹, and 1 stands in for a step that is not positive and finite.
  public init(
    _ name: String, prompt: String, color: Color, value: Double? = nil, unit: String = "",
    in range: ClosedRange<Double> = 0...9999, step: Double = 1, format: Format = .number(decimals: 0)
  ) {
    (id, self.prompt, self.color, self.unit, self.format) = (name, prompt, color, unit, format)
    self.range = range.clamped(to: -1e9...1e9)
    self.step = step.isFinite && step > 0 ? step : 1
    initial = Self.limit(value ?? 0, to: self.range)
    self.value = value == nil ? nil : initial
  }

  /// The value as the readout shows it, or nothing for an open goal.
  public var formattedValue: String {
    guard value != nil else { return "" }
    if case .number(let decimals) = format { return String(format: "%.\(min(max(decimals, 0), 6))f", amount) }
    let whole = Int(amount.rounded())
    return (whole < 0 ? "-" : "") + String(format: "%ld:%02ld", abs(whole) / 60, abs(whole) % 60)
  }

  fileprivate var amount: Double { Self.limit(value ?? initial, to: range) }

  /// Rounded, so that many steps of 0.1 gather no error.
  fileprivate func stepped(by count: Int) -> Double {
    Self.limit(((amount + Double(count) * step) * 1e6).rounded() / 1e6 + 0, to: range)
  }

  private static func limit(_ value: Double, to range: ClosedRange<Double>) -> Double {
    value.isNaN ? range.lowerBound : min(max(value, range.lowerBound), range.upperBound)
  }
}

/// A bottom sheet for choosing a kind of goal and dialling its value, over the screen that it blurs.
///
/// ```swift
/// GoalPicker(isPresented: $isChoosing, goals: $goals, selection: $name) { workout.goal = $0 } backdrop: { Home() }
/// ```
public struct GoalPicker<Backdrop: View>: View {
  private let title: String
  private let confirmTitle: String
  private let onConfirm: (GoalType) -> Void
  private let backdrop: Backdrop
  @Binding private var isPresented: Bool
  @Binding private var goals: [GoalType]
  @Binding private var selection: String

  @Environment(\.accessibilityReduceMotion) private var reducesMotion: Bool
  /// The goal that the panel goes on showing while it collapses.
  @State private var lastMeasured: String?

  /// - Parameters:
  ///   - title: The sheet's heading.
  ///   - confirmTitle: What its button says.
  ///   - isPresented: Confirming, or a tap on the backdrop, makes it false.
  ///   - goals: Each has a name of its own, and keeps its value as that is changed.
  ///   - selection: A goal's name. The first goal stands in for an unknown one.
  ///   - onConfirm: Given the chosen goal.
  ///   - backdrop: The screen behind the sheet.
  public init(
    _ title: String = "Set a goal", confirmTitle: String = "Confirm", isPresented: Binding<Bool>,
    goals: Binding<[GoalType]>, selection: Binding<String>, onConfirm: @escaping (GoalType) -> Void,
    @ViewBuilder backdrop: () -> Backdrop
  ) {
    (self.title, self.confirmTitle, self.onConfirm, self.backdrop) = (title, confirmTitle, onConfirm, backdrop())
    (_isPresented, _goals, _selection) = (isPresented, goals, selection)
  }

  public var body: some View {
    ZStack(alignment: .bottom) {
      backdrop.frame(maxWidth: .infinity, maxHeight: .infinity).blur(radius: isPresented ? 7 : 0, opaque: true)
        .accessibilityHidden(isPresented)
      Color.black.opacity(isPresented ? 0.2 : 0).ignoresSafeArea().onTapGesture { isPresented = false }
      GeometryReader { space in
        // Where it has too little room, it is drawn smaller.
        let fit = max(min(space.size.width / 300, space.size.height / 440, 1), 0.01)
        ZStack(alignment: .bottom) {
          Color.clear
          if isPresented { sheet.transition(reducesMotion ? .opacity : .move(edge: .bottom)) }
        }.frame(width: space.size.width / fit, height: space.size.height / fit, alignment: .bottom).scaleEffect(
          fit, anchor: .topLeading)
      }
    }
    .animation(.spring(duration: 0.45), value: isPresented)
    .onChange(of: chosen?.id, initial: true) { if chosen?.value != nil { lastMeasured = chosen?.id } }
  }

  private var chosen: GoalType? { goals.first { $0.id == selection } ?? goals.first }
  private var change: Animation? { reducesMotion ? nil : .spring(duration: 0.45) }

  private var sheet: some View {
    let outline = RoundedRectangle(cornerRadius: 38, style: .continuous)
    return VStack(spacing: 0) {
      Text(title).font(.system(size: 24, weight: .bold)).padding(.horizontal, 20).padding(.top, 28)
      ZStack {
        // All stay in place, so that the one that is fading moves with the sheet as its height changes.
        ForEach(goals) { goal in
          Text(goal.prompt).font(.system(size: 15)).opacity(0.6).modifier(Mist(amount: goal.id == chosen?.id ? 0 : 1))
        }
      }
      .frame(height: 30)
      .padding(.horizontal, 20)
      pills.frame(height: 40).padding(.top, 14)
      panel
      confirmButton.padding(20)
    }
    .lineLimit(1)
    .minimumScaleFactor(0.7)
    .foregroundStyle(.white)
    .buttonStyle(Pressable())
    .frame(maxWidth: 460)
    .background(Color(white: 0.09), in: outline)
    .overlay { outline.strokeBorder(.white.opacity(0.1), lineWidth: 0.5) }
    .accessibilityIdentifier("goal-picker")
    .padding([.horizontal, .top], 8)
    .padding(.bottom, 24)
    .animation(change, value: chosen?.id)
  }

  private var pills: some View {
    GeometryReader { proxy in
      ScrollViewReader { row in
        ScrollView(.horizontal, showsIndicators: false) {
          HStack(spacing: 8) { ForEach(goals, content: pill) }.padding(.horizontal, max(proxy.size.width / 2 - 24, 0))
        }
        .onAppear { row.scrollTo(chosen?.id ?? "", anchor: .center) }
        .onChange(of: chosen?.id) { withAnimation(change) { row.scrollTo(chosen?.id ?? "", anchor: .center) } }
      }
    }
    .mask(
      LinearGradient(
        colors: [.clear] + Array(repeating: .black, count: 9) + [.clear], startPoint: .leading, endPoint: .trailing))
  }

  private func pill(_ goal: GoalType) -> some View {
    let isChosen = goal.id == chosen?.id
    return Button {
      selection = goal.id
    } label: {
      Text(goal.id).font(.system(size: 15, weight: .semibold))
        .foregroundStyle(isChosen ? Color.black : .white.opacity(0.8))
        .frame(maxWidth: 200)
        .padding(.horizontal, 18)
        .frame(height: 40)
        .background(isChosen ? goal.color : Color(white: 0.16), in: Capsule())
    }
    .accessibilityIdentifier("goal-picker.pill")
    .accessibilityAddTraits(isChosen ? .isSelected : [])
  }

  private var panel: some View {
    let isShown = chosen?.value != nil
    let measured = goals.filter { $0.value != nil }
    let goal = measured.first { $0.id == (isShown ? chosen?.id : lastMeasured) } ?? measured.first
    return ZStack {
      if let goal {
        GoalPanel(goal: goal, pulses: isShown && !reducesMotion) { value in
          if let index = goals.firstIndex(where: { $0.id == goal.id }) { goals[index].value = value }
        }
      }
    }
    .frame(height: 140)
    .frame(height: isShown ? 140 : 0, alignment: .top)
    .clipShape(GoalPanel.outline)
    .overlay { GoalPanel.outline.strokeBorder(.white.opacity(0.1), lineWidth: 0.5) }
    .accessibilityIdentifier("goal-picker.panel")
    .modifier(CubicFade(animatableData: isShown ? 1 : 0))
    .allowsHitTesting(isShown)
    .accessibilityHidden(!isShown)
    .padding(.horizontal, 20)
    .padding(.top, isShown ? 20 : 0)
  }

  private var confirmButton: some View {
    Button {
      guard var goal = chosen else { return }
      if goal.value != nil { goal.value = goal.amount }
      isPresented = false
      onConfirm(goal)
    } label: {
      Text(confirmTitle).font(.system(size: 17, weight: .semibold)).foregroundStyle(.black).padding(.horizontal, 20)
        .frame(maxWidth: .infinity, minHeight: 54)
        .background(.white.opacity(goals.isEmpty ? 0.3 : 1), in: GoalPanel.outline)
    }
    .disabled(goals.isEmpty)
  }
}

private struct GoalPanel: View {
  static let outline = RoundedRectangle(cornerRadius: 20, style: .continuous)

  let goal: GoalType
  let pulses: Bool
  let store: (Double) -> Void

  @GestureState private var draggedSteps: Int?
  @State private var changes: Int = 0

  var body: some View {
    VStack(spacing: 15) {
      HStack(spacing: 10) {
        stepper("minus", label: "Decrease", steps: -1)
        ZStack { readout.id(goal.id).transition(.modifier(active: Mist(amount: 1), identity: Mist(amount: 0))) }
          .frame(maxWidth: .infinity)
        stepper("plus", label: "Increase", steps: 1)
      }
      HStack(spacing: 10) {
        Chevrons(pulses: pulses).scaleEffect(x: -1)
        Text("SWIPE TO ADJUST").font(.system(size: 10, weight: .semibold, design: .monospaced)).tracking(1).opacity(0.6)
        Chevrons(pulses: pulses)
      }
      .foregroundStyle(goal.color)
      .accessibilityHidden(true)
    }
    .padding(.horizontal, 14)
    .padding(.top, 8)
    .frame(maxHeight: .infinity)
    .background { Lattice().fill(.white.opacity(0.12)) }
    .background {
      goal.color.mask(
        EllipticalGradient(
          colors: (0...8).map { .black.opacity(0.5 * pow(1 - Double($0) / 8, 2)) }, center: .top, endRadiusFraction: 0.9
        ))
    }
    .background(alignment: .top) {
      goal.color.frame(height: 1.5)
        .mask(LinearGradient(colors: [.clear, .black, .clear], startPoint: .leading, endPoint: .trailing))
    }
    .background(.black)
    .contentShape(Rectangle())
    .onTapGesture(count: 2) { set(goal.initial) }
    .gesture(
      DragGesture(minimumDistance: 10).updating($draggedSteps) { drag, steps, _ in
        let leftward = -drag.translation.width
        steps = Int((leftward - min(max(leftward, -10), 10)) / 8)
      }
    )
    .onChange(of: draggedSteps) { old, new in
      if let new { set(goal.stepped(by: new - (old ?? 0))) }
    }
    .sensoryFeedback(.selection, trigger: changes)
  }

  private var readout: some View {
    let text = goal.formattedValue
    let unlit = String(text.map { $0.isNumber ? "8" : $0 })
    return HStack(alignment: .bottom, spacing: 4) {
      SevenSegments(text: text).fill(.white)
        .shadow(color: goal.color, radius: 3)
        .shadow(color: goal.color, radius: 12)
        .background { SevenSegments(text: unlit).fill(goal.color.opacity(0.12)) }
        .aspectRatio(SevenSegments.width(of: text) / 73, contentMode: .fit)
        .frame(maxHeight: 73)
        .accessibilityLabel(goal.id)
        .accessibilityValue(text)
        .accessibilityIdentifier("goal-picker.readout")
      Text(goal.unit.prefix(5)).font(.system(size: 13, weight: .bold, design: .monospaced))
        .foregroundStyle(goal.color).fixedSize()
    }
    .frame(height: 73)
  }

  private func stepper(_ symbol: String, label: String, steps: Int) -> some View {
    Button {
      set(goal.stepped(by: steps))
    } label: {
      Image(systemName: symbol).font(.system(size: 16, weight: .bold)).frame(width: 40, height: 40)
        .background(Color(white: 0.17), in: Circle())
        .opacity(goal.stepped(by: steps) == goal.amount ? 0.35 : 1)
    }
    .accessibilityLabel(label)
  }

  private func set(_ value: Double) {
    guard value != goal.amount else { return }
    store(value)
    changes += 1
  }
}

private struct Chevrons: View {
  let pulses: Bool

  @State private var isDim: Bool = false

  var body: some View {
    HStack(spacing: 3) {
      ForEach(0..<5) { index in
        Image(systemName: "chevron.right").font(.system(size: 9, weight: .heavy))
          .accessibilityIdentifier("goal-picker.chevron")
          .opacity(isDim ? 0.2 : 1)
          .animation(isDim ? pulse.delay(0.8 * Double(index) / 5) : .default, value: isDim)
      }
    }
    .onChange(of: pulses, initial: true) { isDim = pulses }
  }

  private var pulse: Animation { .easeInOut(duration: 0.8).repeatForever() }
}

/// Digits, points, colons and minus signs, designed 73 points high.
private struct SevenSegments: Shape {
  /// The middle of each segment and whether it lies flat: clockwise from the top, and then the crossbar.
  private static let segments: [(x: CGFloat, y: CGFloat, isFlat: Bool)] = [
    (18, 4, true), (32, 20.25, false), (32, 52.75, false), (18, 69, true), (4, 52.75, false), (4, 20.25, false),
    (18, 36.5, true),
  ]
  private static let digits: [Int] = [0x3F, 0x06, 0x5B, 0x4F, 0x66, 0x6D, 0x7D, 0x07, 0x7F, 0x6F]

  let text: String

  static func width(of text: String) -> CGFloat { max(text.map(advance).reduce(0, +), 1) }
  private static func advance(_ character: Character) -> CGFloat { ".:".contains(character) ? 12 : 42 }

  func path(in rect: CGRect) -> Path {
    var path = Path()
    var left: CGFloat = 0
    for character in text {
      let dots: [CGFloat] = character == "." ? [65] : character == ":" ? [18, 47] : []
      for top in dots { path.addEllipse(in: CGRect(x: left - 1, y: top, width: 8, height: 8)) }
      let lit = character.wholeNumberValue.map { Self.digits[$0] } ?? (character == "-" ? 0x40 : 0)
      for (bit, segment) in Self.segments.enumerated() where lit >> bit & 1 == 1 {
        let tip: CGFloat = segment.isFlat ? 13 : 15.25
        let corners: [(CGFloat, CGFloat)] = [
          (-tip, 0), (4 - tip, -4), (tip - 4, -4), (tip, 0), (tip - 4, 4), (4 - tip, 4),
        ]
        path.addLines(
          corners.map { along, across in
            CGPoint(
              x: left + segment.x + (segment.isFlat ? along : across), y: segment.y + (segment.isFlat ? across : along))
          })
        path.closeSubpath()
      }
      left += Self.advance(character)
    }
    let scale = rect.height / 73
    return path.applying(
      CGAffineTransform(a: scale, b: 0, c: -0.08 * scale, d: scale, tx: rect.minX + 6 * scale, ty: rect.minY))
  }
}

private struct Lattice: Shape {
  func path(in rect: CGRect) -> Path {
    Path { path in
      for column in stride(from: rect.minX + 2, to: rect.maxX, by: 6) {
        path.addRects(
          stride(from: rect.minY + 3, to: rect.maxY, by: 6).map { CGRect(x: column, y: $0, width: 1, height: 1) })
      }
    }
  }
}

private struct Mist: ViewModifier {
  let amount: Double

  func body(content: Content) -> some View { content.blur(radius: 8 * amount).opacity(1 - amount) }
}

/// Faint for most of the way, so that the panel has all but gone before it is cut off.
private struct CubicFade: ViewModifier, Animatable {
  nonisolated var animatableData: Double

  func body(content: Content) -> some View { content.opacity(pow(animatableData, 3)) }
}

private struct Pressable: ButtonStyle {
  func makeBody(configuration: Configuration) -> some View {
    configuration.label.opacity(configuration.isPressed ? 0.6 : 1)
  }
}
