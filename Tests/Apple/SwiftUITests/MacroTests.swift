import SwiftUI
import Testing

extension ContainerValues {
  @Entry fileprivate var rank: Int = 3
}

@Animatable
private struct Bar: Shape {
  var length: CGFloat
  var corner = CGPoint.zero
  @AnimatableIgnored var height: CGFloat
  let name = "bar"

  func path(in rect: CGRect) -> Path { Path(CGRect(x: corner.x, y: corner.y, width: length, height: height)) }
}

@Animatable
private struct Turned: ViewModifier {
  var angle: Angle

  func body(content: Content) -> some View { content.rotationEffect(angle) }
}

@MainActor struct MacroTests {
  private func halfway<Value: Animatable>(_ start: Value, _ end: Value) -> Value {
    var value = end
    value.animatableData = (start.animatableData + end.animatableData).scaled(by: 0.5)
    return value
  }

  @Test func animatableInterpolatesWhatIsNotIgnored() {
    let bar = halfway(Bar(length: 20, height: 10), Bar(length: 120, corner: CGPoint(x: 100, y: 8), height: 110))
    #expect(bar.length == 70 && bar.corner == CGPoint(x: 50, y: 4) && bar.height == 110)
    #expect(halfway(Turned(angle: .zero), Turned(angle: .radians(2))).angle == .radians(1))
  }

  @Test func entryAddsAContainerValue() {
    var ranks: [Int] = []
    let content = Group {
      Color.red
      Color.red.containerValue(\.rank, 7)
    }
    for subview in ForEach(subviews: content, content: { $0 }).data { ranks.append(subview.containerValues.rank) }
    #expect(ranks == [3, 7])
  }
}
