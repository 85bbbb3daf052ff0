// swift-tools-version: 6.2
import CompilerPluginSupport
import Foundation
import PackageDescription

// MARK: Settings

/// Keeps the engine at release speed in a user's debug build, where SIMD code is otherwise 100 times slower.
let optimised = SwiftSetting.unsafeFlags(
  ["-O", "-disable-batch-mode", "-wmo", "-num-threads", "1"], .when(configuration: .debug))
/// Run-time exclusivity checks cost more than the work they guard in per-shape loops.
/// With type layouts, a large value is copied through its metadata, which has to be looked up first.
let hot = [optimised, .unsafeFlags(["-enforce-exclusivity=unchecked", "-Xfrontend", "-disable-type-layout"])]
/// Small `package` functions do not inline across targets without this. Only one target can have it: two of them
/// export the same specialisations and fail to link. Elsewhere, mark hot functions `@inlinable`.
let inlinable = SwiftSetting.unsafeFlags(["-enable-cmo-everything"])
/// For code that runs once for a command or an event, and not for each frame. It compiles in half the time.
let cold = [SwiftSetting.unsafeFlags(["-Onone"], .when(configuration: .release))]

/// For views that are only composed of others. It compiles a little faster.
let small = [SwiftSetting.unsafeFlags(["-Osize"], .when(configuration: .release))]

/// The kernels are one source folder, built once for each CPU tier. The baseline's name must sort first: the linker
/// keeps the first copy of a shared specialisation, and an AVX2 copy would crash an old CPU.
func kernels(for architecture: String? = nil) -> [SwiftSetting] {
  var flags = ["-Ounchecked", "-Xcc", "-ffp-contract=off"]
  #if arch(x86_64)
    if let architecture { flags += ["-Xcc", "-march=\(architecture)"] }
  #endif
  return hot + [.unsafeFlags(flags)]
}

/// The toolchain's own syntax libraries, found from the library that is running this manifest.
let hostLibraries = {
  let mappings = String(
    decoding: FileHandle(forReadingAtPath: "/proc/self/maps")?.readDataToEndOfFile() ?? Data(), as: UTF8.self)
  let line = mappings.split(separator: "\n").first { $0.hasSuffix("/libPackageDescription.so") } ?? ""
  return line.drop { $0 != "/" }.components(separatedBy: "/").dropLast(3).joined(separator: "/") + "/host"
}()

// MARK: Rows

/// - Parameter uses: Names with spaces between them. One that is needed only with a trait is `Name?Trait`.
func dependencies(_ uses: String) -> [Target.Dependency] {
  uses.split(separator: " ").map { $0.split(separator: "?").map(String.init) }.map {
    $0.count == 1 ? .byName(name: $0[0]) : .target(name: $0[0], condition: .when(traits: [$0[1]]))
  }
}

func name(_ path: String) -> String { path.components(separatedBy: "/").last ?? path }

func system(_ name: String, _ package: String, pkgConfig: String? = nil) -> Target {
  .systemLibrary(name: name, path: "Sources/System/" + name, pkgConfig: pkgConfig, providers: [.apt([package])])
}

func target(_ path: String, _ uses: String = "", _ settings: [SwiftSetting]? = nil) -> Target {
  .target(name: name(path), dependencies: dependencies(uses), path: "Sources/" + path, swiftSettings: settings)
}

func test(_ path: String, _ uses: String, exclude: [String] = [], plugins: [Target.PluginUsage]? = nil) -> Target {
  .testTarget(
    name: name(path), dependencies: dependencies(uses), path: "Tests/" + path, exclude: exclude, swiftSettings: cold,
    plugins: plugins)
}

// MARK: Sources

