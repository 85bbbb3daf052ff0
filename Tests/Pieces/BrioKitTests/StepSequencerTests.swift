import BrioKit
import BrioTesting
import SwiftUI
import Testing

/// The grid is 320 x 480 at the stage's corner, so a cell is 40 x 30.
@MainActor @Suite struct StepSequencerTests {
  typealias Note = StepSequencer.Note

  @Observable final class Model {
    var notes: Set<Note> = []
    var isPlaying = false
    var tempo = 120.0
    var steps: [Int] = []
  }

  private struct Screen: View {
    @Bindable var model: Model
    let sounds: [Sound]

    var body: some View {
      StepSequencer(
        notes: $model.notes, isPlaying: $model.isPlaying, sounds: sounds, tempo: model.tempo,
        onStep: { model.steps.append($0) })
    }
  }

  private let model = Model()
  private let blue = Color(red: 4 / 255, green: 112 / 255, blue: 215 / 255)

  private func sequencer(
    _ notes: [(Int, Int)] = [], sounds: [Sound] = StepSequencer.pentatonic, frameRate: Double = 60,
    reducesMotion: Bool = false
  ) async throws -> TestStage {
    model.notes = Set(notes.map { Note(column: $0.0, step: $0.1) })
    return try await TestStage(
      size: CGSize(width: 320, height: 580), frameRate: frameRate,
      settings: StageSettings(colorScheme: .dark, reducesMotion: reducesMotion)
    ) { Screen(model: model, sounds: sounds) }
  }

  private func areClose(_ times: [Double], _ expected: [Double]) -> Bool {
    times.count == expected.count && zip(times, expected).allSatisfy { abs($0 - $1) < 1e-6 }
  }

  @Test func everyFourthLineIsBrightAndTheRestAFifthOfThat() async throws {
    let stage = try await sequencer()
    for row in 0...16 {
      // A line covers half of its pixel.
      let ink = try stage.color(at: CGPoint(x: 20, y: 30 * row)).red
      #expect(abs(ink - (row.isMultiple(of: 4) ? 0.5 : 0.1)) < 0.01)
    }
    for column in 0..<8 { #expect(abs(try stage.color(at: CGPoint(x: 40 * column, y: 15)).red - 0.1) < 0.01) }
  }

  @Test func tapTogglesANoteAndSoundsItOnce() async throws {
    let stage = try await sequencer()
    let place = CGPoint(x: 300, y: 465)
    try await stage.tap(place)
    try await stage.settle()
    #expect(try model.notes == [Note(column: 7, step: 15)] && stage.shows(blue, at: place))
    try await stage.tap(place)
    try await stage.settle()
    #expect(try model.notes.isEmpty && stage.shows(.black, at: place))
    #expect(stage.sounds.map(\.sound.pitch) == ["E5"])
  }

  @Test(arguments: [7.0, 24, 60]) func notesFallOnExactTimesAtAnyFrameRate(frameRate: Double) async throws {
    model.tempo = 97
    let stage = try await sequencer([(0, 0), (2, 5), (4, 5), (7, 15)], frameRate: frameRate)
    try await stage.advance(to: 0.123)
    try await stage.tap("Play")
    try await stage.advance(by: 63.5 * 15 / 97)
    let steps: [Double] = (0..<4).flatMap { bar in [0, 5, 5, 15].map { Double(16 * bar + $0) } }
    #expect(areClose(stage.sounds.map(\.time), steps.map { 0.123 + $0 * 15 / 97 }))
    #expect(stage.sounds.prefix(4).map(\.sound.pitch) == ["C4", "E4", "A4", "E5"])
    #expect(model.steps == (0..<64).map { $0 % 16 })
  }

  @Test(arguments: [false, true]) func noteFlashesAsItSoundsAndAsTheLineArrives(reducesMotion: Bool) async throws {
    let stage = try await sequencer([(2, 5)], reducesMotion: reducesMotion)
    let note = "step-sequencer.note.2.5"
    try await stage.tap("Play")
    for (bar, onset) in [0.625, 2.625].enumerated() {
      try await stage.advance(to: onset - 0.001)
      #expect(try stage.sounds.count == bar && stage.shows(blue, at: note))
      #expect(abs(try stage.view("step-sequencer.line").shownFrame.midY - (reducesMotion ? 120 : 149.76)) < 0.01)
      try await stage.advance(to: onset + 0.001)
      #expect(try stage.sounds.count == bar + 1 && stage.shows(.white, at: note))
      #expect(abs(try stage.view("step-sequencer.line").shownFrame.midY - (reducesMotion ? 150 : 150.24)) < 0.01)
    }
  }

  @Test func buttonSwapsItsGlyphAndItsRingSweepsOnceABar() async throws {
    let stage = try await sequencer([(0, 0)])
    let button = try stage.view("Play").frame
    let (right, left) = (CGPoint(x: button.maxX - 2, y: button.midY), CGPoint(x: button.minX + 1, y: button.midY))
    #expect(stage.shows("step-sequencer.play.fill") && !stage.shows("step-sequencer.stop.fill"))
    try await stage.tap("Play")
    for (time, lit) in [(1.0, [true, false]), (1.9, [true, true]), (2.2, [false, false])] {
      try await stage.advance(to: time)
      #expect(try [right, left].map { try stage.color(at: $0).red > 0.9 } == lit)
    }
    #expect(!stage.shows("step-sequencer.play.fill") && stage.shows("step-sequencer.stop.fill"))
    try await stage.tap("Stop")
    try await stage.advance(to: 5)
    #expect(!model.isPlaying && !stage.shows("step-sequencer.line") && !stage.isMoving)
    try await stage.change { model.isPlaying = true }
    try await stage.advance(by: 0.5)
    #expect(areClose(stage.sounds.map(\.time), [0, 2, 5]))
  }

  @Test func editsAndANewTempoTakeEffectAtTheNextStep() async throws {
    model.isPlaying = true
    let stage = try await sequencer([(0, 1), (0, 2)])
    try await stage.advance(to: 0.05)
    try await stage.change { model.tempo = 60 }
    try await stage.tap(x: 60, y: 105)
    try await stage.advance(to: 1)
    #expect(areClose(stage.sounds.map(\.time), [0.125, 0.375, 0.625]))
  }

  @Test(arguments: [(Double.nan, 0.125), (.infinity, 0.125), (-5, 1.5), (1e300, 0.015)])
  func tempoIsKeptInRangeAndStrayNotesAreSilent(tempo: Double, step: Double) async throws {
    (model.tempo, model.isPlaying) = (tempo, true)
    let stage = try await sequencer([(0, 1), (1, 1), (-1, 0), (0, .max), (.min, 1)], sounds: [.note("A4")])
    try await stage.advance(to: 2.5 * step)
    #expect(areClose(stage.sounds.map(\.time), [step]) && model.notes.count == 5)
  }

  @Test func withNoSoundsATapAddsNothing() async throws {
    let stage = try await sequencer(sounds: [])
    try await stage.tap(x: 100, y: 100)
    try await stage.tap("Play")
    try await stage.advance(by: 0.2)
    #expect(model.notes.isEmpty && model.steps == [0, 1] && stage.diagnostics.isEmpty)
  }
}
