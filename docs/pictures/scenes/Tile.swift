import SwiftUI

/// A sample of a fixed size on a dark ground, over its caption.
struct Tile<Content: View>: View {
  let caption: String
  var size = CGSize(width: 190, height: 190)
  @ViewBuilder let content: Content

  var body: some View {
    VStack(spacing: 6) {
      content.frame(width: size.width, height: size.height)
        .background(Color(red: 0.07, green: 0.08, blue: 0.13))
        .clipShape(RoundedRectangle(cornerRadius: 12))
      Text(caption).font(.system(size: 13, design: .monospaced))
    }
  }
}
