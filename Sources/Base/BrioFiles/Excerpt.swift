extension String {
  /// Text from a file, made fit for a message: short, and with nothing that a terminal would act on.
  package var excerpt: String {
    let shown: [Unicode.Scalar] = unicodeScalars.prefix(80).map {
      $0.properties.generalCategory == .control ? "\u{FFFD}" : $0
    }
    return String(UnicodeScalarView(shown)) + (unicodeScalars.dropFirst(80).isEmpty ? "" : "…")
  }
}
