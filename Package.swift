// swift-tools-version: 6.2
import CompilerPluginSupport
import Foundation
import PackageDescription

/// Keeps the engine at release speed in a user's debug build, where SIMD code is otherwise 100 times slower.
let optimised: SwiftSetting = .unsafeFlags(
  ["-O", "-disable-batch-mode", "-wmo", "-num-threads", "1"], .when(configuration: .debug))
/// Small `package` functions do not inline across targets without this. Only one target can have it: two of them
/// export the same specialisations and fail to link. Elsewhere, mark hot functions `@inlinable`.
let inlinable: SwiftSetting = .unsafeFlags(["-enable-cmo-everything"])
/// Run-time exclusivity checks cost more than the work they guard in per-shape loops.
let hotLoops: SwiftSetting = .unsafeFlags(["-enforce-exclusivity=unchecked"])

/// Looks generic types up by code and not by name. A name sends the runtime through every conformance in the process,
/// which was most of the time that a first load or a first frame took.
let quickStart: SwiftSetting = .unsafeFlags(["-Xfrontend", "-disable-concrete-type-metadata-mangled-name-accessors"])

/// The kernels are one source folder, built once for each CPU tier. The baseline's name must sort first: the linker
/// keeps the first copy of a shared specialisation, and an AVX2 copy would crash an old CPU.
func kernels(_ tier: String, architecture: String? = nil) -> Target {
  var flags: [String] = ["-Ounchecked", "-Xcc", "-ffp-contract=off"]
  #if arch(x86_64)
    if let architecture { flags += ["-Xcc", "-march=\(architecture)"] }
  #endif
  return .target(
    name: "BrioKernels\(tier)", dependencies: ["CSIMD", "BrioKernelInterface"],
    swiftSettings: [optimised, hotLoops, .unsafeFlags(flags)])
}

let systemLibraries: [Target] = [
  .systemLibrary(name: "CPNG", pkgConfig: "libpng", providers: [.apt(["libpng-dev"])]),
  .systemLibrary(name: "CTurboJPEG", pkgConfig: "libturbojpeg", providers: [.apt(["libturbojpeg0-dev"])]),
  .systemLibrary(name: "CWebP", pkgConfig: "libwebp", providers: [.apt(["libwebp-dev"])]),
  .systemLibrary(name: "CHEIF", providers: [.apt(["libheif-dev"])]),
  .systemLibrary(name: "CEXIF", providers: [.apt(["libexif-dev"])]),
  .systemLibrary(name: "CLCMS", providers: [.apt(["liblcms2-dev"])]),
  .systemLibrary(name: "CGIF", providers: [.apt(["libgif-dev"])]),
  .systemLibrary(name: "CZlib", pkgConfig: "zlib", providers: [.apt(["zlib1g-dev"])]),
  .systemLibrary(name: "CZip", pkgConfig: "libzip", providers: [.apt(["libzip-dev"])]),
  .systemLibrary(name: "CExpat", providers: [.apt(["libexpat1-dev"])]),
  .systemLibrary(name: "CSQLite", providers: [.apt(["libsqlite3-dev"])]),
  .systemLibrary(name: "CCurl", providers: [.apt(["libcurl4-openssl-dev"])]),
]

let engine: [Target] = [
  .target(name: "CSIMD"),
  .target(name: "CSupport", dependencies: ["CPNG"]),
  .target(name: "BrioGeometry", swiftSettings: [optimised, inlinable, hotLoops]),
  .target(name: "BrioMotion", swiftSettings: [optimised]),
  .target(name: "BrioFiles", dependencies: ["CZlib", "CZip", "CExpat"], swiftSettings: [optimised, hotLoops]),
  .target(name: "BrioActivity", dependencies: ["BrioFiles"], swiftSettings: [optimised, hotLoops]),
  .target(name: "BrioPicture", dependencies: ["BrioGeometry"], swiftSettings: [optimised, hotLoops]),
  .target(name: "BrioKernelInterface", dependencies: ["BrioPicture"], swiftSettings: [optimised]),
  kernels("Base"),
  kernels("V3", architecture: "x86-64-v3"),
  kernels("V4", architecture: "x86-64-v4"),
  .target(
    name: "BrioRenderer", dependencies: ["BrioPicture", "BrioKernelsBase", "BrioKernelsV3", "BrioKernelsV4"],
    swiftSettings: [optimised, hotLoops]),
  .target(
    name: "BrioMedia",
    dependencies: [
      "BrioPicture", "BrioFiles", "CSupport", "CPNG", "CTurboJPEG", "CWebP", "CGIF", "CZlib", "CHEIF", "CEXIF", "CLCMS",
    ],
    swiftSettings: [optimised, hotLoops]),
  .target(name: "BrioJavaScript", dependencies: ["BrioFiles"], swiftSettings: [optimised, hotLoops]),
  .target(
    name: "BrioLottie",
    dependencies: ["BrioPicture", "BrioMotion", "BrioFiles", "BrioMedia", "BrioText", "BrioJavaScript"],
    swiftSettings: [optimised, hotLoops]),
  .target(name: "BrioSVG", dependencies: ["BrioText"], swiftSettings: [optimised]),
  .target(name: "BrioVector", dependencies: ["BrioRenderer", "BrioMedia", "CZlib"], swiftSettings: [optimised]),
  .target(name: "BrioClock", swiftSettings: [optimised]),
  .target(name: "BrioCombine", dependencies: ["BrioClock"]),
  .target(
    name: "Brio",
    dependencies: [
      "BrioRenderer", "BrioMedia", "BrioLottie", "BrioSVG", "BrioVector", "BrioMotion", "BrioText", "BrioCombine",
    ]),
  .target(name: "BrioTesting", dependencies: ["Brio"], swiftSettings: [optimised]),
]

