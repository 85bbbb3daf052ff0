import Combine
import SwiftUI
import Testing

private final class Model: ObservableObject {
  @Published var width = 10.0
  var log: [String] = []
}

extension EnvironmentValues {
  @Entry fileprivate var barWidth: Double = 7
}

@MainActor
struct ObservationTests {
  @Test func observedAndEnvironmentObjectsUpdateTheirViews() async throws {
    struct Given: View {
      @ObservedObject var model: Model
      var body: some View { Color.red.frame(width: model.width).at(1) { $model.width.wrappedValue = 25 } }
    }
    struct Found: View {
      @EnvironmentObject var model: Model
      var body: some View { Color.red.frame(width: model.width) }
    }
    let model = Model()
    let stage = try await run(until: 1) {
      HStack(spacing: 0) {
        Given(model: model)
        Found()
      }.environmentObject(model)
    }
    #expect(stage.contentSize.width == 50)
  }

  @Test func stateObjectIsMadeOnceForItsView() async throws {
    struct Inner: View {
      let number: Double
      @StateObject var model: Model
      var body: some View { Color.red.frame(width: model.width + number) }
    }
    struct Outer: View {
      let make: () -> Model
      @State var number = 0.0
      var body: some View { Inner(number: number, model: make()).at(1) { number = 5 } }
    }
    var made = 0
    let stage = try await run(until: 1) {
      Outer {
        made += 1
        return Model()
      }
    }
    #expect(made == 1)
    #expect(stage.contentSize.width == 15)
  }

  @Test func viewShowsTheNewValueEvenIfASubscriberAnimatesBeforeItIsSet() async throws {
    struct Bar: View {
      @StateObject var model = Model()
      @State var count = 0
      var body: some View {
        Color.red.frame(width: model.width)
          .onReceive(model.$width) { _ in withAnimation { count += 1 } }
          .at(1) { model.width = 30 }
      }
    }
    #expect(try await run(until: 9) { Bar() }.contentSize.width == 30)
  }

  @Test func taskRestartsWithItsIdentifierAndEndsWithItsView() async throws {
    struct Worker: View {
      let model: Model
      @State var step = 0
      var body: some View {
        ZStack {
          if step < 2 {
            Color.red.task(id: step) {
              model.log.append("start \(Date.now.timeIntervalSinceReferenceDate)")
              try? await Task.sleep(for: .seconds(100))
              model.log.append("end \(Date.now.timeIntervalSinceReferenceDate)")
            }
          }
        }
        .at(1) { step = 1 }.at(2) { step = 2 }
      }
    }
    let model = Model()
    try await run(until: 9) { Worker(model: model) }
    #expect(model.log.sorted() == ["end 1.0", "end 2.0", "start 0.0", "start 1.0"])
  }

  @Test func appStorageIsSharedWithinOneRunOnly() async throws {
    struct Bar: View {
      @AppStorage("width") var width = 10.0
      var body: some View { Color.red.frame(width: width).at(1) { width += 1 } }
    }
    for _ in 0..<2 {
      let stage = try await run(until: 1) { HStack(spacing: 0) { ForEach(0..<2) { _ in Bar() } } }
      #expect(stage.contentSize.width == 24)
    }
  }

  @Test func entryMacroAddsAnEnvironmentValue() async throws {
    struct Bar: View {
      @Environment(\.barWidth) var width
      var body: some View { Color.red.frame(width: width) }
    }
    #expect(try await run(until: 0) { Bar() }.contentSize.width == 7)
    #expect(try await run(until: 0) { Bar().environment(\.barWidth, 9) }.contentSize.width == 9)
  }
}
