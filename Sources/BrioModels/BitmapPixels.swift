import Brio3D

extension Bitmap {
  init(width: Int, height: Int, pixel: (_ x: Int, _ y: Int) -> UInt32) {
    self.init(uninitializedWidth: width, height: height)
    withMutablePixels { pixels in
      for y in 0..<height {
        for x in 0..<width { pixels[y * width + x] = pixel(x, y) }
      }
    }
  }

  func mapPixels(_ change: (UInt32) -> UInt32) -> Bitmap {
    withPixels { pixels in Bitmap(width: width, height: height) { change(pixels[$1 * width + $0]) } }
  }
}
