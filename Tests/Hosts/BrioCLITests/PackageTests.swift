import Fixtures
import Foundation
import Testing

/// One at a time, as each blocks a thread while the compiler runs.
@Suite(.serialized)
struct PackageTests {
  private func manifest(_ name: String, dependencies: String = "", target: String = "") -> String {
    """
    // swift-tools-version: 5.9
    import PackageDescription
    let package = Package(name: "\(name)", dependencies: [\(dependencies)], targets: [.target(name: "\(name)"\(target))])
    """
  }

  /// A call makes a shader several times slower. The mangled name of a lambda that is not inlined starts with `_ZZ`.
  @Test func shaderIsOneLoopWithNoCalls() throws {
    let scene = try SceneWorkspace([
      "Wave.metal": "[[stitchable]] half4 wave(float2 p, SwiftUI::Layer layer) { return layer.sample(p + sin(p)); }",
      "Wave.swift": "import SwiftUI\n#Preview { Color.red.layerEffect(ShaderLibrary.wave(), maxSampleOffset: .zero) }",
    ])
    _ = try scene.render("Wave.swift --size 8x8 --strict")
    let libraries = try FileManager.default.subpathsOfDirectory(atPath: scene.cache.url.path)
      .filter { $0.hasSuffix(".so") }.map { try Data(contentsOf: scene.cache[$0]) }
    let shader = try #require(libraries.first { $0.range(of: Data("brio_shade".utf8)) != nil })
    #expect(shader.range(of: Data("_ZZ".utf8)) == nil)
  }

