import Brio
import Testing

/// JetBrains Mono advances 0.6 em for every character, so each takes 12 points. A line is 1.193 em high.
let monoFont = Font.system(size: 20, design: .monospaced)
let monoLine = 20 * 1.193

/// A view on a stage of its own size, for text and image tests.
@MainActor
struct Specimen {
  let stage: LiveStage

  init(width: CGFloat? = nil, settings: StageSettings = StageSettings(), @ViewBuilder _ content: () -> some View)
    async throws
  {
    let view = content().font(monoFont)
    stage = LiveStage(proposal: ProposedViewSize(width: width, height: nil), fillsProposal: false, settings: settings) {
      view
    }
    try await stage.advance(to: 0)
  }

  var size: CGSize { stage.contentSize }
  var warnings: [String] { stage.diagnostics.map(\.message) }

  func picture(at time: Double = 0) async throws -> Picture {
    try await stage.advance(to: time)
    return stage.picture()
  }

  func bitmap(at time: Double = 0) async throws -> Bitmap {
    CPURenderer(threads: 1).render(try await picture(at: time), width: 200, height: 100)
  }
}

@MainActor
func drawsAlike(_ first: some View, _ second: some View) async throws -> Bool {
  try await Specimen { first }.bitmap() == Specimen { second }.bitmap()
}

extension Bitmap {
  /// The covered area between two columns, in pixels.
  func coverage(from left: Int = 0, to right: Int = 200) -> Double {
    (0..<height).reduce(0) { sum, y in (left..<right).reduce(sum) { $0 + self[$1, y].alpha } }
  }
}
