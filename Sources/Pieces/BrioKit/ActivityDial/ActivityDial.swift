import SwiftUI

/// A score and an emoji in a flower, above a scale that places the score. A tap opens a ring of emoji to pick from.
/// It needs 300 x 380 points, and shrinks as a whole to fit less.
///
/// ```swift
/// ActivityDial(score: 82, emoji: $mood, caption: "Today")
/// ```
public struct ActivityDial: View {
  /// A segment of the scale, which begins where the one before it ends, or at zero.
  public struct Level: Equatable, Sendable {
    /// Written under the segment, and by default in the bubble while the score lies in it.
    public var title: String
    /// The highest score in it. A level is left out if this is not finite.
    public var upperBound: Double
    /// Of the segment; of the last one, only at its far end.
    public var color: Color

    /// All segments are drawn equally wide, whatever their spans.
    public init(_ title: String, upTo upperBound: Double, color: Color) {
      (self.title, self.upperBound, self.color) = (title, upperBound, color)
    }
  }

  private static let duration: Double = 0.5

  @Binding private var emoji: String
  private let score: Double
  private let caption: String
  private let legend: String?
  private let choices: [String]
  private let levels: [Level]
  private let color: Color
  private let onOpenChange: (Bool) -> Void

  @State private var isOpen: Bool = false
  /// When the motion that is under way will end.
  @State private var arrival: Date?

  /// - Parameters:
  ///   - score: Shown as a whole number, or as a dash if it is not finite.
  ///   - emoji: The one in the disc.
  ///   - caption: A label under the flower.
  ///   - legend: What the bubble says; by default, the title of the score's level.
  ///   - choices: The first 24 are offered, clockwise from the top. With none, it does not open.
  ///   - levels: In rising order. The last is a gradient from the colour before it to its own.
  ///   - color: Of the disc, the petals and the bubble.
  ///   - onOpenChange: Called as the ring begins to open or to close.
  public init(
    score: Double, emoji: Binding<String>, caption: String = "", legend: String? = nil,
    choices: [String] = ["😀", "😎", "🥳", "🤩", "😌", "😴", "🥵", "😤", "🤕", "💪"],
    levels: [Level] = [
      Level("Low", upTo: 25, color: .teal), Level("Fair", upTo: 50, color: .yellow),
      Level("Good", upTo: 75, color: .orange), Level("Great", upTo: 100, color: .pink),
    ], color: Color = .pink, onOpenChange: @escaping (Bool) -> Void = { _ in }
  ) {
    _emoji = emoji
    (self.score, self.caption, self.legend, self.choices) = (score, caption, legend, Array(choices.prefix(24)))
    (self.levels, self.color, self.onOpenChange) = (levels.filter(\.upperBound.isFinite), color, onOpenChange)
  }

  public var body: some View {
    GeometryReader { space in
      let fit = max(min(space.size.width / 300, space.size.height / 380, 1), 0.01)
      let width = max(space.size.width / fit, 300)
      // One clock for every part, and no animations: a second animation would add to the first, not retrace it.
      TimelineView(.animation(paused: arrival == nil)) { _ in
        let left = UnitCurve.easeInOut.value(at: timeLeft / Self.duration)
        content(openness: isOpen ? 1 - left : left, width: width)
      }
      .frame(width: width, height: 380)
      .scaleEffect(fit)
      .frame(width: space.size.width, height: space.size.height)
    }
    .frame(idealWidth: 300, idealHeight: 380, maxHeight: 380)
    .task(id: arrival) {
      if arrival != nil, (try? await Task.sleep(for: .seconds(timeLeft))) != nil { arrival = nil }
    }
    .sensoryFeedback(.selection, trigger: isOpen)
  }

  private var timeLeft: Double { min(max(arrival?.timeIntervalSince(Date()) ?? 0, 0), Self.duration) }

  private func content(openness: Double, width: CGFloat) -> some View {
    ZStack(alignment: .top) {
      VStack(spacing: 0) {
        Text(caption).font(.system(size: 15, weight: .semibold)).foregroundStyle(.secondary).lineLimit(1)
        Spacer(minLength: 0)
        if !levels.isEmpty { LevelScale(score: score, levels: levels, legend: legend, color: color, width: width) }
      }
      .frame(width: width, height: 126)
      .padding(.top, 254)
      .compositingGroup()
      .opacity(1 - openness)
      Flower(score: score, emoji: emoji, choices: choices, color: color, isOpen: isOpen, openness: openness) { choice in
        if let choice { emoji = choice }
        toggle()
      }
      .frame(width: 300, height: 290)
    }
  }

  /// The way back takes as long as the way out has taken.
  private func toggle() {
    guard isOpen || !choices.isEmpty else { return }
    arrival = Date().addingTimeInterval(Self.duration - timeLeft)
    isOpen.toggle()
    onOpenChange(isOpen)
  }
}

private struct Flower: View {
  let score: Double
  let emoji: String
  let choices: [String]
  let color: Color
  let isOpen: Bool
  let openness: Double
  /// Called with nil for the disc.
  let onTap: (String?) -> Void

  @Environment(\.accessibilityReduceMotion) private var reducesMotion: Bool

  private var travel: Double { reducesMotion ? 0 : openness }

  var body: some View {
    ZStack {
      ForEach(0..<8) { petal in
        Circle().fill(color.opacity(0.2)).frame(width: 80, height: 80)
          .accessibilityIdentifier("activity-dial.petal")
          .scaleEffect(1 - travel / 2)
          .offset(place(petal, of: 8, radius: 56))
      }
      if isOpen || openness > 0 {
        ForEach(choices.indices, id: \.self, content: choice).allowsHitTesting(isOpen)
      }
      disc
    }
  }