/// Apart from Brio because its operators would slow the type checker in every scene.
let shaders: Target = .target(name: "BrioShaders", dependencies: ["Brio"], swiftSettings: [optimised])

let space: Target = .target(name: "Brio3D", dependencies: ["Brio"], swiftSettings: [optimised])

let models: [Target] = [
  .target(name: "CAssimp", cSettings: [.define("BRIO_MODELS", .when(traits: ["Models"]))]),
  .target(name: "BrioModels", dependencies: ["Brio3D", "CAssimp", "CZlib"], swiftSettings: [optimised]),
]

let maps: Target = .target(
  name: "BrioMap",
  dependencies: ["Brio", "BrioActivity"]
    + ["CSQLite", "CCurl"].map { .target(name: $0, condition: .when(traits: ["Tiles"])) }, swiftSettings: [optimised])

let text: [Target] = [
  .systemLibrary(name: "CFreeType", pkgConfig: "freetype2", providers: [.apt(["libfreetype-dev"])]),
  .systemLibrary(name: "CHarfBuzz", providers: [.apt(["libharfbuzz-dev"])]),
  .systemLibrary(name: "CFontconfig", providers: [.apt(["libfontconfig-dev"])]),
  .systemLibrary(name: "CFriBidi", providers: [.apt(["libfribidi-dev"])]),
  .systemLibrary(name: "CUnibreak", providers: [.apt(["libunibreak-dev"])]),
  .target(name: "CGlyphOutlines", dependencies: ["CFreeType"]),
  .target(
    name: "BrioText",
    dependencies: [
      "BrioPicture", "BrioFiles", "BrioMedia", "CGlyphOutlines", "CHarfBuzz", "CFontconfig", "CFriBidi", "CUnibreak",
    ], swiftSettings: [optimised]),
]

/// The toolchain's own syntax libraries, found from the library that is running this manifest.
let hostLibraries: String = {
  let mappings: String = String(
    decoding: FileHandle(forReadingAtPath: "/proc/self/maps")?.readDataToEndOfFile() ?? Data(), as: UTF8.self)
  let line: Substring = mappings.split(separator: "\n").first { $0.hasSuffix("/libPackageDescription.so") } ?? ""
  return line.drop { $0 != "/" }.components(separatedBy: "/").dropLast(3).joined(separator: "/") + "/host"
}()

/// Apple's modules that a scene may import besides SwiftUI. Each only re-exports it.
let neighbours: [String] = ["Combine", "UIKit", "CoreGraphics", "QuartzCore"]

let compatibility: [Target] =
  [
    .macro(
      name: "BrioMacros", swiftSettings: [.unsafeFlags(["-I", hostLibraries])],
      linkerSettings: [.unsafeFlags(["-L", hostLibraries, "-Xlinker", "-rpath", "-Xlinker", hostLibraries])]),
    .target(name: "SwiftUI", dependencies: ["Brio", "BrioMacros"]),
    .plugin(name: "BrioStandIns", capability: .buildTool()),
  ] + neighbours.map { .target(name: $0, dependencies: ["SwiftUI"]) }

