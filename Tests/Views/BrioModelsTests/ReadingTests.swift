import BrioModels
import Fixtures
import Testing

@MainActor @Suite struct ReadingTests {
  let folder: Folder

  init() throws { folder = try Folder() }

  func read(_ text: String, name: String = "a.gltf", limits: Limits = Limits()) throws -> Model3D {
    try Model3D(contentsOf: folder.add(name, text), limits: limits)
  }

  func failure(_ text: String, name: String = "a.gltf", limits: Limits = Limits()) -> String {
    #expect(throws: BrioError.self) { try read(text, name: name, limits: limits) }?.description ?? ""
  }

  #if Models
    let unlit = #""extensions": {"KHR_materials_unlit": {}}"#
    let usesUnlit = #""extensionsUsed": ["KHR_materials_unlit"],"#

    func textured(wrap: (Int, Int) = (10497, 10497), tiles: Float = 1, link: String = "q%20q.png") throws -> Model3D {
      try quarters.write(to: folder["q q.png"])
      return try read(
        square(
          material: #"{"pbrMetallicRoughness": {"baseColorTexture": {"index": 0}}, \#(unlit)}"#, tiles: tiles,
          more: """
            \(usesUnlit) "images": [{"uri": "\(link)"}], "textures": [{"source": 0, "sampler": 0}],
            "samplers": [{"wrapS": \(wrap.0), "wrapT": \(wrap.1)}],
            """))
    }

    /// In sRGB, a half of the light is 188 and a fifth is 124.
    @Test func factorsAreLinear() async throws {
      let material = #"{"pbrMetallicRoughness": {"baseColorFactor": [0.5, 0.2, 1, 0.3]}, \#(unlit)}"#
      let model = try read(square(material: material, more: usesUnlit))
      #expect(difference(Array(try await picture(of: model.node).levels[12960..<12964]), [188, 124, 255, 255]) <= 1)
      #expect(model.diagnostics.isEmpty)
    }

    @Test func defaultsAreThoseOfTheFormat() throws {
      let material = try read(square()).materials[0]
      #expect(material.metalness == 1 && material.roughness == 1 && material.isLit && !material.isDoubleSided)
      #expect(material.transparency == .opaque)
    }

    @Test func missingNormalsAreFlat() async throws {
      let material = #"{"pbrMetallicRoughness": {"metallicFactor": 0, "roughnessFactor": 0.5}}"#
      let drawn = try await picture(of: read(square(material: material)).node)
      #expect(difference(drawn.levels, try await picture(of: Node3D(.plane(width: 2, height: 2))).levels) <= 1)
    }

    /// The places are in the second tile: across its top, and then down its left.
    @Test(arguments: [
      (10497, 10497, "rgrb"), (33071, 33071, "ggbb"), (33648, 33648, "grbr"), (10497, 33071, "rgbb"),
      (33071, 33648, "ggbr"),
    ])
    func wrapModes(across: Int, down: Int, expected: String) async throws {
      let drawn = try await picture(of: textured(wrap: (across, down), tiles: 2).node)
      #expect(drawn.initials([(10, 10), (30, 10), (10, 30), (30, 30)]) == "rgbw")
      #expect(drawn.initials([(50, 10), (70, 10), (10, 50), (10, 70)]) == expected)
    }

