import SwiftUI

/// A colour of a fixed size.
struct Block: View {
  let color: Color
  let size: CGSize

  init(_ color: Color, _ width: CGFloat = 20, _ height: CGFloat = 20) {
    (self.color, size) = (color, CGSize(width: width, height: height))
  }

  var body: some View { color.frame(width: size.width, height: size.height) }
}

/// Three blocks of different sizes, for a container to place.
struct Trio: View {
  var body: some View {
    Block(.red, 12, 12)
    Block(.green, 20, 32)
    Block(.blue, 28, 20)
  }
}

/// Flexible views, each of another hue, with their numbers as identities.
struct Tiles: View {
  let count: Int

  init(_ count: Int) { self.count = count }

  var body: some View { ForEach(0..<count, id: \.self) { Color(hue: Double($0) / 10, saturation: 1, brightness: 0.9) } }
}

/// A square of 48 points that looks different after any turn or flip.
struct Flag: View {
  var body: some View {
    Block(.blue, 48, 48).overlay(alignment: .topLeading) { Block(.yellow, 28, 16) }
  }
}

/// Upright bands of colours and greys.
struct Swatches: View {
  var body: some View {
    HStack(spacing: 0) { ForEach([Color.red, .yellow, .green, .blue, .gray, .black], id: \.self) { $0 } }
  }
}

/// Two squares that overlap.
struct Pair: View {
  var body: some View {
    ZStack {
      Block(.red, 40, 40).offset(x: -10, y: -10)
      Block(.blue, 40, 40).offset(x: 10, y: 10)
    }
  }
}

/// Five points in one line that crosses itself.
struct Star: Shape {
  func path(in rect: CGRect) -> Path {
    let angles = (0..<5).map { Double($0) * 0.8 * .pi }
    var path = Path()
    path.addLines(
      angles.map { CGPoint(x: rect.midX + rect.width / 2 * sin($0), y: rect.midY - rect.height / 2 * cos($0)) })
    path.closeSubpath()
    return path
  }
}

/// Gives its content false, and then true with an animation as it appears.
struct Change<Content: View>: View {
  var animation = Animation.linear(duration: 1)
  @ViewBuilder let content: (Bool) -> Content
  @State private var isOn = false

  var body: some View {
    ZStack { content(isOn) }.onAppear { withAnimation(animation) { isOn = true } }
  }
}
