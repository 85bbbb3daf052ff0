import SwiftUI

/// "3 2 1 GO" in a frosted capsule, whose rim lights up in the tint with a haptic for each. It starts when it appears, and leaves by itself.
///
/// ```swift
/// if isStarting { Countdown { workout.start() } }
/// ```
public struct Countdown: View {
  private enum Phase {
    case waiting, counting, gone
  }

  private static let size = CGSize(width: 200, height: 300)

  private let items: [String]
  private let isSkippable: Bool
  private let onFinish: () -> Void

  @Environment(\.accessibilityReduceMotion) private var reducesMotion: Bool
  @State private var phase: Phase = .waiting
  @State private var current: Int = 0
  /// The last item that has been felt.
  @State private var beat: Int = -1

  /// - Parameters:
  ///   - count: The first number, from 0 to 99.
  ///   - finalWord: What follows the numbers.
  ///   - isSkippable: Whether a tap ends it at once.
  ///   - onFinish: Called once, when it has left.
  public init(from count: Int = 3, finalWord: String = "GO", isSkippable: Bool = true, onFinish: @escaping () -> Void) {
    items = stride(from: min(count, 99), to: 0, by: -1).map(String.init) + [finalWord]
    (self.isSkippable, self.onFinish) = (isSkippable, onFinish)
  }

  public var body: some View {
    GeometryReader { space in
      // Where it has too little room, it is drawn smaller.
      let fit = max(min(space.size.width / Self.size.width, space.size.height / Self.size.height, 1), 0.01)
      capsule.frame(width: space.size.width / fit, height: space.size.height / fit).scaleEffect(
        fit, anchor: .topLeading)
    }
    .frame(
      idealWidth: Self.size.width, maxWidth: Self.size.width, idealHeight: Self.size.height, maxHeight: Self.size.height
    )
  }

  private var capsule: some View {
    strip
      .frame(width: Self.size.width, height: Self.size.height)
      .mask {
        LinearGradient(
          stops: [(0.0, 0.0), (0.1, 1), (0.9, 1), (1, 0)].map {
            Gradient.Stop(color: .black.opacity($0.1), location: $0.0)
          },
          startPoint: .leading, endPoint: .trailing)
      }
      .background {
        Capsule().fill(.tint).mask {
          LinearGradient(colors: [.black.opacity(0.02), .black.opacity(0.3)], startPoint: .top, endPoint: .bottom)
        }
      }
      .background(.ultraThinMaterial, in: Capsule())
      .overlay {
        Capsule().strokeBorder(
          LinearGradient(colors: [.white.opacity(0.28), .white.opacity(0.06)], startPoint: .top, endPoint: .bottom))
      }
      .overlay { rim }
      .environment(\.colorScheme, .dark)
      .contentShape(Capsule())
      .onTapGesture { if isSkippable { leave() } }
      .accessibilityIdentifier("countdown")
      .scaleEffect(reducesMotion || phase == .counting ? 1 : phase == .waiting ? 0.8 : 1.2)
      .blur(radius: phase == .gone && !reducesMotion ? 6 : 0)
      .opacity(phase == .counting ? 1 : 0)
      .sensoryFeedback(trigger: beat) { _, new in new == items.count - 1 ? .success : .impact(weight: .heavy) }
      .task { try? await count() }
  }

  /// It runs round as the count goes down, and is whole at the last word.
  private var rim: some View {
    // A capsule's outline starts at the middle of its right side, so this is one that lies down, turned upright.
    let line = Capsule().inset(by: 3).trim(from: 0, to: CGFloat(beat + 1) / CGFloat(items.count))
      .stroke(.tint, style: StrokeStyle(lineWidth: 6, lineCap: .round))
    return line.brightness(0.1).background { line.blur(radius: 10) }
      .frame(width: Self.size.height, height: Self.size.width)
      .rotationEffect(.degrees(-90))
      .animation(reducesMotion ? nil : .easeOut(duration: 0.6), value: beat)
  }

  private var strip: some View {
    ZStack {
      ForEach(items.indices, id: \.self) { index in
        let isCurrent = index == current
        Text(items[index])
          .font(.system(size: index == items.count - 1 ? 112 : 170, weight: .bold).width(.condensed))
          .lineLimit(1).minimumScaleFactor(0.2)
          .frame(width: cellWidth(index))
          .scaleEffect(isCurrent || reducesMotion ? 1 : 0.6)
          .opacity(isCurrent ? 1 : 0)
          .offset(x: reducesMotion ? 0 : middle(index) - middle(current))
      }
    }
    .foregroundStyle(.white)
  }

  private func cellWidth(_ index: Int) -> CGFloat { index == items.count - 1 || items[index].count > 1 ? 160 : 120 }

  private func middle(_ index: Int) -> CGFloat {
    let index = min(index, items.count - 1)
    return (0..<index).reduce(cellWidth(index) / 2) { $0 + cellWidth($1) }
  }

  private func count() async throws {
    guard phase == .waiting else { return }
    withAnimation(.easeOut(duration: 0.25)) { phase = .counting }
    for index in items.indices where phase == .counting {
      withAnimation(.easeInOut(duration: 0.4)) { current = index }
      try await Task.sleep(for: .seconds(0.1))
      if phase == .counting { beat = index }
      try await Task.sleep(for: .seconds(0.8))
    }
    leave()
  }

  private func leave() {
    guard phase == .counting else { return }
    withAnimation(.easeIn(duration: 0.15), { phase = .gone }, completion: onFinish)
  }
}
