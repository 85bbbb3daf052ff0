import Brio
import Testing

@MainActor @Suite struct NavigationTests {
  private let path = Box([Int]())
  private let log = Log()

  private struct Closer: View {
    @Environment(\.dismiss) private var dismiss
    var body: some View { Button("Close") { dismiss() } }
  }

  private var stack: LiveStage {
    LiveStage(on: .standard) { [path, log] in
      NavigationStack(path: Bindable(path).value) {
        NavigationLink("Seven", value: 7).navigationTitle("Home")
          .onAppear { log("appear") }.onDisappear { log("disappear") }
          .navigationDestination(for: Int.self) { number in
            Text("Screen \(number)")
            NavigationLink("Deeper") { Closer() }
          }
      }
    }
  }

  @Test func linkPushesItsValueAndTheBackButtonPopsIt() async throws {
    let stage = stack
    try await stage.tap("Seven")
    #expect(path.value == [7] && stage.texts.contains("Screen 7") && !stage.texts.contains("Seven"))
    try await stage.tap("Home")
    #expect(path.value.isEmpty && log.entries == ["appear", "disappear", "appear"] && stage.diagnostics.isEmpty)
  }

  @Test func viewsAndValuesShareOneStack() async throws {
    path.value = [3]
    let stage = stack
    try await stage.tap("Deeper")
    try await stage.tap("Close")
    #expect(stage.texts.contains("Screen 3") && path.value == [3])
    try await stage.tap("Deeper")
    try await stage.settle { path.value = [] }
    try await stage.tap("Seven")
    #expect(stage.texts.contains("Screen 7") && !stage.texts.contains("Close"))
  }

  @Test(arguments: [(5, 300, true), (5, 60, false), (60, 380, false)])
  func swipePopsOnlyFromTheEdgeAndPastTheMiddle(start: Int, end: Int, pops: Bool) async throws {
    path.value = [3]
    try await stack.act("drag \(start) 600 \(end) 600 1")
    #expect(path.value.isEmpty == pops)
  }

  /// A critically damped spring has (1 + ωt) e^(−ωt) of its way to go.
  @Test func pushedScreenSlidesInOnASpring() async throws {
    let stage = stack
    try await stage.change { path.value = [1] }
    try await stage.play(to: 0.1)
    let phase = 2 * Double.pi / 0.38 * 0.1
    let shown = try #require(stage.namedViews.first { $0.text == "Screen 1" }?.appearance)
    #expect(isClose(shown.frame.midX, 195 + 390 * (1 + phase) * exp(-phase), within: 1))
  }

  @Test func rootsColorSchemeHoldsForAPushedScreen() async throws {
    let stage = LiveStage(on: .standard) {
      NavigationStack { NavigationLink("Go") { Text("A") }.preferredColorScheme(.dark) }
    }
    try await stage.tap("Go")
    #expect(stage.texts.contains("A") && stage.colorScheme == .dark)
  }

  @Test func largeTitleTakesRoomThatASmallOneDoesNot() {
    let tops = [TitleMode.large, .inline].map { mode in
      let stage = LiveStage(on: .standard) {
        NavigationStack {
          Color.red.accessibilityIdentifier("red").navigationTitle("A").navigationBarTitleDisplayMode(mode)
        }
      }
      return stage.frame(of: "red")?.minY
    }
    #expect(tops == [143, 91])
  }

  @Test func toolbarItemsGoToTheirPlacesAndTheStageComesToRest() async throws {
    let stage = LiveStage(on: .standard) { [log] in
      TabView {
        NavigationStack {
          NavigationLink("Next") { Text("Two").toolbar { Button("Other") {} } }
            .toolbar {
              ToolbarItem(placement: .cancellationAction) { Button("Left") { log("left") } }
              ToolbarItem { Button("Right") {} }
              ToolbarItem(placement: .bottomBar) { Button("Low") {} }
            }
        }
      }
    }
    #expect(try stage.frame(ofText: "Left").minX == 16 && isClose(stage.frame(ofText: "Right").maxX, 374))
    #expect(try stage.frame(ofText: "Low").midY == 736.5)
    try await stage.tap("Left")
    try await stage.tap("Next")
    _ = stage.picture()
    #expect(log.entries == ["left"] && stage.nextChange == nil && stage.diagnostics.isEmpty)
  }

  @Test func searchFieldEditsItsBindingUntilItIsCancelled() async throws {
    let query = Box("")
    let stage = LiveStage(on: .standard) {
      NavigationStack { Text("A").navigationTitle("B") }.searchable(text: Bindable(query).value)
    }
    try await stage.tap("Search")
    try await stage.act("type ada")
    #expect(query.value == "ada")
    try await stage.tap("Cancel")
    #expect(query.value.isEmpty)
  }

  @Test(arguments: [Device.standard, Device(named: "iPad")])
  func splitViewShowsTheDetailOfASelection(device: Device?) async throws {
    let selection = Box<String?>(nil)
    let stage = LiveStage(on: try #require(device)) {
      NavigationSplitView {
        List(["A", "B"], id: \.self, selection: Bindable(selection).value) { Text($0) }
      } detail: {
        Live { Text("Detail \(selection.value ?? "")") }
      }
    }
    try await stage.tap("B")
    #expect(stage.texts.contains("Detail B") && stage.texts.contains("A") == (device != .standard))
  }

  @Test func tabKeepsItsStateAndAppearsOnlyWhenChosen() async throws {
    struct Counter: View {
      @State private var count = 0
      var body: some View { Button("Count \(count)") { count += 1 } }
    }
    let tab = Box("a")
    let stage = LiveStage(on: .standard) { [log] in
      Live {
        TabView(selection: Bindable(tab).value) {
          Counter().tabItem { Label("One", systemImage: "star") }.tag("a")
          Tab("Two", systemImage: "heart", value: "b") { Text("Second").onAppear { log("second") } }
        }
      }
    }
    try await stage.tap("Count 0")
    #expect(log.entries.isEmpty)
    try await stage.tap("Two")
    #expect(tab.value == "b" && log.entries == ["second"])
    try await stage.settle { tab.value = "a" }
    #expect(stage.texts.contains("Count 1"))
  }

  @Test func pagesTurnOneAtATime() async throws {
    let page = Box(0)
    let stage = LiveStage(on: .standard) {
      Live { TabView(selection: Bindable(page).value) { ForEach(0..<3) { Text("Page \($0)") } }.tabViewStyle(.page) }
    }
    try await stage.act("drag 380 400 10 400 0.1")
    #expect(try page.value == 1 && isClose(stage.frame(ofText: "Page 1").midX, 195))
  }
}
