import Foundation

/// Tracks of keyframes for the parts of a value, which run side by side.
public protocol Keyframes<Value> {
  /// The type of the whole value.
  associatedtype Value
  /// The tracks.
  var tracks: KeyframeTracks<Value> { get }
}

/// The tracks of a builder's statements.
public struct KeyframeTracks<Value>: Keyframes {
  fileprivate var duration: Double = 0
  /// Each takes the starting value, and gives what sets its part for a time.
  fileprivate var resolvers: [(Value) -> (inout Value, Double) -> Void] = []

  public var tracks: KeyframeTracks<Value> { self }
}

/// The keyframes of one part of a value.
public struct KeyframeTrack<Root, Part: Animatable>: Keyframes {
  public let tracks: KeyframeTracks<Root>

  /// Animates the part at a key path, from what it is in the initial value.
  public init(
    _ keyPath: WritableKeyPath<Root, Part>,
    @KeyframeTrackContentBuilder<Part> content: () -> some KeyframeTrackContent<Part>
  ) {
    let keyframes = content().keyframes
    tracks = KeyframeTracks(
      duration: keyframes.reduce(0) { $0 + $1.duration },
      resolvers: [
        { initial in
          let curve = KeyframeCurve(keyframes, from: initial[keyPath: keyPath].animatableData)
          return { value, time in
            if let data = curve.value(at: time) { value[keyPath: keyPath].animatableData = data }
          }
        }
      ])
  }

  /// Animates the whole value.
  public init(@KeyframeTrackContentBuilder<Part> content: () -> some KeyframeTrackContent<Part>) where Root == Part {
    self.init(\.self, content: content)
  }
}

/// Builds tracks, or for a value that is itself animatable, the keyframes of its one track.
@resultBuilder
public struct KeyframesBuilder<Value> {
  /// Takes the tracks of one statement.
  public static func buildExpression(_ keyframes: some Keyframes<Value>) -> KeyframeTracks<Value> { keyframes.tracks }
  /// Runs the statements' tracks side by side.
  public static func buildBlock(_ parts: KeyframeTracks<Value>...) -> KeyframeTracks<Value> { buildArray(parts) }
  /// An `if` whose condition is false adds nothing.
  public static func buildOptional(_ part: KeyframeTracks<Value>?) -> KeyframeTracks<Value> { part ?? KeyframeTracks() }
  /// Takes the first branch of an `if` or a `switch`.
  public static func buildEither(first part: KeyframeTracks<Value>) -> KeyframeTracks<Value> { part }
  /// Takes the second branch of an `if` or a `switch`.
  public static func buildEither(second part: KeyframeTracks<Value>) -> KeyframeTracks<Value> { part }

  /// Runs the tracks of a `for` loop side by side, for as long as the longest takes.
  public static func buildArray(_ parts: [KeyframeTracks<Value>]) -> KeyframeTracks<Value> {
    KeyframeTracks(duration: parts.map(\.duration).max() ?? 0, resolvers: parts.flatMap(\.resolvers))
  }
}

extension KeyframesBuilder where Value: Animatable {
  /// Takes keyframes that stand in no track.
  public static func buildExpression(_ content: some KeyframeTrackContent<Value>) -> [Keyframe<Value>] {
    content.keyframes
  }

  /// Joins such keyframes into one track for the whole value.
  public static func buildBlock(_ first: [Keyframe<Value>], _ rest: [Keyframe<Value>]...) -> KeyframeTracks<Value> {
    KeyframeTrack<Value, Value> { KeyframeTrackContentBuilder<Value>.Sequence(keyframes: first + rest.joined()) }.tracks
  }
}

/// Keyframes as a function of time.
public struct KeyframeTimeline<Value> {
  private let initialValue: Value
  private let setters: [(inout Value, Double) -> Void]
  /// That of the longest track.
  public let duration: TimeInterval

  /// Works out each track's path from its part of the initial value.
  public init(initialValue: Value, @KeyframesBuilder<Value> content: () -> some Keyframes<Value>) {
    self.init(initialValue: initialValue, tracks: content().tracks)
  }

