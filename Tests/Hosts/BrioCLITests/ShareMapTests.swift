import Fixtures
import Foundation
import Testing

@Suite struct ShareMapTests {
  private let workspace: Workspace

  init() throws {
    workspace = try Workspace()
    try FileManager.default.createDirectory(at: workspace.folder["year"], withIntermediateDirectories: true)
    for (name, end) in [("long", 1.02), ("short", 1.002)] {
      try workspace.folder.add(
        "year/\(name).gpx", "<gpx><rte><rtept lat='1' lon='1'/><rtept lat='\(end)' lon='1'/></rte></gpx>")
    }
    try workspace.folder.add("year/bad.gpx", "<gpx><</gpx>")
  }

  @Test func badAndShortWorkoutsAreNamedAndSkipped() throws {
    let outcome = try workspace.brio("share year --map --aspect square --scale 0.1 -o map.png")
    #expect(outcome.status == 0 && workspace.folder.names.contains("map.png"))
    #expect(outcome.errors.contains("bad.gpx") && outcome.errors.contains("short.gpx: The route is left out"))
    #expect(try !workspace.brio("share year --map --privacy 0 --scale 0.1 -o map.png").errors.contains("short.gpx"))
    #expect(try workspace.brio("share year --map --strict --scale 0.1 -o strict.png").status == 1)
    #expect(try workspace.brio("share year/short.gpx --map -o none.png").status == 1)
  }

  @Test func aZippedExportGivesTheSameMap() throws {
    try workspace.folder.run("zip -r year.zip year")
    let maps = try ["year", "year.zip"].map {
      #expect(try workspace.brio("share \($0) --map --scale 0.1 -o map.png").status == 0)
      return try Data(contentsOf: workspace.folder["map.png"])
    }
    #expect(maps[0] == maps[1])
  }

  @Test func missingTilesAreOneWarning() throws {
    try FileManager.default.createDirectory(at: workspace.folder["tiles/9"], withIntermediateDirectories: true)
    let line = "share year/long.gpx --map --tiles tiles --scale 0.1 --fps 2 -o map.gif"
    let outcome = try workspace.brio(line)
    #expect(outcome.status == 0 && outcome.errors.split(separator: "\n").count == 1)
    #expect(try workspace.brio(line + " --strict").status == 1)
  }

  @Test(arguments: [
    "year -o a.png", "year/long.gpx --tiles year -o a.png", "year --map --attribution x -o a.png",
    "year --map --graph route -o a.png", "year --map --palette photo -o a.png", "year --map -o a.glb",
    "year --map --tiles http://127.0.0.1/{z} -o a.png", "year --map --user-agent App -o a.png",
  ]) func optionsThatDoNotFitAreRefused(line: String) throws {
    #expect(try workspace.brio("share " + line).status == 2)
  }
}
