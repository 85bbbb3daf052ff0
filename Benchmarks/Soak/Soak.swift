import BrioActivity
import BrioKit
import SwiftUI

/// Renders again and again in one process, as a server would. It fails if an output changes or if memory grows.
@main struct Soak {
  private static let renders: Int = 10_000
  private static let atOnce: Int = 16
  private static let round: Int = 1000
  /// The allocator's caches fill during the first rounds, and vary a little after that.
  private static let mostGrowth: Double = 1.15

  static func main() async throws {
    var expected: [Data] = []
    for kind in 0..<kinds { expected.append(try await render(kind)) }
    var megabytes: [Double] = []
    try await withThrowingTaskGroup { [expected] group in
      for number in 0..<renders + atOnce {
        if number >= atOnce, try await group.next() != true { fail("An output has changed.") }
        if number < renders { group.addTask { try await render(number % kinds) == expected[number % kinds] } }
        guard number >= atOnce, (number - atOnce + 1) % round == 0 else { continue }
        megabytes.append(try residentMegabytes())
        print("\(number - atOnce + 1) renders: \(Int(megabytes[megabytes.count - 1])) MB")
      }
    }
    let growth: Double = megabytes.suffix(3).reduce(0, +) / megabytes[1...3].reduce(0, +)
    print(
      String(
        format: "All outputs are unchanged. The last three rounds take %.2f times the memory of rounds 2 to 4.", growth)
    )
    if growth > mostGrowth { fail("Memory grows.") }
  }

  private static let kinds: Int = 7

  /// Each reads its input afresh.
  private static func render(_ kind: Int) async throws -> Data {
    let seeds = URL(filePath: "Tests/Fuzzing/Seeds")
    let small = RenderOptions(size: CGSize(width: 200, height: 200), frames: .time(0.5))
    switch kind {
    case 0:
      return try await LottieAnimation(contentsOf: URL(filePath: "Examples/hello.json")).encoded(
        as: .png, options: small)
    case 1: return try await LottieAnimation(contentsOf: seeds.appending(path: "lottie/layers.json")).encoded(as: .gif)
    case 2:
      return try await SVGDocument(contentsOf: seeds.appending(path: "svg/filters.svg")).encoded(
        as: .webP, options: small)
    case 3: return try await SVGDocument(contentsOf: seeds.appending(path: "svg/text.svg")).encoded(as: .pdf)
    case 4:
      let workout = try Workout(contentsOf: seeds.appending(path: "fit/run.fit"))
      return try await ShareCard(workout).still().encoded(as: .jpeg, options: RenderOptions(scale: 0.2))
    case 5:
      let settings = StageSettings(script: try Script("0.25 tap 100 100"))
      return try await Stage(settings: settings) { Counter() }.encoded(as: .png, options: small)
    default:
      do {
        return try await LottieAnimation(data: Data(#"{"layers": ["#.utf8)).encoded(as: .png)
      } catch {
        return Data("\(error)".utf8)
      }
    }
  }

  private static func residentMegabytes() throws -> Double {
    let text: Data = try FileHandle(forReadingAtPath: "/proc/self/statm")?.readToEnd() ?? Data()
    let pages = Double(String(decoding: text, as: UTF8.self).split(separator: " ")[1]) ?? 0
    return pages * Double(getpagesize()) / 0x1p20
  }

  private static func fail(_ message: String) -> Never {
    print(message)
    exit(1)
  }
}

/// Has state, an observed model, a task and an animation, all of which are still running when the rendering ends.
private struct Counter: View {
  @Observable final class Model {
    var ticks: Int = 0
  }

  @State private var model = Model()
  @State private var isLarge: Bool = false

  var body: some View {
    Text("\(model.ticks)")
      .contentTransition(.numericText())
      .frame(width: 100, height: 100)
      .background(.orange.gradient, in: .circle)
      .shadow(radius: 8)
      .scaleEffect(isLarge ? 1.5 : 1)
      .onTapGesture { withAnimation(.bouncy) { isLarge.toggle() } }
      .task {
        while (try? await Task.sleep(for: .seconds(0.2))) != nil { withAnimation { model.ticks += 1 } }
      }
  }
}
