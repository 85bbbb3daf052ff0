import Brio
import Fixtures
import Testing

@MainActor
private func stage(assets: Folder? = nil, _ action: @escaping () -> Void) async throws -> LiveStage {
  let stage = LiveStage(proposal: .zero, settings: StageSettings(assets: assets?.url)) {
    Color.clear.onAppear(perform: action)
  }
  try await stage.advance(to: 0)
  return stage
}

extension LiveStage {
  fileprivate func left(_ span: Range<Int>) -> [Float] { soundtrack.mix(span).map(\.x) }
}

private let timbres: [Sound.Timbre] = [.sine, .square, .keys, .pluck, .marimba, .bell]

@MainActor @Suite struct NoteTests {
  @Test func sineFollowsItsFormulaFromItsExactSample() async throws {
    let stage = try await stage { Sound.note("A4", duration: 1, timbre: .sine, volume: 0.5).play(after: 0.25) }
    #expect(stage.soundtrack.nextSound(from: 0) == 12000)
    let samples = stage.left(0..<72000)
    #expect(samples[...12000].peak == 0 && samples[60000...].peak == 0)
    let errors = (480..<43200).map { samples[12000 + $0] - sine(hertz: 440, at: $0) / 4 }
    #expect(errors.peak < 1e-6)
    #expect(stage.soundtrack.nextSound(from: 60000) == nil)
  }

  @Test func namesFollowScientificPitchNotation() {
    #expect(Sound.Pitch("A4") == Sound.Pitch(hertz: 440) && Sound.Pitch("a2") == Sound.Pitch(hertz: 110))
    let numbers = ["C4": 60, "C#4": 61, "Db4": 61, "B3": 59, "Bb3": 58, "bb3": 58, "F♯5": 78, "Cb4": 59, "C-1": 0]
    for (name, number) in numbers { #expect(Sound.Pitch(name) == Sound.Pitch(midi: number), "\(name)") }
  }

  @Test(arguments: timbres) func noteIsInTuneAndHasNoClick(timbre: Sound.Timbre) async throws {
    let samples = try await stage { Sound.note("A3", timbre: timbre).play() }.left(0..<24000)
    // The fastest decay, 10 a second, spreads an eighth of the amplitude as far as the semitones on either side.
    #expect(samples.amplitude(at: 220) > 7 * max(samples.amplitude(at: 207.65), samples.amplitude(at: 233.08)))
    #expect((0.2...0.5).contains(samples.peak))
    #expect(samples.prefix(4).peak < 1e-3 && samples.suffix(4).peak < 1e-3)
  }

  @Test func highNoteDoesNotAlias() async throws {
    // The fifth harmonic of 7 kHz would fold down to 13 kHz.
    let samples = try await stage { Sound.note(.init(hertz: 7000), timbre: .square).play() }.left(4800..<9600)
    #expect(samples.amplitude(at: 7000) > 0.2 && samples.amplitude(at: 13000) < 1e-5)
  }

  @Test func anySpansGiveTheSameSamples() async throws {
    let play = {
      for step in 0..<12 { Sound.note(.init(midi: 60 + step), timbre: .bell).play(after: Double(step) / 97) }
    }
    let (whole, pieces) = (try await stage(play), try await stage(play))
    let joined = stride(from: 0, to: 9990, by: 333).flatMap { pieces.left($0..<$0 + 333) }
    #expect(zip(whole.left(0..<9990), joined).map(-).peak < 1e-6)
  }

  @Test func loudSumIsBentAndQuietSumIsNot() async throws {
    let samples = try await stage { for _ in 0..<3 { Sound.note(.init(hertz: 100), timbre: .sine).play() } }
      .left(4800..<4921)
    for (index, value) in samples.enumerated() {
      let sum = 1.5 * sin(2 * .pi * Double(index) / 480)
      #expect(sum <= 0.7 ? isClose(value, sum, within: 1e-5) : value < 1 && value > samples[index - 1])
    }
  }

  @Test func stoppedSoundFadesAndOneNotBegunIsNeverHeard() async throws {
    var playbacks: [Sound.Playback] = []
    let stage = try await stage {
      playbacks = [0, 1].map { Sound.note(.init(hertz: 1000), duration: 5, timbre: .sine).play(after: $0) }
    }
    try await stage.advance(to: 0.5)
    for playback in playbacks { playback.stop() }
    let samples = stage.left(23952..<96000)
    #expect(isClose(samples[..<48].peak, 0.5) && isClose(samples[264..<312].peak, 0.25, within: 0.02))
    #expect(samples[528...].peak == 0)
  }

  @Test func modifierPlaysWhenItsTriggerChanges() async throws {
    let count = Box(0)
    let stage = LiveStage { Live { Color.clear.sound(.note("C5"), trigger: count.value) } }
    try await stage.advance(to: 1)
    #expect(stage.soundtrack.nextSound(from: 0) == nil)
    try await stage.change { count.value += 1 }
    #expect(stage.soundtrack.nextSound(from: 0) == 48000)
  }

  @Test func badNumbersAndNamesWarnAndAreSilent() async throws {
    let stage = try await stage {
      for sound in [
        .note("H4"), .note(.init(hertz: .nan)), .note(.init(midi: .max)), .note("A4", duration: .infinity),
        .note("A4", volume: .nan), Sound("pop"), .note("A4", duration: 0),
      ] { sound.play() }
      for delay in [Double.nan, .infinity] { Sound.note("A4").play(after: delay) }
    }
    #expect(stage.left(0..<4800).peak == 0)
    let messages = stage.diagnostics.map(\.message)
    #expect(messages.count == 6)
    for (message, word) in zip(messages, ["H4", "Hz", "seconds", "volume", "pop", "delay"]) {
      #expect(message.contains(word))
    }
  }

  @Test func floodOfSoundsIsCutDownWithAWarning() async throws {
    let stage = try await stage { for _ in 0..<1000 { Sound.note("A4", timbre: .sine, volume: 1 / 256).play() } }
    #expect(isClose(stage.left(4800..<6000).peak, 0.5))
    #expect(stage.diagnostics.count == 1)
  }
}

@MainActor @Suite struct SoundFileTests {
  @Test(arguments: ["wav", "aiff", "caf", "flac", "mp3", "m4a", "ogg", "opus"])
  func monoFileKeepsItsPitchLevelAndTiming(format: String) async throws {
    let folder = try Folder()
    try DecodedSound.write("gte(t,0.1)*0.5*sin(2*PI*1000*t)", seconds: 0.4, rate: 44100, to: folder["pop.\(format)"])
    let stage = try await stage(assets: folder) { Sound("pop").play(after: 0.1) }
    let samples = stage.soundtrack.mix(0..<19200)
    #expect(isClose(Double(try #require(samples.firstIndex { $0.x > 0.2 })), 9600, within: 48))
    #expect(isClose(samples[14400...].map(\.x).amplitude(at: 1000), 0.5, within: 0.04))
    #expect(samples.allSatisfy { $0.x == $0.y } && stage.diagnostics.isEmpty)
  }

