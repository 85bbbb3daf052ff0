import BrioFiles

extension LottieAnimation {
  /// A named stretch of an animation, or a named moment in it.
  public struct Marker: Hashable, Sendable {
    /// The marker's comment in After Effects, without the white space around it.
    public let name: String
    /// Counted from the animation's first frame. Empty for a marker with no duration.
    public let frames: Range<Double>

    init(_ object: JSONObject, firstFrame: Double) throws {
      let comment = try object["cm"]?.identifier() ?? ""
      name = String(comment.drop(while: \.isWhitespace).reversed().drop(while: \.isWhitespace).reversed())
      let start = try (object["tm"]?.quantity() ?? 0) - firstFrame
      frames = try start..<start + max(object["dr"]?.quantity() ?? 0, 0)
    }
  }

  /// The first marker with a name.
  /// - Throws: `BrioError`, suggesting the nearest name, if there is none.
  public func marker(named name: String) throws -> Marker {
    if let marker = markers.first(where: { $0.name == name }) { return marker }
    let names = markers.prefix(1000).map(\.name.excerpt)
    let hint =
      Spelling.closest(to: name.excerpt, among: names).map { "did you mean \"\($0)\"?" }
      ?? (names.isEmpty ? "it has none." : "it has \(names.prefix(10).map { "\"\($0)\"" }.joined(separator: ", ")).")
    throw BrioError(.badInput, "The animation has no marker \"\(name.excerpt)\"; \(hint)")
  }
}
