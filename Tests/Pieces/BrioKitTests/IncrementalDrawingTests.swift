import BrioGallery
import Foundation
import SwiftUI
import Testing

/// Draws pictures in order with one renderer on two threads, and compares every few with a fresh renderer's on one.
private func framesThatDiffer(in source: some Renderable, scale: Double, times: [Double], every step: Int) async throws
  -> [Double]
{
  let frames = await source.frameSource
  let viewport = try Viewport(for: frames, options: RenderOptions(scale: scale))
  let (playhead, renderer) = (frames.makePlayhead(viewport), CPURenderer(threads: 2))
  var differing: [Double] = []
  for (index, time) in times.enumerated() {
    let picture = try await playhead.picture(at: time)
    let frame = renderer.render(picture, width: viewport.pixelWidth, height: viewport.pixelHeight)
    guard index % step == step - 1 else { continue }
    let alone = frames.isSeekable ? try await frames.makePlayhead(viewport).picture(at: time) : picture
    if frame != CPURenderer(threads: 1).render(alone, width: viewport.pixelWidth, height: viewport.pixelHeight) {
      differing.append(time)
    }
  }
  return differing
}

/// The files of the folder that `BRIO_LOTTIE_FILES` names, which `.ci/run` sets where there is a corpus.
private let lottieFiles =
  ProcessInfo.processInfo.environment["BRIO_LOTTIE_FILES"].flatMap {
    try? FileManager.default.contentsOfDirectory(at: URL(filePath: $0), includingPropertiesForKeys: nil)
  }?.filter { ["json", "lottie", "tgs"].contains($0.pathExtension) } ?? []

@Suite(.serialized) struct IncrementalDrawingTests {
  @Test(arguments: GalleryScene.all.map(\.name))
  func aGalleryFrameEqualsAFreshOne(name: String) async throws {
    let scene = try #require(GalleryScene.all.first { $0.name == name })
    let times = Array(stride(from: 0, to: scene.duration, by: 1.0 / 12))
    let stage = try scene.stage(settings: scene.demonstration())
    #expect(try await framesThatDiffer(in: stage, scale: 0.75, times: times, every: 3) == [])
  }

  @Test(.enabled(if: !lottieFiles.isEmpty), arguments: lottieFiles)
  func aLottieFrameEqualsAFreshOne(file: URL) async throws {
    let animation = try LottieAnimation(contentsOf: file)
    let times = (0..<min(animation.frameCount, 120)).map { Double($0) / animation.frameRate }
    let scale = 400 / max(animation.width, animation.height)
    #expect(try await framesThatDiffer(in: animation, scale: scale, times: times, every: 2) == [])
  }
}
