import BrioFiles
import BrioPicture
import BrioRenderer
import BrioViewDrawing
import CMetal
import Foundation

/// A Metal function in a loop over pixels, loaded into the process.
struct CompiledFunction {
  let entry: ShaderProgram.Native.Entry
  let identity: UInt64
}

/// A built scene carries its shaders compiled, for each CPU tier. These environment variables name their folder.
package enum BuiltShaders {
  package static let folderVariable: String = "BRIO_BUILT_SHADERS"
  /// While a scene is being built.
  package static let recordingVariable: String = "BRIO_SHADERS_TO"
}

/// Has clang compile a Metal function as C++, against Brio's own library of Metal's types and functions.
struct MetalCompiler {
  /// Those that shaders include. Each is empty, since the library comes before any file.
  private static let headers: [String] = [
    "metal_stdlib", "metal_math", "metal_common", "metal_geometric", "metal_matrix", "metal_texture",
    "metal_relational",
    "metal_integer", "metal_array", "simd/simd.h", "SwiftUI/SwiftUI_Metal.h", "SwiftUI/SwiftUI.h",
  ]

  #if arch(x86_64)
    private static let tiers: [String] = ["baseline", "v3", "v4"]
  #else
    private static let tiers: [String] = ["baseline"]
  #endif

  let name: String
  let use: ShaderUse
  let arguments: [String]
  /// Changes when any of the files that it may include does.
  let version: [String]

  /// - Parameter others: The library's other files, which are compiled only if it calls a function of theirs.
  func function(in path: String, linking others: [String]) throws -> CompiledFunction {
    func stored(in variable: String, for tier: String) -> URL? {
      let name = "\(Digest([entry, URL(filePath: path).lastPathComponent]))-\(tier).so"
      return getenv(variable).map { URL(filePath: String(cString: $0)).appending(path: name) }
    }
    for tier in Self.tiers {
      guard let copy = stored(in: BuiltShaders.recordingVariable, for: tier), access(copy.path, F_OK) != 0 else {
        continue
      }
      try FileManager.default.copyItem(at: library(of: path, linking: others, tier: tier), to: copy)
    }
    let built = stored(in: BuiltShaders.folderVariable, for: CPUTier.current.name).flatMap {
      access($0.path, R_OK) == 0 ? $0 : nil
    }
    let location = try built ?? library(of: path, linking: others, tier: CPUTier.current.name)
    guard let handle = dlopen(location.path, RTLD_NOW), let symbol = dlsym(handle, "brio_shade") else {
      throw BrioError(.badInput, "The shader \(name) cannot be loaded: \(dlerror().map { String(cString: $0) } ?? "")")
    }
    return CompiledFunction(
      entry: unsafeBitCast(symbol, to: ShaderProgram.Native.Entry.self),
      identity: UInt64(truncatingIfNeeded: Digest([location.path]).value))
  }

