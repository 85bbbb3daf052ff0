import BrioFiles
@_spi(Engine) import BrioViewCore
import Foundation

extension LiveStage {
  /// The middle of the visible view that has an identifier, or else a label, or else a text. Of several it is the last,
  /// as an alert's button comes after what the alert covers. Warns if there is none.
  func placeToTap(_ name: String) -> CGPoint? {
    let stage = CGRect(origin: .zero, size: stageSize)
    let visible = namedViews.compactMap { view -> (names: [String?], area: CGRect)? in
      guard let appearance = view.appearance, appearance.opacity > 0 else { return nil }
      let area = appearance.unclippedFrame.intersection(stage)
      return area.isNull || area.isEmpty ? nil : ([view.identifier, view.label, view.text], area)
    }
    for kind in 0..<3 {
      if let area = visible.last(where: { $0.names[kind] == name })?.area { return CGPoint(x: area.midX, y: area.midY) }
    }
    let names = visible.flatMap(\.names).compactMap(\.self)
    let guess = Spelling.closest(to: name.excerpt, among: names).map { " Did you mean \"\($0.excerpt)\"?" } ?? ""
    graph.warn(
      "At \(clock.now.briefly) s the script taps \"\(name.excerpt)\", but no view in sight has that name.\(guess)")
    return nil
  }
}
