import Foundation

/// The world that a scene finds itself in.
public struct StageSettings: Hashable, Sendable {
  /// The appearance, unless the scene prefers another.
  public var colorScheme: ColorScheme
  /// What `accessibilityReduceMotion` says.
  public var reducesMotion: Bool
  /// The date when the stage's clock is at 0.
  public var startDate: Date
  /// Decides all the scene's random numbers.
  public var seed: UInt64
  /// The folder that named images, colours and fonts are read from.
  public var assets: URL?
  /// Values for the scene's `@Parameter`s, by key.
  public var parameters: [String: String]
  /// Where fonts come from, besides the assets folder.
  public var fonts: FontSettings
  /// What the viewer does.
  public var script: Script
  /// Whether fingers are drawn over the scene.
  public var showsTouches: Bool

  /// Settings that differ from the defaults in the values given.
  public init(
    colorScheme: ColorScheme = .light, reducesMotion: Bool = false,
    startDate: Date = Date(timeIntervalSinceReferenceDate: 0),
    seed: UInt64 = 0, assets: URL? = nil, parameters: [String: String] = [:], fonts: FontSettings = FontSettings(),
    script: Script = Script(), showsTouches: Bool = false
  ) {
    (self.script, self.showsTouches) = (script, showsTouches)
    (self.colorScheme, self.reducesMotion, self.startDate) = (colorScheme, reducesMotion, startDate)
    (self.seed, self.assets, self.parameters, self.fonts) = (seed, assets, parameters, fonts)
  }
}