/// A target may use those of its own folder and of the folders before it. `make lint` checks that.
let libraries = [
  system("CPNG", "libpng-dev", pkgConfig: "libpng"),
  system("CTurboJPEG", "libturbojpeg0-dev", pkgConfig: "libturbojpeg"),
  system("CWebP", "libwebp-dev", pkgConfig: "libwebp"),
  system("CHEIF", "libheif-dev"),
  system("CEXIF", "libexif-dev"),
  system("CLCMS", "liblcms2-dev"),
  system("CGIF", "libgif-dev"),
  system("CZlib", "zlib1g-dev", pkgConfig: "zlib"),
  system("CDeflate", "libdeflate-dev"),
  system("CZip", "libzip-dev", pkgConfig: "libzip"),
  system("CExpat", "libexpat1-dev"),
  system("CCSV", "libcsv-dev"),
  system("CShapefile", "libshp-dev"),
  system("CSQLite", "libsqlite3-dev"),
  system("CMicroHTTP", "libmicrohttpd-dev"),
  system("CCurl", "libcurl4-openssl-dev"),
  system("CFreeType", "libfreetype-dev", pkgConfig: "freetype2"),
  system("CHarfBuzz", "libharfbuzz-dev"),
  system("CFontconfig", "libfontconfig-dev"),
  system("CFriBidi", "libfribidi-dev"),
  system("CUnibreak", "libunibreak-dev"),
  // SDL's pkg-config file has a flag that SwiftPM warns about, and the library is on the standard paths.
  system("CSDL", "libsdl2-dev"),
  target("System/CSIMD"),
  target("System/CSupport"),
  .target(name: "CMetal", path: "Sources/System/CMetal", exclude: ["Library"]),
  .target(name: "CLazy", path: "Sources/System/CLazy", exclude: ["link.cfg"]),
  target("System/CGlyphOutlines", "CFreeType"),
  .target(
    name: "CAssimp", path: "Sources/System/CAssimp", cSettings: [.define("BRIO_MODELS", .when(traits: ["Models"]))]),

  target("Base/BrioGeometry", "", hot + [inlinable]),
  target("Base/BrioMotion", "", [optimised]),
  target("Base/BrioFiles", "CSupport CZlib CZip CExpat", hot),
  target("Base/BrioClock", "BrioGeometry", [optimised]),

  target("Drawing/BrioPicture", "BrioGeometry", hot),
  target("Drawing/BrioStoryboard", "BrioPicture BrioMotion", [optimised]),
  target("Drawing/BrioKernelInterface", "BrioPicture", [optimised]),
  target("Drawing/BrioKernelsBase", "BrioKernelInterface CSIMD", kernels()),
  target("Drawing/BrioKernelsV3", "BrioKernelInterface CSIMD", kernels(for: "x86-64-v3")),
  target("Drawing/BrioKernelsV4", "BrioKernelInterface CSIMD", kernels(for: "x86-64-v4")),
  target("Drawing/BrioRenderer", "BrioKernelsBase BrioKernelsV3 BrioKernelsV4", hot),

  target("Media/BrioMedia", "BrioPicture BrioFiles CDeflate CPNG CTurboJPEG CWebP CGIF CHEIF CEXIF CLCMS", hot),
  target("Media/BrioText", "BrioMedia CGlyphOutlines CHarfBuzz CFontconfig CFriBidi CUnibreak", [optimised]),
  target("Media/BrioLocalization", "BrioFiles"),

  target("Formats/BrioJavaScript", "BrioFiles", hot),
  target("Formats/BrioSVG", "BrioMotion BrioText", [optimised]),
  target("Formats/BrioLottieNames", "BrioFiles BrioGeometry", hot),
  target("Formats/BrioLottie", "BrioLottieNames BrioSVG BrioJavaScript BrioStoryboard", hot),
  target("Formats/BrioLottieMachines", "BrioLottie", cold),
  target("Formats/BrioActivity", "BrioFiles", hot),

  target("Export/BrioVector", "BrioRenderer BrioMedia BrioStoryboard", [optimised]),
  target("Export/BrioHandoff", "BrioVector BrioLottie", cold),
  target("Export/BrioExport", "BrioHandoff"),

  target("Views/BrioViewCore", "BrioPicture BrioMotion BrioFiles BrioClock"),
  target("Views/BrioViewDrawing", "BrioViewCore BrioRenderer BrioSVG BrioLocalization"),
  target("Views/BrioViewInput", "BrioViewCore"),
  target("Views/BrioViewControls", "BrioViewDrawing BrioViewInput"),
  target("Views/BrioViewContainers", "BrioViewDrawing BrioViewInput"),
  target("Views/BrioViewLists", "BrioViewControls BrioViewContainers"),
  target("Views/BrioViewNavigation", "BrioViewLists"),
  target("Views/BrioViewPickers", "BrioViewNavigation"),
  target("Views/BrioStage", "BrioViewDrawing BrioViewInput BrioExport"),
  target("Views/BrioOwnViews", "BrioStage BrioViewContainers BrioLottieMachines"),
  target("Views/BrioViewShaders", "BrioViewDrawing", [optimised]),
  target("Views/BrioView3D", "BrioStage", [optimised]),
  target("Views/BrioModelFiles", "BrioView3D CAssimp", [optimised]),
  target(
    "Views/BrioMap", "BrioViewDrawing BrioViewInput BrioActivity CShapefile CSQLite?Tiles CCurl?Tiles", [optimised]),

  target("Apple/BrioCombine", "BrioViewCore"),
  target("Apple/BrioFoundation", "BrioViewDrawing"),
  target("Apple/UniformTypeIdentifiers", "", cold),
  target("Apple/BrioUIKit", "BrioViewControls BrioViewContainers UniformTypeIdentifiers", cold),
  target("Apple/BrioMetal", "BrioViewDrawing CMetal", cold),
  target("Apple/BrioGlass", "BrioViewControls BrioViewShaders", cold),
  target("Umbrellas/Brio", "BrioGlass BrioMetal BrioOwnViews BrioViewPickers BrioCombine BrioFoundation BrioUIKit"),
  // `import Brio` leaves it out, because its operators would slow the type checker in every scene.
  target("Umbrellas/BrioShaders", "Brio BrioViewShaders"),
  target("Umbrellas/Brio3D", "Brio BrioView3D"),
  target("Umbrellas/BrioModels", "Brio3D BrioModelFiles"),
  .macro(
    name: "BrioMacros", path: "Sources/Apple/BrioMacros", swiftSettings: cold + [.unsafeFlags(["-I", hostLibraries])],
    linkerSettings: [.unsafeFlags(["-L", hostLibraries, "-Xlinker", "-rpath", "-Xlinker", hostLibraries])]),
  target(
    "Apple/PortableSwiftUI", "BrioViewPickers BrioCombine BrioFoundation BrioUIKit BrioMetal BrioGlass BrioMacros"),
  target("Apple/SwiftUI", "Brio PortableSwiftUI BrioMacros"),
  target("Apple/Combine", "SwiftUI"),
  target("Apple/UIKit", "SwiftUI"),
  target("Apple/CoreGraphics", "SwiftUI"),
  target("Apple/QuartzCore", "SwiftUI"),
  target("Apple/SwiftData", "PortableSwiftUI BrioMacros"),
  target("Apple/Charts", "PortableSwiftUI", cold),
  target("Apple/Lottie", "BrioOwnViews BrioUIKit", cold),
  target("Apple/AVFoundation", "BrioStage BrioUIKit", cold),
  target("Apple/AVKit", "AVFoundation", cold),
  target("Apple/CoreHaptics", "AVFoundation", cold),
  target("Apple/CoreMotion", "BrioStage", cold),
  target("Apple/simd"),
  target("Apple/os", "", cold),
  target("Apple/OSLog", "os"),

  target("Pieces/BrioKit", "SwiftUI CoreMotion Brio3D BrioShaders BrioMap"),
  // Users copy it, so it sees only what they do.
  .target(
    name: "BrioReview", dependencies: ["BrioKit"], path: "Sources/Pieces/BrioReview", packageAccess: false,
    swiftSettings: small),
  .target(name: "CGalleryMedia", path: "Sources/Pieces/CGalleryMedia", exclude: ["time-lapse.mp4"]),
  target("Pieces/BrioGallery", "BrioKit CGalleryMedia", small),

  .target(name: "CStudio", path: "Sources/Hosts/CStudio", exclude: ["Page"]),
  target("Hosts/BrioHTTP", "BrioFiles CMicroHTTP?Server CSQLite?Server", cold),
  target("Hosts/BrioTesting", "Brio"),
  target("Hosts/BrioWindow", "Brio CSDL?Window", cold),
]

