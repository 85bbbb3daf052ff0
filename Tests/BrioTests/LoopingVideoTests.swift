import Brio
import Fixtures
import Synchronization
import Testing

@MainActor struct LoopingVideoTests {
  let folder: Folder

  init() throws { folder = try Folder() }

  /// 60 frames of 96x32, in each of which six bars spell its number in binary.
  private func encode(_ name: String, rate: String = "30", _ options: String = "-c:v libx264 -g 7 -bf 3") throws {
    let bars =
      "color=black:96x32:r=\(rate),format=gray,geq=255*mod(floor(N/pow(2\\,floor(X/16)))\\,2),trim=end_frame=60"
    try folder.run("ffmpeg -v error -f lavfi -i \(bars) -pix_fmt yuv420p \(options) \(name)")
  }

  nonisolated private static func number(in bitmap: Bitmap) -> Int {
    (0..<6).reduce(0) { $0 | (bitmap[16 * $1 + 8, 16].green > 0.5 ? 1 : 0) << $1 }
  }

  private func stage(_ width: Double = 96, _ height: Double = 32, _ view: LoopingVideo) -> Stage {
    Stage(size: CGSize(width: width, height: height), settings: StageSettings(assets: folder.url)) { view }
  }

  private func frames(of stage: Stage, count: Int) async throws -> [Bitmap] {
    let frames = Mutex<[Bitmap]>([])
    try await stage.forEachFrame(options: RenderOptions(frames: .range(0..<count), isStrict: true)) { frame, _ in
      frames.withLock { $0.append(frame) }
    }
    return frames.withLock { $0 }
  }

  @Test func aVideoWithTooManyPixelsNamesTheLimit() throws {
    try encode("a.mp4")
    var limits = Limits()
    limits.pixels = 1000
    let file = folder.url.appending(path: "a.mp4")
    let error = #expect(throws: BrioError.self) { try Video(contentsOf: file, limits: limits) }
    #expect(error?.kind == .limitExceeded && error?.message.contains("Limits.pixels") == true)
  }

  @Test(arguments: [
    ("a.mp4", "-c:v libx264 -g 7 -bf 3"), ("a.mkv", "-c:v libx264 -x264-params open-gop=1:keyint=9:scenecut=0"),
    ("a.webm", "-c:v libvpx-vp9 -g 10"), ("a.mov", "-c:v libx265 -g 8 -output_ts_offset 3"),
  ])
  func everyFrameIsOnTimeAloneAndInAnExport(name: String, options: String) async throws {
    try encode(name, options)
    let stage = stage(96, 32, LoopingVideo("a"))
    let all = try await frames(of: stage, count: 380)
    #expect(all.map(Self.number) == (0..<380).map { $0 / 2 % 60 })
    for frame in [1, 55, 56, 70, 119, 120, 341] {
      #expect(try await stage.bitmap(options: RenderOptions(frames: .frame(frame))) == all[frame])
    }
  }

  @Test func unevenFramesKeepTheirTimes() async throws {
    try encode("a.mp4", "-vf select=not(between(n\\,10\\,29)) -vsync vfr -c:v libx264 -g 7")
    let shown = try await frames(of: stage(96, 32, LoopingVideo("a.mp4")), count: 100).map(Self.number)
    #expect(shown == (0..<100).map { (10...29).contains($0 / 2) ? 9 : $0 / 2 })
  }

  @Test func trimmedFileStartsAtItsEdit() async throws {
    try encode("whole.mp4")
    try folder.run("ffmpeg -v error -ss 0.3 -i whole.mp4 -c copy a.mp4")
    let shown = try await frames(of: stage(96, 32, LoopingVideo("a")), count: 130).map(Self.number)
    #expect(shown == (0..<130).map { 9 + $0 / 2 % 51 })
  }

  @Test func rotationTurnsItAndFillCrops() async throws {
    try folder.run("ffmpeg -v error -f lavfi -i color=red:48x32:d=0.2,pad=96:32:0:0:blue flat.mp4")
    try folder.run("exiftool -Rotation=90 flat.mp4")
    let video = try Video(data: Data(contentsOf: folder["flat.mp4"]))
    #expect((video.width, video.height) == (32, 96) && abs(video.duration - 0.2) < 1e-9)
    let fitted = try await stage(96, 96, LoopingVideo(video)).bitmap()
    #expect(fitted[48, 10].red > 0.9 && fitted[48, 86].blue > 0.9 && fitted[30, 10] == .white)
    let filled = try await stage(96, 96, LoopingVideo(video, contentMode: .fill)).bitmap()
    #expect(filled[1, 1].blue < 0.1 && filled[94, 94].red < 0.1)
  }

  @Test(arguments: ["a.webm", "a.mov", "a.mp4"]) func ownExportsKeepTheirColourAndAlpha(name: String) async throws {
    let color = Color(red: 0.8, green: 0.3, blue: 0.1, opacity: 0.5)
    let source = Stage(size: CGSize(width: 96, height: 32)) { color }
    try await source.export(to: folder[name], options: RenderOptions(frames: .range(0..<3), background: .clear))
    let shown = try await stage(96, 32, LoopingVideo(name)).bitmap()[40, 16]
    // An MP4 has no alpha, and was laid over white or black as it was written.
    let expected = name == "a.mp4" ? try DecodedFile(folder[name])[40, 16] : [230, 166, 140]
    #expect(difference([shown.red, shown.green, shown.blue].map { Int($0 * 255) }, expected) <= 3)
  }

  @Test func pauseHoldsTheFrameAndLetsTheStageRest() async throws {
    try encode("a.mp4")
    let (video, isPlaying) = (try Video(contentsOf: folder["a.mp4"]), Box(true))
    let live = LiveStage(96, 32) { Live { LoopingVideo(video, isPlaying: isPlaying.value) } }
    try await live.play(to: 0.5)
    try await live.change { isPlaying.value = false }
    try await live.play(to: 1.2)
    #expect(Self.number(in: live.pixels(96, 32)) == 15 && live.nextChange == nil)
    try await live.change { isPlaying.value = true }
    try await live.play(to: 1.4)
    #expect(Self.number(in: live.pixels(96, 32)) == 21)
  }

  @Test func replayDecodesNothingAndLostFileIsAWarning() async throws {
    try encode("a.mp4")
    let video = try Video(contentsOf: folder["a.mp4"])
    try FileManager.default.removeItem(at: folder["a.mp4"])
    let live = LiveStage(96, 32) { LoopingVideo(video) }
    try await live.play(to: 3)
    #expect(live.diagnostics.isEmpty)
    _ = live.pixels()
    #expect(live.diagnostics.count == 1)
  }

  @Test func playlistsLinksAndOtherFilesAreRefused() async throws {
    try encode("real.mp4")
    try folder.add("list.mp4", "ffconcat version 1.0\nfile real.mp4\n")
    try folder.run("ffmpeg -v error -f lavfi -i sine=d=0.1 sound.mp4")
    try folder.run("ln -s real.mp4 link.mp4")
    for (name, cause) in [("list", "is not a video"), ("sound", "has no video"), ("link", "is not in the assets")] {
      let stage = stage(96, 32, LoopingVideo(name))
      _ = try await stage.bitmap()
      #expect(stage.diagnostics.count == 1 && stage.diagnostics[0].message.contains(cause))
    }
  }
}
