import Brio
import Fixtures
import Foundation
import Synchronization
import Testing

struct ExportTests {
  let folder: Folder

  init() throws { folder = try Folder() }

  @Test(arguments: [
    ("a.png", 1, 0), ("a.JPG", 1, 255), ("a.gif", 12, 0), ("a.apng", 12, 0), ("a.mp4", 12, 255), ("a.webm", 12, 0),
    ("a.mov", 12, 0),
  ])
  func backgroundIsClearWhereTheFormatAllowsAndElseWhite(name: String, frames: Int, alpha: Int) async throws {
    try await animation().export(to: folder[name], options: RenderOptions(scale: 2))
    let file = try DecodedFile(folder[name])
    #expect(file.frameCount == frames)
    #expect(difference(file[16, 16], squareColor) <= 3)
    #expect(alpha == 0 ? file[16, 56][3] <= 1 : difference(file[16, 56], [255, 255, 255, 255]) <= 3)
    #expect(folder.names == [name])
  }

  @Test func sequenceIsNumberedByFrame() async throws {
    try await animation().export(to: folder["100% f-%03d.png"], options: RenderOptions(frames: .range(9..<12)))
    #expect(folder.names == ["100% f-009.png", "100% f-010.png", "100% f-011.png"])
    let file = try DecodedFile(folder["100% f-010.png"])
    #expect([file[39, 0], file[40, 0]] == [[0, 0, 0, 0], squareColor])
  }

  @Test func numberedNameForAVideoIsRefused() async {
    let error = await #expect(throws: BrioError.self) {
      try await Stage { Color.red }.export(to: URL.temporaryDirectory.appending(path: "clip-%04d.mp4"))
    }
    #expect(error?.kind == .badOption)
  }

  @Test(arguments: ["50%done.png", "my%20dog.png", "clip-100%.mp4"])
  func otherPercentSignsArePartOfTheName(name: String) async throws {
    try await animation().export(to: folder[name])
    #expect(folder.names == [name])
  }

  @Test func fastAnimationBecomesAFiftyFrameGIFOfTheSameLength() async throws {
    try await animation(slidingSquare(frameRate: 60, frames: 60)).export(to: folder["a.gif"])
    let file = try DecodedFile(folder["a.gif"])
    #expect(file.frameCount == 50)
    #expect(file.duration == 1)
  }

  @Test(arguments: [MediaFormat.png, .jpeg, .webP, .gif, .mp4])
  func encodedBytesAreThoseOfTheFile(format: MediaFormat) async throws {
    let url = folder["a." + format.fileExtensions[0]]
    try await animation().export(to: url)
    #expect(try await animation().encoded(as: format) == Data(contentsOf: url))
  }

  @Test(arguments: [
    ("a.png", RenderOptions(frames: .range(0..<2))), ("a.png", RenderOptions(quality: 50)),
    ("a.jpg", RenderOptions(quality: 101)), ("a.mp4", RenderOptions(loops: 2)), ("a.gif", RenderOptions(loops: -1)),
    ("a.gif", RenderOptions(frameRate: 60)), ("a.tiff", RenderOptions()), ("png", RenderOptions()),
  ])
  func optionsMustSuitTheFormat(name: String, options: RenderOptions) async {
    let error = await #expect(throws: BrioError.self) {
      try await animation().export(to: folder[name], options: options)
    }
    #expect(error?.kind == .badOption)
    #expect(folder.names.isEmpty)
  }

  @Test func progressCountsEveryFrame() async throws {
    let reports = Mutex<[RenderProgress]>([])
    try await animation().export(to: folder["a.apng"]) { progress in reports.withLock { $0.append(progress) } }
    #expect(reports.withLock { $0.map(\.completedFrames) } == Array(1...12))
    #expect(reports.withLock { $0.last?.fractionCompleted } == 1)
  }

  @Test(arguments: [("a-0.mp4", 5), ("a-0.mp4", 12), ("a-0.gif", 5), ("a-%d.png", 12)])
  func cancellingLeavesTheOlderFile(name: String, frame: Int) async throws {
    let older = try folder.add(name.replacing("%d", with: "0"), "old").lastPathComponent
    let task = Task {
      try await animation().export(to: folder[name]) { progress in
        if progress.completedFrames == frame { withUnsafeCurrentTask { $0?.cancel() } }
      }
    }
    await #expect(throws: CancellationError.self) { try await task.value }
    #expect(folder.names == [older])
    #expect(try folder.text(of: older) == "old")
  }

  @Test func manyExportsAtOnceGiveTheSameBytes() async throws {
    let source = try animation()
    let results = try await withThrowingTaskGroup(of: Data.self) { group in
      for _ in 0..<32 { group.addTask { try await source.encoded(as: .gif) } }
      return try await group.reduce(into: Set<Data>()) { $0.insert($1) }
    }
    #expect(results.count == 1)
  }
}
