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
    try encode("a.mp4", "-vf select=not(between(n\\,10\\,29)) \(DecodedFile.timingOption) vfr -c:v libx264 -g 7")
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

  /// The middle of a flat clip of these Y'CbCr levels. The tags have the numbers of ITU-T H.273.
  private func shown(_ levels: [Int], size: String = "64x64", format: String = "yuv420p", tags: String) async throws
    -> [Int]
  {
    let source =
      "nullsrc=s=\(size):d=0.1,format=\(format),geq=lum=\(levels[0]):cb=\(levels[1]):cr=\(levels[2])"
    try folder.run("ffmpeg -v error -y -f lavfi -i \(source) -c:v libx264 -qp 0 -bsf:v h264_metadata=\(tags) a.mp4")
    let pixel = try await frames(of: stage(96, 32, LoopingVideo("a")), count: 1)[0][48, 16]
    return [pixel.red, pixel.green, pixel.blue].map { Int(($0 * 255).rounded()) }
  }

  /// The green of the 75% colour bars, in BT.709 and in BT.601.
  @Test(arguments: [
    ("1280x720", 2, [133, 63, 52]), ("720x1280", 2, [133, 63, 52]), ("720x576", 2, [112, 72, 58]),
    ("1280x720", 6, [112, 72, 58]), ("64x64", 1, [133, 63, 52]),
  ]) func theMatrixIsAsTaggedOrElseByTheSize(size: String, tag: Int, levels: [Int]) async throws {
    #expect(difference(try await shown(levels, size: size, tags: "matrix_coefficients=\(tag)"), [0, 191, 0]) <= 2)
  }

  /// BT.2408 puts an 18% grey at 26 cd/m², which is 38% in both, and white at 203: 75% in HLG and 58% in PQ.
  @Test(arguments: [(18, 721, 940), (16, 573, 723)])
  func hdrIsToneMapped(transfer: Int, white: Int, peak: Int) async throws {
    let tags = "matrix_coefficients=9:colour_primaries=9:transfer_characteristics=\(transfer)"
    var greys: [[Int]] = []
    for luma in [64, 397, white, peak] {
      greys.append(try await shown([luma, 512, 512], format: "yuv420p10le", tags: tags))
    }
    #expect(difference(greys[0] + greys[1] + greys[3], [0, 0, 0, 100, 100, 100, 255, 255, 255]) <= 2)
    #expect(greys[2].allSatisfy { (220...240).contains($0) })
  }

  /// By BT.2087's matrix, sRGB 150, 60, 40 at a white of 203 cd/m² is 42.1, 12.8 and 5.7 cd/m² in BT.2020.
  @Test func hdrPrimariesAreConverted() async throws {
    let signal = [42.1, 12.8, 5.7].map { (nits: Double) in
      let power = pow(nits / 10_000, 0.159_301_757_812_5)
      return pow((0.835_937_5 + 18.851_562_5 * power) / (1 + 18.6875 * power), 78.843_75)
    }
    let luma = 0.2627 * signal[0] + 0.678 * signal[1] + 0.0593 * signal[2]
    let levels = [64 + 876 * luma, 512 + 896 * (signal[2] - luma) / 1.8814, 512 + 896 * (signal[0] - luma) / 1.4746]
    let tags = "matrix_coefficients=9:colour_primaries=9:transfer_characteristics=16"
    #expect(
      difference(try await shown(levels.map { Int($0.rounded()) }, format: "yuv420p10le", tags: tags), [150, 60, 40])
        <= 3)
  }

  @Test(arguments: ["libvpx", "libvpx-vp9"]) func webMKeepsItsAlpha(codec: String) async throws {
    try folder.run(
      "ffmpeg -v error -f lavfi -i color=black@0.5:96x32:d=0.1,format=yuva420p -c:v \(codec) -auto-alt-ref 0 a.webm")
    #expect(abs(try await stage(96, 32, LoopingVideo("a")).bitmap()[40, 16].red - 0.5) < 0.02)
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
