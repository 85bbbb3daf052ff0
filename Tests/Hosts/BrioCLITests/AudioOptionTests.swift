import Fixtures
import Foundation
import Testing

@Suite struct AudioOptionTests {
  @Test func longTrackIsCutToTheVideo() throws {
    let workspace = try Workspace()
    try DecodedSound.write("0.5*sin(2*PI*500*t)", seconds: 3, to: workspace.folder["pipe:0 é.flac"])
    let arguments = ["render", "in.json", "-o", "out.mp4", "--duration", "0.5", "--audio", "pipe:0 é.flac"]
    #expect(try workspace.start(arguments).wait().status == 0)
    let sound = try #require(try DecodedSound(workspace.folder["out.mp4"]))
    #expect(abs(sound.left[4800..<19200].amplitude(at: 500) - 0.5) < 0.02)
    #expect(try abs(DecodedFile(workspace.folder["out.mp4"]).duration - 0.5) < 0.01)
  }

  @Test(
    arguments: [
      ("-o out.gif --audio in.json", 2, "GIF holds no sound"), ("-o out.mp4 --audio none.mp3", 1, "none.mp3: "),
      ("-o out.mp4 --audio in.json", 1, "in.json: The file is damaged or is not sound"),
      ("-o out.mp4 --audio .", 1, "a folder"), ("-o out.mp4 --audio silent.mp4", 1, "no sound in it"),
    ] as [(String, Int32, String)])
  func badAudioIsExplainedAndNothingIsWritten(options: String, status: Int32, message: String) throws {
    let workspace = try Workspace()
    try workspace.brio("render in.json -o silent.mp4 --frame 0")
    let outcome = try workspace.brio("render in.json " + options)
    #expect(outcome.status == status && outcome.errors.contains(message), "\(outcome.errors)")
    #expect(workspace.folder.names == ["in.json", "silent.mp4"])
  }
}