  private func library(of path: String, linking others: [String], tier: String) throws -> URL {
    let (cache, clang, flags) = (try BuildCache(), try Self.clang(), Self.flags(for: tier))
    let library = String(cString: brio_metal_library())
    let inputs = version + [entry, library, BuildCache.version(of: clang), path] + flags
    let location = cache.location(for: inputs)
    if !cache.use(location) {
      let folder = try cache.makeWorkFolder()
      defer { try? FileManager.default.removeItem(at: folder) }
      func write(_ text: String, as name: String) throws -> String {
        let file = folder.appending(path: name)
        try FileManager.default.createDirectory(at: file.deletingLastPathComponent(), withIntermediateDirectories: true)
        try Data(text.utf8).write(to: file)
        return file.path
      }
      for header in Self.headers { _ = try write("", as: header) }
      // A file's name goes to clang as a link's target, never as source text.
      func unit(_ path: String, number: Int, adding entry: String) throws -> String {
        // SwiftUI cannot call a function of a pipeline, and as a template its body is never compiled.
        let text = try String(unicode: Array(Data(contentsOf: URL(filePath: path))), name: path)
          .replacing(#/(?m)^\h*(?:kernel|vertex|fragment)\b/#, with: "template <int = 0>")
        let source =
          "#line 1 \"Metal's library\"\n\(library)\n#line 1 \(Self.literal(path))\n\(text)\n\(entry)\n"
        let code = folder.appending(path: "unit\(number).ll")
        let inputs = [
          "-I", folder.path, "-iquote", URL(filePath: path).deletingLastPathComponent().path,
          try write(source, as: "unit\(number).cpp"),
        ]
        let unoptimised = ["-S", "-emit-llvm", "-Xclang", "-disable-llvm-passes", "-o", code.path]
        if let log = try Self.run(clang, flags + inputs + unoptimised, in: folder) { throw failure(log) }
        return try write(SafeDivision.guarding(String(contentsOf: code, encoding: .utf8)), as: code.lastPathComponent)
      }
      let result = folder.appending(path: "shader.so")
      let own = try flags + ["-o", result.path, unit(path, number: 0, adding: entry)]
      var log = try Self.run(clang, own, in: folder)
      if log?.contains("undefined") == true, !others.isEmpty {
        let rest = try others.enumerated().map { try unit($1, number: $0 + 1, adding: "") }
        log = try Self.run(clang, own + rest + ["-Wl,--allow-multiple-definition"], in: folder)
      }
      if let log { throw failure(log) }
      try cache.store(result, as: location)
    }
    return location
  }

  private func failure(_ log: String) -> BrioError {
    let words = Self.inUsersWords(log)
    guard words.hasPrefix("the call from Swift") else {
      return BrioError(.badInput, "The shader \(name) does not compile: " + words)
    }
    let first = use == .color ? "a position and a colour" : use == .layer ? "a position and a layer" : "a position"
    return BrioError(
      .badInput,
      "The shader \(name) does not suit its call, which gives it \(first) and then Swift's arguments: "
        + words.replacing(#/the call from Swift:\d+:\d+: \w+: /#, with: ""))
  }

  /// Calls the function as Swift has, so that the compiler checks the arguments against its parameters.
  private var entry: String {
    let given =
      ["position"] + (use == .color ? ["layer.read(position, metal::filter::nearest)"] : use == .layer ? ["layer"] : [])
    let call = "::\(name)(" + (given + arguments.indices.map { "argument\($0)" }).joined(separator: ", ") + ")"
    return """
      #line 1 "the call from Swift"
      extern "C" __attribute__((visibility("default")))
      void brio_shade(const float *frame, const uint *const *images, int x, int y, int count, uint *__restrict output) {
        const brio::Arguments arguments{frame + \(ShaderProgram.Native.headerCount), images};
        \(arguments.enumerated().map { "const auto argument\($0) = arguments.\($1);" }.joined(separator: " "))
        brio::shadeTiles(frame, images, x, y, count, output, [&](float2 position, SwiftUI::Layer layer) -> half4 {
          return \(use == .distortion ? "layer.sample(\(call))" : call);
        });
      }
      """
  }

  private static func flags(for name: String) -> [String] {
    // Tuned for a CPU whose gathers are fast, or else clang reads a layer one pixel at a time.
    let tier = [
      "v3": ["-march=x86-64-v3", "-mtune=skylake", "-DBRIO_LANES=8"],
      "v4": ["-march=x86-64-v4", "-mprefer-vector-width=512", "-DBRIO_LANES=16"],
    ]
    return (tier[name] ?? ["-DBRIO_LANES=4"]) + [
      "-std=c++20", "-fdeclspec", "-nostdinc", "-fno-exceptions", "-fno-rtti", "-fno-threadsafe-statics",
      "-D__METAL_VERSION__=320", "-fdelayed-template-parsing",
      // Metal has no double, and a GPU neither traps nor reads what was never written.
      "-Xclang", "-cl-single-precision-constant", "-fwrapv", "-fno-strict-aliasing", "-fno-strict-return",
      "-ftrivial-auto-var-init=zero", "-fno-math-errno",
      // With no fused operations, every CPU gives the same bits.
      "-O2", "-ffp-contract=off",
      // A call would keep the loop over pixels from being vectorised. A pragma misses the lambdas of delayed templates.
      "-mllvm", "-force-attribute=alwaysinline",
      // Only a loop with no loop inside it is vectorised, so those of known length are unrolled first.
      "-fno-slp-vectorize", "-mllvm", "-unroll-threshold=30000", "-mllvm", "-unroll-full-max-count=64",
      "-shared", "-fPIC", "-fvisibility=hidden", "-Wl,--no-undefined", "-lm",
      "-w", "-Wno-narrowing", "-Wno-user-defined-literals", "-Wno-reserved-user-defined-literal", "-ferror-limit=5",
      "-fno-color-diagnostics", "-fno-caret-diagnostics",
    ]
  }

  /// The toolchain's own comes first, since an older one on the PATH may lack what the library uses.
  private static func clang() throws -> URL {
    let beside = ProgramSearch.path(of: "swiftc").map {
      URL(filePath: $0).resolvingSymlinksInPath().deletingLastPathComponent().appending(path: "clang").path
    }
    guard let path = beside.flatMap({ access($0, X_OK) == 0 ? $0 : nil }) ?? ProgramSearch.path(of: "clang") else {
      throw BrioError(
        .badInput, "A Metal shader needs the Swift toolchain's clang on the PATH; see https://www.swift.org/install.")
    }
    return URL(filePath: path)
  }

  /// Returns what it has said, or nil if it has succeeded.
  private static func run(_ program: URL, _ arguments: [String], in folder: URL) throws -> String? {
    let (process, pipe, ended) = (Process(), Pipe(), DispatchSemaphore(value: 0))
    (process.executableURL, process.arguments, process.standardError, process.standardOutput) = (
      program, arguments, pipe, pipe
    )
    process.environment = ProcessInfo.processInfo.environment.merging(["TMPDIR": folder.path]) { $1 }
    // `waitUntilExit` would run the main queue meanwhile, in the middle of an update.
    process.terminationHandler = { _ in ended.signal() }
    try process.run()
    let said = pipe.fileHandleForReading.readDataToEndOfFile()
    ended.wait()
    return process.terminationStatus == 0 ? nil : String(decoding: said, as: UTF8.self)
  }

  private static func literal(_ text: String) -> String {
    "\"" + text.utf8.map { String(format: "\\%03o", $0) }.joined() + "\""
  }

  /// Leaves out the notes about Brio's own library, and calls vectors by Metal's names.
  private static func inUsersWords(_ log: String) -> String {
    log.split(separator: "\n").filter {
      $0.contains("error:") || $0.contains("undefined") || $0.contains("note:") && !$0.hasPrefix("Metal's")
    }
    .filter { !$0.hasPrefix("clang") }.joined(separator: "; ")
    .replacing(#/(?:metal::)?vec<([\w ]+), (\d)>/#) { $0.1 + $0.2 }.replacing("_Float16", with: "half")
    .replacing(#/ \(aka '[^']*'\)/#, with: "")
  }
}
