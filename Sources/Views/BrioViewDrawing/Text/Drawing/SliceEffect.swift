import BrioPicture
@_spi(Engine) import BrioViewCore

/// Draws the letters of a text in its own way, at a time since the text last changed.
@MainActor
package protocol SliceEffect {
  func picture(of slices: [Text.Layout.RunSlice], time: Double, _ moment: inout Moment) -> Picture
}

extension EnvironmentValues {
  private enum LetterEffectKey: EnvironmentKey { static var defaultValue: (any SliceEffect)? { nil } }

  package var letterEffect: (any SliceEffect)? {
    get { self[LetterEffectKey.self] }
    set { self[LetterEffectKey.self] = newValue }
  }
}
