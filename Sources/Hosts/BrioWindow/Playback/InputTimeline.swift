import Brio

/// All the input of one run of a scene: what has been played, and what a script or a rewind has still to play.
struct InputTimeline {
  private(set) var played: [Script.Entry] = []
  private var upcoming: ArraySlice<Script.Entry>
  /// The stage's, after what has been played.
  private(set) var size: CGSize?

  /// - Parameter size: The stage's at the start, unless the entries give one.
  init(_ entries: [Script.Entry], startingAt size: CGSize? = nil) {
    upcoming = entries[...]
    if let size, Script(entries: entries).startingSize == nil {
      upcoming.insert(Script.Entry(time: 0, event: .resize(size)), at: 0)
    }
  }

  var nextTime: Double? { upcoming.first?.time }
  /// What has been played, and then the rest.
  var entries: [Script.Entry] { played + upcoming }
  var isAtEnd: Bool { upcoming.isEmpty }
  /// The last text that was put on the stage's clipboard.
  var clipboardText: String? { played.reversed().lazy.compactMap(\.event.clipboardText).first }

  /// Plays on to a time, with new entries mixed in.
  mutating func take(upTo end: Double, adding entries: [Script.Entry]) -> [Script.Entry] {
    // The margin is the clock's, to which such times are one instant.
    let due = upcoming.prefix { $0.time <= end + 1e-9 }
    upcoming = upcoming.dropFirst(due.count)
    let all = Script(entries: due + entries).entries
    for entry in all { if case .resize(let new) = entry.event { size = new } }
    played += all
    return all
  }

  /// Adds what turns out to have been needed, at its place in the past.
  mutating func insert(_ entry: Script.Entry) {
    played.insert(entry, at: played.lastIndex { $0.time <= entry.time }.map { $0 + 1 } ?? 0)
  }

  mutating func rewind() { (upcoming, played) = (entries[...], []) }
}

extension Script {
  /// The size that it gives a stage at time 0.
  var startingSize: CGSize? {
    entries.prefix { $0.time == 0 }.compactMap { if case .resize(let size) = $0.event { size } else { nil } }.last
  }
}

extension InputEvent {
  var clipboardText: String? {
    switch self {
    case .clipboard(let text), .paste(let text): text
    default: nil
    }
  }
}
