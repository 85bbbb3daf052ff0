import Brio

extension TestStage {
  /// The one view with this accessibility identifier, or else with this label, or else that shows this text. Of
  /// several, it is the one that is visible.
  public func view(_ name: String) throws -> FoundView {
    let all = views(name)
    let candidates = all.contains(where: \.isVisible) ? all.filter(\.isVisible) : all
    guard let first = candidates.first else { throw Failure(explainAbsence(of: name)) }
    // A glow or an outline is often the same text again, in the same place.
    guard candidates.allSatisfy({ $0.frame == first.frame }) else {
      let list = candidates.prefix(8).map(\.description).joined(separator: ", ")
      throw Failure(
        "\(candidates.count) views answer to \"\(name)\": \(list). Give each an identifier, or use views().")
    }
    return first
  }

  /// All the views that answer to a name, visible or not, in the order in which they are written.
  public func views(_ name: String) -> [FoundView] {
    let all = namedViews
    let kinds: [(NamedView) -> String?] = [{ $0.identifier }, { $0.label }, { $0.text }]
    let matches = kinds.map { kind in all.filter { kind($0) == name } }.first { !$0.isEmpty } ?? []
    return matches.map { view in
      let appearance: Appearance? = view.appearance
      return FoundView(
        identifier: view.identifier, label: view.label, value: view.value,
        texts: visibleTexts(among: all.filter { $0.isInside(view) }), frame: view.frame,
        shownFrame: appearance?.frame ?? view.frame, visibleFrame: visiblePart(of: appearance),
        opacity: appearance?.opacity ?? 0)
    }
  }

  /// Whether a view that answers to a name is visible.
  public func shows(_ name: String) -> Bool { views(name).contains(where: \.isVisible) }

  /// The texts that are visible, in the order in which they are written.
  public var texts: [String] { visibleTexts(among: namedViews) }

  private var namedViews: [NamedView] {
    catchUp()
    return live.namedViews
  }

  private func visibleTexts(among views: [NamedView]) -> [String] {
    views.compactMap { $0.text?.isEmpty == false && visiblePart(of: $0.appearance) != nil ? $0.text : nil }
  }

  /// What is too faint to change a pixel does not count.
  private func visiblePart(of appearance: Appearance?) -> CGRect? {
    guard let appearance, appearance.opacity >= 0.5 / 255 else { return nil }
    let part = appearance.unclippedFrame.intersection(CGRect(origin: .zero, size: size))
    return part.isNull || part.isEmpty ? nil : part
  }

  private func explainAbsence(of name: String) -> String {
    var seen: Set<String> = []
    let names = namedViews.flatMap { [$0.identifier, $0.label, $0.text] }.compactMap(\.self)
      .filter { !$0.isEmpty && seen.insert($0).inserted }
    let guess = Spelling.closest(to: name, among: names).map { " Did you mean \"\($0)\"?" } ?? ""
    let list = names.prefix(40).map { "\"\($0.excerpt)\"" }.joined(separator: ", ")
    let known = names.isEmpty ? "There are none." : "There are \(list)\(names.count > 40 ? " and more" : "")."
    return "At \(time.shown) s, no view has the identifier, label or text \"\(name)\".\(guess) \(known)"
  }
}

extension CGRect {
  /// Whether each edge is within so many points of the other rectangle's.
  public func isClose(to other: CGRect, within points: CGFloat = 0.01) -> Bool {
    [minX - other.minX, minY - other.minY, maxX - other.maxX, maxY - other.maxY].allSatisfy { abs($0) <= points }
  }
}