    @Test func occlusionStrengthIsApplied() throws {
      let image = try quarters.encoded(as: .png).base64EncodedString()
      let model = try read(
        square(
          material: #"{"occlusionTexture": {"index": 0, "strength": 0.4}}"#,
          more: #""images": [{"uri": "data:image/png;base64,\#(image)"}], "textures": [{"source": 0}],"#))
      guard case .bitmap(let map) = model.materials[0].occlusionMap?.source else {
        Issue.record("There is no occlusion map.")
        return
      }
      #expect(map[0, 0].red == 1 && abs(map[31, 0].red - 0.6) < 0.003)
    }

    @Test func opaqueMaterialKeepsTheColourOfClearTexels() async throws {
      let model = try read(
        square(
          material: #"{"pbrMetallicRoughness": {"baseColorTexture": {"index": 0}}, \#(unlit)}"#,
          more:
            #"\#(usesUnlit) "images": [{"uri": "data:image/png;base64,\#(clearGreen)"}], "textures": [{"source": 0}],"#)
      )
      #expect(try await picture(of: model.node).initials([(40, 40)]) == "g")
    }

    @Test func glowGoesWithItsMissingMap() throws {
      let model = try read(
        square(
          material: #"{"emissiveFactor": [1, 1, 1], "emissiveTexture": {"index": 0}}"#,
          more: #""images": [{"uri": "absent.png"}], "textures": [{"source": 0}],"#))
      #expect(model.materials[0].emission == .black && model.diagnostics.count == 1)
    }

    /// Each target is the square itself, so the weights add to its size.
    @Test func morphTargetsHaveTheirDefaultWeights() throws {
      let targets = #""targets": [{"POSITION": 0}, {"POSITION": 0}]}], "weights": [0.5, 0.25]"#
      let model = try read(square().replacing(#""material": 0}]"#, with: #""material": 0, "# + targets))
      #expect(model.node.bounds?.high == SIMD3(1.75, 1.75, 0) && model.diagnostics.isEmpty)
    }

    @Test func objHasItsMaterials() async throws {
      try quarters.write(to: folder["q.png"])
      try folder.add("a b.mtl", "newmtl m\nKd 1 1 1\nNs 30\nmap_Kd q.png\n")
      let model = try read(
        """
        mtllib a b.mtl
        v -1 -1 0\nv 1 -1 0\nv 1 1 0\nv -1 1 0\nvt 0 0 0\nvt 1 0 0\nvt 1 1 0\nvt 0 1 0
        usemtl m
        f 1/1 2/2 3/3 4/4

        """, name: "a.obj")
      #expect(model.diagnostics.isEmpty)
      #expect(abs(model.materials[0].roughness - 0.5) < 1e-6 && model.materials[0].metalness == 0)
      #expect(try await picture(of: model.node).initials([(20, 20), (60, 20), (20, 60), (60, 60)]) == "rgbw")
    }

    @Test func linksStayInTheAssetsFolder() throws {
      let other = try Folder()
      try squareBuffer().write(to: other["b.bin"])
      try FileManager.default.createSymbolicLink(at: folder["b.bin"], withDestinationURL: other["b.bin"])
      for link in ["b.bin", other["b.bin"].path, "%2E%2E/\(other.url.lastPathComponent)/b.bin"] {
        #expect(failure(square(buffer: link)).contains("outside the assets folder"))
      }
      #expect(
        try Model3D(contentsOf: folder.add("a.gltf", square(buffer: "b.bin")), assets: other.url).materials.count == 1)
      try quarters.write(to: other["q.png"])
      let model = try textured(link: other["q.png"].path)
      #expect(model.materials[0].colorMap == nil && "\(model.diagnostics)".contains("outside the assets folder"))
      let library = try other.add("m.mtl", "newmtl m\nd 0.5\n")
      let object = try read("mtllib \(library.path)\nv 0 0 0\nv 1 0 0\nv 0 1 0\nusemtl m\nf 1 2 3\n", name: "a.obj")
      #expect("\(object.diagnostics)".contains("outside the assets folder"))
    }

    @Test func otherFormatsAreNotRead() {
      let stl = "solid a\nfacet normal 0 0 1\nouter loop\nvertex 0 0 0\nvertex 1 0 0\nvertex 0 1 0\nendloop\nendfacet\n"
      for name in ["a.stl", "a.obj", "a.glb"] { #expect(failure(stl, name: name).contains(name)) }
    }

    @Test(arguments: [
      (#"{"mesh": 0}"#, #"{"mesh": 0, "children": [0]}"#), (#""count": 4"#, #""count": 2000000000"#),
      (#""byteOffset": 48"#, #""byteOffset": 4800"#), (#""material": 0"#, #""material": 7"#), ("2.0", "1.0"),
      (#"{"mesh": 0}"#, #"{"mesh": 0, "scale": [1e38, 1, 1]}"#), (#""mode": 5"#, #""mode": 0"#),
    ])
    func damageIsAnError(good: String, bad: String) {
      #expect(failure(square().replacing(good, with: bad)).contains("a.gltf"))
    }

    /// Each node has the next one twice, which makes a million million.
    @Test func aNodeHasOneParent() {
      let nodes = (1...40).map { #"{"children": [\#($0), \#($0)]},"# }.joined() + #"{"mesh": 0}"#
      #expect(failure(square().replacing(#"{"mesh": 0}"#, with: nodes)).contains("nodes[1]"))
    }

    @Test func aHugePolygonIsRefusedBeforeItIsCutUp() {
      let polygon = "v 0 0 0\nv 1 0 0\nv 0 1 0\nf" + String(repeating: " 1 2 3", count: 10_000)
      #expect(failure(polygon, name: "a.obj").contains("Limits.expandedWork"))
    }

    @Test func trianglesBehindOneAnotherCountAsOverdraw() async throws {
      func stack(_ count: Int) throws -> Model3D {
        try read("v 0 0 0\nv 1 0 0\nv 0 1 0\n" + String(repeating: "f 1 2 3\n", count: count), name: "\(count).obj")
      }
      var options = RenderOptions()
      options.limits.overdraw = 500
      _ = try await stack(2).bitmap(options: options)
      let error = await #expect(throws: BrioError.self) { try await stack(2000).bitmap(options: options) }
      #expect(error?.message.contains("Limits.overdraw") == true)
    }

    @Test func limitsAndUnknownFeaturesAreNamed() throws {
      var limits = Limits()
      limits.expandedWork = 5
      #expect(failure(square(), limits: limits).contains("Limits.expandedWork"))
      #expect(failure(square(more: #""extensionsRequired": ["X_y"],"#)).contains("extensionsRequired[0]"))
      #expect(try "\(read(square(more: #""extensionsUsed": ["X_y"],"#)).diagnostics)".contains("X_y is ignored"))
    }

    @Test func aModelRendersOnATurntableWithNoBackground() async throws {
      let drawn = try await read(square()).bitmap()
      #expect(drawn[360, 360].alpha == 1 && drawn[5, 5].alpha == 0)
      // Half a turn later its back, which is not drawn, faces the camera.
      #expect(try await read(square()).bitmap(options: RenderOptions(frames: .time(3)))[360, 360].alpha == 0)
    }
  #else
    @Test func readingNamesTheTrait() { #expect(failure(square()).contains("trait Models")) }
  #endif
}
