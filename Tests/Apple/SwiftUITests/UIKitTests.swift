import SwiftUI
import Testing

@MainActor
struct UIKitTests {
  @Test func screenIsTheStage() async throws {
    struct Half: View {
      let width = UIScreen.main.bounds.width / 2
      var body: some View { Color.red.frame(width: width) }
    }
    #expect(try await run(until: 0) { Half() }.contentSize.width == 60)
  }

  @Test func coloursKeepTheirComponentsAndBothAppearances() {
    // swift-format-ignore: NoPlaygroundLiterals
    let literal = #colorLiteral(red: 1, green: 0.5, blue: 0, alpha: 0.25)
    #expect(literal.withAlphaComponent(0.75).cgColor.components == [1, 0.5, 0, 0.75])
    var dark = EnvironmentValues()
    dark.colorScheme = .dark
    let gray = Color(UIColor.systemGray6.withAlphaComponent(0.5)).resolve(in: dark)
    #expect([gray.red, gray.blue].map { ($0 * 255).rounded() } + [gray.opacity] == [28, 30, 0.5])
  }

  @Test func imageLiteralNamesAnAsset() {
    // swift-format-ignore: NoPlaygroundLiterals
    let literal = #imageLiteral(resourceName: "logo")
    #expect(literal == UIImage(named: "logo"))
  }

  @Test(arguments: [0.1, 0.4, 0.7, 0.95])
  func hueComesBackAsItWasGiven(given: CGFloat) {
    var (hue, saturation, brightness): (CGFloat, CGFloat, CGFloat) = (0, 0, 0)
    UIColor(Color(hue: given, saturation: 0.5, brightness: 0.8))
      .getHue(&hue, saturation: &saturation, brightness: &brightness, alpha: nil)
    #expect(abs(hue - given) + abs(saturation - 0.5) + abs(brightness - 0.8) < 1e-6)
  }

  @Test func onlyTheNamedCornersAreRounded() {
    let square = CGRect(x: 0, y: 0, width: 100, height: 100)
    let bezier = UIBezierPath(
      roundedRect: square, byRoundingCorners: [.topLeft, .bottomRight], cornerRadii: CGSize(width: 20, height: 20))
    let corners = [(1, 1), (99, 1), (1, 99), (99, 99)].map { Path(bezier.cgPath).contains(CGPoint(x: $0, y: $1)) }
    #expect(corners == [false, true, true, false])
  }

  @Test func clockwiseArcFromThreeOClockGoesDown() {
    let arc = UIBezierPath(arcCenter: .zero, radius: 10, startAngle: 0, endAngle: .pi, clockwise: true)
    #expect(abs(arc.bounds.maxY - 10) < 0.2)
  }

  @Test func hapticsAreRecordedWithTheirTimes() async throws {
    struct Buzzer: View {
      @State var count = 0
      var body: some View {
        Color.red.sensoryFeedback(.success, trigger: count)
          .at(1) { UIImpactFeedbackGenerator(style: .rigid).impactOccurred(intensity: 0.5) }
          .at(2) { count += 1 }
      }
    }
    let haptics = try await run(until: 9) { Buzzer() }.services.haptics
    #expect(haptics.map(\.time) == [1, 2])
    #expect(haptics.map(\.kind) == [.rigid, .success])
    #expect(haptics.map(\.intensity) == [0.5, 1])
  }
}