  private var disc: some View {
    ZStack {
      Circle().fill(color)
      Circle().fill(
        LinearGradient(colors: [.white.opacity(0.22), .white.opacity(0)], startPoint: .top, endPoint: .bottom))
      Text(score.isFinite ? score.formatted(.number.precision(.fractionLength(0))) : "–")
        .font(.system(size: 46, weight: .bold)).foregroundStyle(.white).lineLimit(1).minimumScaleFactor(0.3)
        .frame(width: 92)
        .accessibilityIdentifier("activity-dial.score")
        .offset(y: -13 - 30 * travel)
        .opacity(1 - openness)
      face(travel: travel).opacity(reducesMotion ? 1 - openness : 1)
      if reducesMotion { face(travel: 1).opacity(openness) }
    }
    .frame(width: 120, height: 120)
    .contentShape(Circle().inset(by: isOpen ? 0 : -36))
    .onTapGesture { onTap(nil) }
    .accessibilityIdentifier("activity-dial.disc")
    .accessibilityAddTraits(.isButton)
  }

  private func face(travel: Double) -> some View {
    Text(emoji).font(.system(size: 54)).lineLimit(1).minimumScaleFactor(0.3).frame(width: 80, height: 68)
      .accessibilityIdentifier("activity-dial.emoji")
      .scaleEffect((1 + travel) / 2)
      .offset(y: 30 - 30 * travel)
  }

  private func choice(_ index: Int) -> some View {
    let side = min(50, 680 / CGFloat(choices.count))
    let flight = reducesMotion ? 1 : openness
    return Text(choices[index]).font(.system(size: side * 0.62)).lineLimit(1).minimumScaleFactor(0.3)
      .frame(width: side, height: side)
      .background(color.opacity(choices[index] == emoji ? 0.3 : 0.1), in: Circle())
      .contentShape(Circle())
      .onTapGesture { onTap(choices[index]) }
      .accessibilityIdentifier("activity-dial.choice.\(index)")
      .accessibilityAddTraits(.isButton)
      .scaleEffect((1 + flight) / 2)
      .offset(place(index, of: choices.count, radius: 120 * flight))
      .opacity(openness)
  }

  private func place(_ index: Int, of count: Int, radius: CGFloat) -> CGSize {
    let angle = 2 * .pi * CGFloat(index) / CGFloat(count)
    return CGSize(width: radius * sin(angle), height: -radius * cos(angle))
  }
}

private struct LevelScale: View {
  let score: Double
  let levels: [ActivityDial.Level]
  let legend: String?
  let color: Color
  let width: CGFloat

  @Environment(\.accessibilityReduceMotion) private var reducesMotion: Bool

  var body: some View {
    HStack(spacing: 0) {
      ForEach(levels.indices, id: \.self) { index in
        let from = levels[index == levels.count - 1 ? max(index - 1, 0) : index].color
        VStack(spacing: 8) {
          Capsule().fill(
            LinearGradient(colors: [from, levels[index].color], startPoint: .leading, endPoint: .trailing)
          )
          .frame(height: 8)
          .accessibilityIdentifier("activity-dial.segment")
          Text(levels[index].title).font(.system(size: 12, weight: .medium)).foregroundStyle(.secondary).lineLimit(1)
        }
        .padding(.horizontal, min(2, width / CGFloat(8 * levels.count)))
        .frame(width: width / CGFloat(levels.count))
      }
    }
    .overlay(alignment: .topLeading) {
      if score.isFinite { marker }
    }
  }

  private var marker: some View {
    let index: Int = levels.firstIndex { score <= $0.upperBound } ?? levels.count - 1
    let lower = index > 0 ? levels[index - 1].upperBound : 0
    let share = (score - lower) / (levels[index].upperBound - lower)
    let place = (CGFloat(index) + (share > 0 ? min(share, 1) : 0)) / CGFloat(levels.count)
    let x = min(max(place * width, 14), width - 14)
    return ZStack(alignment: .topLeading) {
      Bubble(text: legend ?? levels[index].title, color: color, x: x, width: width, bobs: !reducesMotion)
        .id(reducesMotion)
        .offset(y: -52)
      Circle().fill(.white).overlay { Circle().strokeBorder(color, lineWidth: 3) }.frame(width: 16, height: 16)
        .accessibilityIdentifier("activity-dial.marker")
        .offset(x: x - 8, y: -4)
    }
  }
}

private struct Bubble: View {
  let text: String
  let color: Color
  let x: CGFloat
  let width: CGFloat
  let bobs: Bool

  @State private var isUp: Bool = false

  var body: some View {
    ZStack(alignment: .topLeading) {
      LinearGradient(colors: [color, color.opacity(0)], startPoint: .top, endPoint: .bottom)
        .frame(width: 2, height: 30)
        .offset(x: x - 1, y: 27)
      Color.clear.frame(width: width, height: 28).overlay(alignment: .leading) {
        Text(text).font(.system(size: 13, weight: .semibold)).foregroundStyle(.white).lineLimit(1)
          .padding(.horizontal, 12)
          .frame(height: 28)
          .background(color, in: Capsule())
          .accessibilityIdentifier("activity-dial.legend")
          .alignmentGuide(.leading) { [x, width] in -min(max(x - $0.width / 2, 0), width - $0.width) }
      }
    }
    .offset(y: isUp ? -8 : 0)
    .animation(.easeInOut(duration: 1).repeatForever(), value: isUp)
    .onAppear { isUp = bobs }
  }
}