let pieces: [Target] = [
  .target(name: "BrioKit", dependencies: ["Brio3D", "BrioActivity", "BrioMap", "BrioShaders", "SwiftUI"]),
  .target(name: "CGalleryMedia", exclude: ["time-lapse.mp4"]),
  .target(name: "BrioGallery", dependencies: ["BrioKit", "CGalleryMedia"]),
]

/// The compiler wants to find these when it builds a scene, though it uses nothing in them.
let cModules: [String] = (systemLibraries + engine + text + models).map(\.name).filter { $0.hasPrefix("C") }

let window: [Target] = [
  // SDL's pkg-config file has a flag that SwiftPM warns about, and the library is on the standard paths.
  .systemLibrary(name: "CSDL", providers: [.apt(["libsdl2-dev"])]),
  .target(name: "BrioWindow", dependencies: ["Brio", .target(name: "CSDL", condition: .when(traits: ["Window"]))]),
]

let commandLine: [Target] = [
  .target(name: "CScene", cSettings: [.define("BRIO_C_MODULES", to: cModules.joined(separator: ":"))]),
  // A compiled scene is a shared library that finds Brio's symbols in the program that loads it.
  .executableTarget(
    name: "BrioCLI",
    dependencies: ["Brio", "BrioActivity", "BrioModels", "BrioWindow", "BrioGallery", "CScene"]
      + neighbours.map { .target(name: $0) },
    linkerSettings: [.unsafeFlags(["-Xlinker", "--export-dynamic"])]),
]

let tests: [Target] = [
  .testTarget(name: "BrioTextTests", dependencies: ["BrioText", "BrioRenderer"]),
  .testTarget(name: "BrioKitTests", dependencies: ["BrioGallery", "BrioTesting", "Fixtures"]),
  .testTarget(name: "BrioClockTests", dependencies: ["SwiftUI"]),
  .testTarget(name: "SwiftUITests", dependencies: ["Combine"], plugins: ["BrioStandIns"]),
  .target(name: "Fixtures", path: "Tests/Fixtures"),
  .testTarget(name: "BrioGeometryTests", dependencies: ["BrioGeometry", "Fixtures"]),
  .testTarget(name: "BrioMotionTests", dependencies: ["BrioMotion"]),
  .testTarget(name: "BrioFilesTests", dependencies: ["BrioFiles"]),
  .testTarget(name: "BrioActivityTests", dependencies: ["BrioActivity"]),
  .testTarget(name: "BrioRendererTests", dependencies: ["BrioRenderer", "Fixtures"]),
  .testTarget(name: "BrioMediaTests", dependencies: ["BrioMedia", "Fixtures"]),
  .testTarget(name: "BrioJavaScriptTests", dependencies: ["BrioJavaScript"]),
  .testTarget(name: "BrioLottieTests", dependencies: ["BrioLottie", "BrioRenderer"]),
  .testTarget(name: "BrioSVGTests", dependencies: ["Brio", "BrioTesting", "Fixtures"]),
  .testTarget(name: "Brio3DTests", dependencies: ["Brio3D", "BrioTesting"]),
  .testTarget(name: "BrioModelsTests", dependencies: ["BrioModels", "Fixtures"]),
  .testTarget(name: "BrioMapTests", dependencies: ["BrioMap", "BrioTesting", "Fixtures"]),
  .testTarget(name: "BrioTests", dependencies: ["Brio", "BrioShaders", "Fixtures"]),
  .testTarget(name: "BrioTestingTests", dependencies: ["BrioTesting", "SwiftUI", "Fixtures"]),
  .testTarget(
    name: "BrioWindowTests",
    dependencies: ["BrioWindow", "Fixtures", .target(name: "CSDL", condition: .when(traits: ["Window"]))]),
  .testTarget(name: "BrioCLITests", dependencies: ["BrioCLI", "Fixtures"]),
  .target(name: "Fuzzing", dependencies: ["BrioKit", "BrioModels"], path: "Tests/Fuzzing", exclude: ["Seeds"]),
  .testTarget(name: "UntrustedInputTests", dependencies: ["Fuzzing", "Fixtures"]),
]

/// They see only what a package of your own would.
let examples: [Target] = [
  .executableTarget(
    name: "ShareCardService", dependencies: ["BrioKit"], path: "Examples/ShareCardService", packageAccess: false),
  .testTarget(
    name: "ShareCardServiceTests", dependencies: ["ShareCardService"], path: "Examples/ShareCardServiceTests",
    packageAccess: false),
  .executableTarget(
    name: "WindowedApp", dependencies: ["BrioWindow", "SwiftUI"], path: "Examples/WindowedApp", packageAccess: false,
    plugins: ["BrioStandIns"]),
  .testTarget(
    name: "SnapshotTest", dependencies: ["BrioTesting", "SwiftUI"], path: "Examples/SnapshotTest",
    exclude: ["__Snapshots__"], packageAccess: false),
]

