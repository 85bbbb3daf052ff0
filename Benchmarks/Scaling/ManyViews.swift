import SwiftUI

/// A field of dots, each with its own state, modifiers and endless animation. Twice a second they are all retargeted.
struct ManyViews: View {
  @Parameter("count") private var count: Int = 1000
  @State private var beat: Int = 0
  private let timer: Publishers.Autoconnect<Timer.TimerPublisher> =
    Timer.publish(every: 0.5, on: .main, in: .common).autoconnect()

  var body: some View {
    ZStack {
      ForEach(0..<count, id: \.self) { index in Dot(index: index, beat: beat) }
    }
    .onReceive(timer) { _ in withAnimation(.bouncy) { beat += 1 } }
  }
}

struct Dot: View {
  let index: Int
  let beat: Int
  @State private var isLarge: Bool = false

  var body: some View {
    let turn: Double = 2.4 * Double(index) + 0.2 * Double(beat)
    let distance: Double = (Double(index) * 0.618).truncatingRemainder(dividingBy: 1).squareRoot()
    Circle()
      .fill(Color(hue: distance, saturation: 0.7, brightness: 1))
      .frame(width: 5, height: 5)
      .scaleEffect(isLarge ? 1.5 : 1)
      .position(x: (isLarge ? 197 : 193) + 190 * distance * cos(turn), y: 422 + 410 * distance * sin(turn))
      .onAppear { withAnimation(.easeInOut(duration: 0.7).repeatForever()) { isLarge = true } }
  }
}

#Preview { ManyViews() }
