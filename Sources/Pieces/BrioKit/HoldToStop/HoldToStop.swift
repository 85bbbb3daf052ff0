import SwiftUI

/// A button that acts only when it is held, for what must not happen by accident. While it is pressed, a frosted toast
/// above it fills from the left.
///
/// ```swift
/// HoldToStop("Hold to finish") { workout.stop() } label: { Image(systemName: "stop.fill") }
/// ```
public struct HoldToStop<Label: View>: View {
  private let title: String
  private let duration: Double
  private let toastSize: CGSize
  private let toastOffset: CGSize
  private let action: () -> Void
  private let label: Label

  @Environment(\.accessibilityReduceMotion) private var reducesMotion: Bool
  @State private var phase: HoldPhase = .idle
  @State private var presses: Int = 0

  /// - Parameters:
  ///   - title: What the toast says.
  ///   - duration: The seconds to hold it for. The default stands in for one that is not positive and finite.
  ///   - toastSize: A long title shrinks to fit this, and is then cut short.
  ///   - toastOffset: From the middle of the label's top edge to the middle of the toast's bottom edge.
  ///   - action: Called once for each press that is held to the end.
  ///   - label: What is pressed.
  public init(
    _ title: String = "Hold to stop", duration: Double = 1.5, toastSize: CGSize = CGSize(width: 260, height: 60),
    toastOffset: CGSize = CGSize(width: 0, height: -24), action: @escaping () -> Void, @ViewBuilder label: () -> Label
  ) {
    self.title = title
    self.duration = duration.isFinite && duration > 0 ? duration : 1.5
    self.toastSize = toastSize
    self.toastOffset = toastOffset
    self.action = action
    self.label = label()
  }

  public var body: some View {
    let isHeld = phase == .holding
    label
      .scaleEffect(isHeld && !reducesMotion ? 0.94 : 1)
      .contentShape(Rectangle())
      .onLongPressGesture(minimumDuration: duration, maximumDistance: 60, perform: finish, onPressingChanged: press)
      .accessibilityIdentifier("hold-to-stop")
      .accessibilityAddTraits(.isButton)
      .accessibilityAction(.default, action)
      .overlay(alignment: .top) {
        ZStack { toast.id(presses).transition(.identity) }
          .frame(width: toastSize.width, height: toastSize.height)
          .background(.ultraThinMaterial, in: HoldToast.outline)
          .environment(\.colorScheme, .dark)
          .accessibilityIdentifier("hold-to-stop.toast")
          .scaleEffect(isHeld || reducesMotion ? 1 : 1.1)
          .opacity(isHeld ? 1 : 0)
          .offset(x: toastOffset.width, y: toastOffset.height - toastSize.height)
          .allowsHitTesting(false)
      }
      .animation(.easeOut(duration: 0.15), value: isHeld)
      .sensoryFeedback(.success, trigger: phase) { _, new in new == .finished }
  }

  private var toast: HoldToast { HoldToast(title: title, duration: duration, size: toastSize, phase: phase) }

  private func press(_ isDown: Bool) {
    if isDown {
      presses += 1
      phase = .holding
    } else if phase == .holding {
      phase = .idle
    }
  }

  private func finish() {
    phase = .finished
    action()
  }
}

private enum HoldPhase {
  case idle
  case holding
  case finished
}

/// Made anew for each press, so that its bar always starts empty.
private struct HoldToast: View {
  static let outline = RoundedRectangle(cornerRadius: 18, style: .continuous)

  let title: String
  let duration: Double
  let size: CGSize
  let phase: HoldPhase

  @State private var progress: CGFloat = 0

  var body: some View {
    ZStack(alignment: .leading) {
      caption.foregroundStyle(.white)
      bar.foregroundStyle(Color(white: 0.96)).accessibilityIdentifier("hold-to-stop.bar")
      caption.foregroundStyle(.black).mask(alignment: .leading) { bar }.accessibilityHidden(true)
    }
    .clipShape(Self.outline)
    .overlay { Self.outline.strokeBorder(.white.opacity(0.14), lineWidth: 0.5) }
    .onAppear {
      if phase == .holding { withAnimation(.linear(duration: duration)) { progress = 1 } }
    }
    .onChange(of: phase) {
      // A spring takes over from the running animation, where a curve would add to it.
      if phase == .idle { withAnimation(.spring(duration: 0.3)) { progress = 0 } }
    }
  }

  private var bar: some View { Rectangle().frame(width: size.width * progress) }

  private var caption: some View {
    Text(title)
      .font(.system(size: 18, weight: .semibold))
      .lineLimit(1)
      .minimumScaleFactor(0.6)
      .padding(.horizontal, 16)
      .frame(width: size.width, height: size.height)
  }
}
