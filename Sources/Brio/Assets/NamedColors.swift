extension ViewGraph {
  /// A colour from the catalogues in the assets folder.
  func namedColor(_ name: String, scheme: ColorScheme) -> RGBA? {
    assets.color(named: name, scheme: scheme, warn: warn)
  }
}
