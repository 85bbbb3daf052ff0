import Fixtures
import Foundation
import Testing

@Suite struct GalleryInputTests {
  @Test func listNamesScenesThatInfoDescribes() throws {
    let workspace = try Workspace()
    #expect(try workspace.brio("gallery --list").output.split(separator: "\n").contains("hold-to-stop"))
    #expect(try workspace.brio("info gallery:hold-to-stop").output.contains("6 s, 360 frames"))
  }

  @Test func unknownNameSuggestsTheNearest() throws {
    let outcome = try Workspace().brio("render gallery:hold-to-stp -o a.png")
    #expect(outcome.status == 1 && outcome.errors.contains("did you mean 'gallery:hold-to-stop'?"))
  }

  @Test(arguments: ["gallery", "gallery x --list", "info gallery:hold-to-stop --view A()"])
  func badUsageIsRefused(line: String) throws { #expect(try Workspace().brio(line).status == 2) }

  @Test func ownScriptAndTouchesAreDefaultsThatOptionsReplace() throws {
    let workspace = try Workspace()
    try workspace.folder.add("none.txt", "")
    let pictures = try ["", "", "--hide-touches", "--script none.txt"].map { options in
      #expect(try workspace.brio("render gallery:hold-to-stop --time 1.2 --scale 0.5 -o a.png \(options)").status == 0)
      return try Data(contentsOf: workspace.folder["a.png"])
    }
    #expect(pictures[0] == pictures[1] && Set(pictures).count == 3)
  }

  /// Two posters of 195 by 422, 14 apart, in a margin of 28.
  @Test func pictureHasAPosterOfEachScene() throws {
    let workspace = try Workspace()
    #expect(try workspace.brio("gallery -o all.png --only kinetic-poster --only light-trails").status == 0)
    let sheet = try DecodedFile(workspace.folder["all.png"])
    #expect(
      sheet.width == 460 && sheet.height == 478 && sheet[180, 350] == [255, 255, 255, 255]
        && sheet[245, 80] == [0, 0, 0, 255])
  }
}
