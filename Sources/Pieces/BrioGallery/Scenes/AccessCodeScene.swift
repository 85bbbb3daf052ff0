import BrioKit
import SwiftUI

extension GalleryScene {
  static let accessCode = GalleryScene(
    name: "access-code", title: "Access code",
    summary: "Six cells over drifting colour: type a code, or press and paste it.",
    code: """
      AccessCodeField(code: $code) { code in
        invitation.redeem(code)
      }
      """,
    script: """
      0.0 clipboard glow-24
      0.8 tap 195 594
      2.0 type n
      2.25 type o
      2.5 type w
      3.0 key backspace
      3.3 type v
      3.55 type a
      3.8 type 1
      4.05 type 9
      5.3 tap 195 594
      6.1 down 195 594
      6.8 up 195 594
      7.4 down 195 536
      7.5 up 195 536
      """, duration: 10, posterTime: 3.95
  ) { InvitationScreen() }
}

private struct InvitationScreen: View {
  private static let colors: [Color] = [0xFF2E93, 0x2F5BFF, 0xFF7A00, 0x8A2BFF, 0x00D5FF].map { Color(hex: $0) }

  @State private var code: String = ""
  /// Nil until all of a code is there.
  @State private var isValid: Bool?

  var body: some View {
    VStack(spacing: 0) {
      Ticket(colors: Self.colors, isValid: isValid == true).frame(maxHeight: .infinity).padding(.top, 54)
      Text(isValid == true ? "You’re on the list" : "Got an invitation?").font(.system(size: 32, weight: .bold))
      Text(
        isValid == true
          ? "Show this pass at the door.\nThe lights come on at nine."
          : "Enter the six characters from your\ninvitation to unlock your pass."
      )
      .font(.system(size: 16)).lineSpacing(3).multilineTextAlignment(.center).foregroundStyle(.secondary)
      .padding(.top, 10)
      AccessCodeField(code: $code, colors: Self.colors) { isValid = $0 == "GLOW24" }.padding(.top, 64)
      verdict.font(.system(size: 14, weight: .medium)).frame(height: 20).padding(.top, 18)
      Button {
        code = ""
      } label: {
        Text(isValid == true ? "Done" : "Start again").font(.system(size: 17, weight: .semibold))
          .foregroundStyle(isValid == true ? Color.black : .white.opacity(0.7))
          .frame(maxWidth: .infinity, minHeight: 56)
          .background(.white.opacity(isValid == true ? 1 : 0.08), in: Capsule())
      }
      .buttonStyle(.plain)
      .padding(.top, 78)
      .padding(.bottom, 48)
    }
    .padding(.horizontal, 28)
    .animation(.smooth(duration: 0.4), value: isValid)
    .onChange(of: code) { if code.count < 6 { isValid = nil } }
    .background(Color(hex: 0x08070C))
    .environment(\.colorScheme, .dark)
    .phoneChrome(.white)
  }

  @ViewBuilder private var verdict: some View {
    switch isValid {
    case .none: Text("Press and hold to paste").foregroundStyle(.white.opacity(0.4))
    case .some(true): Label("Code accepted", systemImage: "checkmark.circle.fill").foregroundStyle(Color(hex: 0x5BE49B))
    case .some(false):
      Label("That code has expired. Try GLOW24.", systemImage: "exclamationmark.circle.fill")
        .foregroundStyle(Color(hex: 0xFF7B7B))
    }
  }
}

private struct Ticket: View {
  let colors: [Color]
  let isValid: Bool

  @Environment(\.accessibilityReduceMotion) private var reducesMotion: Bool

  var body: some View {
    let isRaised = isValid || reducesMotion
    face.rotationEffect(.degrees(isRaised ? 0 : -7)).scaleEffect(isRaised ? 1.08 : 1)
      .background {
        Ellipse().fill(foil).frame(width: 250, height: 250).blur(radius: 50).opacity(isValid ? 0.6 : 0.2)
      }
      .animation(.spring(duration: 0.7, bounce: 0.35), value: isValid)
  }

  private var foil: LinearGradient {
    LinearGradient(
      colors: [colors[2], colors[0], colors[3], colors[1]], startPoint: .topLeading, endPoint: .bottomTrailing)
  }

  private var face: some View {
    VStack(alignment: .leading, spacing: 0) {
      HStack {
        Text("ADMIT ONE").tracking(1.6)
        Spacer()
        Image(systemName: isValid ? "checkmark" : "lock.fill")
      }
      .font(.system(size: 10, weight: .bold, design: .monospaced))
      Spacer()
      Text("Night\nGarden").font(.system(size: 32, weight: .heavy)).lineSpacing(-6).padding(.bottom, 30)
      HStack(alignment: .top) {
        Text("14 JUNE\nGATE B").font(.system(size: 10, weight: .bold, design: .monospaced)).tracking(1)
        Spacer()
        HStack(spacing: 1.5) {
          ForEach(0..<19) { Rectangle().frame(width: [1, 3, 1, 2, 1, 1, 3][$0 * $0 % 11 % 7], height: 25) }
        }
      }
    }
    .padding(18)
    .frame(width: 196, height: 264)
    .background(alignment: .topTrailing) {
      ZStack {
        ForEach(1..<14) {
          Circle().stroke(lineWidth: 0.7).frame(width: 17 * CGFloat($0), height: 17 * CGFloat($0)).opacity(
            0.6 - 0.045 * Double($0))
        }
      }
      .offset(x: 56, y: -32)
    }
    .background(foil.opacity(isValid ? 1 : 0))
    .background(
      LinearGradient(colors: [Color(hex: 0x353049), Color(hex: 0x1A1826)], startPoint: .top, endPoint: .bottom)
    )
    .mask { outline }
  }

  /// A stub, with a notch at each end of its perforation.
  private var outline: some View {
    var path = RoundedRectangle(cornerRadius: 18, style: .continuous).path(
      in: CGRect(x: 0, y: 0, width: 196, height: 264))
    for hole in 0..<19 { path.addEllipse(in: CGRect(x: 15.5 + 9 * CGFloat(hole), y: 202.5, width: 3, height: 3)) }
    for x in [-8.0, 188] { path.addEllipse(in: CGRect(x: x, y: 196, width: 16, height: 16)) }
    return path.fill(style: FillStyle(eoFill: true)).clipped()
  }
}
