import Brio3D
import SwiftUI

/// A finished screen that shows one of BrioKit's pieces, with a script that works it.
package struct GalleryScene: Sendable {
  /// The size that the scripts' places are in.
  package static let size = CGSize(width: 390, height: 844)
  package static let all: [GalleryScene] = GallerySection.all.flatMap(\.scenes)

  /// As in `gallery:NAME`.
  package let name: String
  package let title: String
  /// One sentence.
  package let summary: String
  /// How to use the piece.
  package let code: String
  /// The text of a `Script`.
  package let script: String
  /// The seconds that it takes to show all that the piece does.
  package let duration: Double
  /// The moment that stands for the whole.
  package let posterTime: Double
  package let colorScheme: ColorScheme
  /// The object of a 3D scene, in metres, for a model file.
  package let model: (@MainActor @Sendable () async throws -> Node3D)?
  private let content: @MainActor @Sendable () -> AnyView

  init(
    name: String, title: String, summary: String, code: String, script: String = "", duration: Double,
    posterTime: Double, colorScheme: ColorScheme = .dark,
    model: (@MainActor @Sendable () async throws -> Node3D)? = nil,
    @ViewBuilder content: @escaping @MainActor @Sendable () -> some View
  ) {
    (self.name, self.title, self.summary, self.code, self.script) = (name, title, summary, code, script)
    (self.duration, self.posterTime) = (duration, posterTime)
    (self.colorScheme, self.model) = (colorScheme, model)
    self.content = { AnyView(content()) }
  }

  /// Nil if the piece uses names that only Brio has.
  package var source: PieceSource? { PieceSource.all[name] }

  @MainActor package var view: some View { content() }

  /// The settings in which it plays by itself.
  package func demonstration() throws -> StageSettings {
    StageSettings(colorScheme: colorScheme, script: try Script(script), showsTouches: true)
  }

  /// With a script other than its own, it lasts as long as that one needs.
  package func stage(settings: StageSettings) throws -> Stage {
    let length = try settings.script == Script(script) ? duration : nil
    return Stage(size: Self.size, duration: length, settings: settings, content: content)
  }
}
