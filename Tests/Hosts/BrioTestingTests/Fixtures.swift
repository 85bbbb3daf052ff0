import BrioTesting
import SwiftUI

@Observable final class Model {
  var isOn = false
  var log: [String] = []
  var text = ""
  var numbers: [Double] = []
}

/// Evaluates a closure as a view's body, so that it follows what it reads.
struct Live<Content: View>: View {
  @ViewBuilder let content: () -> Content
  var body: some View { content() }
}

/// A stage of 200 by 200.
@MainActor func show(scale: Double = 1, @ViewBuilder _ content: @escaping () -> some View) async throws -> TestStage {
  try await TestStage(size: CGSize(width: 200, height: 200), scale: scale) { Live(content: content) }
}

@MainActor func square(_ side: CGFloat = 20, _ color: Color = .black) -> some View {
  color.frame(width: side, height: side)
}

/// What a call throws, or nothing.
@MainActor func failure(_ body: () async throws -> Any) async -> String {
  do {
    _ = try await body()
    return ""
  } catch {
    return "\(error)"
  }
}
