import Fixtures
import Testing

@Test func aWorkoutIsDescribedButNotDrawn() throws {
  let workspace = try Workspace()
  try workspace.folder.add("plan", "<gpx><rte><rtept lat='1' lon='1'/><rtept lat='2' lon='1'/></rte></gpx>")
  #expect(try workspace.brio("info plan").output.contains("111.2 km"))
  #expect(try workspace.brio("info plan --json").output.contains(#""distance_m":111195.08"#))
  let refusal = try workspace.brio("render plan -o plan.png")
  #expect(refusal.status == 1 && refusal.errors.contains("cannot be drawn"))
}
