import Fixtures
import Foundation
import Testing

@Test func setGivesTheSamePictureAsEditingTheFile() throws {
  let workspace = try Workspace()
  try workspace.folder.add("edited.json", slidingSquare().replacing("#e04020", with: "#0080ff"))
  try workspace.brio("render edited.json --frame 2 -o edited.png")
  try workspace.brio("render in.json --frame 0 --set *.Color=0080ff --set **.Position=8,0 -o set.png")
  #expect(try Data(contentsOf: workspace.folder["set.png"]) == Data(contentsOf: workspace.folder["edited.png"]))
}

@Test func infoListsWhatCanBeSet() throws {
  let workspace = try Workspace()
  #expect(try workspace.brio("info in.json").output.contains("Layer 1.Color  (color: #e04020)"))
  #expect(
    try workspace.brio("info in.json --json --keys **.Position").output.contains(
      #""parameters":[{"key":"Layer 1.Transform.Position","kind":"vector","slot":false,"value":"0,0"}]"#))
}

@Test(arguments: [
  ("--set Color=red", "\"Layer 1.Color\""), ("--set *.Color=12,5", "#rrggbb"), ("--set **=1", "several kinds"),
  ("--theme dark", "no theme"), ("--animation b", "no animation"),
])
func wrongSettingIsBadUsage(option: String, hint: String) throws {
  let outcome = try Workspace().brio("render in.json -o a.png " + option)
  #expect(outcome.status == 2 && outcome.errors.contains(hint))
}

@Test func strictModeSeesAnExpressionThatFailsLate() throws {
  let workspace = try Workspace()
  try workspace.folder.add(
    "in.json", slidingSquare().replacing(#""a": 1,"#, with: #""x": "time < 0.2 ? value : gone","#))
  #expect(try workspace.brio("render in.json --frames 0..<3 --strict -o a.gif").status == 0)
  let outcome = try workspace.brio("render in.json --strict -o b.gif")
  #expect(outcome.status == 1 && outcome.errors.contains("layers[0].ks.p.x"))
  #expect(workspace.folder.names == ["a.gif", "in.json"])
}
