import BrioPicture

extension Renderable {
  /// Like `forEachFrame`, in a fixed random order, so that little of one frame is of use to the next.
  @concurrent
  package func forEachFrameShuffled(options: RenderOptions, _ body: @Sendable (Bitmap, RenderProgress) throws -> Void)
    async throws
  {
    let pass = try await RenderPass(self, options: options, target: .bitmaps)
    try await RenderThread.run { try await pass.drawShuffled(body) }
  }
}

extension RenderPass {
  static func shuffledIndices(count: Int) -> [Int] {
    let ranks = (0..<count).map { index in
      var mixed = Fingerprint()
      mixed.add(index, count)
      return mixed.value
    }
    return ranks.indices.sorted { ranks[$0] < ranks[$1] }
  }
}