let soak: Target = .executableTarget(
  name: "Soak", dependencies: ["BrioKit"], path: "Benchmarks/Soak", packageAccess: false, plugins: ["BrioStandIns"])

let sources: [Target] =
  engine + [shaders, space, maps] + models + text + compatibility + window + pieces + commandLine

extension Target {
  func add(c: CSetting, swift: SwiftSetting) {
    if cModules.contains(name) || ["CScene", "CGalleryMedia"].contains(name) {
      cSettings = (cSettings ?? []) + [c]
    } else {
      swiftSettings = (swiftSettings ?? []) + [swift]
    }
  }
}

/// The names of the Swift targets that a target reaches through those it names.
@MainActor func reach(of target: Target) -> Set<String> {
  target.dependencies.reduce(into: []) { names, dependency in
    guard case .byNameItem(let name, nil) = dependency, !cModules.contains(name),
      let next: Target = sources.first(where: { $0.name == name && $0.type == .regular })
    else { return }
    if names.insert(name).inserted { names.formUnion(reach(of: next)) }
  }
}

// SwiftPM rebuilds a target only when a direct dependency changes, which leaves stale code behind a re-export.
for target in sources + tests + examples + [soak] {
  let named: [String] = target.dependencies.compactMap { if case .byNameItem(let name, _) = $0 { name } else { nil } }
  target.dependencies += reach(of: target).subtracting(named).sorted().map { .byName(name: $0) }
}

// CI sets this. A user's newer compiler may warn of more, which must not stop the build.
if Context.environment["BRIO_WARNINGS_AS_ERRORS"] != nil {
  for target in sources + examples + [soak] where [.regular, .executable, .macro].contains(target.type) {
    target.add(c: .treatAllWarnings(as: .error), swift: .treatAllWarnings(as: .error))
  }
}

/// `make api-check` sees only the modules that a product names.
let reexported: [String] = [
  "BrioClock", "BrioCombine", "BrioFiles", "BrioLottie", "BrioMedia", "BrioMotion", "BrioPicture", "BrioRenderer",
  "BrioSVG", "BrioText",
]

let package: Package = Package(
  name: "Brio",
  products: [
    .library(name: "Brio", targets: ["Brio", "BrioShaders", "Brio3D"] + reexported),
    .library(name: "BrioModels", targets: ["BrioModels"]),
    .library(name: "BrioWindow", targets: ["BrioWindow"]),
    .library(name: "SwiftUI", targets: ["SwiftUI"] + neighbours),
    .library(name: "Combine", targets: ["Combine"]),
    .library(name: "BrioKit", targets: ["BrioKit"]),
    .library(name: "BrioActivity", targets: ["BrioActivity"]),
    .library(name: "BrioMap", targets: ["BrioMap"]),
    .library(name: "BrioTesting", targets: ["BrioTesting"]),
    .plugin(name: "BrioStandIns", targets: ["BrioStandIns"]),
    .executable(name: "brio", targets: ["BrioCLI"]),
  ],
  traits: [
    .trait(name: "Window", description: "Plays in a window, with SDL2."),
    .trait(name: "Models", description: "Reads glTF, GLB and OBJ files, with Assimp."),
    .trait(name: "Tiles", description: "Reads map tiles from MBTiles files and servers, with SQLite and libcurl."),
    .default(enabledTraits: ["Window", "Models", "Tiles"]),
  ],
  targets: systemLibraries + sources + tests + examples + [soak],
  swiftLanguageModes: [.v6],
  cLanguageStandard: .gnu2x
)

// Scripts/fuzz.sh links this with libFuzzer, which SwiftPM cannot do.
if Context.environment["BRIO_FUZZ"] != nil {
  for target in sources where target.type == .regular {
    target.add(
      c: .unsafeFlags(["-fsanitize=fuzzer-no-link,address"]),
      swift: .unsafeFlags(["-sanitize=fuzzer,address"]))
  }
  package.targets.append(
    .target(
      name: "FuzzEntry", dependencies: ["Fuzzing", "Fixtures"], path: "Tests/FuzzEntry",
      swiftSettings: [.enableExperimentalFeature("Extern")]))
  package.products.append(.library(name: "FuzzEntry", type: .static, targets: ["FuzzEntry"]))
}