/// The compiler wants to find these when it builds a scene, though it uses nothing in them.
let cModules = libraries.filter {
  $0.path?.contains("/System/") == true || ["CGalleryMedia", "CStudio"].contains($0.name)
}.map(\.name)

/// Other frameworks' stand-ins, each of which is a product.
let frameworks =
  "SwiftData Charts Lottie AVFoundation AVKit CoreHaptics CoreMotion UniformTypeIdentifiers simd os OSLog"

/// SwiftPM would compile everything again to link like this, so the libraries that Foundation's use are named here. Some
/// of the standard library's specialisations are also in `BrioGeometry`.
let staticRuntime =
  ["-static-stdlib", "-lCoreFoundation", "-l_FoundationCShims", "-l_FoundationCollections", "-l_FoundationICU"]
  + [
    "-lswiftSynchronization", "-use-ld=lld", "-Xlinker", "--allow-multiple-definition", "-Xlinker",
    "--no-export-dynamic",
  ]

func program(_ name: String, _ uses: String, _ flags: [String]) -> Target {
  let stubs = ["-Xclang-linker", "--config=\(Context.packageDirectory)/Sources/System/CLazy/link.cfg"]
  return .executableTarget(
    name: name, dependencies: dependencies(uses), path: "Sources/Hosts/" + name,
    linkerSettings: [.unsafeFlags(flags + stubs)])
}

