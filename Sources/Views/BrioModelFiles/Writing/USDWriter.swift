import BrioPicture
import BrioViewDrawing

/// Writes objects as one layer of USD text, with `UsdPreviewSurface` materials, and packs it with its images.
struct USDWriter {
  private let object: BakedScene.Object
  private let name: String
  private var inputs: [String] = []
  private var shaders: [String] = []

  private var material: BakedScene.Material { object.material }
  private var materialPath: String { "/Model/\(name)Material" }

  static func file(_ objects: [BakedScene.Object], images: [[UInt8]]) -> (bytes: [UInt8], warnings: [String]) {
    var layer = """
      #usda 1.0
      (
      defaultPrim = "Model"
      metersPerUnit = 1
      upAxis = "Y"
      )
      def Xform "Model" (kind = "component")
      {

      """
    for (index, object) in objects.enumerated() {
      var writer = USDWriter(object: object, name: "Object\(index)")
      writer.connect()
      layer += writer.mesh + writer.network
    }
    let files: [(String, [UInt8])] =
      [("model.usda", Array((layer + "}\n").utf8))] + images.enumerated().map { (imageName($0), $1) }
    let losesColors = objects.contains { $0.colors != nil && $0.material.maps[.color] != nil }
    return (USDZArchive.pack(files), losesColors ? ["USDZ cannot multiply a colour map by vertex colours."] : [])
  }

  private static func imageName(_ index: Int) -> String { "textures/\(index).png" }

  private var mesh: String {
    var lines = [
      "uniform token subdivisionScheme = \"none\"",
      "uniform bool doubleSided = \(material.isDoubleSided)",
      "rel material:binding = <\(materialPath)>",
      "float3[] extent = \(Self.list([object.low, object.high].map(Self.tuple)))",
      "int[] faceVertexCounts = \(Self.list(Array(repeating: "3", count: object.indices.count / 3)))",
      "int[] faceVertexIndices = \(Self.list(object.indices.map { "\($0)" }))",
      "point3f[] points = \(Self.list(object.positions.map(Self.tuple)))",
      Self.perVertex("normal3f[] normals", object.normals.map(Self.tuple)),
    ]
    if !material.maps.isEmpty {
      lines.append(
        Self.perVertex("texCoord2f[] primvars:st", object.coordinates.map { Self.tuple(SIMD2<Float>($0.x, 1 - $0.y)) }))
    }
    if let colors = object.colors?.map({ $0 * SIMD4<Float>(material.color) }) {
      lines.append(
        Self.perVertex("color3f[] primvars:displayColor", colors.map { Self.tuple(SIMD3<Float>($0.x, $0.y, $0.z)) }))
      if material.coverage != .opaque {
        lines.append(Self.perVertex("float[] primvars:displayOpacity", colors.map { "\($0.w)" }))
      }
    }
    return Self.block("def Mesh \"\(name)\" (prepend apiSchemas = [\"MaterialBindingAPI\"])", lines)
  }

  private var network: String {
    Self.block(
      "def Material \"\(name)Material\"",
      [
        "token outputs:surface.connect = <\(materialPath)/Surface.outputs:surface>",
        Self.shader("Surface", kind: "UsdPreviewSurface", inputs + ["token outputs:surface"]),
      ] + shaders)
  }

  private mutating func connect() {
    if !material.maps.isEmpty { addReader(of: "st", type: "float2") }
    connectColor()
    guard material.isLit else {
      // There is no unlit surface, but a black one that reflects nothing and glows looks the same.
      inputs += ["color3f inputs:diffuseColor = (0, 0, 0)", "float inputs:roughness = 1", "float inputs:ior = 1"]
      return
    }
    let strength = material.normalStrength
    set(
      "color3f inputs:emissiveColor", .emission, output: "rgb", scale: SIMD4(material.emission, 1),
      or: Self.tuple(material.emission))
    set(
      "float inputs:metallic", .metalness, output: "b", scale: SIMD4(repeating: material.metalness),
      or: "\(material.metalness)")
    set(
      "float inputs:roughness", .roughness, output: "g", scale: SIMD4(repeating: material.roughness),
      or: "\(material.roughness)")
    set("float inputs:occlusion", .occlusion, output: "r", scale: .one, or: "1")
    set(
      "normal3f inputs:normal", .normal, output: "rgb", scale: SIMD4(2 * strength, 2 * strength, 2, 1),
      bias: SIMD4(-strength, -strength, -1, 0), or: "(0, 0, 1)")
  }

