/// Where fonts come from.
public struct FontSettings: Hashable, Sendable {
  /// Folders of TrueType and OpenType files, searched first and in this order.
  public var folders: [String]
  /// When false, only the fonts in `folders` and among the scene's assets are used.
  public var usesDefaultFonts: Bool
  /// The font that a generic family stands for, such as `["serif": "Lora"]`. The generic families are `sans-serif`
  /// (the system font), `serif`, `monospace`, `rounded`, `cursive` and `fantasy`.
  public var families: [String: String]

  /// With no arguments, the default fonts and then the system's.
  public init(folders: [String] = [], usesDefaultFonts: Bool = true, families: [String: String] = [:]) {
    self.folders = folders
    self.usesDefaultFonts = usesDefaultFonts
    self.families = families
  }
}