let command: [Target] = [
  .target(
    name: "CScene", path: "Sources/System/CScene",
    cSettings: [.define("BRIO_C_MODULES", to: cModules.joined(separator: ":"))]),
  target("Hosts/BrioSceneSource", "BrioText CScene", cold),
  target(
    "Hosts/BrioCLI",
    "BrioGallery BrioReview BrioModels BrioWindow BrioHTTP BrioSceneSource CStudio CLazy CScene CCSV Combine UIKit CoreGraphics QuartzCore "
      + frameworks, cold),
  // A compiled scene is a shared library that finds Brio's symbols in the program that loads it.
  program("BrioSceneHost", "BrioCLI", ["-Xlinker", "--export-dynamic", "-Xlinker", "--build-id"]),
  // It uses the scene host so that both are built.
  program("BrioCommand", "BrioCLI BrioSceneHost", staticRuntime),
]

// MARK: Tests and examples

let tests = [
  .target(name: "Fixtures", path: "Tests/Fixtures"),
  test("Base/BrioGeometryTests", "BrioGeometry Fixtures"),
  test("Base/BrioMotionTests", "BrioMotion"),
  test("Base/BrioFilesTests", "BrioFiles"),
  test("Base/BrioClockTests", "SwiftUI"),
  test("Drawing/BrioRendererTests", "BrioRenderer Fixtures"),
  test("Media/BrioMediaTests", "BrioMedia Fixtures"),
  test("Media/BrioTextTests", "BrioText BrioRenderer"),
  test("Formats/BrioJavaScriptTests", "BrioJavaScript"),
  test("Formats/BrioLottieTests", "BrioLottie BrioRenderer Fixtures"),
  test("Formats/BrioSVGTests", "BrioTesting Fixtures"),
  test("Formats/BrioActivityTests", "BrioActivity Fixtures"),
  test("Export/BrioExportTests", "Brio Fixtures"),
  test("Views/BrioViewTests", "Brio BrioShaders Fixtures"),
  test("Views/Brio3DTests", "Brio3D BrioTesting"),
  test("Views/BrioModelsTests", "BrioModels Fixtures"),
  test("Views/BrioMapTests", "BrioMap BrioTesting Fixtures"),
  test("Apple/SwiftUITests", "Combine BrioTesting Fixtures " + frameworks, plugins: ["BrioStandIns"]),
  test("Pieces/BrioKitTests", "BrioGallery BrioReview BrioTesting Fixtures"),
  test("Hosts/BrioTestingTests", "BrioTesting SwiftUI Fixtures"),
  test("Hosts/BrioWindowTests", "BrioWindow Fixtures CSDL?Window"),
  test("Hosts/BrioCLITests", "Fixtures"),
  .target(
    name: "Fuzzing", dependencies: ["BrioKit", "BrioModels", "Fixtures"], path: "Tests/Fuzzing", exclude: ["Seeds"]),
  test("UntrustedInputTests", "Fuzzing Fixtures"),
  test("ReferenceTests", "BrioTesting SwiftUI BrioShaders Brio3D", exclude: ["Lottie", "Pictures", "SVG"]),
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
  .executableTarget(
    name: "Soak", dependencies: ["BrioKit"], path: "Benchmarks/Soak", packageAccess: false, plugins: ["BrioStandIns"]),
]

let sources = libraries + command

