import Fixtures
import Foundation
import Testing

@Suite struct GallerySiteTests {
  private let command = "gallery --only media-alert --scale 0.25 --fps 4 -o"

  @Test func pageHasItsVideoPosterAndEscapedCode() throws {
    let workspace = try Workspace()
    #expect(try workspace.brio("\(command) site").status == 0)
    let page = try workspace.folder.text(of: "site/index.html")
    #expect(page.contains(#"src="brio-media/media-alert.mp4" poster="brio-media/media-alert.jpg""#))
    #expect(page.contains("&#34;Turn On&#34;") && page.contains("system&#39;s") && !page.contains("hold-to-stop"))
    #expect(try DecodedFile(workspace.folder["site/brio-media/media-alert.mp4"]).frameCount == 46)
    #expect(try DecodedFile(workspace.folder["site/brio-media/media-alert.jpg"]).height == 211)
    #expect(workspace.folder.names == ["in.json", "site"])
  }

  @Test func onlyAnOlderGalleryIsReplacedAndOnlyOnSuccess() throws {
    let workspace = try Workspace()
    #expect(try workspace.brio("\(command) site --quality 101").status == 2)
    #expect(try workspace.brio("\(command) in.json").status == 1)
    #expect(workspace.folder.names == ["in.json"])
    #expect(try workspace.brio("\(command) .").status == 0)
    let other = "gallery --only hold-to-stop --scale 0.25 --fps 2 -o ."
    #expect(try workspace.brio(other + " --quality 101").status == 2)
    #expect(try workspace.folder.text(of: "index.html").contains("media-alert"))
    #expect(try workspace.brio(other).status == 0)
    #expect(workspace.folder.names == ["brio-media", "in.json", "index.html"])
    #expect(!FileManager.default.fileExists(atPath: workspace.folder["brio-media/media-alert.mp4"].path))
    try workspace.folder.add("index.html", "mine")
    #expect(try workspace.brio(other).status == 1 && workspace.folder.text(of: "index.html") == "mine")
  }
}