  fileprivate init(initialValue: Value, tracks: KeyframeTracks<Value>) {
    self.initialValue = initialValue
    setters = tracks.resolvers.map { $0(initialValue) }
    duration = tracks.duration
  }

  /// The value after so many seconds. A track that has ended stays where it stopped.
  public func value(time: Double) -> Value { setters.reduce(into: initialValue) { $1(&$0, time) } }
  /// The value at a share of the duration, from 0 to 1.
  public func value(progress: Double) -> Value { value(time: progress * duration) }
}

/// A view whose content follows keyframes.
public struct KeyframeAnimator<Value, Content: View>: PrimitiveView {
  fileprivate let initialValue: Value
  fileprivate var trigger: (any Equatable)? = nil
  fileprivate let repeats: Bool
  fileprivate let content: (Value) -> Content
  fileprivate let tracks: (Value) -> KeyframeTracks<Value>

  /// Plays over and over, for as long as `repeating` is true.
  public init(
    initialValue: Value, repeating: Bool = true, @ViewBuilder content: @escaping (Value) -> Content,
    @KeyframesBuilder<Value> keyframes: @escaping (Value) -> some Keyframes<Value>
  ) {
    (self.initialValue, repeats, self.content) = (initialValue, repeating, content)
    tracks = { keyframes($0).tracks }
  }

  /// Plays once each time a trigger changes, from the value that is showing.
  public init(
    initialValue: Value, trigger: some Equatable, @ViewBuilder content: @escaping (Value) -> Content,
    @KeyframesBuilder<Value> keyframes: @escaping (Value) -> some Keyframes<Value>
  ) {
    self.init(initialValue: initialValue, repeating: false, content: content, keyframes: keyframes)
    self.trigger = trigger
  }

  public var body: Never { noBody }
  package func makeNode(at site: NodeSite) -> Node { KeyframeNode(self, at: site) }
}

extension View {
  /// Changes this view by keyframes, over and over.
  public func keyframeAnimator<Value>(
    initialValue: Value, repeating: Bool = true,
    @ViewBuilder content: @escaping (PlaceholderContentView<Self>, Value) -> some View,
    @KeyframesBuilder<Value> keyframes: @escaping (Value) -> some Keyframes<Value>
  ) -> some View {
    KeyframeAnimator(
      initialValue: initialValue, repeating: repeating, content: { content(ModifierContent(content: self), $0) },
      keyframes: keyframes)
  }

  /// Changes this view by keyframes, once each time a trigger changes.
  public func keyframeAnimator<Value>(
    initialValue: Value, trigger: some Equatable,
    @ViewBuilder content: @escaping (PlaceholderContentView<Self>, Value) -> some View,
    @KeyframesBuilder<Value> keyframes: @escaping (Value) -> some Keyframes<Value>
  ) -> some View {
    KeyframeAnimator(
      initialValue: initialValue, trigger: trigger, content: { content(ModifierContent(content: self), $0) },
      keyframes: keyframes)
  }
}

private final class KeyframeNode<Value, Content: View>: ViewNode<KeyframeAnimator<Value, Content>> {
  private var watcher = TriggerWatcher()
  private var playing: (timeline: KeyframeTimeline<Value>, start: Double)?

  override func update() {
    shieldChildrenFromAnimation(isInvalidated)
    if watcher.hasChanged(to: view.trigger) {
      play(from: shownValue, at: graph.time)
    } else if view.trigger == nil, !view.repeats {
      playing = nil
    } else if view.repeats, playing == nil {
      play(from: view.initialValue, at: graph.time)
    } else if view.repeats, let (timeline, start) = playing, timeline.duration > 0 {
      let laps = ((graph.time - start) / timeline.duration + 1e-9).rounded(.down)
      if laps > 0 { play(from: view.initialValue, at: start + laps * timeline.duration) }
    }
    if let playing, graph.time < playing.start + playing.timeline.duration { graph.updateOnNextFrame(self) }
    setChild(trackingReads { view.content(shownValue) })
  }

  private var shownValue: Value { playing.map { $0.timeline.value(time: graph.time - $0.start) } ?? view.initialValue }

  private func play(from value: Value, at time: Double) {
    playing = (KeyframeTimeline(initialValue: value, tracks: view.tracks(value)), time)
  }
}
