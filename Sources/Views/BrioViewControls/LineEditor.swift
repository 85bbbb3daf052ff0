@_spi(Engine) import BrioViewInput

/// Text with a selection, and what the editing keys do to it. Places count whole characters.
struct LineEditor {
  var keepsLineBreaks: Bool = false
  private(set) var characters: [Character] = []
  /// The end of the selection that stays where it is.
  private(set) var anchor: Int = 0
  private(set) var caret: Int = 0

  var selection: Range<Int> { min(anchor, caret)..<max(anchor, caret) }
  var selectedText: String { String(characters[selection]) }

  /// A caret at the end stays at the end when the scene changes the text.
  var text: String {
    get { String(characters) }
    set {
      let new: [Character] = Array(newValue)
      guard new != characters else { return }
      let place = caret == characters.count ? new.count : caret
      characters = new
      move(to: place)
    }
  }

  mutating func move(to place: Int, extending: Bool = false) {
    caret = min(max(place, 0), characters.count)
    if !extending { anchor = caret }
  }

  /// Tabs become spaces. So do line breaks, unless it keeps them; those at the end, which copying often brings along,
  /// are then dropped.
  mutating func insert(_ text: String) {
    let body = text.reversed().drop { $0.isNewline && !keepsLineBreaks }.reversed()
    let typed: [Character] = body.compactMap {
      if $0.isNewline { return keepsLineBreaks ? "\n" : " " }
      return $0 == "\t" ? " " : $0.unicodeScalars.first?.properties.generalCategory == .control ? nil : $0
    }
    let after = characters[selection.upperBound...]
    // An accent joins the character before it, so the characters are counted afresh.
    characters = Array(String(characters[..<selection.lowerBound] + typed + after))
    move(to: characters.count - after.count)
  }

  /// False for a key that does not edit.
  mutating func press(_ stroke: Keystroke) -> Bool {
    let previous = stroke.hasControl ? wordEdge(step: -1) : caret - 1
    let next = stroke.hasControl ? wordEdge(step: 1) : caret + 1
    let collapses = !selection.isEmpty && !stroke.hasShift
    switch stroke.key {
    case .left: move(to: collapses ? selection.lowerBound : previous, extending: stroke.hasShift)
    case .right: move(to: collapses ? selection.upperBound : next, extending: stroke.hasShift)
    case .home, .up: move(to: 0, extending: stroke.hasShift)
    case .end, .down: move(to: characters.count, extending: stroke.hasShift)
    case .a: (anchor, caret) = (0, characters.count)
    case .space: insert(" ")
    case .backspace, .delete:
      if selection.isEmpty { move(to: stroke.key == .delete ? next : previous, extending: true) }
      insert("")
    default: return false
    }
    return true
  }

  mutating func selectWord() {
    (anchor, caret) = (edge(from: caret, step: -1, ofWord: true), edge(from: caret, step: 1, ofWord: true))
  }

  private func wordEdge(step: Int) -> Int {
    edge(from: edge(from: caret, step: step, ofWord: false), step: step, ofWord: true)
  }

  private func edge(from start: Int, step: Int, ofWord: Bool) -> Int {
    var place = start
    while case let index = min(place, place + step), characters.indices.contains(index),
      (characters[index].isLetter || characters[index].isNumber) == ofWord
    {
      place += step
    }
    return place
  }
}
