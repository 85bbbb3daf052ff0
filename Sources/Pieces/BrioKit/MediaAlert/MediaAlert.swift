import SwiftUI

/// An alert in the system's style, with a looping video or any other view between its message and its two buttons.
/// It fills the space offered and dims it, so lay it over a screen.
///
/// ```swift
/// screen.overlay {
///   MediaAlert("Try living posters", isPresented: $isAsking, confirm: "Turn On", onConfirm: enable) {
///     LoopingVideo("preview", contentMode: .fill)
///   }
/// }
/// ```
public struct MediaAlert<Media: View>: View {
  private let title: String
  private let message: String
  private let cancel: String
  private let confirm: String
  private let mediaAspectRatio: CGFloat
  private let onCancel: () -> Void
  private let onConfirm: () -> Void
  private let media: Media

  @Binding private var isPresented: Bool
  @Environment(\.accessibilityReduceMotion) private var reducesMotion: Bool
  @Environment(\.displayScale) private var displayScale: CGFloat

  /// - Parameters:
  ///   - title: Text that does not fit shrinks, and is then cut short.
  ///   - message: Shown under the title, unless it is empty.
  ///   - isPresented: Either button sets it to false before it calls back.
  ///   - cancel: The title of the left button.
  ///   - confirm: The title of the right button.
  ///   - mediaAspectRatio: The media's width over its height. It is lower if there is no room.
  ///   - onCancel: What the left button does.
  ///   - onConfirm: What the right button does.
  ///   - media: Is offered the alert's width, and clipped. It exists only while the alert shows.
  public init(
    _ title: String, message: String = "", isPresented: Binding<Bool>, cancel: String = "Not Now",
    confirm: String = "OK", mediaAspectRatio: CGFloat = 4 / 3, onCancel: @escaping () -> Void = {},
    onConfirm: @escaping () -> Void, @ViewBuilder media: () -> Media
  ) {
    (self.title, self.message, self.cancel, self.confirm) = (title, message, cancel, confirm)
    self.mediaAspectRatio = mediaAspectRatio.isFinite && mediaAspectRatio > 0 ? mediaAspectRatio : 4 / 3
    (self.onCancel, self.onConfirm, self.media) = (onCancel, onConfirm, media())
    _isPresented = isPresented
  }

  public var body: some View {
    GeometryReader { space in
      // Where it has too little room, it is drawn smaller.
      let fit = max(min(space.size.width / 200, space.size.height / 240, 1), 0.01)
      alert.frame(width: space.size.width / fit, height: space.size.height / fit).scaleEffect(fit, anchor: .topLeading)
    }
  }

  private var alert: some View {
    GeometryReader { stage in
      ZStack {
        if isPresented {
          Color.black.opacity(0.4).ignoresSafeArea().transition(.opacity)
          card(width: 0.7 * stage.size.width, room: stage.size.height)
            .transition(
              .asymmetric(
                insertion: .scale(scale: reducesMotion ? 1 : 1.15).combined(with: .opacity), removal: .opacity)
            )
            .zIndex(1)
        }
      }
      .frame(width: stage.size.width, height: stage.size.height)
    }
    .animation(.easeOut(duration: 0.25), value: isPresented)
  }

  private func card(width: CGFloat, room: CGFloat) -> some View {
    VStack(spacing: 0) {
      heading.layoutPriority(-1)
      hairline.frame(height: 1 / displayScale)
      media
        .frame(width: width, height: min(width / mediaAspectRatio, 0.45 * room))
        .clipped()
        .allowsHitTesting(false)
        .accessibilityIdentifier("media-alert.media")
      hairline.frame(height: 1 / displayScale)
      HStack(spacing: 0) {
        button(cancel, weight: .regular, action: onCancel).accessibilityIdentifier("media-alert.cancel")
        hairline.frame(width: 1 / displayScale)
        button(confirm, weight: .semibold, action: onConfirm).accessibilityIdentifier("media-alert.confirm")
      }
      .frame(height: 46)
    }
    .frame(width: width)
    .background(.thickMaterial)
    .clipShape(RoundedRectangle(cornerRadius: 14, style: .continuous))
    .accessibilityElement(children: .contain)
    .accessibilityAddTraits(.isModal)
    .accessibilityIdentifier("media-alert")
    .padding(.vertical, 16)
  }

  private var heading: some View {
    VStack(spacing: 4) {
      Text(title).font(.system(size: 17, weight: .semibold)).lineLimit(3)
      if !message.isEmpty { Text(message).font(.system(size: 13)).lineSpacing(1.5) }
    }
    .multilineTextAlignment(.center)
    .minimumScaleFactor(0.8)
    .padding(.horizontal, 16)
    .padding(.vertical, 19)
  }

  private var hairline: some View { Color.primary.opacity(0.2) }

  private func button(_ title: String, weight: Font.Weight, action: @escaping () -> Void) -> some View {
    Button {
      isPresented = false
      action()
    } label: {
      Text(title).font(.system(size: 17, weight: weight))
    }
    .buttonStyle(AlertButtonStyle())
  }
}

private struct AlertButtonStyle: ButtonStyle {
  func makeBody(configuration: Configuration) -> some View {
    configuration.label
      .lineLimit(1)
      .minimumScaleFactor(0.6)
      .foregroundStyle(.tint)
      .padding(.horizontal, 8)
      .frame(maxWidth: .infinity, maxHeight: .infinity)
      .background(Color.primary.opacity(configuration.isPressed ? 0.14 : 0))
      .contentShape(Rectangle())
  }
}
