import SwiftUI

/// One bar of music as a grid of sixteen steps, over a play button. A tap toggles a note. While it plays, a line runs
/// down the grid, and each note flashes and sounds as the line reaches it. It fills the space that it is given.
///
/// ```swift
/// StepSequencer(notes: $notes, isPlaying: $isPlaying, columns: 8, tempo: 96) { players[$0].play() }
/// ```
public struct StepSequencer: View {
  /// A cell of the grid. One that lies outside the grid is kept, but neither shown nor played.
  public struct Note: Hashable, Sendable {
    /// The index of its sound, from the left.
    public var column: Int
    /// From 0 at the top to 15.
    public var step: Int

    /// Both count from 0.
    public init(column: Int, step: Int) { (self.column, self.step) = (column, step) }
  }

  @Binding private var notes: Set<Note>
  @Binding private var isPlaying: Bool
  private let columns: Int
  private let stepDuration: Double
  private let color: Color
  private let onStep: (Int) -> Void
  private let play: (Int) -> Void

  @State private var beat: Beat?
  /// How often each note has sounded, which triggers its flash.
  @State private var strikes: [Note: Int] = [:]

  /// - Parameters:
  ///   - notes: Those that are on. One that is tapped on while the bar is stopped sounds once.
  ///   - isPlaying: Each start is from the top.
  ///   - columns: One for each sound, up to 1,000.
  ///   - tempo: Beats a minute, from 10 to 1,000, with four steps to a beat. A change takes effect at the next step.
  ///   - color: Of the notes.
  ///   - onStep: Called with each step as the line reaches it.
  ///   - play: Plays the sound of a column.
  public init(
    notes: Binding<Set<Note>>, isPlaying: Binding<Bool>, columns: Int,
    tempo: Double = 120, color: Color = Color(red: 4 / 255, green: 112 / 255, blue: 215 / 255),
    onStep: @escaping (Int) -> Void = { _ in }, play: @escaping (_ column: Int) -> Void
  ) {
    (_notes, _isPlaying) = (notes, isPlaying)
    (self.columns, self.color, self.onStep, self.play) = (min(max(columns, 0), 1000), color, onStep, play)
    stepDuration = 15 / (tempo.isFinite ? min(max(tempo, 10), 1000) : 120)
  }

  public var body: some View {
    GeometryReader { space in
      // Where it has too little room, it is drawn smaller.
      let fit = max(min(space.size.width / 160, space.size.height / 300, 1), 0.01)
      instrument.frame(width: space.size.width / fit, height: space.size.height / fit).scaleEffect(
        fit, anchor: .topLeading)
    }
  }

  private var instrument: some View {
    VStack(spacing: 24) {
      GeometryReader { space in grid(size: space.size) }.accessibilityIdentifier("step-sequencer.grid")
      TransportButton(isPlaying: $isPlaying, beat: beat, color: color)
    }
    .onChange(of: isPlaying, initial: true) {
      if isPlaying { begin(count: 0, at: .now) } else { beat = nil }
    }
    .onDisappear { beat = nil }
    .task(id: beat) {
      // A deadline, not a delay, so that one late step does not make the rest late.
      guard let beat, (try? await Task.sleep(until: beat.end, clock: .continuous)) != nil else { return }
      if self.beat == beat { self.beat?.isOver = true }
    }
    // Here, and not in the task, so that each step has the latest sounds and tempo.
    .onChange(of: beat) {
      if let beat, beat.isOver, isPlaying { begin(count: beat.count + 1, at: beat.end) }
    }
  }

  private var shownNotes: [Note] {
    notes.filter { (0..<columns).contains($0.column) && (0..<Beat.steps).contains($0.step) }
      .sorted { ($0.step, $0.column) < ($1.step, $1.column) }
  }

  private func grid(size: CGSize) -> some View {
    let cell = CGSize(
      width: size.width / CGFloat(max(columns, 1)), height: size.height / CGFloat(Beat.steps))
    return ZStack(alignment: .topLeading) {
      Rules(columns: columns, areBright: false).stroke(lineWidth: 0.5).opacity(0.2)
      Rules(columns: columns, areBright: true).stroke(lineWidth: 0.5)
      if let beat { RunningLine(beat: beat, color: color, size: size) }
      ForEach(shownNotes, id: \.self) { note in
        NoteTile(color: color, strikes: strikes[note, default: 0])
          .frame(width: max(cell.width - 4, 0), height: max(cell.height - 4, 0))
          .accessibilityIdentifier("step-sequencer.note.\(note.column).\(note.step)")
          .accessibilityLabel("Sound \(note.column + 1), step \(note.step + 1)")
          .position(x: (CGFloat(note.column) + 0.5) * cell.width, y: (CGFloat(note.step) + 0.5) * cell.height)
      }
    }
    .animation(.easeOut(duration: 0.12), value: notes)
    .contentShape(Rectangle())
    .onTapGesture { place in
      guard columns > 0, cell.width > 0, cell.height > 0 else { return }
      toggle(
        Note(
          column: min(Int(place.x / cell.width), columns - 1),
          step: min(Int(place.y / cell.height), Beat.steps - 1)))
    }
  }