  private mutating func connectColor() {
    let input = "color3f inputs:" + (material.isLit ? "diffuseColor" : "emissiveColor")
    let (color, isMapped) = (material.color, material.maps[.color] != nil)
    if isMapped || object.colors == nil {
      set(input, .color, output: "rgb", scale: color, or: Self.tuple(SIMD3<Double>(color.x, color.y, color.z)))
    } else {
      addReader(of: "displayColor", type: "float3")
      link(input, to: "displayColor", output: "result")
    }
    guard material.coverage != .opaque else { return }
    if isMapped {
      link("float inputs:opacity", to: "color", output: "a")
    } else if object.colors != nil {
      addReader(of: "displayOpacity", type: "float")
      link("float inputs:opacity", to: "displayOpacity", output: "result")
    } else {
      inputs.append("float inputs:opacity = \(color.w)")
    }
    if case .cutOut(let threshold) = material.coverage { inputs.append("float inputs:opacityThreshold = \(threshold)") }
  }

  private mutating func set(
    _ input: String, _ map: SurfaceMaterial.Map, output: String, scale: SIMD4<Double>, bias: SIMD4<Double> = .zero,
    or constant: String
  ) {
    guard let texture = material.maps[map] else { return inputs.append("\(input) = \(constant)") }
    let wrap = texture.repeats ? "repeat" : "clamp"
    let lines = [
      "asset inputs:file = @\(Self.imageName(texture.image))@",
      "token inputs:sourceColorSpace = \"\(map == .color || map == .emission ? "sRGB" : "raw")\"",
      "float2 inputs:st.connect = <\(materialPath)/st.outputs:result>",
      "token inputs:wrapS = \"\(wrap)\"", "token inputs:wrapT = \"\(wrap)\"",
      "float4 inputs:scale = \(Self.tuple(scale))", "float4 inputs:bias = \(Self.tuple(bias))",
      "\(output == "rgb" ? "float3" : "float") outputs:\(output)",
    ]
    shaders.append(Self.shader("\(map)", kind: "UsdUVTexture", lines + (map == .color ? ["float outputs:a"] : [])))
    link(input, to: "\(map)", output: output)
  }

  private mutating func link(_ input: String, to shader: String, output: String) {
    inputs.append("\(input).connect = <\(materialPath)/\(shader).outputs:\(output)>")
  }

  private mutating func addReader(of primvar: String, type: String) {
    shaders.append(
      Self.shader(
        primvar, kind: "UsdPrimvarReader_\(type)", ["string inputs:varname = \"\(primvar)\"", "\(type) outputs:result"])
    )
  }

  private static func shader(_ name: String, kind: String, _ lines: [String]) -> String {
    block("def Shader \"\(name)\"", ["uniform token info:id = \"\(kind)\""] + lines)
  }

  private static func block(_ head: String, _ lines: [String]) -> String {
    "\(head)\n{\n\(lines.joined(separator: "\n"))\n}\n"
  }

  private static func perVertex(_ attribute: String, _ values: [String]) -> String {
    "\(attribute) = \(list(values)) (interpolation = \"vertex\")"
  }

  private static func list(_ values: [String]) -> String { "[\(values.joined(separator: ", "))]" }

  private static func tuple<Vector: SIMD>(_ vector: Vector) -> String where Vector.Scalar: BinaryFloatingPoint {
    "(\(vector.indices.map { Float(vector[$0]).description }.joined(separator: ", ")))"
  }
}
