import BrioActivity
import Fixtures
import Foundation
import Testing

@Suite struct ArchiveTests {
  private let folder: Folder

  /// An export as Strava lays it out.
  init() throws {
    folder = try Folder()
    try folder.run("mkdir -p export/activities export/routes export/media export/__MACOSX")
    for (name, metres) in ["activities/1.gpx": 100.0, "activities/2.gpx": 200, "routes/3.gpx": 300] {
      try folder.add("export/" + name, gpx([point(north: 0, at: 0), point(north: metres, at: 60)]))
    }
    for name in ["activities.csv", "media/a.jpg", "__MACOSX/._1.gpx"] { try folder.add("export/" + name, "other") }
    try folder.run("gzip export/activities/2.gpx")
  }

  private func distances(in name: String, limits: Limits = Limits()) throws -> [Double?] {
    try WorkoutFolder(contentsOf: folder[name], limits: limits).workouts.map { $0.distance?.rounded() }
  }

  @Test func theOnlyWorkoutOfAnArchiveIsRead() throws {
    try folder.run("zip -r one.zip export/activities/2.gpx.gz export/media export/__MACOSX")
    #expect(Workout.isWorkout(at: folder["one.zip"]))
    #expect(isClose(try Workout(contentsOf: folder["one.zip"]).distance, 200))
    #expect(isClose(try Workout(data: Data(contentsOf: folder["one.zip"])).distance, 200))
  }

  @Test(arguments: [("export", "several workouts"), ("export/media", "no GPX")])
  func anArchiveOfMoreOrLessSaysSo(content: String, cause: String) throws {
    try folder.run("zip -r a.zip \(content)")
    #expect(
      #expect(throws: BrioError.self) { try Workout(contentsOf: folder["a.zip"]) }?.message.contains(cause) == true)
    #expect(Workout.isWorkout(at: folder["a.zip"]) == (content == "export"))
  }

  @Test func anExportIsTheSameZippedOrNotAndLeavesOutPlans() throws {
    try folder.run("zip -r strava.zip export")
    try folder.run("zip garmin.zip strava.zip")
    for name in ["export", "strava.zip", "garmin.zip", "."] { #expect(try distances(in: name) == [100, 200]) }
    #expect(try WorkoutFolder(contentsOf: folder["garmin.zip"]).diagnostics.isEmpty)
    #expect(try distances(in: "export/routes") == [300])
  }

  @Test func aBadMemberIsNamedAndAnExportMayBeLargerThanAFile() throws {
    try folder.add("export/activities/0.fit", "oops")
    try folder.run("zip -r a.zip export")
    var limits = Limits()
    (limits.fileBytes, limits.decompressedBytes) = (400, 400)
    #expect(try distances(in: "a.zip", limits: limits) == [100, 200])
    let found = try WorkoutFolder(contentsOf: folder["a.zip"])
    #expect(found.diagnostics.map(\.location) == [folder["a.zip"].path + ": export/activities/0.fit"])
  }

  @Test func aSmallArchiveCannotAskForMuch() throws {
    for index in 0..<20 {
      try folder.add("\(index).gpx", gpx([point(north: 1)]) + String(repeating: " ", count: 500_000))
    }
    try folder.run("zip -r a.zip . -i *.gpx")
    var limits = Limits()
    limits.decompressedBytes = 1 << 20
    #expect(#expect(throws: BrioError.self) { try distances(in: "a.zip", limits: limits) }?.kind == .limitExceeded)
  }
}
