import Brio
import Fixtures
import Foundation
import Synchronization
import Testing

func animation(_ json: String = slidingSquare()) throws -> LottieAnimation {
  let folder = try Folder()
  defer { withExtendedLifetime(folder) {} }
  return try LottieAnimation(contentsOf: folder.add("slide.json", json))
}

extension Renderable {
  func frames(_ options: RenderOptions) async throws -> [Bitmap] {
    let frames = Mutex<[Bitmap]>([])
    try await forEachFrame(options: options) { frame, _ in frames.withLock { $0.append(frame) } }
    return frames.withLock { $0 }
  }
}

private func leftEdge(_ bitmap: Bitmap) -> Int? { (0..<bitmap.width).first { bitmap[$0, 8].alpha > 0.5 } }

@Test(arguments: [
  (RenderOptions(), Array(stride(from: 0, to: 48, by: 4))),
  (RenderOptions(frames: .frame(5)), [20]),
  (RenderOptions(frames: .time(0.25)), [30]),
  (RenderOptions(frames: .range(10..<14)), [40, 44, 0, 4]),
  (RenderOptions(frames: .duration(0.1)), [0, 4, 8]),
  (RenderOptions(frameRate: 10), [0, 12, 24, 36]),
  (RenderOptions(frameRate: 60, frames: .range(1..<4)), [2, 4, 6]),
])
func selectionDrawsItsFrames(options: RenderOptions, edges: [Int]) async throws {
  #expect(try await animation().frames(options).map(leftEdge) == edges)
}

@Test(arguments: [23.976, 29.9700012207031, 49, 59.94])
func cutFallsOnItsFrameAtAnyRate(rate: Double) async throws {
  let flashes = stride(from: 1, to: 120, by: 2).map {
    ##"{"ty": 1, "ip": \##($0), "op": \##($0 + 1), "st": 0, "sw": 64, "sh": 32, "sc": "#ffffff", "ks": {}}"##
  }
  let json = slidingSquare(frameRate: rate, frames: 120, extraLayer: flashes.joined(separator: ","))
  let frames = try await animation(json).frames(RenderOptions())
  #expect(frames.map { $0[0, 31].alpha } == (0..<120).map { Double($0 % 2) })
}

@Test func frameAloneEqualsTheSameFrameOfAFullRun() async throws {
  let source = try animation()
  let all = try await source.frames(RenderOptions(scale: 1.3, threads: 1))
  #expect(try await source.bitmap(options: RenderOptions(scale: 1.3, frames: .time(0.1), threads: 3)) == all[3])
}

@Test func animationIsCentredFittedAndScaled() async throws {
  let options = RenderOptions(size: CGSize(width: 64, height: 64), scale: 2, background: .black)
  let bitmap = try await animation().bitmap(options: options)
  #expect((bitmap.width, bitmap.height) == (128, 128))
  #expect((0..<128).filter { bitmap[0, $0] != .black } == Array(32..<64))
  #expect((0..<128).filter { bitmap[$0, 40] != .black } == Array(0..<32))
}

@Test(arguments: [
  RenderOptions(scale: 0), RenderOptions(scale: .nan), RenderOptions(scale: 1e300),
  RenderOptions(size: CGSize(width: -1, height: 4)), RenderOptions(size: CGSize(width: CGFloat.nan, height: 4)),
  RenderOptions(size: CGSize(width: 20000, height: 20000)), RenderOptions(frameRate: 0), RenderOptions(frameRate: .nan),
  RenderOptions(frames: .frame(-1)), RenderOptions(frames: .frame(12)), RenderOptions(frames: .frame(.max)),
  RenderOptions(frames: .time(.nan)), RenderOptions(frames: .time(.infinity)), RenderOptions(frames: .range(3..<3)),
  RenderOptions(frames: .range(0..<Int.max)), RenderOptions(frames: .range(Int.min..<Int.max)),
  RenderOptions(frames: .duration(0)), RenderOptions(frames: .duration(.infinity)), RenderOptions(threads: 0),
])
func impossibleOptionsThrow(options: RenderOptions) async {
  await #expect(throws: BrioError.self) { try await animation().frames(options) }
}
