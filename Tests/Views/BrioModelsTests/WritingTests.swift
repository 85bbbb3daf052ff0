import BrioModels
import Fixtures
import Testing

@MainActor @Suite struct WritingTests {
  /// Every kind of map and transparency, vertex colours, a mirror and a shear.
  func sample() throws -> Node3D {
    let painted = try Mesh3D(
      positions: [SIMD3(-1, -1, 0), SIMD3(0, -1, 0), SIMD3(-1, 0, 0)], indices: [0, 1, 2],
      colors: [RGBA(red: 0.5, green: 0.2, blue: 0), .white, RGBA(red: 0, green: 0.4, blue: 0.8, alpha: 0.5)])
    let mapped = Material3D(Color(red: 1, green: 0.8, blue: 0.4), metalness: 0.7, roughness: 0.6).with {
      let map = Texture3D(quarters, repeats: true)
      ($0.colorMap, $0.roughnessMap, $0.occlusionMap, $0.emissionMap, $0.normalMap) = (map, map, map, map, map)
      ($0.emission, $0.normalStrength, $0.transparency) = (
        Color(red: 0.3, green: 0.2, blue: 0.1), 0.3, .cutOut(below: 0.25)
      )
    }
    let drawn = Texture3D { Color(red: 0, green: 0.5, blue: 1).frame(width: 8, height: 8) }
    return Node3D {
      Node3D(.sphere(segments: 16), material: mapped).rotated(by: .degrees(30)).scaled(x: -0.8).moved(x: 0.4)
      Node3D(painted, material: Material3D().with { $0.transparency = .blend })
      Node3D(.plane(), material: .unlit(map: drawn).with { $0.isDoubleSided = true })
        .rotated(by: .degrees(180)).moved(x: -0.6, y: 0.6)
    }
  }

  func number(_ data: Data, at offset: Int, size: Int = 4) -> Int {
    data[offset..<offset + size].reversed().reduce(0) { $0 << 8 | Int($1) }
  }

  @Test func glbFollowsTheFormat() async throws {
    let data = try await ModelFile(sample(), format: .glb).data
    let length = number(data, at: 12)
    #expect(data.starts(with: "glTF".utf8) && number(data, at: 4) == 2 && number(data, at: 8) == data.count)
    #expect(length % 4 == 0 && number(data, at: 20 + length) == data.count - 28 - length)
    let json = try #require(JSONSerialization.jsonObject(with: data[20..<20 + length]) as? [String: Any])
    for view in try #require(json["bufferViews"] as? [[String: Int]]) {
      #expect(view["byteOffset"]! % 4 == 0 && view["byteOffset"]! + view["byteLength"]! <= data.count - 28 - length)
    }
    #expect(json["extensionsUsed"] as? [String] == ["KHR_materials_unlit"])
    let materials = try #require(json["materials"] as? [[String: Any]])
    #expect(materials.map { $0["alphaMode"] as? String } == ["MASK", "BLEND", "OPAQUE"])
    let color = try #require((materials[0]["pbrMetallicRoughness"] as? [String: Any])?["baseColorFactor"] as? [Double])
    #expect(abs(color[1] - 0.6038) < 1e-3 && abs(color[2] - 0.1329) < 1e-3)
    let lowest = try #require(json["accessors"] as? [[String: Any]]).compactMap { $0["min"] as? [Double] }
    #expect(lowest.count == 3 && lowest[1] == [-1, -1, 0])
  }

  @Test func usdzIsAnAlignedZipThatStartsWithItsLayer() async throws {
    let data = try await ModelFile(sample(), format: .usdz).data
    var (offset, files) = (0, [(name: String, bytes: Data)]())
    while number(data, at: offset) == 0x0403_4B50 {
      let (size, nameLength) = (number(data, at: offset + 18), number(data, at: offset + 26, size: 2))
      let start = offset + 30 + nameLength + number(data, at: offset + 28, size: 2)
      #expect(start % 64 == 0 && number(data, at: offset + 8, size: 2) == 0)
      files.append(
        (String(decoding: data[(offset + 30)...].prefix(nameLength), as: UTF8.self), data[start..<start + size]))
      offset = start + size
    }
    #expect(number(data, at: data.count - 6) == offset && number(data, at: data.count - 12, size: 2) == files.count)
    let layer = String(decoding: files[0].bytes, as: UTF8.self)
    #expect(files[0].name == "model.usda" && layer.hasPrefix("#usda 1.0\n"))
    #expect(
      Set(layer.split(separator: "@").filter { $0.hasSuffix(".png") }.map(String.init))
        == Set(files.dropFirst().map(\.name)))
    #expect(layer.contains("points = [(-1.0, -1.0, 0.0), (0.0, -1.0, 0.0), (-1.0, 0.0, 0.0)]"))
  }

  @Test func whatIsLeftOutIsNamedOnce() async throws {
    let node = Node3D {
      Node3D(.box(), material: Material3D(Color("absent")))
      for _ in 0..<2 { Node3D.lamp() }
      Node3D.label { Text("A") }
    }
    let messages = try await ModelFile(node, format: .glb).diagnostics.map(\.message)
    #expect(messages.count == 3 && ["absent", "Lights", "Labels"].allSatisfy(messages.joined().contains))
  }

  @Test func refusalsLeaveNoFile() async throws {
    for node in [Node3D.lamp(), Node3D(.box()).scaled(by: .nan)] {
      await #expect(throws: BrioError.self) { try await ModelFile(node, format: .usdz) }
    }
    let (folder, file) = (try Folder(), try await ModelFile(Node3D(.box()), format: .glb))
    for name in ["a.usdz", "absent/a.glb"] { #expect(throws: BrioError.self) { try file.write(to: folder[name]) } }
    #expect(folder.names.isEmpty)
  }

  #if Models
    @Test func glbReadsBackAsTheSamePicture() async throws {
      let folder = try Folder()
      try await ModelFile(sample(), format: .glb).write(to: folder["a.glb"])
      let model = try Model3D(contentsOf: folder["a.glb"])
      #expect(model.diagnostics.isEmpty)
      #expect(difference(try await picture(of: model.node).levels, try await picture(of: sample()).levels) <= 2)
    }

    @Test func glbThatIsCutShortIsAnError() async throws {
      let (folder, whole) = (try Folder(), try await ModelFile(sample(), format: .glb).data)
      for length in [4, 11, 19, 200, whole.count - 1] {
        try whole.prefix(length).write(to: folder["a.glb"])
        #expect(throws: BrioError.self) { try Model3D(contentsOf: folder["a.glb"]) }
      }
    }
  #endif
}
