import BrioGeometry
import BrioPicture
import BrioRenderer
import Synchronization
import Testing

private final class Recorder: DeferredImage {
  let (width, height, fingerprint) = (8000, 6000, Fingerprint())
  let requests = Mutex<[Int]>([])

  func bitmap(halvings: Int) -> Bitmap {
    requests.withLock { $0.append(halvings) }
    return Bitmap(width: 4, height: 3)
  }
}

@Test(arguments: [(1.5, 0.0, [0]), (0.51, 0, [0]), (0.5, 0, [1]), (0.1, 0, [3]), (0.1, 100, [])])
func deferredImageIsDecodedOnlyAsFinelyAsItIsDrawn(scale: Double, left: Double, expected: [Int]) {
  let image = Recorder()
  let drawing = Drawing(Outline(rect: Rect(width: 8000, height: 6000)), paint: .image(ImagePaint(.deferred(image))))
  let layer = Layer(Picture(drawing), transform: Affine.scale(scale, scale).then(.translation(left, 0)))
  _ = CPURenderer(threads: 1).render(Picture(layer), width: 16, height: 16)
  #expect(image.requests.withLock { $0 } == expected)
}
