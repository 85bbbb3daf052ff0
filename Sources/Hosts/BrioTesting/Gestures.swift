import Brio

/// Each gesture starts now, and returns when it has ended. The clock moves on by as long as it takes.
extension TestStage {
  /// Long enough for a finger that has stopped to have no speed left.
  private static let rest: Double = 0.15

  /// Touches and lets go, in no time.
  public func tap(_ target: some StageTarget) async throws { try await perform(.tap(target.point(on: self))) }

  /// Taps at a place on the stage.
  public func tap(x: CGFloat, y: CGFloat) async throws { try await tap(CGPoint(x: x, y: y)) }

  /// Taps twice in one place, 0.1 s apart.
  public func doubleTap(_ target: some StageTarget) async throws {
    let point = try target.point(on: self)
    try await tap(point)
    try await advance(by: 0.1)
    try await tap(point)
  }

  /// Touches, waits and lets go.
  public func longPress(_ target: some StageTarget, for seconds: Double = 0.8) async throws {
    try await fingerDown(on: target)
    try await advance(by: seconds)
    try await fingerUp()
  }

  /// Touches, moves, rests for 0.15 s and lets go, so that nothing is thrown.
  public func drag(_ target: some StageTarget, to end: some StageTarget, over seconds: Double = 0.5) async throws {
    let point = try end.point(on: self)
    try await fingerDown(on: target)
    try await moveFinger(to: point, over: seconds)
    try await advance(by: Self.rest)
    try await fingerUp()
  }

  /// Drags by so many points, and comes to rest before it lets go.
  public func drag(_ target: some StageTarget, dx: CGFloat = 0, dy: CGFloat = 0, over seconds: Double = 0.5)
    async throws
  {
    let start = try target.point(on: self)
    try await drag(start, to: CGPoint(x: start.x + dx, y: start.y + dy), over: seconds)
  }

  /// Moves at a steady speed in points a second, and lets go while still moving.
  public func flick(_ target: some StageTarget, vx: CGFloat = 0, vy: CGFloat = 0, over seconds: Double = 0.1)
    async throws
  {
    let start = try target.point(on: self)
    let end = try CGPoint(x: start.x + vx * motion(seconds), y: start.y + vy * seconds).point(on: self)
    try await perform(.drag(from: start, to: end, seconds: seconds))
  }

  /// Turns a wheel. Positive amounts move on toward the end of the content.
  public func scroll(_ target: some StageTarget, dx: CGFloat = 0, dy: CGFloat = 0) async throws {
    for amount in [dx, dy] { try Self.check("The amount to scroll", amount, in: -1e6...1e6) }
    try await send(.scroll(at: target.point(on: self), by: CGSize(width: dx, height: dy)))
  }

  /// Spreads and turns two fingers, and lets go.
  public func pinch(_ target: some StageTarget, scale: Double = 1, rotation: Angle = .zero, over seconds: Double = 0.5)
    async throws
  {
    try Self.check("A pinch's scale", scale, in: 1e-6...1e6)
    try Self.check("A pinch's rotation", rotation.radians, in: -1e6...1e6)
    try await perform(
      .pinch(at: target.point(on: self), scale: scale, radians: rotation.radians, seconds: motion(seconds)))
  }

  /// Puts the mouse somewhere, with no button down.
  public func hover(over target: some StageTarget) async throws { try await send(.move(target.point(on: self))) }

  /// Takes the mouse off the stage.
  public func endHover() async throws { try await send(.leave) }

  /// Starts a gesture that the test can look into as it goes on.
  public func fingerDown(on target: some StageTarget) async throws { try await send(.down(target.point(on: self))) }

  /// Moves the finger, easing in and out.
  public func moveFinger(to target: some StageTarget, over seconds: Double = 0.25) async throws {
    try await perform(.glide(to: target.point(on: self), seconds: motion(seconds)))
  }

  /// Moves the finger by so many points, easing in and out.
  public func moveFinger(dx: CGFloat = 0, dy: CGFloat = 0, over seconds: Double = 0.25) async throws {
    try await moveFinger(to: CGPoint(x: pointer.x + dx, y: pointer.y + dy), over: seconds)
  }

  /// Lifts the finger where it is.
  public func fingerUp() async throws { try await send(.up(pointer)) }

  /// Types into the field that has the focus, one character after another, in no time.
  public func type(_ text: String) async throws {
    for character in text { try await send(.type(String(character))) }
  }

  /// Presses a key by the name that a script uses, such as `return`, `backspace` or `shift+tab`.
  public func press(_ key: String) async throws { try await send(InputEvent(keyNamed: key)) }

  /// Puts text on the clipboard, and into the field that has the focus.
  public func paste(_ text: String) async throws { try await send(.paste(text)) }

  /// Holds the device at an angle.
  public func tilt(roll: Angle = .zero, pitch: Angle = .zero) async throws {
    for angle in [roll, pitch] { try Self.check("A tilt", angle.radians, in: -1e6...1e6) }
    try await send(.tilt(Tilt(roll: roll.radians, pitch: pitch.radians)))
  }

  /// Gives the stage another size in points.
  public func resize(to size: CGSize) async throws {
    try Self.check(size, scale: scale)
    try await send(.resize(size))
  }

  /// Plays a script to its last event. Its times count from now.
  public func play(_ script: Script) async throws {
    schedule(script)
    try await advance(by: script.duration)
  }

  /// Has a script happen as the clock advances, such as during a filmstrip. Its times count from now.
  public func schedule(_ script: Script) {
    schedule(script.entries.map { Script.Entry(time: time + $0.time, event: $0.event) })
  }

  private func motion(_ seconds: Double) throws -> Double {
    try Self.check("A gesture's length in seconds", seconds, in: 0...ScriptAction.longestMotion)
    return seconds
  }

  private func send(_ event: InputEvent) async throws { try await perform(.event(event)) }

  private func perform(_ action: ScriptAction) async throws {
    let entries = action.entries(at: time, pointer: pointer)
    schedule(entries)
    try await advance(to: entries.last?.time ?? time)
  }

  private func schedule(_ entries: [Script.Entry]) {
    live.schedule(entries)
    pointer = entries.compactMap(\.event.pointer).last ?? pointer
  }
}