  @Test func fullScaleStereoPassesUnchanged() async throws {
    let folder = try Folder()
    try DecodedSound.write(
      "sin(2*PI*500*t)|-0.25", seconds: 0.1, to: folder["Loud.WAV"], options: ["-c:a", "pcm_f32le"])
    let samples = try await stage(assets: folder) { Sound("Loud.WAV").play() }.soundtrack.mix(0..<4810)
    #expect((0..<4800).map { samples[$0].x - sine(hertz: 500, at: $0) }.peak < 1e-6)
    #expect(samples.map(\.y) == Array(repeating: -0.25, count: 4800) + Array(repeating: 0, count: 10))
  }

  @Test func nothingOutsideTheAssetsFolderIsHeard() async throws {
    let (assets, outside) = (try Folder(), try Folder())
    try DecodedSound.write("0.5", seconds: 0.1, to: outside["private.wav"])
    try FileManager.default.createSymbolicLink(at: assets["link.wav"], withDestinationURL: outside["private.wav"])
    // ffmpeg knows a list of files by its first line, whatever it is called.
    try assets.add("list.wav", "ffconcat version 1.0\nfile link.wav\n")
    try assets.add("stream.mp3", "#EXTM3U\n#EXT-X-TARGETDURATION:1\n#EXTINF:1,\nlink.wav\n#EXT-X-ENDLIST\n")
    let names = ["link", "list", "stream", outside["private.wav"].path, "../\(outside.url.lastPathComponent)/private"]
    let stage = try await stage(assets: assets) { for name in names { Sound(name).play() } }
    #expect(stage.left(0..<4800).peak == 0)
    #expect(stage.diagnostics.count == names.count)
  }
}
