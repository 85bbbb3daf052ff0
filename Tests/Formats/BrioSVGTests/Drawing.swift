import Brio
import Testing

func svg(_ body: String, root: String = #"width="100" height="100""#) -> String {
  #"<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" \#(root)>\#(body)</svg>"#
}

func document(_ body: String, limits: Limits = Limits()) throws -> SVGDocument {
  try SVGDocument(data: Data(svg(body).utf8), name: "a.svg", limits: limits)
}

func draw(_ body: String) async throws -> Bitmap { try await document(body).bitmap() }

extension Bitmap {
  /// Straight levels from 0 to 255.
  func levels(_ x: Int, _ y: Int) -> [Int] {
    let color = self[x, y]
    return [color.red, color.green, color.blue, color.alpha].map { Int(($0 * 255).rounded()) }
  }

  /// The first and the last column and row that are more than half covered.
  var inkBox: [Int] {
    let places = (0..<height).flatMap { y in (0..<width).filter { self[$0, y].alpha > 0.5 }.map { ($0, y) } }
    return [places.map(\.0).min(), places.map(\.1).min(), places.map(\.0).max(), places.map(\.1).max()].map { $0 ?? -1 }
  }
}

func expect(
  _ actual: [Int], near expected: [Int], within slack: Int = 2, sourceLocation: SourceLocation = #_sourceLocation
) {
  #expect(
    zip(actual, expected).allSatisfy { abs($0 - $1) <= slack }, "\(actual) is not \(expected)",
    sourceLocation: sourceLocation)
}
