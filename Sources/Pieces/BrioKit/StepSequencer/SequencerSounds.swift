import SwiftUI

extension StepSequencer {
  /// Eight notes of C major's pentatonic scale, of which any sound well together.
  public static let pentatonic: [Sound] = ["C4", "D4", "E4", "G4", "A4", "C5", "D5", "E5"].map { name in
    Sound.note(Sound.Pitch(name), duration: 0.8, timbre: .marimba, volume: 0.6)
  }

  /// A sequencer with a column for each of Brio's own sounds.
  public init(
    notes: Binding<Set<Note>>, isPlaying: Binding<Bool>, sounds: [Sound] = StepSequencer.pentatonic,
    tempo: Double = 120, color: Color = Color(red: 4 / 255, green: 112 / 255, blue: 215 / 255),
    onStep: @escaping (Int) -> Void = { _ in }
  ) {
    self.init(notes: notes, isPlaying: isPlaying, columns: sounds.count, tempo: tempo, color: color, onStep: onStep) {
      sounds[$0].play()
    }
  }
}
