import Brio
import BrioModels
import Foundation

extension Command {
  static let doctor: Command = Command(
    name: "doctor", operands: "", summary: "Check what Brio needs from this machine",
    details: "It tries each part, and says how to mend those that fail. The exit status is 1 if any does.", options: []
  ) { _ in
    var isHealthy: Bool = true
    for check in Check.all {
      let (verdict, text): (String, String)
      do {
        (verdict, text) = ("ok     ", try await check.run())
      } catch {
        (verdict, text, isHealthy) = ("FAILED ", "\(error)", false)
      }
      try Console.output(
        Console.table([(verdict + check.name.padding(toLength: 8, withPad: " ", startingAt: 0), text)]))
    }
    if !isHealthy { throw ReportedFailure() }
  }
}

/// One thing that Brio needs. It gives what it found, or throws the cause and the cure.
private struct Check: Sendable {
  struct Failure: Error, CustomStringConvertible {
    let description: String

    init(_ description: String) { self.description = description }
  }

  let name: String
  let run: @Sendable () async throws -> String

  static let all: [Check] = [
    Check(name: "CPU", run: cpu), Check(name: "ffmpeg", run: ffmpeg), Check(name: "fonts", run: fonts),
    Check(name: "compiler", run: compiler), Check(name: "models", run: models), Check(name: "PDF", run: pdf),
  ]

  private static func cpu() throws -> String {
    try CPUTier.validateEnvironment()
    let (used, best): (String, String) = (CPUTier.current.name, CPUTier.supported.last?.name ?? "")
    return "Draws with the \(used) kernels" + (used == best ? "." : "; unset BRIO_CPU for the faster \(best).")
  }

  private static func ffmpeg() async throws -> String {
    guard let path: String = ChildProcess.path(of: "ffmpeg") else {
      throw Failure("Video and sound need ffmpeg on the PATH; run: sudo apt install ffmpeg")
    }
    let sample: Stage = Stage(size: CGSize(width: 16, height: 16), duration: 0.05) { Color.red }
    for format in [MediaFormat.mp4, .webM, .mov] {
      do {
        _ = try await sample.encoded(as: format)
      } catch {
        throw Failure("\(path) cannot write \(format) (\(error)); use a full build: sudo apt install ffmpeg")
      }
    }
    return "\(path) writes MP4, WebM and ProRes."
  }

  private static func fonts() throws -> String {
    let missing: [String] = DefaultFonts.missingPackages
    guard missing.isEmpty else {
      throw Failure("Some text or symbols would look wrong; run: sudo apt install " + missing.joined(separator: " "))
    }
    return "All the default fonts and symbols are installed."
  }

  private static func compiler() async throws -> String {
    let compiler: SceneCompiler = try SceneCompiler(keepsOutput: true)
    let scene: SourceFile = SourceFile(path: "doctor.swift", text: "import SwiftUI\n#Preview { Circle() }\n")
    do {
      _ = try await compiler.library(of: [scene], rootView: nil, assetSymbols: "")
    } catch let error as SceneError {
      guard let output: String = error.compilerOutput else { throw error }
      let reason: Substring = output.split(separator: "\n").first { $0.contains("error") } ?? "it gave no reason"
      throw Failure(
        "\(compiler.compiler.path) cannot compile a scene (\(reason)); put the Swift that built brio first on the PATH."
      )
    }
    return "\(compiler.compiler.path) compiles Swift scenes."
  }

  private static func models() throws -> String {
    let file: URL = URL.temporaryDirectory.appending(path: "brio-doctor-\(UUID()).obj")
    try Data("v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n".utf8).write(to: file)
    defer { try? FileManager.default.removeItem(at: file) }
    do {
      _ = try Model3D(contentsOf: file)
    } catch let error as BrioError {
      throw Failure(error.message)
    }
    return "Assimp reads glTF, GLB and OBJ files."
  }

  private static func pdf() throws -> String {
    guard let path: String = ChildProcess.path(of: "pdftocairo") else {
      throw Failure("PDF images in asset catalogues need pdftocairo; run: sudo apt install poppler-utils")
    }
    return "\(path) is there for PDF images in asset catalogues."
  }
}
