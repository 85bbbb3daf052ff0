import BrioTesting
import SwiftUI

extension Color {
  static let fullRed: Color = .init(red: 1, green: 0, blue: 0)
  static let fullGreen: Color = .init(red: 0, green: 1, blue: 0)
  static let fullBlue: Color = .init(red: 0, green: 0, blue: 1)
}

/// Wraps a view that a test has set up.
struct Wrapped: UIViewRepresentable {
  let view: UIView

  func makeUIView(context: Context) -> UIView { view }
  func updateUIView(_ view: UIView, context: Context) {}
}

@Observable final class Value<Stored> {
  var value: Stored

  init(_ value: Stored) { self.value = value }
}

/// Evaluates a closure as a view's body, so that it follows what it reads.
struct Following<Content: View>: View {
  @ViewBuilder let content: () -> Content

  var body: some View { content() }
}

extension TestStage {
  /// A white stage of 200 by 200.
  ///
  /// - Parameter preparing: Runs on the stage, before its view is made.
  convenience init(
    assets: URL? = nil, preparing: () -> Void = {}, @ViewBuilder square content: @MainActor () -> some View
  ) async throws {
    try await self.init(size: CGSize(width: 200, height: 200), settings: StageSettings(assets: assets)) {
      let _ = preparing()
      content()
    }
  }

  /// Red, green and blue, from 0 to 255.
  func levels(_ x: Int, _ y: Int) -> [Int] {
    let color = bitmap()[x, y]
    return [color.red, color.green, color.blue].map { Int(($0 * 255).rounded()) }
  }

  /// The bounds of the pixels that are nearly a colour.
  func bounds(of levels: [Int]) -> CGRect {
    let (image, wanted) = (bitmap(), levels.map { Double($0) / 255 })
    var bounds = CGRect.null
    for y in 0..<image.height {
      for x in 0..<image.width {
        let color = image[x, y]
        guard abs(color.red - wanted[0]) + abs(color.green - wanted[1]) + abs(color.blue - wanted[2]) < 0.2 else {
          continue
        }
        bounds = bounds.union(CGRect(x: x, y: y, width: 1, height: 1))
      }
    }
    return bounds
  }
}

let (red, green, blue, white) = ([255, 0, 0], [0, 255, 0], [0, 0, 255], [255, 255, 255])
