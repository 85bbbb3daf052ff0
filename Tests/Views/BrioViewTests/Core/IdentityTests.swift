import Brio
import Testing

/// Counts its appearances in its width, which lasts as long as its state does.
private struct Keeper: View {
  @State private var width: CGFloat
  init(_ width: CGFloat) { _width = State(initialValue: width) }
  var body: some View { block(width, 10) }
}

extension Log {
  fileprivate func note(_ entry: String) -> EmptyView {
    self(entry)
    return EmptyView()
  }
}

@MainActor @Suite struct IdentityTests {
  @Test func stateLivesAndDiesWithIdentity() async throws {
    let width = Box<CGFloat>(10)
    let stage = LiveStage {
      Live {
        Keeper(width.value)
        Keeper(width.value).id(width.value)
        if width.value < 15 { Keeper(width.value) } else { Keeper(width.value) }
      }
    }
    try await stage.change { width.value = 20 }
    #expect(stage.frames.map { $0[2] } == [10, 20, 20])
  }

  @Test func forEachStateFollowsItsKey() async throws {
    let items = Box([1, 2, 3])
    let stage = LiveStage {
      Live { ForEach(items.value, id: \.self) { [count = items.value.count] in Keeper(CGFloat(10 * $0 + count)) } }
    }
    try await stage.change { items.value = [3, 4, 1, 5] }
    #expect(stage.frames.map { $0[2] } == [33, 44, 13, 54])
  }

  @Test func onlyViewsWhoseInputsChangedAreEvaluatedAgain() async throws {
    struct Leaf: View {
      let name: String
      let value: Int
      let log: Log
      var body: some View { log.note(name) }
    }
    struct SchemeReader: View {
      @Environment(\.colorScheme) private var scheme
      let log: Log
      var body: some View { log.note("\(scheme)") }
    }
    let (count, isDark, log) = (Box(0), Box(false), Log())
    let stage = LiveStage {
      Live {
        VStack {
          Leaf(name: "fixed", value: 1, log: log)
          Leaf(name: "counting", value: count.value, log: log)
          SchemeReader(log: log)
        }.colorScheme(isDark.value ? .dark : .light)
      }
    }
    _ = log.take()
    try await stage.change { count.value += 1 }
    try await stage.change { isDark.value = true }
    #expect(log.entries == ["counting", "dark"])
  }

  @Test func bindingUpdatesItsReadersOnly() async throws {
    struct Child: View {
      @Binding var width: CGFloat
      var body: some View { block(width, 10).onAppear { width = 50 } }
    }
    struct Parent: View {
      @State private var width: CGFloat = 10
      let log: Log
      var body: some View {
        log.note("parent")
        Child(width: $width)
      }
    }
    let log = Log()
    #expect(LiveStage { Parent(log: log) }.frames == [[75, 95, 50, 10]])
    #expect(log.entries == ["parent"])
  }

  @Test func lifecycleActionsRunInOrder() async throws {
    let (step, log) = (Box(0), Log())
    let stage = LiveStage {
      Live {
        if step.value < 2 {
          Color.red.onAppear { _ = log.note("appear") }.onDisappear { _ = log.note("disappear") }
            .onChange(of: step.value) { _ = log.note("\($0) to \($1)") }
        }
      }
    }
    for _ in 0..<2 { try await stage.change { step.value += 1 } }
    #expect(log.entries == ["appear", "0 to 1", "disappear"])
  }

  @Test func preferencesAreReducedInOrder() {
    struct Names: PreferenceKey {
      static var defaultValue: [Int] { [] }
      static func reduce(value: inout [Int], nextValue: () -> [Int]) { value += nextValue() }
    }
    var seen: [[Int]] = []
    _ = LiveStage {
      VStack {
        Color.red.preference(key: Names.self, value: [1])
        Color.red.background(GeometryReader { Color.clear.preference(key: Names.self, value: [Int($0.size.height)]) })
      }.onPreferenceChange(Names.self) { seen.append($0) }
    }
    #expect(seen == [[1, 96]])
  }

  @Test func viewThatKeepsChangingItselfIsNamedAndDoesNotHang() {
    struct Restless: View {
      @State private var count = 0
      var body: some View { Color.red.onChange(of: count, initial: true) { count += 1 } }
    }
    #expect(LiveStage { Restless() }.diagnostics.count == 1)
  }

  @Test func stageFreesItsState() async throws {
    weak var model: Box<Int>?
    do {
      let kept = Box(1)
      model = kept
      let stage = LiveStage {
        TimelineView(.animation) { _ in GeometryReader { _ in block(CGFloat(kept.value), 1).overlay(Circle()) } }
      }
      try await stage.play(to: 0.1)
    }
    #expect(model == nil)
  }
}