  @Test func packagesAreModulesWithTheirOwnResourcesAndShaders() throws {
    let scene = try SceneWorkspace([
      "App/Kit/Package.swift": manifest(
        "Kit", dependencies: #".package(path: "../../Ink")"#, target: #", swiftSettings: [.define("WIDE")]"#),
      "App/Kit/Sources/Kit/Tint.metal": "[[stitchable]] half4 swap(float2 p, half4 c) { return c.gbra; }",
      "App/Kit/Sources/Kit/Tile.swift": """
      import Ink
      import SwiftUI
      struct Name {}
      public struct Tile: View {
        public init() {}
        #if WIDE
        public var body: some View { ink.colorEffect(ShaderLibrary.bundle(.module).swap()) }
        #endif
      }
      """,
      "Ink/Package.swift": manifest("Ink"),
      "Ink/Sources/Ink/A.xcassets/Brand.colorset/Contents.json":
        #"{"colors": [{"color": {"components": {"red": "0", "green": "255", "blue": "0"}}}]}"#,
      "Ink/Sources/Ink/Ink.swift": "import SwiftUI\npublic let ink = Color(\"Brand\", bundle: .module)",
      "App/Main.swift": "import Kit\nimport SwiftUI\nstruct Name {}\n#Preview { Tile() }",
    ])
    #expect(try scene.render("App --size 8x8")[4, 4] == [255, 0, 0, 255])
    try scene.folder.add(
      "Ink/Sources/Ink/Ink.swift", "import SwiftUI\npublic let ink = Color(red: 0, green: 0, blue: 1)")
    #expect(try scene.render("App --size 8x8")[4, 4] == [0, 255, 0, 255])
  }

  @Test func missingOrBrokenPackageIsNamed() throws {
    let scene = try SceneWorkspace([
      "App/Main.swift": "import Sparkle\nimport SwiftUI\n#Preview { Color.red }",
      "App.xcodeproj/project.pbxproj": #"repositoryURL = "https://example.com/someone/sparkle.git";"#,
      "Clone/Package.swift": manifest("Sparkle"), "Clone/Sources/Sparkle/A.swift": "public let size: Int = \"big\"",
    ])
    #expect(
      try scene.brio("render App -o out.png").errors.contains(
        "Clone https://example.com/someone/sparkle.git, and add --package"))
    #expect(
      try scene.brio("render App --package Clone -o out.png").errors.contains(
        "Sources/Sparkle/A.swift:1:24: error: cannot convert"))
    #expect(try scene.brio("render App --package App -o out.png").errors.contains("has no Package.swift"))
  }

  @Test func piThatIsEitherKindOfNumberCompiles() throws {
    let scene = try SceneWorkspace([
      "Dust.swift": """
      import SwiftUI
      #Preview {
        VStack {
          Canvas { context, size in
            var generator = SystemRandomNumberGenerator()
            for column in 0..<2 {
              let x = CGFloat(column) / CGFloat(3 - 1)
              let scale = 1 + 0.6 * (1 - pow(sin(x * .pi), 0.4)) + .random(in: 0...0.2, using: &generator)
              context.fill(Path(CGRect(x: 0, y: 0, width: 8 * scale, height: 8)), with: .color(Color(red: 1, green: 0, blue: 0)))
            }
          }
        }
      }
      """
    ])
    #expect(try scene.render("Dust.swift --size 8x8")[4, 4] == [255, 0, 0, 255])
  }

  @Test func portableRefusesBriosOwnNames() throws {
    let scene = try SceneWorkspace([
      "Plain.swift":
        "import SwiftUI\n#Preview { Text(Date(), style: .timer).onAppear { Timer.scheduledTimer(withTimeInterval: 1, repeats: false) { _ in } } }",
      "Type.swift": "import SwiftUI\n#Preview { BackdropBlur(radius: 2) }",
      "Member.swift":
        "import SwiftUI\nstruct Held: View {\n@Environment(\\.tilt) var tilt\nvar body: some View { Color.red } }\n#Preview { Held() }",
      "Curve.swift": "import SwiftUI\n#Preview { Color.red.opacity(UnitCurve.easeOut(.bounce).value(at: 0.5)) }",
      "Clock.swift": "import SwiftUI\n#Preview { Color.red.opacity(StageTime.uptime) }",
      "Module.swift": "import BrioKit\nimport SwiftUI\n#Preview { Color.red }",
    ])
    #expect(try scene.brio("render Plain.swift --portable -o out.png").errors == "")
    for (file, place) in [("Type", ":2:"), ("Member", ":3:"), ("Module", ":1:"), ("Curve", ":2:"), ("Clock", ":2:")] {
      let outcome = try scene.brio("render \(file).swift --portable -o out.png")
      #expect(
        outcome.status == 1 && outcome.errors.contains("\(file).swift\(place)")
          && outcome.errors.contains("Apple's names alone"))
    }
  }

  @Test func selectorsAndKeyPathsReachTheirTargets() throws {
    let scene = try SceneWorkspace([
      "Pad.swift": """
      import SwiftUI
      class Pad: UIView {
        override func didMoveToWindow() {
          addGestureRecognizer(UITapGestureRecognizer(target: self, action: #selector(tapped(_:))))
          Timer.scheduledTimer(timeInterval: 0.1, target: self, selector: #selector(Pad.tick), userInfo: nil, repeats: false)
        }
        @objc private func tapped(_ tap: UITapGestureRecognizer) { print(tap.location(in: self).x) }
        @objc func tick() { layer.setValue(UIColor.blue.cgColor, forKeyPath: #keyPath(CALayer.backgroundColor)) }
      }
      struct Wrap: UIViewRepresentable {
        func makeUIView(context: Context) -> Pad { Pad() }
        func updateUIView(_ view: Pad, context: Context) {}
      }
      #Preview { Wrap() }
      """, "tap.txt": "0.2 tap 5 6",
    ])
    let outcome = try scene.brio("render Pad.swift --size 8x8 --script tap.txt --time 1 -o out.png")
    #expect(outcome.errors.contains("5.0"))
    #expect(try DecodedFile(scene.folder["out.png"])[4, 4] == [0, 0, 255, 255])
  }
}
