import Brio
import Fixtures
import Testing

/// Turns white and sounds a note, both at 0.51 s, which lies between two frames.
private struct Flash: View {
  @State var isLit = false

  var body: some View {
    (isLit ? Color.white : Color.black)
      .sound(.note(.init(hertz: 1000), duration: 2, timbre: .sine), trigger: isLit)
      .onAppear { DelayedCall(after: 0.51) { isLit = true } }
  }
}

private let size = CGSize(width: 32, height: 32)
private let videos = ["mp4": "aac", "webm": "opus", "mov": "pcm_s24le"]

@Suite struct SoundExportTests {
  let folder: Folder
  let flash = Stage(size: size) { Flash() }

  init() throws { folder = try Folder() }

  @Test(arguments: videos, [0, 20])
  func onsetIsWithinAFrameOfItsFlash(format: (key: String, value: String), first: Int) async throws {
    let url = folder["out.\(format.key)"]
    try await flash.export(to: url, options: RenderOptions(frames: .range(first..<60)))
    let (video, sound) = (try DecodedFile(url), try #require(try DecodedSound(url)))
    let frame = try #require((0..<video.frameCount).first { video[16, 16, frame: $0][0] > 128 })
    let onset = Double(try #require(sound.left.firstIndex { abs($0) > 0.05 })) / 48000
    let seen = try DecodedSound.startTime(of: "v", in: url) + Double(frame) / 60
    let heard = try DecodedSound.startTime(of: "a", in: url) + onset
    #expect(isClose(seen - heard, 31.0 / 60 - 0.51, within: 0.002))
    #expect(frame == 31 - first && isClose(onset, 0.51 - Double(first) / 60, within: 0.002))
    #expect(sound.codec == format.value && video.frameCount == 60 - first)
    #expect(isClose(video.duration, Double(60 - first) / 60, within: 0.01))
    #expect(folder.names == [url.lastPathComponent])
  }

  @Test(arguments: videos.keys) func selectionThatStartsWithinANoteGoesOnInPhase(format: String) async throws {
    try await flash.export(to: folder["out.\(format)"], options: RenderOptions(frames: .range(41..<60)))
    let sound = try #require(try DecodedSound(folder["out.\(format)"]))
    // Frame 41 is sample 32,800, and the note began at 24,480. A lossy codec takes some milliseconds to catch up.
    let span = format == "mov" ? 0..<15200 : 1024..<14000
    let errors = span.map { sound.left[$0] - sine(hertz: 1000, at: $0 + 32800 - 24480) / 2 }
    #expect(errors.peak < (format == "mov" ? 1e-6 : 0.06))
  }

  @Test func soundAfterTheLastFrameBeginsIsHeard() async throws {
    try await flash.export(to: folder["out.mov"], options: RenderOptions(frameRate: 2, frames: .duration(1)))
    let sound = try #require(try DecodedSound(folder["out.mov"]))
    #expect(sound.left.count == 48000 && sound.left[...24480].peak == 0 && isClose(sound.left.peak, 0.5))
  }

  @Test(arguments: videos.keys) func pictureIsTheSameWithSoundAndSilenceHasNoTrack(format: String) async throws {
    let options = RenderOptions(frames: .range(0..<6), background: .clear)
    let (silent, sounding) = (folder["silent.\(format)"], folder["sounding.\(format)"])
    try await Stage(size: size) { Circle().fill(.orange) }.export(to: silent, options: options)
    let stage = Stage(size: size) { Circle().fill(.orange).onAppear { Sound.note("C4").play() } }
    try await stage.export(to: sounding, options: options)
    #expect(try DecodedSound(silent) == nil && DecodedSound(sounding) != nil)
    let (before, after) = (try DecodedFile(silent), try DecodedFile(sounding))
    #expect(before.bytes == after.bytes)
    for key in ["color_space", "color_primaries", "color_transfer", "color_range", "r_frame_rate", "pix_fmt"] {
      #expect(before.facts[key] == after.facts[key])
    }
    let again = try await stage.encoded(as: #require(MediaFormat(fileExtension: format)), options: options)
    #expect(try again == Data(contentsOf: sounding))
  }

  @Test func audioFileFollowsStageTimeAndIsMixedWithTheScene() async throws {
    try DecodedSound.write("t/4|-t/4", seconds: 0.8, to: folder["ramp.wav"], options: ["-c:a", "pcm_f32le"])
    try await flash.export(
      to: folder["out.mov"], options: RenderOptions(frames: .range(15..<60), audio: folder["ramp.wav"]))
    let sound = try #require(try DecodedSound(folder["out.mov"]))
    #expect(sound.left.count == 36000)
    // The note is the same on both sides, and the ramp is opposite.
    let ramp: [Float] = (12000..<48000).map { $0 < 38400 ? Float($0) / 96000 : 0 }
    let sides: [Float] = zip(sound.left, sound.right).map(-)
    #expect(zip(sides, ramp).map(-).peak < 1e-6)
    #expect(isClose(zip(sound.left, sound.right).map(+)[24000...].amplitude(at: 1000), 1))
  }

  @Test func audioFileThatHasEndedStillGivesATrack() async throws {
    try DecodedSound.write("0.5", seconds: 0.1, to: folder["short.wav"])
    try await flash.export(
      to: folder["out.mov"], options: RenderOptions(frames: .range(12..<18), audio: folder["short.wav"]))
    #expect(try DecodedSound(folder["out.mov"])?.left == Array(repeating: 0, count: 4800))
  }

  @Test func animatedImageWarnsOfLostSoundAndAStillDoesNot() async throws {
    try await flash.export(to: folder["out.webp"], options: RenderOptions(frames: .time(1), isStrict: true))
    try await flash.export(to: folder["out.gif"], options: RenderOptions(frames: .duration(1)))
    #expect(flash.diagnostics.map(\.message) == ["GIF holds no sound; write an MP4, WebM or MOV to hear it."])
  }

  @Test func damagedSoundFailsAStrictExportAndKeepsTheOlderFile() async throws {
    try folder.add("pop.wav", "not sound")
    try folder.add("out.mp4", "older")
    let stage = Stage(size: size, settings: StageSettings(assets: folder.url)) {
      Color.red.onAppear { Sound("pop").play() }
    }
    let error = await #expect(throws: BrioError.self) {
      try await stage.export(to: folder["out.mp4"], options: RenderOptions(frames: .frame(0), isStrict: true))
    }
    #expect(error?.location == "pop" && error?.message.contains("damaged") == true)
    #expect(try folder.names == ["out.mp4", "pop.wav"] && folder.text(of: "out.mp4") == "older")
  }
}