  private func toggle(_ note: Note) {
    guard notes.remove(note) == nil else { return }
    notes.insert(note)
    if !isPlaying { play(note.column) }
  }

  private func begin(count: Int, at start: ContinuousClock.Instant) {
    let next = Beat(count: count, start: start, duration: .seconds(stepDuration))
    beat = next
    for note in shownNotes where note.step == next.step {
      play(note.column)
      strikes[note, default: 0] += 1
    }
    onStep(next.step)
  }
}

/// The step that is playing.
private struct Beat: Equatable {
  static let steps: Int = 16

  /// Since playing began.
  let count: Int
  let start: ContinuousClock.Instant
  let duration: Duration
  var isOver: Bool = false

  var step: Int { count % Self.steps }
  var end: ContinuousClock.Instant { start + duration }

  /// How much of the bar has gone by now, or by the start of the step.
  func progress(isStepped: Bool) -> Double {
    (Double(step) + (isStepped ? 0 : min((ContinuousClock.now - start) / duration, 1))) / Double(Self.steps)
  }
}

/// The lines of the grid: either those that start a beat, or all the others.
private struct Rules: Shape {
  let columns: Int
  let areBright: Bool

  func path(in rect: CGRect) -> Path {
    Path { path in
      for row in 0...Beat.steps where row.isMultiple(of: 4) == areBright {
        let y = (rect.height * CGFloat(row) / CGFloat(Beat.steps)).rounded() + 0.25
        path.addLines([CGPoint(x: 0, y: y), CGPoint(x: rect.width, y: y)])
      }
      for column in 0...columns where !areBright {
        let x = (rect.width * CGFloat(column) / CGFloat(max(columns, 1))).rounded() + 0.25
        path.addLines([CGPoint(x: x, y: 0), CGPoint(x: x, y: rect.height)])
      }
    }
  }
}

private struct NoteTile: View {
  private nonisolated static let outline = RoundedRectangle(cornerRadius: 5)

  let color: Color
  let strikes: Int

  var body: some View {
    Self.outline.fill(color).keyframeAnimator(initialValue: 0.0, trigger: strikes) { tile, flash in
      tile.overlay { Self.outline.fill(.white).opacity(flash) }
    } keyframes: { _ in
      MoveKeyframe(1.0)
      LinearKeyframe(0.0, duration: 0.45, timingCurve: .easeInOut)
    }
  }
}

private struct RunningLine: View {
  let beat: Beat
  let color: Color
  let size: CGSize

  @Environment(\.accessibilityReduceMotion) private var reducesMotion: Bool

  var body: some View {
    TimelineView(.animation(paused: reducesMotion)) { _ in
      let y: CGFloat = beat.progress(isStepped: reducesMotion) * size.height
      let wake = reducesMotion ? 0 : min(y, size.height / 8)
      ZStack(alignment: .top) {
        LinearGradient(colors: [color.opacity(0), color.opacity(0.45)], startPoint: .top, endPoint: .bottom)
          .frame(height: wake)
          .offset(y: y - wake)
        Capsule().frame(height: 2).accessibilityIdentifier("step-sequencer.line").offset(y: y - 1)
      }
    }
    .frame(width: size.width, height: size.height, alignment: .top)
  }
}

private struct TransportButton: View {
  @Binding var isPlaying: Bool
  let beat: Beat?
  let color: Color

  @Environment(\.accessibilityReduceMotion) private var reducesMotion: Bool

  var body: some View {
    Button {
      isPlaying.toggle()
    } label: {
      ZStack {
        Circle().strokeBorder(lineWidth: 3).opacity(0.14)
        if let beat {
          TimelineView(.animation(paused: reducesMotion)) { _ in
            Circle().inset(by: 1.5).trim(from: 0, to: beat.progress(isStepped: reducesMotion))
              .stroke(style: StrokeStyle(lineWidth: 3, lineCap: .round))
              .rotationEffect(.degrees(-90))
          }
        }
        Circle().fill(color).padding(8)
        glyph("play.fill", isShown: !isPlaying).offset(x: 1.5)
        glyph("stop.fill", isShown: isPlaying)
      }
      .frame(width: 76, height: 76)
      .contentShape(Circle())
    }
    .buttonStyle(.plain)
    .accessibilityIdentifier("step-sequencer.button")
    .accessibilityLabel(isPlaying ? "Stop" : "Play")
  }

  private func glyph(_ name: String, isShown: Bool) -> some View {
    Image(systemName: name).font(.system(size: 24)).foregroundStyle(.white)
      .accessibilityIdentifier("step-sequencer.\(name)")
      .scaleEffect(isShown || reducesMotion ? 1 : 0.5)
      .opacity(isShown ? 1 : 0)
      .animation(.easeOut(duration: 0.15), value: isShown)
  }
}
