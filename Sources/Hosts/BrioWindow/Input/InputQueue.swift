import Brio
@_spi(Engine) import BrioViewInput

/// Holds the viewer's input until the frame that it belongs to, and gives it times in whole milliseconds.
@MainActor
final class InputQueue {
  /// A mouse may report a thousand times a second. Of its moves within this span, only the last is kept.
  private static let moveInterval: Double = 0.008
  /// Bounds what piles up during a pause.
  private static let capacity: Int = 10_000

  private let desktop: any Desktop
  private var waiting: [(event: DesktopEvent, wallTime: Double)] = []
  private var translator = InputTranslator()
  /// The real time at which the stage's clock would have been at 0.
  var origin: Double = 0

  init(desktop: any Desktop) { self.desktop = desktop }

  /// Whether the arrow keys or a sensor have a new tilt for the next frame.
  var isTilting: Bool { translator.tilt.isChanging }
  /// On the stage's clock.
  var firstEventTime: Double? { waiting.first.map { $0.wallTime - origin } }

  func add(_ event: DesktopEvent, at wallTime: Double) {
    if case .tilt(let tilt, let source) = event { return translator.tilt.set(tilt, from: source) }
    if case .move = event, let last = waiting.last, case .move = last.event,
      last.wallTime == -.infinity || Self.slot(of: last.wallTime) == Self.slot(of: wallTime)
    {
      waiting.removeLast()
    }
    if waiting.count < Self.capacity { waiting.append((event, wallTime)) }
  }

  func restart() {
    // A key that has been let go must not stay held.
    waiting.removeAll { if case .keyUp = $0.event { false } else { true } }
    translator.restart()
  }

  /// The input of the frame at `end`, all of it later than `start`.
  func take(after start: Double, upTo end: Double, frameRate: Double, scale: Double, focus: KeyboardFocus)
    -> [Script.Entry]
  {
    var entries: [Script.Entry] = []
    var time = Self.firstTime(after: start)
    var focusMayChange = false
    var count = 0
    for (event, wallTime) in waiting {
      // What a key means depends on the focus, which is not known until the events before it have happened.
      guard wallTime - origin <= end, !(focusMayChange && event.dependsOnFocus) else { break }
      count += 1
      time = max(time, ((wallTime - origin) * 1000).rounded(.down) / 1000)
      for input in translator.events(
        for: event, scale: scale, focus: focus, clipboard: desktop.clipboardText)
      {
        entries.append(Script.Entry(time: time, event: input))
        focusMayChange = focusMayChange || input.canMoveFocus
      }
    }
    waiting.removeFirst(count)
    if let tilt = translator.tilt.step(seconds: 1 / frameRate) {
      entries.append(Script.Entry(time: max(time, (end * 1000).rounded(.down) / 1000), event: .tilt(tilt)))
    }
    return entries
  }

  /// The first whole millisecond that a stage does not take for the same instant.
  static func firstTime(after time: Double) -> Double { ((time * 1000 + 0.001).rounded(.down) + 1) / 1000 }

  private static func slot(of wallTime: Double) -> Double { (wallTime / moveInterval).rounded(.down) }
}

extension DesktopEvent {
  fileprivate var dependsOnFocus: Bool {
    switch self {
    case .text(" "), .keyDown(.named(.left), _), .keyDown(.named(.right), _), .keyDown(.named(.up), _),
      .keyDown(.named(.down), _), .keyDown(.character("v"), _):
      true
    default: false
    }
  }
}

extension InputEvent {
  fileprivate var canMoveFocus: Bool {
    switch self {
    case .down, .up: true
    case .key(let stroke): [.tab, .space, .return, .escape].contains(stroke.key)
    default: false
    }
  }
}
