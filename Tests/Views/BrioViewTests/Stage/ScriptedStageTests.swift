import Brio
import Synchronization
import Testing

/// Fills the stage with red and more, with a blue square of 10 points at its top left.
private func stage(_ script: String) throws -> Stage {
  Stage(size: CGSize(width: 20, height: 20), settings: StageSettings(script: try Script(script))) {
    Color(red: 1, green: 0, blue: 0).scaleEffect(3)
      .overlay(alignment: .topLeading) { Color(red: 0, green: 0, blue: 1).frame(width: 10, height: 10) }
  }
}

extension Bitmap {
  /// The columns and rows of the pixels that have a colour.
  fileprivate func extent(of color: RGBA) -> [Int] {
    let places = (0..<height).flatMap { y in (0..<width).filter { self[$0, y] == color }.map { (x: $0, y: y) } }
    return [places.first, places.last].flatMap { $0.map { [$0.x, $0.y] } ?? [] }
  }
}

private let (red, blue) = (RGBA(red: 1, green: 0, blue: 0), RGBA(red: 0, green: 0, blue: 1))

@Suite struct ScriptedStageTests {
  @Test(arguments: [("", 50), ("3 tap 1 1", 50), ("4 drag 0 0 1 1 2", 75)])
  func defaultLengthOutlastsTheScript(script: String, frames: Int) async throws {
    let count = Atomic(0)
    try await stage(script).forEachFrame(options: RenderOptions(frameRate: 10)) { _, _ in
      count.add(1, ordering: .relaxed)
    }
    #expect(count.load(ordering: .relaxed) == frames)
  }

  @Test func sizeFromTheStartIsTheDefault() async throws {
    let frame = try await stage("0 size 60 30").bitmap(options: RenderOptions(scale: 2))
    #expect(frame.width == 120 && frame.height == 60 && frame.extent(of: blue) == [0, 0, 19, 19])
  }

  @Test func underAnotherSizeThePictureIsCentredAndFitted() async throws {
    let frame = try await stage("0 size 60 30").bitmap(options: RenderOptions(size: CGSize(width: 120, height: 120)))
    #expect(frame.extent(of: blue) == [0, 30, 19, 49] && frame.extent(of: red) == [20, 30, 119, 89])
  }

  @Test func pictureHoldsEverySizeOfTheScript() async throws {
    let resized = try stage("0 size 60 30\n1 size 40 50")
    let (before, after) = (
      try await resized.bitmap(), try await resized.bitmap(options: RenderOptions(frames: .time(1)))
    )
    #expect(before.width == 60 && before.height == 50)
    #expect(before.extent(of: red) == [10, 10, 59, 39] && after.extent(of: red) == [20, 0, 49, 49])
  }
}
