import Fixtures
import Foundation
import Testing

/// Two common ways to build an animated app, written as they would be for a phone.
@Suite(.serialized)
struct AppShapeTests {
  @Test func appWhoseModelPublishesTicksToManyViews() throws {
    let scene = try SceneWorkspace([
      "Beat/App/BeatApp.swift": """
      import SwiftUI
      @main
      struct BeatApp: App {
        @StateObject private var metronome = Metronome()
        var body: some Scene {
          WindowGroup {
            VStack(spacing: 0) { ForEach(0..<20) { Lane(number: $0) } }.environmentObject(metronome)
          }
        }
      }
      """,
      "Beat/Models/Metronome.swift": """
      import Combine
      import Foundation
      final class Metronome: ObservableObject {
        @Published private(set) var beat = 0
        private var subscriptions = Set<AnyCancellable>()
        init() {
          Timer.publish(every: 1, on: .main, in: .common).autoconnect()
            .sink { [weak self] _ in self?.beat += 1 }
            .store(in: &subscriptions)
        }
      }
      """,
      "Beat/Views/Parts/Lane.swift": """
      import SwiftUI
      import UIKit
      let fullWidth = UIScreen.main.bounds.width
      struct Lane: View {
        let number: Int
        @EnvironmentObject var metronome: Metronome
        @State private var isOut = false
        var body: some View {
          Color.black.frame(width: isOut ? fullWidth : 0, height: 1)
            .frame(maxWidth: .infinity, alignment: .leading)
            .onReceive(metronome.$beat) { beat in
              guard beat > 0, beat % 2 == number % 2 else { return }
              withAnimation(.linear(duration: 0.4)) { isOut = true }
              DispatchQueue.main.asyncAfter(deadline: .now() + 0.55) {
                withAnimation(.linear(duration: 0.4)) { isOut = false }
              }
            }
        }
      }
      #Preview { Color.red }
      """,
      "Beat/BeatTests/Tests.swift": "import NotThere",
    ])
    _ = try scene.render("Beat --size 80x20 --fps 10 --duration 3", to: "f-%d.png", opening: "f-0.png")
    // Lanes grow by 200 points a second from their beat, and shrink as fast from 0.55 s after it.
    for (frame, odd, even) in [(9, 0, 0), (11, 20, 0), (15, 80, 0), (17, 50, 0), (23, 0, 60), (29, 0, 10)] {
      let image = try DecodedFile(scene.folder["f-\(frame).png"])
      let lengths = (0..<20).map { y in (0..<80).count { image[$0, y][0] < 128 } }
      #expect(lengths == (0..<20).map { $0 % 2 == 1 ? odd : even }, "frame \(frame)")
    }
  }

  @Test func canvasThatAddsToASetOfParticlesOnEveryFrame() throws {
    let scene = try SceneWorkspace([
      "Sparks.swift": """
      import SwiftUI
      struct Spark: Hashable {
        let id = UUID()
        let born = Date.now.timeIntervalSinceReferenceDate
        let hue = Double.random(in: 0...1)
      }
      final class Emitter {
        var sparks = Set<Spark>()
        func update(at time: Double) {
          sparks = sparks.filter { time - $0.born < 0.45 }
          sparks.insert(Spark())
        }
      }
      struct Sparks: View {
        @State private var emitter = Emitter()
        var body: some View {
          TimelineView(.animation) { timeline in
            Canvas { context, _ in
              let time = timeline.date.timeIntervalSinceReferenceDate
              emitter.update(at: time)
              for spark in emitter.sparks {
                let age = time - spark.born
                var fading = context
                fading.addFilter(.colorMultiply(Color(red: 1 - 2 * age, green: 0, blue: 0)))
                fading.fill(Path(CGRect(x: 100 * age, y: 0, width: 10, height: 10)), with: .color(.white))
                var glowing = context
                glowing.addFilter(.blur(radius: 2))
                glowing.fill(
                  Path(ellipseIn: CGRect(x: 20 * age, y: 30, width: 20, height: 20)),
                  with: .color(Color(hue: spark.hue, saturation: 1, brightness: 1)))
              }
            }
          }
        }
      }
      #Preview { Sparks() }
      """
    ])
    let stage = "Sparks.swift --size 60x60 --fps 10 "
    let last = try scene.render(stage + "--frames 0..<21", to: "f-%d.png", opening: "f-20.png")
    // Five sparks are alive, a tenth of a second apart, and no spark's filter reaches another.
    let expected = [255, 204, 153, 102, 51].map { [$0, 0, 0, 255] } + [[255, 255, 255, 255]]
    for (index, color) in expected.enumerated() { #expect(difference(last[10 * index + 1, 1], color) <= 1) }
    // The discs overlap in the order of the set, which has to be the same in every run.
    #expect(try scene.render(stage + "--time 2").bytes == last.bytes)
    #expect(try scene.render(stage + "--time 2 --seed 1").bytes != last.bytes)
  }
}
