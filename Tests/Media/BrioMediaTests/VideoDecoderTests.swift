import BrioFiles
import BrioMedia
import BrioPicture
import Fixtures
import Foundation
import Testing

struct VideoDecoderTests {
  @Test(arguments: ["yuv420p", "yuv422p10le", "yuv444p", "yuva420p", "bgra"])
  func framesHaveTheLevelsOfFFmpegsExactConversion(format: String) throws {
    let folder = try Folder()
    try folder.run("ffmpeg -v error -f lavfi -i testsrc=67x35:d=0.12 -pix_fmt \(format) -c:v ffv1 a.mkv")
    let video = try VideoFile(path: folder["a.mkv"].path, name: "a", limits: Limits())
    let decoder = VideoDecoder(video) { Issue.record("\($0)") }
    let expected = try DecodedFile(folder["a.mkv"])
    for frame in [0, 2] { #expect(decoder.frame(frame).bitmap(halvings: 0) == expected.bitmap(frame)) }
  }
}
