import Brio
import Testing

@MainActor struct ComposedControlTests {
  private struct DoubleTapStyle: PrimitiveButtonStyle {
    func makeBody(configuration: Configuration) -> some View {
      configuration.label.onTapGesture(count: 2) { configuration.trigger() }
    }
  }

  private struct PaddedStyle: PrimitiveButtonStyle {
    func makeBody(configuration: Configuration) -> some View { Button(configuration).padding(5).background(.red) }
  }

  @Test func aPrimitiveStyleDecidesWhatWorksTheButton() async throws {
    let log = Log()
    let stage = LiveStage { Button(action: { log("run") }, label: { block(50, 50) }).buttonStyle(DoubleTapStyle()) }
    try await stage.perform("0.1 tap 100 100", until: 1)
    #expect(log.entries == [])
    try await stage.perform("2 tap 100 100; 2.2 tap 100 100", until: 3)
    #expect(log.entries == ["run"])
  }

  @Test func aButtonInAPrimitiveStyleTakesTheNextStyleOut() async throws {
    let stage = LiveStage { Button(action: {}, label: { block(50, 50) }).buttonStyle(PaddedStyle()) }
    try await stage.play(to: 0)
    #expect(stage.frames == [[70, 70, 60, 60], [75, 75, 50, 50]])
  }

  @Test func aButtonToggleFlipsOnATap() async throws {
    let isOn = Box(false)
    let stage = LiveStage { Live { Toggle("Bold", isOn: Bindable(isOn).value).toggleStyle(.button) } }
    try await stage.perform("0.1 tap 100 100", until: 1)
    #expect(isOn.value)
  }

  @Test func aLinkGoesToOpenURLOrWarns() async throws {
    let log = Log()
    let link = Link("Site", destination: try #require(URL(string: "https://example.com/a")))
    let action = OpenURLAction {
      log($0.path)
      return .handled
    }
    let (handled, plain) = (LiveStage { link.environment(\.openURL, action) }, LiveStage { link })
    for stage in [handled, plain] { try await stage.perform("0.1 tap 100 100", until: 1) }
    #expect(log.entries == ["/a"] && handled.diagnostics.isEmpty && plain.diagnostics.count == 1)
  }

  @Test func aShareLinkWarnsOnlyWhenItIsTapped() async throws {
    let stage = LiveStage { ShareLink(item: "Text") }
    try await stage.play(to: 0)
    #expect(stage.diagnostics.isEmpty)
    try await stage.perform("0.1 tap 110 100", until: 1)
    #expect(stage.diagnostics.count == 1)
  }

  @Test func aGaugeFillsItsShareOfTheRange() async throws {
    let stage = LiveStage { Gauge(value: 15, in: 10...30) {} }
    try await stage.play(to: 0)
    #expect(stage.frames == [[0, 92, 200, 16], [0, 92, 50, 16]])
  }

  @Test func aGroupBoxPadsItsContent() async throws {
    let stage = LiveStage { GroupBox { block(40, 20) } }
    try await stage.play(to: 0)
    #expect(stage.frames == [[64, 74, 72, 52], [80, 90, 40, 20]])
  }

  @Test func labeledContentTakesBothEndsOfItsRow() async throws {
    let stage = LiveStage { LabeledContent(content: { block(30, 10) }, label: { block(40, 10) }) }
    try await stage.play(to: 0)
    #expect(stage.frames == [[0, 95, 40, 10], [170, 95, 30, 10]])
  }

  @Test func unavailableContentIsCentred() async throws {
    let stage = LiveStage { ContentUnavailableView(label: { block(40, 20) }, description: { block(60, 16) }) }
    try await stage.play(to: 0)
    #expect(stage.frames == [[80, 80, 40, 20], [70, 104, 60, 16]])
  }

  @Test func aSliderLiesBetweenItsLabels() async throws {
    let stage = LiveStage {
      Slider(
        value: .constant(0.5), label: {}, minimumValueLabel: { block(12, 12) }, maximumValueLabel: { block(12, 12) })
    }
    try await stage.play(to: 0)
    #expect(stage.frames[1] == [20, 98, 160, 4])
  }
}
