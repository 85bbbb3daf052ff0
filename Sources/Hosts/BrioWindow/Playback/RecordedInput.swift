import Brio
@_spi(Engine) import BrioViewInput

/// The input that one run of a scene has had, in the form in which it may be stored: with stand-ins for secret text.
struct RecordedInput {
  private var events: [(entry: Script.Entry, field: Int?)] = []
  /// The present texts by field, except empty ones.
  private var texts: [Int: String] = [:]
  /// The secure fields, and any that has shown the same text, as one does behind a "show password" button.
  private var secretFields: Set<Int> = []
  /// Texts from the clipboard that have ended up in one of those.
  private var secretClippings: Set<String> = []
  private var clippings: Set<String> = []

  /// Entries that were secret in an earlier run. Replayed into a changed scene, they may land in any field.
  private var earlierSecrets: Set<Script.Entry> = []

  init(after earlier: RecordedInput? = nil) {
    guard let earlier else { return }
    earlierSecrets = earlier.earlierSecrets.union(earlier.events.filter(earlier.isSecret).map(\.entry))
  }

  var count: Int { events.count }
  var hasSecrets: Bool { events.contains(where: isSecret) }

  /// False if the viewer did no more than size the window, or pass over a scene that takes no notice.
  func hasActions(countingHover: Bool) -> Bool {
    events.contains { $0.entry.event.isAction(countingHover: countingHover) }
  }

  /// In the order in which they were added, from one on.
  func entries(from start: Int) -> [Script.Entry] {
    events[start...].map { entry, field in
      isSecret(entry, in: field) ? Script.Entry(time: entry.time, event: entry.event.masked) : entry
    }
  }

  /// Returns whether that makes a secret of earlier entries.
  mutating func add(_ entry: Script.Entry, in field: FieldState?) -> Bool {
    events.append((entry, field?.number))
    let known = secretClippings.count
    if let field, field.isSecure { secretFields.insert(field.number) }
    guard let text = entry.event.clipboardText else { return false }
    clippings.insert(text)
    if case .paste = entry.event, let field, secretFields.contains(field.number) { secretClippings.insert(text) }
    findSecretClippings()
    return secretClippings.count > known
  }

  /// Returns whether that makes a secret of earlier entries.
  mutating func note(_ field: FieldState) -> Bool {
    let known = secretFields.count + secretClippings.count
    texts[field.number] = field.text.isEmpty ? nil : field.text
    let alike = texts.filter { $0.value == field.text }.keys
    if field.isSecure || alike.contains(where: secretFields.contains) { secretFields.formUnion(alike) }
    findSecretClippings()
    return secretFields.count + secretClippings.count > known
  }

  private mutating func findSecretClippings() {
    let secrets = secretFields.compactMap { texts[$0] }
    secretClippings.formUnion(
      clippings.filter { clipping in
        let core = clipping.trimmingCharacters(in: .whitespacesAndNewlines)
        return !core.isEmpty && secrets.contains { $0.contains(core) }
      })
  }

  /// What is typed with no field to take it changes nothing, and may be a password that missed its field.
  private func isSecret(_ entry: Script.Entry, in field: Int?) -> Bool {
    guard !earlierSecrets.contains(entry) else { return true }
    return switch entry.event {
    case .type: field.map(secretFields.contains) ?? true
    case .paste(let text): secretClippings.contains(text) || field.map(secretFields.contains) == true
    case .clipboard(let text): secretClippings.contains(text)
    default: false
    }
  }
}

extension InputEvent {
  func isAction(countingHover: Bool) -> Bool {
    switch self {
    case .resize, .leave, .clipboard: false
    case .move: countingHover
    default: true
    }
  }

  /// It has as many characters, so a secure field shows the same dots.
  fileprivate var masked: InputEvent {
    func stars(_ text: String) -> String { String(text.map { $0.isNewline ? $0 : "*" }) }
    return switch self {
    case .type(let text): .type(stars(text))
    case .paste(let text): .paste(stars(text))
    case .clipboard(let text): .clipboard(stars(text))
    default: self
    }
  }
}
