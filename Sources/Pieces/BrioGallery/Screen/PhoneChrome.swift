import SwiftUI

extension View {
  /// Fills the stage, under a phone's status bar (the top 54 points) and home bar (the bottom 21).
  func phoneChrome(_ color: Color = .primary) -> some View {
    frame(maxWidth: .infinity, maxHeight: .infinity).overlay {
      VStack {
        StatusBar()
        Spacer()
        Capsule().frame(width: 138, height: 5).padding(.bottom, 8)
      }
      .foregroundStyle(color)
      .allowsHitTesting(false)
    }
  }
}

private struct StatusBar: View {
  var body: some View {
    HStack(spacing: 7) {
      Text("7:24").font(.system(size: 16, weight: .semibold))
      Spacer()
      HStack(alignment: .bottom, spacing: 1.8) {
        ForEach(0..<4) { bar in RoundedRectangle(cornerRadius: 1).frame(width: 3.2, height: 4.5 + 2.4 * CGFloat(bar)) }
      }
      battery
    }
    .padding(.leading, 44)
    .padding(.trailing, 34)
    .frame(height: 54)
  }

  private var battery: some View {
    HStack(spacing: 1) {
      RoundedRectangle(cornerRadius: 4).strokeBorder(lineWidth: 1).opacity(0.4).frame(width: 25, height: 13)
        .overlay(alignment: .leading) { RoundedRectangle(cornerRadius: 2.2).frame(width: 17, height: 9).offset(x: 2) }
      Capsule().opacity(0.4).frame(width: 1.5, height: 4)
    }
  }
}
