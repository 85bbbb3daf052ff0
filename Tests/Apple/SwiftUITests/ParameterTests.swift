import SwiftUI
import Testing

private struct Bar: View {
  enum Shape: String { case thin, wide }

  @Parameter("width") var width = 10.0
  @Parameter("shape") var shape = Shape.thin

  var body: some View { Color.red.frame(width: shape == .wide ? 2 * width : width) }
}

@MainActor
struct ParameterTests {
  @Test func settingsReplaceDefaults() async throws {
    #expect(try await run(until: 0) { Bar() }.contentSize.width == 10)
    let settings = StageSettings(parameters: ["width": "12.5", "shape": "wide"])
    #expect(try await run(until: 0, settings: settings) { Bar() }.contentSize.width == 25)
  }

  @Test func valueOfTheWrongTypeIsAnError() async {
    let stage = Stage(settings: StageSettings(parameters: ["shape": "round"])) { Bar() }
    let error = await #expect(throws: BrioError.self) { try await stage.bitmap() }
    #expect(error?.message.contains("'shape'") == true)
  }

  @Test func unknownKeyFailsAStrictRendering() async {
    let stage = Stage(settings: StageSettings(parameters: ["widht": "1"])) { Bar() }
    let error = await #expect(throws: BrioError.self) { try await stage.bitmap(options: RenderOptions(isStrict: true)) }
    #expect(error?.message.contains("widht") == true)
  }
}