let package = Package(
  name: "Brio",
  products: [
    .library(name: "Brio", targets: ["Brio", "BrioShaders", "Brio3D"]),
    .library(name: "BrioModels", targets: ["BrioModels"]),
    .library(name: "BrioWindow", targets: ["BrioWindow"]),
    .library(name: "SwiftUI", targets: ["SwiftUI", "Combine", "UIKit", "CoreGraphics", "QuartzCore"]),
    .library(name: "Combine", targets: ["Combine"]),
    .library(name: "BrioKit", targets: ["BrioKit"]),
    .library(name: "BrioReview", targets: ["BrioReview"]),
    .library(name: "BrioActivity", targets: ["BrioActivity"]),
    .library(name: "BrioMap", targets: ["BrioMap", "Brio"]),
    .library(name: "BrioTesting", targets: ["BrioTesting"]),
    .plugin(name: "BrioStandIns", targets: ["BrioStandIns"]),
    .executable(name: "brio", targets: ["BrioCommand"]),
    .executable(name: "brio-scenes", targets: ["BrioSceneHost"]),
  ] + frameworks.components(separatedBy: " ").map { .library(name: $0, targets: [$0]) },
  traits: [
    .trait(name: "Window", description: "Plays in a window, with SDL2."),
    .trait(name: "Models", description: "Reads glTF, GLB and OBJ files, with Assimp."),
    .trait(name: "Tiles", description: "Reads map tiles from MBTiles files and servers, with SQLite and libcurl."),
    .trait(name: "Server", description: "Gives the command its render service, with libmicrohttpd and SQLite."),
    .default(enabledTraits: ["Window", "Models", "Tiles", "Server"]),
  ],
  targets: sources + tests + examples + [.plugin(name: "BrioStandIns", capability: .buildTool())],
  swiftLanguageModes: [.v6],
  cLanguageStandard: .gnu2x
)

// MARK: Changes to all targets

extension Target {
  @MainActor var isC: Bool { cModules.contains(name) || name == "CScene" }

  @MainActor func add(c: CSetting? = nil, swift: SwiftSetting) {
    guard ![.system, .plugin].contains(type) else { return }
    if !isC { swiftSettings = (swiftSettings ?? []) + [swift] } else if let c { cSettings = (cSettings ?? []) + [c] }
  }

  var namedDependencies: [String] {
    dependencies.compactMap { if case .byNameItem(let name, nil) = $0 { name } else { nil } }
  }
}

// SwiftPM rebuilds a target only when a direct dependency changes, which leaves stale code behind a re-export.
// Each row comes after those that it uses, so their lists are already complete.
for target in sources + tests + examples {
  let used = sources.filter { $0.type == .regular && !$0.isC && target.namedDependencies.contains($0.name) }
  let indirect = Set(used.flatMap(\.namedDependencies)).subtracting(
    target.namedDependencies + cModules + ["BrioMacros"])
  target.dependencies += indirect.sorted().map { .byName(name: $0) }
}

// Debug information takes a tenth of a release build's time. Backtraces still name the functions.
for target in sources + tests + examples where Context.environment["BRIO_FUZZ"] == nil {
  target.add(swift: .unsafeFlags(["-Xfrontend", "-gnone"], .when(configuration: .release)))
}

// CI sets this. A user's newer compiler may warn of more, which must not stop the build.
if Context.environment["BRIO_WARNINGS_AS_ERRORS"] != nil {
  for target in sources + examples where target.type != .test {
    target.add(c: .treatAllWarnings(as: .error), swift: .treatAllWarnings(as: .error))
  }
}

// Scripts/fuzz.sh links this with libFuzzer, which SwiftPM cannot do.
if Context.environment["BRIO_FUZZ"] != nil {
  for target in sources where target.type == .regular {
    target.add(
      c: .unsafeFlags(["-fsanitize=fuzzer-no-link,address"]), swift: .unsafeFlags(["-sanitize=fuzzer,address"]))
  }
  package.targets.append(
    .target(
      name: "FuzzEntry", dependencies: ["Fuzzing", "Fixtures"], path: "Tests/FuzzEntry",
      swiftSettings: [.enableExperimentalFeature("Extern")]))
  package.products.append(.library(name: "FuzzEntry", type: .static, targets: ["FuzzEntry"]))
}
