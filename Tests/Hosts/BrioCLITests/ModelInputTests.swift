#if Models
  import Fixtures
  import Testing

  @Suite struct ModelInputTests {
    @Test func modelLastsSixSecondsAndStrictRefusesItsWarnings() throws {
      let workspace = try Workspace()
      try workspace.folder.add("a.obj", "mtllib absent.mtl\nv 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n")
      let report = try workspace.brio("info a.obj").output
      #expect(report.contains("Model") && report.contains("6 s, 360 frames") && report.contains("absent.mtl"))
      #expect(try workspace.brio("render a.obj -o a.png --strict").status == 1)
      #expect(try workspace.brio("render a.obj -o a.png").status == 0)
    }

    @Test func modelIsConvertedAndOtherInputsAreRefused() throws {
      let workspace = try Workspace()
      try workspace.folder.add("a.obj", "v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n")
      #expect(try workspace.brio("render a.obj -o a.glb").status == 0)
      #expect(try workspace.brio("render a.glb -o a.usdz --strict").status == 0)
      #expect(try workspace.brio("render a.obj -o b.glb --scale 2").status == 2)
      #expect(try workspace.brio("render gallery:confetti -o b.glb").status == 2)
    }
  }
#endif
